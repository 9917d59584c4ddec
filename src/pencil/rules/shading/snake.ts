import type { Grid } from '../../../base/grid.ts';
import { defineToken, EMPTY, symbolToken } from '../../../core/token.ts';
import { type Answer, checkConnected, countTrue, type Fact, type Report, tally } from '../../core/answer.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Plot } from '../../core/plot.ts';
import { ruleKind } from '../../core/rule-kind.ts';

/** The share of the board that a new snake should cover. */
const SNAKE_SHARE = 0.4;
const TRIES_PER_CELL = 60;

const beside = <Item>(byCell: readonly Item[], grid: Grid, cell: number): Item[] =>
  grid.around(cell).map((next) => byCell[next]);

/** Grows a snake at its head, and draws the head back a little whenever it is stuck. */
function growSnake({ grid, random, wishes, allow }: Plot): void {
  const snake = [random.below(grid.size)];
  let longest = [...snake];
  for (let tries = 0; tries < TRIES_PER_CELL * grid.size && longest.length < SNAKE_SHARE * grid.size; tries++) {
    allow(0);
    const head = snake[snake.length - 1];
    const isFree = (cell: number): boolean =>
      !snake.includes(cell) && grid.touching(cell).every((near) => !snake.slice(0, -2).includes(near));
    const free = grid.around(head).filter(isFree);
    if (free.length > 0) snake.push(random.pick(free));
    else snake.splice(Math.max(1, snake.length - 1 - random.below(4)));
    if (free.length === 0) snake.reverse();
    if (snake.length > longest.length) longest = [...snake];
  }
  wishes.shaded = grid.map((cell) => longest.includes(cell));
}

/** A literal that a cell is shaded and has just one shaded cell beside it. */
function isEnd(model: Model, cell: number): Literal {
  const around = beside(model.shaded, model.board, cell);
  const holds = model.fresh();
  model.clause([not(holds), model.shaded[cell]]);
  model.exactly(1, around, holds);
  for (const [index, only] of around.entries())
    model.clause([holds, not(model.shaded[cell]), ...around.with(index, not(only))]);
  return holds;
}

function checkShape(shaded: readonly Fact[], grid: Grid, report: Report): void {
  for (const cell of grid.cells((place) => shaded[place] === true))
    if (countTrue(beside(shaded, grid, cell)) > 2) report([cell], 'the snake branches here');
  for (const block of grid.twoByTwos()) {
    const pattern = block.map((cell) => (shaded[cell] === undefined ? '?' : Number(shaded[cell]))).join('');
    if (pattern === '1001' || pattern === '0110') {
      const cells = block.filter((cell) => shaded[cell]);
      report(cells, 'these touch only at a corner');
    }
  }
  for (const part of grid.areas((cell) => shaded[cell] === true))
    if (part.every((cell) => countTrue(beside(shaded, grid, cell)) >= 2)) report(part, 'these close a ring');
}

export const oneSnake = ruleKind('one-snake', {}, () => ({
  says: 'The shaded cells form one snake: a path, one cell wide, that does not touch itself, not even at a corner.',
  uses: ['shaded'],
  plant: growSnake,
  matters: () => true,
  penalty: ({ shaded }, board) => Math.max(0, Math.floor(0.75 * SNAKE_SHARE * board.size) - countTrue(shaded)),
  constrain(model, board) {
    const { shaded } = model;
    for (const cell of board.cells()) model.atMost(2, beside(shaded, board, cell), shaded[cell]);
    for (const block of board.twoByTwos()) {
      const [first, second, third, fourth] = block.map((cell) => shaded[cell]);
      model.localClause([not(first), second, third, not(fourth)]);
      model.localClause([first, not(second), not(third), fourth]);
      model.neverAll(shaded, block);
    }
    const ends = board.map((cell) => isEnd(model, cell));
    const isLong = model.fresh();
    board.eachPair((one, other) => model.clause([isLong, not(shaded[one]), not(shaded[other])]));
    for (const end of ends) model.clause([isLong, not(end)]);
    model.exactly(2, ends, isLong);
    model.connected(shaded);
  },
  check({ shaded }, board, report) {
    checkShape(shaded, board, report);
    checkConnected(board, shaded, report);
  },
}));

const offersWith =
  (text: string, neighbours: number) =>
  (cell: number, { shaded }: Answer, grid: Grid): string[] =>
    shaded[cell] && countTrue(beside(shaded, grid, cell)) === neighbours ? [text] : [];

const end = defineToken<true>({
  ...symbolToken('*', 'a black circle: an end of the snake', { shape: 'pearl', tone: 'black' }),
  offers: offersWith('*', 1),
  weaker: () => [EMPTY],
  isAlwaysGiven: true,
});

const middle = defineToken<true>({
  ...symbolToken('o', 'a white circle: a part of the snake that is no end', { shape: 'pearl', tone: 'white' }),
  offers: offersWith('o', 2),
  weaker: () => [EMPTY],
  isSwitchable: true,
  isLastResort: true,
});

const CIRCLES = [
  [end, 1],
  [middle, 2],
] as const;

export const snakeCircles = ruleKind('snake-circles', {}, () => ({
  says: 'Cells with a circle are shaded. A black one is an end, with one shaded cell beside it, and a white one has two.',
  uses: ['shaded'],
  tokens: [end, middle],
  matters: () => true,
  constrain(model, board) {
    for (const [token, count] of CIRCLES) {
      model.eachClue(token, ({ cell }) => {
        model.clause([model.shaded[cell]]);
        model.exactly(count, beside(model.shaded, board, cell));
      });
    }
  },
  check({ shaded }, board, report) {
    for (const [token, count] of CIRCLES) {
      for (const { cell } of board.clues(token)) {
        const { least, most } = tally(beside(shaded, board, cell));
        if (shaded[cell] === false) report([cell], 'this circle is not shaded');
        else if (least > count) report([cell], 'this circle has too many shaded cells beside it');
        else if (most < count) report([cell], 'this circle has too few shaded cells beside it');
      }
    }
  },
}));
