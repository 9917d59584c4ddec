// What a type adds to the search that makes its puzzles.
import type { Trial } from '../../../core/making.ts';
import type { Puzzle, PuzzleData } from '../../../core/puzzle-type.ts';
import type { Solution } from '../../../core/solution.ts';

/** A board that is meant to have a solution. */
export interface PlantedDraft {
  readonly board: PuzzleData;
  /** A draft that differs a little, given this one's solutions. Undefined if the change that it tried does not fit. */
  vary(solutions: readonly Solution[]): PlantedDraft | undefined;
}

/** A draft with just one solution. */
export interface SoundDraft {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
  /** Undefined for an endless route. */
  readonly length: number | undefined;
  readonly depth: number | undefined;
}

/** Finds a shortest solution. Undefined if the board is too hard or is no puzzle. */
export type Solve = (board: PuzzleData) => Trial | undefined;

export interface PlantingStrategy {
  /** Undefined if this attempt, counted from 0, came to nothing. */
  plant(attempt: number): PlantedDraft | undefined;
  /** Every board that the request allows, where they are so few that all can be tried. */
  readonly every?: Iterable<PuzzleData>;
  /** How far it is from the targets, other than its length. */
  shortfall?(sound: SoundDraft): number;
  /** How far it is from a puzzle in which the rule matters. */
  dullness(sound: SoundDraft, solve: Solve): number;
  /** How good a puzzle it is otherwise. */
  merit(sound: SoundDraft): number;
  /** The solver's steps for one draft, at first. */
  readonly steps: number;
  /** Solutions are counted this far, so that a change that removes some of them shows. */
  readonly counted: number;
  /** How many changes in a row may fail to bring a draft closer, before another is planted. */
  readonly patience: number;
  /** How many changes are tried on a draft that has no fault left. */
  readonly polish: number;
}
