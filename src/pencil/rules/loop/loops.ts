import { DIRECTIONS, type Grid } from '../../../base/grid.ts';
import { zeros } from '../../../base/slab.ts';
import { flagParameter, type Signature, wordParameter } from '../../../core/rule-kind.ts';
import { type Answer, negated, type Report } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import { CORNERS } from '../../core/places.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { DrawnLoop } from '../../layers/loop/drawn-loop.ts';
import { LOOPS } from '../../layers/loop/loop.ts';
import { WITH_BLACK_CELLS } from './black-cells.ts';
import { LOOP_TECHNIQUES, NONE_LEFT_OUT } from './loop-techniques.ts';
import { REGION_SHADINGS } from './region-shadings.ts';
import { TWO_EXITS } from './yajilin-techniques.ts';

/** Reports points of the loop, which are cells or corners. */
export function reportPoints(
  board: Board,
  points: Grid,
  found: readonly number[],
  problem: string,
  report: Report,
): void {
  report(points === board ? found : found.map((point) => CORNERS.at(point, board)), problem);
}

/** Reports lines that branch or end, or that there can be none. Returns each piece of line, and those that are closed. */
export function checkLines(loop: DrawnLoop, board: Board, report: Report): { pieces: number[][]; closed: number[][] } {
  const { points } = loop;
  const taken = zeros(Uint8Array, points.size);
  let mayExist = false;
  for (let point = 0; point < points.size; point++) {
    let possible = 0;
    for (const direction of DIRECTIONS) {
      const step = loop.step(point, direction);
      if (step) taken[point]++;
      if (step !== false) possible++;
    }
    mayExist ||= possible > 0;
    if (taken[point] > 2) reportPoints(board, points, [point], 'the line branches or crosses itself', report);
    else if (taken[point] === 1 && possible === 1) reportPoints(board, points, [point], 'the line ends', report);
  }
  if (!mayExist) report([], 'there is no loop');
  const pieces = points.areas(
    (point) => taken[point] > 0,
    (from, _to, direction) => loop.step(from, direction) === true,
  );
  const closed = pieces.filter((piece) => piece.every((point) => taken[point] === 2));
  return { pieces, closed: closed.sort((first, second) => first.length - second.length) };
}

/** Sides of the board that the loop keeps away from, blocks of nine points that it misses, and a lack of length. */
export function loopPenalty({ loop }: Answer, board: Board): number {
  const { points } = loop;
  const { rows, columns } = points;
  const isUsed = points.map((point) => loop.visits(point) === true || (points === board && board.isSolid(point)));
  const isBare = (top: number, left: number, height: number, width: number): number => {
    for (let row = top; row < top + height; row++) {
      for (let column = left; column < left + width; column++) if (isUsed[row * columns + column]) return 0;
    }
    return 1;
  };
  let sum = Math.max(0, Math.floor(0.6 * points.size) - isUsed.filter(Boolean).length);
  sum += isBare(0, 0, 1, columns) + isBare(rows - 1, 0, 1, columns);
  sum += isBare(0, 0, rows, 1) + isBare(0, columns - 1, rows, 1);
  for (let top = 0; top + 3 <= rows; top++)
    for (let left = 0; left + 3 <= columns; left++) sum += isBare(top, left, 3, 3);
  return sum;
}

const SINGLE_LOOP: Signature = { options: [wordParameter('on', 'where the loop runs', 'cells', 'corners')] };

export const singleLoop = ruleKind('single-loop', SINGLE_LOOP, (options: { on?: 'cells' | 'corners' } = {}) => {
  const { on = 'cells' } = options;
  return {
    says: `Draw one closed loop, of horizontal and vertical lines between ${on === 'cells' ? 'the centres of neighbouring cells' : 'neighbouring dots'}. It never branches, and visits no ${on === 'cells' ? 'cell' : 'dot'} twice.`,
    uses: ['loop'],
    owns: LOOPS[on],
    isMinimal: true,
    on,
    constrain: (model) => model.loop.close(),
    techniques: LOOP_TECHNIQUES,
    penalty: loopPenalty,
    check({ loop }, board, report) {
      const { pieces, closed } = checkLines(loop, board, report);
      if (pieces.length > 1 && closed.length > 0)
        reportPoints(board, loop.points, closed[0], 'this loop closes apart from the rest', report);
    },
  };
});

