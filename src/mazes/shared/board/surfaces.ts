import { BoardError } from '../../../base/errors.ts';
import type { Facet } from '../../../picture/picture.ts';

/** How the corners of an icosahedron's net are numbered, and the first of the tips that stand on a dodecahedron. */
export const CORNERS_PER_LINE = 2048;
export const FIRST_APEX = 20;

export interface Triangle {
  /** Numbers that are the same wherever corners meet on the surface. Clockwise from the tip, seen from outside. */
  readonly corners: readonly [number, number, number];
  readonly isUpward: boolean;
  /** Where its tip is drawn, in half sides from the left. */
  readonly middle: number;
}

export interface Surface {
  /** The triangles in each of so many rows, or undefined if the rows are equal and of any length. */
  widths(rows: number): number[] | undefined;
  triangleAt(row: number, index: number, rows: number): Triangle;
  /** Where a triangle is drawn, if not in the strip of its row. */
  unfold?(row: number, index: number): Facet['corners'];
}

/** A triangle in a strip between two rows of corners, by the place of its tip and that of the left end of its base. */
function inStrip(
  corner: (row: number, place: number) => number,
  row: number,
  isUpward: boolean,
  [tip, base]: readonly [number, number],
  middle: number,
): Triangle {
  const corners: Triangle['corners'] = isUpward
    ? [corner(row, tip), corner(row + 1, base + 1), corner(row + 1, base)]
    : [corner(row + 1, tip), corner(row, base), corner(row, base + 1)];
  return { corners, isUpward, middle };
}

const plane: Surface = {
  widths: () => undefined,
  triangleAt(row, index) {
    const corner = (line: number, place: number): number => 1024 * line + place;
    return inStrip(corner, row, (row + index) % 2 === 0, [(index + 1) >> 1, index >> 1], index + 1);
  },
};

/** How many sides of small triangles the net's row of corners has on each of the five faces that it crosses. */
const sidesPerFace = (line: number, rows: number): number => Math.min(line, rows / 3, rows - line);

const icosahedron: Surface = {
  widths(rows) {
    if (rows === 0 || rows % 3 !== 0)
      throw new BoardError(`the net of an icosahedron has 3, 6, 9 ... rows, and this grid has ${rows}`, 'grid');
    return Array.from({ length: rows }, (_, row) => 5 * (sidesPerFace(row, rows) + sidesPerFace(row + 1, rows)));
  },
  triangleAt(row, index, rows) {
    const cuts = rows / 3;
    const above = sidesPerFace(row, rows);
    const below = sidesPerFace(row + 1, rows);
    const face = Math.floor(index / (above + below));
    const within = index % (above + below);
    // Each row of corners is a ring round the solid, so its places wrap.
    const corner = (line: number, place: number): number => {
      const sides = sidesPerFace(line, rows);
      return CORNERS_PER_LINE * line + ((face * sides + place) % (5 * sides) || 0);
    };
    const isUpward = (within % 2 === 0) === row < cuts;
    const middle = 2 * cuts * face + within + (row < cuts ? cuts - row : row - cuts + 1);
    return inStrip(corner, row, isUpward, [(within + 1) >> 1, within >> 1], middle);
  },
};

/** The corners of each pentagon of a dodecahedron, clockwise: the top, a ring of five, another, and the bottom. */
export function pentagon(face: number): number[] {
  const [top, upper, lower, bottom] = [0, 1, 2, 3].map((ring) => (turn: number) => 5 * ring + ((face + 4 + turn) % 5));
  if (face === 0) return [0, 1, 2, 3, 4];
  if (face <= 5) return [top(1), top(0), upper(0), lower(0), upper(1)];
  if (face <= 10) return [bottom(0), bottom(1), lower(1), upper(1), lower(0)];
  return [16, 15, 19, 18, 17];
}

type Spot = Facet['corners'][number];

/** A place at so many tenths of a turn from north. */
const towards = ([x, y]: Spot, tenths: number, far: number): Spot => [
  x + far * Math.sin((tenths * Math.PI) / 5),
  y - far * Math.cos((tenths * Math.PI) / 5),
];

/** The middle of a pentagon and the way to its first corner, in two flowers round the top and the bottom. */
function flattened(face: number): [middle: Spot, tenths: number] {
  if (face === 0 || face === 11) return [[face === 0 ? 0 : 5.3, 0], 0];
  const heart = face <= 5 ? 0 : 11;
  const faceCorners = pentagon(face);
  const held = pentagon(heart);
  const side = faceCorners.findIndex(
    (corner, index) => held.includes(corner) && held.includes(faceCorners[(index + 1) % 5]),
  );
  const outward = 2 * held.indexOf(faceCorners[(side + 1) % 5]) + 1;
  return [towards(flattened(heart)[0], outward, 2 * Math.cos(Math.PI / 5)), outward + 4 - 2 * side];
}

/** A row for each pentagon, with the five faces of the pyramid that stands on it. */
const dodecahedron: Surface = {
  widths(rows) {
    if (rows === 12) return Array.from({ length: 12 }, () => 5);
    throw new BoardError(`a cumulated dodecahedron has 12 rows of 5, and this grid has ${rows} rows`, 'grid');
  },
  triangleAt(row, index) {
    const corners = pentagon(row);
    return { corners: [FIRST_APEX + row, corners[index], corners[(index + 1) % 5]], isUpward: true, middle: index + 1 };
  },
  unfold(row, index) {
    const [middle, first] = flattened(row);
    return [middle, towards(middle, first + 2 * index, 1), towards(middle, first + 2 * index + 2, 1)];
  },
};

export const SURFACES = { icosahedron, plane, dodecahedron };
