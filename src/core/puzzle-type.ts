import type { Allowance } from '../base/budget.ts';
import type { Size, Stop } from '../base/grid.ts';
import type { Length } from '../base/length.ts';
import type { Genre } from '../formats/puzzlink/codecs/genre.ts';
import type { Picture, Place } from '../picture/picture.ts';
import type { Key, RawBlock } from './keys.ts';
import type { NamedRule } from './rule-kind.ts';
import { isSays } from './says.ts';
import type { Solution } from './solution.ts';
import type { Ties } from './ties.ts';

export type Family = 'pencil' | 'walk' | 'assembly' | 'fractal' | 'wall';

/** A puzzle that has been read and found valid, with every value and token in its clean spelling. */
export interface Puzzle extends Size {
  readonly type: PuzzleType;
  /** The keys that have a value on their own line, and `notes` and `instructions`. */
  readonly keys: Readonly<Record<string, string>>;
  readonly blocks: Readonly<Record<string, readonly (readonly string[])[]>>;
  /** @internal The comment lines of its file. */
  readonly comments?: readonly string[];
  /** @internal A puzzle for each `also:` line. */
  readonly goals?: readonly Puzzle[];
  /** @internal In such a goal, the keys that its line sets. */
  readonly changed?: readonly string[];
}

/** @internal A puzzle's size, keys and blocks, without its type. */
export type PuzzleData = Pick<Puzzle, 'rows' | 'columns' | 'keys' | 'blocks'>;

/** @internal A puzzle whose keys are read, and whose blocks are still text. */
export interface RawPuzzleData extends Pick<Puzzle, 'keys' | 'changed'> {
  readonly blocks: Readonly<Record<string, RawBlock>>;
  /** The text of `size:`. */
  readonly size: string | undefined;
}

/** A place where an answer breaks a rule. */
export interface Mistake<Where extends Stop = Stop> {
  /** The rule, in words. */
  readonly rule: string;
  readonly cells: readonly Where[];
  /** If some are no cells but sides, corners or margins: all of them, on the lattice of half cells. */
  readonly places?: readonly Place[];
  /** The same in words, such as `the top of column 3`. */
  readonly where?: string;
  readonly problem?: string;
  /** In a route, the number of the move, from 1. */
  readonly move?: number;
}

/** What `explain` found out. A figure is absent if the budget ran out before it was known. */
export interface Analysis {
  states?: number;
  onRoute?: number;
  trapped?: number;
  choices?: number;
  exhausted?: 'time' | 'memory';
  [figure: string]: unknown;
}

/** @internal What a type adds to the result of a check, beside the solutions. */
export interface Findings {
  key?: string;
  /** The least length of all solutions. */
  length?: Length;
  maxNumber?: number;
  depth?: number;
  perfect?: boolean;
  ties?: Ties;
}

/** @internal Work that can be paused. It keeps no clock. */
export interface Work {
  run(steps: number): 'done' | 'paused';
}

/** @internal It is done once it has as many solutions as were wanted or knows that there is no other, and has its findings. */
export interface Search extends Work {
  /** Those found so far, each of which has passed the rules' direct checks. */
  readonly solutions: readonly Solution[];
  /** The least length among the solutions met so far, in a search that does not meet the shortest first. */
  readonly shortestSoFar?: number;
  /** The number of solutions, up to as many as were wanted, in a search that knows it before it has them all. */
  readonly counted?: number;
  /** Only what is proved. */
  findings(isDone: boolean): Findings;
}

/** @internal */
export type Solve = (puzzle: Puzzle, wanted: number, allow: Allowance) => Search;

/** @internal */
export interface Judgement {
  readonly mistakes: readonly Mistake[];
  readonly key?: string;
  /** A maze's answer as a solution, and its length. For a wrong one, as far as that can be told. */
  readonly solution?: Solution;
  readonly length?: Length;
  /** For each stop of the route, the number of its move, if that is not simply its place in the route. */
  readonly moves?: readonly number[];
  /** The answer as it was understood, with its mistakes marked. */
  picture?(): Picture;
}

