// What the two layers of numbers share: digits from a fixed range, and the sizes of groups.
import { plain } from '../../../base/words.ts';
import type { Board } from '../../core/board.ts';
import { type Builder, type Choice, type Literal, not } from '../../core/builder.ts';
import type { Layer } from '../../core/layer.ts';
import { CELLS } from '../../core/places.ts';
import { is } from '../../core/value.ts';
import { readRows, readWholeNumber } from '../rows.ts';

declare module '../../core/answer.ts' {
  interface Answer {
    readonly numbers: readonly (number | undefined)[];
  }
}

declare module '../../core/model.ts' {
  interface Model {
    readonly numbers: NumberLiterals;
  }
}

/** The literals of a number in each cell. */
export class NumberLiterals {
  /** @internal For each number, a literal for each cell. */
  readonly choices: { readonly value: number; readonly literals: Int32Array }[] = [];
  protected readonly builder: Builder;
  protected readonly board: Board;

  /** @internal */
  constructor(builder: Builder, board: Board) {
    this.builder = builder;
    this.board = board;
  }

  /** The cell holds this number. */
  is(cell: number, number: number): Literal {
    this.board.require(cell);
    return this.choices.find(({ value }) => value === number)?.literals[cell] ?? this.builder.never;
  }

  /** A literal that holds exactly when the cell's number passes the test. */
  matches(cell: number, test: (number: number) => boolean): Literal {
    const { builder } = this;
    this.board.require(cell);
    const result = builder.fresh();
    for (const { value, literals } of this.choices)
      builder.clause([not(literals[cell]), test(value) ? result : not(result)]);
    return result;
  }

  /** The numbers of the two cells do not pass the test. */
  forbid(first: number, second: number, test: (firstNumber: number, secondNumber: number) => boolean): void {
    const { builder, choices } = this;
    this.board.require(first);
    this.board.require(second);
    builder.spend(choices.length);
    for (const one of choices) {
      if (one.literals[first] === builder.never) continue;
      for (const other of choices) {
        if (other.literals[second] === builder.never || !test(one.value, other.value)) continue;
        builder.clause([not(one.literals[first]), not(other.literals[second])]);
      }
    }
  }

  /** The numbers that a cell may hold, from the lowest. */
  get values(): number[] {
    return this.choices.map(({ value }) => value);
  }

  /** The literals of a cell's numbers, from 1 up. */
  choice(cell: number): Choice {
    this.board.require(cell);
    return this.choices.map(({ literals }) => literals[cell]);
  }

  /** @internal A literal for each cell that may hold a number. */
  newLiterals(isPossible: (cell: number) => boolean): Int32Array {
    const { board, builder } = this;
    builder.spend(0, 4 * board.size);
    const literals = new Int32Array(board.size);
    for (let cell = 0; cell < board.size; cell++) literals[cell] = isPossible(cell) ? builder.fresh() : builder.never;
    return literals;
  }

  /** @internal */
  writeGivens(): void {
    const { builder } = this;
    for (const given of this.board.givens())
      builder.about([given], () => builder.clause([this.is(given.cell, given.clue)]));
  }
}

export const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

/** All of a layer of numbers but its literals and its sketch. `most` is the largest number that a board may hold. */
export function numberLayer(most: (board: Board) => number): Omit<Layer<number>, 'encode' | 'sketch' | 'keyDigit'> {
  return {
    name: 'numbers',
    kind: 'number',
    places: CELLS,
    values: (board) => upTo(most(board)),
    settled: (board, cell) => (board.isSolid(cell) ? 0 : board.givenAt(cell)),
    fill: (_board, values) => values,
    valueIn: ({ numbers }, cell) => numbers[cell],
    say: (value, holds) => is(holds ? String(value) : `not ${value}`),
    draw: (value, at) => (value === 0 ? [] : [{ shape: 'entry', text: String(value), at }]),
    json: {
      fields: ['numbers'],
      write: (values, board) => ({ numbers: board.toRows(values) }),
      read: (fields, board) => ({ values: readRows(fields, 'numbers', board, 'whole numbers', readWholeNumber) }),
    },
    text: {
      looks: ['a number'],
      read(text) {
        const digits = /^\(?(\d{1,9})\)?$/.exec(plain(text));
        return digits ? Number(digits[1]) : undefined;
      },
      readDrawn: (text) => Number(/\d+/.exec(text)?.[0]) || undefined,
    },
    pencil: {
      gesture: 'number',
      tool: 'Number',
      markOf: (value) => value,
      valueOf: (mark, board) => (typeof mark === 'number' && mark >= 1 && mark <= most(board) ? mark : undefined),
    },
  };
}
