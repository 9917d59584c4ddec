import { DOWN, formatPoint, nearestCell, type Point, RIGHT } from '../../base/grid.ts';
import { FALSE, type Literal } from '../../sat/literal.ts';
import type { Answer, Fact } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { Model } from '../core/model.ts';
import type { RuleSet } from '../core/rule-set.ts';

/** What a solver may pencil in. A `line` runs from `at` to `to`, and a `note` is no part of the answer. */
export interface Mark {
  readonly kind: 'line' | 'visit' | 'shaded' | 'bulbs' | 'number' | 'note';
  /** A cell, or a point of the loop. */
  readonly at: Point;
  readonly to?: Point;
  readonly number?: number;
  /** False for a cross or a dot, which says that it is not so. */
  readonly holds: boolean;
}

export interface Remark {
  readonly literal: Literal;
  readonly cell: number;
  readonly yes: string;
  readonly no: string;
  readonly isQuiet: boolean;
}

const FEW_NUMBERS = 4;

/** A run of marks of one kind. */
interface Band {
  readonly kind: Mark['kind'];
  readonly first: number;
  readonly number?: number;
}

/**
 * The literals of a model that stand for marks, numbered alike in all models of one board whatever its clues.
 * A statement is twice a mark's number, plus one if it says that the mark does not hold.
 */
export class Marks {
  /** By mark. */
  readonly literals: Literal[] = [];
  private readonly numbersFrom: number;
  private readonly bands: Band[] = [];
  private readonly model: Model;
  private readonly board: Board;
  private readonly remarks: readonly Remark[];

  constructor(model: Model, board: Board, { layers }: RuleSet, remarks: readonly Remark[] = []) {
    [this.model, this.board, this.remarks] = [model, board, remarks];
    const { literals } = this;
    const begin = (kind: Mark['kind'], number?: number): unknown =>
      this.bands.push({ kind, first: literals.length, number });
    if (layers.includes('loop')) {
      const { loop } = model;
      begin('line');
      for (let point = 0; point < loop.points.size; point++)
        literals.push(loop.step(point, RIGHT), loop.step(point, DOWN));
      begin('visit');
      for (let point = 0; point < loop.points.size; point++) literals.push(loop.visits(point));
    }
    for (const layer of ['shaded', 'bulbs'] as const) {
      if (!layers.includes(layer)) continue;
      begin(layer);
      for (const literal of model[layer]) literals.push(literal);
    }
    this.numbersFrom = literals.length;
    for (const { least, literals: own } of layers.includes('numbers') ? model.numbers.layers : []) {
      begin('number', least);
      for (let cell = 0; cell < own.length; cell++) literals.push(own[cell]);
    }
    begin('note');
    for (const { literal } of remarks) literals.push(literal);
  }

  /** The marks below this number are all but the notes. */
  get notesFrom(): number {
    return this.literals.length - this.remarks.length;
  }

  literalOf(statement: number): Literal {
    return (this.literals[statement >> 1] ?? FALSE) ^ (statement & 1);
  }

  kindOf(mark: number): Mark['kind'] {
    return this.bandOf(mark).kind;
  }

  /** The cell that a mark is in, or one beside it. */
  cellOf(mark: number): number {
    const { board } = this;
    const { kind, first } = this.bandOf(mark);
    if (kind === 'note') return this.remarks[mark - first].cell;
    if (kind !== 'line' && kind !== 'visit') return mark - first;
    const point = kind === 'line' ? mark >> 1 : mark - first;
    const { points } = this.model.loop;
    return points === board ? point : (board.at(...nearestCell(points.point(point), board)) as number);
  }

  /** Whether a mark holds in an answer. A note is always open. */
  factIn(answer: Answer, mark: number): Fact {
    const { kind, first, number } = this.bandOf(mark);
    if (kind === 'line') return answer.loop.step(mark >> 1, mark & 1 ? DOWN : RIGHT);
    if (kind === 'visit') return answer.loop.visits(mark - first);
    if (kind === 'note') return undefined;
    if (kind !== 'number') return answer[kind][mark - first];
    return answer.numbers[mark - first] === undefined ? undefined : answer.numbers[mark - first] === number;
  }

