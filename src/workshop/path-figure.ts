// A solving path as a figure: a small board for each step.
import type { Allowance } from '../base/budget.ts';
import { InputError } from '../base/errors.ts';
import type { Puzzle } from '../core/puzzle-type.ts';
import { explainingOf } from './abilities/explaining.ts';
import { type Figure, plainFigure } from './sheets.ts';
import type { CheckResult } from './verdict.ts';

/** @internal */
export function requireHasPath({ type }: Puzzle): void {
  if (!explainingOf(type).drawPath) throw new InputError('only a pencil puzzle has a solving path, and this is a maze');
}

/** @internal Why a pencil puzzle has no path, by its verdict. */
export const NO_PATH: Readonly<Record<string, string>> = {
  none: 'there is no solving path, since the puzzle has no solution',
  multiple: 'there is no solving path, since the puzzle has several solutions',
  undecided: 'there is no solving path, since the solution was not proved to be the only one',
};

/** @internal Undefined for a maze, and for a puzzle that is not known to have just one solution. */
export function pathFigure(puzzle: Puzzle, { verdict, solutions }: CheckResult, allow: Allowance): Figure | undefined {
  const path = verdict === 'unique' ? explainingOf(puzzle.type).drawPath?.(puzzle, solutions[0], allow) : undefined;
  if (!path) return undefined;
  const plain = plainFigure(puzzle);
  // A board that is full from the start takes no step.
  if (path.steps.length === 0) return plain;
  const notes = [...(plain.panels[0].picture.notes ?? []), ...path.legend];
  return { ...plain, panels: path.steps.map((step) => ({ ...step, puzzle })), notes };
}
