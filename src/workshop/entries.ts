// What a solver writes in the box under a puzzle. Where its type has no answer key, or the puzzle lacks the letters or
// lines for one, a key is made of whichever part of the solution is the same however it was found.

import type { Entry } from '../core/key-shape.ts';
import type { Puzzle } from '../core/puzzle-type.ts';
import { keyingOf } from './abilities/keying.ts';
import type { CheckResult } from './verdict.ts';

type Found = Pick<CheckResult, 'solutions' | 'length' | 'key' | 'keptEntry' | 'maxNumber' | 'ties'> &
  Partial<Pick<CheckResult, 'verdict'>>;

/** The pointers on a board do not show which line comes first. */
function ownEntry(puzzle: Puzzle, says: string, key: string): Entry {
  const shape = keyingOf(puzzle.type).shape?.(puzzle);
  const lines = (puzzle.keys.marked ?? '')
    .split(' ')
    .map((line) => `${line[0] === 'r' ? 'row' : 'column'} ${line.slice(1)}`);
  const hasOrder = shape?.kind === 'groups' && shape.areMarkedLines && lines.length > 1;
  return { says: hasOrder ? `${says} Here: ${lines.join(', then ')}.` : says, key, shape };
}

/** @internal Undefined for a puzzle without a solution, or with one of which no key can be made. */
export function entryOf(puzzle: Puzzle, found: Found): Entry | undefined {
  const { solutions, length, key, keptEntry, maxNumber, ties, verdict } = found;
  const { type } = puzzle;
  const [solution] = solutions;
  if (keptEntry !== undefined) return keptEntry ?? undefined;
  if (key && type.answerKey) return ownEntry(puzzle, type.answerKey, key);
  const allowsTies = type.allowsTies?.(puzzle);
  // One route does not show what it shares with the others.
  if (allowsTies && !ties && verdict !== 'unique') return undefined;
  return solution && keyingOf(type).entry(puzzle, { solution, length, maxNumber, ties: allowsTies ? ties : undefined });
}
