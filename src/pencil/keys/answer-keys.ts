import type { KeyShape } from '../../core/key-shape.ts';
import type { Line } from '../../core/keys.ts';
import { type Answer, countTrue, type Fact, type LayerName } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import { flag } from '../rules/shading/countries.ts';

/** The short text that a solver enters to show that they have the solution. */
export interface AnswerKey {
  readonly says: string;
  readonly uses: readonly LayerName[];
  /** The key of a solution, or undefined if the puzzle lacks the letters or marked lines that it needs. */
  of(answer: Answer, board: Board): string | undefined;
  /** Lets a contest warn of a key that cannot be right. Without it, any text will do. */
  shape?(board: Board): KeyShape;
  /** @internal A new puzzle gets at least so many letters, since with fewer the key could be guessed. */
  readonly fewestLetters?: number;
  /** @internal Whether a new puzzle's letter would be of use in this cell. */
  suits?(cell: number, answer: Answer, board: Board): boolean;
  /** Whether an unfinished answer already tells the key. Without it, no key is called weak. */
  isKnown?(answer: Answer, board: Board): boolean;
}

/** The lettered cells, in alphabetical order whatever their case. */
function lettered(board: Board): { cell: number; letter: string }[] {
  const found = board.letters();
  const rank = (letter: string): number => letter.toUpperCase().charCodeAt(0);
  return found.sort((first, second) => rank(first.letter) - rank(second.letter));
}

const isOnLoop = (cell: number, { loop }: Answer, board: Board): boolean =>
  loop.points !== board || loop.visits(cell) === true;

export function nineAroundLetters(counting: 'on' | 'inside' = 'on'): AnswerKey {
  const nines = ({ loop }: Answer, board: Board): Fact[][] =>
    lettered(board).map(({ cell }) =>
      [-1, 0, 1]
        .flatMap((down) => [-1, 0, 1].map((right) => board.at(board.row(cell) + down, board.column(cell) + right)))
        .map((near) => near !== undefined && (counting === 'on' ? loop.visits(near) : loop.inside(near))),
    );
  return {
    says: `For each letter in alphabetical order, how many of the nine cells around and including it are ${counting} the loop.`,
    uses: ['loop'],
    suits: isOnLoop,
    fewestLetters: 6,
    of: (answer, board) => nines(answer, board).map(countTrue).join('') || undefined,
    shape: (board) => ({ kind: 'groups', sizes: [lettered(board).length] }),
    isKnown: (answer, board) => !nines(answer, board).flat().includes(undefined),
  };
}

function markedCells(board: Board): number[][] {
  const lines = board.lines();
  return ((board.keys.marked ?? []) as Line[]).map(({ isRow, index }) => lines[isRow ? index : board.rows + index]);
}

/** A digit up to `most` for each cell of the marked lines. `cells` says which, and an open cell has none. */
export function markedDigits(
  layer: LayerName,
  cells: string,
  most: number,
  digitAt: (answer: Answer, cell: number) => number | undefined,
): AnswerKey {
  return {
    says: `Each marked line, left to right or top to bottom, with commas between lines: ${cells}.`,
    uses: [layer],
    of: (answer, board) =>
      markedCells(board)
        .map((line) => line.map((cell) => digitAt(answer, cell)).join(''))
        .join(',') || undefined,
    shape: (board) => ({
      kind: 'groups',
      sizes: markedCells(board).map(({ length }) => length),
      most,
      areMarkedLines: true,
    }),
    isKnown: (answer, board) =>
      markedCells(board).every((line) => line.every((cell) => digitAt(answer, cell) !== undefined)),
  };
}

export function markedLines(layer: 'shaded' | 'numbers'): AnswerKey {
  const cells = layer === 'shaded' ? '1 for a shaded cell and 0 for an unshaded one' : 'the last digit of each number';
  return markedDigits(layer, cells, layer === 'shaded' ? 1 : 9, (answer, cell) => {
    const value = answer[layer][cell];
    return value === undefined ? undefined : Number(value) % 10;
  });
}

export function countryPerRow(): AnswerKey {
  return {
    says: 'For each row, the number of cells of country a, with commas between rows.',
    uses: ['shaded'],
    of({ shaded }, board) {
      const capitalOf = (country: string): number | undefined =>
        board.clues(flag).find(({ clue }) => clue.country === country)?.cell;
      const capital = capitalOf('a') ?? capitalOf('A');
      if (capital === undefined) return undefined;
      const counts = Array.from({ length: board.rows }, () => 0);
      for (const cell of board.areas((place) => !shaded[place]).find((area) => area.includes(capital)) ?? [])
        counts[board.row(cell)]++;
      return counts.join(',');
    },
    shape: ({ rows, columns }) => ({ kind: 'numbers', count: rows, most: columns }),
  };
}

/** `passesAll` is for a loop through every cell, where solvers can be told of a letter that they have left out. */
export function lettersOnLoop(passesAll = false): AnswerKey {
  return {
    says: 'The letters on the loop, clockwise, beginning with the alphabetically first.',
    uses: ['loop'],
    suits: isOnLoop,
    fewestLetters: 8,
    of({ loop }, board) {
      const letters = lettered(board).filter(({ cell }) => loop.visits(cell));
      if (letters.length === 0) return undefined;
      const letterAt = new Map(letters.map(({ cell, letter }) => [cell, letter]));
      const path = loop.trace();
      const start = path.indexOf(letters[0].cell);
      return [...path.slice(start), ...path.slice(0, start)].map((cell) => letterAt.get(cell) ?? '').join('');
    },
    shape(board) {
      const letters = lettered(board).flatMap(({ cell, letter }) => (board.isSolid(cell) ? [] : letter));
      return { kind: 'cycle', among: letters.join(''), hasAll: passesAll };
    },
    // Two letters have only one order, and more have theirs once a single piece of line joins them.
    isKnown({ loop }, board) {
      const cells = lettered(board).flatMap(({ cell }) => (loop.visits(cell) === false ? [] : cell));
      const pieces = loop.pieces();
      return cells.length < 3
        ? cells.every((cell) => loop.visits(cell))
        : pieces.some((piece) => cells.every((cell) => piece.includes(cell)));
    },
  };
}

export function bulbsPerRow(): AnswerKey {
  return {
    says: 'For each row, the number of bulbs (its last digit).',
    uses: ['bulbs'],
    of: ({ bulbs }, board) =>
      board
        .toRows(bulbs)
        .map((row) => row.filter(Boolean).length % 10)
        .join(''),
    shape: ({ rows }) => ({ kind: 'groups', sizes: [rows] }),
  };
}
