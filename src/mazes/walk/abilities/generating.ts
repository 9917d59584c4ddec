import type { Generating } from '../../../core/abilities.ts';
import { type Generator, MAZE_DIFFICULTIES } from '../../../core/making.ts';
import { makeWalkMaze } from '../generate.ts';
import { withTwins } from '../symmetry.ts';

const generator: Generator = {
  takes: ['length', 'difficulty', 'symmetry', 'also', 'from'],
  difficulties: MAZE_DIFFICULTIES,
  // Long enough to show the rules, and short enough to follow.
  exampleLength: 5,
  make(context) {
    const { template, keys, symmetry = 'none' } = context;
    return makeWalkMaze({ ...context, template: template && withTwins(template, keys, symmetry) });
  },
};

export const generating: Generating = () => generator;
