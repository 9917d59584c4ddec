// The order in which text is read, by Unicode's bidirectional algorithm.
import bidiFactory, { type Bidi, type EmbeddingLevels } from 'bidi-js';

const RIGHT_TO_LEFT_ISOLATE = '\u2067';
const END_OF_ISOLATE = '\u2069';

let instance: Bidi | undefined;

export function bidi(): Bidi {
  // Its declarations are read as those of a CommonJS module, whose default export would be one level down.
  instance ??= (bidiFactory as unknown as () => Bidi)();
  return instance;
}

/** Latin, Greek, Cyrillic and symbols, which run from left to right, with spaces between words. */
export const isSimpleScript = (text: string): boolean =>
  !/[\u0590-\u1cff\u2e00-\u{10ffff}\p{Bidi_Control}]/u.test(text);

/** Odd levels run from right to left. The library would take the two halves of an emoji for Latin letters. */
export function levelsOf(text: string, base: 'ltr' | 'auto'): EmbeddingLevels {
  const neutral = text.replace(/\p{Extended_Pictographic}/gu, (emoji) => '*'.repeat(emoji.length));
  return bidi().getEmbeddingLevels(neutral, base);
}

/**
 * A paragraph runs the way of its first letter, and so do all its lines, whatever they begin with. Each line is drawn by
 * itself, so those that run from right to left are put between the invisible characters that say so.
 */
export function inDirectionOf(paragraph: string, lines: string[]): string[] {
  if (isSimpleScript(paragraph) || levelsOf(paragraph, 'auto').paragraphs[0].level === 0) return lines;
  return lines.map((line) => RIGHT_TO_LEFT_ISOLATE + line + END_OF_ISOLATE);
}

/** Of a line that `wrap` gave. */
export const isRightToLeft = (line: string): boolean => line.startsWith(RIGHT_TO_LEFT_ISOLATE);
