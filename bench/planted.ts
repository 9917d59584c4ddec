import {
  check,
  format,
  type GenerateOptions,
  generate,
  InputError,
  OutOfBudget,
  type Puzzle,
  parse,
  repair,
} from 'mazewright';
import { figure, printTable, seeded } from './measure.ts';
import { FAULTS } from './planted-checks.ts';

const SEEDS = [1, 2, 3, 4, 5];
const BREAKS_PER_PUZZLE = 20;
const QUICK_SECONDS = 5;

const ORDERS: readonly (readonly [type: string, title: string, options: GenerateOptions])[] = [
  ['jigsaw', '14 pieces', { set: { 'piece-count': 14 } }],
  ['foursquare', '10x10', { size: '10x10' }],
  ['epr', '8 pairs', { set: { pairs: 8 } }],
  ['phase', '4 splitters', { set: { 'splitter-count': 4 } }],
  ['some-assembly', 'nine blocks', { size: '6x6' }],
  ['fractal', '8 ports, 2 modules, depth 5', { set: { 'port-count': 8, 'module-count': 2, depth: 5 } }],
];

/** In seconds of processor time, which other work on the machine does not lengthen. */
function timed<Result>(work: () => Result): [Result, number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1e6];
}

function spread(times: readonly number[]): string[] {
  const sorted = times.toSorted((one, other) => one - other);
  return [sorted[sorted.length >> 1], sorted[sorted.length - 1]].map((time) => figure(time ?? Number.NaN));
}

/** One token swapped for another that the block has, or one letter of a piece for another. */
function changed(puzzle: Puzzle, next: () => number): Puzzle {
  const below = (count: number): number => Math.floor(next() * count);
  const { keys } = puzzle;
  if (keys.pieces && below(2) === 0) {
    const letters = [...keys.pieces];
    const index = below(letters.length);
    const pieces = letters.with(index, letters[index] === ' ' ? ' ' : 'ALR'[below(3)]).join('');
    return { ...puzzle, keys: { ...keys, pieces } };
  }
  const [[name, rows]] = Object.entries(puzzle.blocks);
  const tokens = [...new Set(rows.flat())];
  const row = below(rows.length);
  const words = rows[row].with(below(rows[row].length), tokens[below(tokens.length)]);
  return { ...puzzle, blocks: { [name]: rows.with(row, words) } };
}

function broken(puzzle: Puzzle, next: () => number): string {
  for (;;) {
    const text = format(changed(puzzle, next));
    try {
      if (check(parse(text)).sound === false) return text;
    } catch (error) {
      // Most changes to an end or a number make no valid puzzle.
      if (!(error instanceof InputError)) throw error;
    }
  }
}

function make(type: string, options: GenerateOptions): [Puzzle, number][] {
  return SEEDS.flatMap((seed) => {
    try {
      return [timed(() => generate(type, { ...options, seed, timeout: 120 }))];
    } catch (error) {
      if (error instanceof OutOfBudget) return [];
      throw error;
    }
  });
}

function repairRow(type: string, puzzles: readonly Puzzle[]): string[] {
  const next = seeded(1);
  const texts = puzzles.flatMap((puzzle) => Array.from({ length: BREAKS_PER_PUZZLE }, () => broken(puzzle, next)));
  const runs = texts.map((text) => timed(() => repair(text, { timeout: 20 })));
  const mended = runs.filter(([{ changes, text }]) => changes.length === 1 && check(parse(text)).sound);
  const quick = mended.filter(([, seconds]) => seconds <= QUICK_SECONDS);
  return [
    type,
    ...[runs, mended, quick].map(({ length }) => String(length)),
    ...spread(runs.map(([, seconds]) => seconds)),
  ];
}

export function timePlanted(types: readonly string[] | undefined): void {
  const [making, mending]: string[][][] = [[], []];
  for (const [type, title, options] of ORDERS.filter(([own]) => types?.includes(own) ?? true)) {
    const runs = make(type, options);
    const puzzles = runs.map(([puzzle]) => parse(format(puzzle)));
    const faults = puzzles.map((puzzle) => FAULTS[type](puzzle));
    for (const fault of faults.flat()) console.log(`${type}: ${fault}`);
    const lengths = puzzles.map(({ keys }) => Number(keys.intended));
    making.push([
      `${type}, ${title}`,
      `${faults.filter(({ length }) => length === 0).length} of ${SEEDS.length}`,
      `${Math.min(...lengths)} to ${Math.max(...lengths)}`,
      ...spread(runs.map(([, seconds]) => seconds)),
    ]);
    mending.push(repairRow(type, puzzles));
  }
  printTable(['maze', 'as asked', 'length', 'median, s', 'slowest, s'], making);
  printTable(
    ['type', 'broken', 'mended with one change', `within ${QUICK_SECONDS} s`, 'median, s', 'slowest, s'],
    mending,
  );
}
