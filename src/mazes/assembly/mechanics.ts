import type { Allowance } from '../../base/budget.ts';
import type { Edit } from '../../core/making.ts';
import type { Analysis } from '../../core/puzzle-type.ts';
import type { AssemblySolution, Solution } from '../../core/solution.ts';
import type { Picture } from '../../picture/picture.ts';
import type { Maze } from '../shared/board/maze.ts';
import type { Task } from '../shared/search/task.ts';
import type { Collector } from './engine/collector.ts';
import type { RepairHeuristics } from './likely-repairs.ts';
import type { WrittenAnswer } from './written-answer.ts';

/** A maze whose finish is known to be there. */
export type AssemblyMaze<Clue = unknown, Keys = unknown> = Maze<Clue, Keys> & { readonly finish: number };

/** A mistake, with its rule by name and its cells by number. */
export interface Fault<Rule extends string> {
  readonly rule: Rule;
  readonly cells: readonly number[];
  readonly problem: string;
  readonly move?: number;
}

/** What the direct check makes of an answer. */
export interface Inspection<Rule extends string> {
  /** With a route, and as much else as can be told of a wrong answer. */
  readonly solution: AssemblySolution;
  readonly fault: Fault<Rule> | undefined;
}

export type Draw = (solution: Solution) => Picture;

/** How one assembly maze is solved, explained and repaired. `Answer` is what a search finds, and a solver hands in. */
export interface Mechanics<Board extends AssemblyMaze, Answer, Rule extends string> {
  search(maze: Board, collector: Collector<Answer>, allow: Allowance): Task;
  read(maze: Board, written: WrittenAnswer): Answer;
  /** Shares no reasoning with the search, whose every answer it has to pass. */
  inspect(maze: Board, answer: Answer, allow: Allowance): Inspection<Rule>;
  readonly repairHeuristics?: RepairHeuristics<Board>;
  /** What repair may change beside the board. */
  keyEdits?(maze: Board): Edit[];
  /** The figures of the board. Those that are undefined are left out. */
  survey(maze: Board, allow: Allowance): Partial<Analysis>;
  /** The figures of a shortest solution. */
  appraise?(maze: Board, solution: Solution): Analysis;
  /** A sentence for each figure that there is something to say of. */
  narrate(analysis: Partial<Analysis>): (string | false)[];
}

/** How one assembly maze is shown. */
export interface Appearance<Board extends AssemblyMaze> {
  draw(maze: Board, solution: Solution): Picture;
  /** What to print of a solution before its route. */
  spellOut?(solution: Solution): [name: string, text: string][];
}
