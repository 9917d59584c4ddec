import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { type CheckResult, parse } from 'mazewright';
import { type Case, isWrong } from './cases.ts';
import { figure, median, printTable } from './measure.ts';

const COMMAND = 'dist/mazewright.js';
const COLD_PUZZLE = 'examples/slitherlink.puzzle';
const COLD_RUNS = 11;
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
  console.log(`Peak resident memory of the whole run: ${Math.round(peak / 1024)} MiB.`);
  if (cases.some((own, index) => isWrong(own, results[index]))) process.exitCode = 1;
}

/** Times a fresh process on the 10x10 example and on each type's first 10x10, in turn with a process that does nothing. */
export function timeColdStart(cases: readonly Case[]): void {
  // These make every Node process slower to start, which would flatter the ratio.
  const env = { ...process.env, NODE_OPTIONS: undefined, NODE_EXTRA_CA_CERTS: undefined };
  const time = (words: string[], input = ''): number => {
    const began = performance.now();
    const { status } = spawnSync(process.execPath, words, { env, input });
    if (status !== 0) throw new Error(`node ${words.join(' ')} ended with status ${status}`);
    return performance.now() - began;
  };
  const puzzles = new Map([[COLD_PUZZLE, readFileSync(COLD_PUZZLE, 'utf8')]]);
  for (const { type, text } of cases) {
    const { rows, columns } = parse(text);
    if (rows === 10 && columns === 10 && !puzzles.has(type)) puzzles.set(type, text);
  }
  const rows = [...puzzles].map(([name, text]) => {
    const runs = Array.from({ length: COLD_RUNS }, () => [time([COMMAND, 'check', '-'], text), time(['-e', '0'])]);
    const [ours, bare] = [0, 1].map((side) => median(runs.map((run) => run[side])));
    return [name, figure(ours), figure(bare), `${figure(ours / bare)}x`];
  });
  printTable(['10x10', 'check, ms', 'node -e 0, ms', 'ratio'], rows);
}
