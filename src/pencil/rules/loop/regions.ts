import { DIRECTIONS, type Direction, DOWN, RIGHT } from '../../../base/grid.ts';
import { plural } from '../../../base/words.ts';
import { type GridKey, variantKey, wallsKey, yesOrNo } from '../../../core/keys.ts';
import { capitalised, sentences } from '../../../core/says.ts';
import { type Counted, defineToken, EMPTY, nameToken, numberToken, symbolToken } from '../../../core/token.ts';
import { type Literal, not } from '../../../sat/literal.ts';
import { checkCount, countTrue, type Fact, tally } from '../../core/answer.ts';
import { type Board, HOLE } from '../../core/board.ts';
import { demand, hasOnly, type Rule } from '../../core/rule.ts';

/** Most puzzles are over sooner than this, and would only be slowed by telling ways in from ways out. */
const CONFLICTS_BEFORE_HEADINGS = 300;

const anyName = nameToken('a name', 'cells with one name that are connected make a region');
const regionName = defineToken({
  ...anyName,
  read: (text) => (/^[#■＃]$/.test(text) ? undefined : anyName.read(text)),
});
const hole = { ...symbolToken(HOLE, 'a hole, which belongs to no region'), solid: true, called: 'black cells' };
const regionCount = defineToken<Counted>({
  ...numberToken("how many of its region's cells are on the loop"),
  offers(cell, { loop }, board) {
    const cells = board.regions.find(([first]) => first === cell);
    return cells ? [String(countTrue(cells.map((own) => loop.visits(own))))] : [];
  },
  weaker: () => [EMPTY],
});

/** The `regions:` block, for a rule's keys. */
export function regionsKey({ holes = false }: { holes?: boolean } = {}): GridKey {
  const tokens = holes ? [hole, regionName] : [regionName];
  return { layout: 'grid', means: 'the region of each cell', tokens, required: true, full: true };
}

const WALLS = wallsKey('walls inside regions; a step across one counts as two crossings of the border');

/** By cell: the index of its region. */
function regionIndex(board: Board): (number | undefined)[] {
  const index = board.map((): number | undefined => undefined);
  board.regions.forEach((cells, region) => {
    for (const cell of cells) index[cell] = region;
  });
  return index;
}

/** Visits each way out of a region. A wall inside it is met from both sides. */
function eachExit(board: Board, visit: (region: number, cell: number, direction: Direction) => void): void {
  const regionOf = regionIndex(board);
  regionOf.forEach((region, cell) => {
    if (region === undefined) return;
    for (const direction of DIRECTIONS) {
      const next = board.step(cell, direction);
      if (next !== undefined && (regionOf[next] !== region || board.hasWall(cell, direction)))
        visit(region, cell, direction);
    }
  });
}

export interface CrossingOptions {
  /** `regions:` may have holes. */
  readonly holes?: boolean;
  /** The type takes the key `skip-regions`. */
  readonly skippable?: boolean;
  /** A loop that crosses no border at all will do, if the regions that it misses may stay unvisited. */
  readonly within?: boolean;
}

export function regionCrossings(crossings: number, options: CrossingOptions = {}): Rule {
  const isEven = crossings >= 0 && crossings % 2 === 0;
  demand(
    isEven && hasOnly(options, 'holes', 'skippable', 'within'),
    'an even number, as in regionCrossings(4, { holes: true, skippable: true })',
  );
  const { holes = false, skippable = false, within = false } = options;
  const skipping = `a region may stay unvisited${within ? ', and the loop may lie within one region' : ''}`;
  const mayStayWithin = (board: Board): boolean =>
    within && (Boolean(board.keys['skip-regions']) || board.regions.length === 1);
  return {
    says(board) {
      const visits = ['never', 'exactly once', 'exactly twice'][crossings / 2] ?? `exactly ${crossings / 2} times`;
      const isSkipping = board?.keys['skip-regions'] === true;
      return sentences(
        `The thick lines divide the board into regions. The loop enters and leaves each region ${visits}${isSkipping ? ', or not at all' : ''}.`,
        board && mayStayWithin(board) && 'It may also lie wholly within one region.',
        board?.hasWalls && 'To cross a thick line inside a region is to leave that region and enter it again.',
        !board && skippable && `Variant: ${capitalised(skipping)}.`,
      );
    },
    uses: ['loop'],
    loopOn: 'cells',
    keys: {
      regions: regionsKey({ holes }),
      walls: WALLS,
      ...(skippable && { 'skip-regions': variantKey(yesOrNo(skipping), () => 'regions may be skipped') }),
    },
    constrain(model, board) {
      const exits = board.regions.map((): [number, Direction][] => []);
      eachExit(board, (region, cell, direction) => exits[region].push([cell, direction]));
      // Once the loop crosses a border anywhere, it crosses that of every region that it visits.
      const crosses = mayStayWithin(board)
        ? model.any(exits.flat().map(([cell, direction]) => model.loop.step(cell, direction)))
        : undefined;
      board.regions.forEach((cells, region) => {
        if (board.silentRegions?.has(region)) return;
        model.notebook?.about(cells, 'the region at');
        const maySkip = board.keys['skip-regions'];
        const isVisited = maySkip ? model.any(cells.map((cell) => model.loop.visits(cell))) : model.always;
        const when = crosses === undefined ? isVisited : model.all([isVisited, crosses]);
        const steps = exits[region].map(([cell, direction]) => model.loop.step(cell, direction));
        model.exactly(crossings, steps, when);
        // Walked clockwise, the loop leaves a region as often as it enters. That is implied, but it prunes.
        model.solver.afterConflicts(CONFLICTS_BEFORE_HEADINGS, () => {
          const leaves = exits[region].map(([cell, direction]) => model.loop.insideOnRight(cell, direction));
          for (const headings of [leaves, leaves.map(not)]) {
            const taken = steps.map((step, index) => model.all([step, headings[index]]));
            model.exactly(crossings >> 1, taken, when);
          }
        });
      });
    },
    // Each visit to a region has one step fewer than it has cells.
    implied(model, board) {
      if (crossings === 0 || board.keys['skip-regions'] || mayStayWithin(board)) return;
      const { loop } = model;
      const regionOf = regionIndex(board);
      board.regions.forEach((cells, region) => {
        const literals: Literal[] = cells.map((cell) => not(loop.visits(cell)));
        for (const cell of cells) {
          for (const way of [RIGHT, DOWN] as const) {
            if (regionOf[board.sides[4 * cell + way]] === region && !board.hasWall(cell, way))
              literals.push(loop.step(cell, way));
          }
        }
        model.notebook?.about(cells, 'the region at');
        model.exactly(cells.length - crossings / 2, literals);
      });
    },
    strain(cells, isMember, { loop }, board) {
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
}

/** Visits each different number of each region, with the first cell that has it. */
function eachNumber(board: Board, visit: (cell: number, count: number, cells: readonly number[]) => void): void {
  const regionOf = regionIndex(board);
  const seen = new Set<string>();
  for (const { cell, clue } of board.clues(regionCount)) {
    const region = regionOf[cell];
    if (clue.count === undefined || seen.has(`${region} ${clue.count}`)) continue;
    seen.add(`${region} ${clue.count}`);
    visit(cell, clue.count, region === undefined ? [] : board.regions[region]);
  }
}

export function regionCounts(): Rule {
  return {
    says: 'A number tells how many cells of its region the loop visits.',
    uses: ['loop'],
    loopOn: 'cells',
    tokens: [regionCount],
    keys: { regions: regionsKey() },
    constrain: (model, board) =>
      eachNumber(board, (_cell, count, cells) =>
        model.exactly(
          count,
          cells.map((cell) => model.loop.visits(cell)),
        ),
      ),
    strain(cells, _isMember, { loop }, board) {
      const counts = cells.flatMap((cell) => regionCount.read(board.text('grid', cell))?.count ?? []);
      const visits = counts.length > 0 ? countTrue(cells.map((cell) => loop.visits(cell))) : 0;
      return counts.reduce((sum, count) => sum + Math.abs(count - visits), 0) / 2;
    },
    check: ({ loop }, board, report) =>
      eachNumber(board, (clue, count, cells) =>
        checkCount(
          clue,
          count,
          cells.map((cell) => loop.visits(cell)),
          report,
        ),
      ),
  };
}

export function bordersWatched(): Rule {
  const eachBorder = (board: Board, visit: (first: number, second: number) => void): void =>
    eachExit(board, (_region, cell, direction) => {
      const next = board.sides[4 * cell + direction];
      if (cell < next && board.text('regions', next) !== HOLE) visit(cell, next);
    });
  return {
    says: 'Of any two cells with a thick line between them, the loop visits at least one.',
    uses: ['loop'],
    loopOn: 'cells',
    keys: { regions: regionsKey(), walls: WALLS },
    constrain: (model, board) =>
      eachBorder(board, (first, second) => model.clause([model.loop.visits(first), model.loop.visits(second)])),
    strain(cells, isMember, { loop }, board) {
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
}
