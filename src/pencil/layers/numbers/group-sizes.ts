// A board that is cut into groups, each cell holding the size of its group.
import { RuleError } from '../../../base/errors.ts';
import type { Direction } from '../../../base/grid.ts';
import type { Mark, Place } from '../../../picture/picture.ts';
import type { Answer } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { type Builder, type Choice, type Literal, not } from '../../core/builder.ts';
import type { Layer } from '../../core/layer.ts';
import type { Model } from '../../core/model.ts';
import { sideOf } from '../../core/places.ts';
import type { Plot } from '../../core/plot.ts';
import { NumberLiterals, numberLayer, upTo } from './number-literals.ts';

/** Groups this small are always told apart, and so are those up to the largest given, but no further than the second. */
const ALWAYS_LISTED = 4;
const USUAL_LARGEST = 12;
/** The sizes of planted groups are drawn from these. */
const PLANTED_SIZES = [2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 7, 8, 9];
const HARD_PLANTED_SIZES = [4, 5, 6, 6, 7, 7, 8, 8, 9, 9];

/** The connected groups of equal numbers. */
export function numberedGroups(board: Board, numbers: Answer['numbers']): number[][] {
  return board.areas(
    (cell) => numbers[cell] !== undefined && !board.isSolid(cell),
    (from, to) => numbers[from] === numbers[to],
  );
}

/** Marks the cells that a group with a given of this size can reach. */
function nearGivens(board: Board, size: number): Uint8Array {
  const isNear = new Uint8Array(board.size);
  const queue = board.cells((cell) => board.givenAt(cell) === size);
  for (const cell of queue) isNear[cell] = 1;
  for (let index = 0, length = 1; index < queue.length && length < size; length++) {
    for (const end = queue.length; index < end; index++) {
      for (let side = 4 * queue[index]; side < 4 * queue[index] + 4; side++) {
        const next = board.sides[side];
        if (next < 0 || isNear[next] || board.isSolid(next) || board.givenAt(next) !== undefined) continue;
        isNear[next] = 1;
        queue.push(next);
      }
    }
  }
  return isNear;
}

/**
 * A group without a given can be of any size, which is too many to list. So small sizes and given ones have
 * literals, and the rest share one: "larger". That lets through more than the rules allow, never less. An assignment
 * that uses it is therefore no solution, and the model must be built again with more sizes told apart.
 */
export class SizeLiterals extends NumberLiterals {
  readonly larger: Int32Array;
  private readonly listedUpTo: number;

  constructor(builder: Builder, board: Board, detail: number) {
    super(builder, board);
    const givenSizes = [...new Set(board.givens().map(({ clue }) => clue))].filter((size) => size <= board.size);
    this.listedUpTo = Math.max(ALWAYS_LISTED, detail, ...givenSizes.filter((size) => size <= USUAL_LARGEST));

    // A group without a given must fit into an area without givens.
    const room = new Int32Array(board.size);
    for (const area of board.areas((cell) => board.givenAt(cell) === undefined && !board.isSolid(cell))) {
      for (const cell of area) room[cell] = area.length;
    }
    for (const size of new Set([...upTo(this.listedUpTo), ...givenSizes])) {
      const isNear = nearGivens(board, size);
      const isFree = size <= this.listedUpTo;
      const literals = this.newLiterals((cell) => isNear[cell] === 1 || (isFree && room[cell] >= size));
      this.choices.push({ value: size, literals });
    }
    this.larger = this.newLiterals((cell) => room[cell] > this.listedUpTo);
    this.writeGivens();
  }

  override is(cell: number, size: number): Literal {
    const isListed = size > this.board.size || this.choices.some(({ value }) => value === size);
    return isListed ? super.is(cell, size) : this.matches(cell, (number) => number === size);
  }

  protected override isUnlisted(cell: number): Literal {
    return this.larger[cell];
  }

  override choice(): Choice {
    throw new RuleError('the sizes of groups are too many for choice(); use matches() or forbid()');
  }

  /** Makes each connected group of equal numbers as large as its number. */
  divide(): void {
    const { board, builder } = this;
    const listed = this.choices.map(({ value, literals }) => ({ literals, least: value, most: value }));
    const kinds = [...listed, { literals: this.larger, least: this.listedUpTo + 1, most: board.size }];
    for (let cell = 0; cell < board.size; cell++) {
      const literals = kinds.map((kind) => kind.literals[cell]);
      if (!board.isSolid(cell)) builder.exactly(1, literals);
    }
    builder.sizedAreas(kinds);
  }

