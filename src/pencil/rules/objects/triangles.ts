import { type Counted, defineToken, numberToken, writeCount } from '../../../core/token.ts';
import { type Answer, checkCount, countTrue, type Fact, type Report } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { Technique } from '../../core/technique.ts';
import { isTriangle, NO_TRIANGLE, type Triangle, triangleTowards } from '../../layers/triangles.ts';
import { plantRectangles } from './plant-rectangles.ts';
import { BLACK, wall, withoutNumber } from './wall.ts';

const trianglesBeside = ({ triangles }: Answer, board: Board, cell: number): Fact[] =>
  board.around(cell).map((next) => isTriangle(triangles[next]));

const numberedWall = defineToken<Counted>({
  ...numberToken('a wall with so many adjacent triangles', 0, 4),
  solid: true,
  called: 'black cells',
  offers: (cell, answer, board) => [String(countTrue(trianglesBeside(answer, board, cell)))],
  weaker: withoutNumber,
  isSwitchable: true,
  draw: (clue) => [BLACK, { shape: 'text', text: writeCount(clue) }],
});

export const adjacentTriangles = ruleKind('adjacent-triangles', {}, () => ({
  says: 'A number counts the triangles in the cells that share a side with its own.',
  uses: ['triangles'],
  tokens: [wall, numberedWall],
  constrain(model, board) {
    model.eachClue(numberedWall, ({ cell, clue }) => {
      const beside = board.around(cell).map((next) => not(model.triangles[NO_TRIANGLE][next]));
      model.exactly(clue.count, beside);
    });
  },
  check(answer, board, report) {
    for (const { cell, clue } of board.clues(numberedWall))
      checkCount(cell, clue.count, trianglesBeside(answer, board, cell), report);
  },
}));

const SLANTED_SIDE: Technique = {
  name: 'slanted side',
  cost: 1,
  says: 'At each end, the long side of a triangle goes straight on or turns inwards at a right angle. At a wall it can only turn.',
};
const NO_INNER_CORNER: Technique = {
  name: 'no inner corner',
  cost: 2,
  says: 'A white area may not bend round a corner, so where three cells are white round a point, the fourth is white there too.',
};

/** Each corner of a cell, as the way to it from the middle. */
const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
] as const;

/** Unless one of the exceptions holds, the cell is white or has this triangle. Off the board, all is black. */
type Narrow = (exceptions: readonly Literal[], cell: number | undefined, triangle: Triangle) => void;

const isWhite = (model: Model, board: Board, cell: number | undefined): Literal =>
  cell === undefined || board.isSolid(cell) ? model.never : model.triangles[NO_TRIANGLE][cell];

const holds = (model: Model, cell: number | undefined, triangle: Triangle): Literal =>
  cell === undefined ? model.never : model.triangles[triangle][cell];

/**
 * At each of its ends, a slanted side either turns inwards at a right angle, or goes straight on past a white cell. The
 * angles alone would also allow a triangle in that cell, facing it. That begins a strip half a diagonal wide, whose
 * corners are never opposite each other, so that no side can close it.
 */
function eachSlantedEnd(
  board: Board,
  visit: (
    cell: number,
    triangle: Triangle,
    beside: number | undefined,
    turned: Triangle,
    ahead: number | undefined,
  ) => void,
): void {
  for (const cell of board.cells((place) => !board.isSolid(place))) {
    const [row, column] = board.point(cell);
    for (const [down, across] of CORNERS) {
      const triangle = triangleTowards(down, across);
      const [inRow, inColumn] = [board.at(row, column - across), board.at(row - down, column)];
      visit(cell, triangle, inRow, triangleTowards(down, -across), board.at(row + down, column - across));
      visit(cell, triangle, inColumn, triangleTowards(-down, across), board.at(row - down, column + across));
    }
  }
}

