import type { Puzzle } from '../core/puzzle-type.ts';
import { explainingOf } from './abilities/explaining.ts';
import { solvingOf } from './abilities/solving.ts';
import type { Budget } from './budget.ts';
import { type CheckOptions, type CheckResult, checkWith, verdictOn } from './verdict.ts';

/** @internal Checks a puzzle and its further goals, counting no further than `most`. */
export const checkGoal = (puzzle: Puzzle, most: number, budget: Budget): CheckResult =>
  verdictOn(solvingOf, puzzle, most, budget);

/** Finds out whether a puzzle has exactly one solution. `unique` and `none` are given only with proof. */
export const check = (puzzle: Puzzle, options: CheckOptions = {}): CheckResult =>
  checkWith({ solvingOf, explainingOf }, puzzle, options);
