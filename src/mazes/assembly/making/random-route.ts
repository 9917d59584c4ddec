// Random routes that use no cell twice, to be planted.
import { pacer } from '../../../base/budget.ts';
import { DIRECTIONS, type Direction, type Grid } from '../../../base/grid.ts';
import type { GeneratorContext } from '../../../core/making.ts';
import { shuffled } from '../../shared/planting/chance.ts';
import { outside, type Range } from '../../shared/planting/lengths.ts';

export interface RouteConstraints {
  readonly grid: Grid;
  readonly start: number;
  readonly finish: number;
  /** In steps. */
  readonly lengths: Range;
  isPassable(cell: number): boolean;
  /** How many things are wrong with a route, beside its length. */
  violations?(route: readonly number[]): number;
}

const LONGEST_DETOUR = 12;
const LONG_ROUTE = 1000;
/** For each cell of the board, the detours that are tried before a route may be taken, and before giving up. */
const TRIES = { least: 20, most: 400 };
/** One in so many detours that make a route a little worse is taken, to get out of corners. */
const SETBACK_ODDS = 24;

/** The direction of each step. */
export const waysOf = (grid: Grid, route: readonly number[]): Direction[] =>
  route.slice(1).map((cell, index) => DIRECTIONS.find((way) => grid.sides[4 * route[index] + way] === cell) ?? 0);

function anyRoute(
  { grid, start, finish, isPassable }: RouteConstraints,
  { random, allow }: GeneratorContext,
): number[] | undefined {
  const pace = pacer(allow);
  const route = [start];
  const seen = new Set(route);
  while (route.length > 0 && route[route.length - 1] !== finish) {
    pace();
    const around = shuffled(random, grid.around(route[route.length - 1]));
    const next = around.find((cell) => !seen.has(cell) && (cell === finish || isPassable(cell)));
    if (next === undefined) route.pop();
    else seen.add(route[route.push(next) - 1]);
  }
  return route.length > 0 ? route : undefined;
}

/** Leaves a route at random, and walks on until it joins it further along. */
function detour(
  constraints: RouteConstraints,
  route: readonly number[],
  indexOf: Int32Array,
  { random }: GeneratorContext,
): number[] | undefined {
  const from = random.below(route.length - 1);
  const walk = [route[from]];
  let passed = from;
  for (let tries = 0, way = random.below(4); tries < LONGEST_DETOUR; tries++) {
    if (random.below(3) > 0) way = random.below(4);
    const cell = constraints.grid.sides[4 * walk[walk.length - 1] + way];
    if (cell < 0 || walk.includes(cell)) continue;
    const index = indexOf[cell];
    if (index < 0 ? !constraints.isPassable(cell) : index < from) continue;
    if (cell === constraints.finish || (index > passed && random.below(2) === 0))
      return [...route.slice(0, from), ...walk, ...route.slice(index)];
    passed = Math.max(passed, index);
    walk.push(cell);
  }
  return undefined;
}

/** A route that fits, if one is found. Given one to begin with, it returns the first other one that it comes to. */
export function randomRoute(
  constraints: RouteConstraints,
  context: GeneratorContext,
  before?: readonly number[],
): readonly number[] | undefined {
  const { grid, lengths, violations } = constraints;
  const costOf = (cells: readonly number[]): number =>
    outside(cells.length - 1, lengths) + 2 * (violations?.(cells) ?? 0);
  let route = before ?? anyRoute(constraints, context);
  if (!route) return undefined;
  let cost = costOf(route);
  const indexOf = new Int32Array(grid.size).fill(-1);
  for (const [index, cell] of route.entries()) indexOf[cell] = index;
  for (let tries = 0; tries < TRIES.most * grid.size; tries++) {
    // On a large board one try takes long, since it goes over the whole route.
    if (tries % 64 === 0 || route.length > LONG_ROUTE) context.allow(0);
    if (cost === 0 && (before ? String(route) !== String(before) : tries >= TRIES.least * grid.size)) return route;
    const next = detour(constraints, route, indexOf, context);
    if (!next) continue;
    const nextCost = costOf(next);
    if (nextCost > cost + 2 || (nextCost > cost && context.random.below(SETBACK_ODDS) > 0)) continue;
    for (const cell of route) indexOf[cell] = -1;
    for (const [index, cell] of next.entries()) indexOf[cell] = index;
    route = next;
    cost = nextCost;
  }
  return undefined;
}
