import type { Allowance } from '../../../base/budget.ts';
import { Grid } from '../../../base/grid.ts';
import { plural } from '../../../base/words.ts';
import type { AssemblyMaze, Inspection } from '../mechanics.ts';
import { faultOfRoute, pointsOf } from '../steps.ts';
import { cornersOf } from './board.ts';

export type FoursquareRule = 'route' | 'lines' | 'areas';

export function inspectFoursquare(
  maze: AssemblyMaze,
  route: readonly number[],
  allow: Allowance,
): Inspection<FoursquareRule> {
  const corners = cornersOf(maze);
  const drawn = new Set<number>();
  const lineAt = (row: number, column: number): number => 2 * maze.columns * row + column;
  const points = pointsOf(maze, route);
  const stray = faultOfRoute<FoursquareRule>(
    maze,
    route,
    ({ move }) => {
      const [row, column] = [0, 1].map((axis) => points[move - 1][axis] + points[move][axis]);
      if (corners.isSolid(row, column)) return ['lines', 'this line is solid'];
      if (drawn.has(lineAt(row, column))) return ['lines', 'the path has already taken this line'];
      drawn.add(lineAt(row, column));
      return undefined;
    },
    { mayPassFinish: true },
  );
  if (stray) return { solution: { route: points }, fault: stray };
  allow(0);
  const squares = new Grid(maze.rows - 1, maze.columns - 1);
  const areJoined = (one: number, other: number): boolean => {
    const [row, column] = [squares.row(one) + squares.row(other) + 1, squares.column(one) + squares.column(other) + 1];
    return !corners.isSolid(row, column) && !drawn.has(lineAt(row, column));
  };
  const areas = squares
    .areas(() => true, areJoined)
    .map((area) => area.sort((one, other) => one - other).map((square) => squares.point(square)));
  const wrong = areas.find(({ length }) => length !== 4);
  if (!wrong) return { solution: { route: points, areas }, fault: undefined };
  const [row, column] = wrong[0];
  const problem = `the area below and to the right of this corner has ${plural(wrong.length, 'square')}`;
  return { solution: { route: points }, fault: { rule: 'areas', cells: [row * maze.columns + column], problem } };
}
