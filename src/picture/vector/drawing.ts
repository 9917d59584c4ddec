// A drawing is paths and text at fixed positions, in which a square cell is 40 wide. SVG and PDF only copy it out.
import { pace } from '../../base/pace.ts';

export const CELL = 40;
export const HALF = CELL / 2;

export type Spot = readonly [x: number, y: number];

export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly dash?: readonly number[];
  readonly opacity?: number;
  /** Ends and corners are round unless they are `square`, or `cut` off at the end. */
  readonly ends?: 'square' | 'cut';
}

export interface Path extends Paint {
  /** In SVG's notation. */
  readonly path: string;
}

export interface Lettering {
  readonly size: number;
  readonly fill: string;
  readonly isBold?: boolean;
  /** The middle by default. */
  readonly anchor?: 'start' | 'end';
  /** The colour of an outline that keeps it legible over lines. */
  readonly halo?: string;
}

export interface Text extends Lettering {
  readonly text: string;
  /** Halfway up a digit. */
  readonly at: Spot;
}

export interface Group {
  readonly at: Spot;
  readonly scale?: number;
  readonly items: Iterable<Item>;
}

export type Item = Path | Text | Group;

export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** May be gone through only once. */
  readonly items: Iterable<Item>;
}

export const rounded = (value: number): number => Math.round(100 * value) / 100 + 0;

/** Nearly every path is made through this, so here their making counts against the budgets. */
export function written([x, y]: Spot): string {
  pace();
  return `${rounded(x)} ${rounded(y)}`;
}

export const baselineOf = ({ at, size }: Text): number => at[1] + 0.36 * size;
export const haloWidth = ({ size }: Text): number => Math.min(4.5, 0.3 * size);

export const moved = ([x, y]: Spot, [across, down]: Spot, times = 1): Spot => [x + across * times, y + down * times];
export const between = (from: Spot, to: Spot, share = 0.5): Spot => moved(from, moved(to, from, -1), share);
export const distance = (from: Spot, to: Spot): number => Math.sqrt((to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2);
export const wayFrom = (from: Spot, to: Spot): Spot =>
  moved([0, 0], moved(to, from, -1), 1 / (distance(from, to) || 1));
export const rightOf = ([x, y]: Spot): Spot => [-y, x];

/** Clockwise from north. */
export const wayAt = (degrees: number): Spot => [
  Math.sin((degrees * Math.PI) / 180),
  -Math.cos((degrees * Math.PI) / 180),
];

export const line = (...spots: readonly Spot[]): string => polyline(spots);
export const polyline = (spots: readonly Spot[]): string => `M${spots.map(written).join('L')}`;
export const polygon = (spots: readonly Spot[]): string => `${polyline(spots)}Z`;

export function circle([x, y]: Spot, radius: number): string {
  const half = `A${written([radius, radius])} 0 1 0 `;
  return `M${written([x - radius, y])}${half}${written([x + radius, y])}${half}${written([x - radius, y])}Z`;
}

export function rectangle([left, top]: Spot, [right, bottom]: Spot, radius = 0): string {
  if (radius === 0) return `M${written([left, top])}H${rounded(right)}V${rounded(bottom)}H${rounded(left)}Z`;
  const bend = (x: number, y: number): string => `A${written([radius, radius])} 0 0 1 ${written([x, y])}`;
  const upper = `H${rounded(right - radius)}${bend(right, top + radius)}V${rounded(bottom - radius)}${bend(right - radius, bottom)}`;
  return `M${written([left + radius, top])}${upper}H${rounded(left + radius)}${bend(left, bottom - radius)}V${rounded(top + radius)}${bend(left + radius, top)}Z`;
}

export const square = (middle: Spot, half: number, radius = 0): string =>
  rectangle(moved(middle, [-half, -half]), moved(middle, [half, half]), radius);

/** Corners at even turns, whose distances from the middle go round `radii`. */
export const cornersAround = (middle: Spot, count: number, radii: readonly number[], degrees = 0): Spot[] =>
  Array.from({ length: count }, (_, index) =>
    moved(middle, wayAt(degrees + (360 * index) / count), radii[index % radii.length]),
  );

export function arrowhead(tip: Spot, way: Spot, length: number, breadth = 0.5): string {
  const base = moved(tip, way, -length);
  return polygon([tip, moved(base, rightOf(way), breadth * length), moved(base, rightOf(way), -breadth * length)]);
}

/** A shaft and its head, as one outline to fill. */
export function arrow(from: Spot, tip: Spot, width: number, head: number): string {
  const way = wayFrom(from, tip);
  const base = moved(tip, way, -head);
  const side = (sign: number): Spot[] => [
    moved(from, rightOf(way), (sign * width) / 2),
    moved(base, rightOf(way), (sign * width) / 2),
    moved(base, rightOf(way), sign * Math.max(0.5 * head, width)),
  ];
  return polygon([...side(1), tip, ...side(-1).reverse()]);
}

const PATHS_PER_ITEM = 2000;

/** Many paths of one paint, in items of a size that every viewer takes. */
export function* painted(paths: Iterable<string>, paint: Paint): Generator<Path> {
  let batch: string[] = [];
  for (const path of paths) {
    if (batch.push(path) < PATHS_PER_ITEM) continue;
    yield { ...paint, path: batch.join('') };
    batch = [];
  }
  if (batch.length > 0) yield { ...paint, path: batch.join('') };
}

/** The share of a text's width that lies to the left of its point. */
export const SHARE_LEFT_OF_ANCHOR = { start: 0, middle: 0.5, end: 1 };
