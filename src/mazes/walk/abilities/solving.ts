import type { Allowance } from '../../../base/budget.ts';
import { RuleError } from '../../../base/errors.ts';
import type { Solving } from '../../../core/abilities.ts';
import type { Maze } from '../../shared/board/maze.ts';
import { mazeOf } from '../../shared/define.ts';
import { withPicture } from '../../shared/picture.ts';
import type { Task } from '../../shared/search/task.ts';
import { type Found, searchOf } from '../../shared/search.ts';
import { searchEquations, verifyEquations } from '../equation/solve.ts';
import { replay } from '../replay.ts';
import type { WalkRule } from '../rule.ts';
import { findShortest } from '../shortest.ts';
import { judgeWalk, solutionOf } from '../solution.ts';
import { WalkSpace } from '../space.ts';
import { walkTypeOf } from '../type.ts';
import { drawing } from './drawing.ts';

function* searchMoves(rule: WalkRule, maze: Maze, wanted: number, allow: Allowance, found: Found): Task {
  yield findShortest(new WalkSpace(rule, maze, allow), wanted, allow, found, (steps) => {
    const route = steps.map(({ cell }) => cell);
    const via = steps.slice(1).map((step) => step.via ?? []);
    const claim = { route, via, hasEveryCell: false, labels: steps.map(({ label }) => label ?? null) };
    const { mistake } = replay(rule, maze, claim, allow);
    if (!mistake) return solutionOf(rule, maze, steps);
    throw new RuleError(
      `${rule.name} disagrees with itself: a route that it allowed breaks "${mistake.rule}"; a rule may depend only on its state and the maze, and may change neither`,
    );
  });
}

export const solving: Solving = {
  solve(puzzle, wanted, allow) {
    const type = walkTypeOf(puzzle);
    const maze = mazeOf(puzzle);
    const needsTies = type.allowsTies?.(puzzle) === true;
    if (type.kind === 'equations') return searchOf((found) => searchEquations(maze, wanted, allow, found, needsTies));
    return searchOf((found) => searchMoves(type.rule, maze, wanted, allow, found));
  },
  verify(puzzle, answer, allow) {
    const type = walkTypeOf(puzzle);
    const maze = mazeOf(puzzle);
    const judged =
      type.kind === 'equations' ? verifyEquations(maze, answer) : judgeWalk(type.rule, maze, answer, allow);
    return withPicture(judged, puzzle, drawing);
  },
};
