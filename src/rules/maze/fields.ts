// What a walker may have to remember. A field says which values it has, so that the engine can pack them as digits.
import type { Allowance } from '../../base/budget.ts';
import { RuleError } from '../../base/errors.ts';
import { Heading } from '../../base/heading.ts';
import type { Maze } from './maze.ts';

/** @internal Writes the values of a field on one board as digits, and reads them back. */
export interface Codec<Value> {
  /** How many values each of its digits has. */
  readonly radices: readonly number[];
  readonly initial: Value;
  /** Its values in words. */
  readonly looks: string;
  /** False if this is none of its values. */
  write(value: unknown, digits: Int32Array, at: number): boolean;
  read(digits: Int32Array, at: number): Value;
}

/** A part of the state of a walk maze. */
export interface Field<Value, Board = Maze> {
  /** @internal */
  codec(maze: Board, allow: Allowance): Codec<Value>;
  /** Never set. It carries the types. */
  readonly types?: (maze: Board) => Value;
}

/** The same on every board, or worked out for each. */
export type PerMaze<Value, Board = Maze> = Value | ((maze: Board) => Value);

/** @internal The most values of one digit, and of one packed word. */
export const LARGEST_RADIX = 2 ** 30;
const BITS_PER_DIGIT = 30;

const resolve = <Value, Board>(given: PerMaze<Value, Board>, maze: Board): Value =>
  typeof given === 'function' ? (given as (maze: Board) => Value)(maze) : given;

function countFor<Board>(name: string, given: PerMaze<number, Board>, maze: Board): number {
  const count = resolve(given, maze);
  if (Number.isInteger(count) && count >= 0 && count < LARGEST_RADIX) return count;
  throw new RuleError(`${name} takes a whole number below 2^30, not ${count}; a field with no bound is "anything"`);
}

function indexOf<Value, Board>(
  name: string,
  given: PerMaze<readonly Value[], Board>,
  maze: Board,
): Map<unknown, number> {
  const values = resolve(given, maze);
  if (!Array.isArray(values)) throw new RuleError(`${name} takes a list, or a function from the maze to a list`);
  return new Map([...new Set(values)].map((value, index) => [value, index]));
}

/** A heading, or undefined as before the first move. */
export const optionalDirection: Field<Heading | undefined> = {
  codec: ({ layout: { compass } }) => ({
    radices: [compass.length + 1],
    initial: undefined,
    looks: 'a heading or undefined',
    write(value, digits, at) {
      const isHeading = value instanceof Heading;
      digits[at] = isHeading ? value.index + 1 : 0;
      return isHeading || value === undefined;
    },
    read: (digits, at) => (digits[at] === 0 ? undefined : compass[digits[at] - 1]),
  }),
};

/** A whole number from 0 up to and including this one. It begins as 0. */
export function upTo<Board = Maze>(largest: PerMaze<number, Board>): Field<number, Board> {
  return {
    codec(maze) {
      const most = countFor('upTo', largest, maze);
      return {
        radices: [most + 1],
        initial: 0,
        looks: `a whole number from 0 to ${most}`,
        write(value, digits, at) {
          if (typeof value !== 'number' || value >>> 0 !== value || value > most) return false;
          digits[at] = value;
          return true;
        },
        read: (digits, at) => digits[at],
      };
    },
  };
}

/** One of these values, compared as by `===`. It begins as the first. */
export function oneOf<const Value, Board = Maze>(choices: PerMaze<readonly Value[], Board>): Field<Value, Board> {
  return {
    codec(maze) {
      const index = indexOf('oneOf', choices, maze);
      const values = [...index.keys()] as Value[];
      if (values.length === 0) throw new RuleError('oneOf needs at least one value');
      return {
        radices: [values.length],
        initial: values[0],
        looks: `one of ${values.slice(0, 8).map(String).join(', ')}${values.length > 8 ? ' ...' : ''}`,
        write(value, digits, at) {
          const digit = index.get(value);
          digits[at] = digit ?? 0;
          return digit !== undefined;
        },
        read: (digits, at) => values[digits[at]],
      };
    },
  };
}

/** A list of some of these values, whose order does not matter. It begins empty. */
export function someOf<Value, Board = Maze>(choices: PerMaze<readonly Value[], Board>): Field<readonly Value[], Board> {
  return {
    codec(maze) {
      const index = indexOf('someOf', choices, maze);
      const values = [...index.keys()] as Value[];
      const radices = Array.from({ length: Math.ceil(values.length / BITS_PER_DIGIT) }, (_, digit) => {
        return 2 ** Math.min(BITS_PER_DIGIT, values.length - BITS_PER_DIGIT * digit);
      });
      return {
        radices,
        initial: Object.freeze([]),
        looks: 'a list of some of the values given to someOf',
        write(list, digits, at) {
          if (!Array.isArray(list)) return false;
          for (let digit = 0; digit < radices.length; digit++) digits[at + digit] = 0;
          for (const value of list) {
            const bit = index.get(value);
            if (bit === undefined) return false;
            digits[at + ((bit / BITS_PER_DIGIT) | 0)] |= 1 << (bit % BITS_PER_DIGIT);
          }
          return true;
        },
        read: (digits, at) =>
          values.filter((_, bit) => (digits[at + ((bit / BITS_PER_DIGIT) | 0)] >> (bit % BITS_PER_DIGIT)) & 1),
      };
    },
  };
}

/** A list of this length, with a value of another field in each place. */
export function listOf<Value, Board = Maze>(
  field: Field<Value, Board>,
  length: PerMaze<number, Board>,
): Field<readonly Value[], Board> {
  if (typeof field?.codec !== 'function') throw new RuleError('write listOf(field, length), as in listOf(upTo(9), 3)');
  return {
    codec(maze, allow) {
      const count = countFor('listOf', length, maze);
      const item = field.codec(maze, allow);
      const width = item.radices.length;
      allow(32 * count * (width + 1));
      return {
        radices: Array.from({ length: count * width }, (_, digit) => item.radices[digit % width]),
        initial: Array.from({ length: count }, () => item.initial),
        looks: `a list of ${count}, each ${item.looks}`,
        write(list, digits, at) {
          if (!Array.isArray(list) || list.length !== count) return false;
          for (let place = 0; place < count; place++)
            if (!item.write(list[place], digits, at + place * width)) return false;
          return true;
        },
        read(digits, at) {
          const list: Value[] = [];
          for (let place = 0; place < count; place++) list.push(item.read(digits, at + place * width));
          return list;
        },
      };
    },
  };
}
