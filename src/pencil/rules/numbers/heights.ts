import type { Size } from '../../../base/grid.ts';
import { type Counted, defineToken, EMPTY, numberToken } from '../../../core/token.ts';
import { checkCount, countTrue, type Fact } from '../../core/answer.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { checkCountsFitLines } from '../line-lengths.ts';

/** Whether each building is taller than all before it. An open cell may hide any after it, but for the lower ones. */
function seen(heights: readonly (number | undefined)[], { rows, columns }: Size): Fact[] {
  let tallest = 0;
  let isCertain = true;
  return heights.map((height) => {
    isCertain &&= height !== undefined;
    if (height === undefined) return tallest < Math.max(rows, columns) ? undefined : false;
    const isTaller = height > tallest;
    tallest = Math.max(tallest, height);
    return isTaller && (isCertain || undefined);
  });
}

const buildingsSeen = defineToken<Counted>({
  ...numberToken('how many buildings are seen from there', 1),
  site: 'margin',
  offers: (slot, { numbers }, board) => [
    String(
      countTrue(
        seen(
          board.cellsOf(slot).map((cell) => numbers[cell]),
          board,
        ),
      ),
    ),
  ],
  weaker: () => [EMPTY],
  isSwitchable: true,
});

/** For each cell of a line, a literal that it is seen. */
function visibility(model: Model, line: readonly number[]): Literal[] {
  const { values } = model.numbers;
  /** By height: some building so far is at least that tall. */
  let reached = values.map(() => model.never);
  return line.map((cell) => {
    const choice = model.numbers.choice(cell);
    const isSeen = model.fresh();
    model.clause([not(isSeen), ...choice]);
    choice.forEach((literal, height) => {
      model.clause([not(literal), reached[height], isSeen]);
      model.clause([not(literal), not(reached[height]), not(isSeen)]);
    });
    reached = reached.map((before, height) => model.any([before, ...choice.slice(height)]));
    return isSeen;
  });
}

/** Skyscrapers' clues. */
export const heightsSeen = ruleKind('heights-seen', {}, () => ({
  says:
    'Each number is the height of a building, which hides the lower ones behind it. ' +
    'A number beside the board counts the buildings that are seen from there along the row or column.',
  uses: ['numbers'],
  tokens: [buildingsSeen],
  constrain(model) {
    const { numbers } = model;
    model.eachClue(buildingsSeen, ({ cells, clue: { count } }) => {
      if (count === undefined) return;
      model.exactly(count, visibility(model, cells));
      // After a building, no more can be seen than there are greater heights.
      cells.slice(0, count - 1).forEach((cell, before) => {
        for (const literal of numbers.choice(cell).slice(before + 1 - count)) model.clause([not(literal)]);
      });
    });
  },
  checkBoard: checkCountsFitLines(buildingsSeen),
  check({ numbers }, board, report) {
    for (const placed of board.clues(buildingsSeen))
      checkCount(
        placed,
        placed.clue.count,
        seen(
          placed.cells.map((cell) => numbers[cell]),
          board,
        ),
        report,
      );
  },
}));
