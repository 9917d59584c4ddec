// Opens dead ends of a perfect maze, so that it has loops and yet just one shortest route.
import { IntegerStack } from '../../../base/integer-stack.ts';
import type { Carver } from './carver.ts';
import { Flood } from './flood.ts';
import { branchesOf } from './lengthen.ts';
import type { Walls } from './walls.ts';

/** Keeping the distances true after a passage between two branches may touch much of the maze, so that work is bounded. */
const UPDATES_PER_CELL = 16;
const FREE_UPDATES = 2 ** 23;

/** The distances from both ends, kept true as passages are opened. */
class Distances {
  private readonly walls: Walls;
  private readonly floods: readonly Flood[];
  private readonly queue: IntegerStack;
  private workLeft: number;

  constructor({ walls, allow }: Carver) {
    this.walls = walls;
    this.floods = [[walls.start], walls.finishes].map((ends) => new Flood(walls, ends, allow));
    this.queue = new IntegerStack(allow);
    this.workLeft = FREE_UPDATES + UPDATES_PER_CELL * walls.size;
  }

  /** Whether a passage between two cells leaves the route as it is, or if it may, gives a shorter one that has no rival. */
  allows(one: number, other: number, mayShorten: boolean): boolean {
    const [there, back] = this.floods;
    const gain = ([from, to]: number[]): number => back.levels[this.walls.start] - there.levels[from] - back.levels[to];
    const ends = gain([one, other]) > gain([other, one]) ? [one, other] : [other, one];
    if (this.workLeft <= 0 || gain(ends) <= 0) return this.workLeft > 0 && gain(ends) < 0;
    return mayShorten && this.floods.every((flood, end) => this.hasOneWayBack(flood, ends[end]));
  }

  update(one: number, other: number): void {
    const { walls, queue } = this;
    const { open, directions } = walls;
    for (const { levels } of this.floods) {
      queue.size = 0;
      queue.push(levels[one] < levels[other] ? one : other);
      for (let index = 0; index < queue.size; index++) {
        const cell = queue.items[index];
        const level = levels[cell] + 1;
        for (let direction = 0; direction < directions; direction++) {
          const next = walls.through(open, cell, direction);
          if (next < 0 || levels[next] <= level) continue;
          levels[next] = level;
          queue.push(next);
        }
      }
      this.workLeft -= queue.size;
    }
  }

  private hasOneWayBack(flood: Flood, from: number): boolean {
    for (let cell = from; ; this.workLeft--) {
      const direction = flood.wayBack(cell);
      if (direction === undefined) return true;
      if (flood.wayBack(cell, direction + 1) !== undefined) return false;
      cell = this.walls.step(cell, direction);
    }
  }
}

/** Returns how many dead ends the share comes to, and how many of those had to stay. */
export function braid(carver: Carver, share: number, mayShorten: boolean): { wanted: number; kept: number } {
  const { walls, room, random, allow } = carver;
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
      const ways: number[] = [];
      for (let direction = 0; direction < walls.directions; direction++) {
        const isWall = walls.has(room, cell, direction) && !walls.has(walls.open, cell, direction);
        if (isWall && isSafe(cell, walls.step(cell, direction))) ways.push(direction);
      }
      carver.tick();
      if (ways.length === 0) continue;
      const direction = ways[random.below(ways.length)];
      left -= walls.isDeadEnd(walls.step(cell, direction)) ? 2 : 1;
      const next = walls.dig(cell, direction);
      opened?.(cell, next);
    }
  };
  // Whoever strays into a branch has to come back to where it hangs, whatever loops it has, unless it has a finish.
  const { branches, route } = branchesOf(walls, allow);
  const withFinish = new Set([...walls.finishes].flatMap((cell) => (cell === route[0] ? [] : branches[cell])));
  openWhere((cell, next) => branches[cell] === branches[next] && !withFinish.has(branches[cell]));
  if (left <= 0) return { wanted, kept: 0 };
  const distances = new Distances(carver);
  const update = (cell: number, next: number): void => {
    distances.update(cell, next);
    allow(0);
  };
  openWhere((cell, next) => distances.allows(cell, next, false), update);
  // A new route frees dead ends that the old one held, so this goes on while it helps.
  for (let before = -1; mayShorten && left > 0 && left !== before; ) {
    before = left;
    openWhere((cell, next) => distances.allows(cell, next, true), update);
  }
  return { wanted, kept: Math.max(0, left) };
}
