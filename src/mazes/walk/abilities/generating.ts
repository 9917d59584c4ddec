import type { Generating } from '../../../core/abilities.ts';
import { type Generator, MAZE_DIFFICULTIES } from '../../../core/making.ts';
import { takesWalls } from '../../shared/board/walls.ts';
import { MOST_WALLS } from '../drafting/walls.ts';
import { makeWalkMaze } from '../generate.ts';
import { withTwins } from '../symmetry.ts';
import { walkTypeOf } from '../type.ts';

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

const withWalls: Generator = {
  ...generator,
  targets: { [MOST_WALLS]: 'gives the maze thin walls, up to so many' },
};

export const generating: Generating = (type) => (takesWalls(walkTypeOf({ type }).plan.board) ? withWalls : generator);
