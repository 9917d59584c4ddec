// Plants a corridor from start to finish with pairs on it, so that only one setting of them has a route.
import { DIRECTIONS, opposite } from '../../../base/grid.ts';
import { OPEN_PLACE } from '../../../core/token.ts';
import { pick, shuffled } from '../../shared/planting/chance.ts';
import type { Range } from '../../shared/planting/lengths.ts';
import { hasWay, readWays } from '../arrows.ts';
import { ALL_WAYS } from '../engine/ways.ts';
import { randomRoute, waysOf } from '../making/random-route.ts';
import type { Outline, TokenGrid } from '../making/token-grid.ts';
import { CROSSING } from './board.ts';

/** A board in the making. A cell whose token is still `_` is written from its open sides. */
export interface EprDraft {
  readonly tokens: string[];
  readonly ways: Uint8Array;
}

/** A number, and those of its cells that a template gives. */
export type Pair = readonly [number: string, cells: readonly number[]];

export const isNumber = (token: string): boolean => /^\d/.test(token);

export const sidesOfToken = (token: string): number => (/[#.]/.test(token) ? 0 : (readWays(token) ?? ALL_WAYS));

/** Opens or closes a side from both of its cells. */
export function setSide({ grid }: TokenGrid, { ways }: EprDraft, cell: number, way: number, isOpen: boolean): void {
  const next = grid.sides[4 * cell + way];
  if (next < 0) return;
  for (const [end, bit] of [
    [cell, 1 << way],
    [next, 1 << (way ^ 2)],
  ])
    ways[end] = isOpen ? ways[end] | bit : ways[end] & ~bit;
}

/** For each cell that a route passes straight, 1 if it does so horizontally and else 0. */
export function axesOf({ grid }: TokenGrid, route: readonly number[]): Map<number, number> {
  const ways = waysOf(grid, route);
  const axes = new Map<number, number>();
  for (let index = 1; index < ways.length; index++)
    if (ways[index] === ways[index - 1]) axes.set(route[index], ways[index] & 1);
  return axes;
}

/**
 * Tells whether a cell, as the partner of a number on the route, seems to block a short cut: the way across it joins two
 * parts of the route that are far apart, and still has to pass the twin.
 */
export function blocksShortCut(
  tokenGrid: TokenGrid,
  { tokens, ways }: EprDraft,
  route: readonly number[],
  twin: number,
): (cell: number) => boolean {
  const { grid } = tokenGrid;
  const axis = axesOf(tokenGrid, route).get(twin);
  if (axis === undefined) return () => false;
  // Each cell hangs on some step of the route, by a side path of some length.
  const hanging = new Map(route.map((cell, step) => [cell, { step, away: 0 }]));
  for (const [cell, { step, away }] of hanging) {
    for (const way of tokens[cell] === OPEN_PLACE ? DIRECTIONS : []) {
      const next = grid.sides[4 * cell + way];
      if (hasWay(ways[cell], way) && !hanging.has(next)) hanging.set(next, { step, away: away + 1 });
    }
  }
  const twinStep = route.indexOf(twin);
  return (cell) => {
    const [one, other] = [axis, axis ^ 2].map((way) => hanging.get(grid.sides[4 * cell + way]));
    if (!one || !other || (one.step - twinStep) * (other.step - twinStep) < 0) return false;
    return one.away + 2 + other.away < Math.abs(one.step - other.step);
  };
}

/** How far a route is from suiting the template, and from having a straight cell for each pair. */
function violations(
  tokenGrid: TokenGrid,
  { tokens }: Outline,
  pairs: readonly Pair[],
  route: readonly number[],
): number {
  const axes = axesOf(tokenGrid, route);
  let count = 0;
  let room = 0;
  for (const [index, way] of waysOf(tokenGrid.grid, route).entries()) {
    const from = tokens[route[index]];
    const to = tokens[route[index + 1]];
    if (from !== OPEN_PLACE && !hasWay(sidesOfToken(from), way)) count++;
    if (to !== OPEN_PLACE && !hasWay(sidesOfToken(to), opposite(way))) count++;
    if (axes.has(route[index])) room += Number(from === OPEN_PLACE);
    else if (index > 0 && (from === CROSSING || isNumber(from))) count++;
  }
  for (const [, cells] of pairs) {
    if (cells.length < 2) room -= 1.5 - cells.length / 2;
    else if (axes.get(cells[0]) === axes.get(cells[1])) count++;
  }
  return count + Math.max(0, -room);
}

/** Puts each missing cell of a pair on the route if that has one of the right axis to spare, and else off it. */
function placePairs(
  tokenGrid: TokenGrid,
  { tokens }: EprDraft,
  pairs: readonly Pair[],
  route: readonly number[],
): boolean {
  const { random } = tokenGrid.context;
  const axes = axesOf(tokenGrid, route);
  const onRoute = new Set(route);
  const free = shuffled(
    random,
    tokenGrid.grid.cells((cell) => tokens[cell] === OPEN_PLACE && (axes.has(cell) || !onRoute.has(cell))),
  );
  const put = (number: string, fits: (cell: number) => boolean): number | undefined => {
    tokenGrid.context.allow(0);
    const cell = free.find((candidate) => tokens[candidate] === OPEN_PLACE && fits(candidate));
    if (cell !== undefined) tokens[cell] = number;
    return cell;
  };
  const open = pairs.filter(([, cells]) => cells.length < 2);
  const firsts = open.map(([number, cells]) => cells[0] ?? put(number, (cell) => axes.has(cell)));
  return open.every(([number], index) => {
    const axis = axes.get(firsts[index]);
    const second =
      put(number, (cell) => axes.has(cell) && axes.get(cell) !== axis) ?? put(number, (cell) => !axes.has(cell));
    return firsts[index] !== undefined && second !== undefined;
  });
}

/** Hangs the other cells on the corridor as blind alleys, which add no route. */
function addAlleys(tokenGrid: TokenGrid, layout: EprDraft): void {
  const { grid, context } = tokenGrid;
  const { tokens, ways } = layout;
  const growing = grid.cells((cell) => tokens[cell] === OPEN_PLACE && ways[cell] > 0);
  while (growing.length > 0) {
    tokenGrid.pace();
    const index = context.random.below(growing.length);
    const cell = growing[index];
    const next = pick(
      context.random,
      grid.around(cell).filter((next) => tokens[next] === OPEN_PLACE && ways[next] === 0),
    );
    if (next === undefined) growing.splice(index, 1);
    else setSide(tokenGrid, layout, cell, waysOf(grid, [cell, growing[growing.push(next) - 1]])[0], true);
  }
}

export function plantPairs(
  tokenGrid: TokenGrid,
  outline: Outline,
  pairs: readonly Pair[],
  lengths: Range,
): EprDraft | undefined {
  const { grid, context } = tokenGrid;
  const route = randomRoute(
    {
      ...outline,
      grid,
      lengths,
      isPassable: (cell) => !tokenGrid.isBlocked(outline.tokens[cell]),
      violations: (path) => violations(tokenGrid, outline, pairs, path),
    },
    context,
  );
  const layout = { tokens: [...outline.tokens], ways: new Uint8Array(grid.size) };
  if (!route || !placePairs(tokenGrid, layout, pairs, route)) return undefined;
  for (const [index, way] of waysOf(grid, route).entries()) setSide(tokenGrid, layout, route[index], way, true);
  addAlleys(tokenGrid, layout);
  return layout;
}
