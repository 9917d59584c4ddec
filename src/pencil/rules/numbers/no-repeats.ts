// Further cells that may not hold one number twice.

import { InputError } from '../../../base/errors.ts';
import type { Grid, Point, Size } from '../../../base/grid.ts';
import { formatSize } from '../../../base/grid.ts';
import type { Mark, Place } from '../../../picture/picture.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import type { Rule } from '../../core/rule.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { boxesOf } from './boxes.ts';
import { checkDifferent } from './different.ts';
import { LETTERS, LETTERS_AND_SIZES } from './kinds-of-number.ts';

/** The falling one and the rising one, if the board is square. */
function diagonalsOf({ rows, columns }: Grid): number[][] {
  if (rows !== columns) return [];
  const along = (columnOf: (row: number) => number): number[] =>
    Array.from({ length: rows }, (_, row) => row * columns + columnOf(row));
  return [along((row) => row), along((row) => columns - 1 - row)];
}

function diagonalMarks({ rows, columns }: Size): Mark[] {
  if (rows !== columns) return [];
  return [false, true].map((rises): Mark => {
    const through = Array.from({ length: rows + 1 }, (_, row): Place => [2 * row, 2 * (rises ? rows - row : row)]);
    return { shape: 'clue-line', style: 'diagonal', through, at: through[0] };
  });
}

const lacksDiagonals = (grid: Grid): string =>
  `a board of ${formatSize(grid)} has no long diagonals; make it square, or leave out the rule diagonals`;

export const diagonals = ruleKind('diagonals', {}, () => ({
  says: 'Neither of the two long diagonals has a number twice.',
  phrase: 'diagonals',
  uses: ['numbers'],
  excludes: LETTERS_AND_SIZES,
  marks: diagonalMarks,
  plant({ grid }) {
    if (grid.rows !== grid.columns) throw new InputError(lacksDiagonals(grid));
  },
  constrain(model, board) {
    for (const cells of diagonalsOf(board)) {
      const idea = `the diagonal from the top ${board.shownCells(cells).includes(0) ? 'left' : 'right'}`;
      model.from({ idea }, () => model.numbers.different(cells));
    }
  },
  check(answer, board, report) {
    for (const cells of diagonalsOf(board)) checkDifferent(answer, cells, report);
  },
  checkBoard(board, report) {
    if (board.rows !== board.columns) report([], lacksDiagonals(board));
  },
}));

/** The first cells of all the boxes, then their second cells, and so on. */
function placesInBoxes(board: Board): number[][] {
  const places: number[][] = [];
  for (const box of boxesOf(board) ?? []) {
    for (const [place, cell] of box.toSorted((one, other) => one - other).entries())
      places[place] = [...(places[place] ?? []), cell];
  }
  return places;
}

export const disjointGroups = ruleKind('disjoint-groups', {}, () => ({
  says: (board) =>
    board?.texts.regions
      ? 'No number has the same place in two regions, where the cells of each are counted row by row.'
      : 'No number has the same place in two boxes.',
  phrase: 'disjoint groups',
  uses: ['numbers'],
  needs: ['boxes'],
  // Counting row by row gives other places once a region that is no rectangle is turned.
  tellsDirections: (board) => board.texts.regions !== undefined,
  excludes: LETTERS_AND_SIZES,
  constrain(model, board) {
    for (const cells of placesInBoxes(board)) {
      const idea = `the place that ${board.shownName(cells)} has in its box`;
      model.from({ idea }, () => model.numbers.different(cells));
    }
  },
  check(answer, board, report) {
    for (const cells of placesInBoxes(board)) checkDifferent(answer, cells, report);
  },
}));

/** `moves` has one of each two that are opposite. */
function unequalAt(moves: readonly Point[]): Pick<Rule, 'uses' | 'excludes' | 'constrain' | 'check'> {
  const pairsOn = (grid: Grid): number[][] =>
    grid.cells().flatMap((cell) =>
      moves.flatMap(([down, across]) => {
        const other = grid.at(grid.row(cell) + down, grid.column(cell) + across);
        return other === undefined ? [] : [[cell, other]];
      }),
    );
  return {
    uses: ['numbers'],
    excludes: LETTERS,
    constrain(model, board) {
      for (const [first, second] of pairsOn(board)) {
        for (const { literals } of model.numbers.choices) model.clause([not(literals[first]), not(literals[second])]);
      }
    },
    check(answer, board, report) {
      for (const pair of pairsOn(board)) checkDifferent(answer, pair, report);
    },
  };
}

export const antiKnight = ruleKind('anti-knight', {}, () => ({
  says: "Two cells that are a chess knight's move apart never hold the same number.",
  phrase: 'anti-knight',
  ...unequalAt([
    [1, -2],
    [1, 2],
    [2, -1],
    [2, 1],
  ]),
}));

export const antiKing = ruleKind('anti-king', {}, () => ({
  says: 'Two cells that touch only at a corner never hold the same number.',
  phrase: 'anti-king',
  ...unequalAt([
    [1, -1],
    [1, 1],
  ]),
}));
