// Moving the start and the finishes of a maze.
import { InputError } from '../../base/errors.ts';
import { mapped, type Revision } from '../../core/play/editor.ts';
import { apart, nearest } from '../../core/play/strokes.ts';
import { EMPTY, OPEN_PLACE } from '../../core/token.ts';
import { kindOf } from './build.ts';
import { type DraftBoard, ENDS, type End } from './draft-board.ts';

/** A cell gets the letter of its end if it can. Unless all do, the key lists them. */
function withEnd(board: DraftBoard, end: End, cells: readonly number[]): Revision {
  const { block, draft, kind } = board;
  const names = board.namesOf(cells.toSorted((one, other) => one - other));
  if (!block) return { keys: { [end]: names } };
  const takesLetter = kind.ends.includes(ENDS[end]);
  const rows = mapped(draft.blocks[block], (text) => (takesLetter && text === ENDS[end] ? board.filler : text));
  let areAllMarked = true;
  for (const cell of cells) {
    const [row, column] = board.indexOf(cell);
    const text = rows[row][column];
    const { isSolid } = kindOf(text, kind);
    const isMarked = takesLetter && ([kind.blank, EMPTY, OPEN_PLACE].includes(text) || isSolid);
    if (isMarked) rows[row][column] = ENDS[end];
    else if (text !== EMPTY && isSolid)
      throw new InputError(
        `the ${board.asPlayed(end)} cannot be on a wall; put a clue on ${board.maze.name(cell)} first`,
      );
    areAllMarked &&= isMarked;
  }
  return { keys: { [end]: areAllMarked ? undefined : names }, blocks: { [block]: rows } };
}

/** Of several finishes, the nearest moves. Where no cell may be empty, its letter changes places with the clue. */
export function withEndMoved(board: DraftBoard, end: End, cell: number): Revision {
  const { maze, draft } = board;
  const cells = board.cellsOf(end);
  const moved = nearest(cells, (other) => apart(maze.layout.place(other), maze.layout.place(cell))) as number;
  const after = [...cells.filter((other) => other !== moved), cell];
  const isAnEnd = cell === maze.start || maze.isFinish(cell);
  if (board.filler !== OPEN_PLACE || board.textAt(moved) !== ENDS[end] || isAnEnd) return withEnd(board, end, after);
  const grid = mapped(draft.blocks.grid, (text) => text);
  for (const [to, from] of [
    [moved, cell],
    [cell, moved],
  ]) {
    const [row, column] = board.indexOf(to);
    grid[row][column] = board.textAt(from);
  }
  return { keys: { [end]: draft.keys[end] && board.namesOf(after) }, blocks: { grid } };
}

export function withFinishToggled(board: DraftBoard, cell: number): Revision {
  const { maze } = board;
  const others = maze.finishes.filter((finish) => finish !== cell);
  if (others.length === 0) throw new InputError('this is the only finish, and a maze needs one');
  return withEnd(board, 'finish', maze.isFinish(cell) ? others : [...others, cell]);
}
