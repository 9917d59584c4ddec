import type { Size } from '../../../base/grid.ts';
import type { DraftPart } from './places.ts';

/** The part of a draft that has its cells or nodes, and its ends. */
export interface Ground extends DraftPart {
  readonly size: Size;
  readonly blocks: Readonly<Record<string, string[][]>>;
  /** The names of the cells that something may be put on. */
  spots(): string[];
}
