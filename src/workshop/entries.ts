// What a solver writes in the box under a puzzle. Where its type has no answer key, or the puzzle lacks the letters or
// lines for one, a key is made of whichever part of the solution is the same however it was found.
import { formatStop, type Stop } from '../base/grid.ts';
import type { Length } from '../base/length.ts';
import type { Entry } from '../core/key-shape.ts';
import { afterLength, lastDigits } from '../core/line-counts.ts';
import type { Puzzle, Solution } from '../core/puzzle-type.ts';
import { entryOfAssembly } from '../mazes/assembly/key.ts';
import type { CheckResult } from './check.ts';

type Found = Pick<CheckResult, 'solutions' | 'length' | 'key' | 'keptEntry' | 'maxNumber'>;

function equationsEntry(equations: readonly string[], most: number | undefined): Entry {
  return {
    says: 'For each equation in order, its second number and then its result, with commas between all the numbers.',
    key: equations.flatMap((equation) => equation.split(/[-+*/=]/).slice(1)).join(),
    shape: { kind: 'pairs', most },
  };
}

function networkEntry({ blocks }: Puzzle, route: readonly Stop[]): Entry {
  return {
    says: 'The nodes of the route in order, with commas between them: not the start, but the finish too.',
    key: route.slice(1).map(formatStop).join(),
    shape: blocks.nodes && { kind: 'names', noun: 'node', among: blocks.nodes.map(([name]) => name) },
  };
}

/** The start, and where each move ends. Some routes also list the cells that a move passes. */
function restingPlaces({ route = [], via }: Solution): Stop[] {
  if (!via || route.length === via.length + 1) return route;
  let index = 0;
  const ends = via.map(({ length }) => {
    index += length + 1;
    return route[index];
  });
  return [route[0], ...ends];
}

/** Always by rows, since triangles and hexagons stand in no columns. */
function walkEntry(puzzle: Puzzle, solution: Solution, length: Length): Entry {
  if (puzzle.rows === 0) return networkEntry(puzzle, solution.route ?? []);
  const rows = restingPlaces(solution).map(([row]) => Number(row));
  return afterLength('moves', length, {
    clause:
      'for each row from top to bottom, the number of moves that end in it (its last digit). The start counts as one too',
    digits: lastDigits(puzzle.rows, rows),
  });
}

/** The pointers on a board do not show which line comes first. */
function ownEntry(puzzle: Puzzle, says: string, key: string): Entry {
  const shape = puzzle.type.keyShape?.(puzzle);
  const lines = (puzzle.keys.marked ?? '')
    .split(' ')
    .map((line) => `${line[0] === 'r' ? 'row' : 'column'} ${line.slice(1)}`);
  const hasOrder = shape?.kind === 'groups' && shape.areMarkedLines && lines.length > 1;
  return { says: hasOrder ? `${says} Here: ${lines.join(', then ')}.` : says, key, shape };
}

/** @internal Undefined for a puzzle without a solution, or with one of which no key can be made. */
export function entryOf(puzzle: Puzzle, { solutions, length, key, keptEntry, maxNumber }: Found): Entry | undefined {
  const { type } = puzzle;
  const [solution] = solutions;
  if (keptEntry !== undefined) return keptEntry ?? undefined;
  if (key && type.answerKey) return ownEntry(puzzle, type.answerKey, key);
  if (!solution) return undefined;
  if (type.entry) return type.entry(puzzle, solution, length);
  if (type.family === 'assembly') return entryOfAssembly(puzzle, solution, length);
  if (solution.equations) return equationsEntry(solution.equations, maxNumber);
  return length === undefined ? undefined : walkEntry(puzzle, solution, length);
}
