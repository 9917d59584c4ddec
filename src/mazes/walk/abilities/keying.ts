import { formatStop, type Stop } from '../../../base/grid.ts';
import type { Length } from '../../../base/length.ts';
import type { Keying } from '../../../core/abilities.ts';
import type { Entry } from '../../../core/key-shape.ts';
import { afterLength, lastDigits } from '../../../core/line-counts.ts';
import type { Puzzle } from '../../../core/puzzle-type.ts';
import type { Solution } from '../../../core/solution.ts';
import { nameMoves } from '../../../core/ties.ts';

/** With fewer moves that all shortest routes share, the key is only their length. An equation gives two numbers. */
const FEWEST_SHARED = 4;

/** The start and the moves that differ among the shortest routes, by their numbers. */
type Tied = readonly number[];

function shared<Item>(items: readonly Item[], tied: Tied, firstNumber: number): Item[] {
  const isTied = new Set(tied);
  return items.filter((_, index) => !isTied.has(firstNumber + index));
}

/** Ends a sentence that tells how to read the key off a route. */
const leavingOut = (tied: Tied, noun?: string): string =>
  tied.length > 0 ? `. Leave out ${nameMoves(tied, noun)}, where the shortest routes differ` : '';

function equationsEntry(equations: readonly string[], most: number | undefined, tied: Tied): Entry {
  return {
    says: `For each equation in order, its second number and then its result, with commas between all the numbers${leavingOut(tied, 'equation')}.`,
    key: shared(equations, tied, 1)
      .flatMap((equation) => equation.split(/[-+*/=]/).slice(1))
      .join(),
    shape: { kind: 'pairs', most },
  };
}

function networkEntry({ blocks }: Puzzle, solution: Solution, tied: Tied): Entry {
  const shape: Entry['shape'] = blocks.nodes && {
    kind: 'names',
    noun: 'node',
    among: blocks.nodes.map(([name]) => name),
  };
  const moves = tied.filter((move) => move > 0);
  if (moves.length > 0)
    return {
      says: `The node at which each move ends, in order, with commas between them${leavingOut(moves)}.`,
      key: shared(restingPlaces(solution).slice(1), moves, 1).map(formatStop).join(),
      shape,
    };
  return {
    says: 'The nodes of the route in order, with commas between them: not the start, but the finish too.',
    key: (solution.route ?? []).slice(1).map(formatStop).join(),
    shape,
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
function rowsEntry(puzzle: Puzzle, solution: Solution, length: Length, tied: Tied): Entry {
  const rows = shared(restingPlaces(solution), tied, 0).map(([row]) => Number(row));
  const start = tied[0] === 0 ? '' : '. In its row, the start counts as one too';
  return afterLength('moves', length, {
    clause: `for each row from top to bottom, the number of moves that end in it (its last digit)${start}${leavingOut(tied)}`,
    digits: lastDigits(puzzle.rows, rows),
  });
}

export const keying: Keying = {
  entry(puzzle, { solution, length, maxNumber, ties }) {
    const { equations } = solution;
    const tied = ties?.moves ?? [];
    if (tied.length > 0 && Number(length) - tied.length < (equations ? FEWEST_SHARED / 2 : FEWEST_SHARED))
      return {
        says: `The number of ${equations ? 'equations' : 'moves'}.`,
        key: String(length),
        shape: { kind: 'number' },
      };
    if (equations) return equationsEntry(equations, maxNumber, tied);
    if (length === undefined) return undefined;
    return puzzle.rows === 0 ? networkEntry(puzzle, solution, tied) : rowsEntry(puzzle, solution, length, tied);
  },
};
