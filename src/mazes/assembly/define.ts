import type { Allowance } from '../../base/budget.ts';
import { BoardError, RuleError } from '../../base/errors.ts';
import type { Generator } from '../../core/making.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import { quoted, type Says } from '../../core/says.ts';
import type { BoardKind } from '../shared/board/boards.ts';
import type { Maze } from '../shared/board/maze.ts';
import { defineMaze, mazeOf, type OwnKeys, type ValuesOf } from '../shared/define.ts';
import type { Task } from '../shared/search/task.ts';
import { type Found, searchOf } from '../shared/search.ts';
import { likelyRepairs } from './likely-repairs.ts';
import type { AssemblyMaze, Mechanics } from './mechanics.ts';
import { SolutionCollector } from './solution-collector.ts';
import { judgingAllowance, WrittenAnswer } from './written-answer.ts';

interface AssemblyDefinition<Clue, Keys extends OwnKeys, Answer, Rule extends string> {
  readonly name: string;
  readonly title?: string;
  readonly aliases?: readonly string[];
  readonly credit?: string;
  readonly board: BoardKind<Clue>;
  readonly keys?: Keys;
  givens?(maze: Maze<Clue, ValuesOf<Keys>>): string[];
  /** What the solver is to do. */
  readonly aim: string;
  /** The sentences, under the names by which the direct check cites them. */
  readonly rules: Readonly<Record<NoInfer<Rule>, Says<Maze<NoInfer<Clue>, ValuesOf<NoInfer<Keys>>>>>>;
  readonly mechanics: Mechanics<AssemblyMaze<NoInfer<Clue>, ValuesOf<NoInfer<Keys>>>, Answer, Rule>;
  readonly generator: Generator;
}

/** Makes a maze in which something is arranged, and every valid arrangement is a solution. */
export function defineAssemblyMaze<Clue, Keys extends OwnKeys, Answer, Rule extends string>({
  aim,
  rules,
  mechanics,
  ...basics
}: AssemblyDefinition<Clue, Keys, Answer, Rule>): PuzzleType {
  type Board = Maze<Clue, ValuesOf<Keys>>;
  type Whole = AssemblyMaze<Clue, ValuesOf<Keys>>;
  // Every board that is used here has a finish.
  const whole = (maze: Board): Whole => maze as Whole;
  const worded = (maze: Board): Record<Rule, string> =>
    Object.fromEntries(Object.entries<Says<Board>>(rules).map(([name, says]) => [name, quoted(says, maze)])) as Record<
      Rule,
      string
    >;

  function* solve(maze: Board, wanted: number, allow: Allowance, found: Found): Task {
    const collector = new SolutionCollector<Answer>(found, wanted, allow, (answer, length) => {
      const { fault, solution } = mechanics.inspect(whole(maze), answer, allow);
      if (!fault && solution.route?.length === length + 1) return solution;
      throw new RuleError(
        `the search for ${basics.name} found a wrong answer: ${fault?.problem ?? 'its length is off'}`,
      );
    });
    yield mechanics.search(whole(maze), collector, allow);
    if (found.shortestSoFar !== undefined) found.findings.length = found.shortestSoFar;
  }

  return defineMaze<Clue, Keys>({
    ...basics,
    family: 'assembly',
    rules: [aim, ...Object.values<Says<Board>>(rules)],
    validate(maze) {
      if (maze.start === maze.finish)
        throw new BoardError(
          `the start and the finish are both ${maze.name(maze.start)}; they have to differ`,
          'start',
        );
      mechanics.validate?.(whole(maze));
    },
    solve: (maze, wanted, allow) => searchOf((found) => solve(maze, wanted, allow, found)),
    judge(maze, text, allow) {
      const answer = mechanics.read(whole(maze), new WrittenAnswer(text, maze.layout));
      const { fault, solution } = mechanics.inspect(whole(maze), answer, judgingAllowance(allow));
      if (!fault) return { mistakes: [], solution, length: (solution.route?.length ?? 1) - 1 };
      const cells = [...new Set(fault.cells)].map((cell) => maze.stop(cell));
      return { mistakes: [{ ...fault, rule: quoted(rules[fault.rule], maze), cells }], solution };
    },
    *explain(maze, analysis, allow) {
      for (const [name, figure] of Object.entries(mechanics.survey(whole(maze), allow)))
        if (figure !== undefined) analysis[name] = figure;
      if (!mechanics.appraise) return;
      const found: Found = { solutions: [], findings: {} };
      yield solve(maze, 1, allow, found);
      if (found.solutions.length > 0) Object.assign(analysis, mechanics.appraise(whole(maze), found.solutions[0]));
    },
    narrate: (analysis) => mechanics.narrate(analysis).filter((sentence) => sentence !== false),
    draw: (maze, solution) => mechanics.draw(whole(maze), solution ?? {}),
    play: (maze) => mechanics.play(whole(maze), worded(maze), (solution) => mechanics.draw(whole(maze), solution)),
    spellOut: mechanics.spellOut,
    shortlist: (puzzle, changes, allow) =>
      mechanics.repairHeuristics
        ? likelyRepairs(puzzle, mazeOf(puzzle) as Whole, mechanics.repairHeuristics, changes, allow)
        : [],
    keyEdits: (maze) => mechanics.keyEdits?.(whole(maze)) ?? [],
  });
}
