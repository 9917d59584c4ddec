import type { Position } from '../../../base/errors.ts';
import type { Grid } from '../../../base/grid.ts';
import type { Span } from '../../../base/text/lines.ts';
import type { FileReader } from './file-reader.ts';
import type { LinkReader } from './link-reader.ts';
import type { PzprMarks } from './marks.ts';

export type Blocks = Readonly<Record<string, readonly (readonly string[])[]>>;

/** Both directions of the part of a link that holds the board. */
export interface Body {
  /** The blocks that it can carry. */
  readonly carries: readonly string[];
  read(reader: LinkReader, grid: Grid): Blocks;
  /** Throws `CannotCarry` for what has no code. */
  write(blocks: Blocks, grid: Grid): string;
}

/** Both directions of some blocks of a pzprv3 file. */
export interface FilePart {
  /** Gives the puzzle's blocks, and leaves the solver's marks with the reader. */
  read(reader: FileReader, grid: Grid, version: number): Blocks;
  write(blocks: Blocks, grid: Grid, version: number, marks: PzprMarks): string[];
}

/** How a genre is laid out in a pzprv3 file. */
export interface FileForm {
  /** Where it is not that of a link. */
  readonly name?: string;
  /** One line gives both its rows and its columns. */
  readonly isSquare?: boolean;
  /** The newest version, 0 by default, which is written unless `versionFor` finds that an older one will do. */
  readonly newest?: number;
  versionFor?(blocks: Blocks, flags: string): number;
  /** A link's flag for each line that may stand above the blocks. */
  readonly flags?: Readonly<Record<string, string>>;
  /** Whether that line is there even when it is empty. */
  hasFlagsLine?(version: number): boolean;
  /** Its first block may begin with a letter, which is then no flag. */
  readonly hasLetters?: boolean;
  /** What a solver's `#` is in a typed answer, where that is not shading. */
  readonly filling?: string;
  /** It has clues that a link has no code for, so its parts refuse for themselves what they cannot carry. */
  readonly holdsMore?: boolean;
  parts(version: number): readonly FilePart[];
}

/** The pieces that a solver has to place. They follow the board in a link, and come before it in a file. */
export interface Bank {
  /** Our key for them. */
  readonly key: string;
  /** Takes them off the front of some segments or lines, as the value of that key. */
  take(spans: Span[], end: Position): string;
  /** The letter of a customary bank, or else the number of pieces and then each. */
  write(value: string | undefined): string[];
}

/** One of puzz.link's genres. */
export interface Genre {
  /** The first is the one that is written. */
  readonly names: readonly string[];
  /** What each flag sets; nothing, if it is for display only. */
  readonly flags?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** The keys whose numbers stand between the size and the board, each with its value in a puzzle that lacks it. */
  readonly counts?: Readonly<Record<string, number>>;
  readonly bank?: Bank;
  readonly body: Body;
  readonly file: FileForm;
}

/** Several sections, one after another. */
export const inTurn = (...bodies: Body[]): Body => ({
  carries: bodies.flatMap(({ carries }) => carries),
  read: (reader, grid) => Object.assign({}, ...bodies.map((body) => body.read(reader, grid))),
  write: (blocks, grid) => bodies.map((body) => body.write(blocks, grid)).join(''),
});

export const hasClues = (block: Blocks[string] | undefined): boolean =>
  block?.some((row) => row.some((token) => token !== '.')) ?? false;

/** A last section that is left out if it has no clue. */
export const unlessBlank = (body: Body): Body => ({
  carries: body.carries,
  read(reader, grid) {
    if (reader.isDone) return {};
    reader.optionalFrom = reader.index;
    return Object.fromEntries(Object.entries(body.read(reader, grid)).filter(([, block]) => hasClues(block)));
  },
  write: (blocks, grid) => (body.carries.some((name) => hasClues(blocks[name])) ? body.write(blocks, grid) : ''),
});

/** One value a cell, from a block that may be absent. */
export function cellsOf(blocks: Blocks, name: string, grid: Grid): string[] {
  return blocks[name]?.flat() ?? grid.map(() => '.');
}
