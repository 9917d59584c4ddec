// The block `passages:`, in both directions. It may have millions of numbers, so none is kept as text.
import { InputError } from '../../base/errors.ts';
import { plain, plural, quote } from '../../base/words.ts';
import type { RawBlock } from '../../core/keys.ts';
import type { Tiling } from './engine/tiling.ts';
import { Walls } from './engine/walls.ts';
import { strayTunnels } from './engine/weave.ts';

const OUTSIDE = '#';
const CELLS_PER_PIECE = 2 ** 14;
const IS_FILLER = new Uint8Array(128);
for (const character of ' \t,;"') IS_FILLER[character.charCodeAt(0)] = 1;

/** Visits where each word of a line begins and ends. In a compact block, each character is one. */
function eachWord(line: string, isCompact: boolean, visit: (start: number, end: number) => void): void {
  const isFiller = (index: number): boolean => IS_FILLER[line.charCodeAt(index)] === 1;
  for (let start = 0; start < line.length; ) {
    let end = start + 1;
    if (!isFiller(start)) {
      while (!isCompact && end < line.length && !isFiller(end)) end++;
      visit(start, end);
    }
    start = end;
  }
}

/** A cell's number has a bit for every axis, and the maze keeps one only for each long axis. Negative if it has another. */
function bitsOf({ axes, isBox, tiling }: Walls, word: string): number {
  if (!isBox) return Number(word) < 2 ** tiling.bitCount ? Number(word) : -1;
  let left = BigInt(word);
  let bits = 0;
  for (const [axis, { fromLast }] of axes.entries()) {
    const bit = left & (1n << BigInt(fromLast));
    if (bit) bits |= 1 << axis;
    left -= bit;
  }
  return left === 0n ? bits : -1;
}

function eachCell(
  block: RawBlock,
  tiling: Tiling,
  visit: (cell: number, word: string, line: number, index: number) => void,
): number {
  // A row of one word among rows of several has lost a space or a cell, and which is not to be guessed.
  const isCompact = tiling.size > tiling.rows && !block.lines.some((line) => /[^\s,;"][\s,;"]+[^\s,;"]/.test(line));
  let cell = 0;
  let row = 0;
  block.lines.forEach((written, line) => {
    const text = /[^ -~\t]/.test(written) ? plain(written).replace(/\s/g, ' ') : written;
    const first = cell;
    const width = tiling.widthOf(Math.min(row, tiling.rows - 1));
    const whole = tiling.name === 'polar' ? `ring ${row + 1}` : 'the last axis';
    eachWord(text, isCompact, (start, end) => {
      if (cell === first + width)
        throw new InputError(
          `this row has more than the ${plural(width, 'cell')} of ${whole}`,
          block.locate(line, start),
        );
      visit(cell++, text.slice(start, end), line, start);
    });
    if (cell > first && cell < first + width)
      throw new InputError(
        `this row has ${plural(cell - first, 'cell')}, and ${whole} has ${width}`,
        block.locate(line, text.trimEnd().length),
      );
    if (cell > first) row++;
  });
  return row;
}

export function readPassages(block: RawBlock, tiling: Tiling): Walls {
  const walls = new Walls(tiling);
  const wrongRows = (found: string): string =>
    `passages: has ${found}, and the shape ${tiling.shape.join(' ')} needs ${plural(tiling.rows, 'row')}`;
  const known = new Map<string, number>();
  const rows = eachCell(block, tiling, (cell, word, line, index) => {
    if (cell === walls.size) throw new InputError(wrongRows('a row too many'), block.locate(line, index));
    if (word === OUTSIDE) return walls.exclude(cell);
    let bits = known.get(word);
    if (bits === undefined) {
      if (!/^\d{1,40}$/.test(word))
        throw new InputError(
          `${quote(word)} should be a number, or # for a cell outside the maze`,
          block.locate(line, index),
        );
      bits = bitsOf(walls, word);
      if (bits < 0)
        throw new InputError(
          walls.isBox
            ? `${word} opens a passage off the board, along an axis that has no next cell`
            : `${word} is too large; a cell of a ${tiling.name} maze is at most ${2 ** tiling.bitCount - 1}`,
          block.locate(line, index),
        );
      if (known.size < CELLS_PER_PIECE) known.set(word, bits);
    }
    walls.open[cell] = bits;
  });
  if (rows < tiling.rows) throw new InputError(wrongRows(plural(rows, 'row')), block.label);
  const room = walls.room();
  const refuse = (bad: number, problem: string): void => {
    if (bad < 0) return;
    eachCell(block, tiling, (cell, word, line, index) => {
      if (cell === bad) throw new InputError(`${word} ${problem}`, block.locate(line, index));
    });
  };
  refuse(
    walls.open.findIndex((bits, cell) => (bits & ~room[cell]) !== 0),
    `opens a passage off the board, ${tiling.name === 'triangle' ? 'below a triangle that points down, ' : ''}or to a cell outside the maze`,
  );
  if (tiling.name === 'weave')
    refuse(
      walls.open.findIndex((_, cell) => strayTunnels(walls, cell).length > 0),
      'opens a tunnel, so the cell above that has to be a straight corridor across it',
    );
  return walls;
}

/** The text of each cell in `passages:`. */
export function passageWords(walls: Walls): (cell: number) => string {
  if (!walls.isBox) return (cell) => (walls.isInside(cell) ? String(walls.open[cell]) : OUTSIDE);
  const isDense = walls.axes.every(({ fromLast }, axis) => fromLast === axis);
  const spread = (bits: number): bigint =>
    walls.axes.reduce((sum, { fromLast }, axis) => sum + (BigInt((bits >> axis) & 1) << BigInt(fromLast)), 0n);
  const small = Array.from({ length: 256 }, (_, bits) => String(spread(bits)));
  return (cell) => {
    const bits = walls.open[cell];
    return walls.isInside(cell) ? (small[bits] ?? String(isDense ? bits : spread(bits))) : OUTSIDE;
  };
}

/** A row for each line of cells along the last axis, in pieces of a bounded size. */
export function* writeRows({ tiling, size }: Walls, wordOf: (cell: number) => string): Generator<string> {
  let row = 0;
  let nextRow = tiling.firstOf(1);
  for (let first = 0; first < size; first += CELLS_PER_PIECE) {
    let piece = '';
    for (let cell = first, end = Math.min(size, first + CELLS_PER_PIECE); cell < end; cell++) {
      piece += wordOf(cell) + (cell + 1 === nextRow ? '\n' : ' ');
      if (cell + 1 === nextRow) nextRow = tiling.firstOf(++row + 1);
    }
    yield piece;
  }
}

/** The same as rows of tokens. */
export const tokenRows = ({ tiling }: Walls, wordOf: (cell: number) => string): string[][] =>
  Array.from({ length: tiling.rows }, (_, row) =>
    Array.from({ length: tiling.widthOf(row) }, (_, place) => wordOf(tiling.firstOf(row) + place)),
  );
