import { byFamily, type Editing } from '../../core/abilities.ts';
import { editing as assembly } from '../../mazes/assembly/abilities/editing.ts';
import { editing as fractal } from '../../mazes/fractal/abilities/editing.ts';
import { editing as walk } from '../../mazes/walk/abilities/editing.ts';
import { editing as wall } from '../../mazes/wall/abilities/editing.ts';
import { editing as pencil } from '../../pencil/abilities/editing.ts';

export const editingOf = byFamily<Editing>({ pencil, walk, assembly, fractal, wall });
