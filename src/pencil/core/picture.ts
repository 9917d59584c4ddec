import { DOWN, RIGHT } from '../../base/grid.ts';
import type { Line } from '../../core/keys.ts';
import { cellPlace, type Figure, type Mark, type Picture, type Shape } from '../../picture/picture.ts';
import type { Answer } from './answer.ts';
import { type Board, HOLE } from './board.ts';

/** Draws a puzzle from its tokens and blocks, with as much of an answer as is given. */
export function drawPencilPuzzle(
  board: Board,
  dotted: boolean,
  { loop, shaded, bulbs, numbers }: Partial<Answer>,
): Picture {
  const marks: Mark[] = [];
  const put = (cell: number, shape: Shape): void => {
    marks.push({ ...shape, at: cellPlace(board.point(cell)) });
  };
  const [drawn, given] = [new Set<number>(), new Set<number>()];
  for (const token of board.tokens) {
    for (const { cell, clue } of board.clues(token)) {
      if (drawn.has(cell)) continue;
      drawn.add(cell);
      const figures: readonly Figure[] = token.draw?.(clue) ?? [{ shape: 'text', text: board.text('grid', cell) }];
      for (const figure of figures) {
        if (figure.shape === 'text' && figure.text === String(numbers?.[cell])) given.add(cell);
        if (figure.shape !== 'text' || numbers?.[cell] === undefined || given.has(cell)) put(cell, figure);
      }
    }
  }
  board.eachText('letters', (cell, text) => put(cell, { shape: 'letter', text }));
  for (let cell = 0; cell < board.size; cell++) {
    if (board.text('regions', cell) === HOLE) put(cell, { shape: 'block', tone: 'black' });
    if (shaded?.[cell]) put(cell, { shape: 'shade' });
    if (bulbs?.[cell]) put(cell, { shape: 'bulb' });
    if (numbers?.[cell] !== undefined && !given.has(cell)) put(cell, { shape: 'entry', text: String(numbers[cell]) });
  }
  board.eachPair((first, second, direction) => {
    const isBorder =
      board.text('regions', first) !== board.text('regions', second) ||
      board.hasWall(first, direction) ||
      (numbers?.[first] ?? numbers?.[second]) !== (numbers?.[second] ?? numbers?.[first]);
    if (!isBorder) return;
    marks.push({
      shape: 'border',
      at: [board.row(first) + board.row(second) + 1, board.column(first) + board.column(second) + 1],
    });
  });
  for (const { isRow, index } of (board.keys.marked ?? []) as Line[])
    marks.push({ shape: 'pointer', at: isRow ? [2 * index + 1, 0] : [0, 2 * index + 1] });
  const shift = dotted ? 0 : 1;
  const shape = dotted ? 'edge' : 'step';
  for (let point = 0; loop && point < loop.points.size; point++) {
    const [row, column] = [2 * loop.points.row(point) + shift, 2 * loop.points.column(point) + shift];
    if (loop.step(point, RIGHT)) marks.push({ shape, at: [row, column + 1] });
    if (loop.step(point, DOWN)) marks.push({ shape, at: [row + 1, column] });
  }
  return { rows: board.rows, columns: board.columns, ground: dotted ? 'dots' : 'squares', marks };
}
