import { spawnSync } from 'node:child_process';
import type { CheckResult } from 'mazewright';
import { type Case, isWrong } from './cases.ts';
import { figure, median, printTable, SLOW_MS } from './measure.ts';

export const COMMAND = 'dist/mazewright.cjs';
// On Linux, maxRSS begins at that of the parent, and VmHWM does not.
export const PRINT_PEAK = `data:text/javascript,${encodeURIComponent(`
  import { existsSync, readFileSync } from 'node:fs';
  const status = () => (existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '');
  process.on('exit', () => console.error(/VmHWM:\\s*(\\d+)/.exec(status())?.[1] ?? process.resourceUsage().maxRSS));
`)}`;

/** Checks puzzles in one fresh process on one thread. Its peak memory is in KiB. */
export function runBatch(
  texts: readonly string[],
  seconds = 60,
): { results: (CheckResult & { ms: number })[]; peak: number } {
  const run = spawnSync(
    process.execPath,
    ['--import', PRINT_PEAK, COMMAND, 'check', '-', '--json', '--jobs', '1', '--timeout', String(seconds)],
    {
      input: texts.join('\n---\n'),
      encoding: 'utf8',
      maxBuffer: 2 ** 29,
    },
  );
  const results = run.stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  if (results.length !== texts.length)
    throw new Error(`${results.length} results for ${texts.length} puzzles: ${run.stderr}`);
  return { results, peak: Number(run.stderr.trim().split('\n').at(-1)) };
}

/** Reports the answers, times and peak memory of all cases in one batch. */
export function checkBatch(cases: readonly Case[]): void {
  const { results, peak } = runBatch(cases.map(({ text }) => text));
  const row = (type: string): string[] => {
    const times = results.filter((result) => type === 'all' || result.type === type).map(({ ms }) => ms);
    return [
      type,
      String(times.length),
      figure(median(times)),
      figure(Math.max(...times)),
      String(times.filter((ms) => ms > SLOW_MS).length),
    ];
  };
  printTable(
    ['type', 'puzzles', 'median, ms', 'slowest, ms', `above ${SLOW_MS} ms`],
    [...new Set(cases.map(({ type }) => type)), 'all'].map(row),
  );
  const named = (test: (own: Case, result: CheckResult) => boolean): string => {
    const ids = cases.filter((own, index) => test(own, results[index])).map(({ id }) => id);
    return ids.length === 0 ? '0' : `${ids.length} (${ids.join(', ')})`;
  };
  console.log(`Wrong: ${named(isWrong)}. Undecided: ${named((_, { verdict }) => verdict === 'undecided')}.`);
  console.log(`Peak resident memory of the whole run: ${Math.round(peak / 1024)} MiB.`);
  if (cases.some((own, index) => isWrong(own, results[index]))) process.exitCode = 1;
}
