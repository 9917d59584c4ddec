import type { Editing } from '../../../core/abilities.ts';
import { editMaze } from '../../shared/editor.ts';
import { walkTypeOf } from '../type.ts';
import { drawing } from './drawing.ts';

export const editing: Editing = {
  editor: (draft) => editMaze(draft, drawing.picture),
  fillsTo: 'length',
  showsTraps: (type) => walkTypeOf({ type }).kind === 'moves',
};
