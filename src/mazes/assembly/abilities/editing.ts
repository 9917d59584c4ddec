import type { Editing } from '../../../core/abilities.ts';
import { DraftBoard } from '../../shared/draft-board.ts';
import { editMaze } from '../../shared/editor.ts';
import { drawing } from './drawing.ts';

export const editing: Editing = {
  editor: (draft) => editMaze(new DraftBoard(draft), drawing.picture),
  fillsTo: 'length',
};
