// Everything is drawn on Penpa+'s square grid. Other boards are spread out so that their spots fall on its cells.
import { type Facet, type MarkOf, marksOf, type Picture, type Place } from '../../../picture/picture.ts';
import { shifted } from './points.ts';

/** In half cells, clockwise from the top. Each is one of Penpa+'s points. */
const HEXAGON: readonly Place[] = [
  [-2.6, 0],
  [-1.4, 2],
  [1.4, 2],
  [2.6, 0],
  [1.4, -2],
  [-1.4, -2],
];
/** A triangle four cells wide and three high has its corners and its middle in cells. */
const TRIANGLE = { side: 8, height: 6 };

export interface Geometry {
  /** A cell of the picture is a cell in Penpa+. */
  readonly isSquare: boolean;
  /** The side of a cell on the screen. */
  readonly pixels: number;
  locate(at: Place): Place;
  /** The corners of a spot that is drawn with lines. */
  outline(spot: MarkOf<'spot'>): Place[];
}

const cornersOf = ({ corners }: Facet): Place[] =>
  corners.map(([x, y]) => [1 + Math.round((TRIANGLE.height * y) / Math.sqrt(0.75)), 1 + Math.round(TRIANGLE.side * x)]);

export const middleOf = (places: readonly Place[]): Place => {
  const [row, column] = places.reduce(shifted);
  return [row / places.length, column / places.length];
};

export function geometryOf({ marks }: Picture): Geometry {
  const spots = marksOf(marks, 'spot');
  const plain: Geometry = { isSquare: false, pixels: 38, locate: (at) => at, outline: () => [] };
  const spread = ([row, column]: Place): Place => [2 * row - 1, 2 * column - 1];
  if (marks.some(({ shape }) => shape === 'box')) return { ...plain, pixels: 18, locate: (at) => shifted(at, [1, 1]) };
  if (spots[0]?.facet) {
    const corners = new Map(spots.map(({ at, facet }) => [at.join(), facet ? cornersOf(facet) : [at]]));
    const outline = ({ at }: { at: Place }): Place[] => corners.get(at.join()) ?? [at];
    return { ...plain, pixels: 24, locate: (at) => middleOf(outline({ at })), outline };
  }
  if (spots[0]?.form === 'hexagon')
    return { ...plain, pixels: 30, locate: spread, outline: ({ at }) => HEXAGON.map((to) => shifted(spread(at), to)) };
  return spots[0]?.form === 'node' ? { ...plain, pixels: 30, locate: spread } : { ...plain, isSquare: true };
}
