// The abilities that `check` uses, each loaded for a family when a puzzle first needs it.
import type { AbilityOf } from '../core/abilities.ts';
import type { Family, Puzzle } from '../core/puzzle-type.ts';
import { goalsOf } from '../core/wording.ts';

class LazyAbility<Ability> {
  private readonly loaders: Record<Family, () => Promise<Ability>>;
  private readonly loaded = new Map<Family, Ability>();

  constructor(loaders: Record<Family, () => Promise<Ability>>) {
    this.loaders = loaders;
  }

  /** Loads it for a puzzle and its further goals. */
  async loadFor(puzzle: Puzzle): Promise<void> {
    for (const { family } of goalsOf(puzzle).map(({ type }) => type))
      if (!this.loaded.has(family)) this.loaded.set(family, await this.loaders[family]());
  }

  readonly of: AbilityOf<Ability> = ({ name, family }) => {
    const ability = this.loaded.get(family);
    if (!ability) throw new Error(`an ability of ${name} has not been loaded`);
    return ability;
  };
}

export const SOLVING = new LazyAbility({
  pencil: async () => (await import('../pencil/abilities/solving.ts')).solving,
  walk: async () => (await import('../mazes/walk/abilities/solving.ts')).solving,
  assembly: async () => (await import('../mazes/assembly/abilities/solving.ts')).solving,
  fractal: async () => (await import('../mazes/fractal/abilities/solving.ts')).solving,
  wall: async () => (await import('../mazes/wall/abilities/solving.ts')).solving,
});

export const DRAWING = new LazyAbility({
  pencil: async () => (await import('../pencil/abilities/drawing.ts')).drawing,
  walk: async () => (await import('../mazes/walk/abilities/drawing.ts')).drawing,
  assembly: async () => (await import('../mazes/assembly/abilities/drawing.ts')).drawing,
  fractal: async () => (await import('../mazes/fractal/abilities/drawing.ts')).drawing,
  wall: async () => (await import('../mazes/wall/abilities/drawing.ts')).drawing,
});

export const EXPLAINING = new LazyAbility({
  pencil: async () => (await import('../pencil/abilities/explaining.ts')).explaining,
  walk: async () => (await import('../mazes/walk/abilities/explaining.ts')).explaining,
  assembly: async () => (await import('../mazes/assembly/abilities/explaining.ts')).explaining,
  fractal: async () => (await import('../mazes/fractal/abilities/explaining.ts')).explaining,
  wall: async () => (await import('../mazes/wall/abilities/explaining.ts')).explaining,
});
