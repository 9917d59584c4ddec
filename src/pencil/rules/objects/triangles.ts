import { type Counted, defineToken, numberToken, writeCount } from '../../../core/token.ts';
import { type Answer, checkCount, countTrue, type Fact, type Report } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { isTriangle, NO_TRIANGLE, triangleTowards } from '../../layers/triangles.ts';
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

const SIGNS = [-1, 1];

/** What the constraints need of a cell that may lie off the board, where all is black. */
class Halves {
  private readonly model: Model;
  private readonly board: Board;

  constructor(model: Model, board: Board) {
    this.model = model;
    this.board = board;
  }

  isWhite(cell: number | undefined): Literal {
    return cell === undefined || this.board.isSolid(cell) ? this.model.never : this.model.triangles[NO_TRIANGLE][cell];
  }

  /** The cell has the triangle in the corner that lies this way from its middle. */
  isShadedAt(cell: number | undefined, down: number, across: number): Literal {
    return cell === undefined ? this.model.never : this.model.triangles[triangleTowards(down, across)][cell];
  }
}

/**
 * At each of its ends, a slanted side either turns inwards at a right angle, or goes straight on past a white cell. The
 * angles alone would also allow a triangle in that cell, facing it. That begins a strip half a diagonal wide, whose
 * corners are never opposite each other, so that no side can close it.
 */
function continueSlantedSides(model: Model, board: Board, halves: Halves, cell: number): void {
  const row = board.row(cell);
  const column = board.column(cell);
  for (const down of SIGNS) {
    for (const across of SIGNS) {
      const isOther = not(halves.isShadedAt(cell, down, across));
      const follow = (beside: number | undefined, turns: Literal, ahead: number | undefined): void => {
        model.clause([isOther, turns, halves.isWhite(beside)]);
        model.clause([isOther, turns, halves.isShadedAt(ahead, down, across)]);
      };
      const inRow = board.at(row, column - across);
      const inColumn = board.at(row - down, column);
      follow(inRow, halves.isShadedAt(inRow, down, -across), board.at(row + down, column - across));
      follow(inColumn, halves.isShadedAt(inColumn, -down, across), board.at(row - down, column + across));
    }
  }
}

/** Where three of the cells round a point are white near it, so is the fourth. */
function forbidInwardCorners(model: Model, board: Board, halves: Halves, cell: number): void {
  const row = board.row(cell);
  const column = board.column(cell);
  for (const down of SIGNS) {
    for (const across of SIGNS) {
      const facing = board.at(row + down, column + across);
      if (facing === undefined) continue;
      const isFine = [
        not(halves.isWhite(board.at(row + down, column))),
        not(halves.isWhite(board.at(row, column + across))),
        halves.isWhite(cell),
        halves.isShadedAt(cell, -down, -across),
      ];
      model.clause([...isFine, not(halves.isWhite(facing))]);
      model.clause([...isFine, not(halves.isShadedAt(facing, down, across))]);
    }
  }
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
  constrain(model, board) {
    const halves = new Halves(model, board);
    for (let cell = 0; cell < board.size; cell++) {
      if (!board.isSolid(cell)) continueSlantedSides(model, board, halves, cell);
      forbidInwardCorners(model, board, halves, cell);
    }
  },
  check(answer, board, report) {
    for (let row = 0; row <= board.rows; row++) {
      for (let column = 0; column <= board.columns; column++) checkAngles(answer, board, row, column, report);
    }
  },
}));
