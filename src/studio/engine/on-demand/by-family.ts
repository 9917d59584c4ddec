import { onDemand } from '../../../base/on-demand.ts';
import type { AbilityOf } from '../../../core/abilities.ts';
import type { Family } from '../../../core/puzzle-type.ts';

export function byFamily<Ability>(loaders: Record<Family, () => Promise<Ability>>): AbilityOf<Ability> {
  const abilities = Object.fromEntries(Object.entries(loaders).map(([family, load]) => [family, onDemand(load)]));
  return ({ family }) => abilities[family]();
}
