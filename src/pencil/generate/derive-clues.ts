// Brings the clues of a candidate into line with its answer.
import { EMPTY } from '../../core/token.ts';
import type { Answer } from '../core/answer.ts';
import type { Board, Texts } from '../core/board.ts';
import { isCage } from '../core/group-slots.ts';
import { obeys } from '../solve/trials.ts';
import type { Candidate, PencilContext } from './context.ts';
import { beyondLatitude } from './layout.ts';

/**
 * A clue about a region is offered in its first cell. Where a template has closed that one, or wants a clue in every open
 * place, another cell may have it.
 */
function regionOffers(context: PencilContext, slot: number, answer: Answer, ground: Board, texts: Texts): string[][] {
  const { sheet, forms, ruleSet } = context;
  if (!texts.regions || context.open.length === sheet.slots.count) return [];
  const cells = ground.regions.find((region) => region.includes(slot));
  if (!cells || (!context.layout.has(slot) && slot !== cells.find((member) => context.isOpen(member)))) return [];
  const isTrueHere = (text: string): boolean => {
    const clues = ground.texts.clues.with(slot, text);
    return obeys(ruleSet, sheet.board({ ...texts, clues }), answer);
  };
  return forms
    .offers(cells[0], answer, ground, texts)
    .map((offered) => offered.filter(isTrueHere))
    .filter(({ length }) => length > 0);
}

/**
 * A clue that is still true stays, and any other open slot gets a true one if there is any. The cells that are `renewed`
 * choose again in any case. Undefined if the answer does not obey the result.
 */
export function deriveClues(
  context: PencilContext,
  candidate: Candidate,
  renewed: readonly number[] = [],
): Candidate | undefined {
  const { sheet, forms, ruleSet } = context;
  const { ground, regions, spared, window } = candidate;
  const board = sheet.board({ clues: ground, regions });
  const answer = ruleSet.moved(candidate.answer, board);
  const clues = [...candidate.clues];
  const texts = { clues, regions };
  const isWanted = (slot: number): boolean => ground[slot] !== EMPTY || context.layout.has(slot);
  const mustSay = (slot: number): boolean =>
    context.sheet.slots.readings(slot, ground[slot]).some(([token]) => token.silent);
  for (const slot of context.random.shuffled(context.open)) {
    context.allow(0);
    const old = clues[slot];
    if (spared.has(slot) && old === ground[slot] && !context.pair(slot).some(isWanted)) continue;
    const isShut = window !== undefined && !window.has(slot);
    if (isShut && old === ground[slot] && !mustSay(slot)) continue;
    const usual = forms.offers(slot, answer, board, texts);
    const offers = usual.length > 0 ? usual : regionOffers(context, slot, answer, board, texts);
    const isTrue = (text: string): boolean => text === old || (isShut && forms.weaker(slot, text).includes(old));
    if (old !== ground[slot] && !renewed.includes(slot) && offers.some((offered) => offered.some(isTrue))) continue;
    clues[slot] = offers.length > 0 ? context.random.pick(context.random.pick(offers)) : ground[slot];
  }
  for (const slot of context.open) if (clues[context.twin(slot)] === EMPTY && !isWanted(slot)) clues[slot] = EMPTY;
  const derived = sheet.board(texts);
  return obeys(ruleSet, derived, answer) && ruleSet.boardBreaches(derived).length === 0
    ? { ...candidate, clues, answer }
    : undefined;
}

/** How far a candidate is from looking right: 0, or about the number of cells that are amiss. */
export function penaltyOf(context: PencilContext, candidate: Candidate, heedsLooks: boolean): number {
  const { clues } = candidate;
  const isWanted = (slot: number): boolean =>
    clues[context.twin(slot)] !== EMPTY || context.sheet.slots.tokensAt(slot).some(isCage);
  let sum = context.open.filter((slot) => clues[slot] === EMPTY && isWanted(slot)).length;
  sum += beyondLatitude(context, candidate);
  if (!heedsLooks) return sum;
  const board = context.sheet.board(candidate);
  const answer = context.ruleSet.moved(candidate.answer, board);
  context.ruleSet.each((rule) => {
    sum += (rule.penalty?.(answer, board) ?? 0) + (rule.cluesLacking?.(board) ?? 0);
  });
  return sum;
}

/** The candidate with the clues of `full` in these slots and their twins. */
export function restored(
  context: PencilContext,
  candidate: Candidate,
  full: Candidate,
  slots: readonly number[],
): Candidate {
  const chosen = new Set(slots.flatMap((slot) => context.pair(slot)));
  return { ...candidate, clues: candidate.clues.map((text, slot) => (chosen.has(slot) ? full.clues[slot] : text)) };
}

/** The slots in which `full` says more than the candidate, the nearest to a cell first. */
export const missingNear = (context: PencilContext, candidate: Candidate, full: Candidate, cell: number): number[] =>
  context.open
    .filter((slot) => candidate.clues[slot] !== full.clues[slot])
    .sort((one, other) => context.sheet.distance(one, cell) - context.sheet.distance(other, cell));
