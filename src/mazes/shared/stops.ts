// Cells and nodes as people write them, in keys and in answers.

import { formatStop, parsePoint } from '../../base/grid.ts';
import { pace } from '../../base/pace.ts';
import { plain, quote } from '../../base/words.ts';
import type { Layout } from './board/layout.ts';

/** The cell that a word names. */
export function findCell(layout: Layout, word: string): number | undefined {
  const point = layout.rows > 0 ? parsePoint(plain(word)) : undefined;
  return layout.find(point ?? plain(word));
}

export function noSuchCell(layout: Layout, word: string): string {
  if (layout.rows === 0) return `there is no node ${quote(word)}`;
  const range = `from r1c1 to ${formatStop(layout.stop(layout.size - 1))}`;
  const point = parsePoint(plain(word));
  if (!point) return `${quote(word)} should be a cell, ${range}`;
  if (point.every((index, axis) => index >= 0 && index < [layout.rows, layout.columns][axis]))
    return `the board has nothing at ${quote(word)}`;
  return `${quote(word)} is not on the board, which runs ${range}`;
}

/** The words of a list of stops, with their offsets. Arrows and dashes may join them, unless they are part of a name. */
export function* wordsOfRoute(layout: Layout, text: string): Generator<[word: string, offset: number]> {
  for (const { 0: word, index } of text.matchAll(/[^\s,;]+/g)) {
    pace();
    if (findCell(layout, word) !== undefined) yield [word, index];
    else for (const part of word.matchAll(/[^>→–—−-]+/g)) yield [part[0], index + part.index];
  }
}
