// Text is laid out without its font, so widths are estimates for DejaVu Sans that err on the wide side.
import type { Lettering, Spot, Text } from './drawing.ts';

const BOLD = 1.12;
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/\p{M}/u, 0],
  [/[ijl.,:;'!|I ]/, 0.32],
  [/[ftr()[\]/-]/, 0.42],
  [/[mwMW@%]/, 0.99],
  [/[a-z0-9?*"]/, 0.635],
  [/[A-Z]/, 0.75],
  [/[^\u2e80-\u{10ffff}]/u, 0.85],
];

export function widthOf(text: string, size: number, isBold = false): number {
  let width = 0;
  for (const character of text) width += WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? 1.05;
  return width * size * (isBold ? BOLD : 1);
}

/** The text at this size, or smaller if it would be wider than the room. */
export function fitted(text: string, at: Spot, room: number, lettering: Lettering): Text {
  return { ...lettering, text, at, size: Math.min(lettering.size, room / (widthOf(text, 1, lettering.isBold) || 1)) };
}

/** Breaks between words but not between lone digits, and within one only if it is too wide by itself. */
export function wrap(text: string, room: number, size: number, isBold = false): string[] {
  const lines = [''];
  const piecesOf = (word: string): string[] =>
    word.split(/(?<=[-/.])/).flatMap((part) => (widthOf(part, size, isBold) > room ? [...part] : part));
  let used = 0;
  for (const word of text.trim().split(/(?<!\b\d)\s+|\s+(?!\d\b)/)) {
    const parts = widthOf(word, size, isBold) > room ? piecesOf(word) : [word];
    for (const [index, part] of parts.entries()) {
      const added = index === 0 && used > 0 ? ` ${part}` : part;
      const fits = used === 0 || used + widthOf(added, size, isBold) <= room;
      if (fits) lines[lines.length - 1] += added;
      else lines.push(part);
      used = fits ? used + widthOf(added, size, isBold) : widthOf(part, size, isBold);
    }
  }
  return lines;
}
