// Fireflies that are scattered at random can seldom be joined, so a new puzzle's grow from a ring, beam by beam.
import { ARROWS, DIRECTIONS, type Direction } from '../../../base/grid.ts';
import { EMPTY } from '../../../core/token.ts';
import type { Plot } from '../../core/plot.ts';
import { wishedLines } from '../../layers/lines.ts';

export const FIREFLY_SHARE = 0.17;
const TRIES_PER_CELL = 6;
const LONGEST_BEAM = 10;
const LONGEST_SIDE = 4;
/** The percentage of its steps at which a beam turns by choice. */
const TURNING = 45;

export function plantFireflies({ grid, ground, open, random, twin, allow, wishes }: Plot): void {
  // A template or a symmetry keeps what was scattered.
  if (open.length < grid.size || open.some((cell) => twin(cell) !== cell) || Math.min(grid.rows, grid.columns) < 2)
    return;
  ground.fill(EMPTY, 0, grid.size);
  const isTaken = new Uint8Array(grid.size);
  const fireflies: number[] = [];
  const beams: number[][] = [];
  const lay = (beam: number[]): void => {
    const dot = DIRECTIONS.find((way) => grid.step(beam[0], way) === beam[1]) as Direction;
    ground[beam[0]] = `?${ARROWS[dot]}`;
    for (const cell of beam) isTaken[cell] = 1;
    fireflies.push(beam[0]);
    beams.push(beam);
  };

  const [height, width] = [grid.rows, grid.columns].map((side) => 1 + random.below(Math.min(side - 1, LONGEST_SIDE)));
  const ring = [(random.below(grid.rows - height) + height) * grid.columns + random.below(grid.columns - width)];
  for (const way of DIRECTIONS) ring.push(...grid.ray(ring[ring.length - 1], way).slice(0, way % 2 ? width : height));
  if (random.chance(50)) ring.reverse();
  const cut = 2 + random.below(ring.length - 4);
  lay(ring.slice(0, cut + 1));
  lay(ring.slice(cut));

  for (let tries = 0; tries < TRIES_PER_CELL * grid.size && fireflies.length < FIREFLY_SHARE * grid.size; tries++) {
    allow(0);
    const beam = [random.pick(fireflies)];
    const isFree = (cell?: number): boolean => cell !== undefined && !isTaken[cell] && !beam.includes(cell);
    let heading = random.pick(DIRECTIONS);
    for (let left = 2 + random.below(LONGEST_BEAM - 1); left > 0; left--) {
      const ways = DIRECTIONS.filter((way) => isFree(grid.step(beam[0], way)));
      if (ways.length === 0) break;
      if (!ways.includes(heading) || random.chance(TURNING)) heading = random.pick(ways);
      beam.unshift(grid.sides[4 * beam[0] + heading]);
    }
    if (beam.length > 2 && grid.around(beam[0]).every((near) => ground[near] === EMPTY)) lay(beam);
  }
  wishes.lines = wishedLines(beams, grid);
}
