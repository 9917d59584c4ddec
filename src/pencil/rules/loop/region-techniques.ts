// What follows from how often a loop visits a region.
import { DIRECTIONS } from '../../../base/grid.ts';
import type { Counted, Token } from '../../../core/token.ts';
import type { Board, Placed } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Finder, Finding, Technique } from '../../core/technique.ts';
import { colourOf } from './chessboard.ts';
import { OpenSteps } from './open-steps.ts';
import { isExit, routesThrough } from './region-routes.ts';
import { standing } from './standing-clues.ts';

/** What some clues ask of the cells that the loop visits in a region. */
export interface Demand {
  readonly clues: readonly Placed<unknown>[];
  suits(cells: ReadonlySet<number>): boolean;
}

/** Undefined for a region that has no such clues. */
type DemandOf = (board: Board, region: readonly number[]) => Demand | undefined;

export const CROSSINGS: Technique = {
  name: 'border crossings',
  cost: 1,
  says: 'Each visit to a region crosses its border twice. When all are found the rest of the border is shut, and when only so many ways are left the loop takes them.',
};
export const WATCHED_BORDER: Technique = {
  name: 'across the border',
  cost: 1,
  says: 'Where the loop misses a cell, it visits every neighbour of that cell in another region.',
};
export const STEPS_WITHIN: Technique = {
  name: 'cells against steps',
  cost: 3,
  says: 'Each visit to a region has one step fewer than it has cells, which fixes how many steps lie within it.',
};

export interface Visits {
  /** To each region. */
  readonly count: number;
  /** Whether every region of this board has just so many. */
  areExact(board: Board): boolean;
  readonly numbers: Token<Counted>;
  readonly moons: DemandOf;
}

export function regionTechniques({ count, areExact, numbers, moons }: Visits): Technique[] {
  const routes =
    (demandOf: DemandOf) =>
    (model: Model, board: Board): Finder =>
    (factOf) => {
      if (!areExact(board)) return [];
      const open = new OpenSteps(model, factOf);
      return board.regions.flatMap((region, index): Finding[] => {
        const sides = open.sidesOf(region);
        if (board.silentRegions?.has(index) || sides.every((side) => open.steps[side] !== undefined)) return [];
        const demand = demandOf(board, region);
        if (!demand || standing(model, demand.clues, factOf).length < demand.clues.length) return [];
        const all = routesThrough(open, board, region, count, demand.suits);
        if (!all?.length) return [];
        const agreed = (literal: Literal, having: number): Literal[] =>
          factOf(literal) === undefined && having % all.length === 0 ? [having > 0 ? literal : not(literal)] : [];
        const ofSteps = [...new Set(sides.map((side) => open.literals[side]))].flatMap((step) =>
          agreed(step, all.filter(({ steps }) => steps.has(step)).length),
        );
        // A line that is marked shows by itself that its cells are visited.
        const passed = region
          .filter((cell) => open.visits[cell] === undefined && all.every(({ cells }) => cells.has(cell)))
          .filter((cell) => open.sidesOf([cell]).every((side) => !ofSteps.includes(open.literals[side])));
        const marks = [...open.worthTelling(ofSteps), ...passed.map((cell) => model.loop.visits(cell))];
        const visits = region.filter((cell) => open.visits[cell]).map((cell) => model.loop.visits(cell));
        const origins = [{ region }, ...demand.clues.map(({ slot }) => ({ clues: [slot] }))];
        return [{ marks, causes: [...open.marksOn(sides), ...visits], origins }];
      });
    };

  const numberOf: DemandOf = (board, region) => {
    const placed = board.clues(numbers).find(({ cell, clue }) => clue.count !== undefined && region.includes(cell));
    return placed && { clues: [placed], suits: ({ size }) => size === placed.clue.count };
  };

  /** A stretch has one cell more of a colour if both its ends have that colour, and as many of each if they differ. */
  function countColours(model: Model, board: Board): void {
    if (!areExact(board)) return;
    const { loop } = model;
    model.eachRegion((region) => {
      for (const colour of [0, 1]) {
        const own = region.filter((cell) => colourOf(board, cell) === colour);
        const others = region.filter((cell) => colourOf(board, cell) !== colour);
        const exits = own.flatMap((cell) =>
          DIRECTIONS.filter((way) => isExit(board, 4 * cell + way)).map((way) => loop.step(cell, way)),
        );
        const cells = [...others.map((cell) => loop.visits(cell)), ...own.map((cell) => not(loop.visits(cell)))];
        model.exactly(count + own.length, [...cells, ...exits]);
      }
    });
  }

  const needs = ['single-loop'];
  return [
    {
      name: 'routes through a region',
      cost: 5,
      says: 'The loop may enter a region only so often, so few routes through it are left. They all agree on these places.',
      needs,
      finder: routes(() => ({ clues: [], suits: () => true })),
    },
    {
      name: 'routes of the right length',
      cost: 5,
      says: 'Few routes through a region visit as many cells as its number asks for. They all agree on these places.',
      needs: [...needs, 'region-counts'],
      finder: routes(numberOf),
    },
    {
      name: 'routes by moons or suns',
      cost: 6,
      says: 'Few routes through a region take all its moons and no sun, or the other way round. They all agree on these places.',
      needs: [...needs, 'moons-or-suns'],
      finder: routes(moons),
    },
    {
      name: 'chessboard in a region',
      cost: 7,
      says: 'The loop meets the colours of a chessboard in turn. So the colours of the cells that it visits in a region decide on which colours it comes and goes.',
      needs,
      constrain: countColours,
    },
  ];
}
