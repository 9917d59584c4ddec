import { type Direction, DOWN, type Grid, LEFT, RIGHT, UP } from '../../../base/grid.ts';
import { type Blocks, type Body, cellsOf } from './genre.ts';
import { CannotCarry, type LinkReader } from './link-reader.ts';
import type { Borders } from './marks.ts';
import { NUMBER_16 } from './numbers.ts';
import { BITS, readPacked, writePacked } from './packed.ts';
import { readRuns, writeRuns } from './runs.ts';

export const HOLE = '#';

export function readBorders(reader: LinkReader, grid: Grid): Borders {
  const right = readPacked(reader, grid.rows * (grid.columns - 1), BITS);
  const below = readPacked(reader, (grid.rows - 1) * grid.columns, BITS);
  return (cell, direction) => (direction === RIGHT ? right[cell - grid.row(cell)] : below[cell]) === 1;
}

/**
 * Whether a section of bits follows that a body may go without. What cannot begin one, such as a full stop, is no part
 * of the body. Nothing marks its absence, so a link that lost exactly that section is the whole link of another board.
 */
export function beginsOptionalBits(reader: LinkReader): boolean {
  if (reader.isDone || !/[0-9a-v]/.test(reader.peek())) return false;
  reader.optionalFrom = reader.index;
  return true;
}

function writeBorders(grid: Grid, isDrawn: Borders): string {
  const bits = (direction: Direction): number[] =>
    grid.cells((cell) => grid.step(cell, direction) !== undefined).map((cell) => Number(isDrawn(cell, direction)));
  return writePacked(bits(RIGHT), BITS) + writePacked(bits(DOWN), BITS);
}

const latticePlace = (grid: Grid, cell: number, direction: Direction): [row: number, column: number] => [
  2 * grid.row(cell) + (direction === DOWN ? 2 : 1),
  2 * grid.column(cell) + (direction === RIGHT ? 2 : 1),
];

/** The `walls:` block for these lines, or no block if there are none. */
export function toWalls(grid: Grid, isWall: Borders): Blocks {
  let walls: string[][] | undefined;
  grid.eachPair((cell, _next, direction) => {
    if (!isWall(cell, direction)) return;
    walls ??= Array.from({ length: 2 * grid.rows + 1 }, (_, row) =>
      Array.from({ length: 2 * grid.columns + 1 }, (_, column) => (row % 2 === 0 && column % 2 === 0 ? 'o' : '.')),
    );
    const [row, column] = latticePlace(grid, cell, direction);
    walls[row][column] = direction === RIGHT ? '|' : '-';
  });
  return walls ? { walls } : {};
}

export function fromWalls({ walls }: Blocks, grid: Grid): Borders {
  return (cell, direction) => {
    const [row, column] = latticePlace(grid, cell, direction);
    return (walls?.[row][column] ?? '.') !== '.';
  };
}

/** a to z, then aa, ab and so on. */
const regionName = (index: number): string =>
  (index < 26 ? '' : regionName(Math.floor(index / 26) - 1)) + String.fromCharCode(97 + (index % 26));

/** The rooms that borders enclose, in reading order, with the blocks that describe them. */
export function toRegions(
  grid: Grid,
  isDrawn: Borders,
  holes: readonly number[],
): { rooms: number[][]; blocks: Blocks } {
  const rooms = grid.areas(
    (cell) => !holes[cell],
    (from, to, direction) =>
      !(direction === UP || direction === LEFT
        ? isDrawn(to, direction === UP ? DOWN : RIGHT)
        : isDrawn(from, direction)),
  );
  const names = grid.map(() => HOLE);
  rooms.forEach((room, index) => {
    const name = regionName(index);
    for (const cell of room) names[cell] = name;
  });
  const isInner: Borders = (cell, direction) =>
    isDrawn(cell, direction) && !holes[cell] && names[cell] === names[grid.sides[4 * cell + direction]];
  return { rooms, blocks: { regions: grid.toRows(names), ...toWalls(grid, isInner) } };
}

/** The borders of regions, and the walls inside them. */
export function bordersOf(blocks: Blocks, grid: Grid): Borders {
  const names = cellsOf(blocks, 'regions', grid);
  const isWall = fromWalls(blocks, grid);
  return (cell, direction) => names[cell] !== names[grid.sides[4 * cell + direction]] || isWall(cell, direction);
}

const writeRegions = (blocks: Blocks, grid: Grid): string => writeBorders(grid, bordersOf(blocks, grid));