  /** Whether a statement is too slight to be told, unless a what-if or a clue is about it. */
  isQuiet(statement: number): boolean {
    const { kind, first } = this.bandOf(statement >> 1);
    if (kind === 'note') return this.remarks[(statement >> 1) - first].isQuiet;
    return kind === 'visit' || (kind === 'number' && (statement & 1) === 1);
  }

  /** Whether a statement leaves the answer as it was. */
  isSlight(statement: number): boolean {
    return statement >> 1 >= this.notesFrom || this.isQuiet(statement);
  }

  /** Nobody tries every number in every cell: only one that a neighbour has, or one of the last few. */
  isWorthTrying(statement: number): boolean {
    const { literals, board, numbersFrom } = this;
    const mark = statement >> 1;
    if (statement & 1 || mark < numbersFrom || mark >= this.notesFrom) return true;
    const { value } = this.model.solver.trail;
    const cell = (mark - numbersFrom) % board.size;
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      if (board.sides[side] >= 0 && value[literals[mark - cell + board.sides[side]]] > 0) return true;
    }
    let left = 0;
    for (let own = numbersFrom + cell; own < this.notesFrom; own += board.size) if (value[literals[own]] === 0) left++;
    return left <= FEW_NUMBERS;
  }

  asData(statement: number): Mark {
    const mark = statement >> 1;
    const { kind, first, number } = this.bandOf(mark);
    const holds = (statement & 1) === 0;
    if (kind === 'visit') return { kind, at: this.model.loop.points.point(mark - first), holds };
    if (kind !== 'line') return { kind, at: this.board.point(this.cellOf(mark)), ...(number && { number }), holds };
    const [row, column] = this.model.loop.points.point(mark >> 1);
    return { kind, at: [row, column], to: mark & 1 ? [row + 1, column] : [row, column + 1], holds };
  }

  /** The cells that a mark is in or between. */
  cellsOf(statement: number): number[] {
    const { board } = this;
    const { at, to } = this.asData(statement);
    if (!to) return [this.cellOf(statement >> 1)];
    const beside: Point = at[0] === to[0] ? [at[0] - 1, at[1]] : [at[0], at[1] - 1];
    return [at, this.model.loop.points === board ? to : beside].flatMap((point) => board.at(...point) ?? []);
  }

  /** A statement as its subject, and what is said of one such subject: `r1c2`, `is shaded`. */
  inWords(statement: number): [subject: string, predicate: string] {
    const { board } = this;
    const { kind, at, to, number, holds } = this.asData(statement);
    const name = formatPoint(at);
    if (kind === 'shaded') return [name, holds ? 'is shaded' : 'is unshaded'];
    if (kind === 'bulbs') return [name, holds ? 'has a bulb' : 'has no bulb'];
    if (kind === 'number') return [name, `is ${holds ? '' : 'not '}${number}`];
    if (kind === 'note') return [name, this.remarks[(statement >> 1) - this.notesFrom][holds ? 'yes' : 'no']];
    const predicate = holds ? 'is on the loop' : 'is off the loop';
    if (this.model.loop.points === board) return [to ? `${name}-${formatPoint(to)}` : name, predicate];
    const [isLow, isFar] = [at[0] === board.rows, at[1] === board.columns];
    const [level, side] = [isLow ? 'bottom' : 'top', isFar ? 'right' : 'left'];
    const part = !to ? `${level} ${side} corner` : at[0] === to[0] ? level : side;
    return [`the ${part} of ${formatPoint(nearestCell(at, board))}`, predicate];
  }

  private bandOf(mark: number): Band {
    let index = this.bands.length - 1;
    while (this.bands[index].first > mark) index--;
    return this.bands[index];
  }
}
