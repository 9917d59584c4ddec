import type { LayerTable } from '../core/rule-set.ts';
import { BULBS, SHADED, SLANTS, STARS, TENTS } from './symbols.ts';
import { TRIANGLES } from './triangles.ts';

/** Every layer, in the order of a solution's fields. Where a rule has to bring the layer, that rule is named. */
export const LAYERS: LayerTable = {
  loop: { needs: 'singleLoop()' },
  lines: { needs: 'bridges()' },
  borders: { needs: 'a rule that cuts the board into areas, such as rectangles(),' },
  shaded: SHADED,
  bulbs: BULBS,
  stars: STARS,
  tents: TENTS,
  slants: SLANTS,
  triangles: TRIANGLES,
  numbers: { needs: 'sizedGroups() or latinSquare()' },
};
