// Conditions on things that lie about the board: stars to collect, flags to visit in order, and keys to doors.
import { BoardError } from '../../../base/errors.ts';
import { listed, plural } from '../../../base/words.ts';
import { kindOfRule } from '../../../core/rule-kind.ts';
import { upTo } from '../../shared/board/fields.ts';
import type { Maze } from '../../shared/board/maze.ts';
import { byVisits, perMaze, type WalkCondition } from './condition.ts';
import { placeList } from './place-list.ts';

/** A set of stars or keys is a bit for each, in one digit of the state. */
const MOST_STARS = 30;
const KEY_LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const MOST_FLAGS = 99;

const allOf = (cells: readonly number[]): number => 2 ** cells.length - 1;
const bitAt = (index: number): number => (index < 0 ? 0 : 1 << index);

const stars = placeList({
  name: 'items',
  noun: 'star',
  means: 'the places of the stars',
  rule: 'collect-all',
  most: MOST_STARS,
  usualCount: 3,
});

const STARS = 'stars collected';

export const collectAll = kindOfRule(
  'collect-all',
  {},
  (): WalkCondition => ({
    says: 'Visit every star, in any order.',
    phrase: 'collect the stars',
    overlays: [stars],
    ...byVisits({
      name: STARS,
      field: upTo((maze: Maze) => allOf(stars.cells(maze))),
      initial: 0,
      visit: (held, cell, maze) => held | bitAt(stars.cells(maze).indexOf(cell)),
      show(held, maze) {
        const left = stars.cells(maze).filter((_, index) => (held & bitAt(index)) === 0);
        return left.length > 0 ? `stars to visit: ${listed(left.map((cell) => maze.name(cell)))}` : 'no star is left';
      },
    }),
    task: { words: 'visited every star', isDone: (state, maze) => state[STARS] === allOf(stars.cells(maze)) },
  }),
);

const flags = placeList({
  name: 'order',
  noun: 'flag',
  means: 'the places of the flags, from the first to the last',
  rule: 'in-order',
  most: MOST_FLAGS,
  usualCount: 3,
  label: (index) => String(index + 1),
});

const FLAGS = 'flags visited';

export const inOrder = kindOfRule(
  'in-order',
  {},
  (): WalkCondition => ({
    says: 'Visit the flags in the order of their numbers. You may come back to a flag, but never visit one before its turn.',
    phrase: 'flags in order',
    overlays: [flags],
    ...byVisits({
      name: FLAGS,
      field: upTo((maze: Maze) => flags.cells(maze).length),
      initial: 0,
      visit: (count, cell, maze) => count + Number(flags.cells(maze)[count] === cell),
      admits: (count, cell, maze) => flags.cells(maze).indexOf(cell) <= count,
      show: (count, maze) => (count < flags.cells(maze).length ? `flag ${count + 1} is next` : 'no flag is left'),
    }),
    task: { words: 'visited the last flag', isDone: (state, maze) => state[FLAGS] === flags.cells(maze).length },
  }),
);

/** A key that opens several doors is listed once for each. */
const distinctKeys = perMaze((maze): number[] => [...new Set(keys.cells(maze))]);
const keyNumberAt = (index: number, maze: Maze): number => distinctKeys(maze).indexOf(keys.cells(maze)[index]);
const letterAt = (index: number, maze: Maze): string => KEY_LETTERS[keyNumberAt(index, maze)] ?? '?';

const keys = placeList({
  name: 'keys',
  noun: 'key',
  means: 'the place of the key to each door, in the order of the doors',
  rule: 'keys-and-doors',
  most: MOST_FLAGS,
  usualCount: 2,
  mayRepeat: true,
  label: letterAt,
  validate(maze) {
    if (distinctKeys(maze).length > KEY_LETTERS.length)
      throw new BoardError(`keys: a maze has at most ${KEY_LETTERS.length} different keys`, 'keys');
  },
});

const doors = placeList({
  name: 'doors',
  noun: 'door',
  means: 'the places of the doors',
  rule: 'keys-and-doors',
  most: MOST_FLAGS,
  usualCount: 2,
  label: letterAt,
  validate(maze) {
    const [keyCount, doorCount] = [keys, doors].map((list) => list.cells(maze).length);
    if (keyCount === doorCount) return;
    const counts = `${plural(keyCount, 'key')} for ${plural(doorCount, 'door')}`;
    throw new BoardError(`keys: lists ${counts}; give each door its key, and repeat a key that opens several`, 'keys');
  },
});

export const keysAndDoors = kindOfRule(
  'keys-and-doors',
  {},
  (): WalkCondition => ({
    says: 'You may enter a door only after you have visited the key with its letter. You keep each key.',
    overlays: [keys, doors],
    ...byVisits({
      name: 'keys held',
      field: upTo((maze: Maze) => allOf(distinctKeys(maze))),
      initial: 0,
      visit: (held, cell, maze) => held | bitAt(distinctKeys(maze).indexOf(cell)),
      admits(held, cell, maze) {
        const door = doors.cells(maze).indexOf(cell);
        return door < 0 || (held & bitAt(keyNumberAt(door, maze))) !== 0;
      },
      show(held) {
        const letters = [...KEY_LETTERS].filter((_, index) => held & bitAt(index));
        return letters.length > 0
          ? `you have the ${letters.length > 1 ? 'keys' : 'key'} ${listed(letters)}`
          : 'you have no key';
      },
    }),
  }),
);
