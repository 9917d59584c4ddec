import { formatStop, type Stop } from '../../../base/grid.ts';
import type { Drawing } from '../../../core/abilities.ts';
import type { Puzzle } from '../../../core/puzzle-type.ts';
import { drawWalls, pictureSize } from '../draw.ts';
import { pictureOfWalls } from '../picture.ts';
import { wallsOf } from '../puzzle.ts';
import { drawTiledText, tiledTextSize } from '../tiled-text.ts';

function cellsOf(puzzle: Puzzle, stops: readonly Stop[] = []): number[] {
  const walls = wallsOf(puzzle);
  return stops.map((stop) => walls.cellAt(stop as number[]) ?? 0);
}

export const drawing: Drawing = {
  picture: (puzzle, solution, marked) =>
    pictureOfWalls(puzzle, cellsOf(puzzle, solution?.route), cellsOf(puzzle, marked)),
  spellOut: (_, { route = [] }) => [['Route', route.map(formatStop).join(' ')]],
  text: {
    size: (puzzle) => (wallsOf(puzzle).isBox ? pictureSize : tiledTextSize)(wallsOf(puzzle)),
    draw: (puzzle, solution) =>
      (wallsOf(puzzle).isBox ? drawWalls : drawTiledText)(wallsOf(puzzle), cellsOf(puzzle, solution?.route)),
  },
};
