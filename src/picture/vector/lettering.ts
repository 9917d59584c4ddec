// Text is laid out without its font, so widths are estimates for DejaVu Sans that err on the wide side.
import { LineBreaker } from 'linebreak';
import { inDirectionOf, isSimpleScript } from './direction.ts';
import type { Lettering, Spot, Text } from './drawing.ts';

const BOLD = 1.12;
/** Chinese, Japanese and Korean characters are as wide as they are high, in any font and weight. */
const FULL_WIDTH = /[\u2e80-\ud7ff\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3ffff}]/u;
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[\p{M}\p{Bidi_Control}\p{Join_Control}]/u, 0],
  [/[ijl.,:;'!|I ]/, 0.32],
  [/[ftr()[\]/-]/, 0.42],
  [/[mwMW@%]/, 0.99],
  [/[a-z0-9?*"]/, 0.635],
  [/[A-Z]/, 0.75],
  [/[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Thai}]/u, 0.635],
  [/[\uff61-\uff9f]/, 0.5],
  [/[^\u2e80-\u{10ffff}]/u, 0.85],
];

export function widthOf(text: string, size: number, isBold = false): number {
  let width = 0;
  let squares = 0;
  for (const character of text) {
    const estimate = WIDTHS.find(([pattern]) => pattern.test(character))?.[1];
    if (estimate === undefined && FULL_WIDTH.test(character)) squares++;
    else width += estimate ?? 1.05;
  }
  return width * size * (isBold ? BOLD : 1) + squares * size;
}

/** The text at this size, or smaller if it would be wider than the room. */
export function fitted(text: string, at: Spot, room: number, lettering: Lettering): Text {
  return { ...lettering, text, at, size: Math.min(lettering.size, room / (widthOf(text, 1, lettering.isBold) || 1)) };
}

const segmenters: Partial<Record<'word' | 'grapheme', Intl.Segmenter>> = {};

/** Words, in any script, or characters with their accents. */
export function segmentsOf(text: string, granularity: 'word' | 'grapheme'): string[] {
  segmenters[granularity] ??= new Intl.Segmenter('en', { granularity });
  return Array.from(segmenters[granularity].segment(text), ({ segment }) => segment);
}

/** Joins the pieces that break within a word. */
function inWholeWords(pieces: readonly string[]): string[] {
  const words = segmentsOf(pieces.join(''), 'word');
  const joined: string[] = [];
  let ahead = 0;
  for (const piece of pieces) {
    if (ahead === 0) joined.push(piece);
    else joined[joined.length - 1] += piece;
    ahead -= piece.length;
    while (ahead < 0) ahead += (words.shift() as string).length;
  }
  return joined;
}

/** The pieces of what stands between two spaces, after each of which a line may end. */
function piecesOf(word: string, isHeading: boolean, isTooWide: (text: string) => boolean): string[] {
  const splitWide = (pieces: string[], split: (piece: string) => string[]): string[] =>
    pieces.flatMap((piece) => (isTooWide(piece) ? split(piece) : piece));
  if (isSimpleScript(word)) {
    const parts = splitWide([word], (piece) => piece.split(/(?<=[-/.])/));
    return splitWide(parts, (piece) => [...piece]);
  }
  const breakUp = (text: string): string[] => Array.from(new LineBreaker(text), ({ substring }) => substring);
  // Japanese breaks almost anywhere, but a heading is better broken between words.
  const unbreakable = isHeading ? splitWide(inWholeWords(breakUp(word)), breakUp) : breakUp(word);
  // Unicode's rules for line breaks leave Thai and its like to a dictionary of words.
  const words = splitWide(unbreakable, (piece) => segmentsOf(piece, 'word'));
  return splitWide(words, (piece) => segmentsOf(piece, 'grapheme'));
}

/** Not those between lone digits or in a size such as 2 × 2, and not the wide one of Japanese, which keeps its width. */
const SPACES = /(?<!×)(?:(?<!\b\d)[^\S\u3000]+|[^\S\u3000]+(?!\d\b))(?!×)/;

/** The lines of a paragraph. They break between words, and within one if its script does or it is too wide by itself. */
export function wrap(text: string, room: number, size: number, isBold = false): string[] {
  const width = (piece: string): number => widthOf(piece, size, isBold);
  const lines = [''];
  let used = 0;
  for (const word of text.trim().split(SPACES)) {
    for (const [index, piece] of piecesOf(word, isBold, (part) => width(part) > room).entries()) {
      const added = index === 0 && used > 0 ? ` ${piece}` : piece;
      const fits = used === 0 || used + width(added) <= room;
      if (fits) lines[lines.length - 1] += added;
      else lines.push(piece);
      used = fits ? used + width(added) : width(piece);
    }
  }
  return inDirectionOf(text, lines);
}
