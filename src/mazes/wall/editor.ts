import { InputError } from '../../base/errors.ts';
import { type Brush, brush, type Editor, filled, mapped, type Revision, type Rows } from '../../core/play/editor.ts';
import type { Stroke } from '../../core/play/game.ts';
import { cellsBeside, nearestSide, pathOf, sidesOf } from '../../core/play/strokes.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import type { Place } from '../../picture/picture.ts';
import { cellsKey, endKeys } from './ends.ts';
import { UNDER } from './engine/flat-tilings.ts';
import type { Tiling } from './engine/tiling.ts';
import { Walls } from './engine/walls.ts';
import { isBridge, strayTunnels } from './engine/weave.ts';
import { passageWords, tokenRows } from './passages.ts';
import { layoutOf, pictureOfWalls } from './picture.ts';
import { wallsOf } from './puzzle.ts';
import { readShape, tilingOf } from './shape.ts';

const MOST_CELLS_EDITED = 40_000;
const WALL = brush('Wall', 'Drag along the lines to build walls, or to take them down.', 'corners');
const PASSAGE = brush(
  'Passage',
  'Drag from cell to cell to open the way, or to close it. Drag to the same cell of the next floor for stairs.',
);
const BLOCK = brush('Block', 'Click or drag to close cells, or to open them.');
const ENDS = [
  brush('Start', 'Click where the route begins.'),
  brush('Finish', 'Click where the route ends. The right button adds a further finish, or takes one away.'),
];

function passageBrushes({ isBox, tiling }: Walls): Brush[] {
  if (isBox) return [WALL, PASSAGE];
  const tunnels = tiling.name === 'weave' ? ' Drag across a straight corridor to go under it.' : '';
  return [brush(PASSAGE.name, `Drag from cell to cell to open the way, or to close it.${tunnels}`)];
}

const passagesOf = (walls: Walls): Rows => tokenRows(walls, passageWords(walls));

/** A tunnel goes with its bridge. */
function withoutStrayTunnels(walls: Walls): Walls {
  for (let cell = 0; walls.tiling.name === 'weave' && cell < walls.size; cell++)
    for (const way of strayTunnels(walls, cell)) walls.close(walls.open, cell, way);
  return walls;
}

/** The cells and passages that a maze has within another tiling of its kind. */
function reshaped(old: Walls, tiling: Tiling): Walls {
  const walls = new Walls(tiling);
  const oldAxes = old.coordinates(0);
  const sourceOf = (cell: number): number | undefined => {
    const place = walls.coordinates(cell);
    const extra = place.length - oldAxes.length;
    if (place.slice(0, Math.max(0, extra)).some(Boolean)) return undefined;
    return old.cellAt(oldAxes.map((_, axis) => place[axis + extra] ?? 0));
  };
  const oldBit = (bit: number): number =>
    walls.isBox ? old.axes.findIndex(({ fromLast }) => fromLast === walls.axes[bit].fromLast) : bit;
  const room = walls.room();
  for (let cell = 0; cell < walls.size; cell++) {
    const source = sourceOf(cell);
    if (source === undefined) continue;
    if (!old.isInside(source)) walls.exclude(cell);
    for (let bit = 0; bit < tiling.bitCount; bit++)
      if (oldBit(bit) >= 0 && old.has(old.open, source, 2 * oldBit(bit))) walls.open[cell] |= room[cell] & (1 << bit);
  }
  return withoutStrayTunnels(walls);
}

