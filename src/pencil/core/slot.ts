import type { Place } from '../../picture/picture.ts';

/** A place for a clue, and where its text is in the puzzle file. */
export interface Slot {
  readonly block: string;
  readonly row: number;
  readonly column: number;
  readonly place: Place;
  /** The cells of a clue on a group of them, such as a cage. */
  readonly group?: readonly number[];
  /** It is a pair of cells that the file does not list, so its row lies beyond the last. */
  readonly isUnlisted?: boolean;
}
