import { InputError } from '../../base/errors.ts';
import type { Turn } from '../../base/turn.ts';
import { type Brush, brush, type Editor, mapped, type Revision } from '../../core/play/editor.ts';
import type { Stroke } from '../../core/play/game.ts';
import { cellsBeside, nearestSide, pathOf, sidesOf } from '../../core/play/strokes.ts';
import { withTwins } from '../../core/play/symmetry.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import type { Place } from '../../picture/picture.ts';
import { cellsKey } from './ends.ts';
import { UNDER } from './engine/flat-tilings.ts';
import { Walls } from './engine/walls.ts';
import { isBridge } from './engine/weave.ts';
import { moved } from './moving.ts';
import { layoutOf, pictureOfWalls } from './picture.ts';
import { wallsOf } from './puzzle.ts';
import { passagesOf, reshaped, resized, withoutStrayTunnels } from './resizing.ts';

const WALL = brush('Wall', 'Drag along the lines to build walls, or to take them down.', 'corners');
const PASSAGE = brush(
  'Passage',
  'Drag from cell to cell to open the way, or to close it. Drag to the same cell of the next floor for stairs.',
);
const BLOCK = brush('Block', 'Click or drag to close cells, or to open them.');
const FURTHER_FINISH = brush('Further finish', 'Click to add a finish, or to take one of several away.');
const ENDS = [
  brush('Start', 'Click where the route begins.'),
  brush('Finish', 'Click where the route ends.'),
  FURTHER_FINISH,
];

function passageBrushes({ isBox, tiling, shape }: Walls): Brush[] {
  if (isBox && shape.length > 2) return [WALL, PASSAGE];
  if (isBox) return [WALL, brush(PASSAGE.name, 'Drag from cell to cell to open the way, or to close it.')];
  const tunnels = tiling.name === 'weave' ? ' Drag across a straight corridor to go under it.' : '';
  return [brush(PASSAGE.name, `Drag from cell to cell to open the way, or to close it.${tunnels}`)];
}

export function editWalls(draft: Puzzle): Editor {
  const walls = wallsOf(draft);
  const layout = layoutOf(walls);
  const { grid } = draft.blocks;
  const isFlatBox = walls.isBox && walls.shape.length === 2;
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

  /** The right button makes Finish a further finish. */
  function placed(tool: string, cell: number, isSecondary: boolean): Revision {
    const [end, letter] = tool === 'Start' ? ['start', 'S'] : ['finish', 'F'];
    const others = tool === FURTHER_FINISH.name || (end === 'finish' && isSecondary) ? [...walls.finishes] : [];
    const cells = others.includes(cell) ? others.filter((other) => other !== cell) : [...others, cell];
    const blocks = grid && { grid: mapped(grid, (text) => (text === letter ? '.' : text)) };
    if (!walls.isInside(cell)) throw new InputError(`the ${end} has to be on an open cell of the maze`);
    if (cells.length === 0) throw new InputError('this is the only finish, and a maze needs one');
    return { keys: { [end]: cellsKey(walls, cells) }, blocks };
  }

  function stroke({ tool, places, isEnded, isSecondary }: Stroke, twins: readonly Turn[]): Revision {
    const withImages = (cells: readonly number[]): number[][] => [
      [...cells],
      ...twins.map((turn) => cells.map((cell) => turn.cell(cell, draft))),
    ];
    if (tool === WALL.name) {
      const path = pathOf(places, 'corners', { rows: layout.extent[0], columns: layout.extent[1] });
      let sides: Place[] = [];
      if (path.length > 1) sides = sidesOf(path);
      else if (isEnded) sides = [nearestSide(places[0])];
      return toggled(
        withTwins(sides, twins, draft).map((side) => cellsBeside(side).map((place) => layout.cellAt(place))),
      );
    }
    const cells = layout.cellsAlong(places);
    const [first] = cells;
    if (first === undefined) return {};
    if (tool === PASSAGE.name) return toggled(withImages(cells).flatMap(movesOf));
    if (tool === BLOCK.name) {
      const painted = new Set(withImages(cells).flat());
      const isFree = (cell: number): boolean => painted.has(cell) && cell !== walls.start && !walls.finishes.has(cell);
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
    drawsTwins: isFlatBox,
    apply: (gesture, twins = []) => (gesture.kind === 'stroke' ? stroke(gesture, isFlatBox ? twins : []) : {}),
    moved: isFlatBox ? (motion) => moved(draft, motion) : undefined,
    cleared: () => ({
      keys: { intended: undefined },
      blocks: grid
        ? { grid: mapped(grid, (text) => (text === '#' ? '.' : text)) }
        : { passages: passagesOf(new Walls(walls.tiling)) },
    }),
    resized: (size) => resized(draft, size),
    placeOf: ({ row, column }) => layout.place(walls.tiling.firstOf(row) + column),
  };
}
