import type { Grid } from '../../../base/grid.ts';
import { plural } from '../../../base/words.ts';
import { variantKey, wallsKey, wholeNumber } from '../../../core/keys.ts';
import { sentences } from '../../../core/says.ts';
import { type Counted, EMPTY, numberToken, type Token } from '../../../core/token.ts';
import type { Answer } from '../../core/answer.ts';
import type { Rule } from '../../core/rule.ts';

const given: Token<Counted> = {
  ...numberToken('a given number', 1),
  given: ({ count }) => count,
  offers: (cell, { numbers }) => [String(numbers[cell])],
  weaker: () => [EMPTY],
  isSwitchable: true,
};

/** The connected groups of equal numbers. */
export function numberedGroups(grid: Grid, numbers: Answer['numbers']): number[][] {
  return grid.areas(
    (cell) => numbers[cell] !== undefined,
    (from, to) => numbers[from] === numbers[to],
  );
}

/** Fillomino's rule. */
export function sizedGroups(): Rule {
  return {
    says: (board) =>
      sentences(
        'Write a number in every cell, so that each group of equal numbers, joined by their sides, has that many cells.',
        'A group may hold any number of the given numbers, or none.',
        board?.hasWalls && 'The numbers on the two sides of a given wall differ.',
      ),
    uses: ['numbers'],
    founds: 'numbers',
    tokens: [given],
    blemish: ({ numbers }, board) =>
      Math.max(0, numbers.filter((size) => size === 1).length - Math.ceil(board.size / 7)),
    keys: { walls: wallsKey('given walls, each between two different groups') },
    constrain({ numbers }, board) {
      numbers.divide();
      board.eachPair((first, second, direction) => {
        if (board.hasWall(first, direction)) numbers.forbid(first, second, (one, other) => one === other);
      });
    },
    check({ numbers }, board, report) {
      for (const { cell, clue } of board.givens()) {
        if ((numbers[cell] ?? clue) !== clue) report([cell], `the given is ${clue}, not ${numbers[cell]}`);
      }
      for (const group of numberedGroups(board, numbers)) {
        const size = numbers[group[0]] ?? 0;
        const canGrow = (): boolean =>
          group.some((cell) => board.around(cell).some((next) => numbers[next] === undefined));
        if (group.length > size || (group.length < size && !canGrow())) {
          report(group, `this group of ${size}s has ${plural(group.length, 'cell')}`);
        }
      }
      board.eachPair((first, second, direction) => {
        if (!board.hasWall(first, direction) || numbers[first] === undefined || numbers[first] !== numbers[second])
          return;
        report([first, second], 'a wall stands between these equal numbers');
      });
    },
  };
}

export function sizeLimit(): Rule {
  return {
    says: (board) =>
      board
        ? typeof board.keys['max-size'] === 'number' && `No number is larger than ${board.keys['max-size']}.`
        : 'Variant: No number is larger than a given limit.',
    uses: ['numbers'],
    keys: { 'max-size': variantKey(wholeNumber('no group is larger', 1), (most) => `numbers up to ${most}`) },
    // A limit is a fact about the puzzle, whether or not it is needed.
    matters: () => true,
    constrain({ numbers }, { keys }) {
      if (typeof keys['max-size'] === 'number') numbers.limit(keys['max-size']);
    },
    check({ numbers }, board, report) {
      const most = board.keys['max-size'];
      if (typeof most !== 'number') return;
      for (const group of numberedGroups(board, numbers)) if ((numbers[group[0]] ?? 0) > most) report(group);
    },
  };
}

export function nonconsecutive(): Rule {
  return {
    says: 'Two groups that share a side differ in size by at least two.',
    uses: ['numbers'],
    constrain: ({ numbers }, board) =>
      board.eachPair((first, second) =>
        numbers.forbid(first, second, (one, other) => one === other + 1 || other === one + 1),
      ),
    check: ({ numbers }, board, report) =>
      board.eachPair((first, second) => {
        const [one, other] = [numbers[first], numbers[second]];
        if (one !== undefined && other !== undefined && Math.abs(one - other) === 1) report([first, second]);
      }),
  };
}
