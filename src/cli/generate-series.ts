// The puzzles of a run. Seeds count up and are judged in that order, so that each puzzle can be made again by itself,
// and threads change nothing.
import { messageOf } from '../base/errors.ts';
import { plural } from '../base/words.ts';
import type { Definition } from '../core/puzzle-type.ts';
import { type GenerateSettings, type Made, makeOne } from './generate-report.ts';
import { budgetOf, STATUS } from './output.ts';

/** The last of n puzzles takes about n seeds to find, so the patience grows with the number found. */
const mostRepeatsAfter = (found: number): number => 100 + 10 * found;

/** Never ends. Only small puzzles repeat, so the seeds that make up for repeats need no threads. */
async function* fromEachSeed(
  settings: GenerateSettings,
  types: readonly Definition[],
  first: number,
  threads: number,
): AsyncGenerator<Made> {
  const onThreads = threads > 1 && settings.count > 1 ? settings.count : 0;
  if (onThreads > 0) {
    const { runOnThreads } = await import('../host/pool.ts');
    yield* runOnThreads<number, Made>(
      Array.from({ length: onThreads }, (_, index) => first + index),
      {
        worker: new URL('generate-worker.js', import.meta.url),
        settings,
        threads,
        onProgress: () => {},
        onFailure: (seed, error) => ({
          status: STATUS.badInput,
          pieces: [],
          messages: [`mazewright: seed ${seed}: ${messageOf(error)}`],
        }),
      },
    );
  }
  for (let seed = first + onThreads; ; seed++) yield makeOne(seed, types, settings);
}

/** Skips each seed that repeats a puzzle, and gives up when nothing but repeats comes. */
export async function* makeSeries(
  settings: GenerateSettings,
  types: readonly Definition[],
  seed: number,
  threads: number,
): AsyncGenerator<Made> {
  const boards = new Set<string>();
  let missing = settings.count;
  let repeats = 0;
  let began = performance.now();
  for await (const made of fromEachSeed(settings, types, seed, threads)) {
    if (made.board === undefined || !boards.has(made.board)) {
      if (made.board !== undefined) boards.add(made.board);
      yield made;
      if (--missing === 0) return;
      repeats = 0;
      began = performance.now();
      continue;
    }
    repeats++;
    const isLate = performance.now() - began > 1000 * settings.timeout;
    if (!isLate && repeats < mostRepeatsAfter(boards.size)) continue;
    const found = `found only ${plural(boards.size, 'different puzzle')} of the ${settings.count} asked for`;
    const cause = isLate
      ? `no other came within ${budgetOf('time', settings)}`
      : `${repeats} more seeds gave only repeats, so there may be no others`;
    yield { status: STATUS.undecided, pieces: [], messages: [`mazewright: ${found}; ${cause}`] };
    return;
  }
}
