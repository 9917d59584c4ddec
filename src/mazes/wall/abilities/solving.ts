import type { Solving } from '../../../core/abilities.ts';
import { searchOf } from '../../shared/search.ts';
import { firstMistake, readRoute } from '../judge.ts';
import { wallsOf } from '../puzzle.ts';
import { searchWalls } from '../search.ts';

export const solving: Solving = {
  solve: (puzzle, wanted, allow) => searchOf((found) => searchWalls(wallsOf(puzzle), wanted, allow, found)),
  verify(puzzle, answer) {
    const route = readRoute(wallsOf(puzzle), answer);
    const mistake = firstMistake(wallsOf(puzzle), route);
    return { mistakes: mistake ? [mistake] : [], length: route.length - 1 };
  },
};
