// A solver's marks on a pencil puzzle, and the answer that they stand for.
import { type Direction, RIGHT } from '../../base/grid.ts';
import { midway } from '../../core/play/strokes.ts';
import { cellPlace, type Place } from '../../picture/picture.ts';
import { type Answer, DrawnLoop, type Fact } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { RuleSet } from '../core/rule-set.ts';
import type { Entry } from '../core/solution.ts';

export type Fill = 'shaded' | 'bulbs';
export type Pencilled = 'line' | 'border' | 'cross' | 'dot' | Fill | number;

/** By place, as `row,column` in half cells. Stored drafts hold this form. */
export type Position = Readonly<Record<string, Pencilled>>;

export class Page {
  readonly board: Board;
  readonly ruleSet: RuleSet;
  readonly fills: readonly Fill[];
  readonly givens: ReadonlyMap<number, number>;

  constructor(board: Board, ruleSet: RuleSet) {
    [this.board, this.ruleSet] = [board, ruleSet];
    this.fills = ruleSet.shown.filter((layer) => layer === 'shaded' || layer === 'bulbs');
    this.givens = new Map(board.givens().map(({ cell, clue }) => [cell, clue]));
  }

  has(layer: 'loop' | 'numbers'): boolean {
    return this.ruleSet.shown.includes(layer);
  }

  place(cell: number): Place {
    return cellPlace(this.board.point(cell));
  }

  cellAt([row, column]: Place): number | undefined {
    return this.board.at(row >> 1, column >> 1);
  }

  /** The side at which the loop leaves a point to the right or downward. */
  sideOf([row, column]: readonly number[], direction: Direction): Place {
    const shift = this.ruleSet.loopOn === 'cells' ? 1 : 0;
    return direction === RIGHT ? [2 * row + shift, 2 * column + shift + 1] : [2 * row + shift + 1, 2 * column + shift];
  }

  /** With `isFinal`, what is not marked is not so, and an area within borders has its size in each blank cell. */
  answer(position: Position, isFinal: boolean): Answer {
    const { board, ruleSet } = this;
    const open: Fact = isFinal ? false : undefined;
    const answer: Entry['answer'] = {};
    if (this.has('loop')) {
      const points = board.loopPoints(ruleSet.loopOn);
      answer.loop = new DrawnLoop(board, points, (point, direction) => {
        const mark = position[String(this.sideOf(points.point(point), direction))];
        const isBlocked =
          points === board && [point, points.step(point, direction) ?? point].some((end) => board.isSolid(end));
        return mark === 'line' || (mark === 'cross' || isBlocked ? false : open);
      });
    }
    if (this.has('numbers')) answer.numbers = this.numbers(position, isFinal);
    for (const fill of this.fills) {
      const derived = ruleSet.rules
        .find(({ derives }) => derives?.layer === fill)
        ?.derives?.from(answer as Answer, board);
      answer[fill] = board.map((cell) => {
        const mark = position[String(this.place(cell))];
        if (mark === fill || board.isSolid(cell)) return mark === fill;
        if (isFinal) return derived?.[cell] ?? false;
        return mark === 'dot' || derived?.[cell] === false ? false : undefined;
      });
    }
    return ruleSet.completed(answer, board);
  }

  private numbers(position: Position, isFinal: boolean): (number | undefined)[] {
    const { board } = this;
    const written = board.map((cell) => {
      const mark = position[String(this.place(cell))];
      return this.givens.get(cell) ?? (typeof mark === 'number' ? mark : undefined);
    });
    if (!isFinal) return written;
    const areJoined = (from: number, to: number, direction: Direction): boolean =>
      position[String(midway(this.place(from), this.place(to)))] !== 'border' &&
      !board.hasWall(from, direction) &&
      (written[from] ?? written[to]) === (written[to] ?? written[from]);
    const numbers = [...written];
    for (const area of board.areas(() => true, areJoined)) for (const cell of area) numbers[cell] ??= area.length;
    return numbers;
  }
}
