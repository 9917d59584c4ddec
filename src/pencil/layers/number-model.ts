import { GroupSizes, type Layer } from '../../sat/group-sizes.ts';
import { FALSE, type Literal, not } from '../../sat/literal.ts';
import type { Board } from '../core/board.ts';
import type { Model } from '../core/model.ts';

/** Sizes up to the largest given are told apart from the start, but no further than this. */
const USUAL_LARGEST = 12;
const NO_GIVEN = 0;

/**
 * The literals of a board that is cut into groups, each cell holding the size of its group.
 *
 * A group without a given can be of any size, which is too many to list. So small sizes and given ones have
 * literals, and the rest share one: "larger". That lets through more than the rules allow, never less. An assignment
 * that uses it is therefore no solution, and the model must be built again with more sizes told apart.
 */
export class NumberModel {
  private readonly model: Model;
  private readonly board: Board;
  private readonly exactUpTo: number;
  /** For each size that is told apart, a literal for each cell. */
  private readonly exact: Layer[] = [];
  private readonly larger: Int32Array;
  /** By cell: its given. */
  private readonly given: Int32Array;

  /** @internal */
  constructor(model: Model, board: Board, leastExact: number) {
    this.model = model;
    this.board = board;
    this.given = new Int32Array(board.size);
    const givens = board.givens();
    for (const { cell, clue } of givens) this.given[cell] = clue;
    const givenSizes = [...new Set(givens.map(({ clue }) => clue))].filter((size) => size <= board.size);
    this.exactUpTo = Math.max(leastExact, ...givenSizes.filter((size) => size <= USUAL_LARGEST));
    // A group without a given must fit into an area without givens.
    const room = new Int32Array(board.size);
    for (const area of board.areas((cell) => this.given[cell] === NO_GIVEN)) {
      for (const cell of area) room[cell] = area.length;
    }
    const sizes = new Set([...Array.from({ length: this.exactUpTo }, (_, index) => index + 1), ...givenSizes]);
    for (const size of sizes) {
      const isPossible = this.nearGivens(size);
      if (size <= this.exactUpTo)
        for (let cell = 0; cell < board.size; cell++) if (room[cell] >= size) isPossible[cell] = 1;
      this.exact.push({ literals: this.addLayer((cell) => isPossible[cell] === 1), least: size, most: size });
    }
    this.larger = this.addLayer((cell) => room[cell] > this.exactUpTo);
    for (const { cell, clue } of givens) {
      model.notebook?.about([cell]);
      model.clause([this.literal(cell, clue)]);
    }
  }

  /** A literal that holds exactly when the cell's number passes the test. */
  matches(cell: number, test: (size: number) => boolean): Literal {
    const { model } = this;
    this.board.require(cell);
    const result = model.fresh();
    for (const { literals, least } of this.exact)
      model.clause([not(literals[cell]), test(least) ? result : not(result)]);
    return result;
  }

  /** The numbers of the two cells do not pass the test. */
  forbid(first: number, second: number, test: (firstSize: number, secondSize: number) => boolean): void {
    this.board.require(first);
    this.board.require(second);
    this.model.solver.trail.spend(this.exact.length);
    for (const one of this.exact) {
      if (one.literals[first] === FALSE) continue;
      for (const other of this.exact) {
        if (other.literals[second] === FALSE || !test(one.least, other.least)) continue;
        this.model.clause([not(one.literals[first]), not(other.literals[second])]);
      }
    }
  }

  /** @internal Makes each connected group of equal numbers as large as its number. */
  divide(): void {
    const { board, model } = this;
    const layers = [...this.exact, { literals: this.larger, least: this.exactUpTo + 1, most: board.size }];
    for (let cell = 0; cell < board.size; cell++) {
      model.exactly(
        1,
        layers.map(({ literals }) => literals[cell]),
      );
    }
    new GroupSizes(model.solver.trail, board, layers);
    // Where solutions are many, some will do without "larger", and finding those first saves building a new model.
    const allExact = model.fresh();
    for (const literal of this.larger) model.clause([not(allExact), not(literal)]);
    model.solver.assume([allExact]);
  }

  /** @internal Every group has a size that is told apart. This forbids more than the rules do, so it proves nothing. */
  keepExact(): void {
    for (const literal of this.larger) this.model.clause([not(literal)]);
  }

  /** @internal No group is larger than this. */
  limit(most: number): void {
    const layers = this.exact.filter(({ least }) => least > most).map(({ literals }) => literals);
    if (this.exactUpTo >= most) layers.push(this.larger);
    for (const literals of layers) for (const literal of literals) this.model.clause([not(literal)]);
  }

  /** @internal Two adjacent cells are in one group exactly when `together` holds, so long as `when` does. */
  tie(first: number, second: number, together: Literal, when: Literal): void {
    for (const literals of [...this.exact.map((layer) => layer.literals), this.larger]) {
      this.model.clause([not(when), not(together), not(literals[first]), literals[second]]);
      this.model.clause([not(when), not(together), not(literals[second]), literals[first]]);
      if (literals !== this.larger)
        this.model.clause([not(when), together, not(literals[first]), not(literals[second])]);
    }
  }

  /** @internal The sizes that are told apart, each with a literal for each cell. */
  get layers(): readonly Layer[] {
    return this.exact;
  }

  /** @internal The literal of a size that is told apart. */
  literal(cell: number, size: number): Literal {
    return this.exact.find(({ least }) => least === size)?.literals[cell] ?? FALSE;
  }

  /** @internal The number in the assignment found, or undefined for "larger". */
  numberAt(cell: number): number | undefined {
    return this.exact.find(({ literals }) => this.model.solver.holds(literals[cell]))?.least;
  }

  /** @internal If the assignment found uses "larger": how many sizes to tell apart next time. */
  refinement(): number | undefined {
    const areas = this.board.areas((cell) => this.model.solver.holds(this.larger[cell]));
    if (areas.length === 0) return undefined;
    const largest = areas.reduce((most, area) => Math.max(most, area.length), 0);
    return Math.min(largest, 2 * this.exactUpTo + 2);
  }

  private addLayer(isPossible: (cell: number) => boolean): Int32Array {
    const { board, model } = this;
    model.solver.trail.allow(4 * board.size);
    const literals = new Int32Array(board.size);
    for (let cell = 0; cell < board.size; cell++) literals[cell] = isPossible(cell) ? model.fresh() : FALSE;
    return literals;
  }

  /** Marks the cells that a group with a given of this size can reach. */
  private nearGivens(size: number): Uint8Array {
    const { board, given } = this;
    const isNear = new Uint8Array(board.size);
    const queue = board.cells((cell) => given[cell] === size);
    for (const cell of queue) isNear[cell] = 1;
    for (let index = 0, length = 1; index < queue.length && length < size; length++) {
      for (const end = queue.length; index < end; index++) {
        for (let side = 4 * queue[index]; side < 4 * queue[index] + 4; side++) {
          const next = board.sides[side];
          if (next < 0 || isNear[next] || given[next] !== NO_GIVEN) continue;
          isNear[next] = 1;
          queue.push(next);
        }
      }
    }
    return isNear;
  }
}
