// The shortest perimeter that an island can have follows from its bounding box. So a small sea leaves a large island few boxes.
import type { Grid } from '../../base/grid.ts';
import type { Islands, Seed } from '../islands.ts';
import { type Literal, not } from '../literal.ts';
import type { Solver } from '../solver.ts';

/** A choice among more boxes than this says too little to be worth its clauses. */
const MOST_BOXES = 100;

/** Runs of rows, or of columns, that have one length and touch the same number of the board's edges. */
interface Spans {
  readonly length: number;
  readonly edges: number;
  readonly starts: readonly number[];
}

/** The first and the last row, then the first and the last column. */
type Box = readonly [top: number, bottom: number, left: number, right: number];

function spansThrough(place: number, lines: number, longest: number): Spans[] {
  const found: Spans[] = [];
  for (let length = 1; length <= Math.min(lines, longest); length++) {
    const byEdges: number[][] = [[], [], []];
    for (let start = Math.max(0, place - length + 1); start <= Math.min(place, lines - length); start++) {
      byEdges[Number(start === 0) + Number(start + length === lines)].push(start);
    }
    byEdges.forEach((starts, edges) => {
      if (starts.length > 0) found.push({ length, edges, starts });
    });
  }
  return found;
}

/**
 * The fewest cells of a connected sea round an island with this box. The perimeter runs once along each side of the box that is
 * off the rim, and round the corners between those. It saves a cell at each gap, where another island touches diagonally.
 */
function shortestPerimeter(rows: Spans, columns: Spans, gaps: number): number {
  const across = 2 - rows.edges;
  const down = 2 - columns.edges;
  // An island from rim to rim with sea on both sides would part it.
  if (across * down === 0 && across + down === 2) return Number.POSITIVE_INFINITY;
  const sides = across * columns.length + down * rows.length;
  return across * down === 0 ? sides : sides + across * down - gaps;
}

/** The boxes that an island may have, in the interior or on the rim, or undefined if they are many. */
function boxesOf(grid: Grid, seed: Seed, sea: number, isInterior: boolean, gaps: number): Box[] | undefined {
  const { cell, size: least = 1, size: most = grid.size } = seed;
  const boxes: Box[] = [];
  const allColumns = spansThrough(grid.column(cell), grid.columns, most);
  for (const rows of spansThrough(grid.row(cell), grid.rows, most)) {
    for (const columns of allColumns) {
      if (isInterior !== (rows.edges + columns.edges === 0) || shortestPerimeter(rows, columns, gaps) > sea) continue;
      if (rows.length * columns.length < least || rows.length + columns.length - 1 > most) continue;
      if (boxes.length + rows.starts.length * columns.starts.length > MOST_BOXES) return undefined;
      for (const top of rows.starts) {
        for (const left of columns.starts) boxes.push([top, top + rows.length - 1, left, left + columns.length - 1]);
      }
    }
  }
  return boxes;
}

/** Keeps each island within one of its boxes. The sea, of at most `sea` cells, must be connected. */
export function boxIslands(solver: Solver, grid: Grid, claims: Islands, seeds: readonly Seed[], sea: number): void {
  const boxesFor = (seed: Seed, isInterior: boolean, gaps: number): Box[] | undefined => {
    solver.trail.spend(grid.size);
    return boxesOf(grid, seed, sea, isInterior, gaps);
  };
  // Two islands that touched at two gaps, or at one and through the rim, would part the sea.
  const interior = seeds.map((seed) => boxesFor(seed, true, seeds.length - 1));
  const mayBeInterior = interior.map((boxes) => Number(boxes?.length !== 0));
  const interiorCount = mayBeInterior.reduce((sum, count) => sum + count, 0);
  const isInterior = new Map(seeds.map(({ cell }) => [cell, solver.addVariables(1)]));
  for (const [cell, seedIsInterior] of isInterior) {
    for (const shift of [-1, 1]) {
      const other = isInterior.get(grid.at(grid.row(cell) + 1, grid.column(cell) + shift) ?? -1);
      if (other !== undefined) solver.addClause([seedIsInterior, other]);
    }
  }
  const lines = seeds.map((seed, index) => {
    const seedIsInterior = isInterior.get(seed.cell) as Literal;
    const onRim = boxesFor(seed, false, interiorCount - mayBeInterior[index]);
    if (!onRim && !interior[index]) return undefined;
    const first = solver.addVariables(grid.rows + grid.columns);
    const row = (place: number): Literal => first + 2 * place;
    const column = (place: number): Literal => row(grid.rows + place);
    const chooseAmong = (boxes: Box[] | undefined, unless: Literal): void => {
      const choices = boxes?.map(([top, bottom, left, right]) => {
        const choice = solver.addVariables(1);
        const avoid = (line: Literal): void => solver.addClause([not(choice), not(line)]);
        for (let place = 0; place < grid.rows; place++) if (place < top || place > bottom) avoid(row(place));
        for (let place = 0; place < grid.columns; place++) if (place < left || place > right) avoid(column(place));
        return choice;
      });
      if (choices) solver.addClause([unless, ...choices]);
    };
    chooseAmong(interior[index], not(seedIsInterior));
    chooseAmong(onRim, seedIsInterior);
    return { row, column };
  });
  claims.eachClaim((claim, cell, index) => {
    const box = lines[index];
    if (!box) return;
    solver.addClause([not(claim), box.row(grid.row(cell))]);
    solver.addClause([not(claim), box.column(grid.column(cell))]);
  });
}
