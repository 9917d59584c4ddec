import manifest from '../../package.json' with { type: 'json' };
import { OutOfBudget } from '../base/budget.ts';
import { InputError } from '../base/errors.ts';
import { Random } from '../base/random.ts';
import { listed } from '../base/words.ts';
import type { Board, Order, Puzzle } from '../families/puzzle-type.ts';
import { Budget, type BudgetOptions } from './budget.ts';
import { type ParseOptions, registryOf } from './documents.ts';

export interface GenerateOptions extends Order, BudgetOptions, Omit<ParseOptions, 'type'> {
  /** A whole number. The same one gives the same puzzle on every machine; by default it is random. */
  readonly seed?: number;
  /** @internal The file that the mask is from. */
  readonly maskPath?: string;
}

export const randomSeed = (): number => Math.floor(1e9 * Math.random());

/** As a shell reads it back, and on one line. */
const asArgument = (text: string): string =>
  /^[\w./:@%+-]+$/.test(text) ? text : `'${text.replace(/[\r\n]/g, '?').replaceAll("'", "'\\''")}'`;

function commandOf(
  name: string,
  { size, algorithm, braid, mask, maskPath = 'MASK' }: GenerateOptions,
  seed: number,
): string {
  const flags = Object.entries({ size, algorithm, braid, mask: mask === undefined ? undefined : maskPath, seed });
  const words = flags.flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag}`, asArgument(String(value))]));
  return `mazewright generate ${name} ${words.join(' ')} # version ${manifest.version}`;
}

/**
 * Makes a sound puzzle, whose key `generated` has the command that makes it again. Throws an `InputError` for options that
 * make no sense, and `OutOfBudget` if a budget runs out.
 */
export function generate(typeName: string, options: GenerateOptions = {}): Puzzle {
  const { seed = randomSeed(), onWarning = () => {} } = options;
  const registry = registryOf(options);
  const type = registry.require(typeName);
  const make = type.generate;
  if (!make) {
    const able = registry.types.filter((own) => own.generate).map(({ name }) => name);
    throw new InputError(`${type.name} cannot be generated yet; ${listed(able)} can`);
  }
  if (!Number.isSafeInteger(seed) || seed < 0)
    throw new InputError(`the seed should be a whole number below 2^53, not ${seed}`);
  let board: Board | undefined;
  const [, exhausted] = new Budget(options).spend((allow) => ({
    run() {
      board = make(options, new Random(seed), allow, onWarning);
      return 'done';
    },
  }));
  if (!board) throw new OutOfBudget(exhausted ?? 'time');
  return { ...board, type, keys: { generated: commandOf(type.name, options, seed), ...board.keys }, comments: [] };
}
