// Islands that are scattered at random can seldom be joined, so a new puzzle's grow from one, bridge by bridge.
import { DIRECTIONS, type Direction } from '../../../base/grid.ts';
import { EMPTY } from '../../../core/token.ts';
import type { Plot } from '../../core/plot.ts';

export const ISLAND_SHARE = 0.25;
const ISLAND = '?';
const LONGEST_BRIDGE = 6;
const TRIES_PER_CELL = 12;

export function plantBridges({ grid, ground, open, random, twin, allow }: Plot): void {
  // A template that has decided on any cell keeps what was scattered round it.
  if (open.length < grid.size) return;
  ground.fill(EMPTY, 0, grid.size);
  const isUnderBridge = new Uint8Array(grid.size);
  const islands: number[] = [];
  const hasRoom = (cell: number): boolean =>
    [cell, twin(cell)].every(
      (place) => !isUnderBridge[place] && ![place, ...grid.around(place)].some((near) => ground[near] === ISLAND),
    ) && !grid.around(cell).includes(twin(cell));
  const lay = (cell: number): void => {
    for (const site of new Set([cell, twin(cell)])) {
      ground[site] = ISLAND;
      islands.push(site);
    }
  };
  const build = (from: number, direction: Direction): void => {
    const way = grid.ray(from, direction).slice(0, 2 + random.below(LONGEST_BRIDGE - 1));
    const end = way.pop();
    if (end === undefined || !hasRoom(end) || way.some((cell) => isUnderBridge[cell] || ground[cell] === ISLAND))
      return;
    for (const cell of way) isUnderBridge[cell] = isUnderBridge[twin(cell)] = 1;
    lay(end);
  };
  lay(open.find(hasRoom) ?? open[0]);
  for (let tries = 0; tries < TRIES_PER_CELL * grid.size && islands.length < ISLAND_SHARE * grid.size; tries++) {
    allow(0);
    build(random.pick(islands), random.pick(DIRECTIONS));
  }
}
