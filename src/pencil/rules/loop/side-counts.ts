import { type Direction, DOWN, LEFT, RIGHT, UP } from '../../../base/grid.ts';
import { type Counted, defineToken, EMPTY, numberToken } from '../../../core/token.ts';
import { checkCount, countTrue, type Fact, tally } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import { PerModel } from '../../core/per-model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { Technique } from '../../core/technique.ts';
import { is } from '../../core/value.ts';
import { LIAR, layLiars } from '../plantings.ts';
import { sideCountTechniques } from './side-count-techniques.ts';

/** A number that may be true or false whatever the loop does. No text stands for it. */
const UNREAD = -1;

const sideCount = defineToken<Counted>({
  ...numberToken("how many of the cell's sides are on the loop", 0, 4),
  offers: (cell, { loop }, board) => [String(countTrue(sidesOf(loop, board, cell)))],
  weaker: () => [EMPTY],
  isSwitchable: true,
  mostZeros: 0.17,
});

const doubtfulCount = defineToken<Counted>({
  ...sideCount,
  isSwitchable: false,
  legend: ({ count }) => count === undefined && 'A question mark says nothing, and is never the false number.',
  ground: (text) => text === EMPTY || text === LIAR,
  offers(cell, { loop }, board) {
    const truth = String(countTrue(sidesOf(loop, board, cell)));
    return board.textAt(cell) === LIAR ? ['0', '1', '2', '3'].filter((text) => text !== truth) : [truth];
  },
  silent: () => ({ count: UNREAD }),
});

function sidesOf<Step>(loop: { step(point: number, direction: Direction): Step }, board: Board, cell: number): Step[] {
  const topLeft = cell + board.row(cell);
  const bottomRight = topLeft + board.columns + 2;
  return [
    loop.step(topLeft, RIGHT),
    loop.step(topLeft, DOWN),
    loop.step(bottomRight, UP),
    loop.step(bottomRight, LEFT),
  ];
}

export const sideCounts = ruleKind('side-counts', {}, () => ({
  says: 'A number tells how many of the four sides of its cell are on the loop.',
  uses: ['loop'],
  on: 'corners',
  tokens: [sideCount],
  usualSymmetry: 'rotational',
  techniques: sideCountTechniques(sideCount),
  constrain(model, board) {
    model.eachClue(sideCount, ({ cell, clue }) => model.exactly(clue.count, sidesOf(model.loop, board, cell)));
  },
  check({ loop }, board, report) {
    for (const { cell, clue } of board.clues(sideCount))
      checkCount(cell, clue.count, sidesOf(loop, board, cell), report);
  },
}));

const ONE_LIAR: Technique = {
  name: 'one liar',
  cost: 1,
  says: 'Each row and column has just one false number. Once it is found the others are true, and if the others are true it is found.',
};

/** By cell: its number is false. */
const liesIn = new PerModel<readonly Literal[]>();

export const liarSideCounts = ruleKind('liar-side-counts', {}, () => ({
  says: 'A number tells how many of the four sides of its cell are on the loop, but exactly one number in each row and in each column is false.',
  uses: ['loop'],
  on: 'corners',
  tokens: [doubtfulCount],
  techniques: sideCountTechniques(doubtfulCount, (model, cell) => not(liesIn.get(model)?.[cell] ?? model.always)),
  plant: layLiars,
  // The liars are chosen apart from the loop, so every other number is true.
  constrainForPlanting(model, board) {
    model.eachClue(doubtfulCount, ({ cell, clue }) => model.exactly(clue.count, sidesOf(model.loop, board, cell)));
  },
  constrain(model, board) {
    const lies: Literal[] = board.map(() => model.never);
    liesIn.set(model, lies);
    model.eachClue(doubtfulCount, ({ cell, clue }) => {
      if (clue.count === undefined) return;
      const sides = sidesOf(model.loop, board, cell);
      lies[cell] = model.fresh();
      model.remark({ literal: lies[cell], cell, yes: is('false'), no: is('true') });
      if (clue.count === UNREAD) return;
      model.exactly(clue.count, sides, not(lies[cell]));
      // A liar rules out each choice of sides that would make it true.
      for (let chosen = 0; chosen < 16; chosen++) {
        const differs = sides.map((side, index) => ((chosen >> index) & 1 ? not(side) : side));
        const count = differs.filter((literal, index) => literal !== sides[index]).length;
        if (count === clue.count) model.clause([not(lies[cell]), ...differs]);
      }
    });
    model.eachLine((line) => {
      const liars = line.map((cell) => lies[cell]);
      model.by(ONE_LIAR, () => model.exactly(1, liars));
    });
  },
  check({ loop }, board, report) {
    const lies: Fact[] = board.map(() => false);
    for (const { cell, clue } of board.clues(doubtfulCount)) {
      if (clue.count === undefined) continue;
      const { least, most } = tally(sidesOf(loop, board, cell));
      lies[cell] = least > clue.count || most < clue.count || (least === most ? false : undefined);
    }
    for (const line of board.lines()) {
      const liars = line.filter((cell) => lies[cell]);
      if (liars.length > 1) report(liars, 'these numbers in one line are all false');
      else if (line.every((cell) => lies[cell] === false)) report(line, 'no number in this line is false');
    }
  },
}));
