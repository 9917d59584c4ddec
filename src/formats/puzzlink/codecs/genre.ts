import type { Direction, Grid, Point } from '../../../base/grid.ts';
import type { Borders } from './borders.ts';
import type { FileReader } from './file-reader.ts';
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

/** What a solver has put into a pzprv3 file. A genre has only some of these. */
export interface Marks {
  /** Whether the loop goes right, or down, from a cell or a corner. */
  loop?: (from: Point, direction: Direction) => boolean;
  isOnCorners?: boolean;
  /** By cell: whether it is shaded, or holds a bulb. */
  filled?: readonly boolean[];
  /** By cell. */
  numbers?: readonly (number | undefined)[];
  /** The lines between groups of numbers. */
  borders?: Borders;
}

/** Both directions of some blocks of a pzprv3 file. */
export interface FilePart {
  /** Gives the puzzle's blocks, and leaves the solver's marks with the reader. */
  read(reader: FileReader, grid: Grid, version: number): Blocks;
  write(blocks: Blocks, grid: Grid, version: number, marks: Marks): string[];
}

/** How a genre is laid out in a pzprv3 file. */
export interface FileForm {
  /** Where it is not that of a link. */
  readonly name?: string;
  /** The newest version, 0 by default, which is written unless `versionFor` finds that an older one will do. */
  readonly newest?: number;
  versionFor?(blocks: Blocks, flags: string): number;
  /** A link's flag for each line that may stand above the blocks. */
  readonly flags?: Readonly<Record<string, string>>;
  /** Whether that line is there even when it is empty. */
  hasFlagsLine?(version: number): boolean;
  /** What a solver's `#` stands for, where that is not shading. */
  readonly filling?: 'bulbs';
  /** It has clues that a link has no code for, so its parts refuse for themselves what they cannot carry. */
  readonly holdsMore?: boolean;
  parts(version: number): readonly FilePart[];
}

/** One of puzz.link's genres. */
export interface Genre {
  /** The first is the one that is written. */
  readonly names: readonly string[];
  /** What each flag sets; nothing, if it is for display only. */
  readonly flags?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  readonly body: Body;
  readonly file: FileForm;
}

/** One value a cell, from a block that may be absent. */
export function cellsOf(blocks: Blocks, name: string, grid: Grid): string[] {
  return blocks[name]?.flat() ?? grid.map(() => '.');
}
