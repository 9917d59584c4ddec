import type { Allowance } from '../base/budget.ts';
import type { Point, Size } from '../base/grid.ts';
import type { Genre } from '../codecs/genre.ts';
import type { Picture } from '../picture/picture.ts';
import type { Key } from '../rules/keys.ts';

/** A puzzle that has been read and found valid, with every value and token in its clean spelling. */
export interface Puzzle extends Size {
  readonly type: PuzzleType;
  /** The keys that have a value on their own line, and `notes`. */
  readonly keys: Readonly<Record<string, string>>;
  readonly blocks: Readonly<Record<string, readonly (readonly string[])[]>>;
  /** @internal The comment lines of its file. */
  readonly comments?: readonly string[];
}

/** A solution as plain data, with the fields that its type uses. */
export interface Solution {
  loop?: Point[];
  shaded?: string[];
  bulbs?: string[];
  numbers?: number[][];
}

/** A place where an answer breaks a rule. */
export interface Mistake {
  /** The rule, in words. */
  readonly rule: string;
  readonly cells: readonly Point[];
  readonly problem?: string;
}

/** @internal What a type adds to the result of a check, beside the solutions. */
export interface Findings {
  key?: string;
}

/** @internal A search for solutions that can be paused. It keeps no clock. */
export interface Search {
  /** Those found so far, each of which has passed the rules' direct checks. */
  readonly solutions: readonly Solution[];
  /** `done` means that as many as were wanted have been found, or that there is no other. */
  run(steps: number): 'done' | 'paused';
  /** Asked once the search is done. */
  findings(): Findings;
}

/** @internal */
export interface Judgement {
  readonly mistakes: readonly Mistake[];
  /** The answer as it was understood. */
  readonly picture: Picture;
  readonly findings: Findings;
}

/** All that the workshop knows of a type, whichever family it is of. */
export interface PuzzleType {
  readonly name: string;
  readonly family: string;
  readonly aliases: readonly string[];
  /** The rules in words. */
  readonly rules: readonly string[];
  /** @internal What a solver enters, in words. */
  readonly answerKey?: string;
  /** @internal A puzzle file to show in the type's description. */
  readonly example?: string;
  /** @internal Its own keys and blocks. */
  readonly keys: Readonly<Record<string, Key>>;
  /** @internal The most rows, and the most columns, of a board. */
  readonly largest: number;
  /** @internal The puzz.link genre with exactly these rules. */
  readonly genre?: Genre;
  /** @internal Genres with other rules that can draw its boards. */
  readonly variantOf: readonly Genre[];
  /** @internal */
  solve(puzzle: Puzzle, wanted: number, allow: Allowance): Search;
  /** @internal Throws an `InputError` if the text is no answer at all. */
  verify(puzzle: Puzzle, answer: string): Judgement;
  /** @internal */
  picture(puzzle: Puzzle, solution?: Solution): Picture;
}
