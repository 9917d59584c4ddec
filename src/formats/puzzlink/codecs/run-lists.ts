// Nonogram's margins. Each line has room for as many numbers as it can have runs, and they stand nearest the board first.
import { Grid, type Size } from '../../../base/grid.ts';
import { quote } from '../../../base/words.ts';
import { UNKNOWN } from './file-margins.ts';
import { misplaced } from './file-reader.ts';
import { rowsOf } from './file-rows.ts';
import type { Blocks, Body, FilePart } from './genre.ts';
import { CannotCarry } from './link-reader.ts';
import { lengthOf, marginOf } from './margins.ts';
import { NUMBER_16 } from './numbers.ts';
import { readRuns, writeRuns } from './runs.ts';

const MARGINS = ['top', 'left'] as const;

const depthOf = (margin: 'top' | 'left', { rows, columns }: Size): number =>
  Math.ceil((margin === 'top' ? rows : columns) / 2);

function toBlocks(numbers: readonly string[], grid: Grid): Blocks {
  const rest = [...numbers];
  const clueOf = (depth: number): string =>
    rest
      .splice(0, depth)
      .filter((number) => number !== '.' && number !== '0')
      .reverse()
      .join('+') || '0';
  const clues = MARGINS.map((margin) =>
    Array.from({ length: lengthOf(margin, grid) }, () => clueOf(depthOf(margin, grid))),
  );
  return { top: [clues[0]], left: [clues[1]] };
}

function toNumbers(blocks: Blocks, grid: Grid): string[] {
  return MARGINS.flatMap((margin) =>
    marginOf(blocks, margin, grid).flatMap((clue) => {
      // A blank there says that the line has no shaded cell.
      if (clue === '.') throw new CannotCarry('a line without a clue');
      const numbers = clue === '0' ? [] : clue.split('+').reverse();
      const depth = depthOf(margin, grid);
      if (numbers.length > depth) throw new CannotCarry(`the clue ${quote(clue)}`);
      return [...numbers, ...Array<string>(depth - numbers.length).fill('.')];
    }),
  );
}

export const RUN_LISTS: Body = {
  carries: MARGINS,
  read(reader, grid) {
    const count = MARGINS.reduce((sum, margin) => sum + lengthOf(margin, grid) * depthOf(margin, grid), 0);
    return toBlocks(readRuns(reader, count, NUMBER_16), grid);
  },
  write: (blocks, grid) => writeRuns(toNumbers(blocks, grid), NUMBER_16),
};

/** The board with its margins as one grid, and the places there of the cells and of the numbers. */
function framed(grid: Grid): { frame: Grid; cells: number[]; numbers: number[] } {
  const top = depthOf('top', grid);
  const left = depthOf('left', grid);
  const frame = new Grid(top + grid.rows, left + grid.columns);
  const above = Array.from({ length: grid.columns }, (_, column) => frame.rectangle(0, left + column, top, 1));
  const beside = Array.from({ length: grid.rows }, (_, row) => frame.rectangle(top + row, 0, 1, left));
  const numbers = [...above, ...beside].flatMap((places) => places.reverse());
  return { frame, cells: frame.rectangle(top, left, grid.rows, grid.columns), numbers };
}

export const FRAMED_RUN_LISTS: FilePart = {
  read(reader, grid) {
    const { frame, cells, numbers } = framed(grid);
    const words = reader.block(frame);
    const marks = cells.map((place) => {
      const text = words[place]?.text ?? '.';
      if (!/^[.#+]$/.test(text)) throw misplaced(words[place], "one of a solver's marks");
      return text;
    });
    reader.hasAnswer ||= marks.some((mark) => mark !== '.');
    reader.marks.filled = marks.map((mark) => mark === '#');
    const texts = numbers.map((place) => {
      // A solver dims a number with a c.
      const text = words[place]?.text.replace(/^c/, '') ?? '.';
      if (!/^(\.|-2|\d{1,9})$/.test(text)) throw misplaced(words[place], 'a number or .');
      return text === UNKNOWN ? '?' : text.replace(/^0+(?=\d)/, '');
    });
    return toBlocks(texts, grid);
  },
  write(blocks, grid, _version, { filled }) {
    const { frame, cells, numbers } = framed(grid);
    const words = frame.map(() => '.');
    for (const [index, text] of toNumbers(blocks, grid).entries())
      words[numbers[index]] = text === '?' ? UNKNOWN : text;
    for (const [cell, place] of cells.entries()) if (filled?.[cell]) words[place] = '#';
    return rowsOf(words, frame);
  },
};
