import { InputError } from '../base/errors.ts';
import { listed } from '../base/words.ts';
import type { Definition, Puzzle } from '../core/puzzle-type.ts';
import type { Solution } from '../core/solution.ts';
import { formatPenpaLink } from '../formats/penpa/write.ts';
import { formatJson } from '../formats/puzzle-file/write.ts';
import { formatPuzzLink } from '../formats/puzzlink/link.ts';
import { formatPzprFile } from '../formats/puzzlink/pzprv3.ts';
import { type ReadOptions, readSource } from '../formats/read.ts';
import { formatPuzzleFile } from '../formats/rewrite.ts';
import { dimacsOf } from '../pencil/abilities/exporting.ts';
import { drawingOf } from './abilities/drawing.ts';
import { Budget, type BudgetOptions } from './budget.ts';
import { registryOf } from './built-in.ts';
import { checkGoal } from './check.ts';
import { soleSource, sourcesOf } from './reading.ts';

export interface ParseOptions {
  /** Your own types and named rules, beside the built-in ones. */
  readonly types?: readonly Definition[];
  /** The name of the type of a link that does not say so itself. */
  readonly type?: string;
  readonly onWarning?: (message: string) => void;
}

export const FORMATS = ['puzzle', 'puzzlink', 'penpa', 'pzprv3', 'json', 'dimacs', 'ascii', 'micromouse'] as const;
export type Format = (typeof FORMATS)[number];

/** The budgets are for making a formula, and for finding the solution where a format needs that. */
export interface FormatOptions extends BudgetOptions {
  /** `puzzle` by default. */
  readonly to?: Format;
  /** Fills in the solution. Only for `pzprv3`. */
  readonly solution?: boolean;
  /** `false` leaves the answer out of the link. Only for `penpa`. */
  readonly answerCheck?: boolean;
  /** Leaves the solution that `check` finds out of the formula. Only for `dimacs`. */
  readonly excludeSolution?: boolean;
  /** Is told what the format leaves out. */
  readonly onWarning?: (message: string) => void;
}

/** @internal */
export function readOptions({ types, type, onWarning }: ParseOptions): ReadOptions {
  const registry = registryOf(types);
  return { registry, linkType: type === undefined ? undefined : registry.require(type), warn: onWarning };
}

/** Reads every puzzle of a file. A bad one comes back as its error, and does not stop the others. */
export function parseAll(input: string | Uint8Array, options: ParseOptions = {}): (Puzzle | InputError)[] {
  const settings = readOptions(options);
  const orError = <Value>(read: () => Value): Value | InputError => {
    try {
      return read();
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  };
  const sources = orError(() => sourcesOf(input, settings.registry));
  return sources instanceof InputError
    ? [sources]
    : sources.map((source) => orError(() => readSource(source, settings)));
}

/** Reads one puzzle, from the text or bytes of a puzzle file, or from a link. Throws an `InputError` for bad input. */
export function parse(input: string | Uint8Array, options: ParseOptions = {}): Puzzle {
  const settings = readOptions(options);
  return readSource(soleSource(input, settings), settings);
}

/** The one solution, or else why there is none. */
function soleSolution(puzzle: Puzzle, budgets: BudgetOptions): Solution | string {
  const { verdict, solutions, exhausted } = checkGoal(puzzle, 1, new Budget(budgets));
  if (verdict === 'unique' && solutions[0]) return solutions[0];
  if (verdict === 'none') return 'the puzzle has no solution';
  return verdict === 'multiple' ? 'the puzzle has several solutions' : `solving it ran out of ${exhausted ?? 'time'}`;
}

/** Writes a puzzle, ending in a newline. Throws an `InputError` if the format cannot carry its board. */
export function format(puzzle: Puzzle, options: FormatOptions = {}): string {
  const {
    to = 'puzzle',
    solution = false,
    answerCheck = true,
    excludeSolution = false,
    onWarning,
    ...budgets
  } = options;
  if (solution && to !== 'pzprv3') throw new RangeError(`solution applies only to pzprv3, not to ${to}`);
  if (!answerCheck && to !== 'penpa') throw new RangeError(`answerCheck applies only to penpa, not to ${to}`);
  if (excludeSolution && to !== 'dimacs') throw new RangeError(`excludeSolution applies only to dimacs, not to ${to}`);
  const solve = (): Solution | string => soleSolution(puzzle, budgets);
  if (to === 'puzzle') return formatPuzzleFile(puzzle);
  if (to === 'puzzlink') return `${formatPuzzLink(puzzle, onWarning)}\n`;
  if (to === 'penpa')
    return `${formatPenpaLink(puzzle, { draw: drawingOf(puzzle.type).picture, solve: answerCheck ? solve : undefined, warn: onWarning })}\n`;
  if (to === 'pzprv3') return `${formatPzprFile(puzzle, onWarning, solution ? solve : undefined)}\n`;
  if (to === 'json') return formatJson(puzzle);
  if (to === 'dimacs') {
    const { name, family } = puzzle.type;
    if (family !== 'pencil') throw new InputError(`dimacs holds only pencil puzzles, and this is ${name}`);
    return new Budget(budgets).within((allow) => dimacsOf(puzzle, excludeSolution, allow));
  }
  if (to === 'ascii' || to === 'micromouse') {
    const { name, writeAscii } = puzzle.type;
    if (!writeAscii) throw new InputError(`${to} holds only wall mazes, and this is ${name}`);
    if (puzzle.goals?.length) onWarning?.(`${to} leaves out also:`);
    return [...writeAscii(puzzle, to)].join('');
  }
  throw new RangeError(`to should be ${listed(FORMATS, 'or')}, not ${to}`);
}
