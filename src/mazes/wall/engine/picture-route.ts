// A route that fills the dark cells of a picture, and a maze that has it as its solution.
//
// The squares are taken in blocks of 2 x 2. A line of blocks leads from start to finish, and the route swings through each.
// Any other block joins where the route runs along its side, by a detour round its four cells. So the route covers a
// tree of blocks, as Okamoto and Uehara's does.
import type { Allowance } from '../../../base/budget.ts';
import { InputError } from '../../../base/errors.ts';
import type { Random } from '../../../base/random.ts';
import type { Carver } from './carver.ts';
import { DisjointSets } from './disjoint-sets.ts';
import type { EqualRows } from './tiling.ts';
import type { Walls } from './walls.ts';

const NONE = -1;

/** A route that can be spliced, as the cell after each. */
export class Chain {
  readonly next: Int32Array;
  readonly first: number;

  constructor(size: number, cells: readonly number[], allow: Allowance) {
    allow(4 * size);
    this.next = new Int32Array(size).fill(NONE);
    this.first = cells[0];
    this.link(cells);
  }

  link(cells: readonly number[]): void {
    for (let index = 1; index < cells.length; index++) this.next[cells[index - 1]] = cells[index];
  }

  cells(): number[] {
    const cells: number[] = [];
    for (let cell = this.first; cell !== NONE; cell = this.next[cell]) cells.push(cell);
    return cells;
  }
}

/**
 * Visits nodes in the order of how many light ones lie on the way from the roots, and at random among equals. Returns the
 * node before each, which for a root is itself.
 */
export function cheapestWays(
  count: number,
  roots: readonly number[],
  neighbours: (node: number) => readonly number[],
  isDark: (node: number) => boolean,
  { random, allow }: { random: Random; allow: Allowance },
): Int32Array {
  allow(24 * count);
  const before = new Int32Array(count).fill(NONE);
  for (const root of roots) before[root] = root;
  for (let now = [...roots]; now.length > 0; allow(0)) {
    const later: number[] = [];
    while (now.length > 0) {
      const index = random.below(now.length);
      const node = now[index];
      now[index] = now[now.length - 1];
      now.pop();
      for (const next of neighbours(node)) {
        if (before[next] !== NONE) continue;
        before[next] = node;
        (isDark(next) ? now : later).push(next);
      }
    }
    now = later;
  }
  return before;
}

/** From a root to this node. */
export function wayTo(node: number, before: Int32Array): number[] {
  const way = [node];
  for (let at = node; before[at] !== at; at = before[at]) way.push(before[at]);
  return way.reverse();
}

class Blocks {
  readonly rows: number;
  readonly columns: number;
  private readonly walls: Walls;
  private readonly width: number;

  constructor(walls: Walls) {
    const { rows, columns } = walls.tiling as EqualRows;
    this.walls = walls;
    this.width = columns;
    this.rows = rows >> 1;
    this.columns = columns >> 1;
  }

  /** Clockwise from the top left. */
  cellsOf(block: number): number[] {
    const first = 2 * (Math.floor(block / this.columns) * this.width + (block % this.columns));
    return [first, first + 1, first + this.width + 1, first + this.width];
  }

  isWhole(block: number): boolean {
    return this.cellsOf(block).every((cell) => this.walls.isInside(cell));
  }

  /** The whole block beyond a side, clockwise from the top, or a negative number. Side `s` joins cells `s` and `s + 1`. */
  beyond(block: number, side: number): number {
    const row = Math.floor(block / this.columns) + [-1, 0, 1, 0][side];
    const column = (block % this.columns) + [0, 1, 0, -1][side];
    const isOnBoard = row >= 0 && column >= 0 && row < this.rows && column < this.columns;
    return isOnBoard && this.isWhole(row * this.columns + column) ? row * this.columns + column : NONE;
  }

  sideTowards(block: number, other: number): number {
    return SIDES.findIndex((side) => this.beyond(block, side) === other);
  }
}

const SIDES = [0, 1, 2, 3];
const BOTTOM = 2;

/** The route enters each block at its top left or bottom right, and leaves by a cell beside that one. */
function swingThrough(blocks: Blocks, line: readonly number[]): number[] {
  let entry = 0;
  return line.flatMap((block, index) => {
    const side = index + 1 < line.length ? blocks.sideTowards(block, line[index + 1]) : BOTTOM;
    const exit = side % 2 === 1 ? side : side + 1;
    const turn = (exit - entry + 4) % 4 === 1 ? 3 : 1;
    const corners = SIDES.map((step) => (entry + step * turn) % 4);
    entry = side === 1 || side === 2 ? 0 : 2;
    return corners.map((corner) => blocks.cellsOf(block)[corner]);
  });
}

