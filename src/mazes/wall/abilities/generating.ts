import type { Generating } from '../../../core/abilities.ts';
import { MAZE_DIFFICULTIES } from '../../../core/making.ts';
import { generateGraded } from '../generate-graded.ts';

export const generating: Generating = () => ({
  takes: ['length', 'difficulty', 'algorithm', 'braid', 'mask', 'solution'],
  difficulties: MAZE_DIFFICULTIES,
  isProof: true,
  make: generateGraded,
});
