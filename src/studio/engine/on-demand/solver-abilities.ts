// Work begins again whenever it needs a further part, which must not happen at the end of a long search. So the solver
// takes at once all that a family needs to solve a puzzle and to show what it found.
import type {
  AbilityOf,
  Drawing,
  Editing,
  Explaining,
  Generating,
  Keying,
  Playing,
  Repairing,
  Solving,
} from '../../../core/abilities.ts';
import type { Generator } from '../../../core/making.ts';
import type { PuzzleType, Solve } from '../../../core/puzzle-type.ts';
import { byFamily } from './by-family.ts';

interface Abilities {
  readonly drawing: Drawing;
  readonly editing: Editing;
  readonly explaining: Explaining;
  readonly keying: Keying;
  readonly playing: Playing;
  readonly solving: Solving;
}

const abilitiesOf = byFamily<Abilities>({
  pencil: () => import('./families/pencil.ts'),
  walk: () => import('./families/walk.ts'),
  assembly: () => import('./families/assembly.ts'),
  fractal: () => import('./families/fractal.ts'),
  wall: () => import('./families/wall.ts'),
});

const generatingOf = byFamily<Generating>({
  pencil: async () => (await import('../../../pencil/abilities/generating.ts')).generating,
  walk: async () => (await import('../../../mazes/walk/abilities/generating.ts')).generating,
  assembly: async () => (await import('../../../mazes/assembly/abilities/generating.ts')).generating,
  fractal: async () => (await import('../../../mazes/fractal/abilities/generating.ts')).generating,
  wall: async () => (await import('../../../mazes/wall/abilities/generating.ts')).generating,
});

export const repairingOf = byFamily<Repairing>({
  pencil: async () => (await import('../../../pencil/abilities/repairing.ts')).repairing,
  walk: async () => (await import('../../../mazes/walk/abilities/repairing.ts')).repairing,
  assembly: async () => (await import('../../../mazes/assembly/abilities/repairing.ts')).repairing,
  fractal: async () => (await import('../../../mazes/fractal/abilities/repairing.ts')).repairing,
  wall: async () => (await import('../../../mazes/wall/abilities/repairing.ts')).repairing,
});

export const drawingOf: AbilityOf<Drawing> = (type) => abilitiesOf(type).drawing;
export const editingOf: AbilityOf<Editing> = (type) => abilitiesOf(type).editing;
export const explainingOf: AbilityOf<Explaining> = (type) => abilitiesOf(type).explaining;
export const keyingOf: AbilityOf<Keying> = (type) => abilitiesOf(type).keying;
export const playingOf: AbilityOf<Playing> = (type) => abilitiesOf(type).playing;
export const solvingOf: AbilityOf<Solving> = (type) => abilitiesOf(type).solving;

export const solve: Solve = (puzzle, wanted, allow) => solvingOf(puzzle.type).solve(puzzle, wanted, allow);

export function generatorOf(type: PuzzleType): Generator {
  // These are first used to prove what has been made.
  abilitiesOf(type);
  return generatingOf(type)(type);
}
