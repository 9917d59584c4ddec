import { DIRECTIONS, type Direction, type Stop } from '../../base/grid.ts';
import { COLUMN_STEPS, ROW_STEPS } from '../../base/heading.ts';
import type { Mark } from '../../picture/picture.ts';
import type { Maze } from '../shared/board/maze.ts';
import { placesOf } from '../shared/picture.ts';

/** A route as a plain line, without the leaps that a wrong answer may have. */
export function lineMarks(maze: Maze, shape: 'step' | 'edge', route: readonly Stop[] = []): Mark[] {
  const places = placesOf(maze, route);
  return places.slice(1).flatMap(([row, column], index): Mark[] => {
    const [fromRow, fromColumn] = places[index];
    const isStep = Math.abs(row - fromRow) + Math.abs(column - fromColumn) === 2;
    return isStep ? [{ shape, at: [(row + fromRow) / 2, (column + fromColumn) / 2] }] : [];
  });
}

/** A border between each two cells that are kept apart. */
export function borderMarks(maze: Maze, areApart: (cell: number, next: number, way: Direction) => boolean): Mark[] {
  const marks: Mark[] = [];
  for (let cell = 0; cell < maze.size; cell++) {
    const [row, column] = maze.layout.place(cell);
    for (const way of DIRECTIONS.slice(1, 3)) {
      const [down, across] = [ROW_STEPS[2 * way], COLUMN_STEPS[2 * way]];
      const next = maze.offset(cell, down, across);
      if (next !== undefined && areApart(cell, next, way))
        marks.push({ shape: 'border', at: [row + down, column + across] });
    }
  }
  return marks;
}
