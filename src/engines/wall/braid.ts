// Opens dead ends of a perfect maze, so that it has loops and yet the same one shortest route.
import { IntegerStack } from '../../base/integer-stack.ts';
import type { Carver } from './carver.ts';
import { Flood } from './flood.ts';

/** Keeping the distances true after a passage between two branches may touch much of the maze, so that work is bounded. */
const UPDATES_PER_CELL = 16;
const FREE_UPDATES = 2 ** 20;

/** For each cell, the cell of the route that its branch hangs from. */
function branchesOf({ walls, allow }: Carver): Int32Array {
  const flood = new Flood(walls, walls.start, allow);
  const [route] = flood.routesFrom(walls.finish, allow);
  allow(4 * walls.size);
  const branches = new Int32Array(walls.size).fill(-1);
  for (const cell of route) branches[cell] = cell;
  for (const cell of flood.order) {
    if (branches[cell] < 0) branches[cell] = branches[cell + walls.offsets[flood.wayBack(cell) as number]];
  }
  return branches;
}

/** Lowers the levels that a new passage between two cells makes too high, and returns how many. */
function shorten({ walls }: Carver, levels: Int32Array, ends: readonly number[], queue: IntegerStack): number {
  queue.size = 0;
  queue.push(levels[ends[0]] < levels[ends[1]] ? ends[0] : ends[1]);
  for (let index = 0; index < queue.size; index++) {
    const cell = queue.items[index];
    for (let direction = 0; direction < walls.offsets.length; direction++) {
      const next = cell + walls.offsets[direction];
      if (!walls.has(walls.open, cell, direction) || levels[next] <= levels[cell] + 1) continue;
      levels[next] = levels[cell] + 1;
      queue.push(next);
    }
  }
  return queue.size;
}

/** Returns how many dead ends the share comes to, and how many of those had to stay. */
export function braid(carver: Carver, share: number): { wanted: number; kept: number } {
  const { walls, room, random, allow } = carver;
  const { offsets } = walls;
  const list = new IntegerStack(allow);
  for (let cell = 0; cell < walls.size; cell++) if (walls.isDeadEnd(cell)) list.push(cell);
  const deadEnds = list.items.subarray(0, list.size);
  random.shuffle(deadEnds);
  const wanted = Math.round(share * deadEnds.length);
  let left = wanted;
  const openWhere = (
    isSafe: (cell: number, next: number) => boolean,
    opened?: (cell: number, next: number) => void,
  ): void => {
    for (const cell of deadEnds) {
      if (left <= 0 || !walls.isDeadEnd(cell)) continue;
      const isWall = (direction: number): boolean =>
        walls.has(room, cell, direction) && !walls.has(walls.open, cell, direction);
      const ways = [...offsets.keys()].filter(
        (direction) => isWall(direction) && isSafe(cell, cell + offsets[direction]),
      );
      carver.tick();
      if (ways.length === 0) continue;
      const direction = ways[random.below(ways.length)];
      left -= walls.isDeadEnd(cell + offsets[direction]) ? 2 : 1;
      const next = walls.dig(cell, direction);
      opened?.(cell, next);
    }
  };
  // Whoever strays into a branch has to come back to where it hangs, whatever loops it has.
  const branches = branchesOf(carver);
  openWhere((cell, next) => branches[cell] === branches[next]);
  if (left <= 0) return { wanted, kept: 0 };
  const [there, back] = [walls.start, walls.finish].map((end) => new Flood(walls, end, allow).levels);
  const queue = new IntegerStack(allow);
  let updates = FREE_UPDATES + UPDATES_PER_CELL * walls.size;
  openWhere(
    (cell, next) => updates > 0 && Math.min(there[cell] + back[next], there[next] + back[cell]) > there[walls.finish],
    (...ends) => {
      updates -= shorten(carver, there, ends, queue) + shorten(carver, back, ends, queue);
      allow(0);
    },
  );
  return { wanted, kept: Math.max(0, left) };
}
