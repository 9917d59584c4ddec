// What a solver writes in the box under a puzzle. Where its type has no answer key, or the puzzle lacks the letters or
// lines for one, a key is made of whichever part of the solution is the same however it was found.
import { formatStop, type Stop } from '../base/grid.ts';
import type { Puzzle, Solution } from '../families/puzzle-type.ts';
import type { KeyShape } from '../rules/key-shape.ts';
import type { CheckResult } from './check.ts';

/** @internal */
export interface Entry {
  readonly says: string;
  readonly key: string;
  readonly shape?: KeyShape;
}

type Found = Pick<CheckResult, 'solutions' | 'length' | 'key'>;

function perRow(what: string, rows: number, stops: readonly Stop[]): Entry {
  const counts = Array.from({ length: rows }, () => 0);
  for (const [row] of stops) counts[row as number] = (counts[row as number] ?? 0) + 1;
  return {
    says: `For each row, the last digit of the number of ${what}.`,
    key: counts.map((count) => count % 10).join(''),
    shape: { kind: 'digits', count: rows },
  };
}

const distinct = (stops: readonly Stop[]): Stop[] => [...new Map(stops.map((stop) => [String(stop), stop])).values()];

const cellsWith = (rows: readonly (string | readonly string[])[], character: string): Stop[] =>
  rows.flatMap((cells, row) => [...cells].flatMap((cell, column) => (cell.includes(character) ? [[row, column]] : [])));

function pencilEntry({ rows }: Puzzle, { loop, shaded, bulbs, numbers }: Solution): Entry {
  if (loop) {
    const turns = loop.filter((_, index) =>
      [0, 1].every((axis) => loop.at(index - 1)?.[axis] !== loop[(index + 1) % loop.length][axis]),
    );
    const [top, bottom] = [Math.min, Math.max].map((pick) =>
      turns.reduce((best, [row]) => pick(best, row), turns[0][0]),
    );
    const { key } = perRow(
      '',
      bottom - top + 1,
      turns.map(([row]) => [row - top]),
    );
    return {
      says: 'For each row from the top of the loop to its bottom, the last digit of the number of its turns there.',
      key,
      // Their count would tell how tall the loop is.
      shape: { kind: 'digits' },
    };
  }
  if (bulbs) return perRow('bulbs', rows, cellsWith(bulbs, '*'));
  if (shaded) return perRow('shaded cells', rows, cellsWith(shaded, '#'));
  const odd = (numbers ?? []).flatMap((own, row) => own.flatMap((number) => (number % 2 === 1 ? [[row]] : [])));
  return perRow('odd numbers', rows, odd);
}

function mazeEntry(puzzle: Puzzle, { length }: Found, solution: Solution): Entry {
  const { rows, keys, type } = puzzle;
  const { route = [], pieces, areas, horizontal, beams, grid, equations } = solution;
  if (pieces)
    return perRow(
      'cells that pieces cover',
      rows,
      pieces.flatMap(({ cells }) => cells),
    );
  if (areas) return perRow('corners that the path passes', rows, distinct(route));
  if (horizontal?.length) return perRow('numbered cells that are horizontal', rows, horizontal);
  if (beams) return perRow('cells that a beam comes to, the start included', rows, distinct(beams.flat()));
  // A grid that may be turned as a whole has no top.
  if (grid && keys.fixed !== 'none')
    return perRow('arrows that point up in the finished grid', rows, cellsWith(grid, '^'));
  if (equations)
    return {
      says: 'The result of each equation, with commas between them.',
      key: equations.map((own) => own.split('=')[1]).join(),
      shape: { kind: 'numbers' },
    };
  if (length === undefined) return { says: 'Whether there is a way: yes or no.', key: 'yes' };
  if (type.family !== 'walk')
    return { says: 'The number of moves in the shortest solution.', key: String(length), shape: { kind: 'number' } };
  if (rows === 0)
    return {
      says: 'The nodes of the route after the start, with commas between them.',
      key: route.slice(1).map(formatStop).join(),
    };
  const { says, key } = perRow('times that the route stands on it, the start included', rows, route);
  return {
    says: `The length, and a comma. Then f${says.slice(1)}`,
    key: `${length},${key}`,
    shape: { kind: 'number', digitsAfter: rows },
  };
}

/** The pointers on a board do not show which line comes first. */
function orderOfLines({ keys, type }: Puzzle): string {
  const lines = (keys.marked ?? '').replaceAll('r', 'row_').replaceAll('c', 'column_').split(' ');
  const isNeeded = lines.length > 1 && type.answerKey?.includes('marked line');
  return isNeeded ? ` Here: ${lines.join(', then ').replaceAll('_', ' ')}.` : '';
}

/** @internal Undefined for a puzzle without a solution. */
export function entryOf(puzzle: Puzzle, result: Found): Entry | undefined {
  const { family, answerKey } = puzzle.type;
  const [solution] = result.solutions;
  if (result.key && answerKey)
    return { says: answerKey + orderOfLines(puzzle), key: result.key, shape: puzzle.type.keyShape?.(puzzle) };
  return solution && (family === 'pencil' ? pencilEntry(puzzle, solution) : mazeEntry(puzzle, result, solution));
}
