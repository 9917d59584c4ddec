import { DIRECTIONS } from '../../base/grid.ts';
import { pace } from '../../base/pace.ts';
import {
  type Facet,
  type Form,
  hasShape,
  type MarkOf,
  marginDepth,
  marksOf,
  type Picture,
  type Place,
  type Wall,
} from '../picture.ts';
import {
  CELL,
  circle,
  cornersAround,
  distance,
  HALF,
  polygon,
  rounded,
  type Spot,
  square,
  written,
} from './drawing.ts';

export const TRIANGLE_SIDE = 66;
const HEXAGON_RADIUS = 25;
const FREE_RADIUS = 15;
/** Across and down, for each half cell. */
const PITCHES: Readonly<Record<Form | 'square' | 'free' | 'named' | 'circuit', Spot>> = {
  square: [HALF, HALF],
  free: [HALF, HALF],
  tile: [HALF, HALF],
  node: [26, 26],
  named: [38, 38],
  hexagon: [(HEXAGON_RADIUS * Math.sqrt(3)) / 2, 0.75 * HEXAGON_RADIUS],
  upward: [0, 0],
  downward: [0, 0],
  circuit: [6, 6],
};

/** Where the places of a picture lie in its drawing, and how much room they take. */
export class Frame {
  /** The cells of a `free` board may have any shape. */
  readonly form: Form | 'square' | 'free';
  readonly spots: ReadonlyMap<string, MarkOf<'spot'>>;
  /** The corners of all that is drawn. */
  readonly least: Spot;
  readonly most: Spot;
  /** The radius within which a cell's figures stay. */
  readonly room: number;
  private readonly pitch: Spot;

  constructor(picture: Picture) {
    const { marks, rows, columns, ground } = picture;
    const spots = marksOf(marks, 'spot');
    const isNamed = spots[0]?.name !== undefined;
    this.form = spots[0]?.form ?? (picture.isOffLattice ? 'free' : 'square');
    this.spots = new Map(
      spots.map((spot) => {
        pace();
        return [spot.at.join(), spot];
      }),
    );
    const plainForm = isNamed ? 'named' : this.form;
    this.pitch = PITCHES[hasShape(marks, 'box') ? 'circuit' : plainForm];
    if (this.form === 'node') this.room = 14;
    else if (spots[0]?.facet) this.room = 17;
    else this.room = HALF;
    const bounds = [Infinity, Infinity, -Infinity, -Infinity];
    const include = ([x, y]: Spot, margin: number): void => {
      bounds.splice(
        0,
        4,
        Math.min(bounds[0], x - margin),
        Math.min(bounds[1], y - margin),
        Math.max(bounds[2], x + margin),
        Math.max(bounds[3], y + margin),
      );
    };
    if (ground !== 'spots' || spots.length === 0) {
      const reachesOut = ground === 'paper' || marksOf(marks, 'end').some(({ at }) => at[0] % 2 === 0);
      const rim = picture.hasRimClues ? 17 : reachesOut ? 14 : 4;
      const [top, right, bottom, left] = DIRECTIONS.map((side) => 2 * marginDepth(picture, side));
      const first = this.locate([-top, -left]);
      include(first, hasShape(marks, 'pointer') ? HALF : 0);
      include(first, rim);
      include(this.locate([2 * rows + bottom, 2 * columns + right]), rim);
    }
    if (picture.table) include(this.locate([2 * picture.table.rows, 2 * picture.table.columns]), 4);
    for (const { at, facet, form } of spots) {
      pace();
      if (facet) for (const corner of this.cornersOf(facet)) include(corner, facet.joins.some(Boolean) ? 12 : 3);
      else if (form === 'hexagon') include(this.locate(at), HEXAGON_RADIUS + 2);
      else include(this.locate(at), form === 'tile' ? 28 : HALF);
    }
    this.least = [bounds[0], bounds[1]];
    this.most = [bounds[2], bounds[3]];
  }

  locate(at: Place): Spot {
    const facet = this.pitch[0] === 0 ? this.spots.get(at.join())?.facet : undefined;
    if (!facet) return [at[1] * this.pitch[0], at[0] * this.pitch[1]];
    const [one, two, three] = this.cornersOf(facet);
    return [(one[0] + two[0] + three[0]) / 3, (one[1] + two[1] + three[1]) / 3];
  }

  /** The place at a spot of the drawing. Among triangles it is that of the nearest, if one is near. */
  placeAt(spot: Spot): Place | undefined {
    if (this.pitch[0] > 0) return [spot[1] / this.pitch[1], spot[0] / this.pitch[0]];
    let best: Place | undefined;
    let least = 0.5 * TRIANGLE_SIDE;
    for (const { at } of this.spots.values()) {
      const gap = distance(this.locate(at), spot);
      if (gap < least) {
        best = at;
        least = gap;
      }
    }
    return best;
  }

  /** The path of a wall, or of a line like one. */
  trace([from, to, radius]: Wall): string {
    const start = `M${written(this.locate(from))}`;
    const end = this.locate(to);
    if (radius) return `${start}A${written([radius * HALF, radius * HALF])} 0 0 1 ${written(end)}`;
    if (from[0] === to[0]) return `${start}H${rounded(end[0])}`;
    return from[1] === to[1] ? `${start}V${rounded(end[1])}` : `${start}L${written(end)}`;
  }

  cornersOf({ corners }: Facet): Spot[] {
    return corners.map(([x, y]) => [x * TRIANGLE_SIDE, y * TRIANGLE_SIDE]);
  }

  /** The whole of the cell at a place. */
  outline(at: Place): string {
    const facet = this.pitch[0] === 0 ? this.spots.get(at.join())?.facet : undefined;
    if (facet) return polygon(this.cornersOf(facet));
    if (this.form === 'free') return circle(this.locate(at), FREE_RADIUS);
    if (this.form === 'hexagon') return polygon(cornersAround(this.locate(at), 6, [HEXAGON_RADIUS]));
    return this.form === 'node' ? square(this.locate(at), 18, 18) : square(this.locate(at), CELL / 2);
  }
}
