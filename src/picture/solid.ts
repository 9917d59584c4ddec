export type Vector = readonly [x: number, y: number, z: number];

/** A surface of triangles in space with a solid standing on it, as plain data. Sides are 1 long. */
export interface Solid {
  readonly triangles: readonly {
    /** Clockwise from the tip, seen from outside. */
    readonly corners: readonly Vector[];
    readonly colour?: string;
    readonly text: string;
    /** Where it is in the picture of the net. */
    readonly at: readonly [row: number, column: number];
  }[];
  /** The triangles that it has stood on, the present one last. */
  readonly trail: readonly number[];
  /** A tetrahedron has its colours at its corners, and an octahedron on its faces. */
  readonly faces: 4 | 8;
  /** The colour that is outward, and then those at the corners of the triangle. One that is still open is `?`. */
  readonly colours: readonly string[];
}
