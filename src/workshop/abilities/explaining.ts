import { byFamily, type Explaining } from '../../core/abilities.ts';
import { explaining as assembly } from '../../mazes/assembly/abilities/explaining.ts';
import { explaining as fractal } from '../../mazes/fractal/abilities/explaining.ts';
import { explaining as walk } from '../../mazes/walk/abilities/explaining.ts';
import { explaining as wall } from '../../mazes/wall/abilities/explaining.ts';
import { explaining as pencil } from '../../pencil/abilities/explaining.ts';

export const explainingOf = byFamily<Explaining>({ pencil, walk, assembly, fractal, wall });
