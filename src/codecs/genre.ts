import type { Grid } from '../base/grid.ts';
import type { LinkReader } from './link-reader.ts';

export type Blocks = Readonly<Record<string, readonly (readonly string[])[]>>;

/** Both directions of the part of a link that holds the board. */
export interface Body {
  /** The blocks that it can carry. */
  readonly carries: readonly string[];
  read(reader: LinkReader, grid: Grid): Blocks;
  /** Throws `CannotCarry` for what has no code. */
  write(blocks: Blocks, grid: Grid): string;
}

/** One of puzz.link's genres. */
export interface Genre {
  /** The first is the one that is written. */
  readonly names: readonly string[];
  /** What each flag sets; nothing, if it is for display only. */
  readonly flags?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  readonly body: Body;
}

/** One value a cell, from a block that may be absent. */
export function cellsOf(blocks: Blocks, name: string, grid: Grid): string[] {
  return blocks[name]?.flat() ?? grid.map(() => '.');
}
