import { InputError } from '../../base/errors.ts';
import { brush, type Editor, filled, mapped, type Revision, type Rows } from '../../core/play/editor.ts';
import type { Stroke } from '../../core/play/game.ts';
import { cellsBeside, nearestSide, pathOf, sidesOf } from '../../core/play/strokes.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import type { Place } from '../../picture/picture.ts';
import { Walls } from './engine/walls.ts';
import { passageWords } from './passages.ts';
import { Floors, pictureOfWalls } from './picture.ts';
import { wallsOf } from './puzzle.ts';
import { readShape } from './shape.ts';

const MOST_CELLS_EDITED = 40_000;
const WALL = brush('Wall', 'Drag along the lines to build walls, or to take them down.', 'corners');
const PASSAGE = brush(
  'Passage',
  'Drag from cell to cell to open the way, or to close it. Drag to the same cell of the next floor for stairs.',
);
const BLOCK = brush('Block', 'Click or drag to close cells, or to open them.');
const ENDS = [brush('Start', 'Click where the route begins.'), brush('Finish', 'Click where the route ends.')];

function passagesOf(walls: Walls): Rows {
  const columns = walls.shape[walls.shape.length - 1];
  const wordOf = passageWords(walls);
  return filled({ rows: walls.size / columns, columns }, (row, column) => wordOf(row * columns + column));
}

/** The cells and passages that a maze has within another shape. */
function reshaped(old: Walls, shape: readonly number[]): Walls {
  const walls = new Walls(shape);
  const sourceOf = (cell: number): number | undefined => {
    const place = walls.coordinates(cell);
    const extra = place.length - old.shape.length;
    if (place.slice(0, Math.max(0, extra)).some(Boolean)) return undefined;
    return old.cellAt(old.shape.map((_, axis) => place[axis + extra] ?? 0));
  };
  const room = walls.room();
  for (let cell = 0; cell < walls.size; cell++) {
    const source = sourceOf(cell);
    if (source === undefined) continue;
    if (!old.isInside(source)) walls.exclude(cell);
    for (const [axis, { fromLast }] of walls.axes.entries()) {
      const oldAxis = old.axes.findIndex((other) => other.fromLast === fromLast);
      if (oldAxis >= 0 && old.has(old.open, source, 2 * oldAxis)) walls.open[cell] |= room[cell] & (1 << axis);
    }
  }
  return walls;
}

export function editWalls(draft: Puzzle): Editor {
  const walls = wallsOf(draft);
  const floors = new Floors(walls);
  const { grid } = draft.blocks;
  const columns = walls.shape[walls.shape.length - 1];

  /** Opens the ways between these neighbours, or closes them if the first is open. */
  function toggled(pairs: readonly (readonly (number | undefined)[])[]): Revision {
    const changed = reshaped(walls, walls.shape);
    const room = walls.room();
    let closes: boolean | undefined;
    for (const [from = -1, to = -1] of pairs) {
      const first = Math.min(from, to);
      const axis = walls.axes.findIndex(({ stride }) => stride === Math.abs(from - to));
      if (first < 0 || axis < 0 || !walls.has(room, first, 2 * axis)) continue;
      closes ??= walls.has(walls.open, first, 2 * axis);
      changed.open[first] = closes ? changed.open[first] & ~(1 << axis) : changed.open[first] | (1 << axis);
    }
    return { blocks: { passages: passagesOf(changed) } };
  }

  function stroke({ tool, places, isEnded }: Stroke): Revision {
    if (tool === WALL.name) {
      const path = pathOf(places, 'corners', { rows: floors.extent[0], columns: floors.extent[1] });
      let sides: Place[] = [];
      if (path.length > 1) sides = sidesOf(path);
      else if (isEnded) sides = [nearestSide(places[0])];
      return toggled(sides.map((side) => cellsBeside(side).map((place) => floors.cellAt(place))));
    }
    const cells = floors.cellsAlong(places);
    const first = cells[0];
    const last = cells[cells.length - 1];
    if (first === undefined) return {};
    const floorOf = (cell: number): number => Math.floor(cell / (floors.rows * floors.columns));
    if (tool === PASSAGE.name)
      return toggled(
        floorOf(first) === floorOf(last) ? cells.slice(1).map((cell, index) => [cells[index], cell]) : [[first, last]],
      );
    if (tool === BLOCK.name) {
      const isFree = (cell: number): boolean => cells.includes(cell) && cell !== walls.start && cell !== walls.finish;
      return {
        blocks: {
          grid: mapped(grid, (text, row, column) =>
            isFree(row * columns + column) ? '.#'[Number(walls.isInside(first))] : text,
          ),
        },
      };
    }
    const place = walls.coordinates(last).map((coordinate) => coordinate + 1);
    const blocks = grid && { grid: mapped(grid, (text) => (text === tool[0] ? '.' : text)) };
    return walls.isInside(last) ? { keys: { [tool.toLowerCase()]: place.join(' ') }, blocks } : {};
  }

  return {
    picture: pictureOfWalls(wallsOf(draft), 'grid' in draft.blocks, [], []),
    brushes: [...(grid ? [BLOCK] : [WALL, PASSAGE]), ...ENDS],
    size: walls.shape.join('x'),
    apply: (gesture) => (gesture.kind === 'stroke' ? stroke(gesture) : {}),
    cleared: () => ({
      keys: { intended: undefined },
      blocks: grid
        ? { grid: mapped(grid, (text) => (text === '#' ? '.' : text)) }
        : { passages: passagesOf(new Walls(walls.shape)) },
    }),
    resized(text) {
      const shape = readShape(text);
      if (shape.reduce((product, side) => product * side) > MOST_CELLS_EDITED)
        throw new InputError(`a maze that is edited here has at most ${MOST_CELLS_EDITED} cells`);
      const changed = reshaped(walls, shape);
      const kept = (end: 'start' | 'finish'): string | undefined => {
        const place = walls.coordinates(walls[end]);
        const isUsual = walls.usualEnds()[Number(end === 'finish')] === walls[end];
        return !isUsual && changed.cellAt(place) !== undefined
          ? place.map((coordinate) => coordinate + 1).join(' ')
          : undefined;
      };
      const keys = { shape: shape.join(' '), start: kept('start'), finish: kept('finish'), locked: undefined };
      if (!grid || shape.length !== 2) return { keys, blocks: { grid: undefined, passages: passagesOf(changed) } };
      return {
        keys,
        blocks: {
          grid: filled({ rows: shape[0], columns: shape[1] }, (row, column) =>
            grid[row]?.[column] === '#' ? '#' : '.',
          ),
        },
      };
    },
    placeOf: ({ row, column }) => floors.place(row * columns + column),
  };
}
