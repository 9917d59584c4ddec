// Flat boards with a character for each cell: the block `grid:`, and the picture of a mask.
import { InputError, type Position } from '../../base/errors.ts';
import { GridBlock } from '../../base/text/grid-block.ts';
import { plain, quote } from '../../base/words.ts';
import type { RawBlock } from '../../core/keys.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { decodeDigits } from './digits.ts';
import { Written } from './ends.ts';
import type { TilingName } from './engine/tiling.ts';
import { Walls } from './engine/walls.ts';
import { gapsOf, scanSpacedGrid, withoutBrackets } from './foreign-grids.ts';
import { type Characters, scanLargeGrid } from './large-grid.ts';
import { LIMIT, MOST_CELLS, requireRoom, tilingOf } from './shape.ts';

/** Above this many characters or lines, a block is read without keeping the place of every token. */
const LARGE_BLOCK = 200_000;
const MANY_LINES = 2000;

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
  requireStated(block, scanned, stated);
  return scanned;
}

function requireStated(block: RawBlock, scanned: Characters, stated: Stated | undefined): void {
  const scannedSize = `${scanned.rows.length}x${scanned.rows[0]?.length ?? 0}`;
  if (!stated || scannedSize === stated.sides.join('x')) return;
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

/** Cells of `#`, `.` and the letters of ends, with no passages yet. */
export function readCells({ rows, locate }: Characters, empty: Position, tiling: TilingName = 'square'): Written {
  if (rows.length === 0) throw new InputError('there are no rows here; write . for a cell and # for none', empty);
  const shape = [rows.length, rows[0].length];
  requireRoom(shape, locate(0, 0));
  const written = new Written(new Walls(tilingOf(tiling, shape)));
  rows.forEach((text, row) => {
    for (let column = 0, cell = row * text.length; column < text.length; column++, cell++) {
      if (text[column] === '#') written.walls.exclude(cell);
      else if (text[column] !== '.' && !written.mark(text[column], cell, () => locate(row, column)))
        throw new InputError(`${quote(text[column])} cannot stand here; write #, ., S or F`, locate(row, column));
    }
  });
  return written;
}

export function readGrid(block: RawBlock, stated: Stated | undefined, keys: Puzzle['keys']): Written {
  const drawn = scanSpacedGrid(block);
  if (drawn) requireStated(block, drawn, stated);
  const scanned = drawn ?? scanCharacters(withoutBrackets(block), stated);
  const decoded = decodeDigits(scanned, 'start' in keys || 'finish' in keys);
  const written = readCells(decoded ?? scanned, block.label);
  written.walls.open.set(written.walls.room());
  if (drawn || decoded || block.isBare) written.gates = gapsOf((decoded ?? scanned).rows, '#');
  return written;
}

/** Ends that were taken from gaps are marked, since they do not count under `grid:` with dots. */
export function gridWords({ walls, start, finishes, gates }: Written, keys: Puzzle['keys']): (cell: number) => string {
  const marksEnds = gates.length > 0;
  const first = marksEnds && keys.start === undefined ? walls.start : start;
  const last = marksEnds && keys.finish === undefined ? walls.finishes : finishes;
  return (cell) => {
    if (!walls.isInside(cell)) return '#';
    if (cell === first) return 'S';
    return last.has(cell) ? 'F' : '.';
  };
}
