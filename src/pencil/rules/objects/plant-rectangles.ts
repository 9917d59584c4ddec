// Walls that are scattered at random seldom leave room for rectangles, so the rectangles come first.
import type { Grid } from '../../../base/grid.ts';
import { EMPTY } from '../../../core/token.ts';
import type { Plot } from '../../core/plot.ts';
import { NO_TRIANGLE, type TriangleOrNone, triangleTowards } from '../../layers/triangles.ts';

const WALL = '#';
/** The sides of the slanted rectangles, in diagonals. Each round tries one of its shapes at every cell. */
const ROUNDS: readonly (readonly (readonly [falling: number, rising: number])[])[] = [
  [
    [1, 2],
    [2, 1],
    [2, 2],
    [1, 3],
    [3, 1],
    [2, 3],
    [3, 2],
    [1, 4],
    [4, 1],
  ],
  [
    [1, 2],
    [2, 1],
  ],
  [[1, 1]],
];

/** The cells of a slanted rectangle whose top is at a cell's top right corner. Undefined if it leaves the board. */
function slantedRectangle(grid: Grid, top: number, falling: number, rising: number): number[] | undefined {
  const cells: (number | undefined)[] = [];
  for (let along = 0; along <= 2 * falling; along++) {
    for (let athwart = 1 - (along % 2); athwart <= 2 * rising; athwart += 2)
      cells.push(grid.at(grid.row(top) + (along + athwart - 1) / 2, grid.column(top) + (along - athwart + 1) / 2));
  }
  return cells.includes(undefined) ? undefined : (cells as number[]);
}

function triangleOn(grid: Grid, rectangle: readonly number[], cell: number): TriangleOrNone {
  const isOutside = (down: number, across: number): number =>
    Number(!rectangle.includes(grid.at(grid.row(cell) + down, grid.column(cell) + across) ?? -1));
  const down = isOutside(1, 0) - isOutside(-1, 0);
  return down === 0 ? NO_TRIANGLE : triangleTowards(down, isOutside(0, 1) - isOutside(0, -1));
}

/** By cell: what the slanted rectangle that covers it has there. */
function laySlanted({ grid, ground, random, twin, allow }: Plot): (TriangleOrNone | undefined)[] {
  const laid = grid.map((): TriangleOrNone | undefined => undefined);
  const isFree = (cell: number): boolean => ground[cell] === EMPTY && !laid[cell];
  for (const shapes of ROUNDS) {
    allow(0);
    for (const top of random.shuffled(grid.cells(isFree))) {
      const cells = slantedRectangle(grid, top, ...random.pick(shapes));
      if (!cells?.every(isFree)) continue;
      const twins = cells.map(twin);
      const shared = twins.filter((cell) => cells.includes(cell)).length;
      if (!twins.every(isFree) || (shared > 0 && shared < cells.length)) continue;
      for (const rectangle of [cells, twins])
        for (const cell of rectangle) laid[cell] = triangleOn(grid, rectangle, cell);
    }
  }
  return laid;
}

/** Walls up cells that are left over, until the others form upright rectangles. */
function squareOff({ grid, ground, open, random, twin }: Plot, isLeft: (cell: number) => boolean): void {
  const isOpen = new Set(open);
  const corners = random.shuffled(grid.cells());
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const corner of corners) {
      const left = grid.rectangle(grid.row(corner), grid.column(corner), 2, 2).filter(isLeft);
      const choices = left.filter((cell) => isOpen.has(cell));
      if (left.length !== 3 || choices.length === 0) continue;
      const chosen = random.pick(choices);
      for (const cell of [chosen, twin(chosen)]) if (isOpen.has(cell)) ground[cell] = WALL;
      hasChanged = true;
    }
  }
}

export function plantRectangles(plot: Plot): void {
  const { grid, ground, open } = plot;
  // A template that draws a layout wants every one of its walls.
  const isLayout = open.every((cell) => ground[cell] !== EMPTY);
  if (isLayout || plot.isCramped) return;
  const isOpen = new Set(open);
  for (const cell of open) if (ground[cell] === WALL && isOpen.has(plot.twin(cell))) ground[cell] = EMPTY;
  const laid = laySlanted(plot);
  squareOff(plot, (cell) => ground[cell] === EMPTY && !laid[cell]);
  plot.wishes.triangles = grid.map((cell) => laid[cell] ?? NO_TRIANGLE);
}
