import { type Direction, nearestCell, type Point, type Size } from '../base/grid.ts';

export type Tone = 'white' | 'grey' | 'black';
export type Corner = 'NE' | 'SE' | 'SW' | 'NW';

/** What a clue may look like in its cell. */
export type Figure =
  | { readonly shape: 'text'; readonly text: string; readonly arrow?: Direction }
  | { readonly shape: 'block'; readonly tone: Tone }
  | { readonly shape: 'pearl'; readonly tone: 'white' | 'black' }
  | { readonly shape: 'circle' }
  | { readonly shape: 'mirror'; readonly solid: Corner };

/** A figure, or a part of the board or the answer. A `step` crosses a cell's side; a `border` or `edge` runs along it. */
export type Shape =
  | Figure
  | { readonly shape: 'letter'; readonly text: string }
  | { readonly shape: 'shade' | 'bulb' | 'border' | 'step' | 'edge' | 'highlight' };

/** A row and column on the lattice of half cells: corners are even and even, cells odd and odd, and sides lie between. */
export type Place = readonly [row: number, column: number];

export type Mark = Shape & { readonly at: Place };

/** A board as plain data, from which every drawing is made. */
export interface Picture extends Size {
  /** Whether the board is drawn as dots at the corners, with no frame. */
  readonly dotted: boolean;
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

export function highlighted(picture: Picture, places: readonly Place[]): Picture {
  return { ...picture, marks: [...picture.marks, ...places.map((at): Mark => ({ shape: 'highlight', at }))] };
}
