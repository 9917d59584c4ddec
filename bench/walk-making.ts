import { check, generate, OutOfBudget } from 'mazewright';
import { figure, median, type Order, printTable, SEEDS, timed } from './measure.ts';

export const WALK_ORDERS: readonly Order[] = [
  ['lar', { size: '10x10', length: 94 }],
  ['forty-five', { size: '14x14', length: 48 }],
  ['cumulative', { size: '5x5', length: 12 }],
  ['common-ground', { size: '6x6', length: 26 }],
  ['inconstant-knight', { size: '12x12', length: 28 }],
  ['one-way-turn', { size: '12x12', length: 60 }],
  ['directional-lag', { size: '9x9', length: 50 }],
  ['directional-123', { size: '9x9', length: 39 }],
  ['one-two-three', { size: '8x8', length: 39 }],
  ['two-turn', { size: '9x9', length: 35 }],
  ['tetrahedron', { length: 60 }],
  ['equation', { size: '6x6', length: 7 }],
];

/** Times are of the CPU, and on a busy machine the clock runs far ahead of them. */
export const SECONDS = 900;

const SEVERAL_GOALS: readonly Order[] = [
  ['directional-123', { size: '9x9', length: 36, also: ['reverse=yes', 'type=directional-lag'] }],
  ['tetrahedron', { length: 60, also: ['hand=anticlockwise'] }],
];

function measure([type, options]: Order): string[] {
  const runs = SEEDS.flatMap((seed) => {
    try {
      const [puzzle, seconds] = timed(() => generate(type, { ...options, seed, timeout: SECONDS }));
      const result = check(puzzle, { explain: true });
      return { seconds, goals: [result, ...(result.also ?? [])] };
    } catch (error) {
      if (error instanceof OutOfBudget) return [];
      throw error;
    }
  });
  const goals = runs.flatMap((run) => run.goals);
  const times = runs.map(({ seconds }) => seconds);
  const leastShare = (shares: number[]): string => `${Math.floor(100 * Math.min(...shares))}%`;
  return [
    `${type} ${options.size ?? ''}${options.also ? `, ${options.also.length + 1} goals` : ''}`
      .replace(' ,', ',')
      .trim(),
    String(options.length),
    `${runs.length}`,
    figure(median(times)),
    figure(Math.max(...times)),
    leastShare(goals.map(({ analysis = {} }) => 1 - Number(analysis.onRoute) / Number(analysis.states))),
    leastShare(goals.map(({ analysis = {}, length }) => Number(analysis.choices) / Number(length))),
  ];
}

export function timeWalkMaking(types: readonly string[] | undefined): void {
  const orders = [...WALK_ORDERS, ...SEVERAL_GOALS].filter(([type]) => types?.includes(type) ?? true);
  printTable(['maze', 'length', 'made', 'median, s', 'slowest, s', 'off the route', 'choices'], orders.map(measure));
}