  /** No group is larger than this. */
  limit(most: number): void {
    const tooLarge = this.choices.filter(({ value }) => value > most).map(({ literals }) => literals);
    if (this.listedUpTo >= most) tooLarge.push(this.larger);
    for (const literals of tooLarge) for (const literal of literals) this.builder.clause([not(literal)]);
  }

  /** Two adjacent cells are in one group exactly when `together` holds, so long as `when` does. */
  tie(first: number, second: number, together: Literal, when: Literal): void {
    const { builder, larger } = this;
    for (const literals of [...this.choices.map((choice) => choice.literals), larger]) {
      builder.clause([not(when), not(together), not(literals[first]), literals[second]]);
      builder.clause([not(when), not(together), not(literals[second]), literals[first]]);
      if (literals !== larger) builder.clause([not(when), together, not(literals[first]), not(literals[second])]);
    }
  }

  /** If an assignment uses "larger": how many sizes to tell apart next time. */
  refinement(holds: (literal: Literal) => boolean): number | undefined {
    const areas = this.board.areas((cell) => holds(this.larger[cell]));
    if (areas.length === 0) return undefined;
    const largest = areas.reduce((most, area) => Math.max(most, area.length), 0);
    return Math.min(largest, 2 * this.listedUpTo + 2);
  }
}

/** For the rules that make sense only where numbers are the sizes of groups. */
export function sizesIn({ numbers }: Model): SizeLiterals {
  if (numbers instanceof SizeLiterals) return numbers;
  throw new RuleError('it needs sizedGroups() among the rules');
}

function bordersOfGroups({ numbers }: Answer, board: Board): Mark[] {
  const marks: Mark[] = [];
  board.eachPair((first, second, direction) => {
    const differ = (numbers[first] ?? numbers[second]) !== (numbers[second] ?? numbers[first]);
    if (differ) marks.push({ shape: 'border', at: sideOf(board, first, direction) });
  });
  return marks;
}

/** An area within borders has its size in each blank cell. */
function sizesWithinBorders(
  written: Answer['numbers'],
  board: Board,
  hasBorder: (side: Place) => boolean,
): (number | undefined)[] {
  const areJoined = (from: number, to: number, direction: Direction): boolean =>
    !hasBorder(sideOf(board, from, direction)) &&
    !board.hasWall(from, direction) &&
    (written[from] ?? written[to]) === (written[to] ?? written[from]);
  const numbers = [...written];
  for (const area of board.areas((cell) => !board.isSolid(cell), areJoined))
    for (const cell of area) numbers[cell] ??= area.length;
  return numbers;
}

/** Groups of random sizes, none across the edge of a shaded area. They are ranked in the order in which they grew. */
function sketchGroups({ random, isHard, rank, wishes }: Plot, board: Board): number[] {
  const { shaded = [] } = wishes;
  const numbers = board.map(() => 0);
  let count = 0;
  for (const first of random.shuffled(board.cells())) {
    if (numbers[first] || board.isSolid(first)) continue;
    const isIsland = shaded[first] === false;
    const size = isIsland ? board.size : random.pick(isHard ? HARD_PLANTED_SIZES : PLANTED_SIZES);
    const group = [first];
    const isFree = (cell: number): boolean =>
      !numbers[cell] && !board.isSolid(cell) && !group.includes(cell) && shaded[cell] === shaded[first];
    while (group.length < size) {
      const free = group.flatMap((cell) => board.around(cell)).filter(isFree);
      if (free.length === 0) break;
      group.push(random.pick(free));
    }
    for (const cell of group) {
      numbers[cell] = group.length;
      rank[cell] = count++;
    }
  }
  return numbers;
}

const NUMBERS = numberLayer(({ size }) => size);

export const GROUP_SIZES: Layer<number> = {
  ...NUMBERS,
  encode(builder, board, detail) {
    const sizes = new SizeLiterals(builder, board, detail);
    return {
      forRules: sizes,
      choices: sizes.choices,
      vague: sizes.larger,
      refinement: (holds) => sizes.refinement(holds),
    };
  },
  // The groups that no given tells of need literals for their sizes too.
  detailOf: ({ numbers }, board) =>
    numberedGroups(board, numbers)
      .filter((group) => group.every((cell) => board.givenAt(cell) === undefined))
      .reduce((most, { length }) => Math.max(most, length), 0),
  keyDigit: {
    what: 'cells with an odd number',
    count: ({ numbers }, line) => line.filter((cell) => Number(numbers[cell]) % 2 === 1).length,
  },
  refusesSolidCells: true,
  spreads: true,
  outline: bordersOfGroups,
  paper: 'faint',
  pencil: { ...NUMBERS.pencil, fillFromBorders: sizesWithinBorders },
  sketch: sketchGroups,
};
