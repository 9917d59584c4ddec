// The texts that a token may have, for the palette, for generating and repair, and for reading a drawing.
import { ARROWS } from '../base/grid.ts';
import { EMPTY, spell, type Token } from './token.ts';

/** A letter, or a `?` that stands in for one, as in `b2>` and `?1`. */
const FIRST_LETTER = /^[a-z]|^\?(?=\d)/i;
const LAST_ARROW = /[\^>v<]$/;
const UNKNOWN_NUMBER = /^\W?\?\W?$/;

/** A setter writes `looks` as texts that the token reads. Each stands for its kin with other numbers, arrows and letters. */
function valuesByLooks(token: Token, largest: number, present: readonly string[]): string[] {
  const listed = [token.looks, ...token.looks.split(/[\s,]+|(?<=[\d)])-/)].filter((text) => !UNKNOWN_NUMBER.test(text));
  const examples = [...listed, ...present].filter((text) => text !== '' && spell([token], text) !== undefined);
  const letters = new Set(examples.map((text) => FIRST_LETTER.exec(text)?.[0] ?? ''));
  const forms = new Set(examples.map((text) => text.replace(FIRST_LETTER, '').replace(/\d+/, '0')));
  const numbers = Array.from({ length: largest + 1 }, (_, number) => String(number));
  const endings = [...forms]
    .flatMap((form) => (form.includes('0') ? numbers.map((number) => form.replace('0', number)) : form))
    .flatMap((form) => (LAST_ARROW.test(form) ? [...ARROWS].map((arrow) => form.slice(0, -1) + arrow) : form));
  return [...examples, ...[...letters].flatMap((letter) => endings.map((ending) => letter + ending))];
}

/** In their clean spelling, with numbers up to `largest`. Those among the texts that are `present` are always there. */
export function valuesOf(token: Token, largest: number, present: readonly string[] = []): string[] {
  const clean = (texts: readonly string[]): string[] =>
    texts
      .flatMap((text) => (text === '' || text === EMPTY ? [] : (spell([token], text) ?? [])))
      .filter((text) => text !== EMPTY);
  const used = clean([...new Set(present)]);
  const listed = clean(token.values?.(largest, used) ?? []);
  // A token that was copied from another, and reads other texts, has values that are not its own.
  const values = listed.length > 0 ? listed : clean(valuesByLooks(token, largest, used));
  return [...new Set([...values, ...used])];
}
