// Cuts a board into rectangles that fit an answer, by clearing a few at a time and laying others in their place.
import { OPEN_PLACE } from '../../core/token.ts';
import type { Answer } from '../core/answer.ts';
import { type Board, HOLE, type Texts } from '../core/board.ts';
import type { PencilContext } from './context.ts';
import { misfitOf, NONE, regionTexts } from './region-texts.ts';

/** How well liked a side of each length is, from 1. */
const SIDE_WEIGHTS = [2, 20, 24, 10, 5, 1];
/** A rectangle is so many times less likely for each point of its penalty. */
const AVERSION = 8;
const MOST_CLEARED = 4;
const MOVES_PER_CELL = 3;
const MOVES_AFTER_SHAKE = 40;
const TRIES_TO_SHAKE = 6;

interface Rectangle {
  readonly cells: readonly number[];
  readonly penalty: number;
}

/** The regions that a template draws take no part, whatever their shape. */
export class RectanglePartition {
  private readonly context: PencilContext;
  private readonly board: Board;
  private readonly answer: Answer | undefined;
  /** By cell. One that has none is free, unless it is not ours to cut. */
  private rectangleOf: (Rectangle | undefined)[];
  /** By the first and the last cell: the rectangles that have been judged. */
  private readonly known = new Map<number, Rectangle>();

  constructor(context: PencilContext, texts: Texts, answer?: Answer) {
    this.context = context;
    this.board = context.sheet.board(texts);
    this.answer = answer;
    this.rectangleOf = this.board.map(() => undefined);
    for (const cells of this.board.regions) {
      if (context.isUncut(cells[0]) && this.board.regionName(cells[0]) !== OPEN_PLACE) this.lay(this.judged(cells));
    }
  }

  /** Fills the open cells with random rectangles. */
  static grown(context: PencilContext, texts: Texts, answer?: Answer): RectanglePartition {
    const partition = new RectanglePartition(context, texts, answer);
    partition.fill(partition.board.cells());
    return partition;
  }

  texts(): string[] {
    const firstCells = this.rectangleOf.map((rectangle) => rectangle?.cells[0] ?? NONE);
    return regionTexts(this.context, firstCells);
  }

  fitted(moves = MOVES_PER_CELL * this.board.size): string[] | undefined {
    for (let move = 0; ; move++) {
      const misfits = this.board.cells((cell) => (this.rectangleOf[cell]?.penalty ?? 0) > 0);
      if (misfits.length === 0) return this.texts();
      if (move === moves) return undefined;
      const before = [...this.rectangleOf];
      if (this.recut(this.context.random.pick(misfits)) > 0) this.rectangleOf = before;
    }
  }

  shaken(focus: number): string[] | undefined {
    const { context } = this;
    const before = String(this.texts());
    for (let tries = 0; tries < TRIES_TO_SHAKE && String(this.texts()) === before; tries++)
      this.recut(context.random.pick(context.sheet.within(focus, 1)));
    return this.fitted(MOVES_AFTER_SHAKE);
  }

  /** Cuts a cell's rectangle and some near it anew. Returns the rise in the penalty. */
  private recut(cell: number): number {
    const { context, board, rectangleOf } = this;
    const cleared = new Set<Rectangle>();
    const clear = (place: number): void => {
      for (const twin of [place, context.regionTwin(place)]) if (rectangleOf[twin]) cleared.add(rectangleOf[twin]);
    };
    clear(cell);
    const around = (rectangleOf[cell]?.cells ?? [cell]).flatMap((member) => board.touching(member));
    const outside = around.filter((next) => rectangleOf[next] !== rectangleOf[cell]);
    for (const next of context.random.shuffled(outside).slice(0, 1 + context.random.below(MOST_CLEARED))) clear(next);
    const freed = [...cleared].flatMap(({ cells }) => cells);
    for (const place of freed) rectangleOf[place] = undefined;
    return this.fill(freed) - [...cleared].reduce((sum, { penalty }) => sum + penalty, 0);
  }

  /** Covers the free ones of these cells, from a random corner on. Returns the penalty of what it has laid. */
  private fill(cells: readonly number[]): number {
    const { context, board } = this;
    const [down, right] = [0, 1].map(() => context.random.pick([1, -1]));
    const rankOf = (cell: number): number => down * board.row(cell) * board.columns + right * board.column(cell);
    let sum = 0;
    for (const cell of cells.toSorted((one, other) => rankOf(one) - rankOf(other))) {
      if (!this.isFree(cell)) continue;
      context.allow(0);
      const rectangle = this.chosen(cell, down, right);
      sum += this.lay(rectangle);
      const image = rectangle.cells.map((member) => context.regionTwin(member)).sort((one, other) => one - other);
      if (image.every((member) => this.isFree(member))) sum += this.lay(this.judged(image));
    }
    return sum;
  }

  /** A random rectangle of free cells that reaches from a corner in these directions, and is its own image or clear of it. */
  private chosen(corner: number, down: number, right: number): Rectangle {
    const { context, board } = this;
    const [row, column] = board.point(corner);
    const choices: [rectangle: Rectangle, weight: number][] = [];
    for (let height = 1, widest = SIDE_WEIGHTS.length; height <= SIDE_WEIGHTS.length; height++) {
      for (let width = 1; width <= widest; width++) {
        const far = [row + down * (height - 1), column + right * (width - 1)] as const;
        if (!this.isFree(board.at(...far))) {
          widest = width - 1;
          break;
        }
        const cells = board.rectangle(Math.min(row, far[0]), Math.min(column, far[1]), height, width);
        const shared = cells.filter((cell) => cells.includes(context.regionTwin(cell))).length;
        if (shared > 0 && shared < cells.length) continue;
        const rectangle = this.judged(cells);
        choices.push([rectangle, (SIDE_WEIGHTS[height - 1] * SIDE_WEIGHTS[width - 1]) / AVERSION ** rectangle.penalty]);
      }
    }
    const total = choices.reduce((sum, [, weight]) => sum + weight, 0);
    let left = (total * context.random.below(2 ** 20)) / 2 ** 20;
    for (const [rectangle, weight] of choices) {
      left -= weight;
      if (left < 0) return rectangle;
    }
    return choices[0][0];
  }

  private isFree(cell: number | undefined): boolean {
    if (cell === undefined || this.rectangleOf[cell]) return false;
    return this.context.isUncut(cell) && this.board.regionName(cell) !== HOLE;
  }

  /** Returns its penalty. */
  private lay(rectangle: Rectangle): number {
    for (const cell of rectangle.cells) this.rectangleOf[cell] = rectangle;
    return rectangle.penalty;
  }

  private judged(cells: readonly number[]): Rectangle {
    const { context, board, answer, known } = this;
    const key = Math.min(...cells) * board.size + Math.max(...cells);
    const rectangle = known.get(key) ?? {
      cells,
      penalty: answer ? misfitOf(context, cells, (cell) => cells.includes(cell), answer, board) : 0,
    };
    known.set(key, rectangle);
    return rectangle;
  }
}
