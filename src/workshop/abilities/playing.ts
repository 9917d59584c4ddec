import { byFamily, type Playing } from '../../core/abilities.ts';
import { playing as assembly } from '../../mazes/assembly/abilities/playing.ts';
import { playing as fractal } from '../../mazes/fractal/abilities/playing.ts';
import { playing as walk } from '../../mazes/walk/abilities/playing.ts';
import { playing as wall } from '../../mazes/wall/abilities/playing.ts';
import { playing as pencil } from '../../pencil/abilities/playing.ts';

export const playingOf = byFamily<Playing>({ pencil, walk, assembly, fractal, wall });
