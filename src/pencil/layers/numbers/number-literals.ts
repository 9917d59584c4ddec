// What the two layers of numbers share: digits from a fixed range, and the sizes of groups.

import { listOf } from '../../../base/lists.ts';
import { zeros } from '../../../base/slab.ts';
import { plain } from '../../../base/words.ts';
import type { Fact } from '../../core/answer.ts';
import { HIDDEN_SINGLE, NAKED_SINGLE, ROUTINE } from '../../core/basic-techniques.ts';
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

/** Whether a cell of an answer holds a number. An empty one holds 0. */
export const isNumbered = (number: number | undefined): Fact => (number === undefined ? undefined : number !== 0);

const nameOfSet = (cells: readonly number[]): string => cells.toSorted((one, other) => one - other).join();

/** The literals of a number in each cell. */
export class NumberLiterals {
  /** @internal For each number, a literal for each cell. */
  readonly choices: { readonly value: number; readonly literals: Int32Array }[] = [];
  /** @internal Where cells may stay empty, a literal for each: it does. */
  empty: Int32Array | undefined;
  /** The sets of cells that have been made to differ, and the names of those that have been looked through. */
  private readonly differing: [cells: readonly number[], rule: number][] = [];
  private readonly differingNames = new Map<string, number>();
  protected readonly builder: Builder;
  protected readonly board: Board;

  /** @internal */
  constructor(builder: Builder, board: Board) {
    this.builder = builder;
    this.board = board;
  }

  /** The cell holds this number. */
  is(cell: number, number: number): Literal {
    if (number === 0 && this.choices[0]?.value !== 0) return this.isEmpty(cell);
    this.board.require(cell);
    return this.choices.find(({ value }) => value === number)?.literals[cell] ?? this.builder.never;
  }

  /** The cell holds no number, as a solid one never does. */
  isEmpty(cell: number): Literal {
    this.board.require(cell);
    return this.board.isSolid(cell) ? this.builder.always : (this.empty?.[cell] ?? this.builder.never);
  }

  /** No number stands twice in these cells. Where they are just enough for the numbers, each is therefore used. */
  different(cells: readonly number[]): void {
    const { builder, board } = this;
    const open = cells.filter((cell) => !board.isSolid(cell));
    const choices = open.map((cell) => this.choice(cell));
    const places = this.choices
      .map((_, index) => choices.map((choice) => choice[index]))
      .filter((literals) => literals.some((literal) => literal !== builder.never));
    for (const literals of places) {
      builder.by(ROUTINE, () => builder.atMost(1, literals));
      if (!this.empty && open.length >= places.length) builder.by(HIDDEN_SINGLE, () => builder.clause(literals));
    }
    if (!builder.isConditional) this.differing.push([cells, builder.speaker]);
  }

  /** @internal Whether an earlier rule has called `different` for just these cells, so that reasoning may rest on it. */
  areDifferent(cells: readonly number[]): boolean {
    for (const [set, rule] of this.differing.splice(0)) this.differingNames.set(nameOfSet(set), rule);
    const rule = this.differingNames.get(nameOfSet(cells));
    if (rule !== undefined) this.builder.leanOn(rule);
    return rule !== undefined;
  }

  /** A literal that holds exactly when the cell's number passes the test. */
  matches(cell: number, test: (number: number) => boolean): Literal {
    const { builder } = this;
    this.board.require(cell);
    const result = builder.fresh();
    builder.clause([not(this.isEmpty(cell)), not(result)]);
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

  /** Both cells hold a number, and the two pass the test. */
  relate(first: number, second: number, test: (firstNumber: number, secondNumber: number) => boolean): void {
    this.requirePartner(first, second, test);
    this.requirePartner(second, first, (one, other) => test(other, one));
  }

  /** The cell holds a number that has no literal of its own, and that may therefore pass any test. */
  protected isUnlisted(_cell: number): Literal {
    return this.builder.never;
  }

  private requirePartner(cell: number, partner: number, test: (own: number, partner: number) => boolean): void {
    const { builder, choices } = this;
    builder.clause([not(this.isEmpty(cell))]);
    this.board.require(partner);
    for (const own of choices) {
      if (own.literals[cell] === builder.never) continue;
      const fitting = choices.filter(({ value }) => test(own.value, value)).map(({ literals }) => literals[partner]);
      builder.clause([not(own.literals[cell]), ...fitting, this.isUnlisted(partner)]);
    }
  }

  /** The numbers from 1 to the largest, or from 0 if that is one of them. */
  get values(): number[] {
    return this.choices.map(({ value }) => value);
  }

  /** The literals of a cell's numbers, in the order of `values`. */
  choice(cell: number): Choice {
    this.board.require(cell);
    return this.choices.map(({ literals }) => literals[cell]);
  }

  /** @internal A literal for each cell that may hold a number. */
  newLiterals(isPossible: (cell: number) => boolean): Int32Array {
    const { board, builder } = this;
    builder.spend(0, 4 * board.size);
    const literals = zeros(Int32Array, board.size);
    for (let cell = 0; cell < board.size; cell++) literals[cell] = isPossible(cell) ? builder.fresh() : builder.never;
    return literals;
  }

  /** @internal Gives each cell one number, from the least up to its own limit, or if it may, none. */
  fill(least: number, largest: number, limits: readonly number[], mayBeEmpty: boolean): void {
    const { board, builder } = this;
    for (const value of least === 0 ? [0, ...upTo(largest)] : upTo(largest))
      this.choices.push({ value, literals: this.newLiterals((cell) => value >= least && value <= limits[cell]) });
    if (mayBeEmpty)
      this.empty = new Int32Array(board.map((cell) => (board.isSolid(cell) ? builder.always : builder.fresh())));
    this.writeGivens();
    for (let cell = 0; cell < board.size; cell++) {
      if (board.isSolid(cell)) continue;
      const literals: Literal[] = [];
      for (const choice of this.choices) literals.push(choice.literals[cell]);
      literals.push(this.isEmpty(cell));
      builder.by(ROUTINE, () => builder.atMost(1, literals));
      builder.by(NAKED_SINGLE, () => builder.atLeast(1, literals));
    }
  }

  /** @internal */
  writeGivens(): void {
    const { builder } = this;
    for (const given of this.board.givens())
      builder.about([given], () => builder.clause([this.is(given.cell, given.clue)]));
  }
}

export const upTo = (most: number): number[] => listOf(most, (index) => index + 1);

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
      // A backslash parts the sums of a block.
      readDrawn: (text) => (text.includes('\\') ? undefined : Number(/\d+/.exec(text)?.[0]) || undefined),
    },
    pencil: {
      gesture: 'number',
      tool: 'Number',
      markOf: (value) => value,
      valueOf: (mark, board) => (typeof mark === 'number' && mark >= 1 && mark <= most(board) ? mark : undefined),
    },
  };
}
