// Passages that cross. A tunnel runs under one cell, the bridge, which is a straight corridor across it.
import { type Carver, OUTSIDE } from './carver.ts';
import { DOWN, LEFT, RIGHT, UNDER, UP, type Weave } from './flat-tilings.ts';
import type { Walls } from './walls.ts';

const SIDES = [RIGHT, LEFT, DOWN, UP];
/** The bits of a cell's passages that are no tunnels. */
const LEVEL = 0b11;

/** Whether a tunnel in this direction could run under a cell. */
export function isBridge(walls: Walls, cell: number, direction: number): boolean {
  const across = (direction & DOWN) ^ DOWN;
  return walls.has(walls.open, cell, across) && walls.has(walls.open, cell, across + 1) && walls.passagesOf(cell) === 2;
}

/** Whether a tunnel runs under a cell, and so passes its side in this direction. */
export function hasTunnel(walls: Walls, cell: number, direction: number): boolean {
  const mouth = walls.step(cell, direction);
  return mouth >= 0 && walls.has(walls.open, mouth, UNDER + (direction ^ 1));
}

/** The tunnels from a cell, rightwards or downwards, that have no bridge. */
export const strayTunnels = (walls: Walls, cell: number): number[] =>
  walls.open[cell] <= LEVEL
    ? []
    : [UNDER + RIGHT, UNDER + DOWN].filter(
        (way) => walls.has(walls.open, cell, way) && !isBridge(walls, walls.step(cell, way - UNDER), way),
      );

/** Leaves room for no tunnels, and for no change to the sides of a bridge. */
function keepCrossings({ walls, room }: Carver): void {
  room.set(walls.room());
  for (let cell = 0; cell < walls.size; cell++) room[cell] &= LEVEL;
  for (let cell = 0; cell < walls.size; cell++) {
    for (const way of [RIGHT, DOWN]) {
      if (!walls.has(walls.open, cell, UNDER + way)) continue;
      for (const side of SIDES) walls.close(room, walls.step(cell, way), side);
    }
  }
}

/**
 * Takes random cells out of the maze, and lets the cells round each reach over it. No two are side by side, and each keeps
 * a cell at one of its corners, by which its four neighbours stay connected.
 */
function setAside(carver: Carver, isTaken: (cell: number) => boolean): number[] {
  const { walls, room, marks, random, allow } = carver;
  const { columns } = walls.tiling as Weave;
  const corners = [-columns - 1, -columns + 1, columns - 1, columns + 1];
  allow(4 * walls.size);
  const mustStay = new Uint8Array(walls.size);
  const sites: number[] = [];
  for (let cell = 0; cell < walls.size; cell++) room[cell] &= LEVEL;
  for (let cell = 0; cell < walls.size; cell++) {
    carver.tick();
    if (mustStay[cell] || !SIDES.every((side) => walls.has(room, cell, side)) || random.below(4) === 0) continue;
    if (cell === walls.start || walls.finishes.has(cell)) continue;
    if (isTaken(cell) || SIDES.some((side) => isTaken(walls.step(cell, side)))) continue;
    const corner = corners.find((offset) => marks[cell + offset] !== OUTSIDE);
    if (corner === undefined) continue;
    mustStay[cell + corner] = 1;
    marks[cell] = OUTSIDE;
    for (const side of SIDES) walls.close(room, cell, side);
    for (const way of [RIGHT, DOWN]) room[walls.step(cell, way ^ 1)] |= walls.tiling.bits[UNDER + way];
    sites.push(cell);
  }
  return sites;
}

/** Makes a perfect maze with crossings by any method. None of them touches a cell that is taken. */
export function weave(carver: Carver, method: (carver: Carver) => void, isTaken: (cell: number) => boolean): void {
  const { walls, random } = carver;
  const sites = setAside(carver, isTaken);
  method(carver);
  for (const cell of sites) {
    carver.tick();
    const used = [RIGHT, DOWN].filter((way) => hasTunnel(walls, cell, way));
    if (used.length === 0) {
      walls.dig(cell, random.pick(SIDES));
      continue;
    }
    // One of the passages that reach over the cell comes up to run through it.
    const way = random.pick(used);
    walls.close(walls.open, walls.step(cell, way ^ 1), UNDER + way);
    walls.dig(cell, way);
    walls.dig(cell, way ^ 1);
  }
  keepCrossings(carver);
}
