import { RuleError } from '../../base/errors.ts';
import { listed, nearest } from '../../base/words.ts';
import { type Says, sentences, wordsFor } from '../../core/says.ts';
import type { Condition, Passage } from '../shared/board/conditions.ts';
import type { Codec, Field } from '../shared/board/fields.ts';
import type { Maze } from '../shared/board/maze.ts';
import { FINISH_SAYS, type Looks } from '../shared/words.ts';

/** A state, with the types of its fields forgotten. */
export type State = { readonly cell: number } & Readonly<Record<string, unknown>>;
export type Proposal = State & Passage;

/** A field that a condition adds to the state of any type, and keeps up itself. */
export interface Memory<Value = unknown> {
  /** It has a space in it, as the names of a type's own fields hardly will. */
  readonly name: string;
  readonly field: Field<Value>;
  /** Its value for a walker who starts on this cell. */
  start(cell: number, maze: Maze): Value;
  after(from: State, move: Proposal, maze: Maze): Value;
  /** In words, or empty if there is nothing to tell. Without `looks`, things are named as the file names them. */
  show(value: Value, maze: Maze, looks?: Looks): string;
}

/** A walk maze's rules, checked and with their defaults filled in. */
export interface WalkRule {
  readonly name: string;
  readonly fields: Readonly<Record<string, Field<unknown>>>;
  readonly says: Says<Maze>;
  start(maze: Maze): unknown;
  moves(from: State, maze: Maze): unknown;
  readonly conditions: readonly Condition<State>[];
  readonly finishSays: Says<Maze>;
  /** Without it, a route ends on the finish. */
  readonly reached: ((state: State, maze: Maze) => unknown) | undefined;
  readonly show: ((state: State, maze: Maze) => string) | undefined;
  /** A solution's route has every cell that is passed. */
  readonly listsEveryCell: boolean;
  /** The field of a solution that holds the label of its start. */
  readonly startLabel: string | undefined;
  /** What the conditions under `with:` add to the state. */
  readonly memories?: readonly Memory[];
}

export const finishInWords = (maze?: Maze): string =>
  sentences(FINISH_SAYS, maze?.isFinish(maze.start) && 'It has at least one move.');

export const memoriesInWords = ({ memories = [] }: WalkRule, state: State, maze: Maze, looks?: Looks): string[] =>
  memories.map((memory) => memory.show(state[memory.name], maze, looks));

export const isCell = (cell: unknown, maze: Maze): boolean =>
  typeof cell === 'number' && cell >>> 0 === cell && cell < maze.size;

const shown = (value: unknown): string =>
  Array.isArray(value) ? `[${value.slice(0, 8).map(String).join(', ')}]` : String(value).slice(0, 60);

/** Says what is wrong with a start or move that the rule gave. */
export function faultIn(move: unknown, rule: WalkRule, maze: Maze, codecs: readonly Codec<unknown>[]): RuleError {
  const names = Object.keys(rule.fields);
  const fault = (problem: string): RuleError => new RuleError(`a start or move of ${rule.name} ${problem}`);
  if (typeof move !== 'object' || move === null || !('cell' in move))
    return fault(`is ${shown(move)}, and should be an object with ${listed(['cell', ...names])}`);
  const given = move as Proposal;
  if (!isCell(given.cell, maze)) return fault(`has the cell ${shown(given.cell)}, which is not on the board`);
  const known = [...names, 'cell', 'via', 'label'];
  const stray = Object.keys(given).find((name) => !known.includes(name));
  if (stray)
    return fault(`has "${stray}", which its state does not declare; the nearest is ${nearest(stray, known).word}`);
  for (const [index, name] of names.entries()) {
    const { radices, write, looks } = codecs[index];
    if (!(name in given)) return fault(`has no "${name}"; each move gives every field of the state`);
    if (!write(given[name], new Int32Array(radices.length), 0))
      return fault(`has ${name}: ${shown(given[name])}, which should be ${looks}`);
  }
  return fault('should have a list of cells as its via, and a text or a number as its label');
}

export const notAList = ({ name }: WalkRule, moves: unknown): RuleError =>
  new RuleError(`the moves of ${name} should return a list, not ${shown(moves)}`);

/** A condition that forgot to return would otherwise refuse every move, and the maze would seem to have no solution. */
export function isRefusal(answer: unknown, { says }: Condition<State>): boolean {
  if (answer === undefined)
    throw new RuleError(`the condition "${wordsFor(says)}" gave undefined, and should give true or false`);
  return !answer;
}

function freeze(value: unknown): void {
  if (Array.isArray(value)) for (const item of Object.freeze(value)) freeze(item);
}

/** For a state that the rule has been seen to change. Trying it again frozen throws at the line that does so. */
export function changedState(rule: WalkRule, from: State, maze: Maze, codecs: readonly Codec<unknown>[]): Error {
  const problem = `${rule.name} changes the state that it is given, where it should make a new one`;
  freeze(Object.values(Object.freeze(from)));
  try {
    for (const to of proposalsOf(rule, from, maze, codecs))
      rule.conditions.every((condition) => condition.allows(from, to, maze));
    return new RuleError(problem);
  } catch (cause) {
    return new RuleError(problem, { cause });
  }
}

export const hasGoodPassage = ({ via, label }: Proposal, maze: Maze): boolean =>
  (via === undefined || (Array.isArray(via) && via.every((cell) => isCell(cell, maze)))) &&
  ['undefined', 'string', 'number'].includes(typeof label);

/** The ways to start, each with every field. */
export function startsOf(rule: WalkRule, maze: Maze, codecs: readonly Codec<unknown>[]): Proposal[] {
  const initial = Object.fromEntries(Object.keys(rule.fields).map((name, index) => [name, codecs[index].initial]));
  const starts = [rule.start(maze)].flat();
  if (starts.length === 0) throw new RuleError(`the start of ${rule.name} should give at least one state`);
  return starts.map((start) => {
    if (typeof start !== 'object' || start === null) throw faultIn(start, rule, maze, codecs);
    return { cell: maze.start, ...initial, ...start };
  });
}

/** The moves that a state proposes and that stay on the board, whether or not the conditions allow them. */
export function proposalsOf(rule: WalkRule, from: State, maze: Maze, codecs: readonly Codec<unknown>[]): Proposal[] {
  const moves = rule.moves(from, maze);
  if (!Array.isArray(moves)) throw notAList(rule, moves);
  return moves.filter((move) => {
    if (move === false || move === null) return false;
    if (typeof move === 'object' && move.cell === undefined && 'cell' in move) return false;
    if (isCell(move?.cell, maze) && hasGoodPassage(move, maze)) return true;
    throw faultIn(move, rule, maze, codecs);
  });
}
