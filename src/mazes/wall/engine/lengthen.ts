// Makes the route of a perfect maze longer. Joining two of its branches and cutting it between them keeps the maze perfect.
import type { Allowance } from '../../../base/budget.ts';
import type { Carver } from './carver.ts';
import { Flood } from './flood.ts';
import type { Walls } from './walls.ts';

/** Rounds without a longer route. */
const PATIENCE = 200;

/** The route from the nearest finish back to the start, and for each cell the move of it that its branch hangs from. */
export function branchesOf(
  walls: Walls,
  allow: Allowance,
): { route: Int32Array; branches: Int32Array; levels: Int32Array } {
  const flood = new Flood(walls, [walls.start], allow);
  const [route] = flood.routesFrom(flood.nearestOf(walls.finishes)[0], allow);
  allow(4 * walls.size);
  const branches = new Int32Array(walls.size).fill(-1);
  for (const cell of route) branches[cell] = flood.levels[cell] - 1;
  for (const cell of flood.order) {
    if (branches[cell] < 0) branches[cell] = branches[walls.step(cell, flood.wayBack(cell) as number)];
  }
  return { route, branches, levels: flood.levels };
}

/** The length of the shortest route, and whether two finishes are as near. */
export function shortestRoutes(walls: Walls, allow: Allowance): { length: number; isTied: boolean } {
  const flood = new Flood(walls, [walls.start], allow);
  const nearest = flood.nearestOf(walls.finishes);
  return { length: flood.levels[nearest[0]] - 1, isTied: nearest.length > 1 };
}

interface Detour {
  readonly cell: number;
  readonly direction: number;
  /** The move at which it joins the route again. */
  readonly end: number;
  readonly gain: number;
}

/** Takes detours that do not overlap, each losing at most `tolerance` moves, and returns the length that they leave. */
function takeDetours({ walls, room, random }: Carver, wanted: number, tolerance: number, allow: Allowance): number {
  const { route, branches, levels } = branchesOf(walls, allow);
  const last = route.length - 1;
  const detours: (Detour | undefined)[] = Array(last);
  const seen = new Int32Array(last);
  for (let cell = 0; cell < walls.size; cell++) {
    for (let direction = 0; direction < walls.directions; direction++) {
      if (!walls.has(room, cell, direction) || walls.has(walls.open, cell, direction)) continue;
      const next = walls.step(cell, direction);
      const begin = branches[cell];
      const end = branches[next];
      const gain = levels[cell] + levels[next] - 2 * end - 1;
      if (begin < end && gain >= -tolerance && random.below(++seen[begin]) === 0)
        detours[begin] = { cell, direction, end, gain };
    }
  }
  let length = last;
  for (let move = 0; move < last && length < wanted; move++) {
    const detour = detours[move];
    // A loss is only a way out of a dead end of the search, so few are taken.
    if (!detour || (detour.gain < 0 && random.below(4) > 0)) continue;
    const cut = last - move - random.below(detour.end - move);
    const way = walls.wayBetween(room, route[cut], route[cut - 1]);
    if (way === undefined) continue;
    walls.close(walls.open, route[cut], way);
    walls.dig(detour.cell, detour.direction);
    length = length + detour.gain;
    move = detour.end;
  }
  return length;
}

/** Goes on until the route is this long, and tells `reached` of each record on the way. False if it gives up. */
export function lengthen(carver: Carver, wanted: number, reached: (length: number) => void): boolean {
  const { walls } = carver;
  // Crossings and further finishes can hem a route in for good, and then a new maze does better.
  const mayBeHemmedIn = walls.tiling.name === 'weave' || walls.finishes.size > 1;
  // Each round's arrays replace the last one's, so only the first is counted.
  let allow = carver.allow;
  for (let length = 0, best = 0, idle = 0, isStuck = false; ; allow = () => carver.allow(0)) {
    const taken = takeDetours(carver, wanted, isStuck ? 2 << carver.random.below(3) : 0, allow);
    // The detours may have brought another finish nearer.
    const next = walls.finishes.size === 1 ? taken : shortestRoutes(walls, allow).length;
    if (next >= wanted) return true;
    isStuck = next === length && carver.random.below(8) === 0;
    length = next;
    idle = length > best ? 0 : idle + 1;
    if (mayBeHemmedIn && idle > PATIENCE) return false;
    best = Math.max(best, length);
    reached(best);
  }
}
