// The part of a game ID after its colon, which holds the board.
import { InputError } from '../../base/errors.ts';
import { type Span, slice } from '../../base/text/lines.ts';
import { plural, quote } from '../../base/words.ts';

/** Some empty places, and then perhaps a clue. */
export type Step = readonly [blanks: number, clue?: string];

/** How a game writes the places of its board, in reading order. */
export interface Code {
  /** Matches one step. */
  readonly pattern: RegExp;
  read(text: string): Step;
  /** The game leaves out the empty places at the end. */
  readonly endsOpen?: boolean;
}

/** From a = 1. */
export const placeInAlphabet = (letter: string): number => Number.parseInt(letter, 36) - 9;

/** A small letter is so many empty places, and `_` only parts two numbers. */
export const runsAnd = (clue: RegExp, tokenOf = (text: string): string => text): Code => ({
  pattern: new RegExp(`[a-z_]|${clue.source}`),
  read(text) {
    if (text === '_') return [0];
    return /[a-z]/.test(text) ? [placeInAlphabet(text)] : [0, tokenOf(text)];
  },
});

export const cutShort = (span: Span, lack: string): InputError =>
  new InputError(`this game ID ends too early: ${lack}; copy the whole ID`, slice(span, span.text.length));

/** A token for each place. */
export function readPlaces(span: Span, count: number, code: Code): string[] {
  const pattern = new RegExp(code.pattern.source, 'y');
  const places: string[] = [];
  while (pattern.lastIndex < span.text.length) {
    const at = slice(span, pattern.lastIndex, pattern.lastIndex + 1);
    const [text] = pattern.exec(span.text) ?? [];
    if (!text) throw new InputError(`${quote(at.text)} cannot stand here in this game's IDs`, at);
    const [blanks, clue] = code.read(text);
    places.push(...Array<string>(blanks).fill('.'), ...(clue ? [clue] : []));
    if (places.length > count) throw new InputError('this game ID goes on after the end of its board', at);
  }
  const lacking = count - places.length;
  if (lacking > 0 && !code.endsOpen) throw cutShort(span, `its board lacks ${plural(lacking, 'place')}`);
  return places.concat(Array<string>(lacking).fill('.'));
}

/** The parts before and after the first comma. */
export function atComma(span: Span): [Span, Span | undefined] {
  const comma = span.text.indexOf(',');
  return comma < 0 ? [span, undefined] : [slice(span, 0, comma), slice(span, comma + 1)];
}

/** The clues of the margins, each of which has to match `looks`. */
export function readClues(span: Span, separator: string, count: number, looks: RegExp): string[] {
  const clues = span.text.split(separator);
  let offset = 0;
  for (const [index, clue] of clues.entries()) {
    const at = slice(span, offset, offset + clue.length);
    if (index === count) throw new InputError(`this game ID goes on after its ${count} clues`, at);
    const isLast = index === clues.length - 1;
    if (!looks.test(clue) && isLast && looks.test(`${clue}1`)) throw cutShort(span, 'its last clue is not whole');
    if (!looks.test(clue)) throw new InputError(`${quote(clue)} is no clue of this game`, at);
    offset += clue.length + separator.length;
  }
  if (clues.length < count) throw cutShort(span, `it has ${clues.length} of its ${count} clues`);
  return clues;
}
