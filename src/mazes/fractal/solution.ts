import type { Allowance } from '../../base/budget.ts';
import { asLength, type Exact } from '../../base/length.ts';
import type { SpeltLine } from '../../core/abilities.ts';
import type { Passage, Solution } from '../../core/solution.ts';
import type { Task } from '../shared/search/task.ts';
import type { Leg, Summary } from './engine/summary.ts';
import type { Fractal } from './fractal.ts';

export const MOST_MOVES_LISTED = 100_000;
const WHOLE_ROUTE = 'route';
/** With what it takes to write one out, and to check it. */
const BYTES_PER_ADDRESS = 200;
const BYTES_PER_CHARACTER = 6;

/** Lists each move of a route by the address that it ends at. */
export function* unfold(
  fractal: Fractal,
  summary: Summary,
  legs: readonly Leg[],
  allow: Allowance,
  solution: Solution,
): Task {
  const { names, modules, circuit } = fractal;
  const route = [fractal.prefix(legs[0].copy) + names[legs[0].from]];
  const depths: number[] = [];
  const waiting = legs.map((leg) => ({ leg, prefix: fractal.prefix(leg.copy), depth: leg.copy.length })).reverse();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { leg, prefix, depth } = next;
    if (leg.crossing) {
      const inner = `${prefix}${modules[circuit.moduleOf(leg.from)]}.`;
      for (const innerLeg of summary.legs(leg.crossing, leg.rank).reverse())
        waiting.push({ leg: innerLeg, prefix: inner, depth: depth + 1 });
    } else {
      allow(BYTES_PER_ADDRESS + BYTES_PER_CHARACTER * prefix.length);
      route.push(prefix + names[leg.to]);
      depths.push(depth);
    }
    yield;
  }
  Object.assign(solution, { route, depths });
}

/** Lists a route as passages that refer to each other, so that its size does not grow with its length. */
export function* fold(
  fractal: Fractal,
  summary: Summary,
  legs: Leg[],
  length: Exact,
  allow: Allowance,
  solution: Solution,
): Task {
  const { names } = fractal;
  const passages: Passage[] = [];
  const wanted = new Map([[WHOLE_ROUTE, { length, legs: () => legs }]]);
  for (const [name, passage] of wanted) {
    const steps = passage.legs();
    allow(BYTES_PER_ADDRESS * steps.length);
    const through = steps.map(({ crossing, rank }) => {
      if (!crossing) return null;
      const inner = `${names[crossing.from]}>${names[crossing.to]}${rank > 0 ? `>${rank + 1}` : ''}`;
      wanted.set(inner, { length: crossing.length, legs: () => summary.legs(crossing, rank) });
      return inner;
    });
    const route = [
      fractal.prefix(steps[0].copy) + names[steps[0].from],
      ...steps.map(({ copy, to }) => fractal.prefix(copy) + names[to]),
    ];
    passages.push({ name, length: asLength(passage.length), route, through });
    yield;
  }
  solution.passages = passages;
}

/** Between two ports of one module, a move may follow a wire inside it or one outside, and the addresses are the same. */
function skirtsModule(route: readonly string[], depths: readonly number[]): boolean {
  const moduleOf = (address: string): string => address.slice(0, address.lastIndexOf('.') + 1);
  return depths.some(
    (depth, move) => moduleOf(route[move]) === moduleOf(route[move + 1]) && depth < route[move].split('.').length - 1,
  );
}

export function spellOut({ route, depths = [], passages = [], argument = [] }: Solution): SpeltLine[] {
  if (route) {
    const line: SpeltLine = ['Route', route.join(' ')];
    return skirtsModule(route.map(String), depths) ? [line, ['Depths', depths.join(' ')]] : [line];
  }
  const spelt = passages.map(
    ({ name, length, route: stops, through }): SpeltLine => [
      name === WHOLE_ROUTE ? 'Route' : `[${name}], of length ${length}`,
      stops.map((stop, index) => (through[index] ? `${stop} [${through[index]}]` : stop)).join(' '),
      name !== WHOLE_ROUTE,
    ],
  );
  return [...spelt, ...argument.map((sentence): SpeltLine => ['', sentence, true])];
}