/** Where three of the cells round a point are white near it, so is the fourth. */
function forbidInwardCorners(model: Model, board: Board, narrow: Narrow): void {
  for (let cell = 0; cell < board.size; cell++) {
    const [row, column] = board.point(cell);
    for (const [down, across] of CORNERS) {
      const facing = board.at(row + down, column + across);
      if (facing === undefined) continue;
      const inColumn = not(isWhite(model, board, board.at(row + down, column)));
      const inRow = not(isWhite(model, board, board.at(row, column + across)));
      for (const isClear of [isWhite(model, board, facing), holds(model, facing, triangleTowards(down, across))])
        narrow([inColumn, inRow, not(isClear)], cell, triangleTowards(-down, -across));
    }
  }
}

function constrainRectangles(model: Model, board: Board): void {
  const narrow: Narrow = (exceptions, cell, triangle) =>
    model.clause([...exceptions, isWhite(model, board, cell), holds(model, cell, triangle)]);
  model.by(SLANTED_SIDE, () =>
    eachSlantedEnd(board, (cell, triangle, beside, turned, ahead) => {
      const isOther = not(holds(model, cell, triangle));
      narrow([isOther], beside, turned);
      model.clause([isOther, holds(model, beside, turned), holds(model, ahead, triangle)]);
    }),
  );
  model.by(NO_INNER_CORNER, () => forbidInwardCorners(model, board, narrow));
}

/** A solver strikes out the other three triangles at once, so that two sides that meet in a cell settle it. */
function strikeOutOthers(model: Model, board: Board): void {
  const narrow: Narrow = (exceptions, cell, triangle) => {
    for (const [down, across] of CORNERS) {
      const other = triangleTowards(down, across);
      if (other !== triangle) model.clause([...exceptions, not(holds(model, cell, other))]);
    }
  };
  model.by(SLANTED_SIDE, () =>
    eachSlantedEnd(board, (cell, triangle, beside, turned) =>
      narrow([not(holds(model, cell, triangle))], beside, turned),
    ),
  );
  model.by(NO_INNER_CORNER, () => forbidInwardCorners(model, board, narrow));
}

/** The eighths of a turn round a point, clockwise from north: the step to each one's cell, and the triangles that shade it. */
const EIGHTHS: readonly (readonly [down: number, across: number, shadedBy: string])[] = [
  [-1, 0, '◤◣'],
  [-1, 0, '◣◢'],
  [0, 0, '◤◥'],
  [0, 0, '◤◣'],
  [0, -1, '◥◢'],
  [0, -1, '◤◥'],
  [-1, -1, '◣◢'],
  [-1, -1, '◥◢'],
];

/** An area whose corners are all right angles, and none of them points inwards, is a rectangle. */
function checkAngles({ triangles }: Answer, board: Board, row: number, column: number, report: Report): void {
  const cells = EIGHTHS.map(([down, across]) => board.at(row + down, column + across));
  const white = cells.map((cell, eighth): Fact => {
    if (cell === undefined || board.isSolid(cell)) return false;
    const triangle = triangles[cell];
    return triangle && !EIGHTHS[eighth][2].includes(triangle);
  });
  if (!white.includes(false)) return;
  for (let first = 0; first < 8; first++) {
    const before = white[(first + 7) % 8];
    if (before || !white[first]) continue;
    const angle: number[] = [];
    while (white[(first + angle.length) % 8]) angle.push(cells[(first + angle.length) % 8] as number);
    const isWhole = before === false && white[(first + angle.length) % 8] === false;
    if (angle.length > 4) report([...new Set(angle)], 'the white area bends round a corner here');
    else if (isWhole && angle.length % 2 === 1)
      report([...new Set(angle)], `the white area has a corner of ${45 * angle.length}° here`);
  }
}

/** Shakashaka's rule. Every solid cell is black to it. */
export const whiteRectangles = ruleKind('white-rectangles', {}, () => ({
  says: 'Every area that stays white is a rectangle or a square, either upright or slanted.',
  uses: ['triangles'],
  tokens: [wall],
  plant: plantRectangles,
  constrain: constrainRectangles,
  implied: strikeOutOthers,
  techniques: [SLANTED_SIDE, NO_INNER_CORNER],
  check(answer, board, report) {
    for (let row = 0; row <= board.rows; row++) {
      for (let column = 0; column <= board.columns; column++) checkAngles(answer, board, row, column, report);
    }
  },
}));
