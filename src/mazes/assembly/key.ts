// The answer keys of assembly mazes. Each is read off the arrangement, since one arrangement may allow several routes.
import type { Point } from '../../base/grid.ts';
import type { Length } from '../../base/length.ts';
import type { Entry } from '../../core/key-shape.ts';
import { afterLength, countsPerLine, lineCounts } from '../../core/line-counts.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import type { Solution } from '../../core/solution.ts';

/** For each number of clockwise quarter turns, the arrow that then points up. */
const TURNED_UP = '^<v>';

const distinct = (points: readonly Point[]): Point[] => [
  ...new Map(points.map((point) => [String(point), point])).values(),
];

function pairsEntry({ blocks: { grid } }: Puzzle, horizontal: readonly Point[]): Entry {
  const tokens = grid.flat();
  const isFirst = ([row, column]: Point): boolean =>
    tokens.indexOf(grid[row][column]) === row * grid[0].length + column;
  return {
    says: 'For each number in rising order, take the first of its two cells in reading order: 1 if it is horizontal, and 0 if it is vertical.',
    key: horizontal.map((cell) => Number(isFirst(cell))).join(''),
    shape: { kind: 'groups', sizes: [horizontal.length], most: 1 },
  };
}

/** A grid that may be turned as a whole has no top, so the key gives it one. */
function arrowsEntry(puzzle: Puzzle, grid: readonly string[][], route: readonly Point[]): Entry | undefined {
  const { rows, columns, keys } = puzzle;
  const turned = ([row, column]: Point, quarters: number): Point =>
    [
      [row, column],
      [column, rows - 1 - row],
      [rows - 1 - row, columns - 1 - column],
      [columns - 1 - column, row],
    ][quarters] as unknown as Point;
  const placeOf = (point: Point, quarters: number): number => {
    const [row, column] = turned(point, quarters);
    return row * columns + column;
  };
  const start = route[0];
  const isFree = keys.fixed === 'none';
  // Of several finishes, none stands out.
  const hasOneFinish = grid.flat().filter((token) => token === 'F').length === 1;
  const landmark = hasOneFinish ? route[route.length - 1] : start;
  if (isFree && !hasOneFinish && placeOf(start, 0) === placeOf(start, 2)) return undefined;
  const freeTurns = rows === columns ? [0, 1, 2, 3] : [0, 2];
  const choices = !isFree ? [0] : freeTurns;
  const [quarters] = choices.sort(
    (one, other) => placeOf(landmark, one) - placeOf(landmark, other) || placeOf(start, one) - placeOf(start, other),
  );
  const upward = grid.flatMap((tokens, row) =>
    tokens.flatMap((token, column) => (token.includes(TURNED_UP[quarters]) ? [turned([row, column], quarters)] : [])),
  );
  const entry = countsPerLine('arrows that point up', puzzle, upward, ' of the finished grid');
  if (!isFree) return entry;
  const how = rows === columns ? 'Turn the finished grid' : 'Give the finished grid a half turn or none,';
  const middle = rows % 2 === 1 && columns % 2 === 1 ? ' (the start, if the finish is in the middle)' : '';
  const which = hasOneFinish ? `finish${middle}` : 'start';
  return {
    ...entry,
    says: `${how} so that the ${which} comes as early as it can in reading order. ${entry.says}`,
  };
}

export function entryOfAssembly(puzzle: Puzzle, solution: Solution, length: Length | undefined): Entry | undefined {
  const { pieces, areas, horizontal, beams, grid } = solution;
  const route = solution.route as Point[];
  if (pieces) {
    const turns = pieces.flatMap(({ piece, cells }) => cells.filter((_, index) => piece[index] !== 'A'));
    return countsPerLine('cells in which the path turns', puzzle, turns);
  }
  if (areas) {
    const corners = { rows: puzzle.rows + 1, columns: puzzle.columns + 1 };
    return countsPerLine('corners on the path', corners, distinct(route), ' of corners, the border included,');
  }
  if (horizontal?.length) return pairsEntry(puzzle, horizontal);
  if (beams) {
    const cells = lineCounts('cells that any beam comes to, with start and finish', puzzle, distinct(beams.flat()));
    return afterLength('ticks', length ?? route.length - 1, cells);
  }
  return grid && arrowsEntry(puzzle, grid, route);
}
