// Beams run by themselves, a tick at a time, and wait wherever one of them has a choice.
import { UNLIMITED } from '../../../base/budget.ts';
import { ORTHOGONAL } from '../../../base/heading.ts';
import type { Game, Objection, Offer } from '../../../core/play/game.ts';
import type { Mark } from '../../../picture/picture.ts';
import { cellsAlong } from '../../shared/strokes.ts';
import { hasWay } from '../arrows.ts';
import type { Draw } from '../mechanics.ts';
import { objectionTo, type Sentences } from '../play.ts';
import { directionOf, pointsOf, WAY_NAMES } from '../steps.ts';
import { arrowsAt, isSplitter, type PhaseMaze } from './board.ts';
import { type Beams, faultOfTicks, inspectPhase, type PhaseRule } from './check.ts';

interface Position {
  /** All equally long. */
  readonly beams: Beams;
  /** The direction of each choice that has been made at this tick. */
  readonly chosen: readonly number[];
}

/** Beams that go on as one, and the directions that are open to them. */
interface Head {
  readonly cell: number;
  readonly beams: (readonly number[])[];
  readonly ways: readonly number[];
  readonly isChoice: boolean;
}

const TICK = 'tick';

function headsOf(maze: PhaseMaze, beams: Beams): Head[] {
  const heads = new Map<string, Head>();
  for (const beam of beams) {
    const from = beam[beam.length - 2];
    const cell = beam[beam.length - 1];
    const arrows = arrowsAt(maze, cell);
    const ways = arrows ? [0, 1, 2, 3].filter((way) => hasWay(arrows, way)) : [directionOf(maze, from, cell) ?? 0];
    const name = isSplitter(maze, cell) ? `${cell}` : `${from} ${cell}`;
    if (!heads.get(name)?.beams.push(beam))
      heads.set(name, { cell, beams: [beam], ways, isChoice: ways.length > 1 && !isSplitter(maze, cell) });
  }
  return [...heads.values()];
}

export function playPhase(maze: PhaseMaze, rules: Sentences<PhaseRule>, draw: Draw): Game<Position> {
  const place = (cell: number): Mark['at'] => maze.layout.place(cell);
  const isOver = (beams: Beams): boolean => beams.some((beam) => maze.isFinish(beam[beam.length - 1]));

  /** What ends the run, the head that waits for a choice, or else the beams a tick later. */
  function onward({ beams, chosen }: Position): { stop?: Objection; waiting?: Head; after?: Beams } {
    const fault = isOver(beams) ? inspectPhase(maze, beams, UNLIMITED).fault : faultOfTicks(maze, beams, UNLIMITED);
    if (fault || isOver(beams)) return { stop: objectionTo(fault, rules, maze) };
    const heads = headsOf(maze, beams);
    const choices = heads.filter(({ isChoice }) => isChoice);
    if (chosen.length < choices.length) return { waiting: choices[chosen.length] };
    const after: number[][] = [];
    for (const head of heads) {
      const ways = head.isChoice ? [chosen[choices.indexOf(head)]] : head.ways;
      for (let index = 0; index < Math.max(ways.length, head.beams.length); index++) {
        const next = maze.step(head.cell, ORTHOGONAL[ways[index % ways.length]]);
        if (next === undefined)
          return { stop: { rule: rules.route, problem: 'a beam leaves the board', places: [place(head.cell)] } };
        after.push([...head.beams[index % head.beams.length], next]);
      }
    }
    return { after };
  }

  const offersOf = ({ cell, ways }: Head): (Offer & { cell: number })[] =>
    ways.flatMap((way) => {
      const next = maze.step(cell, ORTHOGONAL[way]);
      return next === undefined
        ? []
        : { cell: next, action: String(way), label: `${maze.name(cell)} ${WAY_NAMES[way]}`, at: place(next) };
    });

  return {
    start: { beams: [[maze.start]], chosen: [] },
    tools: [
      { name: 'Steer', help: 'The beams run until one has a choice. Click where it should go, or use the arrow keys.' },
    ],
    apply(position, gesture) {
      const { waiting, after } = onward(position);
      if (after)
        return {
          position: gesture.kind === 'choose' && gesture.action === TICK ? { beams: after, chosen: [] } : position,
        };
      const cell =
        gesture.kind === 'stroke' && gesture.isEnded ? cellsAlong(gesture.places, maze.layout).at(-1) : undefined;
      const offer =
        waiting &&
        offersOf(waiting).find(
          (candidate) => candidate.cell === cell || (gesture.kind === 'choose' && candidate.action === gesture.action),
        );
      if (offer) return { position: { ...position, chosen: [...position.chosen, Number(offer.action)] } };
      const problem = `no arrow of ${maze.name(waiting?.cell ?? 0)} leads there`;
      return {
        position,
        refusal: waiting && cell !== undefined ? { rule: rules.arrows, problem, places: [place(cell)] } : undefined,
      };
    },
    view(position) {
      const { beams } = position;
      const { stop, waiting, after } = onward(position);
      const heads = headsOf(maze, beams);
      const offers = waiting ? offersOf(waiting) : [];
      const picture = draw({ beams: beams.map((beam) => pointsOf(maze, beam)) });
      const marks: Mark[] = [
        ...offers.map(({ cell }): Mark => ({ shape: 'offer', at: place(cell) })),
        ...heads.map(({ cell }): Mark => ({ shape: 'walker', at: place(cell) })),
      ];
      const length = beams[0].length - 1;
      return {
        picture: { ...picture, marks: picture.marks.concat(marks) },
        walker: waiting && place(waiting.cell),
        offers,
        next: after && TICK,
        facts: [
          `Tick: ${length}`,
          `Beams: ${heads.length}`,
          ...(stop ? ['The run has ended. Undo to choose otherwise.'] : []),
        ],
        mistakes: stop ? [stop] : [],
        finished:
          isOver(beams) && !stop ? { solution: inspectPhase(maze, beams, UNLIMITED).solution, length } : undefined,
      };
    },
  };
}
