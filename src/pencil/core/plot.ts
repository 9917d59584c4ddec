import type { Allowance } from '../../base/budget.ts';
import type { Grid } from '../../base/grid.ts';
import type { Random } from '../../base/random.ts';
import type { Slots } from './slots.ts';
import type { Value } from './value.ts';

/** A board on which a solution is about to be planted. Rules and layers write into it. */
export interface Plot {
  readonly grid: Grid;
  readonly keys: Readonly<Record<string, unknown>>;
  readonly random: Random;
  readonly allow: Allowance;
  /** A hard puzzle is wanted, whose long what-ifs need room. */
  readonly isHard: boolean;
  /** By slot: what is laid there, such as a wall, or what a template has. */
  readonly ground: string[];
  /** The cells that a template leaves to be filled, in random order. */
  readonly open: readonly number[];
  readonly slots: Slots;
  /** Whether a template leaves a slot to be filled. */
  isOpen(slot: number): boolean;
  /** The cell whose clue symmetry ties to this one's, which may be itself. */
  twin(cell: number): number;
  /** By cell: the name of its region, or `_` while that is open. */
  readonly regions: string[] | undefined;
  /** The template has left little room, so anything that fits will do. */
  readonly isCramped: boolean;
  regionTwin(cell: number): number;
  /** By the name of a layer, and then by place: what a rule would like the solution to hold. */
  readonly wishes: Record<string, (Value | undefined)[] | undefined>;
  /** By cell: wishes for cells of a lower rank are granted first. */
  readonly rank: number[];
  /** Whether a short search finds that these clues, by slot, leave just one solution. */
  isUnique(clues: readonly string[]): boolean;
  /** The share of the board that lines should cover. */
  cover: number;
  /** Whatever the cover, a loop should miss as many cells as it can, with no two of them side by side. */
  missesApart?: boolean;
  /** Slots that start without a clue, since one there might make the puzzle harder. */
  readonly spared: Set<number>;
}
