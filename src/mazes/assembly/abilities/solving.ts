import type { Allowance } from '../../../base/budget.ts';
import { RuleError } from '../../../base/errors.ts';
import type { Solving } from '../../../core/abilities.ts';
import type { Judgement, Puzzle } from '../../../core/puzzle-type.ts';
import { withPicture } from '../../shared/picture.ts';
import type { Task } from '../../shared/search/task.ts';
import { type Found, searchOf } from '../../shared/search.ts';
import { type AssemblyName, assemblyMazeOf, assemblyTypeOf } from '../define.ts';
import { eprMechanics } from '../epr/mechanics.ts';
import { foursquareMechanics } from '../foursquare/mechanics.ts';
import { jigsawMechanics } from '../jigsaw/mechanics.ts';
import type { AssemblyMaze, Mechanics } from '../mechanics.ts';
import { phaseMechanics } from '../phase/mechanics.ts';
import { SolutionCollector } from '../solution-collector.ts';
import { blockMechanics } from '../some-assembly/mechanics.ts';
import { judgingAllowance, WrittenAnswer } from '../written-answer.ts';
import { drawing } from './drawing.ts';

type AnyMechanics = Mechanics<AssemblyMaze, unknown, string>;

const MECHANICS: Record<AssemblyName, AnyMechanics> = {
  epr: eprMechanics,
  foursquare: foursquareMechanics,
  jigsaw: jigsawMechanics,
  phase: phaseMechanics,
  'some-assembly': blockMechanics,
};

export const mechanicsOf = (puzzle: Puzzle): AnyMechanics => MECHANICS[assemblyTypeOf(puzzle).name];

export function* searchAssembly(puzzle: Puzzle, wanted: number, allow: Allowance, found: Found): Task {
  const mechanics = mechanicsOf(puzzle);
  const maze = assemblyMazeOf(puzzle);
  const collector = new SolutionCollector(found, wanted, allow, (answer, length) => {
    const { fault, solution } = mechanics.inspect(maze, answer, allow);
    if (!fault && solution.route?.length === length + 1) return solution;
    throw new RuleError(
      `the search for ${puzzle.type.name} found a wrong answer: ${fault?.problem ?? 'its length is off'}`,
    );
  });
  yield mechanics.search(maze, collector, allow);
  if (found.shortestSoFar !== undefined) found.findings.length = found.shortestSoFar;
}

function judge(puzzle: Puzzle, text: string, allow: Allowance): Judgement {
  const mechanics = mechanicsOf(puzzle);
  const maze = assemblyMazeOf(puzzle);
  const answer = mechanics.read(maze, new WrittenAnswer(text, maze.layout));
  const { fault, solution } = mechanics.inspect(maze, answer, judgingAllowance(allow));
  if (!fault) return { mistakes: [], solution, length: (solution.route?.length ?? 1) - 1 };
  const rule = assemblyTypeOf(puzzle).namedRules(maze)[fault.rule];
  const cells = [...new Set(fault.cells)].map((cell) => maze.stop(cell));
  return { mistakes: [{ ...fault, rule, cells }], solution };
}

export const solving: Solving = {
  solve: (puzzle, wanted, allow) => searchOf((found) => searchAssembly(puzzle, wanted, allow, found)),
  verify: (puzzle, answer, allow) => withPicture(judge(puzzle, answer, allow), puzzle, drawing),
};
