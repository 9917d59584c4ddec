import { InputError } from '../../../base/errors.ts';
import { ARROWS, type Point } from '../../../base/grid.ts';
import { ORTHOGONAL } from '../../../base/heading.ts';
import type { Span } from '../../../base/text/lines.ts';
import { cellsOfList, readRoute } from '../../shared/answer.ts';
import { hasWay, readWays } from '../arrows.ts';
import { searchPhase } from '../engine/phase.ts';
import { DEAD_END } from '../engine/ways.ts';
import { sayCells, sayCount } from '../figures.ts';
import type { Mechanics } from '../mechanics.ts';
import { cellsOf, pointsOf, waysTaken } from '../steps.ts';
import type { WrittenAnswer } from '../written-answer.ts';
import { arrowsAt, isSplitter, type PhaseMaze, splittersOf } from './board.ts';
import { type Beams, inspectPhase, type PhaseRule } from './check.ts';

/** Routes that are written one after another. A new one begins where the start follows the finish. */
function separate(maze: PhaseMaze, cells: readonly number[]): number[][] {
  const beams: number[][] = [];
  cells.forEach((cell, index) => {
    if (index === 0 || (cell === maze.start && maze.isFinish(cells[index - 1]))) beams.push([]);
    beams[beams.length - 1].push(cell);
  });
  return beams;
}

/** A route that is given beside the beams is judged as one of them. */
function withRoutes(routes: Beams, beams: Beams): Beams {
  const listed = new Set(beams.map(String));
  return [...routes.filter((route) => !listed.has(String(route))), ...beams];
}

function readBeams(maze: PhaseMaze, written: WrittenAnswer): Beams {
  const lists = written.list('beams', 'routes');
  if (written.fields) {
    const routes = lists && written.fields.route === undefined ? [] : separate(maze, written.route());
    return withRoutes(routes, lists?.map((list) => cellsOfList(list, 'beams', maze.layout)) ?? []);
  }
  const read = (lines: readonly Span[] = []): number[][] => {
    const unslashed = lines.map((line) => ({ ...line, text: line.text.replaceAll('/', ' ') }));
    return separate(maze, readRoute(unslashed, maze.layout));
  };
  const route = written.paragraph('route');
  const beams = written.paragraph('beams');
  return route || beams ? withRoutes(read(route), read(beams)) : read(written.lines());
}

/** The cells with arrows that no beam can come to, whatever the other beams do. */
function unreachable(maze: PhaseMaze): number[] {
  const reached = new Set([maze.start]);
  for (const cell of reached) {
    for (const heading of ORTHOGONAL.filter((_, way) => hasWay(arrowsAt(maze, cell), way))) {
      let next = maze.step(cell, heading);
      while (next !== undefined && !maze.isFinish(next) && arrowsAt(maze, next) === 0) next = maze.step(next, heading);
      if (next !== undefined) reached.add(next);
    }
  }
  return maze.cells().filter((cell) => arrowsAt(maze, cell) !== 0 && !reached.has(cell));
}

export const phaseMechanics: Mechanics<PhaseMaze, Beams, PhaseRule> = {
  *search(maze, collector, allow) {
    const { rows, columns, size, start, finishes } = maze;
    allow(10 * size);
    const arrows = new Uint8Array(size).map((_, cell) => arrowsAt(maze, cell));
    const splits = arrows.map((_, cell) => Number(isSplitter(maze, cell)));
    const required = maze.keys.splitters === 'all' ? splittersOf(maze) : [];
    for (const finish of finishes) {
      // A beam that enters another finish ends the attempt.
      for (const other of finishes) arrows[other] = other === finish ? 0 : DEAD_END;
      yield searchPhase({ rows, columns, start, finish, arrows, isSplitter: splits, required }, collector, allow);
    }
  },

  read(maze, written) {
    const beams = readBeams(maze, written);
    if (beams.length > 0 && beams.every(({ length }) => length > 0)) return beams;
    throw new InputError(beams.length > 0 ? 'one of the beams is empty' : 'the answer is empty');
  },

  inspect: inspectPhase,

  repairHeuristics: { widest: ARROWS, waysOf: readWays, needs: (maze, { beams = [] }) => waysTaken(maze, beams) },

  survey(maze, allow) {
    allow(128 * maze.size);
    return { splitters: splittersOf(maze).length, unreachable: pointsOf(maze, unreachable(maze)) };
  },

  appraise(maze, { beams = [] }) {
    const passed = new Set(cellsOf(maze, beams.flat()));
    const countAt = (_: Point, tick: number): number =>
      new Set(beams.map((beam) => `${beam[tick - 1]} ${beam[tick]}`)).size;
    const unused = splittersOf(maze).filter((cell) => !passed.has(cell));
    return {
      mostBeams: beams[0].map(countAt).reduce((most, count) => Math.max(most, count)),
      unusedSplitters: pointsOf(maze, unused),
    };
  },

  narrate: ({ splitters, unreachable, mostBeams, unusedSplitters }) => [
    sayCount(splitters, 'splitter', (counted) => `The board has ${counted}.`),
    sayCells(unreachable, (named) => `No beam can come to the arrows at ${named}.`),
    sayCount(mostBeams, 'beam', (counted) => `The solution has at most ${counted} at a time.`),
    sayCells(unusedSplitters, (named) => `It does without splitting at ${named}.`),
  ],
};