/** Borders alone. One that parts no two rooms means nothing here. */
export function plainRooms(): Body {
  return {
    carries: ['regions'],
    read: (reader, grid) => ({ regions: toRegions(grid, readBorders(reader, grid), []).blocks.regions }),
    write: writeRegions,
  };
}

/** Borders alone. One that parts no two rooms is a wall. */
export function roomsWithWalls(): Body {
  return {
    carries: ['regions', 'walls'],
    read: (reader, grid) => toRegions(grid, readBorders(reader, grid), []).blocks,
    write(blocks, grid) {
      refuseSplitRegions(blocks, grid);
      return writeRegions(blocks, grid);
    },
  };
}

/** Borders, then a number for each room. */
export function numberedRooms(): Body {
  return {
    carries: ['regions', 'walls', 'grid'],
    read(reader, grid) {
      const { rooms, blocks } = toRegions(grid, readBorders(reader, grid), []);
      const tokens = grid.map(() => '.');
      readRuns(reader, rooms.length, NUMBER_16).forEach((token, room) => {
        tokens[rooms[room][0]] = token;
      });
      return tokens.some((token) => token !== '.') ? { ...blocks, grid: grid.toRows(tokens) } : blocks;
    },
    write(blocks, grid) {
      const borders = writeRegions(blocks, grid);
      const names = cellsOf(blocks, 'regions', grid);
      const tokens = cellsOf(blocks, 'grid', grid);
      const numbers = grid
        .areas(
          () => true,
          (from, to) => names[from] === names[to],
        )
        .map((region) => {
          const regionTokens = new Set(region.map((cell) => tokens[cell]));
          const known = [...regionTokens].filter((token) => token !== '.' && token !== '?');
          if (known.length > 1) throw new CannotCarry('two different numbers in one region');
          return known[0] ?? (regionTokens.has('?') ? '?' : '.');
        });
      refuseSplitRegions(blocks, grid);
      return borders + writeRuns(numbers, NUMBER_16);
    },
  };
}

/** A loop has an even number of cells and cannot pass one cell twice, so a board may show that its holes were cut off. */
function needForHoles(grid: Grid, rooms: readonly number[][]): string | undefined {
  const lost = 'it may have lost its holes, since without any its board has';
  if (grid.size % 2 === 1) return `${lost} an odd number of cells`;
  return rooms.some(({ length }) => length === 1) ? `${lost} a region of one cell` : undefined;
}

/** Borders, then the holes if there are any. */
export function roomsWithHoles(): Body {
  return {
    carries: ['regions', 'walls'],
    read(reader, grid) {
      const borders = readBorders(reader, grid);
      const holes = beginsOptionalBits(reader) ? readPacked(reader, grid.size, BITS) : [];
      const { rooms, blocks } = toRegions(grid, borders, holes);
      if (holes.length === 0) reader.doubt = needForHoles(grid, rooms);
      return blocks;
    },
    write(blocks, grid) {
      refuseSplitRegions(blocks, grid);
      const holes = cellsOf(blocks, 'regions', grid).map((name) => Number(name === HOLE));
      return writeRegions(blocks, grid) + (holes.includes(1) ? writePacked(holes, BITS) : '');
    },
  };
}

/** A link knows regions only by their borders, so walls that cut one in two would make two of it. */
export function refuseSplitRegions(blocks: Blocks, grid: Grid): void {
  const names = cellsOf(blocks, 'regions', grid);
  const isWall = fromWalls(blocks, grid);
  const count = (joins: (from: number, to: number) => boolean): number =>
    grid.areas(
      (cell) => names[cell] !== HOLE,
      (from, to) => names[from] === names[to] && joins(from, to),
    ).length;
  const isOpen = (from: number, to: number): boolean =>
    !isWall(Math.min(from, to), grid.row(from) === grid.row(to) ? RIGHT : DOWN);
  if (count(isOpen) > count(() => true)) throw new CannotCarry('walls that cut a region in two');
}

/** Another body, then given walls if there are any. */
export function withWalls(body: Body): Body {
  return {
    carries: [...body.carries, 'walls'],
    read(reader, grid) {
      const blocks = body.read(reader, grid);
      return beginsOptionalBits(reader) ? { ...blocks, ...toWalls(grid, readBorders(reader, grid)) } : blocks;
    },
    write: (blocks, grid) =>
      body.write(blocks, grid) + (blocks.walls ? writeBorders(grid, fromWalls(blocks, grid)) : ''),
  };
}
