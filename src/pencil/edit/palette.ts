// The clues that the editor has a button for.
import { EMPTY, type Token } from '../../core/token.ts';
import { ClueForms } from '../core/clue-forms.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';

/** A board with a side this long has room for any digit. */
const ROOMY = 9;

/** Leaves out the largest numbers, as long as they get a warning even alone in the middle of the board. */
function withoutTooLarge(sheet: ClueSheet, token: Token, alphabet: readonly string[]): readonly string[] {
  const { slots, ruleSet, texts, rows, columns } = sheet;
  const offCentre = (slot: number): number => {
    const [row, column] = slots.get(slot).place;
    return Math.abs(row - rows) + Math.abs(column - columns);
  };
  const [middle] = slots
    .all()
    .filter((slot) => slots.tokensAt(slot).includes(token))
    .sort((one, other) => offCentre(one) - offCentre(other));
  if (middle === undefined) return alphabet;
  // The buttons must not come and go as the board is edited.
  const [clues, regions] = [texts.clues.map(() => EMPTY), texts.regions?.map(() => 'a')];
  const numbers = alphabet.filter((text) => /^\d$/.test(text)).sort();
  const faults = numbers.map(
    (text) => ruleSet.boardBreaches(sheet.board({ clues: clues.with(middle, text), regions })).length,
  );
  const tooLarge = numbers.slice(faults.lastIndexOf(Math.min(...faults)) + 1);
  return alphabet.filter((text) => !tooLarge.includes(text));
}

export function paletteTexts(sheet: ClueSheet, tokens: readonly Token[]): string[] {
  const forms = new ClueForms(sheet);
  return tokens.flatMap((token) => {
    const small = forms.alphabet(token).filter((text) => !/\d\d/.test(text));
    return Math.max(sheet.rows, sheet.columns) < ROOMY ? withoutTooLarge(sheet, token, small) : small;
  });
}
