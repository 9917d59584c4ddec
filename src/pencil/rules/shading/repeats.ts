// Hitori's numbers.

import { DIRECTIONS } from '../../../base/grid.ts';
import { flattened } from '../../../base/lists.ts';
import { type Counted, defineToken, numberToken } from '../../../core/token.ts';
import type { Answer } from '../../core/answer.ts';
import type { Board, Placed } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { Technique } from '../../core/technique.ts';
import { layLatinRectangle } from './latin-rectangle.ts';

/**
 * A new puzzle starts from numbers of which none is repeated. An unshaded cell keeps its own, and a shaded one takes that of
 * an unshaded cell in line with it.
 */
function numbersFor(cell: number, { shaded }: Answer, laid: Board): string[] {
  const sources = shaded[cell] ? flattened(DIRECTIONS.map((direction) => laid.ray(cell, direction))) : [cell];
  return sources
    .filter((source) => !shaded[source] && laid.clueAt(number, source))
    .map((source) => laid.textAt(source));
}

const number = defineToken<Counted>({
  ...numberToken('a number, which may be shaded', 1),
  numerals: 'names',
  legend: ({ count }) => count === undefined && 'A question mark repeats nothing.',
  ground: () => true,
  offers: numbersFor,
  // Every cell has a number, so none counts as spare.
  weaker: () => [],
  fillsBoard: true,
});

/** Each set of two or more equal numbers in one row or column, in reading order. */
function equalsInLines(board: Board): Placed<Counted>[][] {
  const byNumberAndLine = new Map<number, Placed<Counted>[]>();
  const lines = board.rows + board.columns;
  for (const placed of board.clues(number)) {
    const { cell, clue } = placed;
    if (clue.count === undefined) continue;
    for (const line of [board.row(cell), board.rows + board.column(cell)]) {
      const key = clue.count * lines + line;
      if (!byNumberAndLine.get(key)?.push(placed)) byNumberAndLine.set(key, [placed]);
    }
  }
  return [...byNumberAndLine.values()].filter(({ length }) => length > 1);
}

/** Constrains for each two equal numbers that are so far apart in a line, given all their equals there. */
const atDistance =
  (distance: number, constrain: (model: Model, pair: Placed<Counted>[], equal: Placed<Counted>[]) => void) =>
  (model: Model, board: Board): void => {
    for (const equal of equalsInLines(board)) {
      const step = board.row(equal[0].cell) === board.row(equal[1].cell) ? 1 : board.columns;
      for (const one of equal) {
        const other = equal.find(({ cell }) => cell === one.cell + distance * step);
        if (other) constrain(model, [one, other], equal);
      }
    }
  };

const REPEAT: Technique = {
  name: 'repeated number',
  cost: 1,
  says: 'A number that stays unshaded has all its equals in its row and column shaded.',
};
const SANDWICH: Technique = {
  name: 'sandwich',
  cost: 2,
  says: 'One of two equal numbers is shaded, so a single cell between them is not.',
  needs: ['shaded-apart'],
  constrain: atDistance(2, (model, pair) =>
    model.about(pair, () => model.clause([not(model.shaded[(pair[0].cell + pair[1].cell) / 2])])),
  ),
};
const TWINS: Technique = {
  name: 'twins',
  cost: 2,
  says: 'One of two equal numbers side by side stays unshaded, so any other of them in that line is shaded.',
  needs: ['shaded-apart'],
  constrain: atDistance(1, (model, pair, equal) => {
    for (const third of equal.filter((placed) => !pair.includes(placed)))
      model.about([...pair, third], () => model.clause([model.shaded[third.cell]]));
  }),
};

export const noUnshadedRepeats = ruleKind('no-unshaded-repeats', {}, () => ({
  says: 'Cells with numbers may be shaded. No number is left unshaded twice in a row or column.',
  uses: ['shaded'],
  tokens: [number],
  techniques: [REPEAT, SANDWICH, TWINS],
  plant(plot) {
    layLatinRectangle(plot);
    // A cell that could be shaded too would make a second solution, so the shading has to be as dense as it can.
    plot.wishes.shaded = plot.grid.map(() => true);
  },
  constrain(model, board) {
    for (const equal of equalsInLines(board)) {
      const unshaded = equal.map(({ cell }) => not(model.shaded[cell]));
      model.about(equal, () => model.by(REPEAT, () => model.atMost(1, unshaded)));
    }
  },
  check({ shaded }, board, report) {
    for (const line of board.lines()) {
      const firstWith = new Map<number, number>();
      for (const cell of line) {
        const count = board.clueAt(number, cell)?.count;
        if (count === undefined || shaded[cell] !== false) continue;
        const first = firstWith.get(count);
        if (first === undefined) firstWith.set(count, cell);
        else report([first, cell], `${count} is unshaded twice`);
      }
    }
  },
  // The numbers are the board itself, so one is done with only once its own cell is decided.
  satisfies({ shaded }, board) {
    const rivals = equalsInLines(board).map((equal) => equal.filter(({ cell }) => !shaded[cell]));
    const contested = new Set(rivals.filter(({ length }) => length > 1).flat());
    return (placed) => shaded[placed.cell] !== undefined && !contested.has(placed as Placed<Counted>);
  },
}));
