// Ways to make a perfect maze of all the cells that are inside, which have to be connected.
import { IntegerStack } from '../../../base/integer-stack.ts';
import { CARVED, type Carver, FREE } from './carver.ts';
import { DisjointSets } from './disjoint-sets.ts';
import { backtrackFlat, MEAN_GAPS, tributariesFlat } from './flat-methods.ts';

const FROM_FINISH = 2;
const GROWING = 3;

function joinEnds(carver: Carver): void {
  const { marks, walls } = carver;
  const [finish] = walls.finishes;
  const roots = [walls.start, finish];
  const sideMarks = [CARVED, FROM_FINISH];
  const heads = [...roots];
  marks[finish] = FROM_FINISH;
  marks[walls.start] = CARVED;
  for (let turn = 0; walls.start !== finish; turn ^= 1) {
    heads[turn] = carver.grow(heads[turn], roots[turn], sideMarks[turn]);
    if (marks[heads[turn]] !== FREE) return;
    marks[heads[turn]] = sideMarks[turn];
  }
}

/** Two paths grow in turn from start and finish until they meet. Then a path grows from each free cell until it joins. */
export function growTributaries(carver: Carver): void {
  const { marks, walls, random } = carver;
  const path = new IntegerStack(carver.allow);
  joinEnds(carver);
  for (const gap of MEAN_GAPS) {
    const skip = (): number => (gap === 1 ? 0 : random.below(2 * gap - 1));
    for (let root = skip(); root < walls.size; root += 1 + skip()) {
      for (let head = root; marks[head] === FREE; head = carver.grow(head, root, GROWING)) {
        marks[head] = GROWING;
        path.push(head);
      }
      while (path.size > 0) marks[path.pop()] = CARVED;
    }
  }
}

function tributaries(carver: Carver): void {
  const { walls, random, allow } = carver;
  if (walls.axes.length === 2) tributariesFlat(walls, random, allow);
  else growTributaries(carver);
}

function backtracker(carver: Carver, root = carver.walls.start): void {
  const { walls, random, allow } = carver;
  if (walls.axes.length === 2) backtrackFlat(walls, root, random, allow);
  else for (let head = root; head >= 0; head = carver.grow(head, root, CARVED)) carver.marks[head] = CARVED;
}

/** Random walks with their loops erased, which make every perfect maze equally likely. */
function wilson(carver: Carver): void {
  const { marks, walls, trail: exits } = carver;
  // Any root will do, and walks find one in the middle soonest.
  const root = marks.indexOf(FREE, walls.size >> 1);
  marks[root < 0 ? walls.start : root] = CARVED;
  for (let first = 0; first < walls.size; first++) {
    for (let cell = first; marks[cell] === FREE; cell = walls.step(cell, exits[cell]))
      exits[cell] = carver.choose(cell, -1, false);
    for (let cell = first; marks[cell] === FREE; cell = walls.dig(cell, exits[cell])) marks[cell] = CARVED;
  }
}

/** Takes the walls in random order, and removes each that parts two cells not yet joined. */
function kruskal(carver: Carver): void {
  const { walls, room, allow } = carver;
  const axes = walls.tiling.bitCount;
  allow(4 * walls.size * axes);
  const all = new Int32Array(walls.size * axes);
  const sets = new DisjointSets(walls.size, allow);
  let count = 0;
  for (let wall = 0; wall < all.length; wall++) if ((room[(wall / axes) | 0] >> (wall % axes)) & 1) all[count++] = wall;
  while (count > 0) {
    const place = carver.random.below(count--);
    const cell = (all[place] / axes) | 0;
    const direction = 2 * (all[place] % axes);
    all[place] = all[count];
    carver.tick();
    if (sets.join(cell, walls.step(cell, direction))) walls.dig(cell, direction);
  }
}

/** Joins on a random cell of the rim, again and again. */
function prim(carver: Carver, root = carver.walls.start): void {
  const { marks, walls, room } = carver;
  const rim = new IntegerStack(carver.allow);
  for (rim.push(root); rim.size > 0; ) {
    const place = carver.random.below(rim.size);
    const cell = rim.items[place];
    rim.items[place] = rim.pop();
    if (cell !== root) walls.dig(cell, carver.choose(cell, CARVED, true));
    marks[cell] = CARVED;
    for (let direction = 0; direction < walls.directions; direction++) {
      if (!walls.has(room, cell, direction)) continue;
      const next = walls.step(cell, direction);
      if (marks[next] !== FREE) continue;
      marks[next] = GROWING;
      rim.push(next);
    }
  }
}

/** One that grows from a single cell takes it as its `root`, which is the start by default. */
export type Method = (carver: Carver, root?: number) => void;

/** The first is the default. */
export const METHODS: Readonly<Record<string, Method>> = { tributaries, backtracker, wilson, kruskal, prim };
