import { formatStop } from '../../../base/grid.ts';
import type { Playing } from '../../../core/abilities.ts';
import { mazeOf } from '../../shared/define.ts';
import { playEquations } from '../equation/play.ts';
import { playWalk } from '../play.ts';
import { largestTerm, walkTypeOf } from '../type.ts';

export const playing: Playing = {
  play(puzzle) {
    const type = walkTypeOf(puzzle);
    const maze = mazeOf(puzzle);
    return type.kind === 'moves' ? playWalk(type.rule, maze, type.display) : playEquations(maze, largestTerm(maze));
  },
  intended: ({ route = [] }) => route.map(formatStop).join(' '),
};
