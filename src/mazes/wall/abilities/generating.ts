import type { Generating } from '../../../core/abilities.ts';
import { generateWalls } from '../generate.ts';

export const generating: Generating = () => ({
  takes: ['length', 'algorithm', 'braid', 'mask', 'solution'],
  isProof: true,
  make: generateWalls,
});
