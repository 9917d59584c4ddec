import { spawnSync } from 'node:child_process';
import type { CheckResult } from 'mazewright';
import { type Case, isWrong } from './cases.ts';
import { figure, printTable } from './measure.ts';

const COMMAND = 'dist/mazewright.js';
const COLD_PUZZLE = 'examples/slitherlink.puzzle';
const COLD_RUNS = 30;
const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const median = (values: readonly number[]): number =>
  values.toSorted((first, second) => first - second)[values.length >> 1];

/** Checks all cases in one process on one thread, with the default budgets, and reports answers, times and peak memory. */
export function checkBatch(cases: readonly Case[]): void {
  const run = spawnSync(process.execPath, ['--import', PRINT_PEAK, COMMAND, 'check', '-', '--json', '--jobs', '1'], {
    input: cases.map(({ text }) => text).join('\n---\n'),
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
  });
  const results: (CheckResult & { ms: number })[] = run.stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  if (results.length !== cases.length)
    throw new Error(`${results.length} results for ${cases.length} puzzles: ${run.stderr}`);
  const row = (type: string): string[] => {
    const times = results.filter((result) => type === 'all' || result.type === type).map(({ ms }) => ms);
    return [
      type,
      String(times.length),
      figure(median(times)),
      figure(Math.max(...times)),
      String(times.filter((ms) => ms > 250).length),
    ];
  };
  printTable(
    ['type', 'puzzles', 'median, ms', 'slowest, ms', 'above 250 ms'],
    [...new Set(cases.map(({ type }) => type)), 'all'].map(row),
  );
  const named = (test: (own: Case, result: CheckResult) => boolean): string => {
    const ids = cases.filter((own, index) => test(own, results[index])).map(({ id }) => id);
    return ids.length === 0 ? '0' : `${ids.length} (${ids.join(', ')})`;
  };
  console.log(`Wrong: ${named(isWrong)}. Undecided: ${named((_, { verdict }) => verdict === 'undecided')}.`);
  console.log(
    `Peak resident memory of the whole run: ${Math.round(Number(run.stderr.trim().split('\n').at(-1)) / 1024)} MiB.`,
  );
  if (cases.some((own, index) => isWrong(own, results[index]))) process.exitCode = 1;
}

export function timeColdStart(): void {
  const time = (...words: string[]): number => {
    const began = performance.now();
    const { status } = spawnSync(process.execPath, words);
    if (status !== 0) throw new Error(`node ${words.join(' ')} ended with status ${status}`);
    return performance.now() - began;
  };
  const runs = Array.from({ length: COLD_RUNS }, () => [time(COMMAND, 'check', COLD_PUZZLE), time('-e', '0')]);
  const [ours, bare] = [0, 1].map((side) => median(runs.map((run) => run[side])));
  console.log(
    `check ${COLD_PUZZLE} takes ${figure(ours)} ms and node -e 0 takes ${figure(bare)} ms: ${figure(ours / bare)}x, by the median of ${COLD_RUNS}.`,
  );
}
