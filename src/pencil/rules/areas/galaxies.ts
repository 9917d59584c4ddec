import type { Grid } from '../../../base/grid.ts';
import { defineToken, EMPTY } from '../../../core/token.ts';
import type { Place } from '../../../picture/picture.ts';
import type { Report } from '../../core/answer.ts';
import type { Board, Placed } from '../../core/board.ts';
import type { Literal } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { CELLS, cellsAt, namePlace } from '../../core/places.ts';
import type { Plot } from '../../core/plot.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { BORDERS, type ClaimedArea } from '../../layers/borders.ts';
import { blackCell } from './black-cell.ts';
import { type Cut, type Cutter, crowding, plantedBy } from './cutting.ts';
import { checkAreas } from './drawn-areas.ts';

const WHITE = 'o';
const BLACK = '*';
/** How far a new dot may be from the cell that is to be covered, in half cells. */
const FURTHEST_DOT = 4;
const LARGEST_MADE = 14;
const LEAST_MEAN_SIZE = 4.5;
const CELLS_PER_SINGLE = 30;

/** Black dots only make a picture of the solution. */
const dot = defineToken<'white' | 'black'>({
  looks: `${WHITE}, ${BLACK}`,
  means: 'a white or a black dot, at the centre of an area',
  site: 'dot',
  read: (text) => (text === BLACK ? 'black' : text.toLowerCase() === WHITE ? 'white' : undefined),
  write: (tone) => (tone === 'black' ? BLACK : WHITE),
  values: () => [WHITE, BLACK],
  draw: (tone) => [{ shape: 'pearl', tone, isSmall: true }],
  offers: () => [],
  weaker: () => [],
});

/** The cell that half a turn round a place takes this one to. */
const opposite = (grid: Grid, [row, column]: Place, cell: number): number | undefined =>
  grid.at(row - 1 - grid.row(cell), column - 1 - grid.column(cell));

/** The cells that a dot can reach, each together with its opposite. `dotsAt` counts the dots that touch each cell. */
function galaxyOf(model: Model, board: Board, placed: Placed<unknown>, dotsAt: readonly number[]): ClaimedArea {
  const { place, cells: core } = placed;
  const claims = new Map<number, Literal>(core.map((cell) => [cell, model.always]));
  if (core.some((cell) => board.isSolid(cell) || opposite(board, place, cell) === undefined)) model.clause([]);
  const isFree = (cell: number | undefined): cell is number =>
    cell !== undefined && dotsAt[cell] === 0 && !board.isSolid(cell);
  for (const cell of claims.keys()) {
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      const next = board.sides[side];
      if (!isFree(next) || claims.has(next)) continue;
      const image = opposite(board, place, next);
      if (!isFree(image)) continue;
      const literal = model.fresh();
      claims.set(next, literal).set(image, literal);
    }
  }
  return { cells: [...claims.keys()], literals: [...claims.values()], clue: placed };
}

function checkGalaxies(board: Board, areas: readonly (readonly [readonly number[], boolean])[], report: Report): void {
  const areaOf = board.map(() => -1);
  for (const [area, [cells]] of areas.entries()) for (const cell of cells) areaOf[cell] = area;
  const dots = areas.map((): Placed<unknown>[] => []);
  for (const placed of board.clues(dot)) {
    const touched = new Set(placed.cells.map((cell) => areaOf[cell]));
    if (touched.has(-1)) report([placed], 'this dot touches a black cell');
    else if (touched.size > 1 && [...touched].some((area) => areas[area][1]))
      report([placed], 'a border runs through this dot');
    for (const area of touched) dots[area]?.push(placed);
  }
  areas.forEach(([cells, isClosed], area) => {
    if (dots[area].length > 1) report(dots[area], 'these dots share an area');
    else if (dots[area].length === 0) {
      if (isClosed) report(cells, 'this area has no dot');
    } else {
      const [{ place }] = dots[area];
      const lone = cells.filter((cell) => {
        const other = areaOf[opposite(board, place, cell) ?? -1] ?? -1;
        return other !== area && (other < 0 || isClosed || areas[other][1]);
      });
      if (lone.length > 0)
        report(lone, `the area lacks the cell opposite, across the dot at ${namePlace(place, board)}`);
    }
  });
}

function cutGalaxy(plot: Plot, cell: number, isFree: (cell: number) => boolean): Cut | undefined {
  const { grid, random, slots, ground } = plot;
  const reach = random.below(FURTHEST_DOT + 1);
  const shifted = (position: number): number => position - reach + random.below(2 * reach + 1);
  const [row, column] = CELLS.at(cell, grid);
  const place: Place = [shifted(row), shifted(column)];
  if (Math.min(...place) < 1 || place[0] >= 2 * grid.rows || place[1] >= 2 * grid.columns) return undefined;
  const cells = cellsAt(place, grid);
  const slot = slots.at(place) as number;
  if (!cells.every(isFree) || (!plot.isOpen(slot) && ground[slot] === EMPTY)) return undefined;
  const isRoom = (next: number): boolean =>
    isFree(next) && !cells.includes(next) && isFree(opposite(grid, place, next) ?? -1);
  for (const size = 3 + random.below(LARGEST_MADE - 3); cells.length < size; ) {
    // Growing from the newest cells makes arms that wind.
    const tips = cells.slice(-2).flatMap((member) => grid.around(member).filter(isRoom));
    const room = tips.length > 0 ? tips : cells.flatMap((member) => grid.around(member).filter(isRoom));
    if (room.length === 0) break;
    const next = room.includes(cell) ? cell : random.pick(room);
    cells.push(next, opposite(grid, place, next) as number);
  }
  return { cells, laid: [[slot, WHITE]] };
}

const CUTTER: Cutter = { cut: cutGalaxy, choices: 4, groundOf: (text) => (text === BLACK ? WHITE : text) };

/** Spiral Galaxies' rule. */
export const galaxies = ruleKind('galaxies', {}, () => ({
  says: 'Divide the board into areas along its lines. Each holds exactly one dot, and looks the same when it is turned half round that dot.',
  uses: ['borders'],
  owns: BORDERS,
  tokens: [dot, blackCell],
  ...plantedBy(CUTTER),
  // Published puzzles yield to asking which dots can reach each cell, and that takes no what-if.
  usualDifficulty: 'easy',
  penalty({ borders }, board) {
    const areas = borders.areas();
    const singles = areas.filter(({ length }) => length === 1).length;
    return (
      Math.max(0, singles - 2 - Math.floor(board.size / CELLS_PER_SINGLE)) + crowding(areas, board, LEAST_MEAN_SIZE)
    );
  },
  constrain(model, board) {
    const dots = board.clues(dot);
    const dotsAt = board.map(() => 0);
    for (const { cells } of dots) for (const cell of cells) dotsAt[cell]++;
    model.borders.share(dots.map((placed) => galaxyOf(model, board, placed, dotsAt)));
  },
  check(answer, board, report) {
    const areas: [readonly number[], boolean][] = [];
    const dotted = board.map(() => 0);
    for (const { cells } of board.clues(dot)) dotted[cells[0]]++;
    const isIndivisible = (cells: readonly number[]): boolean => cells.reduce((sum, cell) => sum + dotted[cell], 0) < 2;
    checkAreas(answer, board, report, (cells, isClosed) => areas.push([cells, isClosed]), isIndivisible);
    checkGalaxies(board, areas, report);
  },
}));
