import { InputError } from '../../../base/errors.ts';
import { formatSize } from '../../../base/grid.ts';
import type { Generator, GeneratorContext } from '../../../core/making.ts';
import type { PuzzleData } from '../../../core/puzzle-type.ts';
import type { Solution } from '../../../core/solution.ts';
import { EMPTY, OPEN_PLACE } from '../../../core/token.ts';
import { pick } from '../../shared/planting/chance.ts';
import { lengthsOf } from '../../shared/planting/lengths.ts';
import type { PlantedDraft } from '../../shared/planting/strategy.ts';
import { fill } from '../making/filling.ts';
import { shortOfTwice, stepsFrom } from '../making/plain-walk.ts';
import { sizeFor, TokenGrid } from '../making/token-grid.ts';
import { Tiler, type Tiling } from './tiling.ts';
import { LineTrail } from './trail.ts';

const USUAL_SQUARES = 36;
/** A change cuts the squares anew within this many places of the lattice. */
const REACH = 3;

/** The token of a place of the lattice, for a line as if it were solid. */
function solidAt({ grid }: TokenGrid, place: number): string {
  const [row, column] = grid.point(place);
  return ['o', '-', '|', EMPTY][2 * (row % 2) + (column % 2)];
}

function tokenGridFor(context: GeneratorContext): TokenGrid {
  const size = sizeFor(context, Math.max(USUAL_SQUARES, 2 * lengthsOf(context).least), { rows: 2, columns: 2 });
  const squares = size.rows * size.columns;
  if (squares % 4 > 0)
    throw new InputError(`${formatSize(size)} is ${squares} squares, and areas of four need a multiple of four`);
  if (squares < 8 || Math.min(size.rows, size.columns) < 2)
    throw new InputError(`${formatSize(size)} leaves a path no choice; it takes two rows, two columns and 8 squares`);
  const tokenGrid = new TokenGrid(context, size, { blocked: '-|', ends: 'SF', isLattice: true });
  for (const place of tokenGrid.grid.cells((index) => index % 2 === 1 && tokenGrid.isRim(index)))
    tokenGrid.kept[place] = solidAt(tokenGrid, place);
  return tokenGrid;
}

/** The places where the paths of some solutions disagree. */
function disputed(tokenGrid: TokenGrid, solutions: readonly Solution[]): number[] {
  const paths = solutions.map(
    ({ route = [] }) =>
      new Set(route.slice(1).map((stop, index) => (tokenGrid.placeOf(stop) + tokenGrid.placeOf(route[index])) / 2)),
  );
  return tokenGrid.grid.cells((line) => paths.some((path) => path.has(line) !== paths[0].has(line)));
}

function make(context: GeneratorContext): PuzzleData {
  const tokenGrid = tokenGridFor(context);
  const { grid, ends } = tokenGrid;
  const tiler = new Tiler(tokenGrid);
  const [rows, columns] = [grid.rows >> 1, grid.columns >> 1];
  // Of the inner lines, each area keeps three open.
  const mostBorders = 1.25 * rows * columns - rows - columns;
  const lengths = lengthsOf(context, mostBorders, `the areas have at most ${mostBorders} lines between them`);
  const [start, finish] = ends.map((end) => (end === undefined ? undefined : tokenGrid.twins(end)));
  if (start && finish && start.length + finish.length > 2 && !start.includes(finish[0]))
    throw new InputError("with a symmetry, the finish has to be the start's image");
  const inner = grid.cells((line) => line % 2 === 1 && !tokenGrid.isRim(line));
  const given = inner.filter((line) => tokenGrid.isBlocked(tokenGrid.kept[line])).length;

  function draft(tiling: Tiling, before?: Uint8Array): PlantedDraft | undefined {
    if (!tiler.complete(tiling)) return undefined;
    const trail = new LineTrail(tokenGrid, tiling, before);
    const half = Math.ceil(trail.borders.length / 2) - given;
    const found = trail.straighten({ ...lengths, least: Math.min(lengths.most, Math.max(lengths.least, half)) });
    if (!found) return undefined;
    const solid = new Set(trail.borders.filter((line) => trail.drawn[line] === 0));
    const filled = tokenGrid.kept.map((token, place) => {
      if (token !== OPEN_PLACE) return token;
      return place % 2 === 0 || solid.has(place) ? solidAt(tokenGrid, place) : EMPTY;
    });
    const { tokens, keys } = tokenGrid.withEnds(filled, ...found);
    return {
      board: tokenGrid.board(tokens, keys),
      vary(solutions) {
        const centre = grid.point(pick(context.random, solutions.length > 1 ? disputed(tokenGrid, solutions) : inner));
        const near = tiler.places.filter((square) =>
          grid.point(square).every((index, axis) => Math.abs(index - centre[axis]) < REACH),
        );
        const cleared = new Set(near.flatMap((square) => tokenGrid.twins(square)).map((square) => tiling[square]));
        return draft(
          tiling.map((area) => (cleared.has(area) ? 0 : area)),
          trail.drawn,
        );
      },
    };
  }

  return fill(tokenGrid, {
    plant: () => draft(new Int32Array(grid.size)),
    tokensAt: (place) => [solidAt(tokenGrid, place), ...(place % 2 === 1 ? [EMPTY] : [])],
    dullness({ puzzle, solution, length }) {
      const tokens = tokenGrid.tokensOf(puzzle);
      const route = tokenGrid.routeOf(solution);
      const mayStep = (_: number, to: number): boolean =>
        solidAt(tokenGrid, to) !== EMPTY && !tokenGrid.isBlocked(tokens[to]);
      return shortOfTwice(stepsFrom(grid, route[0], mayStep)[route[route.length - 1]] / 2, length);
    },
    merit: ({ puzzle }) => -tokenGrid.tokensOf(puzzle).filter((token) => tokenGrid.isBlocked(token)).length,
    steps: 50_000,
    counted: 24,
    patience: 40,
    polish: 20,
  });
}

export const foursquareGenerator: Generator = { takes: ['length', 'symmetry', 'from'], make };
