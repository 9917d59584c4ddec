import type { Editing } from '../../../core/abilities.ts';
import { editWalls } from '../editor.ts';

export const editing: Editing = { editor: editWalls, fillsTo: 'length' };
