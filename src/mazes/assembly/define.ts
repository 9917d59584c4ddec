import { BoardError } from '../../base/errors.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { quoted, type Says } from '../../core/says.ts';
import type { Maze } from '../shared/board/maze.ts';
import { defineMaze, type MazeBasics, type MazeType, mazeOf, type OwnKeys, type ValuesOf } from '../shared/define.ts';
import type { AssemblyMaze } from './mechanics.ts';

/** Each of these has a search, a game and a generator of its own, which the family's abilities find by its name. */
export type AssemblyName = 'epr' | 'foursquare' | 'jigsaw' | 'phase' | 'some-assembly';

interface AssemblyDefinition<Clue, Keys extends OwnKeys> extends Omit<MazeBasics<Clue, Keys>, 'validate'> {
  readonly name: AssemblyName;
  /** What the solver is to do. */
  readonly aim: string;
  /** The sentences, under the names by which the direct check cites them. */
  readonly rules: Readonly<Record<string, Says<Maze<NoInfer<Clue>, ValuesOf<NoInfer<Keys>>>>>>;
  /** Throws a `BoardError` for a board that the rules make no sense of. */
  validate?(maze: AssemblyMaze<NoInfer<Clue>, ValuesOf<NoInfer<Keys>>>): void;
}

export interface AssemblyType extends MazeType {
  readonly name: AssemblyName;
  /** The rules as they are quoted for a puzzle, under the names by which the direct check cites them. */
  namedRules(maze: Maze): Record<string, string>;
}

export const assemblyTypeOf = ({ type }: Pick<Puzzle, 'type'>): AssemblyType => type as AssemblyType;

/** Every board of this family has a finish. */
export const assemblyMazeOf = (puzzle: Puzzle): AssemblyMaze => mazeOf(puzzle) as AssemblyMaze;

/** Makes a maze in which something is arranged, and every valid arrangement is a solution. */
export function defineAssemblyMaze<Clue, Keys extends OwnKeys>(
  definition: AssemblyDefinition<Clue, Keys>,
): AssemblyType {
  type Board = Maze<Clue, ValuesOf<Keys>>;
  const { name, aim, rules } = definition;
  const basics = defineMaze<Clue, Keys>({
    ...definition,
    family: 'assembly',
    takesRoutes: false,
    rules: [aim, ...Object.values(rules)],
    validate(maze) {
      if (maze.isFinish(maze.start))
        throw new BoardError(
          `the start and the finish are both ${maze.name(maze.start)}; they have to differ`,
          'start',
        );
      definition.validate?.(maze as AssemblyMaze<Clue, ValuesOf<Keys>>);
    },
  });
  const namedRules = (maze: Board): Record<string, string> =>
    Object.fromEntries(Object.entries(rules).map(([rule, says]) => [rule, quoted(says, maze)]));
  return { ...basics, name, namedRules };
}
