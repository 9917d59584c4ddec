import { byFamily, type Drawing } from '../../core/abilities.ts';
import { drawing as assembly } from '../../mazes/assembly/abilities/drawing.ts';
import { drawing as fractal } from '../../mazes/fractal/abilities/drawing.ts';
import { drawing as walk } from '../../mazes/walk/abilities/drawing.ts';
import { drawing as wall } from '../../mazes/wall/abilities/drawing.ts';
import { drawing as pencil } from '../../pencil/abilities/drawing.ts';

export const drawingOf = byFamily<Drawing>({ pencil, walk, assembly, fractal, wall });
