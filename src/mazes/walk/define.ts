import { BoardError, RuleError } from '../../base/errors.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import { isSays, type Says, wordsFor } from '../../core/says.ts';
import type { Picture } from '../../picture/picture.ts';
import { AS_NO_REVERSING, type Condition, noReversing, type Passage } from '../shared/board/conditions.ts';
import type { Field } from '../shared/board/fields.ts';
import type { Maze } from '../shared/board/maze.ts';
import { hasWalls, takesWalls, WALLS_SAY, walled } from '../shared/board/walls.ts';
import { defineMaze, type MazeBasics, type OwnKeys, type ValuesOf } from '../shared/define.ts';
import { shortestRoute } from '../shared/words.ts';
import type { Display } from './display.ts';
import type { Recipe } from './drafting/recipe.ts';
import { withPieces } from './pieces.ts';
import { finishInWords, type WalkRule } from './rule.ts';
import type { MovesType, VariantParts } from './type.ts';

type Fields<Board> = Readonly<Record<string, Field<unknown, Board>>>;

/** Where the walker is, and a value for each field. */
export type StateOf<Own> = { readonly cell: number } & {
  readonly [Name in keyof Own]: Own[Name] extends Field<infer Value, never> ? Value : never;
};

/** A move whose cell is undefined has left the board, and is dropped. */
type MoveTo<State> = Omit<State, 'cell'> & Passage & { readonly cell: number | undefined };
type Start<State> = Partial<State> & Pick<Passage, 'label'>;

interface Walking<State, Board> {
  /** How the walker moves, in words. */
  readonly says: Says<Board>;
  /** One way to start, or several. By default the walker is on the start, and each field is as it begins. */
  start?(maze: Board): Start<State> | readonly Start<State>[];
  /** The moves that a state proposes, each with its cell and every field. */
  moves(state: State, maze: Board): readonly (MoveTo<State> | false | null)[];
  readonly conditions?: readonly Condition<State, Board>[];
  /** When a route is over, if not simply on the finish. */
  readonly finish?: { readonly says: Says<Board>; reached(state: State, maze: Board): unknown };
  /** What the walker remembers, in words, for one who makes a wrong move. */
  show?(state: State, maze: Board): string;
}

export interface WalkDefinition<Clue, Keys extends OwnKeys, Own extends Fields<Maze<Clue, ValuesOf<Keys>>>>
  extends MazeBasics<Clue, Keys>,
    Walking<NoInfer<StateOf<Own>>, NoInfer<Maze<Clue, ValuesOf<Keys>>>> {
  /** What the walker remembers beside its cell. */
  readonly state?: Own;
  /** Whether a puzzle may swap start and finish with `reverse: yes`. */
  readonly reversible?: boolean;
  /** The tokens that `generate` draws from, each as often as it is to come. By default, all that the board has. */
  readonly palette?: readonly string[];
  /** @internal What solvers call its places, if a route may come back to one. */
  readonly revisits?: string;
  /** @internal What solvers need to know of the board, beside the rules that a move can break. */
  readonly legend?: readonly Says<NoInfer<Maze<Clue, ValuesOf<Keys>>>>[];
  /** @internal */
  readonly display?: Display<NoInfer<StateOf<Own>>, NoInfer<Maze<Clue, ValuesOf<Keys>>>>;
  /** @internal */
  readonly recipe?: Recipe;
  /** @internal What lies beside the board of a puzzle. */
  beside?(maze: Maze<Clue, ValuesOf<Keys>>): Picture[];
  /** @internal A solution's route has every cell that is passed. */
  readonly listsEveryCell?: boolean;
  /** @internal The field of a solution that holds the label of its start. */
  readonly startLabel?: string;
  /** @internal Each move goes to a cell beside the last. */
  readonly isStepwise?: boolean;
  /** @internal By name, the catalogue's conditions that make no sense for it, and why. */
  readonly refuses?: Readonly<Record<string, string>>;
}

type AnyDefinition = WalkDefinition<unknown, OwnKeys, Fields<Maze>>;

/** Only `noReversing` itself gets the name, since a setter's copy of it may allow something else. */
const NAMED_NO_REVERSING = { ...noReversing, ...AS_NO_REVERSING };

