// Flat boards with a character for each cell: the block `grid:`, and the picture of a mask.
import { InputError, type Position } from '../../base/errors.ts';
import { GridBlock } from '../../base/text/grid-block.ts';
import { plain, plural, quote } from '../../base/words.ts';
import { Walls } from '../../engines/wall/walls.ts';
import type { RawBlock } from '../../rules/keys.ts';
import { LIMIT, MOST_CELLS, requireRoom } from './shape.ts';

/** Above this many characters, a block is read without keeping the place of every token. */
const LARGE_BLOCK = 200_000;

/** A board as it is written, with the ends that its text marks. */
export interface Written {
  readonly walls: Walls;
  readonly marked: { S?: number; F?: number };
}

export interface Characters {
  readonly rows: readonly string[];
  locate(row: number, column: number): Position;
}

function largeRows(block: RawBlock): Characters {
  const tidy = (line: string): string =>
    plain(line)
      .replace(/[^\S\t]|"/g, '')
      .replace(/^([,;\t]*)$/, '')
      .replace(/(?<=^|[,;\t])[,;\t]/g, '?')
      .replace(/[,;\t]/g, '')
      .replace(/(?<!\?)\?+$/, '')
      .replaceAll('?', '.');
  const lines = block.lines.map(tidy);
  const rows = lines.filter((row) => row !== '');
  const locate = (row: number, column: number): Position => {
    let left = row;
    const line = lines.findIndex((own) => own !== '' && left-- === 0);
    const pitch = /\S[\s,;]/.test(block.lines[line].trim().slice(0, 3)) ? 2 : 1;
    return block.locate(line, block.lines[line].search(/\S/) + pitch * column);
  };
  const odd = rows.findIndex(({ length }) => length !== rows[0].length);
  if (odd < 0) return { rows, locate };
  throw new InputError(
    `this row has ${plural(rows[odd].length, 'cell')}, and the first has ${rows[0].length}`,
    locate(odd, 0),
  );
}

/** A token for each cell, by the usual rules of a grid. */
export function scanCharacters(block: RawBlock, size?: readonly number[]): Characters {
  if (block.lines.reduce((sum, { length }) => sum + length, 0) > LARGE_BLOCK) return largeRows(block);
  const lines = block.lines.map((text, line) => ({ text, ...block.locate(line, 0) }));
  const scanned = new GridBlock(block.label, lines, { limit: MOST_CELLS, tooMany: LIMIT, tabbed: block.tabbed });
  if (size && (size.length !== 2 || size[0] * size[1] > LARGE_BLOCK))
    throw new InputError('size: does not fit this grid', block.label);
  const spans = scanned.fitted(size ? { rows: size[0], columns: size[1] } : scanned.size, 'size:', size !== undefined);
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

export function readGrid(block: RawBlock, size?: readonly number[]): Written {
  const written = readCells(scanCharacters(block, size), block.label);
  written.walls.open.set(written.walls.room());
  return written;
}

export const gridWords =
  ({ walls, marked }: Written) =>
  (cell: number): string =>
    cell === marked.S ? 'S' : cell === marked.F ? 'F' : walls.isInside(cell) ? '.' : '#';
