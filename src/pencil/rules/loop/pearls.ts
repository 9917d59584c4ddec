import { DIRECTIONS, type Direction, DOWN, LEFT, opposite, RIGHT, UP } from '../../../base/grid.ts';
import { flagParameter, type Signature } from '../../../core/rule-kind.ts';
import { EMPTY, symbolToken, type Token } from '../../../core/token.ts';
import { both, either, type Fact } from '../../core/answer.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { DrawnLoop } from '../../layers/loop/drawn-loop.ts';
import { BLACK_CIRCLE, pearlTechniques, WHITE_CIRCLE } from './pearl-techniques.ts';

const white: Token<true> = {
  ...symbolToken('o', 'a white pearl', { shape: 'pearl', tone: 'white' }),
  offers: (cell, { loop }) =>
    goesStraight(loop, cell) && neighboursOnLoop(loop, cell).some((next) => turns(loop, next)) ? ['o'] : [],
  isSwitchable: true,
  weaker: () => [EMPTY],
};
const black: Token<true> = {
  ...symbolToken('*', 'a black pearl', { shape: 'pearl', tone: 'black' }),
  offers: (cell, { loop }) =>
    turns(loop, cell) && neighboursOnLoop(loop, cell).every((next) => goesStraight(loop, next)) ? ['*'] : [],
  isSwitchable: true,
  weaker: () => [EMPTY],
};
const colourless: Token<true> = {
  ...symbolToken(
    '?',
    'a pearl of no colour, which the loop passes in any way',
    { shape: 'circle' },
    { shape: 'text', text: '?' },
  ),
  legend: () => 'A circle with a question mark is neither white nor black: the loop may pass it in any way.',
  // It is the setter's to place: a new puzzle has none.
  offers: () => [],
  isSwitchable: true,
  weaker: () => [EMPTY],
};

/** The second step of a straight line from the cell. */
function stepBeyond({ loop, never }: Model, cell: number, direction: Direction): Literal {
  const next = loop.points.step(cell, direction);
  return next === undefined ? never : loop.step(next, direction);
}

function passWhite(model: Model, cell: number): void {
  const { loop } = model;
  model.clause([loop.visits(cell)]);
  model.exactly(1, [loop.step(cell, RIGHT), loop.step(cell, DOWN)]);
  for (const direction of [RIGHT, DOWN] as const) {
    const back = opposite(direction);
    model.clause([not(loop.step(cell, direction)), loop.step(cell, back)]);
    model.clause([loop.step(cell, direction), not(loop.step(cell, back))]);
    model.clause([
      not(loop.step(cell, back)),
      not(stepBeyond(model, cell, direction)),
      not(stepBeyond(model, cell, back)),
    ]);
  }
}

function passBlack(model: Model, cell: number): void {
  const { loop } = model;
  model.clause([loop.visits(cell)]);
  for (const direction of DIRECTIONS)
    model.clause([not(loop.step(cell, direction)), stepBeyond(model, cell, direction)]);
  for (const direction of [RIGHT, DOWN] as const) {
    model.exactly(1, [loop.step(cell, direction), loop.step(cell, opposite(direction))]);
  }
}

function goesStraight(loop: DrawnLoop, cell: number): Fact {
  return either(both(loop.step(cell, UP), loop.step(cell, DOWN)), both(loop.step(cell, RIGHT), loop.step(cell, LEFT)));
}

function turns(loop: DrawnLoop, cell: number): Fact {
  return both(
    either(loop.step(cell, UP), loop.step(cell, DOWN)),
    either(loop.step(cell, RIGHT), loop.step(cell, LEFT)),
  );
}

function neighboursOnLoop(loop: DrawnLoop, cell: number): number[] {
  return DIRECTIONS.filter((direction) => loop.step(cell, direction)).map(
    (direction) => loop.points.sides[4 * cell + direction],
  );
}

export interface PearlOptions {
  /** `?` is a pearl too. That is asked for, since other rules read it as a number. */
  readonly unknown?: boolean;
}

const PEARLS: Signature = { options: [flagParameter('unknown', '? is a pearl too, which the loop only has to pass')] };

export const pearls = ruleKind('pearls', PEARLS, (options: PearlOptions = {}) => {
  const { unknown = false } = options;
  return {
    says:
      'The loop visits every circle. It goes straight through a white circle, and turns in the cell before, the cell ' +
      'after, or both. It turns on a black circle, and goes straight through both the cell before and the cell after.',
    uses: ['loop'],
    on: 'cells',
    tokens: unknown ? [white, black, colourless] : [white, black],
    techniques: pearlTechniques(white, black),
    constrain(model) {
      const { loop } = model;
      model.eachClue(colourless, ({ cell }) => model.clause([loop.visits(cell)]));
      model.by(WHITE_CIRCLE, () => model.eachClue(white, ({ cell }) => passWhite(model, cell)));
      model.by(BLACK_CIRCLE, () => model.eachClue(black, ({ cell }) => passBlack(model, cell)));
    },
    check({ loop }, board, report) {
      for (const { cell } of board.clues(colourless)) {
        if (loop.visits(cell) === false) report([cell], 'the loop does not pass this circle');
      }
      for (const { cell } of board.clues(white)) {
        if (goesStraight(loop, cell) === false || turns(loop, cell)) {
          report([cell], 'the loop does not go straight through this white circle');
        } else if (neighboursOnLoop(loop, cell).filter((next) => turns(loop, next) === false).length === 2) {
          report([cell], 'the loop turns on neither side of this white circle');
        }
      }
      for (const { cell } of board.clues(black)) {
        if (turns(loop, cell) === false || goesStraight(loop, cell))
          report([cell], 'the loop does not turn on this black circle');
        else if (neighboursOnLoop(loop, cell).some((next) => turns(loop, next))) {
          report([cell], 'the loop turns next to this black circle');
        } else if (neighboursOnLoop(loop, cell).some((next) => goesStraight(loop, next) === false)) {
          report([cell], 'the line stops next to this black circle');
        }
      }
    },
  };
});
