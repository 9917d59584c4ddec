import { InputError } from '../base/errors.ts';
import { decodeText } from '../base/text/decode.ts';
import { listed } from '../base/words.ts';
import type { Puzzle, PuzzleType, Solution } from '../core/puzzle-type.ts';
import type { Registry } from '../core/registry.ts';
import { formatPenpaLink } from '../formats/penpa/write.ts';
import { formatJson } from '../formats/puzzle-file/write.ts';
import { formatPuzzLink } from '../formats/puzzlink/link.ts';
import { formatPzprFile } from '../formats/puzzlink/pzprv3.ts';
import { type ReadOptions, readSource } from '../formats/read.ts';
import { puzzleText } from '../formats/rewrite.ts';
import { type Source, splitSources } from '../formats/sources.ts';
import { Budget, type BudgetOptions } from './budget.ts';
import { registryOf } from './built-in.ts';
import { checkGoal } from './check.ts';

export interface ParseOptions {
  /** Your own types, beside the built-in ones. */
  readonly types?: readonly PuzzleType[];
  /** The name of the type of a link that does not say so itself. */
  readonly type?: string;
  readonly onWarning?: (message: string) => void;
}

export const FORMATS = ['puzzle', 'puzzlink', 'penpa', 'pzprv3', 'json'] as const;
export type Format = (typeof FORMATS)[number];

/** The budgets are for finding the solution that a Penpa+ link checks answers against, or that a pzprv3 file shows. */
export interface FormatOptions extends BudgetOptions {
  /** `puzzle` by default. */
  readonly to?: Format;
  /** Fills in the solution. Only for `pzprv3`. */
  readonly solution?: boolean;
  /** `false` leaves the answer out of the link. Only for `penpa`. */
  readonly answerCheck?: boolean;
  /** Is told what the format leaves out. */
  readonly onWarning?: (message: string) => void;
}

/** @internal The puzzles of a file, not yet read. A file without any is an error. */
export function* eachSource(input: string | Uint8Array, registry: Registry): Generator<Source, void> {
  let isEmpty = true;
  for (const source of splitSources(decodeText(input), registry)) {
    isEmpty = false;
    yield source;
  }
  if (!isEmpty) return;
  throw new InputError(
    'there is no puzzle here; a puzzle is a line such as "type: masyu" with a grid, a link or a pzprv3 file',
  );
}

/** @internal */
export const sourcesOf = (input: string | Uint8Array, registry: Registry): Source[] => [...eachSource(input, registry)];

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

/** @internal */
export function soleSource(input: string | Uint8Array, settings: ReadOptions): Source {
  const [source, second] = sourcesOf(input, settings.registry);
  if (second)
    throw new InputError('a second puzzle begins here, where only one is expected', { line: second.line, column: 1 });
  return source;
}

/** @internal The puzzle of a page or a play link, whatever its notes say. */
export function readPublished(text: string, registry: Registry): Puzzle {
  const settings = { registry, trustsNotes: true };
  return readSource(soleSource(text, settings), settings);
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
  const { to = 'puzzle', solution = false, answerCheck = true, onWarning, ...budgets } = options;
  if (solution && to !== 'pzprv3') throw new RangeError(`solution applies only to pzprv3, not to ${to}`);
  if (!answerCheck && to !== 'penpa') throw new RangeError(`answerCheck applies only to penpa, not to ${to}`);
  const solve = (): Solution | string => soleSolution(puzzle, budgets);
  if (to === 'puzzle') return [...puzzleText(puzzle)].join('');
  if (to === 'puzzlink') return `${formatPuzzLink(puzzle, onWarning)}\n`;
  if (to === 'penpa')
    return `${formatPenpaLink(puzzle, { solve: answerCheck ? solve : undefined, warn: onWarning })}\n`;
  if (to === 'pzprv3') return `${formatPzprFile(puzzle, onWarning, solution ? solve : undefined)}\n`;
  if (to === 'json') return formatJson(puzzle);
  throw new RangeError(`to should be ${listed(FORMATS, 'or')}, not ${to}`);
}
