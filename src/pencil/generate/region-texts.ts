// What all ways of cutting regions share.
import { OPEN_PLACE } from '../../core/token.ts';
import type { Answer } from '../core/answer.ts';
import { type Board, HOLE } from '../core/board.ts';
import { regionNamer } from '../core/region-names.ts';
import type { PencilContext } from './context.ts';

/** The region of a cell that is not ours to cut, or that is still to be cut. */
export const NONE = -1;

/** By cell: a name of its own for each region, or the one that the template gives it. */
export function regionTexts({ sheet }: PencilContext, regionOf: readonly number[]): string[] {
  const given = sheet.texts.regions ?? [];
  const newName = regionNamer(given);
  const names: string[] = [];
  return regionOf.map((region, cell) => {
    if (region === NONE) return given[cell] === OPEN_PLACE ? HOLE : given[cell];
    names[region] ??= newName();
    return names[region];
  });
}

/** How far one region is from obeying all the rules. */
export function misfitOf(
  { ruleSet }: PencilContext,
  cells: readonly number[],
  isMember: (cell: number) => boolean,
  answer: Answer,
  board: Board,
): number {
  let sum = 0;
  for (const { regionPenalty } of ruleSet.rules) sum += regionPenalty?.(cells, isMember, answer, board) ?? 0;
  return sum;
}
