import { check, type GenerateOptions, parse } from 'mazewright';

const RUNS = 3;
/** A run that takes this long is not repeated, since noise matters little to it. */
const LONG_MS = 300;
const STREAK_MS = 1200;

/** Boards of more cells than this are summed up by themselves too. */
export const LARGE_BOARD = 225;
export const SLOW_MS = 250;
export const SEEDS = [1, 2, 3, 4, 5];

export type Order = readonly [type: string, options: GenerateOptions];

/** With its seconds of CPU time on all threads, which other work on the machine does not lengthen. */
export function timed<Result>(work: () => Result): [Result, number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1e6];
}

export const median = (values: readonly number[]): number =>
  values.toSorted((one, other) => one - other)[values.length >> 1] ?? Number.NaN;

/** One puzzle's time for Mazewright and for a peer. */
export interface Pair {
  readonly ours: number;
  readonly theirs: number;
}

/** From text to verdict. */
export function timeOurs(text: string, seconds: number): number {
  const began = performance.now();
  check(parse(text), { timeout: seconds });
  return performance.now() - began;
}

/** The best of a few runs of each, taken in turn so that both meet the same load on the machine. */
export async function race(ours: () => number, theirs: () => Promise<number> | number): Promise<Pair> {
  let best = { ours: ours(), theirs: await theirs() };
  for (let run = 1; run < RUNS; run++) {
    best = {
      ours: best.ours < LONG_MS ? Math.min(best.ours, ours()) : best.ours,
      theirs: best.theirs < LONG_MS ? Math.min(best.theirs, await theirs()) : best.theirs,
    };
  }
  return best;
}

/**
 * The best time of each, for work that leaves much garbage. They take turns, each running again and again for a while, so
 * that most of its runs do not pay for collecting what the other left.
 */
export function bestOfStreaks(works: readonly (() => unknown)[], clock = () => performance.now()): number[] {
  const best = works.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < RUNS; round++) {
    works.forEach((work, index) => {
      for (const end = performance.now() + STREAK_MS; performance.now() < end; ) {
        const began = clock();
        work();
        best[index] = Math.min(best[index], clock() - began);
      }
    });
  }
  return best;
}

/** Numbers from 0 to below 1, the same on every run. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export const geometricMean = (values: readonly number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export const figure = (value: number): string => String(Number(value.toPrecision(value < 100 ? 2 : 3)));

/** A count, both geometric means in milliseconds, and their ratio. */
export function summary(pairs: readonly Pair[]): string[] {
  if (pairs.length === 0) return ['0', '', '', ''];
  const ours = geometricMean(pairs.map((pair) => pair.ours));
  const theirs = geometricMean(pairs.map((pair) => pair.theirs));
  return [String(pairs.length), figure(ours), figure(theirs), `${figure(theirs / ours)}x`];
}

/** Prints a Markdown table. */
export function printTable(head: readonly string[], rows: readonly (readonly string[])[]): void {
  const widths = head.map((title, column) => Math.max(3, title.length, ...rows.map((row) => row[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  for (const row of [head, rule, ...rows])
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  console.log();
}

/** A counter on a terminal, which is wiped when it reaches the total. */
export function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${done < total ? `${done}/${total}` : ''}`);
}
