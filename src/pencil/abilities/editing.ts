import type { Editing } from '../../core/abilities.ts';
import { editPencil } from '../edit/editor.ts';
import { pencilTypeOf } from '../type.ts';
import { drawing } from './drawing.ts';

export const editing: Editing = {
  editor: (draft) => editPencil(pencilTypeOf(draft).ruleSet, draft, drawing.picture),
  fillsTo: 'difficulty',
  showsForced: true,
};
