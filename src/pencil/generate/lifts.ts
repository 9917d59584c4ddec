// The ways in which a draft can be made to say less.
import { EMPTY } from '../../core/token.ts';
import type { Draft, Workpiece } from './workpiece.ts';

/** Cells whose clues go together, each with the text that is then left. */
export type Lift = readonly (readonly [cell: number, text: string])[];

const formsOf = (piece: Workpiece, { grid }: Draft, cell: number): readonly string[] =>
  piece.isOpen(cell) ? piece.vocabulary.weaker(grid[cell]) : [];

/** Each clue in these cells brought down to its weakest form. One that would be gone takes its twin along. */
export function fullLifts(piece: Workpiece, draft: Draft, cells: readonly number[]): Lift[] {
  return cells.flatMap((cell): Lift[] => {
    const [weakest] = formsOf(piece, draft, cell);
    if (weakest !== EMPTY) return weakest === undefined ? [] : [[[cell, weakest]]];
    const pair = piece.pair(cell);
    const mayGo = !piece.isLayout && pair.every((own) => own >= cell && formsOf(piece, draft, own)[0] === EMPTY);
    return mayGo ? [pair.map((own) => [own, EMPTY])] : [];
  });
}

/** The forms of a clue that still say something, the weakest first. */
export const partLifts = (piece: Workpiece, draft: Draft, cell: number): Lift[] =>
  formsOf(piece, draft, cell)
    .slice(1)
    .map((text) => [[cell, text]]);

export function withLift(draft: Draft, lift: Lift): Draft {
  const grid = [...draft.grid];
  for (const [cell, text] of lift) grid[cell] = text;
  return { ...draft, grid };
}
