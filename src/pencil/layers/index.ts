import type { LayerTable } from '../core/rule-set.ts';
// It declares the layer `symbols`, which a program with only the built-in genres would otherwise lack.
import type {} from './named-symbols.ts';
import { BULBS, SHADED, SLANTS, STARS, TENTS } from './symbols.ts';
import { TRIANGLES } from './triangles.ts';

/** Every layer, in the order of a solution's fields. Some come only with a rule that says which of their forms it is. */
export const LAYERS: LayerTable = {
  loop: undefined,
  lines: undefined,
  borders: undefined,
  shaded: SHADED,
  bulbs: BULBS,
  stars: STARS,
  tents: TENTS,
  slants: SLANTS,
  triangles: TRIANGLES,
  symbols: undefined,
  numbers: undefined,
};
