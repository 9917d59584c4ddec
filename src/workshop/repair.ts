import { OutOfBudget } from '../base/budget.ts';
import { asLength, exact } from '../base/length.ts';
import { decodeText } from '../base/text/decode.ts';
import type { Change } from '../core/making.ts';
import { isBuiltIn, type Puzzle } from '../core/puzzle-type.ts';
import type { Solution } from '../core/solution.ts';
import { patched } from '../formats/patch.ts';
import { readSource } from '../formats/read.ts';
import { solvingOf } from './abilities/solving.ts';
import { Budget, type BudgetOptions, type Resource } from './budget.ts';
import { withChanges } from './changes.ts';
import { checkGoal } from './check.ts';
import { type ParseOptions, readOptions } from './documents.ts';
import { soleSource } from './reading.ts';
import { type FoundRepair, RepairSearch } from './repair-search.ts';
import { withoutBlanks } from './verdict.ts';
import { type AnswerInput, answerText } from './verify.ts';

export interface RepairOptions extends BudgetOptions, ParseOptions {
  /** The answer that is to be the one solution. */
  readonly keep?: AnswerInput;
  /** Also list every single change that repairs the puzzle. */
  readonly all?: boolean;
}

export interface RepairResult {
  /** `failed` means that the search ended without a repair, and `undecided` that a budget ran out first. */
  outcome: 'sound' | 'repaired' | 'failed' | 'undecided';
  /** The file, with its comments and layout. It is as it was unless it is repaired. */
  text: string;
  changes: readonly Change[];
  /** The keys that had to follow, since a route is now longer than was intended. */
  keys?: Record<string, string>;
  /** With `all`. */
  singles?: Change[];
  /** The budget that ran out, if one did. `singles` may then lack some. */
  exhausted?: Resource;
}

const isLength = (text: string | undefined): text is string => text !== undefined && /^\d+$/.test(text);

/** @internal The new text of `intended:` and `also:`, where they state a length that no longer holds. */
export function keysAfter(
  { keys, goals = [] }: Puzzle,
  { lengths }: Pick<FoundRepair, 'lengths'>,
): Record<string, string> {
  const intended = isLength(keys.intended) ? String(lengths[0]) : keys.intended;
  const lines = keys.also
    ?.split('\n')
    .map((line, goal) =>
      isLength(goals[goal].keys.intended) ? line.replace(/\bintended=\d+/, `intended=${lengths[goal + 1]}`) : line,
    );
  const changed = Object.entries({ intended, also: lines?.join('\n') }).filter(
    ([name, value]) => value !== undefined && value !== keys[name],
  );
  return Object.fromEntries(changed) as Record<string, string>;
}

/** Repairs the one puzzle in a file with the fewest changes that it finds. Throws an `InputError` for bad input. */
export function repair(input: string | Uint8Array, options: RepairOptions = {}): RepairResult {
  const budget = new Budget(options);
  const text = decodeText(input);
  const settings = readOptions(options);
  const source = soleSource(text, settings);
  const puzzle = readSource(source, settings);
  let keep: string | undefined;
  let solution: Solution | undefined;
  try {
    keep = options.keep === undefined ? undefined : answerText(options.keep, puzzle);
    solution = budget.within((allow) =>
      keep === undefined ? undefined : solvingOf(puzzle.type).verify(puzzle, keep, allow).solution,
    );
  } catch (error) {
    if (error instanceof OutOfBudget) return { outcome: 'undecided', text, changes: [], exhausted: error.resource };
    throw error instanceof Error ? Object.assign(error, { cause: 'keep' }) : error;
  }
  const result = checkGoal(puzzle, 1, budget);
  if (result.sound && keep === undefined) return { outcome: 'sound', text, changes: [] };
  const results = [result, ...(result.also ?? [])];
  const meant = [puzzle, ...(puzzle.goals ?? [])].map(({ keys: { intended } }, goal) => {
    if (goal === 0 && keep !== undefined) return undefined;
    if (intended === undefined) return results[goal].length;
    return isLength(intended) ? asLength(exact(intended)) : undefined;
  });
  const search = budget.within((allow) => new RepairSearch(puzzle, keep, allow));
  let exhausted: Resource | undefined;
  try {
    search.run(meant, solution, options.all === true);
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    exhausted = error.resource;
  }
  const { best } = search;
  const ordered = [true, false].flatMap((isExact) => search.singles.filter((single) => single.isExact === isExact));
  const rest = { singles: options.all ? ordered.map(({ changes }) => changes[0]) : undefined, exhausted };
  if (!best) return withoutBlanks({ outcome: exhausted ? 'undecided' : 'failed', text, changes: [], ...rest });
  const keys = keysAfter(puzzle, best);
  const hasKeys = Object.keys(keys).length > 0;
  if (best.changes.length === 0 && !hasKeys) return { outcome: 'sound', text, changes: [] };
  const changed = withChanges(puzzle, best.changes) as Puzzle;
  // The command no longer makes this puzzle.
  const { generated: _, ...kept } = changed.keys;
  const repaired = { ...changed, keys: { ...kept, ...keys } };
  // The search has trusted a setter's constraints, and a check holds them against the rules' checks.
  if (!isBuiltIn(puzzle.type) && solvingOf(puzzle.type).audit)
    rest.exhausted ??= checkGoal(repaired, 1, budget).exhausted;
  const written = patched(text, source, puzzle, repaired, settings);
  return withoutBlanks({
    outcome: 'repaired',
    text: written,
    changes: best.changes,
    keys: hasKeys ? keys : undefined,
    ...rest,
  });
}
