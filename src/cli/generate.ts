import { OutOfBudget } from '../base/budget.ts';
import { InputError } from '../base/errors.ts';
import { decodeText } from '../base/text/decode.ts';
import { printable, quote } from '../base/words.ts';
import type { Puzzle } from '../families/puzzle-type.ts';
import { puzzleFileInPieces } from '../formats/write.ts';
import { readBytes } from '../host/files.ts';
import { loadOwnTypes } from '../host/own-rules.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { format } from '../workshop/documents.ts';
import { type GenerateOptions, generate, randomSeed } from '../workshop/generate.ts';
import { renderInPieces } from '../workshop/render.ts';
import { budgetOf, emit, raiseStatus, STATUS } from './output.ts';
import { located, type ReadingFlags } from './reading.ts';

export interface GenerateFlags
  extends Omit<GenerateOptions, keyof BudgetOptions>,
    Required<BudgetOptions>,
    ReadingFlags {
  readonly count: number;
  readonly format: string;
  readonly output?: string;
}

const WRITERS = new Map<string, (puzzle: Puzzle) => Iterable<string>>([
  ['puzzle', puzzleFileInPieces],
  ['text', renderInPieces],
  ['json', (puzzle) => [format(puzzle, { to: 'json' })]],
]);

const tell = (message: string): void => void process.stderr.write(`${message}\n`);

export async function runGenerate(typeName: string, flags: GenerateFlags): Promise<void> {
  const { count, output, mask: maskPath, rules = [], seed = randomSeed() } = flags;
  const to = flags.format.toLowerCase();
  const write = WRITERS.get(to);
  if (!write) throw new InputError(`there is no format ${quote(flags.format)}; use puzzle, text or json`);
  const types = await loadOwnTypes(rules);
  function* pieces(mask: string | undefined): Generator<string> {
    // Puzzle number i has the seed plus i, so each can be made again by itself.
    for (let index = 0; index < count; index++) {
      const onWarning = (message: string): void => tell(`warning: ${message}`);
      const puzzle = generate(typeName, { ...flags, types, mask, maskPath, seed: seed + index, onWarning });
      const written = write?.(puzzle) ?? [];
      // A picture has no key to hold its seed.
      if (to === 'text' && flags.seed === undefined) tell(`generated: ${printable(puzzle.keys.generated)}`);
      if (index > 0 && to !== 'json') yield '---\n';
      yield* written;
    }
  }
  let mask: string | undefined;
  try {
    if (maskPath !== undefined) mask = decodeText(await readBytes(maskPath));
    await emit(pieces(mask), output, [...rules, ...(maskPath === undefined ? [] : [maskPath])]);
  } catch (error) {
    if (maskPath !== undefined && error instanceof InputError && (mask === undefined || error.cause === 'mask'))
      throw new InputError(located(maskPath, error.message, mask === undefined ? undefined : error));
    if (!(error instanceof OutOfBudget)) throw error;
    raiseStatus(STATUS.undecided);
    tell(`mazewright: a maze was not finished within ${budgetOf(error.resource, flags)}`);
  }
}
