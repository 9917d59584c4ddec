// An automaton over what can be spelt, built as it is needed. Its state, a reach, is all that matters of where the walker
// may be: for each way along each row and column, how many cells the next jump could land on.
import type { Allowance } from '../../../base/budget.ts';
import { DIRECTIONS, DOWN, LEFT, opposite, RIGHT, UP } from '../../../base/grid.ts';
import { IntegerStack } from '../../../base/integer-stack.ts';
import type { Maze } from '../../shared/board/maze.ts';
import { StateTable } from '../../shared/search/state-table.ts';
import { SYMBOLS } from './arithmetic.ts';

/** The reach from which no jump is possible. */
export const NOWHERE = 0;
const UNKNOWN = -1;

export class Speller {
  /** The reach from the start, with its digit read. */
  readonly first: number;
  /** The digits on the finishes. Each has a further symbol after the usual ones: that digit in any other cell. */
  private readonly finishDigits: readonly number[];
  /** In a reach's row of the table, after its symbols: a bit for the digit of each finish that the next jump can land on. */
  private readonly finishesAt: number;
  private readonly rowLength: number;
  private readonly maze: Maze;
  private readonly symbols: Uint8Array;
  private readonly reaches: StateTable;
  private readonly table: IntegerStack;
  private readonly scratch: Int32Array;
  private readonly allow: Allowance;

  constructor(maze: Maze, allow: Allowance) {
    const width = 2 * (maze.rows + maze.columns);
    const byKind = maze.kinds.map(({ text }) => SYMBOLS.indexOf(text));
    this.maze = maze;
    this.allow = allow;
    this.symbols = Uint8Array.from(maze.kindOf, (kind) => byKind[kind]);
    this.finishDigits = [...new Set(maze.finishes.map((cell) => this.symbols[cell]))];
    this.finishesAt = SYMBOLS.length + this.finishDigits.length;
    this.rowLength = this.finishesAt + 1;
    this.reaches = new StateTable(width, Number.POSITIVE_INFINITY, allow);
    this.table = new IntegerStack(allow);
    this.scratch = new Int32Array(this.finishesAt * width);
    this.intern(0);
    this.leave(0, maze.start, undefined);
    this.first = this.intern(0);
  }

  next(reach: number, symbol: number): number {
    if (this.table.items[this.rowLength * reach] === UNKNOWN) this.fill(reach);
    return this.table.items[this.rowLength * reach + symbol];
  }

  mayFinish(reach: number, digit: number): boolean {
    return ((this.next(reach, this.finishesAt) >> digit) & 1) === 1;
  }

  /** The symbol for this digit in a cell that is no finish. */
  offFinish(digit: number): number {
    const index = this.finishDigits.indexOf(digit);
    return index < 0 ? digit : SYMBOLS.length + index;
  }

  /** Cells that spell these symbols after the start's, and end on a finish. */
  trace(symbols: readonly number[]): number[] {
    const reaches = [this.first];
    for (const symbol of symbols.slice(0, -1)) reaches.push(this.next(reaches[reaches.length - 1], symbol));
    const last = reaches[reaches.length - 1];
    const isEnd = (cell: number): boolean =>
      this.symbols[cell] === symbols.at(-1) && DIRECTIONS.some((way) => this.lands(last, cell, way));
    const route = [this.maze.finishes.find(isEnd) as number];
    let leaving: number | undefined;
    for (const reach of reaches.reverse()) {
      const cell = route[route.length - 1];
      const lengthOf = (way: number): number => this.reaches.words[reach * this.reaches.width + this.lineOf(cell, way)];
      const way = DIRECTIONS.find(
        (direction) => opposite(direction) !== leaving && lengthOf(direction) > this.ahead(cell, direction),
      ) as number;
      route.push(cell - (lengthOf(way) - this.ahead(cell, way)) * this.stride(way));
      leaving = way;
    }
    return route.reverse();
  }

  /** Whether a jump this way can land on the cell. */
  private lands(reach: number, cell: number, way: number): boolean {
    const { words, width } = this.reaches;
    return words[reach * width + this.lineOf(cell, way)] > this.ahead(cell, way);
  }

  private stride(way: number): number {
    return (way % 2 === 0 ? this.maze.columns : 1) * (way === UP || way === LEFT ? -1 : 1);
  }

  /** Where a reach keeps this way along the cell's row or column. */
  private lineOf(cell: number, way: number): number {
    const { rows, columns } = this.maze;
    return (way >> 1) * (rows + columns) + (way % 2 === 0 ? cell % columns : columns + ((cell / columns) | 0));
  }

  /** The number of cells beyond this one. */
  private ahead(cell: number, way: number): number {
    const { rows, columns } = this.maze;
    const place = way % 2 === 0 ? (cell / columns) | 0 : cell % columns;
    if (way === DOWN) return rows - 1 - place;
    return way === RIGHT ? columns - 1 - place : place;
  }

  /** Adds the jumps from a cell to a symbol's reach in the scratch. */
  private leave(symbol: number, cell: number, barred: number | undefined): void {
    for (const way of DIRECTIONS) {
      const at = symbol * this.reaches.width + this.lineOf(cell, way);
      if (way !== barred) this.scratch[at] = Math.max(this.scratch[at], this.ahead(cell, way));
    }
  }

  private intern(symbol: number): number {
    const { reaches, table } = this;
    reaches.key.set(this.scratch.subarray(symbol * reaches.width, (symbol + 1) * reaches.width));
    const reach = reaches.add();
    while (table.size < this.rowLength * reaches.size) table.push(UNKNOWN);
    return reach;
  }

  private fill(reach: number): void {
    const { maze, symbols } = this;
    let mayFinish = 0;
    this.allow(0);
    this.scratch.fill(0);
    for (let cell = 0; cell < maze.size; cell++) {
      for (const way of DIRECTIONS) {
        if (!this.lands(reach, cell, way)) continue;
        this.leave(symbols[cell], cell, opposite(way));
        if (maze.isFinish(cell)) mayFinish |= 1 << symbols[cell];
        else if (this.finishDigits.includes(symbols[cell]))
          this.leave(this.offFinish(symbols[cell]), cell, opposite(way));
      }
    }
    for (let symbol = 0; symbol < this.finishesAt; symbol++) {
      const next = this.intern(symbol);
      this.table.items[this.rowLength * reach + symbol] = next;
    }
    this.table.items[this.rowLength * reach + this.finishesAt] = mayFinish;
  }
}
