// The rules of LITS.
import { DIRECTIONS } from '../../../base/grid.ts';
import { plural } from '../../../base/words.ts';
import { type Answer, tally } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { type Group, type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { REGIONS_AND_WALLS } from './borders.ts';
import { joinRegions } from './contacts.ts';
import { checkJoined, joinedParts, meetingRegions, neighboursWithin, shadedParts } from './parts.ts';
import { type Laid, laidIn, NO_TWINS, PLACEMENT_TECHNIQUES, TWIN_TECHNIQUES } from './tetromino-techniques.ts';

const SIZE = 4;
/** Most puzzles are over sooner than this, and would only be slowed by reasoning about which regions meet. */
const CONFLICTS_BEFORE_CONTACTS = 100;
/** A region with more cells has too many places for a tetromino to give each a literal. */
const MOST_CELLS_LISTED = 32;

/** Each shape in each position, row by row. */
const DRAWINGS = {
  L: ['#./#./##', '.#/.#/##', '##/#./#.', '##/.#/.#', '###/#..', '###/..#', '#../###', '..#/###'],
  I: ['####', '#/#/#/#'],
  T: ['###/.#.', '.#./###', '#./##/#.', '.#/##/.#'],
  S: ['##./.##', '.##/##.', '#./##/.#', '.#/##/#.'],
  O: ['##/##'],
};
type Shape = keyof typeof DRAWINGS;
const SHAPES = Object.keys(DRAWINGS) as Shape[];

/** The rows and columns of each position's cells, counted from its first cell. */
const POSITIONS = SHAPES.flatMap((shape) =>
  DRAWINGS[shape].map((drawing) => ({
    shape,
    offsets: drawing
      .split('/')
      .flatMap((line, down) =>
        [...line].flatMap((sign, right) => (sign === '#' ? { down, right: right - drawing.indexOf('#') } : [])),
      ),
  })),
);

interface Tetromino {
  readonly shape: Shape;
  readonly cells: readonly number[];
}

function tetrominoesIn(board: Board, region: readonly number[]): Tetromino[] {
  const found: Tetromino[] = [];
  const { hasWalls, columns } = board;
  const own = board.regionOf(region[0]);
  for (const first of region) {
    const column = board.column(first);
    for (const { shape, offsets } of POSITIONS) {
      let fitting = 1;
      for (; fitting < SIZE; fitting++) {
        const { down, right } = offsets[fitting];
        const isOnBoard = column + right >= 0 && column + right < columns;
        if (!isOnBoard || board.regionOf(first + down * columns + right) !== own) break;
      }
      if (fitting < SIZE) continue;
      const cells = offsets.map(({ down, right }) => first + down * columns + right);
      if (!hasWalls || joinedParts(board, cells).length === 1) found.push({ shape, cells });
    }
  }
  return found;
}

function layOne(model: Model, board: Board, region: readonly number[]): Laid[] {
  const laid = tetrominoesIn(board, region).map(({ shape, cells }) => ({ shape, cells, literal: model.fresh() }));
  for (const cell of region) {
    const shaded = model.shaded[cell];
    const covers = [not(shaded)];
    for (const { cells, literal } of laid) {
      const isCovered = cells[0] === cell || cells[1] === cell || cells[2] === cell || cells[3] === cell;
      model.clause([not(literal), isCovered ? shaded : not(shaded)]);
      if (isCovered) covers.push(literal);
    }
    model.clause(covers);
  }
  model.clause(laid.map(({ literal }) => literal));
  return laid;
}

/** The shaded cells of a large region, which are a tetromino if they are connected and as many. */
function asGroup(model: Model, board: Board, region: readonly number[]): Group {
  const literals = region.map((cell) => model.shaded[cell]);
  const neighbours = neighboursWithin(board, region);
  for (const [place, literal] of literals.entries())
    model.clause([not(literal), ...neighbours[place].map((next) => literals[next])]);
  const atLeast = Array.from({ length: region.length + 1 }, (_, count) => (count <= SIZE ? model.always : model.never));
  return { literals, neighbours, atLeast };
}

export const tetrominoPerRegion = ruleKind('tetromino-per-region', {}, () => ({
  says: 'The thick lines divide the board into regions. The shaded cells of each form one tetromino: four cells, joined by their sides.',
  saysLater: 'The shaded cells of each region form one tetromino: four cells, joined by their sides.',
  uses: ['shaded'],
  keys: REGIONS_AND_WALLS,
  techniques: PLACEMENT_TECHNIQUES,
  // Most published puzzles yield to asking which placements are left, and those are easy steps.
  usualDifficulty: 'easy',
  regionSizes: () => ({ smallest: SIZE, usual: 5.5, largest: 12 }),
  // Tetrominoes that are packed close leave each other little choice.
  plant({ wishes, grid }) {
    wishes.shaded ??= grid.map(() => true);
  },
  regionPenalty(cells, _isMember, answer, board) {
    const parts = shadedParts(answer, board, cells);
    return Math.abs(parts.flat().length - SIZE) + Math.max(0, parts.length - 1);
  },
  constrain(model, board) {
    const laid = new Map<number, Laid[]>();
    const groups: Group[] = [];
    model.eachRegion((cells, region) => {
      model.exactly(
        SIZE,
        cells.map((cell) => model.shaded[cell]),
      );
      if (cells.length > MOST_CELLS_LISTED) groups.push(asGroup(model, board, cells));
      else laid.set(region, layOne(model, board, cells));
    });
    if (groups.length > 0) model.connectedGroups(groups);
    laidIn.set(model, laid);
    model.whenHard(CONFLICTS_BEFORE_CONTACTS, () => {
      const isEachShaded = laid.size + groups.length === board.regions.length;
      if (isEachShaded && model.areConnected(model.shaded)) joinRegions(model, board, laid);
    });
  },
  check(answer, board, report) {
    for (const cells of board.regions) {
      const { least, most } = tally(cells.map((cell) => answer.shaded[cell]));
      if (least > SIZE || most < SIZE)
        report(cells, `this region has ${plural(least > SIZE ? least : most, 'shaded cell')}`);
      else checkJoined(answer, board, cells, report);
    }
  },
}));

/** By shape: the region's tetromino has it. */
const laidShapes = (model: Model, laid: readonly Laid[]): Literal[] =>
  SHAPES.map((shape) => model.any(laid.filter((one) => one.shape === shape).map(({ literal }) => literal)));

/** Where no tetrominoes have been laid, one is known by its cells. */
function recognisedShapes(model: Model, board: Board, region: readonly number[]): Literal[] {
  const hasMore = model.fresh();
  model.atLeast(
    SIZE + 1,
    region.map((cell) => model.shaded[cell]),
    hasMore,
  );
  const hasShape = SHAPES.map(() => model.fresh());
  for (const { shape, cells } of tetrominoesIn(board, region))
    model.clause([hasMore, hasShape[SHAPES.indexOf(shape)], ...cells.map((cell) => not(model.shaded[cell]))]);
  return hasShape;
}

/** The shape of a region's shaded cells, if they are all known and form a tetromino. */
function shapeIn(answer: Answer, board: Board, region: readonly number[]): Shape | undefined {
  const [cells, other] = shadedParts(answer, board, region);
  if (other || cells?.length !== SIZE || region.some((cell) => answer.shaded[cell] === undefined)) return undefined;
  const ways = cells.map((cell) => DIRECTIONS.filter((way) => cells.includes(board.sides[4 * cell + way])));
  if (ways.some(({ length }) => length === 3)) return 'T';
  const bends = ways.filter(([one, next]) => next !== undefined && next - one !== 2).length;
  return (['I', 'L', 'S'] as const)[bends] ?? 'O';
}

export const unlikeTetrominoes = ruleKind('unlike-tetrominoes', {}, () => ({
  says: 'The tetrominoes of two regions never share a side if they have the same shape, however it is turned or mirrored.',
  lifted: 'equal shapes may touch',
  techniques: TWIN_TECHNIQUES,
  uses: ['shaded'],
  keys: REGIONS_AND_WALLS,
  constrain(model, board) {
    const shapes = new Map<number | undefined, Literal[]>();
    model.eachRegion((cells, region) => {
      const laid = laidIn.get(model)?.get(region);
      shapes.set(region, laid ? laidShapes(model, laid) : recognisedShapes(model, board, cells));
    });
    board.eachPair((cell, next) => {
      const own = shapes.get(board.regionOf(cell));
      const other = shapes.get(board.regionOf(next));
      if (!own || !other || own === other) return;
      for (let shape = 0; shape < SHAPES.length; shape++) {
        if (own[shape] === model.never || other[shape] === model.never) continue;
        const twins = [model.shaded[cell], model.shaded[next], own[shape], other[shape]];
        model.by(NO_TWINS, () => model.clause(twins.map(not)));
      }
    });
  },
  // No region breaks this rule by itself.
  regionPenalty: () => 0,
  check(answer, board, report) {
    const { shaded } = answer;
    const shapes = board.regions.map((cells) => shapeIn(answer, board, cells));
    for (const [one, other] of meetingRegions(board, (cell) => shaded[cell] === true)) {
      if (!shapes[one] || shapes[one] !== shapes[other]) continue;
      const cells = [...board.regions[one], ...board.regions[other]].filter((cell) => shaded[cell]);
      report(cells, `both have the shape ${shapes[one]}`);
    }
  },
}));
