// Takes out and weakens clues for as long as the puzzle can still be solved.
import { EMPTY } from '../../../rules/token.ts';
import { obeys } from '../trials.ts';
import { assay } from './assay.ts';
import type { Draft, Workpiece } from './workpiece.ts';

const MOST_AT_ONCE = 16;

/** In random order, but with the plentiful kinds of clue first, so that a hybrid keeps some of each. */
function inTurn(piece: Workpiece, { grid }: Draft, cells: readonly number[]): number[] {
  const left = new Map<unknown, number>();
  const ranked = piece.shuffled(cells).map((cell) => {
    const [[token] = []] = piece.sheet.read(grid[cell]);
    left.set(token, (left.get(token) ?? 0) + 1);
    return { cell, rank: left.get(token) ?? 0 };
  });
  return ranked.sort((one, other) => other.rank - one.rank).map(({ cell }) => cell);
}

/**
 * Afterwards no clue in these cells, or pair of twins, can go or be weakened without making the puzzle
 * ambiguous or too hard.
 * Undefined if it is one of those to begin with.
 */
export function thin(
  piece: Workpiece,
  full: Draft,
  cells = piece.open,
  likely: readonly number[] = [],
): Draft | undefined {
  const { vocabulary, sheet, ruleSet } = piece;
  let draft = full;
  let { script, open } = assay(piece, draft, likely);
  if (open.length > 0) return undefined;
  const accepts = (changes: readonly (readonly [number, string])[]): boolean => {
    const grid = [...draft.grid];
    for (const [cell, text] of changes) grid[cell] = text;
    const next = { ...draft, grid };
    const found = assay(piece, next, script);
    if (found.open.length > 0 || !obeys(ruleSet, sheet.board(next), next.answer)) return false;
    [draft, script] = [next, found.script];
    return true;
  };
  const formsOf = (cell: number): readonly string[] => (piece.isOpen(cell) ? vocabulary.weaker(draft.grid[cell]) : []);
  const lifted = (cell: number): [number, string][] => {
    const [weakest] = formsOf(cell);
    if (weakest !== EMPTY) return weakest === undefined ? [] : [[cell, weakest]];
    const mayGo = !piece.isLayout && piece.pair(cell).every((own) => formsOf(own)[0] === EMPTY);
    return mayGo ? piece.pair(cell).map((own) => [own, EMPTY]) : [];
  };
  const isFirst = (cell: number): boolean => lifted(cell).length > 0 && lifted(cell).every(([own]) => own >= cell);
  const queue = inTurn(piece, draft, cells.filter(isFirst));
  // The first clues nearly all go, so they are tried several at a time.
  for (let count = Math.min(MOST_AT_ONCE, Math.ceil(queue.length / 4)), streak = 0; queue.length > 0; ) {
    const isGone = accepts(queue.slice(0, count).flatMap(lifted));
    if (isGone || count === 1) queue.splice(0, count);
    streak = isGone ? streak + 1 : 0;
    count = isGone ? count + Number(streak > 2) : Math.ceil(count / 2);
  }
  for (const cell of piece.shuffled(cells)) {
    formsOf(cell).some((text, index) => index > 0 && accepts([[cell, text]]));
  }
  return draft;
}
