import type { Editing } from '../../../core/abilities.ts';
import { MAZE_DIFFICULTIES } from '../../../core/making.ts';
import { editMaze } from '../../shared/editor.ts';
import { walkTypeOf } from '../type.ts';
import { withOverlays } from '../variants/editor.ts';
import { withWalls } from '../wall-editor.ts';
import { drawing } from './drawing.ts';

export const editing: Editing = {
  editor: (draft) => withWalls(withOverlays(editMaze(draft, drawing.picture), draft), draft),
  fillsTo: 'length',
  difficulties: MAZE_DIFFICULTIES,
  showsTraps: (type) => walkTypeOf({ type }).kind === 'moves',
};
