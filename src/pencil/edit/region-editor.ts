// Regions and walls as a setter draws them. A border that closes no region is kept as a wall.
import { Grid, type Size } from '../../base/grid.ts';
import { filled, type Revision, type Rows } from '../../core/play/editor.ts';
import { midway, toggled } from '../../core/play/strokes.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY } from '../../core/token.ts';
import { cellPlace, type Place } from '../../picture/picture.ts';
import { HOLE } from '../core/board.ts';
import { regionNamer } from '../core/region-names.ts';

/** No region of a file has this name, which has a space in it. */
export const NEW_REGION = 'a new region';

/** What `walls:` has where there is no wall. */
export const noWallAt = (row: number, column: number): string => (row % 2 === 0 && column % 2 === 0 ? '+' : EMPTY);

/** The walls between cells, on a board of this size. A file may draw the rim too, but that is no wall to keep. */
export function innerWalls(walls: Rows, { rows, columns }: Size): string[][] {
  const lastRow = Math.min(walls.length - 1, 2 * rows);
  const lastColumn = Math.min(walls[0].length - 1, 2 * columns);
  return filled({ rows: 2 * rows + 1, columns: 2 * columns + 1 }, (row, column) => {
    const isInner = (row + column) % 2 === 1 && row > 0 && column > 0 && row < lastRow && column < lastColumn;
    return isInner ? walls[row][column] : noWallAt(row, column);
  });
}

/** A name for each area. An old region's name goes to the area that has most of it. */
function namesFor(grid: Grid, areas: readonly number[][], old: readonly string[]): string[] {
  const oldRegions = grid.areas(
    (cell) => old[cell] !== HOLE && old[cell] !== NEW_REGION,
    (from, to) => old[from] === old[to],
  );
  const areaOf = grid.map(() => -1);
  for (const [area, cells] of areas.entries()) for (const cell of cells) areaOf[cell] = area;
  const shares = oldRegions.flatMap((cells, region) => {
    const counts = new Map<number, number>();
    for (const cell of cells) counts.set(areaOf[cell], (counts.get(areaOf[cell]) ?? 0) + 1);
    return [...counts].map(([area, count]) => ({ region, area, count, name: old[cells[0]] }));
  });
  const names: string[] = [];
  const named = new Set<number>();
  for (const { region, area, name } of shares.sort((one, other) => other.count - one.count)) {
    // Two areas of one name would be one region if they met.
    const meetsNamesake = (cell: number): boolean => grid.around(cell).some((next) => names[areaOf[next]] === name);
    if (named.has(region) || names[area] !== undefined || areas[area].some(meetsNamesake)) continue;
    names[area] = name;
    named.add(region);
  }
  const newName = regionNamer(old);
  return areas.map((_, area) => names[area] ?? newName());
}

export class Borders {
  private readonly grid: Grid;
  private readonly names: readonly string[] | undefined;
  private readonly hasWalls: boolean;
  private readonly walls: Puzzle['blocks'][string] | undefined;

  constructor({ rows, columns, blocks, type }: Puzzle) {
    this.grid = new Grid(rows, columns);
    this.names = blocks.regions?.flat();
    this.walls = blocks.walls;
    this.hasWalls = 'walls' in type.keys;
  }

  /** Draws these sides, or erases them if the first is drawn. */
  toggled(sides: readonly Place[]): Revision {
    return this.revision(toggled(this.drawn(this.names), sides, true), this.names);
  }

  /** Gives these cells other names, or makes them holes. */
  renamed(changes: ReadonlyMap<number, string>): Revision {
    const names = this.names?.map((name, cell) => changes.get(cell) ?? name);
    return this.revision(this.drawn(names), names);
  }

  private side(first: number, second: number): Place {
    return midway(cellPlace(this.grid.point(first)), cellPlace(this.grid.point(second)));
  }

  private drawn(names: readonly string[] | undefined): Record<string, boolean> {
    const sides: Record<string, boolean> = {};
    this.grid.eachPair((first, second) => {
      const [row, column] = this.side(first, second);
      if (names?.[first] !== names?.[second] || (this.walls?.[row][column] ?? EMPTY) !== EMPTY)
        sides[`${row},${column}`] = true;
    });
    return sides;
  }

  private revision(sides: Readonly<Record<string, boolean>>, old: readonly string[] | undefined): Revision {
    const { grid } = this;
    const names = grid.map(() => HOLE);
    const areas = grid.areas(
      (cell) => old?.[cell] !== HOLE,
      (from, to) => !old || !sides[String(this.side(from, to))],
    );
    const areaNames = namesFor(grid, areas, old ?? grid.map(() => NEW_REGION));
    for (const [index, area] of areas.entries()) for (const cell of area) names[cell] = areaNames[index];
    const inner = new Set<string>();
    grid.eachPair((first, second) => {
      const side = String(this.side(first, second));
      if (sides[side] && names[first] === names[second] && names[first] !== HOLE) inner.add(side);
    });
    const walls = filled({ rows: 2 * grid.rows + 1, columns: 2 * grid.columns + 1 }, (row, column) => {
      if (inner.has(`${row},${column}`)) return '-|'[row % 2];
      return noWallAt(row, column);
    });
    return {
      blocks: { regions: old && grid.toRows(names), walls: this.hasWalls && inner.size > 0 ? walls : undefined },
    };
  }
}
