import { ARROWS, DIRECTIONS, type Direction, DOWN, LEFT, opposite, RIGHT, UP } from '../../../base/grid.ts';
import { turnArrow } from '../../../base/turn.ts';
import { plural } from '../../../base/words.ts';
import {
  type Counted,
  defineToken,
  EMPTY,
  numbersFrom,
  readArrow,
  readCount,
  symbolToken,
  unknownCount,
  writeCount,
} from '../../../core/token.ts';
import { type Answer, type Report, tally } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { BORDERS } from '../../layers/borders.ts';
import { checkAreas } from './drawn-areas.ts';

const CIRCLE = 'o';
const AXES = [
  [LEFT, RIGHT],
  [UP, DOWN],
] as const;

/** Each cell is a bend, or leads straight on to one. */
function constrainShapes(model: Model, board: Board): void {
  const { borders } = model;
  const bends = borders.bends();
  const leads = board.map((cell) =>
    DIRECTIONS.map((way) => (borders.at(cell, way) === model.always ? model.never : model.fresh())),
  );
  for (const cell of board.cells((own) => !board.isSolid(own))) {
    model.exactly(1, [bends[cell], ...leads[cell]]);
    for (const way of DIRECTIONS) {
      const lead = leads[cell][way];
      if (lead === model.never) continue;
      const next = board.sides[4 * cell + way];
      const border = borders.at(cell, way);
      model.clause([not(lead), not(border)]);
      model.clause([not(lead), leads[next][way], bends[next]]);
      for (const aside of DIRECTIONS) if ((aside ^ way) & 1) model.clause([not(lead), borders.at(cell, aside)]);
      if (cell < next) model.clause([border, lead, leads[next][opposite(way)]]);
    }
  }
}

function checkShape(board: Board, cells: readonly number[], isClosed: boolean, report: Report): void {
  const members = new Set(cells);
  const armsOf = (cell: number, ways: readonly Direction[]): number =>
    ways.filter((way) => members.has(board.sides[4 * cell + way])).length;
  const turns = cells.filter((cell) => AXES.every((ways) => armsOf(cell, ways) > 0));
  if (turns.length > 1 || turns.some((cell) => armsOf(cell, DIRECTIONS) > 2)) report(cells, 'this area is no L');
  else if (isClosed && turns.length === 0) report(cells, 'this area has no bend');
}

/** Sashigane's rule. */
export const lShapes = ruleKind('l-shapes', {}, () => ({
  says: 'Divide the board along its lines into Ls: areas one cell wide, with exactly one bend.',
  uses: ['borders'],
  owns: BORDERS,
  constrain: constrainShapes,
  check(answer, board, report) {
    // The smallest L has three cells.
    checkAreas(
      answer,
      board,
      report,
      (cells, isClosed) => checkShape(board, cells, isClosed, report),
      ({ length }) => length < 6,
    );
  },
}));

/** How many cells the area certainly has in line with one, or may have, if `isPossible`. */
function cellsInLine({ borders }: Answer, board: Board, start: number, isPossible = false): number {
  let count = 1;
  for (const way of DIRECTIONS) {
    for (let cell = start; !(borders.at(cell, way) ?? !isPossible); cell = board.sides[4 * cell + way]) count++;
  }
  return count;
}

const mayBend = ({ borders }: Answer, cell: number): boolean =>
  AXES.every((ways) => {
    const { least, most } = tally(ways.map((way) => borders.at(cell, way)));
    return least <= 1 && most >= 1;
  });

const circle = defineToken<Counted & { readonly isBare?: true }>({
  looks: `${CIRCLE}, a number from 1, ?`,
  means: 'a circle on a bend, which may have the size of its L',
  read: (text) => (text.toLowerCase() === CIRCLE ? { count: undefined, isBare: true } : readCount(text, 1)),
  write: (clue) => (clue.isBare ? CIRCLE : writeCount(clue)),
  legend: (clue) => !clue.isBare && unknownCount(clue),
  values: (largest) => [CIRCLE, ...numbersFrom(3, Math.max(3, largest))],
  draw: (clue) => [{ shape: 'circle' }, ...(clue.isBare ? [] : [{ shape: 'text' as const, text: writeCount(clue) }])],
  offers: (cell, answer, board) => (mayBend(answer, cell) ? [String(cellsInLine(answer, board, cell))] : []),
  weaker: ({ count }) => (count === undefined ? [EMPTY] : [EMPTY, CIRCLE]),
  isSwitchable: true,
});

