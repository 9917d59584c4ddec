// Kakuro's blocks with their sums, and the sums in its top and left margins.
import { Grid } from '../../../base/grid.ts';
import type { Span } from '../../../base/text/lines.ts';
import { quote } from '../../../base/words.ts';
import { misplaced } from './file-reader.ts';
import { rowsOf } from './file-rows.ts';
import { type Blocks, type Body, cellsOf, type FilePart } from './genre.ts';
import { CannotCarry, type LinkReader } from './link-reader.ts';
import { marginOf } from './margins.ts';

/** A character for each sum from 0 up. Both 0 and the dash are no sum. */
const SUMS = '0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ';
const NO_SUM = '-';
/** A character for each run of white cells, from one up. */
const GAPS = 'klmnopqrstuvwxyz';
const MARGINS = ['top', 'left'] as const;

/** Each is a number, or else empty. */
const blockOf = (down: string, across: string): string => (down || across ? `${down}\\${across}` : '#');

const asSum = (value: number): string => (value > 0 ? String(value) : '');

/** The sums down and across in a token, with -1 for none. */
function sumsOf(token: string): number[] {
  const [down, across] = token.split('\\');
  return [down, across].map((text) => Number(text) || -1);
}

/** The cell beside each place of a margin. */
const rimOf = (margin: (typeof MARGINS)[number], grid: Grid): number[] =>
  margin === 'top' ? grid.rectangle(0, 0, 1, grid.columns) : grid.rectangle(0, 0, grid.rows, 1);

function readSum(reader: LinkReader): string {
  if (reader.isDone) {
    reader.padding += NO_SUM;
    return '';
  }
  if (reader.takes(NO_SUM)) return '';
  const sum = SUMS.indexOf(reader.peek());
  if (sum < 0) throw reader.error(`${quote(reader.peek())} does not belong here; a sum does, from 0 to j or A to Z`);
  reader.index++;
  return asSum(sum);
}

function writeSum(sum: number): string {
  if (sum >= SUMS.length) throw new CannotCarry(`the sum ${sum}`);
  return sum < 0 ? NO_SUM : SUMS[sum];
}

const writeGap = (length: number): string =>
  GAPS.slice(-1).repeat(Math.floor(length / GAPS.length)) + (GAPS[(length % GAPS.length) - 1] ?? '');

function readCells(reader: LinkReader, grid: Grid): string[] {
  const tokens = grid.map(() => '.');
  let cell = 0;
  while (cell < grid.size && !reader.isDone) {
    const start = reader.index;
    const gap = GAPS.indexOf(reader.peek()) + 1;
    if (gap > 0) {
      reader.index++;
      cell += gap;
    } else tokens[cell++] = reader.clue(reader.takes('.') ? '#' : blockOf(readSum(reader), readSum(reader)), start);
  }
  reader.padding += writeGap(Math.max(0, grid.size - cell));
  return tokens;
}

function writeCells(tokens: readonly string[]): string {
  let text = '';
  let gap = 0;
  for (const token of tokens) {
    if (token === '.') {
      gap++;
      continue;
    }
    const sums = sumsOf(token);
    text += writeGap(gap) + (sums.every((sum) => sum < 0) ? '.' : sums.map(writeSum).join(''));
    gap = 0;
  }
  return text + writeGap(gap);
}

/** A margin has a character only where a white cell lies beside it. */
export function kakuroBody(): Body {
  return {
    carries: ['grid', ...MARGINS],
    read(reader, grid) {
      const tokens = readCells(reader, grid);
      const margins = MARGINS.map((margin) => {
        const sums = rimOf(margin, grid).map((cell) => (tokens[cell] === '.' && readSum(reader)) || '.');
        return [margin, [sums]];
      });
      return { grid: grid.toRows(tokens), ...Object.fromEntries(margins) };
    },
    write(blocks, grid) {
      const tokens = cellsOf(blocks, 'grid', grid);
      const margins = MARGINS.flatMap((margin) => {
        const sums = marginOf(blocks, margin, grid).map((token) => Number(token) || -1);
        return rimOf(margin, grid).map((cell, index) => {
          if (tokens[cell] === '.') return writeSum(sums[index]);
          if (sums[index] > 0) throw new CannotCarry('a sum in the margin beside a block');
          return '';
        });
      });
      return writeCells(tokens) + margins.join('');
    },
  };
}

function readMarginWord(word: Span | undefined): string {
  if (!word || word.text === '.') return '.';
  if (!/^-?\d{1,9}$/.test(word.text)) throw misplaced(word, 'a sum');
  return asSum(Number(word.text)) || '.';
}

/** A file has the margins as a first row and column, and in a block the sum across before the one down. */
export const KAKURO_BLOCKS: FilePart = {
  read(reader, grid): Blocks {
    const framed = new Grid(grid.rows + 1, grid.columns + 1);
    const words: (Span | undefined)[] = reader.block(framed);
    const tokens = framed.rectangle(1, 1, grid.rows, grid.columns).map((place) => {
      const word = words[place];
      if (!word || word.text === '.') return '.';
      const match = /^(-?\d{1,9}),(-?\d{1,9})$/.exec(word.text);
      if (!match) throw misplaced(word, 'a pair of sums, such as 4,17, or .');
      return reader.spell(blockOf(asSum(Number(match[2])), asSum(Number(match[1]))), word);
    });
    const read = (places: readonly number[]): string[][] => [places.map((place) => readMarginWord(words[place]))];
    return {
      grid: grid.toRows(tokens),
      top: read(framed.rectangle(0, 1, 1, grid.columns)),
      left: read(framed.rectangle(1, 0, grid.rows, 1)),
    };
  },
  write(blocks, grid) {
    const [top, left] = MARGINS.map((margin) =>
      marginOf(blocks, margin, grid).map((token) => `${Number(token) || -1}`),
    );
    const cells = cellsOf(blocks, 'grid', grid).map((token) => (token === '.' ? '.' : sumsOf(token).reverse().join()));
    const rows = grid.toRows(cells).flatMap((words, row) => [left[row], ...words]);
    return rowsOf(['0', ...top, ...rows], { rows: grid.rows + 1, columns: grid.columns + 1 });
  },
};
