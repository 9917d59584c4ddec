// Which clues an answer fails, as far as the reports of their rules' checks show it.
import { DIRECTIONS, type Direction } from '../../base/grid.ts';
import type { Answer, Where } from '../core/answer.ts';
import { type Board, Placed } from '../core/board.ts';
import type { Layer } from '../core/layer.ts';
import { CELLS, cellsAt, sideOf } from '../core/places.ts';
import type { Rule } from '../core/rule.ts';
import { placeOf } from '../core/rule-set.ts';

function add<Key>(lists: Map<Key, Placed<unknown>[]>, key: Key, clue: Placed<unknown>): void {
  if (!lists.get(key)?.push(clue)) lists.set(key, [clue]);
}

/** The clues of one rule. */
export class RuleClues {
  readonly rule: Rule;
  readonly clues: readonly Placed<unknown>[];
  private readonly board: Board;
  private readonly lines: readonly Layer[];
  private readonly byPlace = new Map<string, Placed<unknown>[]>();
  /** By each cell that they are about. */
  private readonly byCell = new Map<number, Placed<unknown>[]>();
  /** Those that stand in no cell of their own, by the first cell that they are about. */
  private readonly byFirstCell = new Map<number, Placed<unknown>[]>();

  constructor(rule: Rule, clues: readonly Placed<unknown>[], board: Board, lines: readonly Layer[]) {
    this.rule = rule;
    this.clues = clues;
    this.board = board;
    this.lines = lines;
    for (const clue of clues) {
      const { cells } = clue;
      add(this.byPlace, String(clue.place), clue);
      for (const cell of cells) add(this.byCell, cell, clue);
      if (clue.slot >= board.size || cells.length > 1) add(this.byFirstCell, cells[0], clue);
    }
  }

  /** Their slots. */
  failedBy(answer: Answer): Set<number> {
    const failed = new Set<number>();
    const elsewhere = new Set<number>();
    this.rule.check(answer, this.board, (where) => {
      const named = this.namedIn(where);
      for (const slot of named) failed.add(slot);
      if (named.length > 0) return;
      for (const item of where) for (const cell of cellsAt(placeOf(item, this.board), this.board)) elsewhere.add(cell);
    });
    // A fault that names no clue, such as a loose end, counts against the nearest clues on its line or in its area.
    for (const cell of elsewhere) {
      const clues = this.byCell.get(cell);
      for (const { slot } of clues ?? []) failed.add(slot);
      for (const direction of clues ? [] : DIRECTIONS)
        if (this.areJoined(answer, cell, direction)) elsewhere.add(this.board.sides[4 * cell + direction]);
    }
    return failed;
  }

  /** A report names a clue by its place, or by all the cells that it is about. */
  private namedIn(where: readonly Where[]): number[] {
    const slots: number[] = [];
    for (const item of where) {
      if (item instanceof Placed) slots.push(item.slot);
      else if (typeof item !== 'number')
        for (const { slot } of this.byPlace.get(String(placeOf(item, this.board))) ?? []) slots.push(slot);
      else if (this.byCell.get(item)?.some(({ slot }) => slot === item)) slots.push(item);
    }
    if (this.byFirstCell.size === 0) return slots;
    const cells = new Set(where.map((item) => this.cellOf(item)));
    for (const cell of cells) {
      const covered = this.byFirstCell.get(cell ?? -1)?.filter((clue) => clue.cells.every((own) => cells.has(own)));
      for (const { slot } of covered ?? []) slots.push(slot);
    }
    return slots;
  }

  private cellOf(item: Where): number | undefined {
    return typeof item === 'number' ? item : CELLS.indexOf(placeOf(item, this.board), this.board);
  }

  /** A line from cell to cell joins them, and a line along their side parts them. */
  private areJoined(answer: Answer, cell: number, direction: Direction): boolean {
    const { board } = this;
    if (board.step(cell, direction) === undefined) return false;
    return this.lines.some((layer) => {
      const index = layer.places.indexOf(sideOf(board, cell, direction), board) as number;
      return (layer.valueIn(answer, index) === layer.blank) === (layer.places.points === 'corners');
    });
  }
}