/** By length, from 0 to one past `longest`: an arm along this axis is at least so long. */
function armLengths(model: Model, board: Board, bend: number, ways: readonly Direction[], longest: number): Literal[] {
  const arms = ways.map((way) => {
    const reaches = [model.always];
    for (let cell = bend; cell >= 0 && reaches.length <= longest + 1; cell = board.sides[4 * cell + way])
      reaches.push(model.all([reaches[reaches.length - 1], not(model.borders.at(cell, way))]));
    return reaches;
  });
  return Array.from({ length: longest + 2 }, (_, length) =>
    length === 0 ? model.always : model.any(arms.flatMap((reaches) => reaches[length] ?? [])),
  );
}

export const bendCircles = ruleKind('bend-circles', {}, () => ({
  says: 'A circle is on a bend, where two straight arms of its area meet. A number in it counts the cells of both arms and its own.',
  uses: ['borders'],
  tokens: [circle],
  matters: (_answer, board) => board.clues(circle).length > 0,
  constrain(model, board) {
    const bends = model.borders.bends();
    model.eachClue(circle, ({ cell, clue: { count } }) => {
      model.clause([count !== undefined && count >= board.rows + board.columns ? model.never : bends[cell]]);
      if (count === undefined || count >= board.rows + board.columns) return;
      const [across, down] = AXES.map((ways) => armLengths(model, board, cell, ways, count - 1));
      for (let length = 0; length <= count; length++) {
        model.clause([across[length], down[count - length]]);
        model.clause([not(across[length]), not(down[count - length])]);
      }
    });
  },
  check(answer, board, report) {
    for (const { cell, clue } of board.clues(circle)) {
      const least = cellsInLine(answer, board, cell);
      const most = cellsInLine(answer, board, cell, true);
      const { count = least } = clue;
      if (!mayBend(answer, cell)) report([cell], 'this circle is on no bend');
      else if (least > count || most < count)
        report([cell], `the number is ${count}, but the L has ${plural(least > count ? least : most, 'cell')}`);
    }
  },
}));

const mayEnd = ({ borders }: Answer, cell: number, ahead: Direction): boolean =>
  DIRECTIONS.every((way) => borders.at(cell, way) !== (way === ahead));

const arrow = defineToken<{ readonly direction: Direction }>({
  looks: '^ > v <',
  means: 'an arrow on an end, which points towards the bend',
  read(text) {
    const direction = readArrow(text);
    return direction === undefined ? undefined : { direction };
  },
  turned: turnArrow,
  write: ({ direction }) => ARROWS[direction],
  values: () => [...ARROWS],
  draw: ({ direction }) => [{ shape: 'arrows', degrees: [90 * direction] }],
  offers: (cell, answer) => DIRECTIONS.filter((way) => mayEnd(answer, cell, way)).map((way) => ARROWS[way]),
  weaker: () => [EMPTY],
  isSwitchable: true,
});

const hiddenClue = defineToken({
  ...symbolToken('??', 'a question mark, which says nothing', { shape: 'text', text: '?' }),
  legend: () => 'A question mark with no circle says nothing about its cell.',
  offers: () => [],
  weaker: () => [EMPTY],
});

export const endArrows = ruleKind('end-arrows', {}, () => ({
  says: 'An arrow is on an end of its area, and points the one way that the area goes on.',
  uses: ['borders'],
  tokens: [arrow, hiddenClue],
  matters: (_answer, board) => board.clues(arrow).length > 0,
  constrain(model) {
    model.eachClue(arrow, ({ cell, clue }) => {
      for (const way of DIRECTIONS) {
        const border = model.borders.at(cell, way);
        model.clause([way === clue.direction ? not(border) : border]);
      }
    });
  },
  check(answer, board, report) {
    for (const { cell, clue } of board.clues(arrow))
      if (!mayEnd(answer, cell, clue.direction)) report([cell], 'this arrow does not point inwards from an end');
  },
}));
