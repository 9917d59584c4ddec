import manifest from '../../package.json' with { type: 'json' };
import { type Allowance, OutOfBudget } from '../base/budget.ts';
import { InputError, RuleError } from '../base/errors.ts';
import { Random } from '../base/random.ts';
import type { GenerateRequest } from '../core/making.ts';
import type { Puzzle, PuzzleType } from '../core/puzzle-type.ts';
import { rememberTemplate } from '../formats/rewrite.ts';
import { generatorOf } from './abilities/generating.ts';
import { solve } from './abilities/solving.ts';
import { Budget, type BudgetOptions } from './budget.ts';
import { registryOf } from './built-in.ts';
import { checkGoal } from './check.ts';
import { format, type ParseOptions, parse } from './documents.ts';
import { parseRequest, requestedType } from './request.ts';

export interface GenerateOptions extends GenerateRequest, BudgetOptions, Omit<ParseOptions, 'type'> {
  /** A whole number. The same one gives the same puzzle on every machine; by default it is random. */
  readonly seed?: number;
  /** @internal Is told of the best so far. */
  readonly onProgress?: (reached: string) => void;
  /** @internal The files that the pictures, the template and the types are from. */
  readonly paths?: {
    readonly mask?: string;
    readonly solution?: string;
    readonly from?: string;
    readonly rules?: readonly string[];
  };
}

export const randomSeed = (): number => Math.floor(1e9 * Math.random());

/** As a shell reads it back, and on one line. */
function asArgument(text: string): string {
  if (/^[\w./:@%+=-]+$/.test(text)) return text;
  if (!/[\r\n]/.test(text)) return `'${text.replaceAll("'", "'\\''")}'`;
  return `$'${text.replace(/['\\]/g, '\\$&').replaceAll('\r', '\\r').replaceAll('\n', '\\n')}'`;
}

function commandOf(type: PuzzleType, options: GenerateOptions, seed: number): string {
  const { size, length, difficulty, needs, symmetry, also, algorithm, braid, paths = {} } = options;
  const set = Object.entries(options.set ?? {}).map((pair) => pair.join('='));
  const [mask, solution, from] = (['mask', 'solution', 'from'] as const).map((part) =>
    options[part] === undefined ? undefined : (paths[part] ?? 'FILE'),
  );
  const flags = Object.entries({
    rules: paths.rules,
    ...type.variant?.changes,
    size,
    length,
    difficulty,
    needs,
    symmetry,
    set,
    also,
    from,
    algorithm,
    braid,
    mask,
    solution,
    seed,
  });
  const words = flags.flatMap(([flag, values]) =>
    [values ?? []].flat().map((value) => `--${flag} ${asArgument(String(value))}`),
  );
  return `mazewright generate ${asArgument(type.name)} ${words.join(' ')} # version ${manifest.version}`;
}

/** Checks a new puzzle afresh from its text, and fills in `intended:` for each goal of a maze that has none. */
function proved(draft: Puzzle, goalLines: readonly string[], { types }: GenerateOptions, budget: Budget): Puzzle {
  const read = (keys: Puzzle['keys'], lines: readonly string[]): Puzzle =>
    parse(format({ ...draft, keys: lines.length > 0 ? { ...keys, also: lines.join('\n') } : keys }), { types });
  const puzzle = read(draft.keys, goalLines);
  const result = checkGoal(puzzle, 1, budget);
  if (result.sound === undefined)
    throw new OutOfBudget(
      [result, ...(result.also ?? [])].find((goalResult) => goalResult.exhausted)?.exhausted ?? 'time',
    );
  if (!result.sound)
    throw new RuleError(`the generator of ${draft.type.name} made a flawed puzzle (${result.flaws.join(', ')})`);
  if (result.length === undefined) return puzzle;
  const lines = goalLines.map((line, index) =>
    puzzle.goals?.[index].keys.intended ? line : `${line} intended=${result.also?.[index].length}`,
  );
  return read({ ...draft.keys, intended: draft.keys.intended ?? String(result.length) }, lines);
}

/**
 * Makes a sound puzzle, whose key `generated` has the command that makes it again. Throws an `InputError` for a request that
 * cannot be met, and `OutOfBudget`, with what was reached in its message, if a budget runs out.
 */
export function generate(typeName: string, options: GenerateOptions = {}): Puzzle {
  const { seed = randomSeed(), onWarning: warn = () => {} } = options;
  const registry = registryOf(options.types);
  const type = requestedType(typeName, options, registry);
  const generator = generatorOf(type);
  if (!Number.isSafeInteger(seed) || seed < 0)
    throw new InputError(`the seed should be a whole number below 2^53, not ${seed}`);
  const budget = new Budget(options);
  const { goalLines, comments, source, ...read } = parseRequest(options, type, generator, registry);
  let progress = '';
  const reached = (text: string): void => {
    if (text !== progress) options.onProgress?.(text);
    progress = text;
  };
  try {
    const board = budget.within((allow: Allowance) =>
      generator.make({ ...options, ...read, type, random: new Random(seed), solve, allow, warn, reached }),
    );
    const generated = commandOf(type, options, seed);
    const draft = { ...board, type, keys: { generated, ...read.keys, ...board.keys }, comments };
    const puzzle = generator.isProof ? draft : proved(draft, goalLines, options, budget);
    if (source) rememberTemplate(puzzle, source, { registry });
    return puzzle;
  } catch (error) {
    if (error instanceof OutOfBudget && progress) throw new OutOfBudget(error.resource, progress);
    throw error;
  }
}
