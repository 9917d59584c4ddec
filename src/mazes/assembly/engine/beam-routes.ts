import type { Effort } from './effort.ts';

/** For each tick, the sides by which beams left their cells. */
export type Ticks = readonly (readonly number[])[];

/** What a cell of a route takes, once it is written as a row and a column. */
const BYTES_PER_CELL = 96;

/**
 * Routes from the start that between them take every side of every tick. A route is copied only where more beams leave
 * a cell than routes are on it.
 */
export function routesOfTicks(ticks: Ticks, arrows: Uint8Array, sides: Int32Array, effort: Effort): number[][] {
  const bytes = BYTES_PER_CELL * ticks.length;
  const routes = [[ticks[0][0] >> 2]];
  for (const beams of ticks) {
    const waiting = new Map<number, number[][]>();
    const leaving = new Map<number, number[]>();
    for (const route of routes) {
      const cell = route[route.length - 1];
      if (arrows[cell] === 0) route.push(2 * cell - route[route.length - 2]);
      else if (!waiting.get(cell)?.push(route)) waiting.set(cell, [route]);
    }
    for (const side of beams) if (!leaving.get(side >> 2)?.push(side)) leaving.set(side >> 2, [side]);
    for (const [cell, routesHere] of waiting) {
      const ways = leaving.get(cell) ?? [];
      while (routesHere.length < ways.length) {
        effort.allow(bytes);
        routesHere.push([...routesHere[0]]);
        routes.push(routesHere[routesHere.length - 1]);
      }
      for (const [index, route] of routesHere.entries()) route.push(sides[ways[index % ways.length]]);
    }
    effort.spend(routes.length);
  }
  // Whoever keeps the routes answers for them from here on.
  effort.allow(-bytes * (routes.length - 1));
  return routes;
}
