import { DIRECTIONS, type Direction, DOWN, RIGHT } from '../../../base/grid.ts';
import { plural } from '../../../base/words.ts';
import { variantKey, wallsKey, yesOrNo } from '../../../core/keys.ts';
import { flagParameter, numberParameter, type Signature } from '../../../core/rule-kind.ts';
import { capitalised, sentences } from '../../../core/says.ts';
import { OPEN_PLACE } from '../../../core/token.ts';
import { type Fact, tally } from '../../core/answer.ts';
import { type Board, HOLE } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Plot } from '../../core/plot.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { regionNumbers } from '../regions/region-numbers.ts';
import { regionsKey } from '../regions-key.ts';
import { oneKindOf } from './moons.ts';
import { CROSSINGS, regionTechniques, STEPS_WITHIN, WATCHED_BORDER } from './region-techniques.ts';

/** Most puzzles are over sooner than this, and would only be slowed by telling ways in from ways out. */
const CONFLICTS_BEFORE_HEADINGS = 300;
const CELLS_PER_HOLE = 25;
const TRIES_FOR_HOLES = 40;

const WALLS = wallsKey('walls inside regions; a step across one counts as two crossings of the border');

/** Visits each way out of a region. A wall inside it is met from both sides. */
function eachExit(board: Board, visit: (region: number, cell: number, direction: Direction) => void): void {
  for (let cell = 0; cell < board.size; cell++) {
    const region = board.regionOf(cell);
    if (region === undefined) continue;
    for (const direction of DIRECTIONS) {
      const next = board.step(cell, direction);
      if (next !== undefined && (board.regionOf(next) !== region || board.hasWall(cell, direction)))
        visit(region, cell, direction);
    }
  }
}

/** A few holes, so placed that a loop could pass all other cells: it meets the two colours of a chessboard in turn. */
function layHoles({ grid, random, regions, regionTwin, isCramped }: Plot): void {
  if (!regions?.includes(OPEN_PLACE)) return;
  const open = grid.cells((cell) => regions[cell] === OPEN_PLACE && regions[regionTwin(cell)] === OPEN_PLACE);
  const colourOf = (cell: number): number => ((grid.row(cell) + grid.column(cell)) % 2 ? 1 : -1);
  for (let tries = 0; tries < TRIES_FOR_HOLES; tries++) {
    const most = isCramped ? tries : 1 + Math.floor(open.length / CELLS_PER_HOLE);
    const chosen = random.shuffled(open).slice(0, random.below(1 + most));
    const holes = new Set(chosen.flatMap((cell) => [cell, regionTwin(cell)]));
    const left = grid.cells((cell) => regions[cell] !== HOLE && !holes.has(cell));
    if (left.reduce((sum, cell) => sum + colourOf(cell), 0) !== 0) continue;
    for (const cell of holes) regions[cell] = HOLE;
    return;
  }
}

const VISITED_NUMBERS = regionNumbers(
  "how many of its region's cells are on the loop",
  ({ loop }, cell) => loop.visits(cell),
  (model, cells, count) =>
    model.exactly(
      count,
      cells.map((cell) => model.loop.visits(cell)),
    ),
);

export interface CrossingOptions {
  /** `regions:` may have holes. */
  readonly holes?: boolean;
  /** The type takes the key `skip-regions`. */
  readonly skippable?: boolean;
  /** A loop that crosses no border at all will do, if the regions that it misses may stay unvisited. */
  readonly within?: boolean;
}

const REGION_CROSSINGS: Signature = {
  takes: [numberParameter('crossings', 'how often the loop crosses each border', 0, 2, 2)],
  options: [
    flagParameter('holes', 'regions: may have holes'),
    flagParameter('skippable', 'a puzzle may say skip-regions: yes'),
    flagParameter('within', 'the loop may lie within one region, if the others may stay unvisited'),
  ],
};

