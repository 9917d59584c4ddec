import { type Counted, defineToken, EMPTY, numberToken, writeCount } from '../../../core/token.ts';
import type { Place } from '../../../picture/picture.ts';
import { type Answer, checkCount, countTrue, type Fact } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { cellsAt } from '../../core/places.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { Slant } from '../../layers/symbols.ts';

const BOTH: readonly Slant[] = ['/', '\\'];

/** The cells round a corner, each with the diagonal that would meet it. */
function meeting(board: Board, corner: Place): [cell: number, slant: Slant][] {
  return cellsAt(corner, board).map((cell) => {
    const isBelow = 2 * board.row(cell) === corner[0];
    const isRight = 2 * board.column(cell) === corner[1];
    return [cell, isBelow === isRight ? '\\' : '/'];
  });
}

const linesAt = ({ slants }: Answer, board: Board, corner: Place): Fact[] =>
  meeting(board, corner).map(([cell, slant]) => slants[cell] && slants[cell] === slant);

const lineCount = defineToken<Counted>({
  ...numberToken('how many diagonals meet at the corner', 0, 4),
  site: 'corner',
  draw: (clue) => [{ shape: 'circle' }, { shape: 'text', text: writeCount(clue) }],
  offers: (slot, answer, board) => [String(countTrue(linesAt(answer, board, board.slots.get(slot).place)))],
  weaker: () => [EMPTY],
  isSwitchable: true,
});

export const slantCounts = ruleKind('slant-counts', {}, () => ({
  says: 'A number counts the diagonals that meet at its corner.',
  uses: ['slants'],
  tokens: [lineCount],
  constrain(model, board) {
    model.eachClue(lineCount, ({ place, clue }) => {
      const lines = meeting(board, place).map(([cell, slant]) => model.slants[slant][cell]);
      model.exactly(clue.count, lines);
    });
  },
  check(answer, board, report) {
    for (const placed of board.clues(lineCount))
      checkCount(placed, placed.clue.count, linesAt(answer, board, placed.place), report);
  },
}));

/** The two corners that a diagonal joins, numbered in reading order. */
function endsOf(board: Board, cell: number, slant: Slant): [from: number, to: number] {
  const topLeft = cell + board.row(cell);
  return slant === '/' ? [topLeft + 1, topLeft + board.columns + 1] : [topLeft, topLeft + board.columns + 2];
}

/** The cells that are left once every line with a loose end has been taken away, again and again. */
function cellsOnRings({ slants }: Answer, board: Board): number[] {
  const atCorner = board.corners().map(() => new Set<number>());
  const ends = slants.map((slant, cell) => (slant ? endsOf(board, cell, slant) : []));
  for (const [cell, corners] of ends.entries()) for (const corner of corners) atCorner[corner].add(cell);
  const toLookAt = [...atCorner];
  for (const cells of toLookAt) {
    if (cells.size !== 1) continue;
    const [loose] = cells;
    for (const corner of ends[loose]) {
      atCorner[corner].delete(loose);
      toLookAt.push(atCorner[corner]);
    }
  }
  return board.cells((cell) => ends[cell].some((corner) => atCorner[corner].has(cell)));
}

export const noSlantRing = ruleKind('no-slant-ring', {}, () => ({
  says: 'The diagonals never close a ring.',
  phrase: 'no rings',
  lifted: 'rings allowed',
  uses: ['slants'],
  constrain(model, board) {
    const edges = board.cells().flatMap((cell) =>
      BOTH.map((slant) => {
        const [from, to] = endsOf(board, cell, slant);
        return { from, to, literal: model.slants[slant][cell] };
      }),
    );
    model.noCycle((board.rows + 1) * (board.columns + 1), edges);
  },
  check(answer, board, report) {
    const cells = cellsOnRings(answer, board);
    if (cells.length > 0) report(cells, 'these close a ring');
  },
}));
