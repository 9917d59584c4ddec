import { plural } from '../../../base/words.ts';
import { variantKey, wallsKey, wholeNumber } from '../../../core/keys.ts';
import { sentences } from '../../../core/says.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { GROUP_SIZES, numberedGroups, sizesIn } from '../../layers/numbers/group-sizes.ts';
import { checkGivens, given } from './givens.ts';
import { GROUP_TECHNIQUES } from './group-techniques.ts';

/** Fillomino's rule. */
export const sizedGroups = ruleKind('sized-groups', {}, () => ({
  says: (board) =>
    sentences(
      'Write a number in every cell, so that each group of equal numbers, joined by their sides, has that many cells.',
      'A group may hold any number of the given numbers, or none.',
      board?.hasWalls && 'The numbers on the two sides of a given wall differ.',
    ),
  uses: ['numbers'],
  usualSymmetry: 'rotational',
  owns: GROUP_SIZES,
  tokens: [given],
  techniques: GROUP_TECHNIQUES,
  penalty: ({ numbers }, board) => Math.max(0, numbers.filter((size) => size === 1).length - Math.ceil(board.size / 7)),
  keys: { walls: wallsKey('given walls, each between two different groups') },
  constrain(model, board) {
    const numbers = sizesIn(model);
    numbers.divide();
    board.eachPair((first, second, direction) => {
      if (board.hasWall(first, direction)) numbers.forbid(first, second, (one, other) => one === other);
    });
  },
  check(answer, board, report) {
    const { numbers } = answer;
    checkGivens(answer, board, report);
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
}));

export const sizeLimit = ruleKind('size-limit', {}, () => ({
  says: (board) =>
    board
      ? typeof board.keys['max-size'] === 'number' && `No number is larger than ${board.keys['max-size']}.`
      : 'Variant: No number is larger than a given limit.',
  uses: ['numbers'],
  needs: ['sized-groups'],
  keys: { 'max-size': variantKey(wholeNumber('no group is larger', 1), (most) => `numbers up to ${most}`) },
  // A limit is a fact about the puzzle, whether or not it is needed.
  matters: () => true,
  constrain(model, { keys }) {
    if (typeof keys['max-size'] === 'number') sizesIn(model).limit(keys['max-size']);
  },
  check({ numbers }, board, report) {
    const most = board.keys['max-size'];
    if (typeof most !== 'number') return;
    for (const group of numberedGroups(board, numbers)) if ((numbers[group[0]] ?? 0) > most) report(group);
  },
}));

export const nonconsecutive = ruleKind('nonconsecutive', {}, () => ({
  says: 'The numbers in two cells that share a side never differ by exactly one.',
  uses: ['numbers'],
  constrain: ({ numbers }, board) =>
    board.eachPair((first, second) =>
      numbers.forbid(first, second, (one, other) => one === other + 1 || other === one + 1),
    ),
  check: ({ numbers }, board, report) =>
    board.eachPair((first, second) => {
      const one = numbers[first];
      const other = numbers[second];
      if (one && other && Math.abs(one - other) === 1) report([first, second]);
    }),
}));