/** @internal What other tools call a type. */
export interface Links {
  /** The puzz.link genre with exactly these rules. */
  readonly genre: Genre | undefined;
  /** Genres with other rules that can draw its boards. */
  readonly variantOf: readonly Genre[];
  /** Penpa+'s tag for exactly these rules. */
  readonly penpaTag: string | undefined;
}

/** @internal What sets a type that was asked for in a line apart from those that it is made of. */
export interface Variant {
  /** The clean values of `without:` and `with:`, which each of its puzzles has among its keys. */
  readonly changes: Readonly<Record<string, string>>;
  /** The same for a heading. */
  readonly phrases: readonly string[];
  /** The setter's own types and rules that are in it. */
  readonly ownParts: readonly Definition[];
}

/** What a type is. Each family adds its own definition as data, and has the abilities that work from that. */
export interface PuzzleType {
  readonly name: string;
  /** Its name as a heading. */
  readonly title: string;
  readonly family: Family;
  readonly aliases: readonly string[];
  /** The rules in words, for any puzzle of the type. The first states the aim. */
  readonly rules: readonly string[];
  /** @internal Those that apply to one puzzle, with its settings worked in. */
  rulesFor(puzzle: Puzzle): string[];
  /** @internal Whether a puzzle says that several solutions are no flaw. */
  allowsTies?(puzzle: Puzzle): boolean;
  /** @internal What a solver enters, in words. */
  readonly answerKey?: string;
  /** @internal A puzzle file to show in the type's description. */
  readonly example?: string;
  /** @internal The heading that a built-in type is listed under. A setter's own has none. */
  readonly group?: string;
  /** @internal Who invented or published it, as a sentence. */
  readonly credit?: string;
  /** @internal */
  readonly variant?: Variant;
  /** @internal Its own keys and blocks. */
  readonly keys: Readonly<Record<string, Key>>;
  /** @internal The most rows, and the most columns, of a board. */
  readonly largest: number;
  /** @internal A square board of this side may be written on one line, which can be a whole puzzle. */
  readonly sideOfOneLine?: number;
  /** @internal The name of each cell's region in a puzzle that leaves `regions:` out, if it has any. */
  usualRegions?(size: Size): readonly string[] | undefined;
  /** @internal Only a type whose boards puzz.link and Penpa+ could hold has these. */
  readonly links?: Links;
  /** @internal Throws a `BoardError` if keys and blocks that are each well formed make no puzzle together. */
  validate?(puzzle: Puzzle, warn: (message: string) => void): void;
  /** @internal For a type whose blocks are raw: reads them, and writes them with their keys. */
  readRaw?(raw: RawPuzzleData): PuzzleData;
  /** @internal */
  writeRaw?(puzzle: Puzzle): Iterable<string>;
  /** @internal As a drawing with posts, such as `+--+`. */
  writeAscii?(puzzle: Puzzle, style: 'ascii' | 'micromouse'): Iterable<string>;
  /** @internal Its size in a word, such as `5x8`. */
  measure(puzzle: Puzzle): string;
}

/** What a setter's module gives: a type, or a rule with a name for `with:`. */
export type Definition = PuzzleType | NamedRule;

/** @internal Tells a type from anything else that a program or a setter's module may hand in. */
export const isType = (value: unknown): value is PuzzleType =>
  typeof (value as Partial<PuzzleType> | undefined)?.rulesFor === 'function';

/** @internal */
export const isDefinition = (value: unknown): value is Definition =>
  isType(value) || (typeof (value as NamedRule | undefined)?.name === 'string' && isSays((value as NamedRule).says));

/** @internal */
export const isBuiltIn = ({ group }: PuzzleType): boolean => group !== undefined;
