// The built-in types. To add a genre, add its line to one of the lists in pencil/groups/.
import type { Definition, PuzzleType } from '../core/puzzle-type.ts';
import { listingOf, Registry } from '../core/registry.ts';
import * as assembly from '../mazes/assembly/group.ts';
import { fractal } from '../mazes/fractal/type.ts';
import * as walk from '../mazes/walk/group.ts';
import { wall } from '../mazes/wall/type.ts';
import * as areas from '../pencil/groups/areas.ts';
import * as lines from '../pencil/groups/lines.ts';
import * as numbers from '../pencil/groups/numbers.ts';
import * as objects from '../pencil/groups/objects.ts';
import * as shading from '../pencil/groups/shading.ts';
import { COMPOSERS } from './abilities/composing.ts';

/** By the headings under which the manual and the studio show them. */
const GROUPS: Record<string, Record<string, PuzzleType>> = {
  'Shading puzzles': shading,
  'Object puzzles': objects,
  'Area puzzles': areas,
  'Number puzzles': numbers,
  'Line puzzles': lines,
  'Walk mazes': walk,
  'Assembly mazes': assembly,
  'Fractal and wall mazes': { fractal, wall },
};

const byName = (one: PuzzleType, other: PuzzleType): number => (one.name < other.name ? -1 : 1);

export const BUILT_IN_TYPES: readonly PuzzleType[] = Object.entries(GROUPS).flatMap(([group, types]) =>
  Object.values(types)
    .sort(byName)
    .map((type) => ({ ...type, group })),
);

const LISTINGS = BUILT_IN_TYPES.map(listingOf);
const BUILT_IN = new Registry(LISTINGS, COMPOSERS);

/** The built-in types, and a setter's own. */
export const registryOf = (own: readonly Definition[] = []): Registry =>
  own.length > 0 ? new Registry(LISTINGS, COMPOSERS, own) : BUILT_IN;
