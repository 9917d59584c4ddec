import { byFamily, type Repairing } from '../../core/abilities.ts';
import { repairing as assembly } from '../../mazes/assembly/abilities/repairing.ts';
import { repairing as fractal } from '../../mazes/fractal/abilities/repairing.ts';
import { repairing as walk } from '../../mazes/walk/abilities/repairing.ts';
import { repairing as wall } from '../../mazes/wall/abilities/repairing.ts';
import { repairing as pencil } from '../../pencil/abilities/repairing.ts';

export const repairingOf = byFamily<Repairing>({ pencil, walk, assembly, fractal, wall });
