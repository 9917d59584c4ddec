import type { Allowance } from '../../base/budget.ts';
import { InputError } from '../../base/errors.ts';
import type { Judgement } from '../../core/puzzle-type.ts';
import type { Solution, WalkSolution } from '../../core/solution.ts';
import { cellsOfList, readMazeAnswer } from '../shared/answer.ts';
import type { Maze } from '../shared/board/maze.ts';
import { type Claim, type Replay, replay } from './replay.ts';
import type { WalkRule } from './rule.ts';
import type { VisibleMove } from './space.ts';

const cellsOf = ({ via = [], cell }: VisibleMove, number: number): number[] => (number === 0 ? [cell] : [...via, cell]);

export function solutionOf(
  { listsEveryCell, startLabel }: WalkRule,
  maze: Maze,
  steps: readonly VisibleMove[],
): WalkSolution {
  const stop = (cell: number): ReturnType<Maze['stop']> => maze.stop(cell);
  const solution: WalkSolution = {
    route: (listsEveryCell ? steps.flatMap(cellsOf) : steps.map(({ cell }) => cell)).map(stop),
  };
  if (steps.some(({ via }) => via?.length)) solution.via = steps.slice(1).map(({ via = [] }) => via.map(stop));
  if (startLabel) return { ...solution, [startLabel]: steps[0]?.label };
  if (steps.some(({ label }) => label !== undefined)) solution.labels = steps.map(({ label }) => label ?? null);
  return solution;
}

function readClaim(rule: WalkRule, maze: Maze, answer: string): Claim {
  const { route, fields } = readMazeAnswer(answer, maze.layout);
  const listOf = (name: string): unknown[] | undefined => {
    const list = fields[name];
    if (list === undefined || Array.isArray(list)) return list;
    throw new InputError(`"${name}" should be a list, with an item for each move`);
  };
  const written = rule.startLabel && new RegExp(`^\\s*${rule.startLabel}:\\s*(\\d+)`, 'im').exec(answer);
  const writtenLabel = written ? Number(written[1]) : undefined;
  return {
    route,
    hasEveryCell: rule.listsEveryCell,
    via: listOf('via')?.map((cells) => cellsOfList(cells, 'via', maze.layout)),
    labels: rule.startLabel ? [fields[rule.startLabel] ?? writtenLabel] : listOf('labels'),
  };
}

/** People also write out the cells that a long move passes. */
function replayEitherWay(rule: WalkRule, maze: Maze, claim: Claim, allow: Allowance): [Replay, Claim] {
  const first = replay(rule, maze, claim, allow);
  if (!first.mistake || claim.hasEveryCell || claim.via) return [first, claim];
  const spelt = { ...claim, hasEveryCell: true };
  const second = replay(rule, maze, spelt, allow);
  return !second.mistake || second.index > first.index ? [second, spelt] : [first, claim];
}

export function judgeWalk(rule: WalkRule, maze: Maze, answer: string, allow: Allowance): Omit<Judgement, 'picture'> {
  const [{ steps, mistake }, { route, hasEveryCell }] = replayEitherWay(
    rule,
    maze,
    readClaim(rule, maze, answer),
    allow,
  );
  const solution = solutionOf(rule, maze, steps);
  if (mistake) return { mistakes: [mistake], solution, length: hasEveryCell ? undefined : route.length - 1 };
  const moves = rule.listsEveryCell ? steps.flatMap((step, number) => cellsOf(step, number).fill(number)) : undefined;
  return { mistakes: [], solution, length: steps.length - 1, moves };
}

/** A solution with just the ends of its moves in its route. */
export function byMoves({ listsEveryCell }: WalkRule, solution: Solution): Solution {
  const { route, via } = solution;
  if (!listsEveryCell || !route || !via) return solution;
  let index = 0;
  const ends = via.map(({ length }) => {
    index += length + 1;
    return route[index];
  });
  return { route: [route[0], ...ends], via };
}
