// A route that fills most of a picture's dark cells, on any tiling and between any ends. It begins as the way through the
// fewest light cells, and is then changed a few cells at a time.
import type { Carver } from './carver.ts';
import { UNDER } from './flat-tilings.ts';
import { Chain, cheapestWays, wayTo } from './picture-route.ts';

/** The most cells that one change adds, and the most that it drops. */
const REACH = 7;
/** The search ends after so many rounds that gain nothing, or so many in all. */
const PATIENCE = 60;
const MOST_ROUNDS = 1500;
const DARK = 2;
const LIGHT = -1;
/** The route is led to a dark part that it misses by a strip that counts as this, and that is this many cells to each side. */
const LURE = 1;
const LURE_WIDTH = 2;

class Grower {
  readonly chain: Chain;
  private readonly carver: Carver;
  private readonly neighbours: readonly (readonly number[])[];
  private readonly isOnRoute: Uint8Array;

  constructor(carver: Carver, neighbours: readonly (readonly number[])[], first: readonly number[]) {
    this.carver = carver;
    this.neighbours = neighbours;
    this.chain = new Chain(carver.walls.size, first, carver.allow);
    this.isOnRoute = new Uint8Array(carver.walls.size);
    for (const cell of first) this.isOnRoute[cell] = 1;
  }

  /** Tries changes all along the route, and keeps each that loses nothing. */
  improve(worth: Int8Array): void {
    const { next, first } = this.chain;
    for (let round = 0, idle = 0; idle < PATIENCE && round < MOST_ROUNDS; round++) {
      let gain = 0;
      for (let cell = first; next[cell] >= 0; cell = next[cell]) gain += this.change(cell, worth);
      idle = gain > 0 ? 0 : idle + 1;
    }
  }

  /** Strays from a cell at random, and takes that way if it soon comes back to the route. Returns the gain. */
  private change(from: number, worth: Int8Array): number {
    const { neighbours, isOnRoute, carver } = this;
    const { next } = this.chain;
    carver.tick();
    const ahead: number[] = [];
    for (let cell = next[from]; cell >= 0 && ahead.length <= REACH; cell = next[cell]) ahead.push(cell);
    const detour = [from];
    const total = (cells: readonly number[]): number => cells.reduce((sum, cell) => sum + worth[cell], 0);
    for (let head = from; ; ) {
      for (const end of neighbours[head]) {
        const skipped = ahead.indexOf(end);
        if (skipped < 0 || (head === from && skipped === 0)) continue;
        const gain = total(detour.slice(1)) - total(ahead.slice(0, skipped));
        if (gain < 0) continue;
        for (const cell of ahead.slice(0, skipped)) isOnRoute[cell] = 0;
        for (const cell of detour) isOnRoute[cell] = 1;
        this.chain.link([...detour, end]);
        return gain;
      }
      const free = neighbours[head].filter((cell) => !isOnRoute[cell] && !detour.includes(cell));
      if (free.length === 0 || detour.length > REACH) return 0;
      head = carver.random.pick(free);
      detour.push(head);
    }
  }
}

/** It passes no finish but the first. */
export function routeByGrowing(carver: Carver, dark: Uint8Array): number[] | undefined {
  const { walls, room, allow } = carver;
  const [finish] = walls.finishes;
  allow(100 * walls.size);
  const neighbours = Array.from({ length: walls.size }, (_, cell) =>
    walls
      .waysOf(room, cell)
      .filter((way) => walls.tiling.name !== 'weave' || way < UNDER)
      .map((way) => walls.step(cell, way))
      .filter((next) => next === finish || !walls.finishes.has(next)),
  );
  const waysFrom = (roots: readonly number[]): Int32Array =>
    cheapestWays(
      walls.size,
      roots,
      (cell) => neighbours[cell],
      (cell) => dark[cell] === 1,
      carver,
    );
  const fromStart = waysFrom([walls.start]);
  if (fromStart[finish] < 0) return undefined;
  const first = wayTo(finish, fromStart);
  const worth = Int8Array.from(dark, (isDark) => (isDark ? DARK : LIGHT));
  const lured = worth.slice();
  const before = waysFrom(first);
  const isLed = new Uint8Array(walls.size);
  for (const [cell, isDark] of dark.entries()) {
    for (let at = cell; isDark && before[at] >= 0 && before[at] !== at && !isLed[at]; at = before[at]) {
      isLed[at] = 1;
      let strip = dark[at] ? [] : [at];
      for (let step = 0; step < LURE_WIDTH; step++) strip = strip.flatMap((near) => [near, ...neighbours[near]]);
      for (const near of strip) if (!dark[near]) lured[near] = LURE;
    }
  }
  const grower = new Grower(carver, neighbours, first);
  grower.improve(lured);
  grower.improve(worth);
  return grower.chain.cells();
}
