// Lines through cells that say something of the numbers along them.
import { EMPTY, type GroupForm, lineToken, type Token } from '../../../core/token.ts';
import type { Model } from '../../core/model.ts';
import type { Rule } from '../../core/rule.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { LETTERS, LETTERS_AND_SIZES } from './kinds-of-number.ts';
import { sumOf } from './sums.ts';

/** What a line has so far, in order. An empty cell has 0. */
type Numbers = readonly (number | undefined)[];

interface LineRule extends Omit<GroupForm, 'shape'> {
  readonly block: string;
  readonly means: string;
  /** So many cells from its start need a number. All do by default. */
  readonly numbered?: number;
  constrain(model: Model, cells: readonly number[]): void;
  /** What is certainly wrong, in words that follow the line's name. */
  problemOf(numbers: Numbers): string | undefined;
}

function onLines(rule: LineRule): Pick<Rule, 'uses' | 'tokens' | 'constrain' | 'check' | 'checkBoard'> {
  const { block, means, numbered, constrain, problemOf, ...form } = rule;
  const faultOf = (numbers: Numbers): string | undefined =>
    numbers.slice(0, numbered).includes(0) ? 'has no number in a cell that needs one' : problemOf(numbers);
  const token: Token<true> = {
    ...lineToken(block, means, form),
    offers: (slot, { numbers }, board) =>
      faultOf(board.cellsOf(slot).map((cell) => numbers[cell])) ? [] : [token.looks],
    weaker: () => [EMPTY],
    isSwitchable: true,
  };
  return {
    uses: ['numbers'],
    tokens: [token],
    constrain: (model) => model.eachClue(token, ({ cells }) => constrain(model, cells)),
    check({ numbers }, board, report) {
      for (const { slot, cells } of board.clues(token)) {
        const fault = faultOf(cells.map((cell) => numbers[cell]));
        if (fault) report(cells, `${board.slots.name(slot)} ${fault}`);
      }
    },
    checkBoard(board, report) {
      for (const { slot, cells } of board.clues(token)) {
        const blocked = cells.slice(0, numbered).filter((cell) => board.isSolid(cell));
        if (blocked.length > 0) report(blocked, `${board.slots.name(slot)} needs a number where none can stand`);
      }
    },
  };
}

function relateNeighbours(model: Model, cells: readonly number[], test: (one: number, next: number) => boolean): void {
  for (let index = 1; index < cells.length; index++) model.numbers.relate(cells[index - 1], cells[index], test);
}

export const thermometers = ruleKind('thermometers', {}, () => ({
  says: 'Along a thermometer, from its round bulb to its tip, each number is larger than the one before.',
  saysOfEmpty: 'Every cell of a thermometer has a number.',
  phrase: 'thermometers',
  excludes: LETTERS,
  ...onLines({
    block: 'thermometers',
    means: 'the cells of a thermometer, from its bulb',
    called: 'thermometer',
    style: 'thermometer',
    sizes: [3, 6],
    constrain: (model, cells) => relateNeighbours(model, cells, (one, next) => one < next),
    problemOf(numbers) {
      const written = numbers.filter((number) => number !== undefined);
      const fall = written.findIndex((number, index) => number >= written[index + 1]);
      return fall < 0 ? undefined : `does not rise from ${written[fall]} to ${written[fall + 1]}`;
    },
  }),
}));

export const sumArrows = ruleKind('sum-arrows', {}, () => ({
  says: 'The number in a circle is the sum of the numbers along its arrow, which may repeat if the other rules allow.',
  saysOfEmpty: "An arrow's circle has a number, and an empty cell on the arrow adds nothing.",
  phrase: 'arrows',
  excludes: LETTERS_AND_SIZES,
  ...onLines({
    block: 'sum-arrows',
    means: 'the cells of an arrow, from its circle',
    called: 'arrow',
    style: 'arrow',
    sizes: [3, 4],
    numbered: 1,
    constrain(model, cells) {
      const { numbers } = model;
      // The state is what the rest of the shaft has to make.
      model.sequence<number>(
        cells.map((cell) => [numbers.isEmpty(cell), ...numbers.choice(cell)]),
        {
          start: 0,
          next(left, number, position) {
            if (position === 0) return number || undefined;
            return number <= left ? left - number : undefined;
          },
          accepts: (left) => left === 0,
        },
      );
    },
    problemOf([circle, ...shaft]) {
      const total = sumOf(shaft.map((number) => number ?? 0));
      const isWhole = !shaft.includes(undefined);
      if (circle === undefined || (isWhole ? total === circle : total <= circle)) return undefined;
      return `should make ${circle}, but ${isWhole ? '' : 'already '}makes ${total}`;
    },
  }),
}));
