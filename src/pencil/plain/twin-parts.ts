// Areas that are a white part and a grey part of one shape, as clauses. Each white cell has a grey one for its image.
import { DIRECTIONS, type Grid } from '../../base/grid.ts';
import { FALSE, type Literal, not } from '../../sat/literal.ts';
import type { BorderSides } from '../core/builder.ts';
import type { Cnf } from './cnf.ts';
import type { Counting } from './counting.ts';
import { Components, linksOfGrid } from './elimination.ts';

/** For each turn and reflection, the direction that each direction becomes. */
const ORIENTATIONS = [1, -1].flatMap((sense) =>
  DIRECTIONS.map((turn) => DIRECTIONS.map((direction) => (turn + sense * direction) & 3)),
);

/** What is known of a white cell and a grey one. */
interface Pair {
  readonly white: number;
  readonly grey: number;
  readonly isImage: Literal;
  /** The grey cell is in the image of the white cell's part. */
  readonly isTwin: Literal;
}

/** For each cell, the cells of its colour that it is joined to when there are no borders. */
function patchesOf(grid: Grid, isGrey: readonly boolean[]): number[][] {
  const patches: number[][] = [];
  for (const patch of grid.areas(
    () => true,
    (from, to) => isGrey[from] === isGrey[to],
  ))
    for (const cell of patch) patches[cell] = patch;
  return patches;
}

/** Two parts of one area lie in patches that touch, and neither is larger than the smaller patch. */
function possiblePairs(cnf: Cnf, grid: Grid, isGrey: readonly boolean[]): Map<number, Pair> {
  const patches = patchesOf(grid, isGrey);
  const pairs = new Map<number, Pair>();
  for (const white of grid.cells((cell) => !isGrey[cell])) {
    const beside = patches[white].flatMap((cell) => grid.around(cell)).filter((cell) => isGrey[cell]);
    for (const patch of new Set(beside.map((cell) => patches[cell]))) {
      cnf.allow(64 * patch.length);
      for (const grey of patch) {
        const distance = Math.abs(grid.row(white) - grid.row(grey)) + Math.abs(grid.column(white) - grid.column(grey));
        if (distance < 2 * Math.min(patch.length, patches[white].length))
          pairs.set(white * grid.size + grey, { white, grey, isImage: cnf.fresh(), isTwin: cnf.fresh() });
      }
    }
  }
  return pairs;
}

export function pairParts(
  cnf: Cnf,
  counting: Counting,
  grid: Grid,
  borders: BorderSides,
  isGrey: readonly boolean[],
): void {
  const { sides } = grid;
  const pairs = possiblePairs(cnf, grid, isGrey);
  const pairOf = (white: number, grey: number): Pair | undefined => pairs.get(white * grid.size + grey);
  const goesOn = (side: number): Literal => (isGrey[side >> 2] === isGrey[sides[side]] ? not(borders[side]) : FALSE);
  const links = linksOfGrid(grid, (_from, _to, side) => goesOn(side));
  const parts = new Components(cnf, grid.size, links);

  // Both parts of an area have the same orientation in all their cells.
  const orientations = grid.map(() => ORIENTATIONS.map(() => cnf.fresh()));
  for (const literals of orientations) counting.exactly(1, literals);
  for (const { from, to, literal } of linksOfGrid(grid, (_from, _to, side) => not(borders[side])))
    for (const [index, own] of orientations[from].entries()) cnf.equal(own, orientations[to][index], [literal]);

  // By side of a grey cell, but with its orientation undone: the part goes on there.
  const imageGoesOn = Array.from(sides, (_, side) => {
    if (!isGrey[side >> 2]) return FALSE;
    const literal = cnf.fresh();
    for (const [index, turned] of ORIENTATIONS.entries())
      cnf.equal(literal, goesOn((side & ~3) + turned[side & 3]), [orientations[side >> 2][index]]);
    return literal;
  });

  const pairsAt = grid.map((): Pair[] => []);
  for (const pair of pairs.values()) {
    const { white, grey, isImage, isTwin } = pair;
    pairsAt[white].push(pair);
    pairsAt[grey].push(pair);
    cnf.clause([not(isImage), isTwin]);
    for (const direction of DIRECTIONS) {
      const [whiteSide, greySide] = [4 * white + direction, 4 * grey + direction];
      cnf.equal(goesOn(whiteSide), imageGoesOn[greySide], [isImage]);
      cnf.clause([not(isTwin), not(goesOn(whiteSide)), pairOf(sides[whiteSide], grey)?.isTwin ?? FALSE]);
      cnf.clause([not(isTwin), not(goesOn(greySide)), pairOf(white, sides[greySide])?.isTwin ?? FALSE]);
      for (const [index, turned] of ORIENTATIONS.entries()) {
        const image = sides[4 * grey + turned[direction]];
        const onward = image < 0 ? undefined : pairOf(sides[whiteSide], image);
        cnf.clause([not(isImage), not(orientations[white][index]), not(goesOn(whiteSide)), onward?.isImage ?? FALSE]);
      }
    }
  }

  const meets = grid.map((cell) => {
    const own = pairsAt[cell];
    counting.exactly(
      1,
      own.map(({ isImage }) => isImage),
    );
    // The twins of a cell are whole parts, so with one last cell among them they are just one.
    counting.atMost(
      1,
      own.map(({ white, grey, isTwin }) => cnf.and([isTwin, parts.isLast[white + grey - cell]])),
    );
    const across = DIRECTIONS.map((direction) => 4 * cell + direction).filter(
      (side) => !isGrey[cell] && isGrey[sides[side]],
    );
    for (const side of across) cnf.equal(not(borders[side]), pairOf(cell, sides[side])?.isTwin ?? FALSE);
    return cnf.or(across.map((side) => not(borders[side])));
  });

  // Each white part meets its twin somewhere, and word of that is handed on to its last cell.
  const heard = meets.map((literal) => [literal]);
  for (const { node, later, ways } of parts.steps.filter((step) => !isGrey[step.node])) {
    const hasMet = cnf.or(heard[node]);
    cnf.clause([not(parts.isLast[node]), hasMet]);
    for (const [index, next] of later.entries()) heard[next].push(cnf.and([hasMet, ways[index]]));
  }
}
