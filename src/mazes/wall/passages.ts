// The block `passages:`, in both directions. It may have millions of numbers, so none is kept as text.
import { InputError } from '../../base/errors.ts';
import { plain, plural, quote } from '../../base/words.ts';
import type { RawBlock } from '../../core/keys.ts';
import { Walls } from './engine/walls.ts';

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
function bitsOf({ axes }: Walls, word: string): number {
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
  width: number,
  visit: (cell: number, word: string, line: number, index: number) => void,
): number {
  // A row of one word among rows of several has lost a space or a cell, and which is not to be guessed.
  const isCompact = width > 1 && !block.lines.some((line) => /[^\s,;"][\s,;"]+[^\s,;"]/.test(line));
  let cell = 0;
  block.lines.forEach((written, line) => {
    const text = /[^ -~\t]/.test(written) ? plain(written).replace(/\s/g, ' ') : written;
    const first = cell;
    eachWord(text, isCompact, (start, end) => {
      if (cell === first + width)
        throw new InputError(
          `this row has more than the ${plural(width, 'cell')} of the last axis`,
          block.locate(line, start),
        );
      visit(cell++, text.slice(start, end), line, start);
    });
    if (cell > first && cell < first + width)
      throw new InputError(
        `this row has ${plural(cell - first, 'cell')}, and the last axis has ${width}`,
        block.locate(line, text.trimEnd().length),
      );
  });
  return cell / width;
}

export function readPassages(block: RawBlock, shape: readonly number[]): Walls {
  const walls = new Walls(shape);
  const width = shape[shape.length - 1];
  const wrongRows = (found: string): string =>
    `passages: has ${found}, and the shape ${shape.join(' ')} needs ${plural(walls.size / width, 'row')}`;
  const known = new Map<string, number>();
  const rows = eachCell(block, width, (cell, word, line, index) => {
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
          `${word} opens a passage off the board, along an axis that has no next cell`,
          block.locate(line, index),
        );
      if (known.size < CELLS_PER_PIECE) known.set(word, bits);
    }
    walls.open[cell] = bits;
  });
  if (rows * width < walls.size) throw new InputError(wrongRows(plural(rows, 'row')), block.label);
  const room = walls.room();
  const bad = walls.open.findIndex((bits, cell) => (bits & ~room[cell]) !== 0);
  if (bad < 0) return walls;
  eachCell(block, width, (cell, word, line, index) => {
    if (cell === bad)
      throw new InputError(
        `${word} opens a passage off the board, or to a cell outside the maze`,
        block.locate(line, index),
      );
  });
  return walls;
}

/** The text of each cell in `passages:`. */
export function passageWords(walls: Walls): (cell: number) => string {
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
export function* writeRows({ shape, size }: Walls, wordOf: (cell: number) => string): Generator<string> {
  const width = shape[shape.length - 1];
  for (let first = 0; first < size; first += CELLS_PER_PIECE) {
    let piece = '';
    for (let cell = first, end = Math.min(size, first + CELLS_PER_PIECE); cell < end; cell++) {
      piece += wordOf(cell) + (cell % width === width - 1 ? '\n' : ' ');
    }
    yield piece;
  }
}
