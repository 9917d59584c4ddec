// Hitori's numbers.
import { DIRECTIONS } from '../../../base/grid.ts';
import { type Counted, defineToken, numberToken } from '../../../core/token.ts';
import type { Answer } from '../../core/answer.ts';
import type { Board, Placed } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { layLatinRectangle } from './latin-rectangle.ts';

/**
 * A new puzzle starts from numbers of which none is repeated. An unshaded cell keeps its own, and a shaded one takes that of
 * an unshaded cell in line with it.
 */
function numbersFor(cell: number, { shaded }: Answer, laid: Board): string[] {
  const sources = shaded[cell] ? DIRECTIONS.flatMap((direction) => laid.ray(cell, direction)) : [cell];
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

export const noUnshadedRepeats = ruleKind('no-unshaded-repeats', {}, () => ({
  says: 'Cells with numbers may be shaded. No number is left unshaded twice in a row or column.',
  uses: ['shaded'],
  tokens: [number],
  plant(plot) {
    layLatinRectangle(plot);
    // A cell that could be shaded too would make a second solution, so the shading has to be as dense as it can.
    plot.wishes.shaded = plot.grid.map(() => true);
  },
  constrain(model, board) {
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
    for (const equal of byNumberAndLine.values()) {
      if (equal.length < 2) continue;
      const unshaded = equal.map(({ cell }) => not(model.shaded[cell]));
      model.about(equal, () => model.atMost(1, unshaded));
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
}));