function ruleOf(definition: AnyDefinition): WalkRule {
  const {
    name,
    board,
    says,
    state: fields = {},
    moves,
    conditions = [],
    finish,
    start = () => ({}),
    show,
  } = definition;
  const need = (holds: unknown, problem: string): void => {
    if (!holds) throw new RuleError(`${name ?? 'a walk maze'} ${problem}`);
  };
  need(typeof moves === 'function', 'needs moves: (state, maze) => a list of moves');
  need(isSays(says), 'needs says: a sentence that tells how the walker moves');
  for (const [field, value] of Object.entries(fields)) {
    need(!['cell', 'via', 'label', '__proto__'].includes(field), `cannot have a field "${field}"; every move has one`);
    need(
      typeof value?.codec === 'function',
      `should make its field "${field}" with optionalDirection, upTo(...), oneOf(...), someOf(...), listOf(...) or anything`,
    );
  }
  need(definition.palette?.length !== 0, 'should have at least one token in its palette');
  for (const [index, condition] of conditions.entries()) {
    need(
      isSays(condition?.says) && typeof condition.allows === 'function',
      `should have says and allows(from, to, maze) in condition ${index + 1}`,
    );
    need(
      /^[a-z0-9]+(-[a-z0-9]+)*$/.test(condition.name ?? 'none'),
      `cannot have a condition named "${condition.name}"; use lower-case letters, digits and hyphens`,
    );
    need(
      !condition.needs || condition.needs in fields,
      `needs a field "${condition.needs}" in its state, for "${wordsFor(condition.says)}"`,
    );
  }
  need(
    !finish || (isSays(finish.says) && typeof finish.reached === 'function'),
    'should have says and reached(state, maze) in its finish',
  );
  need(finish || board?.hasFinish !== false, 'has a board without F, and so needs finish: { says, reached }');
  const { listsEveryCell = false, startLabel } = definition;
  const ending = { finishSays: finish?.says ?? finishInWords, reached: finish?.reached };
  const named = conditions.map((condition) =>
    (condition as unknown) === noReversing ? NAMED_NO_REVERSING : condition,
  );
  return {
    name,
    fields,
    says,
    start,
    moves,
    conditions: named,
    show,
    listsEveryCell,
    startLabel,
    ...ending,
  } as WalkRule;
}

/** A grid takes thin walls, unless the type has a key of its own by their name. */
function boardOf({ name, board, keys = {} }: AnyDefinition, rule: WalkRule): AnyDefinition['board'] {
  if (typeof board?.lay !== 'function') throw new RuleError(`${name} needs a board, made by grid(...) or network(...)`);
  const isWalled = board.keys.grid && board.walls !== false && !Object.hasOwn(keys, 'walls');
  return withPieces(isWalled ? walled(board) : board, rule);
}

function typeOf(definition: AnyDefinition, rule: WalkRule, parts?: VariantParts): MovesType {
  const { palette, isStepwise, board } = definition;
  const mayJumpOverlays = parts?.overlays.length && !isStepwise && !board.keys.lattice;
  const maze = defineMaze({
    ...definition,
    family: 'walk',
    takesRoutes: true,
    starters: definition.starters ?? (palette && { texts: palette }),
    isReversible: definition.reversible,
    overlays: parts?.overlays,
    rules: [
      shortestRoute(definition.board?.hasFinish, definition.revisits),
      rule.says,
      ...(takesWalls(board) ? [(maze?: Maze) => (maze ? hasWalls(maze) : board.walls === true) && WALLS_SAY] : []),
      ...rule.conditions.map(({ says }) => says),
      ...(mayJumpOverlays ? ['A cell that you only jump over does not count as visited.'] : []),
      ...(definition.legend ?? []),
      rule.finishSays,
    ],
    validate(maze, warn, puzzle) {
      for (const { name, switchedBy: key } of parts?.gone ?? [])
        if (key && puzzle.keys[key] !== undefined)
          throw new BoardError(`${key}: and the rule ${name} decide the same thing; keep only one of them`, key);
      definition.validate?.(maze, warn, puzzle);
    },
  });
  return {
    ...maze,
    kind: 'moves',
    rule,
    recipe: definition.recipe ?? (palette ? { cells: () => palette } : {}),
    display: definition.display as MovesType['display'],
    beside: definition.beside,
    refuses: definition.refuses ?? {},
    varied: (other, otherParts) => typeOf(definition, other, otherParts),
  };
}

/** Makes a type from the moves of a walker. Its solutions are the shortest routes. */
export function defineWalkMaze<
  Clue,
  Keys extends OwnKeys = Record<never, never>,
  Own extends Fields<Maze<Clue, ValuesOf<Keys>>> = Record<never, never>,
>(definition: WalkDefinition<Clue, Keys, Own>): PuzzleType {
  const untyped = definition as unknown as AnyDefinition;
  const rule = ruleOf(untyped);
  return typeOf({ ...untyped, board: boardOf(untyped, rule) }, rule);
}
