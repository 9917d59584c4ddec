// What a walker may have to remember. A field says which values it has, so that the engine can pack them as digits.
import type { Allowance } from '../../../base/budget.ts';
import { RuleError } from '../../../base/errors.ts';
import type { Heading } from '../../../base/heading.ts';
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
  /** A codec of one digit also works without the row. The digit is negative if this is none of its values. */
  encode?(value: unknown): number;
  decode?(digit: number): Value;
}

/** A part of the state of a walk maze. */
export interface Field<Value, Board = Maze> {
  /** @internal */
  codec(maze: Board, allow: Allowance): Codec<Value>;
  /** @internal The token of the piece or pieces whose cells it holds. */
  readonly token?: string;
  /** @internal The board must have exactly one such token. */
  readonly isOnePiece?: boolean;
  /** Never set. It carries the types. */
  readonly types?: (maze: Board) => Value;
}

// biome-ignore lint/suspicious/noExplicitAny: a field is made before the type whose keys it reads
type AnyMaze = Maze<any, any>;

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
  const advice =
    count === undefined ? 'a key that the puzzle does not set is undefined' : 'a field with no bound is "anything"';
  throw new RuleError(`${name} takes a whole number below 2^30, not ${count}; ${advice}`);
}

/** The values without repeats, and how to find the index of one, which is negative for any other. */
function indexed<Value, Board>(
  name: string,
  given: PerMaze<readonly Value[], Board>,
  maze: Board,
): [Value[], (value: unknown) => number] {
  const list = resolve(given, maze);
  if (!Array.isArray(list)) throw new RuleError(`${name} takes a list, or a function from the maze to a list`);
  const values = [...new Set<Value>(list)];
  const index = new Map<unknown, number>(values.map((value, place) => [value, place]));
  return [values, (value) => index.get(value) ?? -1];
}

/** @internal */
export function oneDigit<Value>(
  radix: number,
  looks: string,
  encode: (value: unknown) => number,
  decode: (digit: number) => Value,
): Codec<Value> {
  return {
    radices: [radix],
    initial: decode(0),
    looks,
    encode,
    decode,
    write(value, digits, at) {
      digits[at] = encode(value);
      return digits[at] >= 0;
    },
    read: (digits, at) => decode(digits[at]),
  };
}

/** A heading, or undefined as before the first move. */
export const optionalDirection: Field<Heading | undefined> = {
  codec({ layout }) {
    const headings = [undefined, ...layout.compass];
    const encode = (value: unknown): number => {
      if (value === undefined) return 0;
      const digit = ((value as Heading | null)?.index ?? -2) + 1;
      return headings[digit] === value ? digit : -1;
    };
    return oneDigit(headings.length, 'a heading or undefined', encode, (digit) => headings[digit]);
  },
};

/** A whole number from 0 up to and including this one. It begins as 0. */
export function upTo<Board = AnyMaze>(largest: PerMaze<number, Board>): Field<number, Board> {
  return {
    codec(maze) {
      const most = countFor('upTo', largest, maze);
      const encode = (value: unknown): number =>
        typeof value === 'number' && (value | 0) === value && value <= most ? value | 0 : -1;
      return oneDigit(most + 1, `a whole number from 0 to ${most}`, encode, (digit) => digit);
    },
  };
}

/** One of these values, compared as by `===`. It begins as the first. */
export function oneOf<Value, Board = AnyMaze>(choices: PerMaze<readonly Value[], Board>): Field<Value, Board> {
  return {
    codec(maze) {
      const [values, indexOf] = indexed('oneOf', choices, maze);
      if (values.length === 0) throw new RuleError('oneOf needs at least one value');
      const looks = `one of ${values.slice(0, 8).map(String).join(', ')}${values.length > 8 ? ' ...' : ''}`;
      return oneDigit(values.length, looks, indexOf, (digit) => values[digit]);
    },
  };
}

/** A list of some of these values, whose order does not matter. It begins empty. */
export function someOf<Value, Board = AnyMaze>(
  choices: PerMaze<readonly Value[], Board>,
): Field<readonly Value[], Board> {
  return {
    codec(maze) {
      const [values, indexOf] = indexed('someOf', choices, maze);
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
          for (let place = 0; place < list.length; place++) {
            const bit = indexOf(list[place]);
            if (bit < 0) return false;
            digits[at + ((bit / BITS_PER_DIGIT) | 0)] |= 1 << (bit % BITS_PER_DIGIT);
          }
          return true;
        },
        read(digits, at) {
          const list: Value[] = [];
          for (let digit = 0; digit < radices.length; digit++) {
            for (let bits = digits[at + digit]; bits !== 0; bits &= bits - 1) {
              list.push(values[BITS_PER_DIGIT * digit + 31 - Math.clz32(bits & -bits)]);
            }
          }
          return list;
        },
      };
    },
  };
}

/** A list of this length, with a value of another field in each place. */
export function listOf<Value, Board = AnyMaze>(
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
