import { formatSize, type Point, type Size } from '../../../base/grid.ts';
import { type KeyWithFallback, valueKey, withFallback } from '../../../core/keys.ts';
import { writeWays } from '../arrows.ts';
import type { AssemblyMaze } from '../mechanics.ts';

export type BlockMaze = AssemblyMaze<
  number,
  { readonly block: Size; readonly fixed: 'ends' | 'none'; readonly visit: 'all' | 'any' }
>;

export const WALL = '#';
export const FINISH = 'F';

function readSize(text: string): Size | undefined {
  const match = /^(\d{1,9})\s*[x*]\s*(\d{1,9})$/i.exec(text);
  const [rows, columns] = [Number(match?.[1]), Number(match?.[2])];
  return rows > 0 && columns > 0 ? { rows, columns } : undefined;
}

export const blockKey = (means: string): KeyWithFallback<Size> =>
  withFallback(valueKey('rows and columns, such as 2x3', means, readSize, formatSize), { rows: 2, columns: 2 });

/** The token of each cell as the puzzle has it. No arrow of the finish counts, and a cell without any is as a wall. */
export const tokensOf = (maze: BlockMaze): string[] =>
  maze.cells().map((cell) => (maze.isFinish(cell) ? FINISH : writeWays(maze.clue(cell) ?? 0) || WALL));

/** The start of the finished grid. Where its block may move, the route tells where it has gone. */
export const startOf = (maze: BlockMaze, route: readonly number[]): number =>
  maze.keys.fixed === 'none' ? (route[0] ?? maze.start) : maze.start;

/** The top left cell of the block's place in which a cell lies. */
export function cornerOf(maze: BlockMaze, cell: number): number {
  const [row, column] = maze.stop(cell) as Point;
  const { block } = maze.keys;
  return cell - (row % block.rows) * maze.columns - (column % block.columns);
}

export const cornersOf = (maze: BlockMaze): number[] => maze.cells().filter((cell) => cornerOf(maze, cell) === cell);

/** The cells of the place with this corner, in reading order. */
export function cellsOfPlace({ keys: { block }, columns }: BlockMaze, corner: number): number[] {
  const offsetOf = (index: number): number => Math.floor(index / block.columns) * columns + (index % block.columns);
  return Array.from({ length: block.rows * block.columns }, (_, index) => corner + offsetOf(index));
}

/** How far a cell is from its block's corner after quarter turns clockwise, on a board of so many columns. */
export function turnedOffset(offset: number, columns: number, block: Size, quarters: number): number {
  const [row, column] = [Math.floor(offset / columns), offset % columns];
  const up = block.rows - 1 - row;
  const left = block.columns - 1 - column;
  return [row, column, up, left][quarters] * columns + [column, up, left, row][quarters];
}