export function editWalls(draft: Puzzle): Editor {
  const walls = wallsOf(draft);
  const layout = layoutOf(walls);
  const { grid } = draft.blocks;
  const columns = walls.shape[walls.shape.length - 1];

  /** Opens the ways between these neighbours, or closes them if the first is open. */
  function toggled(pairs: readonly (readonly (number | undefined)[])[]): Revision {
    const changed = reshaped(walls, walls.tiling);
    const room = walls.room();
    let closes: boolean | undefined;
    for (const [from = -1, to = -1] of pairs) {
      const way = Math.min(from, to) < 0 ? undefined : walls.wayBetween(room, from, to);
      if (way === undefined) continue;
      closes ??= walls.has(walls.open, from, way);
      if (closes) changed.close(changed.open, from, way);
      else changed.dig(from, way);
    }
    return { blocks: { passages: passagesOf(withoutStrayTunnels(changed)) } };
  }

  /** The moves of a drag: to the next floor, under a corridor that it runs straight across, or else from cell to cell. */
  function movesOf(cells: readonly number[]): number[][] {
    const floorOf = (cell: number): string => String(walls.coordinates(cell).slice(0, -2));
    const [first, last] = [cells[0], cells[cells.length - 1]];
    if (floorOf(first) !== floorOf(last)) return [[first, last]];
    const room = walls.room();
    const isPassedUnder = (cell: number, index: number): boolean => {
      if (walls.tiling.name !== 'weave' || index === 0 || index === cells.length - 1) return false;
      const way = walls.wayBetween(room, cells[index - 1], cells[index + 1]) ?? 0;
      return way >= UNDER && isBridge(walls, cell, way);
    };
    const stops = cells.filter((cell, index) => !isPassedUnder(cell, index));
    return stops.slice(1).map((cell, index) => [stops[index], cell]);
  }

  /** With the right button, a finish is added or taken away. */
  function placed(tool: string, cell: number, isSecondary: boolean): Revision {
    const end = tool.toLowerCase();
    const others = end === 'finish' && isSecondary ? [...walls.finishes] : [];
    const cells = others.includes(cell) ? others.filter((other) => other !== cell) : [...others, cell];
    const blocks = grid && { grid: mapped(grid, (text) => (text === tool[0] ? '.' : text)) };
    return walls.isInside(cell) && cells.length > 0 ? { keys: { [end]: cellsKey(walls, cells) }, blocks } : {};
  }

  function stroke({ tool, places, isEnded, isSecondary }: Stroke): Revision {
    if (tool === WALL.name) {
      const path = pathOf(places, 'corners', { rows: layout.extent[0], columns: layout.extent[1] });
      let sides: Place[] = [];
      if (path.length > 1) sides = sidesOf(path);
      else if (isEnded) sides = [nearestSide(places[0])];
      return toggled(sides.map((side) => cellsBeside(side).map((place) => layout.cellAt(place))));
    }
    const cells = layout.cellsAlong(places);
    const [first] = cells;
    if (first === undefined) return {};
    if (tool === PASSAGE.name) return toggled(movesOf(cells));
    if (tool === BLOCK.name) {
      const isFree = (cell: number): boolean =>
        cells.includes(cell) && cell !== walls.start && !walls.finishes.has(cell);
      return {
        blocks: {
          grid: mapped(grid, (text, row, column) =>
            isFree(row * columns + column) ? '.#'[Number(walls.isInside(first))] : text,
          ),
        },
      };
    }
    return placed(tool, cells[cells.length - 1], isSecondary);
  }

  return {
    picture: pictureOfWalls(draft, [], []),
    brushes: [...(grid ? [BLOCK] : passageBrushes(walls)), ...ENDS],
    size: walls.shape.join('x'),
    apply: (gesture) => (gesture.kind === 'stroke' ? stroke(gesture) : {}),
    cleared: () => ({
      keys: { intended: undefined },
      blocks: grid
        ? { grid: mapped(grid, (text) => (text === '#' ? '.' : text)) }
        : { passages: passagesOf(new Walls(walls.tiling)) },
    }),
    resized(text) {
      const shape = readShape(text);
      const tiling = tilingOf(walls.tiling.name, shape);
      if (tiling.size > MOST_CELLS_EDITED)
        throw new InputError(`a maze that is edited here has at most ${MOST_CELLS_EDITED} cells`);
      const changed = reshaped(walls, tiling);
      const kept = (key: string | undefined, cells: Iterable<number>): string | undefined => {
        const within = [...cells].filter((cell) => changed.cellAt(walls.coordinates(cell)) !== undefined);
        return key && within.length > 0 ? cellsKey(walls, within) : undefined;
      };
      const { start, finish } = endKeys(walls);
      const ends = { start: kept(start, [walls.start]), finish: kept(finish, walls.finishes) };
      const keys = { shape: shape.join(' '), ...ends, locked: undefined };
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
    placeOf: ({ row, column }) => layout.place(walls.tiling.firstOf(row) + column),
  };
}
