import { availableParallelism } from 'node:os';
import { OutOfBudget } from '../base/budget.ts';
import { InputError, messageOf } from '../base/errors.ts';
import { decodeText } from '../base/text/decode.ts';
import { listed, quote } from '../base/words.ts';
import type { Pixels } from '../core/making.ts';
import { contentOf } from '../host/inputs.ts';
import { bytesOf } from '../host/overwrite.ts';
import { loadOwnTypes } from '../host/own-rules.ts';
import { pixelsOfPng } from '../host/png.ts';
import { generatorOf } from '../workshop/abilities/generating.ts';
import { registryOf } from '../workshop/built-in.ts';
import { randomSeed } from '../workshop/generate.ts';
import { DRAWINGS, type GenerateSettings, WRITERS } from './generate-report.ts';
import { makeSeries } from './generate-series.ts';
import { type Destination, deliver, emit, requireFree, requireTextName, STATUS } from './output.ts';
import { startProgress } from './progress.ts';
import { located, type ReadingFlags } from './reading.ts';

export interface GenerateFlags extends Omit<GenerateSettings, 'set' | 'typeName' | 'to' | 'isUnseeded'>, ReadingFlags {
  readonly mask?: string;
  readonly solution?: string;
  readonly set?: readonly string[];
  readonly jobs?: number;
  readonly format: string;
  readonly output?: string;
  readonly force?: boolean;
}

/** Enough for the comments and keys above a board. */
const HEAD_BYTES = 2 ** 16;

/** Stops a run so that a file that is being written is left as it was. What went wrong has been said already. */
class Abandoned extends Error {}

const decodePicture = async (content: string | Uint8Array): Promise<string | Pixels> =>
  (typeof content === 'string' ? undefined : await pixelsOfPng(content)) ?? decodeText(content);

async function readFlag<Value>(
  path: string | undefined,
  flags: GenerateFlags,
  decode: (content: string | Uint8Array) => Value | Promise<Value>,
): Promise<Value | undefined> {
  try {
    return path === undefined ? undefined : await decode(await contentOf(path, flags));
  } catch (error) {
    const cause =
      error instanceof OutOfBudget ? `it cannot be read within ${flags.memory} MiB (--memory)` : messageOf(error);
    throw new InputError(located(path ?? '', cause, undefined));
  }
}

function readPairs(pairs: readonly string[] = []): Record<string, string> {
  const entries = pairs.map((pair) => {
    const equals = pair.indexOf('=');
    if (equals < 1) throw new InputError(`--set ${quote(pair)} should be KEY=VALUE, such as forbid=right`);
    return [pair.slice(0, equals).trim(), pair.slice(equals + 1).trim()];
  });
  return Object.fromEntries(entries);
}

/** A seeded command may be run twice. Only its result shows that, but most other files can be refused before the search. */
async function mayBeSameRun(path: string, seed: number | undefined, to: string): Promise<boolean> {
  if (seed === undefined) return false;
  const head = String(await bytesOf(path, HEAD_BYTES));
  if (to === 'puzzlink') return head.startsWith('https://');
  if (DRAWINGS.includes(to)) return !/^type:/m.test(head);
  return head.includes(` --seed ${seed} `);
}

export async function runGenerate(typeName: string, flags: GenerateFlags): Promise<void> {
  const { output, mask, solution, from, rules, count } = flags;
  const to = flags.format.toLowerCase();
  if (!Object.hasOwn(WRITERS, to))
    throw new InputError(`there is no format ${quote(flags.format)}; use ${listed(Object.keys(WRITERS), 'or')}`);
  requireTextName(output);
  const destination: Destination = {
    path: output,
    inputs: [...(rules ?? []), mask ?? [], solution ?? []].flat(),
    original: from,
    force: flags.force === true,
    isEarlier: async (path, draft) => draft === undefined && mayBeSameRun(path, flags.seed, to),
  };
  await requireFree(destination);
  const files = {
    mask: await readFlag(mask, flags, decodePicture),
    solution: await readFlag(solution, flags, decodePicture),
    from: await readFlag(from, flags, decodeText),
  };
  const settings = {
    ...flags,
    ...files,
    set: readPairs(flags.set),
    paths: { mask, solution, from, rules },
    typeName,
    to,
    isUnseeded: flags.seed === undefined,
  };
  const types = await loadOwnTypes(rules ?? []);
  const generator = generatorOf(registryOf(types).require(typeName));
  // A wall maze is quickly made but may be huge, and only this thread can write it as it goes.
  const jobs = flags.jobs ?? (generator.isProof ? 1 : availableParallelism());
  const seed = flags.seed ?? randomSeed();
  const progress = await startProgress(count);
  async function* pieces(): AsyncGenerator<string> {
    let made = 0;
    for await (const { status, pieces: madePieces, messages } of makeSeries(settings, types, seed, jobs)) {
      progress.advance(1);
      progress.hide();
      await deliver({ status, output: '', messages });
      if (status === STATUS.badInput) throw new Abandoned();
      if (status === STATUS.sound && made++ > 0 && ['puzzle', ...DRAWINGS].includes(to)) yield '---\n';
      yield* madePieces;
      progress.show();
    }
    if (made === 0) throw new Abandoned();
  }
  try {
    // Ctrl-C waits while a file is open, so what takes long is made first.
    const made: string[] = [];
    const isStreamed = output === undefined || generator.isProof;
    if (!isStreamed) for await (const piece of pieces()) made.push(piece);
    await emit(isStreamed ? pieces() : made, destination);
  } catch (error) {
    if (!(error instanceof Abandoned)) throw error;
  } finally {
    progress.hide();
  }
}
