import type { Editing } from '../../../core/abilities.ts';
import { editFractal } from '../editor.ts';
import { fractalOf } from '../type.ts';
import { diagramFor } from './drawing.ts';

export const editing: Editing = {
  editor: (draft) => editFractal(draft, fractalOf(draft), diagramFor(draft)),
  fillsTo: 'length',
};
