import type { Grid } from '../../../base/grid.ts';
import type { Plot } from '../../core/plot.ts';

const FLIPS_PER_SQUARE = 6;
/** Spreading the missed points is done by annealing. Each gains 1, and two side by side cost `clash`. */
const SPREADING = { flipsPerSquare: 400, clash: 2.5, firstHeat: 0.9, lastHeat: 0.2 };

/** What the missed ones among a square's four corners cost. Points are numbered as the squares above and left of them. */
function costAround(points: Grid, inside: Uint8Array, square: number): number {
  const width = points.columns + 1;
  const isMissed = (point: number): boolean => {
    if (point < 0 || point % width === points.columns || point >= points.rows * width) return false;
    return (inside[point] + inside[point + 1] + inside[point + width] + inside[point + width + 1]) % 4 === 0;
  };
  let cost = 0;
  for (let corner = 0; corner < 4; corner++) {
    const across = corner & 1 ? 1 : -1;
    const down = corner & 2 ? width : -width;
    const point = square + Math.min(across, 0) + Math.min(down, 0);
    if (!isMissed(point)) continue;
    const outer = Number(isMissed(point + across)) + Number(isMissed(point + down));
    // A pair within the square is met from both its ends.
    const inner = Number(isMissed(point - across)) + Number(isMissed(point - down));
    cost += SPREADING.clash * (outer + inner / 2) - 1;
  }
  return cost;
}

/**
 * A random loop that winds over the whole board and passes about this share of its points. It is the rim of an area of
 * squares between points, which grows like a tree until it is everywhere and is then let go slack.
 */
export function sketchLoop(points: Grid, { cover, missesApart, random }: Plot): boolean[] {
  const width = points.columns + 1;
  /** The squares have a margin round them, so that the one above and left of a point has the point's row and column. */
  const inside = new Uint8Array((points.rows + 1) * width);
  const ring = [-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1];
  const squares = points
    .cells((point) => points.row(point) > 0 && points.column(point) > 0)
    .map((point) => point + points.row(point));
  /** What flipping a square adds to the length, or undefined if it would leave other than one loop. */
  const gainOf = (square: number): number | undefined => {
    let changes = 0;
    let alike = 0;
    for (let index = 0; index < 8; index++) {
      changes += inside[square + ring[index]] ^ inside[square + ring[(index + 1) & 7]];
      if (index % 2 === 0 && inside[square + ring[index]] === inside[square]) alike++;
    }
    return changes === 2 && alike > 0 && alike < 4 ? 2 * alike - 4 : undefined;
  };
  const target = cover * points.size;
  let length = 4;
  const front = squares.length > 0 ? [squares[random.below(squares.length)]] : [];
  const isSquare = new Set(squares);
  for (let isFirst = true; front.length > 0; isFirst = false) {
    // Growing from the newest squares as often as from any makes for long arms.
    const index = random.below(2) ? random.below(front.length) : Math.max(0, front.length - 1 - random.below(3));
    const [square] = front.splice(index, 1);
    if (inside[square] || !(isFirst || gainOf(square) === 2)) continue;
    inside[square] = 1;
    if (!isFirst) length += 2;
    for (let side = 0; side < 8; side += 2) if (isSquare.has(square + ring[side])) front.push(square + ring[side]);
  }
  for (let flip = 0; flip < FLIPS_PER_SQUARE * squares.length; flip++) {
    const square = squares[random.below(squares.length)];
    const gain = gainOf(square);
    if (gain === undefined || (gain < 0 && length + gain < target) || (gain > 0 && length > target)) continue;
    inside[square] ^= 1;
    length += gain;
  }
  const flips = missesApart ? SPREADING.flipsPerSquare * squares.length : 0;
  for (let flip = 0; flip < flips; flip++) {
    const square = squares[random.below(squares.length)];
    if (gainOf(square) === undefined) continue;
    const before = costAround(points, inside, square);
    inside[square] ^= 1;
    const heat = SPREADING.firstHeat + ((SPREADING.lastHeat - SPREADING.firstHeat) * flip) / flips;
    const odds = Math.exp((before - costAround(points, inside, square)) / heat);
    if (random.below(1000) >= 1000 * odds) inside[square] ^= 1;
  }
  return points.cells().flatMap((point) => {
    const below = point + points.row(point) + width + 1;
    return [inside[below] !== inside[below - width], inside[below] !== inside[below - 1]];
  });
}
