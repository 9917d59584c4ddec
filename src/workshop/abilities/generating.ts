import { byFamily, type Generating } from '../../core/abilities.ts';
import type { Generator } from '../../core/making.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import { generating as assembly } from '../../mazes/assembly/abilities/generating.ts';
import { generating as fractal } from '../../mazes/fractal/abilities/generating.ts';
import { generating as walk } from '../../mazes/walk/abilities/generating.ts';
import { generating as wall } from '../../mazes/wall/abilities/generating.ts';
import { generating as pencil } from '../../pencil/abilities/generating.ts';

const generatingOf = byFamily<Generating>({ pencil, walk, assembly, fractal, wall });

export const generatorOf = (type: PuzzleType): Generator => generatingOf(type)(type);
