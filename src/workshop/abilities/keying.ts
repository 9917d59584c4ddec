import { byFamily, type Keying } from '../../core/abilities.ts';
import { keying as assembly } from '../../mazes/assembly/abilities/keying.ts';
import { keying as fractal } from '../../mazes/fractal/abilities/keying.ts';
import { keying as walk } from '../../mazes/walk/abilities/keying.ts';
import { keying as wall } from '../../mazes/wall/abilities/keying.ts';
import { keying as pencil } from '../../pencil/abilities/keying.ts';

export const keyingOf = byFamily<Keying>({ pencil, walk, assembly, fractal, wall });