/** Takes out the swings that only pass light cells, and are no use. */
function straightened(route: readonly number[], walls: Walls, dark: Uint8Array): number[] {
  const { columns } = walls.tiling as EqualRows;
  const touch = (one: number, other: number): boolean =>
    Math.abs(one - other) === columns || (Math.abs(one - other) === 1 && Math.max(one, other) % columns !== 0);
  const kept: number[] = [];
  for (const cell of route) {
    const isSwing = (): boolean =>
      kept.length > 2 && touch(kept[kept.length - 3], cell) && kept.slice(-2).every((passed) => !dark[passed]);
    while (isSwing()) kept.length -= 2;
    kept.push(cell);
  }
  return kept;
}

/** For squares, in which all four cells of a block are dark or light together. It chooses the ends too. */
export function routeThroughBlocks(carver: Carver, dark: Uint8Array): number[] {
  const { walls, allow } = carver;
  const blocks = new Blocks(walls);
  const count = blocks.rows * blocks.columns;
  const whole = Array.from({ length: count }, (_, block) => block).filter((block) => blocks.isWhole(block));
  if (whole.length === 0) throw new InputError('a solution that fills a picture needs a maze of at least 2x2 cells');
  const isDark = (block: number): boolean => dark[blocks.cellsOf(block)[0]] === 1;
  const around = (block: number): number[] => SIDES.map((side) => blocks.beyond(block, side)).filter((at) => at >= 0);
  const fromStart = cheapestWays(count, [whole[0]], around, isDark, carver);
  const line = wayTo(whole.findLast((block) => fromStart[block] !== NONE) as number, fromStart);
  const chain = new Chain(walls.size, swingThrough(blocks, line), allow);
  const isJoined = new Uint8Array(count);
  for (const block of line) isJoined[block] = 1;
  const sideCells = (block: number, side: number): number[] =>
    [side, (side + 1) % 4].map((corner) => blocks.cellsOf(block)[corner]);
  const runsAlong = ([one, other]: number[]): boolean => chain.next[one] === other || chain.next[other] === one;
  const reachable = (block: number): number[] =>
    around(block).filter((other) => !isJoined[block] || runsAlong(sideCells(block, blocks.sideTowards(block, other))));
  const before = cheapestWays(count, line, reachable, isDark, carver);
  for (const block of whole) {
    if (!isDark(block) || before[block] === NONE) continue;
    const branch: number[] = [];
    for (let at = block; !isJoined[at]; at = before[at]) branch.push(at);
    for (const added of branch.reverse()) {
      const side = blocks.sideTowards(before[added], added);
      const [one, other] = sideCells(before[added], side);
      const detour = [one, ...SIDES.map((step) => blocks.cellsOf(added)[(side + 3 + step) % 4]), other];
      chain.link(chain.next[one] === other ? detour : detour.reverse());
      isJoined[added] = 1;
    }
  }
  return straightened(chain.cells(), walls, dark);
}

/** Changes a perfect maze as little as it takes for it to have this route. */
export function impose(carver: Carver, route: readonly number[]): void {
  const { walls, room, allow } = carver;
  const old = walls.open.slice();
  const sets = new DisjointSets(walls.size, allow);
  allow(2 * walls.size);
  const isOnRoute = new Uint8Array(walls.size);
  walls.open.fill(0);
  for (const [move, cell] of route.entries()) {
    isOnRoute[cell] = 1;
    if (move > 0 && sets.join(route[move - 1], cell))
      walls.dig(cell, walls.wayBetween(room, cell, route[move - 1]) as number);
  }
  // The passages off the route come first, so that its false paths are few and long.
  const cells = Int32Array.from({ length: walls.size }, (_, cell) => cell);
  carver.random.shuffle(cells);
  for (const mayTouch of [false, true]) {
    for (const cell of cells) {
      carver.tick();
      for (let way = 0; way < 2 * walls.tiling.bitCount; way += 2) {
        if (!walls.has(old, cell, way)) continue;
        const next = walls.step(cell, way);
        if ((mayTouch || !(isOnRoute[cell] || isOnRoute[next])) && sets.join(cell, next)) walls.dig(cell, way);
      }
    }
  }
}
