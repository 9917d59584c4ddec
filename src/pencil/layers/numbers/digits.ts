import type { Board } from '../../core/board.ts';
import type { Layer } from '../../core/layer.ts';
import { is } from '../../core/value.ts';
import { NumberLiterals, numberLayer, upTo } from './number-literals.ts';

export interface DigitOptions {
  /** The largest number that one cell may hold, where that is less than the board's. */
  mostAt?(board: Board, cell: number): number;
  /** Cells may stay empty, and then hold 0: on every board, or on those that pass a test. */
  readonly mayBeEmpty?: true | ((board: Board) => boolean);
}

/** A number from 1 to `most` in every cell that is not solid. Rules may wish for the numbers of a new puzzle. */
export function digits(most: (board: Board) => number, { mostAt, mayBeEmpty }: DigitOptions = {}): Layer<number> {
  const numbers = numberLayer(most);
  const hasEmpty = (board: Board): boolean => mayBeEmpty === true || (mayBeEmpty?.(board) ?? false);
  const values = (board: Board): number[] => [...(hasEmpty(board) ? [0] : []), ...upTo(most(board))];
  return {
    ...numbers,
    ...(mayBeEmpty === true && { blank: 0 }),
    blankOn: (board) => (hasEmpty(board) ? 0 : undefined),
    values,
    say: (value, holds) => (value === 0 ? is(holds ? 'empty' : 'not empty') : numbers.say(value, holds)),
    ban: 'hold no number',
    // Which numbers a line holds is usually known, but not their order.
    keyDigit: {
      what: 'numbers that are followed by a larger one',
      count(answer, line) {
        const written = line.flatMap((cell) => answer.numbers[cell] || []);
        return written.filter((number, index) => number < written[index + 1]).length;
      },
    },
    pencil: {
      ...numbers.pencil,
      markOf: (value) => (value === 0 ? 'dot' : value),
      valueOf: (mark, board) => (mark === 'dot' && hasEmpty(board) ? 0 : numbers.pencil.valueOf(mark, board)),
    },
    encode(builder, board) {
      const literals = new NumberLiterals(builder, board);
      const largest = most(board);
      const limits = board.map((cell) => (board.isSolid(cell) ? 0 : (mostAt?.(board, cell) ?? largest)));
      literals.fill(largest, limits, hasEmpty(board));
      const empty = literals.empty ? [{ value: 0, literals: literals.empty }] : [];
      return { forRules: literals, choices: [...literals.choices, ...empty] };
    },
    sketch({ random, wishes }, board) {
      const all = values(board);
      return board.map((cell) => (wishes.numbers?.[cell] as number | undefined) ?? random.pick(all));
    },
  };
}

/** Numbers that are no larger than their cell's region. */
export const regionDigits = (options: DigitOptions = {}): Layer<number> =>
  digits(({ regions }) => regions.reduce((most, { length }) => Math.max(most, length), 1), {
    ...options,
    mostAt: (board, cell) => board.regionAt(cell).length,
  });
