import { check, format, generate, parse, repair } from 'mazewright';
import { broken } from './breaking.ts';
import { figure, median, type Order, printTable, seeded, showProgress, timed } from './measure.ts';
import { PENCIL_TYPES } from './pencil-making.ts';
import { PLANTED_ORDERS } from './planted.ts';
import { WALK_ORDERS } from './walk-making.ts';

const PUZZLES = 100;
const QUICK_SECONDS = 5;
const TIMEOUT = 30;

const ORDERS: readonly Order[] = [
  ...PENCIL_TYPES.map((type): Order => [type, { size: '10x10' }]),
  ...WALK_ORDERS,
  ...PLANTED_ORDERS,
  ['wall', { size: '10x20' }],
];

interface Run {
  readonly type: string;
  readonly family: string;
  readonly seconds: number;
  readonly isMended: boolean;
  readonly changes: number;
}

function row(title: string, runs: readonly Run[]): string[] {
  const mended = runs.filter(({ isMended }) => isMended);
  const quick = mended.filter(({ seconds }) => seconds <= QUICK_SECONDS);
  const times = runs.map(({ seconds }) => seconds);
  const slowest = Math.max(...times);
  const single = mended.filter(({ changes }) => changes === 1);
  const counts = [runs, mended, single, quick].map(({ length }) => String(length));
  return [title, ...counts, figure(median(times)), `${figure(slowest)} (${runs[times.indexOf(slowest)].type})`];
}

/** Makes a puzzle of each type, and breaks and repairs them in turn. */
export function timeRepairs(types: readonly string[] | undefined): void {
  const next = seeded(1);
  const puzzles = ORDERS.filter(([type]) => types?.includes(type) ?? true).map(([type, options]) =>
    parse(format(generate(type, { ...options, seed: 1, timeout: 120 }))),
  );
  if (puzzles.length === 0) return;
  const runs = Array.from({ length: PUZZLES }, (_, index): Run => {
    const puzzle = puzzles[index % puzzles.length];
    const flawed = broken(puzzle, next);
    const [{ changes, text }, seconds] = timed(() => repair(flawed, { timeout: TIMEOUT }));
    showProgress(index + 1, PUZZLES);
    const { name, family } = puzzle.type;
    const isMended = changes.length > 0 && check(parse(text)).sound === true;
    return { type: name, family, seconds, isMended, changes: changes.length };
  });
  const rows = [...new Set(runs.map(({ family }) => family))].map((family) =>
    row(
      family,
      runs.filter((run) => run.family === family),
    ),
  );
  printTable(
    ['family', 'broken', 'mended', 'with one change', `within ${QUICK_SECONDS} s`, 'median, s', 'slowest, s'],
    [...rows, row('all', runs)],
  );
}
