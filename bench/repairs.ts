import { check, format, generate, type Puzzle, parse, repair } from 'mazewright';
import { figure, printTable, seeded } from './measure.ts';
import type { Order } from './walk-making.ts';

const TRIES_TO_BREAK = 400;

/** One token of the file swapped for another that it has, until that makes a valid puzzle with a flaw. */
function broken(puzzle: Puzzle, next: () => number): string | undefined {
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(next() * items.length)];
  const name = ['grid', 'lattice', 'wires', 'passages'].find((own) => puzzle.blocks[own]) ?? '';
  const rows = puzzle.blocks[name] ?? [[]];
  const [head, body] = format(puzzle).split(`${name}:\n`);
  const tail = body?.split('\n').slice(rows.length).join('\n');
  for (let tries = 0; tries < TRIES_TO_BREAK && name; tries++) {
    const row = Math.floor(next() * rows.length);
    const column = Math.floor(next() * rows[row].length);
    const old = rows[row][column];
    const token = name === 'passages' ? String(Number(old) ^ pick([1, 2])) : pick(pick(rows));
    const text = `${head}${name}:\n${rows
      .with(row, rows[row].with(column, token))
      .map((words) => words.join(' '))
      .join('\n')}\n${tail}`;
    try {
      if (check(parse(text), { timeout: 10 }).sound === false) return text;
    } catch {
      // Most swaps of an end or an edge make no valid puzzle.
    }
  }
  return undefined;
}

/** Breaks puzzles of each order in turn until there are `count`, and repairs each. */
export function timeRepairs(orders: readonly Order[], count: number): void {
  const next = seeded(1);
  const made = orders.map(([type, options]) => ({
    type,
    puzzle: generate(type, { ...options, seed: 1, timeout: 120 }),
    times: [] as number[],
    mended: 0,
  }));
  for (let index = 0, done = 0; done < count; index++) {
    const own = made[index % made.length];
    const text = broken(own.puzzle, next);
    if (!text) continue;
    const began = performance.now();
    const result = repair(text, { timeout: 20 });
    own.times.push((performance.now() - began) / 1000);
    if (result.changes.length === 1 && check(parse(result.text)).sound) own.mended++;
    done++;
  }
  const row = (name: string, mended: number, times: number[]): string[] => [
    name,
    `${mended} of ${times.length}`,
    String(times.filter((time) => time > 5).length),
    figure(Math.max(0, ...times)),
  ];
  const all = row(
    'all',
    made.reduce((sum, { mended }) => sum + mended, 0),
    made.flatMap(({ times }) => times),
  );
  printTable(
    ['type', 'mended with one change', 'above 5 s', 'slowest, s'],
    [...made.map(({ type, mended, times }) => row(type, mended, times)), all],
  );
}
