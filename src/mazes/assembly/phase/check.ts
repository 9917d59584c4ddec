import type { Allowance } from '../../../base/budget.ts';
import { DIRECTIONS } from '../../../base/grid.ts';
import { plural } from '../../../base/words.ts';
import { hasWay } from '../arrows.ts';
import { Effort } from '../engine/effort.ts';
import type { Fault, Inspection } from '../mechanics.ts';
import { directionOf, faultOfRoute, pointsOf, type Refusal, type RouteStep, WAY_NAMES } from '../steps.ts';
import { arrowsAt, isSplitter, type PhaseMaze, splittersOf } from './board.ts';

export type PhaseRule = 'route' | 'arrows' | 'splitters' | 'phase' | 'finish' | 'all';

/** Routes from the start, at least one. Those that take the same step at the same tick are one beam there. */
export type Beams = readonly (readonly number[])[];

function refuseStep(maze: PhaseMaze, { from, direction, arrival }: RouteStep): Refusal<PhaseRule> {
  const arrows = arrowsAt(maze, from);
  if (arrows === 0) return direction === arrival ? undefined : ['arrows', 'a beam turns on a blank'];
  return hasWay(arrows, direction) ? undefined : ['arrows', `no arrow points ${WAY_NAMES[direction]} here`];
}

/** Plays routes that are each sound, all together, until one finishes or they all stop. */
export function faultOfTicks(maze: PhaseMaze, beams: Beams, allow: Allowance): Fault<PhaseRule> | undefined {
  const effort = new Effort(allow);
  const leftAt = new Map<string, number>();
  for (let move = 1; move < beams[0].length; move++) {
    effort.spend(beams.length);
    const cells = new Map<number, { sources: Set<number | undefined>; ways: Set<number | undefined> }>();
    for (const beam of beams) {
      const from = beam[move - 1];
      const to = beam[move];
      const cell = cells.get(from) ?? { sources: new Set(), ways: new Set() };
      cells.set(from, cell);
      cell.sources.add(beam[move - 2]);
      cell.ways.add(directionOf(maze, from, to));
      const earlier = leftAt.get(`${from} ${to}`) ?? move;
      if (earlier < move)
        return { rule: 'phase', cells: [from, to], problem: `a beam went this way at tick ${earlier}`, move };
      leftAt.set(`${from} ${to}`, move);
    }
    let count = 0;
    for (const [cell, { sources, ways }] of cells) {
      count += ways.size;
      const missed = DIRECTIONS.find((way) => hasWay(arrowsAt(maze, cell), way) && !ways.has(way));
      if (isSplitter(maze, cell) && missed !== undefined)
        return { rule: 'splitters', cells: [cell], problem: `no beam goes ${WAY_NAMES[missed]} from here`, move };
      if (!isSplitter(maze, cell) && ways.size > sources.size)
        return { rule: 'arrows', cells: [cell], problem: 'a beam splits where there is no splitter', move };
    }
    if (beams.every((beam) => !maze.isFinish(beam[move]))) continue;
    if (count === 1) return undefined;
    const problem = `a beam enters the finish while there ${count === 2 ? 'is' : 'are'} ${plural(count - 1, 'other')}`;
    const reached = beams.map((beam) => beam[move]);
    const involved = [...reached.filter((cell) => maze.isFinish(cell)), ...reached];
    return { rule: 'finish', cells: involved, problem, move };
  }
  return undefined;
}

function faultOfBeams(maze: PhaseMaze, beams: Beams, allow: Allowance): Fault<PhaseRule> | undefined {
  for (const beam of beams) {
    const fault = faultOfRoute(maze, beam, (step) => refuseStep(maze, step));
    if (fault) return fault;
  }
  const fault = faultOfTicks(maze, beams, allow);
  if (fault || maze.keys.splitters === 'any') return fault;
  const passed = new Set(beams.flat());
  const cells = splittersOf(maze).filter((cell) => !passed.has(cell));
  return cells.length > 0
    ? { rule: 'all', cells, problem: `no beam comes to ${cells.length > 1 ? 'these splitters' : 'this splitter'}` }
    : undefined;
}

export function inspectPhase(maze: PhaseMaze, beams: Beams, allow: Allowance): Inspection<PhaseRule> {
  const solution = { route: pointsOf(maze, beams[0]), beams: beams.map((beam) => pointsOf(maze, beam)) };
  return { solution, fault: faultOfBeams(maze, beams, allow) };
}
