// Regional Yajilin: the ways to shade a region that leave the loop a way through every cell beside a shaded one.
import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Finder, Finding, Technique } from '../../core/technique.ts';
import { SHADED_NUMBERS } from '../regions/counts.ts';
import { OpenSteps } from './open-steps.ts';
import { standing } from './standing-clues.ts';

/** A solver does not go through more ways than this, or try a region with more open cells. */
const MOST_WAYS = 8;
const MOST_CELLS = 12;

/** The choices of so many of the cells. What does not suit is no part of any that does. */
function choices(
  cells: readonly number[],
  count: number,
  suits: (chosen: number[]) => boolean,
  chosen: number[] = [],
): number[][] {
  if (!suits(chosen)) return [];
  if (chosen.length === count) return [chosen];
  return cells.flatMap((cell, index) => choices(cells.slice(index + 1), count, suits, [...chosen, cell]));
}

const shadings =
  (model: Model, board: Board): Finder =>
  (factOf) => {
    const { shaded } = model;
    const open = new OpenSteps(model, factOf);
    const whiteAround = (cell: number): number[] => board.around(cell).filter((next) => !board.isSolid(next));
    const exitsOf = (cell: number, chosen: readonly number[]): number[] =>
      open.sidesOf([cell]).filter((side) => open.steps[side] !== false && !chosen.includes(board.sides[side]));
    const suits = (chosen: readonly number[]): boolean =>
      chosen.flatMap(whiteAround).every((next) => !chosen.includes(next) && exitsOf(next, chosen).length >= 2);
    const marksOf = (cells: readonly number[], chosen: readonly number[]): Literal[] => [
      ...cells.map((cell) => (chosen.includes(cell) ? shaded[cell] : not(shaded[cell]))),
      ...open.sidesOf(chosen).map((side) => not(open.literals[side])),
      ...chosen.flatMap(whiteAround).flatMap((next) => {
        const exits = exitsOf(next, chosen);
        return [not(shaded[next]), ...(exits.length === 2 ? exits.map((side) => open.literals[side]) : [])];
      }),
    ];
    return standing(model, board.clues(SHADED_NUMBERS.token), factOf).flatMap(({ cells, clue, slot }): Finding[] => {
      const undecided = cells.filter((cell) => factOf(shaded[cell]) === undefined);
      const left = (clue.count ?? 0) - cells.filter((cell) => factOf(shaded[cell])).length;
      if (left <= 0 || undecided.length > MOST_CELLS) return [];
      const ways = choices(undecided, left, suits);
      if (ways.length === 0 || ways.length > MOST_WAYS) return [];
      const [first, ...others] = ways.map((chosen) => marksOf(undecided, chosen));
      const marks = [...new Set(first)].filter(
        (mark) => factOf(mark) === undefined && others.every((own) => own.includes(mark)),
      );
      const decided = cells.filter((cell) => !undecided.includes(cell));
      const crosses = open.sidesOf(undecided.flatMap(whiteAround)).filter((side) => open.steps[side] === false);
      const causes = [
        ...decided.map((cell) => (factOf(shaded[cell]) ? shaded[cell] : not(shaded[cell]))),
        ...open.marksOn(crosses),
      ];
      return [{ marks, causes, origins: [{ clues: [slot] }] }];
    });
  };

export const REGION_SHADINGS: Technique = {
  name: 'ways to shade a region',
  cost: 5,
  says: 'Few ways to shade a region keep its shaded cells apart and leave no dead end beside them. They all agree on these places.',
  needs: ['single-loop', 'shaded-apart', 'shaded-counts'],
  finder: shadings,
};
