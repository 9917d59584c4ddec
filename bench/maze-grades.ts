import { check, generate, OutOfBudget, parse } from 'mazewright';
import type { Case } from './cases.ts';
import { figure, median, type Order, printTable, SEEDS, timed } from './measure.ts';
import { SECONDS } from './walk-making.ts';

const HARD_ORDERS: readonly Order[] = [
  ['lar', { size: '8x8' }],
  ['number-jump', { size: '8x8' }],
  ['alice', { size: '8x8' }],
  ['arrow', { size: '8x8' }],
  ['theseus', { size: '8x8', length: 30 }],
];

const range = (values: readonly number[]): string =>
  [...new Set([Math.min(...values), Math.max(...values)])].join(' to ');

function measureHard([type, options]: Order): string[] {
  const runs = SEEDS.flatMap((seed) => {
    try {
      const [puzzle, seconds] = timed(() => generate(type, { ...options, difficulty: 'hard', seed, timeout: SECONDS }));
      const { length, analysis = {} } = check(puzzle, { explain: true, timeout: SECONDS });
      return analysis.difficulty === 'hard' ? { seconds, length: Number(length), analysis } : [];
    } catch (error) {
      if (error instanceof OutOfBudget) return [];
      throw error;
    }
  });
  const times = runs.map(({ seconds }) => seconds);
  const leastByLength = (name: string): number =>
    Math.min(...runs.map((run) => Number(run.analysis[name]) / run.length));
  return [
    `${type} ${options.size}`,
    String(runs.length),
    figure(median(times)),
    figure(Math.max(...times)),
    range(runs.map(({ length }) => length)),
    range(runs.map(({ analysis }) => Number(analysis.score))),
    `${Math.floor(100 * leastByLength('longestFalsePath'))}%`,
    `${figure(leastByLength('backwardEffort'))}x`,
  ];
}

export function timeHardMazes(types: readonly string[] | undefined): void {
  const orders = HARD_ORDERS.filter(([type]) => types?.includes(type) ?? true);
  const head = ['maze', 'hard', 'median, s', 'slowest, s', 'length', 'score', 'false path', 'backwards'];
  printTable(head, orders.map(measureHard));
}

const scoreOf = (puzzle: Parameters<typeof check>[0]): number =>
  Number(check(puzzle, { explain: true }).analysis?.score);

/** Sets the scores of published Alice mazes beside those of our easy ones of their size. */
export function compareWithPublishedMazes(cases: readonly Case[]): void {
  const bySize = new Map<string, number[]>();
  for (const puzzle of cases.filter(({ type }) => type === 'alice').map(({ text }) => parse(text))) {
    const size = `${puzzle.rows}x${puzzle.columns}`;
    bySize.set(size, [...(bySize.get(size) ?? []), scoreOf(puzzle)]);
  }
  const rows = [...bySize].sort().map(([size, theirs]) => {
    const ours = SEEDS.map((seed) => scoreOf(generate('alice', { size, difficulty: 'easy', seed, timeout: SECONDS })));
    const above = theirs.filter((score) => score > Math.max(...ours));
    return [size, range(theirs), range(ours), `${above.length} of ${theirs.length}`];
  });
  printTable(['alice', 'published', 'our easy ones', 'above all of ours'], rows);
}
