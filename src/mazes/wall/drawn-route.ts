import { InputError } from '../../base/errors.ts';
import { formatStop } from '../../base/grid.ts';
import type { Span } from '../../base/text/lines.ts';
import type { Walls } from './engine/walls.ts';
import { readPicture } from './read-picture.ts';

/** Follows the cells that are marked in a picture of the maze, from the start. The ends need no mark. */
export function readDrawnRoute(walls: Walls, lines: readonly Span[]): number[] {
  const block = {
    label: lines[0],
    lines: lines.map(({ text }) => text),
    tabbed: false,
    locate: (line: number, index: number) => ({ line: lines[line].line, column: lines[line].column + index }),
  };
  const isAhead = new Uint8Array(walls.size);
  readPicture(block, walls.shape, (cell) => {
    isAhead[cell] = 1;
  });
  isAhead[walls.finish] = 1;
  const room = walls.room();
  const route = [walls.start];
  for (let cell = walls.start; cell !== walls.finish; route.push(cell)) {
    isAhead[cell] = 0;
    const ways = [...walls.offsets.keys()].filter(
      (direction) => walls.has(room, cell, direction) && isAhead[cell + walls.offsets[direction]],
    );
    const open = ways.filter((direction) => walls.has(walls.open, cell, direction));
    if (open.length > 1)
      throw new InputError(
        `the drawn route forks at ${formatStop(walls.coordinates(cell))}; mark one way, or list its cells`,
        lines[0],
      );
    // With no open way, the line was drawn through a wall, and that move is the mistake to name.
    const [direction] = [...open, ...ways];
    if (direction === undefined) break;
    cell += walls.offsets[direction];
  }
  return route;
}
