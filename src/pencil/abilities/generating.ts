import type { Generating } from '../../core/abilities.ts';
import { makePencilPuzzle } from '../generate/generate.ts';
import { pencilTypeOf } from '../type.ts';

export const generating: Generating = (type) => {
  const { ruleSet, key, usualSize } = pencilTypeOf({ type });
  return {
    takes: ['difficulty', 'needs', 'symmetry', 'from'],
    make: (context) => makePencilPuzzle(ruleSet, key, usualSize, context),
  };
};
