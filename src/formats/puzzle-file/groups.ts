// Clues on groups of cells, such as cages: a row for each, with the clue and then its cells.
import { InputError } from '../../base/errors.ts';
import { formatPoint, parsePoint, type Size } from '../../base/grid.ts';
import { after, type Span } from '../../base/text/lines.ts';
import type { Row } from '../../base/text/rows.ts';
import { plain, quote } from '../../base/words.ts';
import type { Speller } from '../spelling.ts';

function readCell(word: Span, { rows, columns }: Size): string {
  const point = parsePoint(plain(word.text));
  if (!point) throw new InputError(`${quote(word.text)} should be a cell, such as r1c2`, word);
  const [row, column] = point;
  if (row >= 0 && column >= 0 && row < rows && column < columns) return formatPoint(point);
  const last = formatPoint([rows - 1, columns - 1]);
  throw new InputError(`${quote(word.text)} is off the board, which runs from r1c1 to ${last}`, word);
}

export function readGroup([clue, ...words]: Row, size: Size, spell: Speller): string[] {
  if (parsePoint(plain(clue.text)))
    throw new InputError(`this row begins with the cell ${quote(clue.text)}; write its clue first`, clue);
  const text = spell(clue.text.replace(/(?<=.):$/, ''), clue);
  if (words.length === 0)
    throw new InputError(`the cells of ${quote(clue.text)} should follow it, such as r1c2`, after(clue));
  const cells = new Set<string>();
  for (const word of words) {
    const cell = readCell(word, size);
    if (cells.has(cell)) throw new InputError(`${cell} is in this row twice`, word);
    cells.add(cell);
  }
  return [text, ...cells];
}
