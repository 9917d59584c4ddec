// Dots in cells, on sides and on corners. puzz.link has none on the rim.

import { InputError } from '../../../base/errors.ts';
import { Grid } from '../../../base/grid.ts';
import { listOf } from '../../../base/lists.ts';
import { slice } from '../../../base/text/lines.ts';
import { plural, quote } from '../../../base/words.ts';
import { misplaced } from './file-reader.ts';
import { type Blocks, type Body, cellsOf, type FilePart } from './genre.ts';
import { CannotCarry } from './link-reader.ts';
import { type ClueCode, readRuns, writeRuns } from './runs.ts';

/** White, and then black. */
const DOTS = ['o', '*'];
/** A dot's code includes up to so many empty places after it. */
const MOST_BLANKS = 7;

const innerPlaces = ({ rows, columns }: Grid): Grid => new Grid(2 * rows - 1, 2 * columns - 1);

/** The block, given a text for each inner place. */
function toLattice(texts: readonly string[], grid: Grid): string[][] {
  const inner = innerPlaces(grid);
  return listOf(inner.rows + 2, (row) =>
    listOf(inner.columns + 2, (column) => {
      const place = inner.at(row - 1, column - 1);
      const text = place === undefined ? '.' : texts[place];
      return text === '.' && row % 2 === 0 && column % 2 === 0 ? '+' : text;
    }),
  );
}

function fromLattice({ dots = [] }: Blocks, grid: Grid): string[] {
  const inner = innerPlaces(grid);
  const texts = inner.map(() => '.');
  dots.forEach((words, row) => {
    for (const [column, text] of words.entries()) {
      if (text === '.' || text === '+') continue;
      const place = inner.at(row - 1, column - 1);
      if (place === undefined) throw new CannotCarry('a dot on the rim');
      if (!DOTS.includes(text)) throw new CannotCarry(`the clue ${quote(text)}`);
      texts[place] = text;
    }
  });
  return texts;
}

const DOT_CODE: ClueCode = {
  firstBlank: 'g',
  mostBlanks: MOST_BLANKS,
  read(reader) {
    const value = reader.number(1, 16);
    return [DOTS[value % 2], value >> 1];
  },
  write: (token, blanks) => [(2 * blanks + DOTS.indexOf(token)).toString(16), blanks],
};

export const dotLattice = (): Body => ({
  carries: ['dots'],
  read: (reader, grid) => ({ dots: toLattice(readRuns(reader, innerPlaces(grid).size, DOT_CODE), grid) }),
  write: (blocks, grid) => writeRuns(fromLattice(blocks, grid), DOT_CODE),
});

/** A character for each inner place, with no spaces. An X is a cell that is no part of the board. */
export const DOT_ROWS: FilePart = {
  read(reader, grid) {
    const inner = innerPlaces(grid);
    const texts = inner.map(() => '.');
    const cells = grid.map(() => '.');
    reader.block({ rows: inner.rows, columns: 1 }).forEach((line, row) => {
      if (line.text.length !== inner.columns)
        throw new InputError(
          `this row should have ${plural(inner.columns, 'place')}, but has ${line.text.length}`,
          line,
        );
      for (let column = 0; column < inner.columns; column++) {
        const word = slice(line, column, column + 1);
        const cell = row % 2 === 0 && column % 2 === 0 ? grid.at(row / 2, column / 2) : undefined;
        if (/[12]/.test(word.text))
          texts[row * inner.columns + column] = reader.spell(DOTS[Number(word.text) - 1], word);
        else if (word.text === 'X' && cell !== undefined) cells[cell] = reader.spell('#', word);
        else if (word.text !== '.') throw misplaced(word, '1, 2 or .');
      }
    });
    return { ...(cells.includes('#') && { grid: grid.toRows(cells) }), dots: toLattice(texts, grid) };
  },
  write(blocks, grid) {
    const inner = innerPlaces(grid);
    const words = fromLattice(blocks, grid).map((text) => String(DOTS.indexOf(text) + 1 || '.'));
    for (const [cell, text] of cellsOf(blocks, 'grid', grid).entries()) {
      if (text !== '#') continue;
      const place = 2 * (grid.row(cell) * inner.columns + grid.column(cell));
      if (words[place] !== '.') throw new CannotCarry('a dot in a black cell');
      words[place] = 'X';
    }
    return inner.toRows(words).map((row) => row.join(''));
  },
};
