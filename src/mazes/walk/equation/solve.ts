import type { Allowance } from '../../../base/budget.ts';
import { RuleError } from '../../../base/errors.ts';
import { plain } from '../../../base/words.ts';
import type { Judgement } from '../../../core/puzzle-type.ts';
import type { Solution } from '../../../core/solution.ts';
import { readMazeAnswer } from '../../shared/answer.ts';
import type { Maze } from '../../shared/board/maze.ts';
import type { Task } from '../../shared/search/task.ts';
import type { Found } from '../../shared/search.ts';
import { findShortest } from '../shortest.ts';
import { largestTerm } from '../type.ts';
import { judgeEquations, RULES } from './judge.ts';
import { EquationSpace } from './space.ts';

export function* searchEquations(maze: Maze, wanted: number, allow: Allowance, found: Found, needsTies: boolean): Task {
  const largest = largestTerm(maze);
  found.findings.maxNumber = largest;
  const space = new EquationSpace(maze, largest, allow);
  const solutionOf = ([, ...equations]: string[]): Solution => {
    const { mistakes, solution } = judgeEquations(maze, largest, space.cellsOf(equations));
    if (mistakes.length === 0 && solution?.equations?.join() === equations.join()) return solution;
    throw new RuleError(`the search and the rules of equation disagree on ${equations.join(' ')}`);
  };
  yield findShortest(space, wanted, allow, found, solutionOf, needsTies);
}

/** Judges the route of an answer, and then any equations that it claims to spell. */
export function verifyEquations(maze: Maze, answer: string): Judgement {
  const { route, fields } = readMazeAnswer(answer, maze.layout);
  const judged = judgeEquations(maze, largestTerm(maze), route);
  const spelt = judged.solution?.equations?.join(' ');
  const claimed = Array.isArray(fields.equations)
    ? plain(fields.equations.join()).replaceAll(' ', '').replaceAll(',', ' ')
    : spelt;
  if (judged.mistakes.length > 0 || claimed === spelt) return judged;
  return {
    ...judged,
    mistakes: [{ rule: RULES.spelling, cells: [], problem: `the route spells ${spelt}, not these equations` }],
  };
}
