// Solutions as plain data. Each family has its own form, of which a type uses the fields that it needs.

import type { Point, Stop } from '../base/grid.ts';
import type { Length } from '../base/length.ts';

/** A field or two for each layer of the answer. */
export interface PencilSolution {
  loop?: Point[];
  /** In place of `loop`, where there may be several. */
  loops?: Point[][];
  shaded?: string[];
  bulbs?: string[];
  numbers?: number[][];
  symbols?: string[];
  /** For each cell, the number of its area. */
  areas?: number[][];
  /** How many lines join each cell to the next on its right, and to the one below. */
  across?: string[];
  down?: string[];
}

export interface WalkSolution {
  /** The start, then where each move ends. */
  route: Stop[];
  /** For each move, what it passes on its way. */
  via?: Stop[][];
  /** For the start and each move, what sets it apart from others to the same place. */
  labels?: (string | number | null)[];
  blue?: number;
  equations?: string[];
}

export interface AssemblySolution {
  route?: Stop[];
  /** Jigsaw: the pieces from start to finish, each spelt as it is walked. */
  pieces?: { piece: string; cells: Point[] }[];
  /** Foursquare: the four squares of each area. */
  areas?: Point[][];
  /** EPR: for each number in rising order, the cell that is horizontal. */
  horizontal?: Point[];
  /** Phase: routes from start to finish, which together show where beams are at each tick. */
  beams?: Point[][];
  /** Some-assembly: the tokens of the finished grid. */
  grid?: string[][];
  /** Some-assembly: each block's top left cell before and after it moves, and its turn in degrees clockwise. */
  blocks?: { from: Point; to: Point; turn: number }[];
}

/** A stretch of a fractal route within one copy. */
export interface Passage {
  name: string;
  length: Length;
  route: string[];
  /** For each step of `route`, the name of the passage that it takes inside a module, or null for a wire. */
  through: (string | null)[];
}

export interface FractalSolution {
  route?: Stop[];
  /** For each move, how many modules deep its wire lies. */
  depths?: number[];
  /** In place of a route that is too long to list. The first is the whole route. */
  passages?: Passage[];
  /** Why the maze can be solved by descending for ever, in sentences. */
  argument?: string[];
}

export interface WallSolution {
  route: Stop[];
}

type Forms = PencilSolution | WalkSolution | AssemblySolution | FractalSolution | WallSolution;
type FieldOf<Form> = Form extends unknown ? keyof Form : never;
type Alone<Form> = Form extends unknown ? Form & { [Field in Exclude<FieldOf<Forms>, keyof Form>]?: undefined } : never;

/** A solution of one family. The other families' fields read as undefined, so a program can test for any of them. */
export type Solution = Alone<Forms>;
