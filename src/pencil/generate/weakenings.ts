// The ways in which a candidate can be made to say less.
import { EMPTY } from '../../core/token.ts';
import { isCage } from '../core/group-slots.ts';
import type { Rule } from '../core/rule.ts';
import { obeys } from '../solve/trials.ts';
import type { Candidate, PencilContext } from './context.ts';

/** Slots whose clues go together, each with the text that is then left. */
export type Weakening = readonly (readonly [slot: number, text: string])[];

function formsOf(context: PencilContext, { clues }: Candidate, slot: number): readonly string[] {
  const isKept = context.sheet.slots
    .readings(slot, clues[slot])
    .some(([token]) => token.isAlwaysGiven || isCage(token) || (token.isGivenInHybrid && context.hasLooseClues));
  return context.isOpen(slot) && !isKept ? context.forms.weaker(slot, clues[slot]) : [];
}

/** Each clue in these slots brought down to its weakest form. One that would be gone takes its twin along. */
export function fullWeakenings(context: PencilContext, candidate: Candidate, slots: readonly number[]): Weakening[] {
  return slots.flatMap((slot): Weakening[] => {
    const [weakest] = formsOf(context, candidate, slot);
    if (weakest !== EMPTY) return weakest === undefined ? [] : [[[slot, weakest]]];
    const pair = context.pair(slot);
    const { places, mayAdd } = context.latitude;
    const isKept = context.layout.has(slot) && (places === 0 || mayAdd);
    const mayGo = !isKept && pair.every((twin) => twin >= slot && formsOf(context, candidate, twin)[0] === EMPTY);
    return mayGo ? [pair.map((twin) => [twin, EMPTY])] : [];
  });
}

/** The forms of a clue that still say something, the weakest first. */
export const partWeakenings = (context: PencilContext, candidate: Candidate, slot: number): Weakening[] =>
  formsOf(context, candidate, slot)
    .slice(1)
    .map((text) => [[slot, text]]);

/** Whether a candidate with fewer clues still has its answer, and enough clues for each rule. */
export function mayBecome({ ruleSet, sheet }: PencilContext, candidate: Candidate, fewer: Candidate): boolean {
  const board = sheet.board(fewer);
  const lacksMore = ({ cluesLacking }: Rule): boolean =>
    cluesLacking !== undefined && cluesLacking(board) > cluesLacking(sheet.board(candidate));
  return !ruleSet.rules.some(lacksMore) && obeys(ruleSet, board, fewer.answer);
}

export function weakened(candidate: Candidate, weakening: Weakening): Candidate {
  const clues = [...candidate.clues];
  for (const [slot, text] of weakening) clues[slot] = text;
  return { ...candidate, clues };
}
