// Ways to make a perfect maze of all the cells that are inside, which have to be connected.
import { IntegerStack } from '../../../base/integer-stack.ts';
import { CARVED, type Carver, FREE } from './carver.ts';
import { backtrackFlat } from './flat-backtracker.ts';

const FROM_FINISH = 2;
const GROWING = 3;
/** Sweeps with ever shorter random gaps take the cells in no visible order, and yet read memory from end to end. */
const MEAN_GAPS = [4096, 512, 64, 16, 4, 2, 1];

function joinEnds(carver: Carver): void {
  const { marks, walls } = carver;
  const roots = [walls.start, walls.finish];
  const sideMarks = [CARVED, FROM_FINISH];
  const heads = [...roots];
  marks[walls.finish] = FROM_FINISH;
  marks[walls.start] = CARVED;
  for (let turn = 0; walls.start !== walls.finish; turn ^= 1) {
    heads[turn] = carver.grow(heads[turn], roots[turn], sideMarks[turn]);
    if (marks[heads[turn]] !== FREE) return;
    marks[heads[turn]] = sideMarks[turn];
  }
}

/** Two paths grow in turn from start and finish until they meet. Then a path grows from each free cell until it joins. */
function tributaries(carver: Carver): void {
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

function backtracker(carver: Carver): void {
  const { walls, random, allow } = carver;
  const { start } = walls;
  if (walls.axes.length === 2) backtrackFlat(walls, random, allow);
  else for (let head = start; head >= 0; head = carver.grow(head, start, CARVED)) carver.marks[head] = CARVED;
}

/** Random walks with their loops erased, which make every perfect maze equally likely. */
function wilson(carver: Carver): void {
  const { marks, walls, entries: exits } = carver;
  // Any root will do, and walks find one in the middle soonest.
  const root = marks.indexOf(FREE, walls.size >> 1);
  marks[root < 0 ? walls.start : root] = CARVED;
  for (let first = 0; first < walls.size; first++) {
    for (let cell = first; marks[cell] === FREE; cell += walls.offsets[exits[cell]])
      exits[cell] = carver.choose(cell, -1, false);
    for (let cell = first; marks[cell] === FREE; cell = walls.dig(cell, exits[cell])) marks[cell] = CARVED;
  }
}

/** Takes the walls in random order, and removes each that parts two cells not yet joined. */
function kruskal(carver: Carver): void {
  const { walls, room, allow } = carver;
  const axes = walls.axes.length;
  allow(4 * walls.size * (axes + 1));
  const all = new Int32Array(walls.size * axes);
  // Minus the size of a set at its leader, and else the cell above.
  const above = new Int32Array(walls.size).fill(-1);
  const leaderOf = (cell: number): number => {
    let leader = cell;
    for (; above[leader] >= 0; leader = above[leader])
      if (above[above[leader]] >= 0) above[leader] = above[above[leader]];
    return leader;
  };
  let count = 0;
  for (let wall = 0; wall < all.length; wall++) if ((room[(wall / axes) | 0] >> (wall % axes)) & 1) all[count++] = wall;
  while (count > 0) {
    const place = carver.random.below(count--);
    const cell = (all[place] / axes) | 0;
    const direction = 2 * (all[place] % axes);
    all[place] = all[count];
    carver.tick();
    const one = leaderOf(cell);
    const other = leaderOf(cell + walls.offsets[direction]);
    if (one === other) continue;
    const [larger, smaller] = above[one] < above[other] ? [one, other] : [other, one];
    above[larger] += above[smaller];
    above[smaller] = larger;
    walls.dig(cell, direction);
  }
}

/** Joins on a random cell of the rim, again and again. */
function prim(carver: Carver): void {
  const { marks, walls, room } = carver;
  const rim = new IntegerStack(carver.allow);
  for (rim.push(walls.start); rim.size > 0; ) {
    const place = carver.random.below(rim.size);
    const cell = rim.items[place];
    rim.items[place] = rim.pop();
    if (cell !== walls.start) walls.dig(cell, carver.choose(cell, CARVED, true));
    marks[cell] = CARVED;
    for (let direction = 0; direction < walls.offsets.length; direction++) {
      const next = cell + walls.offsets[direction];
      if (!walls.has(room, cell, direction) || marks[next] !== FREE) continue;
      marks[next] = GROWING;
      rim.push(next);
    }
  }
}

/** The first is the default. */
export const METHODS = { tributaries, backtracker, wilson, kruskal, prim };