export const regionCrossings = ruleKind(
  'region-crossings',
  REGION_CROSSINGS,
  (crossings: number, options: CrossingOptions = {}) => {
    const { holes = false, skippable = false, within = false } = options;
    const skipping = `a region may stay unvisited${within ? ', and the loop may lie within one region' : ''}`;
    const mayStayWithin = (board: Board): boolean =>
      within && (Boolean(board.keys['skip-regions']) || board.regions.length === 1);
    const areExact = (board: Board): boolean => crossings > 0 && !board.keys['skip-regions'] && !mayStayWithin(board);
    const saysLater = (board?: Board): string => {
      const visits = ['never', 'exactly once', 'exactly twice'][crossings / 2] ?? `exactly ${crossings / 2} times`;
      const isSkipping = board?.keys['skip-regions'] === true;
      return sentences(
        `The loop enters and leaves each region ${visits}${isSkipping ? ', or not at all' : ''}.`,
        board && mayStayWithin(board) && 'It may also lie wholly within one region.',
        board?.hasWalls && 'To cross a thick line inside a region is to leave that region and enter it again.',
        !board && skippable && `Variant: ${capitalised(skipping)}.`,
      );
    };
    return {
      says: (board) => `The thick lines divide the board into regions. ${saysLater(board)}`,
      saysLater,
      phrase: `${plural(crossings / 2, 'visit')} to each region`,
      lifted: 'any number of visits to a region',
      uses: ['loop'],
      on: 'cells',
      keys: {
        regions: regionsKey({ holes }),
        walls: WALLS,
        ...(skippable && { 'skip-regions': variantKey(yesOrNo(skipping), () => 'regions may be skipped') }),
      },
      plant: holes ? layHoles : undefined,
      techniques: regionTechniques({
        count: crossings / 2,
        areExact,
        numbers: VISITED_NUMBERS.token,
        moons: oneKindOf,
      }),
      constrain(model, board) {
        const exits = board.regions.map((): [number, Direction][] => []);
        eachExit(board, (region, cell, direction) => exits[region].push([cell, direction]));
        // Once a single loop crosses a border anywhere, it crosses that of every region that it visits.
        const crosses =
          mayStayWithin(board) && model.loop.isSingle
            ? model.any(exits.flat().map(([cell, direction]) => model.loop.step(cell, direction)))
            : undefined;
        model.eachRegion((cells, region) => {
          const maySkip = board.keys['skip-regions'];
          const isVisited = maySkip ? model.any(cells.map((cell) => model.loop.visits(cell))) : model.always;
          const steps = exits[region].map(([cell, direction]) => model.loop.step(cell, direction));
          const when = mayStayWithin(board) ? model.all([isVisited, crosses ?? model.any(steps)]) : isVisited;
          model.by(CROSSINGS, () => model.exactly(crossings, steps, when));
          // Walked clockwise, the loop leaves a region as often as it enters. That is implied, but it prunes.
          model.whenHard(CONFLICTS_BEFORE_HEADINGS, () => {
            const leaves = exits[region].map(([cell, direction]) => model.loop.insideOnRight(cell, direction));
            for (const headings of [leaves, leaves.map(not)]) {
              const taken = steps.map((step, index) => model.all([step, headings[index]]));
              model.exactly(crossings >> 1, taken, when);
            }
          });
        });
      },
      // Each visit to a region has one step fewer than it has cells, unless a loop can close in there.
      implied(model, board) {
        if (!areExact(board) || !model.loop.isSingle) return;
        const { loop } = model;
        model.eachRegion((cells, region) => {
          const literals: Literal[] = cells.map((cell) => not(loop.visits(cell)));
          for (const cell of cells) {
            for (const way of [RIGHT, DOWN] as const) {
              if (board.regionOf(board.sides[4 * cell + way]) === region && !board.hasWall(cell, way))
                literals.push(loop.step(cell, way));
            }
          }
          model.by(STEPS_WITHIN, () => model.exactly(cells.length - crossings / 2, literals));
        });
      },
      regionPenalty(cells, isMember, { loop }, board) {
        let count = 0;
        for (const cell of cells) {
          for (const way of DIRECTIONS)
            if (loop.step(cell, way) && (!isMember(board.sides[4 * cell + way]) || board.hasWall(cell, way))) count++;
        }
        return Math.abs(count - crossings) / 2;
      },
      check({ loop }, board, report) {
        const steps = board.regions.map((): Fact[] => []);
        eachExit(board, (region, cell, direction) => steps[region].push(loop.step(cell, direction)));
        board.regions.forEach((cells, region) => {
          if (board.keys['skip-regions'] && !cells.some((cell) => loop.visits(cell))) return;
          const { least, most } = tally(steps[region]);
          if (least <= crossings && most >= crossings) return;
          if (least === 0 && mayStayWithin(board)) return;
          report(cells, `this region's border is crossed ${plural(least > crossings ? least : most, 'time')}`);
        });
      },
    };
  },
);

export const regionCounts = ruleKind('region-counts', {}, () => ({
  says: 'A number tells how many cells of its region the loop visits.',
  uses: ['loop'],
  on: 'cells',
  ...VISITED_NUMBERS.rule,
}));

export const bordersWatched = ruleKind('borders-watched', {}, () => {
  const eachBorder = (board: Board, visit: (first: number, second: number) => void): void =>
    eachExit(board, (_region, cell, direction) => {
      const next = board.sides[4 * cell + direction];
      if (cell < next && board.regionName(next) !== HOLE) visit(cell, next);
    });
  return {
    says: 'Of any two cells with a thick line between them, the loop visits at least one.',
    phrase: 'no two unvisited cells across a border',
    lifted: 'unvisited cells may meet at borders',
    uses: ['loop'],
    on: 'cells',
    keys: { regions: regionsKey(), walls: WALLS },
    constrain: (model, board) =>
      model.by(WATCHED_BORDER, () =>
        eachBorder(board, (first, second) => model.clause([model.loop.visits(first), model.loop.visits(second)])),
      ),
    regionPenalty(cells, isMember, { loop }, board) {
      const isUnwatched = (next: number): boolean => !isMember(next) && !board.isSolid(next) && !loop.visits(next);
      return (
        cells.reduce((sum, cell) => sum + (loop.visits(cell) ? 0 : board.around(cell).filter(isUnwatched).length), 0) /
        2
      );
    },
    check: ({ loop }, board, report) =>
      eachBorder(board, (first, second) => {
        if (loop.visits(first) === false && loop.visits(second) === false) report([first, second]);
      }),
  };
});
