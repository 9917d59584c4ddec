import { InputError } from '../../base/errors.ts';
import type { Direction } from '../../base/grid.ts';
import { pace } from '../../base/pace.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { numberingOfCells } from '../../picture/numbering.ts';
import type { Mark, Numbering, Picture } from '../../picture/picture.ts';
import type { Walls } from './engine/walls.ts';
import { Floors } from './floors.ts';
import { type Geometry, geometryOf } from './geometry.ts';
import { wallsOf } from './puzzle.ts';

/** Stairs and solid cells are marks, which are held in memory. */
const MOST_CELLS_MARKED = 250_000;

const STAIRS = 'A triangle leads to the same cell of the next floor, in the direction that it points.';
/** This also holds where the row is wrapped. */
const STAIRS_IN_A_ROW =
  'A triangle leads to the same cell of the next floor (pointing right) or the one before (left).';

function floorMarks(walls: Walls, floors: Floors): Mark[] {
  const marks: Mark[] = [];
  for (let cell = 0; cell < walls.size; cell++) {
    pace();
    const at = floors.place(cell);
    if (cell % (floors.rows * floors.columns) === 0) {
      const text = walls
        .coordinates(cell)
        .slice(0, -2)
        .map((coordinate) => coordinate + 1)
        .join(', ');
      marks.push({ shape: 'caption', text, at: [at[0] - 1.6, at[1] + floors.columns - 1] });
    }
    for (const [axis, { fromLast }] of walls.axes.entries()) {
      for (const back of fromLast < 2 ? [] : [0, 1]) {
        const direction = ((1 + (fromLast % 2) + 2 * back) % 4) as Direction;
        if (walls.has(walls.open, cell, 2 * axis + back))
          marks.push({ shape: 'stairs', direction, rank: (fromLast >> 1) - 1, at });
      }
    }
  }
  return marks;
}

/** A line on each floor. Each change of floor has its number where it leaves and where it arrives. */
function routeMarks(route: readonly number[], floors: Floors): Mark[] {
  const marks: Mark[] = [];
  const floorOf = (cell: number): number => Math.floor(cell / (floors.rows * floors.columns));
  const numbers = new Map<number, number[]>();
  for (let move = 1, changes = 0; move < route.length; move++) {
    pace();
    const ends = [route[move - 1], route[move]];
    const [from, to] = ends.map((cell) => floors.place(cell));
    if (floorOf(ends[0]) === floorOf(ends[1]))
      marks.push({ shape: 'step', at: [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2] });
    else {
      changes++;
      for (const cell of ends) numbers.set(cell, [...(numbers.get(cell) ?? []), changes]);
    }
  }
  for (const [cell, numbersHere] of numbers)
    marks.push({ shape: 'badge', text: numbersHere.join(), at: floors.place(cell) });
  return marks;
}

export const hasFloors = (walls: Walls): boolean => walls.isBox && !new Floors(walls).isSingle;

/** Where the cells of a maze lie in its picture. */
export const layoutOf = (walls: Walls): Floors | Geometry => (walls.isBox ? new Floors(walls) : geometryOf(walls));

function pointMarks(walls: Walls, layout: Floors | Geometry, marked: readonly number[]): Mark[] {
  return [
    { shape: 'end', text: 'S', at: layout.place(walls.start) },
    ...Array.from(walls.finishes, (cell): Mark => ({ shape: 'end', text: 'F', at: layout.place(cell) })),
    ...marked.map((cell): Mark => ({ shape: 'highlight', at: layout.place(cell) })),
  ];
}

const numberingOfWalls = (walls: Walls, layout: Floors | Geometry): Numbering =>
  numberingOfCells({ size: walls.size, stop: (cell) => walls.coordinates(cell), place: (cell) => layout.place(cell) });

function pictureOfTiles(walls: Walls, isFilled: boolean, route: readonly number[], marked: readonly number[]): Picture {
  const geometry = geometryOf(walls);
  const [rows, columns] = geometry.extent;
  const marks = pointMarks(walls, geometry, marked).concat(geometry.routeMarks(route));
  return {
    rows,
    columns,
    ground: 'paper',
    isOffLattice: true,
    marks,
    walls: () => geometry.lines(),
    middles: () => geometry.middles(),
    numbering: walls.tiling.name === 'polar' ? undefined : () => numberingOfWalls(walls, geometry),
    band: isFilled ? geometry.corridor : undefined,
  };
}

export function pictureOfWalls(puzzle: Puzzle, route: readonly number[], marked: readonly number[]): Picture {
  const walls = wallsOf(puzzle);
  const isBlockGrid = 'grid' in puzzle.blocks;
  const isFilled = puzzle.keys.filled === 'yes';
  if (!walls.isBox) return pictureOfTiles(walls, isFilled, route, marked);
  const floors = new Floors(walls);
  if (!floors.isSingle && walls.size > MOST_CELLS_MARKED)
    throw new InputError(
      `a picture of a maze with several floors has at most ${MOST_CELLS_MARKED} cells; draw it as text`,
    );
  const marks = floors.isSingle ? [] : floorMarks(walls, floors);
  for (let cell = 0; isBlockGrid && walls.size <= MOST_CELLS_MARKED && cell < walls.size; cell++)
    if (!walls.isInside(cell)) marks.push({ shape: 'block', tone: 'black', at: floors.place(cell) });
  const notes = [
    ...(floors.isSingle ? [] : [floors.panes ? STAIRS_IN_A_ROW : STAIRS]),
    ...(walls.axes.some(({ fromLast }) => fromLast > 3)
      ? ['A hollow triangle leads to the same floor and cell of the next group of floors.']
      : []),
  ];
  const [rows, columns] = floors.extent;
  return {
    rows,
    columns,
    ground: 'paper',
    marks: marks.concat(pointMarks(walls, floors, marked), routeMarks(route, floors)),
    walls: () => floors.lines(),
    numbering: () => numberingOfWalls(walls, floors),
    band: isFilled ? 1 : undefined,
    panes: floors.panes,
    notes,
  };
}
