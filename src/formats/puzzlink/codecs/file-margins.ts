// The block of a pzprv3 file that has the cells and the margins round them.
import { Grid } from '../../../base/grid.ts';
import type { Span } from '../../../base/text/lines.ts';
import { type FileReader, misplaced } from './file-reader.ts';
import { rowsOf } from './file-rows.ts';
import { type Blocks, cellsOf, type FilePart, hasClues } from './genre.ts';
import { ALL_MARGINS, lengthOf, type Margin, marginOf } from './margins.ts';

/** A number that is not known, as the player writes it here. */
export const UNKNOWN = '-2';

/** The board within its margins, as one grid. */
class Framed extends Grid {
  private readonly board: Grid;
  private readonly rim: { readonly top: number; readonly left: number };

  constructor(board: Grid, margins: readonly Margin[]) {
    const [top, bottom, left, right] = ALL_MARGINS.map((margin) => Number(margins.includes(margin)));
    super(board.rows + top + bottom, board.columns + left + right);
    this.board = board;
    this.rim = { top, left };
  }

  inner(): number[] {
    return this.rectangle(this.rim.top, this.rim.left, this.board.rows, this.board.columns);
  }

  margin(margin: Margin): number[] {
    const { top, left } = this.rim;
    const length = lengthOf(margin, this.board);
    if (margin === 'top' || margin === 'bottom')
      return this.rectangle(margin === 'top' ? 0 : this.rows - 1, left, 1, length);
    return this.rectangle(top, margin === 'left' ? 0 : this.columns - 1, length, 1);
  }
}

function readClue(reader: FileReader, word: Span | undefined, text = word?.text): string {
  if (!word || text === undefined || text === '.') return '.';
  if (text !== UNKNOWN && !/^\d{1,9}$/.test(text)) throw misplaced(word, 'a number or .');
  return reader.spell(text === UNKNOWN ? '?' : text, word);
}

const writeClue = (token: string): string => (token === '?' ? UNKNOWN : token);

/** The words of a framed board whose cells are still blank. */
function marginWords(framed: Framed, margins: readonly Margin[], blocks: Blocks, grid: Grid): string[] {
  const words = framed.map(() => '.');
  for (const margin of margins) {
    const tokens = marginOf(blocks, margin, grid);
    for (const [index, place] of framed.margin(margin).entries()) words[place] = writeClue(tokens[index]);
  }
  return words;
}

/** Numbers in the margins, and in the cells a given after a `q`, or the solver's number and candidates. */
export function framedNumbers(margins = ALL_MARGINS): FilePart {
  return {
    read(reader, grid) {
      const framed = new Framed(grid, margins);
      const words: (Span | undefined)[] = reader.block(framed);
      const cells = framed.inner().map((place) => words[place]);
      const givens = cells.map((word) =>
        word?.text.startsWith('q') ? readClue(reader, word, word.text.slice(1)) : '.',
      );
      reader.marks.numbers = cells.map((word) => {
        if (!word || word.text === '.' || word.text.startsWith('q')) return undefined;
        if (!/^(\d{1,9}|[.+-])(\[[\d,]*\])?$/.test(word.text)) throw misplaced(word, "one of a solver's marks");
        reader.hasAnswer = true;
        return Number.parseInt(word.text, 10) || undefined;
      });
      const clues = margins.map((margin) => [
        margin,
        [framed.margin(margin).map((place) => readClue(reader, words[place]))],
      ]);
      return { ...Object.fromEntries(clues), ...(hasClues([givens]) && { grid: grid.toRows(givens) }) };
    },
    write(blocks, grid, _version, { numbers }) {
      const framed = new Framed(grid, margins);
      const words = marginWords(framed, margins, blocks, grid);
      const givens = cellsOf(blocks, 'grid', grid);
      for (const [cell, place] of framed.inner().entries())
        words[place] = givens[cell] === '.' ? String(numbers?.[cell] || '.') : `q${writeClue(givens[cell])}`;
      return rowsOf(words, framed);
    },
  };
}

/** How a genre with counts above and to the left writes a cell, which has its clue and may have the solver's mark. */
export interface CountedCell {
  /** Undefined for a word that it does not know. */
  read(word: string): [token: string, isFilled: boolean] | undefined;
  write(token: string, isFilled: boolean): string;
}

export function countedCells(code: CountedCell): FilePart {
  const margins: readonly Margin[] = ['top', 'left'];
  return {
    read(reader, grid) {
      const framed = new Framed(grid, margins);
      const words: (Span | undefined)[] = reader.block(framed);
      const cells = framed.inner().map((place): [token: string, isFilled: boolean] => {
        const word = words[place];
        if (!word || word.text === '.') return ['.', false];
        const [token, isFilled = false] = code.read(word.text) ?? [];
        if (token === undefined) throw misplaced(word, "a clue or one of a solver's marks");
        return [token === '.' ? token : reader.spell(token, word), isFilled];
      });
      reader.marks.filled = cells.map(([, isFilled]) => isFilled);
      reader.hasAnswer ||= reader.marks.filled.includes(true);
      // A solver dims a number with a c.
      const countAt = (place: number): string => readClue(reader, words[place], words[place]?.text.replace(/^c/, ''));
      const [top, left] = margins.map((margin) => [framed.margin(margin).map(countAt)]);
      return { top, left, grid: grid.toRows(cells.map(([token]) => token)) };
    },
    write(blocks, grid, _version, { filled }) {
      const framed = new Framed(grid, margins);
      const words = marginWords(framed, margins, blocks, grid);
      const tokens = cellsOf(blocks, 'grid', grid);
      for (const [cell, place] of framed.inner().entries())
        words[place] = code.write(tokens[cell], filled?.[cell] ?? false);
      return rowsOf(words, framed);
    },
  };
}
