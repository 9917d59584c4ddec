import { InputError } from '../../base/errors.ts';
import { formatStop } from '../../base/grid.ts';
import { isEmpty, type Span } from '../../base/text/lines.ts';
import type { RawBlock } from '../../core/keys.ts';
import type { Walls } from './engine/walls.ts';
import { opensDrawing, readDrawing } from './puzzle.ts';
import { findTiledText } from './tiled-text.ts';

const blockOf = (lines: readonly Span[]): RawBlock => ({
  label: lines[0],
  lines: lines.map(({ text }) => text),
  tabbed: false,
  locate: (line, index) => ({ line: lines[line].line, column: lines[line].column + index }),
});

/** Tells of each cell that is marked in a picture among these lines, and returns its first line if there is one. */
function readMarks(walls: Walls, lines: readonly Span[], onRoute: (cell: number) => void): Span | undefined {
  if (!walls.isBox)
    return findTiledText(
      walls,
      lines.filter((line) => !isEmpty(line)),
      onRoute,
    );
  const top = lines.findIndex(({ text }) => opensDrawing(text));
  if (top >= 0) readDrawing(blockOf(lines.slice(top)), walls.shape, onRoute);
  return lines[top];
}

/** Follows the cells that are marked in a picture of the maze, from the start. The ends need no mark. */
export function readDrawnRoute(walls: Walls, lines: readonly Span[]): number[] | undefined {
  const isMarked = new Uint8Array(walls.size);
  const top = readMarks(walls, lines, (cell) => {
    isMarked[cell] = 1;
  });
  if (!top) return undefined;
  const room = walls.room();
  const route = [walls.start];
  for (let cell = walls.start; !walls.finishes.has(cell); route.push(cell)) {
    isMarked[cell] = 0;
    const towards = (ways: number[], isWanted: (next: number) => boolean): number[] =>
      ways.map((way) => walls.step(cell, way)).filter(isWanted);
    const open = walls.waysOf(walls.open, cell);
    const marked = towards(open, (next) => isMarked[next] === 1 && !walls.finishes.has(next));
    const ends = towards(open, (next) => walls.finishes.has(next));
    const markedEnds = ends.filter((next) => isMarked[next] === 1);
    // Of several finishes that are as near, any will do.
    const ahead = [...marked, ...[...markedEnds, ...ends].slice(0, 1)];
    if (ahead.length > 1)
      throw new InputError(
        `the drawn route forks at ${formatStop(walls.coordinates(cell))}; mark one way, or list its cells`,
        top,
      );
    // With no open way, the line was drawn through a wall, and that move is the mistake to name.
    const [next] = [
      ...ahead,
      ...towards(walls.waysOf(room, cell), (at) => isMarked[at] === 1 || walls.finishes.has(at)),
    ];
    if (next === undefined) break;
    cell = next;
  }
  return route;
}
