import type { Size, Stop } from '../../../base/grid.ts';
import type { Heading } from '../../../base/heading.ts';
import type { Picture, Place } from '../../../picture/picture.ts';

/** Where the cells of a maze are, and how they join. Cells are numbered from 0. */
export interface Layout extends Size {
  /** The number of cells. */
  readonly size: number;
  /** Every heading that the board has, each at its own index. */
  readonly compass: readonly Heading[];
  /** Its size in a word. */
  readonly measure: string;
  /** Undefined where the way leaves the board, or has no edge. */
  step(cell: number, heading: Heading, distance: number): number | undefined;
  headings(cell: number): readonly Heading[];
  colour?(cell: number, heading: Heading): string | undefined;
  stop(cell: number): Stop;
  /** The cell that a stop names, if there is one. */
  find(stop: Stop): number | undefined;
  place(cell: number): Place;
  /** The board, with nothing in its cells. */
  outline(): Picture;
}
