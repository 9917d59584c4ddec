// Phase mazes of 8x8 in which nearly every cell is a choice.
import { readFileSync } from 'node:fs';
import { check, parse } from 'mazewright';
import { figure, median, printTable, seeded, timed } from './measure.ts';

const SIDE = 8;
const BOARDS = 40;
const TIMEOUT = 60;
const KINDS = [
  { arrows: 2, splitters: 4, which: 'all' },
  { arrows: 3, splitters: 5, which: 'all' },
  { arrows: 3, splitters: 8, which: 'all' },
  { arrows: 4, splitters: 6, which: 'all' },
  { arrows: 4, splitters: 10, which: 'all' },
  { arrows: 3, splitters: 14, which: 'any' },
];
/** Boards that were picked for being hard, each named by its verdict. */
const HARDEST = ['none', 'unique', 'multiple'];

function randomBoard(next: () => number, { arrows, splitters, which }: (typeof KINDS)[number]): string {
  const shuffled = <Item>(items: readonly Item[]): Item[] =>
    items
      .map((item) => ({ item, rank: next() }))
      .sort((one, other) => one.rank - other.rank)
      .map(({ item }) => item);
  const cells = Array.from({ length: SIDE * SIDE }, (_, cell) => [Math.floor(cell / SIDE), cell % SIDE]);
  const [start, finish, ...others] = shuffled(cells);
  const rows: string[][] = Array.from({ length: SIDE }, () => []);
  for (const cell of cells) {
    const [row, column] = cell;
    const staysInside = [row > 0, column < SIDE - 1, row < SIDE - 1, column > 0];
    const ways = shuffled([...'^>v<'].filter((_, way) => staysInside[way]));
    if (cell === finish) rows[row].push('F');
    else if (others.slice(0, splitters).includes(cell)) rows[row].push(`*${ways[0]}${ways[1]}`);
    else rows[row].push(ways.slice(0, arrows).join(''));
  }
  const grid = rows.map((tokens) => tokens.join(' ')).join('\n');
  return `type: phase\nstart: r${start[0] + 1}c${start[1] + 1}\nsplitters: ${which}\ngrid:\n${grid}\n`;
}

function measure(name: string, texts: readonly string[], expected?: string): string[] {
  const runs = texts.map((text) => timed(() => check(parse(text), { timeout: TIMEOUT })));
  const results = runs.map(([result]) => result);
  const times = runs.map(([, seconds]) => seconds);
  if (expected && results.some(({ verdict }) => verdict !== expected)) {
    console.log(`${name}: the verdict is not ${expected}`);
    process.exitCode = 1;
  }
  const solvable = results.filter(({ length }) => length !== undefined).length;
  const decided = solvable + results.filter(({ verdict }) => verdict === 'none').length;
  return [name, `${decided} of ${texts.length}`, String(solvable), figure(median(times)), figure(Math.max(...times))];
}

export function timeDensePhase(): void {
  const next = seeded(1);
  const random = KINDS.map((kind) =>
    measure(
      `${kind.arrows} arrows, ${kind.splitters} splitters, ${kind.which}`,
      Array.from({ length: BOARDS }, () => randomBoard(next, kind)),
    ),
  );
  const hardest = HARDEST.map((verdict) => {
    const text = readFileSync(`bench/phase/${verdict}.puzzle`, 'utf8');
    return measure(`${verdict}.puzzle`, [text], verdict);
  });
  printTable(['8x8 phase', 'decided', 'solvable', 'median, s', 'slowest, s'], [...random, ...hardest]);
}
