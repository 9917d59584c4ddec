// Brings the clues of a draft into line with its answer.

import { EMPTY } from '../../core/token.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { Texts } from '../core/sheet.ts';
import { obeys } from '../solve/trials.ts';
import type { Draft, Workpiece } from './workpiece.ts';

/**
 * A clue about a region is offered in its first cell. Where a template has closed that one, or wants a clue in every open
 * place, another cell may have it.
 */
function regionOffers(piece: Workpiece, cell: number, answer: Answer, ground: Board, texts: Texts): string[][] {
  const { sheet, vocabulary, ruleSet } = piece;
  if (!texts.regions || piece.open.length === sheet.size) return [];
  const cells = ground.regions.find((region) => region.includes(cell));
  if (!cells || (!piece.isLayout && cell !== cells.find((member) => piece.isOpen(member)))) return [];
  const isTrueHere = (text: string): boolean => {
    const grid = sheet.map((place) => (place === cell ? text : ground.text('grid', place)));
    return obeys(ruleSet, sheet.board({ ...texts, grid }), answer);
  };
  return vocabulary
    .offers(cells[0], answer, ground, texts)
    .map((offered) => offered.filter(isTrueHere))
    .filter(({ length }) => length > 0);
}

/**
 * A clue that is still true stays, and any other open cell gets a true one if there is any. The cells that are `renewed`
 * choose again in any case. Undefined if the answer does not obey the result.
 */
export function dress(piece: Workpiece, draft: Draft, renewed: readonly number[] = []): Draft | undefined {
  const { sheet, vocabulary, ruleSet } = piece;
  const { ground, regions, spared, window } = draft;
  const board = sheet.board({ grid: ground, regions });
  const answer = ruleSet.completed(draft.answer, board);
  const grid = [...draft.grid];
  const texts = { grid, regions };
  const isWanted = (cell: number): boolean => ground[cell] !== EMPTY || piece.isLayout;
  const mustSay = (cell: number): boolean => piece.sheet.read(ground[cell]).some(([token]) => token.silent);
  for (const cell of piece.shuffled(piece.open)) {
    piece.allow(0);
    const old = grid[cell];
    if (spared.has(cell) && old === ground[cell] && !piece.pair(cell).some(isWanted)) continue;
    const isShut = window !== undefined && !window.has(cell);
    if (isShut && old === ground[cell] && !mustSay(cell)) continue;
    const usual = vocabulary.offers(cell, answer, board, texts);
    const offers = usual.length > 0 ? usual : regionOffers(piece, cell, answer, board, texts);
    const isTrue = (text: string): boolean => text === old || (isShut && vocabulary.weaker(text).includes(old));
    if (old !== ground[cell] && !renewed.includes(cell) && offers.some((own) => own.some(isTrue))) continue;
    grid[cell] = offers.length > 0 ? piece.pick(piece.pick(offers)) : ground[cell];
  }
  for (const cell of piece.open) if (grid[piece.twin(cell)] === EMPTY && !isWanted(cell)) grid[cell] = EMPTY;
  return obeys(ruleSet, sheet.board(texts), answer) ? { ...draft, grid, answer } : undefined;
}

/** How far a draft is from looking right: 0, or about the number of cells that are amiss. */
export function blemishOf(piece: Workpiece, draft: Draft, heedsLooks: boolean): number {
  const { grid } = draft;
  let sum = piece.open.filter(
    (cell) => grid[cell] === EMPTY && (piece.isLayout || grid[piece.twin(cell)] !== EMPTY),
  ).length;
  if (!heedsLooks) return sum;
  const board = piece.sheet.board(draft);
  const answer = piece.ruleSet.completed(draft.answer, board);
  piece.ruleSet.each((rule) => {
    sum += rule.blemish?.(answer, board) ?? 0;
  });
  return sum;
}
