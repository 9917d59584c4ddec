// The parameters of a Penpa+ link: base64 of raw deflate, in which the puzzle's JSON has short forms for its words.
import { InputError, type Position } from '../../../base/errors.ts';
import { LARGEST_FILE } from '../../../base/text/decode.ts';
import { type Span, slice } from '../../../base/text/lines.ts';
import { quote } from '../../../base/words.ts';
import { inflateBase64, linkTooLarge } from '../../deflate.ts';

export function unpack(parameter: Span): string {
  const stray = parameter.text.search(/[^a-z\d+/=%]|%(?!2[bf]|3d)/i);
  if (stray >= 0)
    throw new InputError(
      `${quote(parameter.text[stray])} does not belong in a Penpa+ link; letters, digits, + and / do`,
      slice(parameter, stray),
    );
  const text = inflateBase64(decodeURIComponent(parameter.text), parameter);
  if (text === undefined)
    throw new InputError('this Penpa+ link is cut short or damaged; copy the whole link', parameter);
  return text;
}

/** By the character after a `z`. */
const WORDS: Readonly<Record<string, string>> = {
  9: 'qa',
  Q: 'pu_q',
  A: 'pu_a',
  G: 'grid',
  M: 'edit_mode',
  S: 'surface',
  L: 'line',
  E: 'lineE',
  W: 'wall',
  C: 'cage',
  N: 'number',
  Y: 'symbol',
  P: 'special',
  B: 'board',
  R: 'command_redo',
  U: 'command_undo',
  8: 'command_replay',
  1: 'numberS',
  F: 'freeline',
  2: 'freelineE',
  T: 'thermo',
  3: 'arrows',
  D: 'direction',
  0: 'squareframe',
  5: 'polygon',
  4: 'deletelineE',
  6: 'killercages',
  7: 'nobulbthermo',
  _: '__a',
};

const longForm = (sign: string): string => {
  if (sign === 'Z') return 'z';
  if (sign === 'O') return 'null';
  return Object.hasOwn(WORDS, sign) ? `"${WORDS[sign]}"` : `z${sign}`;
};

/** Deflate does as well without the short forms, so only the letter that would begin one is guarded. */
export const guardWords = (text: string): string => text.replaceAll('z', 'zZ');

export function expandWords(text: string, at: Position): string {
  let size = text.length;
  for (let index = text.indexOf('z'); index >= 0; index = text.indexOf('z', index + 1)) {
    size += longForm(text.charAt(index + 1)).length - 2;
    if (size > LARGEST_FILE) throw linkTooLarge(at);
  }
  return text.replace(/z([A-Z\d_])/g, (_, sign) => longForm(sign));
}
