import { type Direction, nearestCell, type Point, type Size } from '../base/grid.ts';

export type Tone = 'white' | 'grey' | 'black';
export type Form = 'node' | 'hexagon' | 'upward' | 'downward';
export type Corner = 'NE' | 'SE' | 'SW' | 'NW';

/** What a clue may look like in its cell. */
export type Figure =
  | { readonly shape: 'text'; readonly text: string; readonly arrow?: Direction }
  | { readonly shape: 'block'; readonly tone: Tone }
  | { readonly shape: 'pearl'; readonly tone: 'white' | 'black' }
  | { readonly shape: 'circle' }
  | { readonly shape: 'mirror'; readonly solid: Corner }
  /** Each in degrees clockwise from north. */
  | { readonly shape: 'arrows'; readonly degrees: readonly number[] }
  | { readonly shape: 'colour'; readonly name: string };

/** A figure, or a part of the board or the answer. A `step` crosses a cell's side; a `border` or `edge` runs along it. */
export type Shape =
  | Figure
  | { readonly shape: 'letter'; readonly text: string }
  | { readonly shape: 'end'; readonly text: 'S' | 'F' }
  /** A cell of a board that is not made of squares. */
  | { readonly shape: 'spot'; readonly form: Form; readonly name?: string }
  /** An edge of a network, from its mark's place. */
  | { readonly shape: 'link'; readonly to: Place; readonly isOneWay: boolean; readonly colour?: string }
  /** A move that ends at its mark's place, with the place that it left and those that it passed. The start is move 0. */
  | { readonly shape: 'move'; readonly number: number; readonly from: readonly Place[] }
  | { readonly shape: 'shade' | 'bulb' | 'border' | 'step' | 'edge' | 'highlight' };

/**
 * A row and column on the lattice of half cells: corners are even and even, cells odd and odd, and sides lie between.
 * Spots may lie anywhere.
 */
export type Place = readonly [row: number, column: number];

export type Mark = Shape & { readonly at: Place };

/** A board as plain data, from which every drawing is made. */
export interface Picture extends Size {
  /** Squares in a frame, dots at their corners, or nothing but its spots and links. */
  readonly ground: 'squares' | 'dots' | 'spots';
  readonly marks: readonly Mark[];
}

export const cellPlace = ([row, column]: Point): Place => [2 * row + 1, 2 * column + 1];

/** The cell at a place, or the one below or to the right of it as far as the board goes. */
export function cellNear([row, column]: Place, size: Size): Point {
  return nearestCell([row >> 1, column >> 1], size);
}

/** The places at which two pictures of one board differ, in reading order. Borders follow from the cells beside them. */
export function differences(first: Picture, second: Picture): Place[] {
  const unmatched = new Map<string, Place>();
  for (const { marks } of [first, second]) {
    const own = new Map(marks.filter(({ shape }) => shape !== 'border').map((mark) => [JSON.stringify(mark), mark.at]));
    for (const [mark, at] of own) if (!unmatched.delete(mark)) unmatched.set(mark, at);
  }
  const places = new Map([...unmatched.values()].map((at) => [at.join(), at]));
  return [...places.values()].sort((one, other) => one[0] - other[0] || one[1] - other[1]);
}

/** The straight stretches of the route in a picture. */
export function segmentsOf({ marks }: Picture): [from: Place, to: Place][] {
  return marks.flatMap((mark) =>
    mark.shape === 'move'
      ? mark.from.map((from, index): [Place, Place] => [from, mark.from[index + 1] ?? mark.at])
      : [],
  );
}

export function highlighted(picture: Picture, places: readonly Place[]): Picture {
  return { ...picture, marks: picture.marks.concat(places.map((at): Mark => ({ shape: 'highlight', at }))) };
}
