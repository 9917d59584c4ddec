// Digits that are written as letters, from A for 1.
import { plain } from '../../../base/words.ts';
import type { Layer } from '../../core/layer.ts';
import { is } from '../../core/value.ts';

export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A number that no letter stands for, as a wrong answer may have, stays a number. */
export const letterOf = (number: number): string => ALPHABET[number - 1] ?? String(number);

export const readLetter = (text: string): number | undefined =>
  /^[a-z]$/i.test(text) ? ALPHABET.indexOf(text.toUpperCase()) + 1 : undefined;

export function inLetters(layer: Layer<number>): Layer<number> {
  return {
    ...layer,
    ban: 'hold no letter',
    keyDigit: { ...layer.keyDigit, what: 'letters that are followed by a later one' },
    say: (value, holds) => (value === 0 ? layer.say(value, holds) : is(`${holds ? '' : 'not '}${letterOf(value)}`)),
    draw: (value, at) => (value === 0 ? [] : [{ shape: 'entry', text: letterOf(value), at }]),
    text: {
      looks: ['a letter'],
      read: (text) => (text === '-' ? 0 : (readLetter(plain(text)) ?? layer.text.read(text))),
      readDrawn: (text) => readLetter(/[A-Z]/.exec(text)?.[0] ?? ''),
    },
    pencil: { ...layer.pencil, tool: 'Letter', alphabet: ALPHABET },
  };
}
