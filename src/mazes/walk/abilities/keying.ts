import { formatStop, type Stop } from '../../../base/grid.ts';
import type { Length } from '../../../base/length.ts';
import type { Keying } from '../../../core/abilities.ts';
import type { Entry } from '../../../core/key-shape.ts';
import { afterLength, lastDigits } from '../../../core/line-counts.ts';
import type { Puzzle } from '../../../core/puzzle-type.ts';
import type { Solution } from '../../../core/solution.ts';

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
      'for each row from top to bottom, the number of moves that end in it (its last digit). In its row, the start counts as one too',
    digits: lastDigits(puzzle.rows, rows),
  });
}

export const keying: Keying = {
  entry(puzzle, { solution, length, maxNumber }) {
    if (solution.equations) return equationsEntry(solution.equations, maxNumber);
    return length === undefined ? undefined : walkEntry(puzzle, solution, length);
  },
};
