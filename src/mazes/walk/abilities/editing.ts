import type { Editing } from '../../../core/abilities.ts';
import { MAZE_DIFFICULTIES } from '../../../core/making.ts';
import { DraftBoard } from '../../shared/draft-board.ts';
import { editMaze } from '../../shared/editor.ts';
import { walkTypeOf } from '../type.ts';
import { withOverlays } from '../variants/editor.ts';
import { withWalls } from '../wall-editor.ts';
import { drawing } from './drawing.ts';

export const editing: Editing = {
  editor(draft) {
    const board = new DraftBoard(draft);
    return withWalls(withOverlays(editMaze(board, drawing.picture), board), draft);
  },
  fillsTo: 'length',
  difficulties: MAZE_DIFFICULTIES,
  showsTraps: (type) => walkTypeOf({ type }).kind === 'moves',
};
