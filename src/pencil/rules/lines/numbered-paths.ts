import { DIRECTIONS } from '../../../base/grid.ts';
import { type Counted, defineToken, numberToken } from '../../../core/token.ts';
import { type Report, tally } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import type { PathEnd } from '../../core/builder.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { type DrawnLines, lines, piecesOf } from '../../layers/lines.ts';
import { END_SHARE, plantPaths } from './plant-paths.ts';

/** The paths are numbered in reading order, apart from those that a template has numbered. */
function numberOfPath(cell: number, drawn: DrawnLines, board: Board): string[] {
  const givenOn = (cells: readonly number[]): number | undefined =>
    cells.map((member) => board.clueAt(end, member)?.count).find((count) => count !== undefined);
  const taken = new Set(board.clues(end).map(({ clue }) => clue.count));
  const paths = piecesOf(drawn, board);
  let next = 1;
  for (const cells of new Set(board.clues(end).map((placed) => paths.find((path) => path.includes(placed.cell))))) {
    while (taken.has(next)) next++;
    const number = givenOn(cells ?? []) ?? next++;
    if (cells?.includes(cell)) return [String(number)];
  }
  return [];
}

/** Setters seldom print a `?`, so it is no weaker form. */
const end = defineToken<Counted>({
  ...numberToken('an end of the path with this number', 1),
  numerals: 'names',
  legend: ({ count }) =>
    count === undefined && 'A question mark is joined to another, or to a number that has no partner.',
  scatter: { texts: ['?'], share: END_SHARE },
  ground: '?',
  offers: (cell, answer, board): string[] => numberOfPath(cell, answer.lines, board),
  silent: () => ({ count: undefined }),
});

/** The numbers that stand an odd number of times. */
function unpaired(board: Board): Set<number> {
  const odd = new Set<number>();
  for (const { clue } of board.clues(end)) if (clue.count !== undefined && !odd.delete(clue.count)) odd.add(clue.count);
  return odd;
}

function endsOf(board: Board): PathEnd[] {
  const counts = [...new Set(board.clues(end).map(({ clue }) => clue.count))];
  const forUnknown = [undefined, ...unpaired(board)];
  return board.clues(end).map(({ cell, clue: { count } }) => ({
    cell,
    names: (count === undefined ? forUnknown : [count]).map((own) => counts.indexOf(own)),
  }));
}

function checkCells(drawn: DrawnLines, board: Board, report: Report): void {
  for (const cell of board.cells()) {
    const { least, most } = tally(DIRECTIONS.map((direction) => drawn.step(cell, direction)));
    if (board.clueAt(end, cell)) {
      if (least > 1) report([cell], 'a line runs through this number');
      else if (most === 0) report([cell], 'no line leaves this number');
    } else if (least > 2) report([cell], 'the line branches or crosses itself');
    else if (least === 1 && most === 1) report([cell], 'the line ends');
  }
}

function checkPieces(drawn: DrawnLines, board: Board, report: Report): void {
  const odd = unpaired(board);
  const mayJoin = (one?: number, other?: number): boolean =>
    one === other || (one === undefined && odd.has(other as number)) || (other === undefined && odd.has(one as number));
  for (const cells of piecesOf(drawn, board)) {
    const ends = cells.filter((cell) => board.clueAt(end, cell));
    const [first, second] = ends.map((cell) => board.clueAt(end, cell)?.count);
    if (ends.length === 2 && !mayJoin(first, second)) report(ends, 'a line joins these, and they differ');
    const isClosed = cells.every((cell) => DIRECTIONS.filter((way) => drawn.step(cell, way)).length === 2);
    if (isClosed && ends.length === 0) report(cells, 'this loop joins no numbers');
  }
}

const PATHS = lines({ most: 1 });

export const JOIN_THE_PAIRS =
  'Join each pair of equal numbers by a line that runs across and down between the centres of cells. ' +
  'Lines never branch, cross or pass through a number, and there are no others.';

export const numberedPaths = ruleKind('numbered-paths', {}, () => ({
  says: `${JOIN_THE_PAIRS} Cells may stay empty.`,
  uses: ['lines'],
  owns: PATHS,
  isMinimal: true,
  on: 'cells',
  tokens: [end],
  plant: plantPaths,
  constrain: (model, board) => model.joinEnds((cell, way) => model.lines.step(cell, way), endsOf(board)),
  constrainForPlanting: (model, board) =>
    model.joinEnds((cell, way) => model.lines.step(cell, way), endsOf(board), { isCustomary: true }),
  // Two ends side by side give their path away.
  penalty: (answer, board) => piecesOf(answer.lines, board).filter(({ length }) => length === 2).length,
  check(answer, board, report) {
    checkCells(answer.lines, board, report);
    checkPieces(answer.lines, board, report);
  },
  checkBoard(board, report) {
    const ends = board.clues(end);
    if (ends.some(({ clue }) => clue.count === undefined)) return;
    for (const count of unpaired(board)) {
      const cells = ends.filter(({ clue }) => clue.count === count).map(({ cell }) => cell);
      report(cells, `a ${count} is left without a partner`);
    }
  },
}));
