// Flat boards with a character for each cell: the block `grid:`, and the picture of a mask.
import { InputError, type Position } from '../../base/errors.ts';
import { GridBlock } from '../../base/text/grid-block.ts';
import { plain, quote } from '../../base/words.ts';
import type { RawBlock } from '../../core/keys.ts';
import { Walls } from './engine/walls.ts';
import { type Characters, scanLargeGrid } from './large-grid.ts';
import { LIMIT, MOST_CELLS, requireRoom } from './shape.ts';

/** Above this many characters or lines, a block is read without keeping the place of every token. */
const LARGE_BLOCK = 200_000;
const MANY_LINES = 2000;

/** A board as it is written, with the ends that its text marks. */
export interface Written {
  readonly walls: Walls;
  readonly marked: { S?: number; F?: number };
}

/** A grid is padded to its `size:`, but has to have its `shape:`. */
export interface Stated {
  readonly key: 'size:' | 'shape:';
  readonly sides: readonly number[];
}

/** A token for each cell, by the usual rules of a grid. */
export function scanCharacters(block: RawBlock, stated?: Stated): Characters {
  const isLarge =
    block.lines.length > MANY_LINES || block.lines.reduce((sum, { length }) => sum + length, 0) > LARGE_BLOCK;
  const [rows, columns] = stated?.sides ?? [];
  if (!isLarge && (!stated || (stated.sides.length === 2 && rows * columns <= LARGE_BLOCK)))
    return scanSmallGrid(block, stated);
  const scanned = scanLargeGrid(block, stated?.sides);
  const scannedSize = `${scanned.rows.length}x${scanned.rows[0]?.length ?? 0}`;
  if (!stated || scannedSize === stated.sides.join('x')) return scanned;
  throw new InputError(
    `${block.label.text} is ${scannedSize}, but ${stated.key} is ${stated.sides.join('x')}`,
    block.label,
  );
}

function scanSmallGrid(block: RawBlock, stated: Stated | undefined): Characters {
  const lines = block.lines.map((text, line) => ({ text, ...block.locate(line, 0) }));
  const scanned = new GridBlock(block.label, lines, { limit: MOST_CELLS, tooMany: LIMIT, tabbed: block.tabbed });
  const size = stated ? { rows: stated.sides[0], columns: stated.sides[1] } : GridBlock.commonSize([scanned]);
  const spans = scanned.fitted(size, stated?.key ?? '', stated?.key === 'size:');
  const rows = spans.map((row) =>
    row
      .map((span) => {
        if (span.text.length > 1) throw new InputError(`${quote(span.text)} should be one character`, span);
        return plain(span.text) || '.';
      })
      .join(''),
  );
  return { rows, locate: (row, column) => spans[row][column] };
}

/** Cells of `#`, `.`, `S` and `F`, with no passages yet. */
export function readCells({ rows, locate }: Characters, empty: Position): Written {
  if (rows.length === 0) throw new InputError('there are no rows here; write . for a cell and # for none', empty);
  const shape = [rows.length, rows[0].length];
  requireRoom(shape, locate(0, 0));
  const written: Written = { walls: new Walls(shape), marked: {} };
  rows.forEach((text, row) => {
    for (let column = 0, cell = row * text.length; column < text.length; column++, cell++) {
      if (text[column] === '#') written.walls.exclude(cell);
      else if (text[column] !== '.')
        markEnd(written, text[column].toUpperCase(), cell, () => locate(row, column), text[column]);
    }
  });
  return written;
}

export function markEnd(
  { marked }: Written,
  letter: string,
  cell: number,
  locate: () => Position,
  text = letter,
): void {
  if (letter !== 'S' && letter !== 'F')
    throw new InputError(`${quote(text)} cannot stand here; write #, ., S or F`, locate());
  if (marked[letter] !== undefined)
    throw new InputError(`this is a second ${letter === 'S' ? 'start' : 'finish'}; a maze has one`, locate());
  marked[letter] = cell;
}

export function readGrid(block: RawBlock, stated?: Stated): Written {
  const written = readCells(scanCharacters(block, stated), block.label);
  written.walls.open.set(written.walls.room());
  return written;
}

export const gridWords =
  ({ walls, marked }: Written) =>
  (cell: number): string => {
    if (cell === marked.S) return 'S';
    if (cell === marked.F) return 'F';
    return walls.isInside(cell) ? '.' : '#';
  };
