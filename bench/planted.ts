import { format, generate, OutOfBudget, parse } from 'mazewright';
import { figure, median, type Order, printTable, SEEDS, timed } from './measure.ts';
import { FAULTS } from './planted-checks.ts';

export const PLANTED_ORDERS: readonly Order[] = [
  ['jigsaw', { set: { 'piece-count': 14 } }],
  ['foursquare', { size: '10x10' }],
  ['epr', { set: { pairs: 8 } }],
  ['phase', { set: { 'splitter-count': 4 } }],
  ['some-assembly', { size: '6x6' }],
  ['fractal', { set: { 'port-count': 8, 'module-count': 2, depth: 5 } }],
];

function measure([type, options]: Order): string[] {
  const runs = SEEDS.flatMap((seed) => {
    try {
      return [timed(() => generate(type, { ...options, seed, timeout: 120 }))];
    } catch (error) {
      if (error instanceof OutOfBudget) return [];
      throw error;
    }
  });
  const puzzles = runs.map(([puzzle]) => parse(format(puzzle)));
  const faults = puzzles.map((puzzle) => FAULTS[type](puzzle));
  for (const fault of faults.flat()) console.log(`${type}: ${fault}`);
  const lengths = puzzles.map(({ keys }) => Number(keys.intended));
  const times = runs.map(([, seconds]) => seconds);
  const settings = Object.entries(options.set ?? {}).map((pair) => pair.join('='));
  return [
    [type, options.size ?? [], settings].flat().join(' '),
    `${faults.filter(({ length }) => length === 0).length} of ${SEEDS.length}`,
    `${Math.min(...lengths)} to ${Math.max(...lengths)}`,
    figure(median(times)),
    figure(Math.max(...times)),
  ];
}

export function timePlanted(types: readonly string[] | undefined): void {
  const orders = PLANTED_ORDERS.filter(([type]) => types?.includes(type) ?? true);
  printTable(['maze', 'as asked', 'length', 'median, s', 'slowest, s'], orders.map(measure));
}
