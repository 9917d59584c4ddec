import type { Typing } from '../../core/play/game.ts';
import { EMPTY, spell } from '../../core/token.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import { slotsAlong } from './slots-along.ts';

/** The other clues are left out, since a number that only lacks its partner so far is as good as any. */
export function faultsAlone(sheet: ClueSheet, { at, text }: Typing): number {
  const { slots, ruleSet, texts } = sheet;
  const [slot] = slotsAlong(slots, [at], text);
  const clue = slot === undefined ? undefined : spell(slots.tokensAt(slot), text);
  if (clue === undefined || ruleSet.rules.every(({ checkBoard }) => !checkBoard)) return 0;
  const clues = texts.clues.map(() => EMPTY).with(slot, clue);
  return ruleSet.boardBreaches(sheet.board({ ...texts, clues })).length;
}
