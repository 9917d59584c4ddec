import type { Board } from '../../core/board.ts';
import type { Layer } from '../../core/layer.ts';
import { is } from '../../core/value.ts';
import { NumberLiterals, numberLayer, upTo } from './number-literals.ts';

export interface DigitOptions {
  /** The smallest number, if that is not 1. Where it is 0, no cell is empty or solid. */
  readonly least?: number;
  /** The largest number that one cell may hold, where that is less than the board's. */
  mostAt?(board: Board, cell: number): number;
  /** Cells may stay empty, and then hold 0: on every board, or on those that pass a test. */
  readonly mayBeEmpty?: true | ((board: Board) => boolean);
}

/** The same layer, where 0 is a number like any other. */
const withZero = (layer: Layer<number>): Layer<number> => ({
  ...layer,
  hasZero: true,
  refusesSolidCells: true,
  say: (value, holds) => is(holds ? String(value) : `not ${value}`),
  draw: (value, at) => [{ shape: 'entry', text: String(value), at }],
  text: { ...layer.text, readDrawn: (text) => layer.text.read(/\d+/.exec(text)?.[0] ?? '') },
  pencil: { ...layer.pencil, markOf: (value) => value },
});

/** A number up to `most` in every cell that is not solid. Rules may wish for the numbers of a new puzzle. */
export function digits(most: (board: Board) => number, options: DigitOptions = {}): Layer<number> {
  const { least = 1, mostAt, mayBeEmpty } = options;
  const numbers = numberLayer(most);
  const hasEmpty = (board: Board): boolean => mayBeEmpty === true || (mayBeEmpty?.(board) ?? false);
  const values = (board: Board): number[] => [
    ...(hasEmpty(board) || least === 0 ? [0] : []),
    ...upTo(most(board)).filter((number) => number >= least),
  ];
  const layer: Layer<number> = {
    ...numbers,
    ...(mayBeEmpty === true && { blank: 0 }),
    blankOn: (board) => (hasEmpty(board) ? 0 : undefined),
    values,
    say: (value, holds) => (value === 0 ? is(holds ? 'empty' : 'not empty') : numbers.say(value, holds)),
    ban: 'hold no number',
    hasCandidates: true,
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
      valueOf: (mark, board) => {
        if (mark === 'dot') return hasEmpty(board) ? 0 : undefined;
        return typeof mark === 'number' && mark >= least && mark <= most(board) ? mark : undefined;
      },
    },
    encode(builder, board) {
      const literals = new NumberLiterals(builder, board);
      const largest = most(board);
      const limits = board.map((cell) => (board.isSolid(cell) ? 0 : (mostAt?.(board, cell) ?? largest)));
      literals.fill(least, largest, limits, hasEmpty(board));
      const empty = literals.empty ? [{ value: 0, literals: literals.empty }] : [];
      return { forRules: literals, choices: [...literals.choices, ...empty] };
    },
    sketch({ random, wishes }, board) {
      const all = values(board);
      return board.map((cell) => (wishes.numbers?.[cell] as number | undefined) ?? random.pick(all));
    },
  };
  return least === 0 ? withZero(layer) : layer;
}

/** Numbers that are no larger than their cell's region. */
export const regionDigits = (options: DigitOptions = {}): Layer<number> =>
  digits(({ regions }) => regions.reduce((most, { length }) => Math.max(most, length), 1), {
    ...options,
    mostAt: (board, cell) => board.regionAt(cell).length,
  });