const openPoints = (board: Board, points: Grid): number[] =>
  points.cells((point) => points !== board || !board.isSolid(point));

function placeOnLoop(board: Board | undefined): string {
  if (!board) return 'place that it may enter';
  if (board.linesOn === 'corners') return 'dot';
  return board.cells().some((cell) => board.isSolid(cell)) ? 'white cell' : 'cell';
}

const FULL_LOOP: Signature = { options: [flagParameter('blocks', '# is a black cell, which the loop does not enter')] };

export const fullLoop = ruleKind('full-loop', FULL_LOOP, (options: { blocks?: boolean } = {}) => ({
  says: (board) => `The loop visits every ${placeOnLoop(board)}.`,
  phrase: 'full loop',
  lifted: 'loop may skip cells',
  uses: ['loop'],
  // With black cells as the only clues, easy techniques solve nearly every board that has one solution.
  ...(options.blocks && { ...WITH_BLACK_CELLS, usualDifficulty: 'easy' }),
  constrain(model, board) {
    const { points } = model.loop;
    const open = openPoints(board, points);
    for (const point of open) model.by(NONE_LEFT_OUT, () => model.clause([model.loop.visits(point)]));
    // A loop meets the two colours of a chessboard in turn, which a search would be very slow to learn.
    const dark = open.filter((point) => (points.row(point) + points.column(point)) % 2 === 1);
    if (2 * dark.length !== open.length && !model.isExplaining) model.clause([]);
  },
  check({ loop }, board, report) {
    const missed = openPoints(board, loop.points).filter((point) => loop.visits(point) === false);
    if (missed.length > 0) reportPoints(board, loop.points, missed, 'the loop does not pass here', report);
  },
}));

const LOOP_OR_ELSE: Signature = { takes: [wordParameter('layer', 'what the other cells hold', 'shaded', 'bulbs')] };

/** The cells that the loop leaves are shaded, or hold bulbs. */
export const loopOrElse = ruleKind('loop-or-else', LOOP_OR_ELSE, (layer: 'shaded' | 'bulbs') => ({
  says: `${layer === 'shaded' ? 'Shade' : 'Put a bulb in'} every white cell that the loop does not visit, and no other.${layer === 'bulbs' ? ' Light passes over the loop.' : ''}`,
  uses: ['loop', layer],
  on: 'cells',
  techniques: layer === 'shaded' ? [TWO_EXITS, REGION_SHADINGS] : [],
  // Where clues count for regions and block no cell, only the cells that the loop misses can steer it.
  plant(plot) {
    if (plot.regions) plot.missesApart = true;
  },
  derives: {
    layer,
    hidden: false,
    from: ({ loop }, board) => board.map((cell) => !board.isSolid(cell) && negated(loop.visits(cell))),
  },
  constrain(model, board) {
    for (const cell of openPoints(board, board)) {
      model.clause([model.loop.visits(cell), model[layer][cell]]);
      model.clause([not(model.loop.visits(cell)), not(model[layer][cell])]);
    }
  },
  check(answer, board, report) {
    for (const cell of openPoints(board, board)) {
      const isOn = answer.loop.visits(cell);
      if (isOn === undefined || isOn !== answer[layer][cell]) continue;
      const [filled, empty] = layer === 'shaded' ? ['is shaded', 'is not shaded'] : ['has a bulb', 'has no bulb'];
      report([cell], `this cell ${isOn ? `is on the loop and ${filled}` : `is off the loop and ${empty}`}`);
    }
  },
}));

export const shadedOutside = ruleKind('shaded-outside', {}, () => ({
  says: 'Every shaded cell lies outside the loop.',
  phrase: 'shaded cells outside',

  uses: ['loop', 'shaded'],
  constrain(model, board) {
    for (const cell of board.cells()) {
      model.clause([not(model.shaded[cell]), not(model.loop.inside(cell))]);
      if (model.loop.points === board) model.clause([not(model.shaded[cell]), not(model.loop.visits(cell))]);
    }
  },
  check({ loop, shaded }, board, report) {
    const isOutside = (cell: number): boolean => !loop.inside(cell) && !(loop.points === board && loop.visits(cell));
    for (const cell of board.cells()) if (shaded[cell] && !isOutside(cell)) report([cell]);
  },
}));
