import { type Direction, nearestCell, type Point, type Size } from '../base/grid.ts';
import { pace } from '../base/pace.ts';

export type Tone = 'white' | 'grey' | 'black';
export type Form = 'node' | 'hexagon' | 'upward' | 'downward' | 'tile';
export type Corner = 'NE' | 'SE' | 'SW' | 'NW';
/** An end of a ship is named for the way that it points. A `whole` ship has one cell. */
export type ShipPart = 'up' | 'right' | 'down' | 'left' | 'middle' | 'whole' | 'water';

export type Tag = 'star' | 'flag' | 'key' | 'door';

/** How a line through cells is drawn: from a bulb, from a circle to an arrowhead, or as a band of one colour. */
export type LineStyle = 'thermometer' | 'arrow' | 'grey' | 'green' | 'purple' | 'orange';

/** What a clue may look like in its cell. */
export type Figure =
  | { readonly shape: 'text'; readonly text: string; readonly arrow?: Direction }
  /** A hole is hatched instead, where it can be. */
  | { readonly shape: 'block'; readonly tone: Tone; readonly isHole?: boolean }
  /** A small one is a dot, of one size wherever it stands. One that a solver draws has the colour of shading. */
  | {
      readonly shape: 'pearl';
      readonly tone: 'white' | 'black';
      readonly isSmall?: boolean;
      readonly isAnswer?: boolean;
    }
  | { readonly shape: 'circle' | 'ring' | 'splitter' | 'crossing' | 'triangle' }
  | { readonly shape: 'moon' | 'sun' }
  /** A circle with a dot on its rim. */
  | { readonly shape: 'firefly'; readonly dot: Direction }
  | { readonly shape: 'tree' | 'star' | 'bulb' | 'mine' }
  /** A piece of line, from the middle of the cell to these sides. */
  | { readonly shape: 'pipe'; readonly directions: readonly Direction[] }
  | { readonly shape: 'ship'; readonly part: ShipPart }
  | { readonly shape: 'mirror'; readonly solid: Corner }
  /** Each in degrees clockwise from north. */
  | { readonly shape: 'arrows'; readonly degrees: readonly number[] }
  | { readonly shape: 'colour'; readonly name: string }
  /** A colour behind whatever else the cell has. */
  | { readonly shape: 'tint'; readonly name: string }
  /** A thing that lies in a cell of a maze. It moves to a corner if the middle is taken. */
  | { readonly shape: 'tag'; readonly tag: Tag; readonly text: string }
  /** A piece that moves about a maze. In a solution, an outline shows where it ends up. */
  | { readonly shape: 'piece'; readonly text: string; readonly isOutline?: boolean }
  /** Lower-case letters become shapes, and other names are written. */
  | { readonly shape: 'symbols'; readonly names: readonly string[] }
  /** One such shape, round the cell's text. A legend gives its name. */
  | { readonly shape: 'emblem'; readonly name: string }
  /** A diagonal, with the sum of the cells below under it and that of those to the right over it. Either may be empty. */
  | { readonly shape: 'sums'; readonly down: string; readonly across: string }
  | { readonly shape: 'pips'; readonly count: number };

/** Where the sides of a triangle lie once its surface is unfolded. */
export interface Facet {
  /** As `[x, y]` in sides, clockwise from the tip. */
  readonly corners: readonly (readonly [x: number, y: number])[];
  /** For the side after each corner, the label that it shares with the side that it is glued to, if they lie apart. */
  readonly joins: readonly (string | undefined)[];
}

/** The parts of a circuit diagram. */
export type Part =
  /** The rim of the maze, or with a name a module. It reaches from its mark's place to the opposite corner. */
  | { readonly shape: 'box'; readonly to: Place; readonly name?: string }
  | { readonly shape: 'terminal'; readonly to: Place; readonly name: string; readonly isEnd: boolean }
  /** A branch of a net, by its bends. It may end on another branch of that net. */
  | {
      readonly shape: 'wire';
      readonly bends: readonly Place[];
      readonly net: number;
      readonly isOneWay: boolean;
      readonly endsOnWire: boolean;
      /** In a solution, the numbers of the moves along its net. */
      readonly moves?: readonly number[];
    };

/** What only a board in play has. An `offer` is where a legal move ends. */
export type Live =
  | { readonly shape: 'cross' | 'dot' | 'offer' | 'cell-colour' }
  /** A thin line that is only a note. It crosses a side as a step does, or else runs along it. */
  | { readonly shape: 'note-line'; readonly isStep: boolean }
  /** The small numbers that a solver has pencilled into a cell. */
  | { readonly shape: 'candidates'; readonly texts: readonly string[] }
  | {
      readonly shape: 'walker';
      readonly degrees?: number;
      readonly figures?: readonly Figure[];
      /** The colours of a solid at the corners of its triangle, clockwise from the tip. */
      readonly corners?: readonly string[];
    }
  /** With the share of the cell's states from which the finish cannot be reached. */
  | { readonly shape: 'trap'; readonly share: number };

/** A figure, or a part of the board or the answer. A `step` crosses a cell's side; a `border` or `edge` runs along it. */
export type Shape =
  | Figure
  | Part
  | Live
  /** A key letter in the corner of a cell, a number that the solver writes, or a small one on a route. */
  | { readonly shape: 'letter' | 'entry' | 'badge'; readonly text: string }
  /** A symbol that the solver places, and that has no picture of its own. */
  | { readonly shape: 'glyph'; readonly text: string }
  | { readonly shape: 'end'; readonly text: 'S' | 'F' }
  /** A cell of a board that is not made of squares. */
  | { readonly shape: 'spot'; readonly form: Form; readonly name?: string; readonly facet?: Facet }
  /** An edge of a network, from its mark's place. */
  | { readonly shape: 'link'; readonly to: Place; readonly isOneWay: boolean; readonly colour?: string }
  /** A move that ends at its mark's place, with the place that it left and those that it passed. The start is move 0. */
  | { readonly shape: 'move'; readonly number: number; readonly from: readonly Place[] }
  /** Another piece comes to its mark's place, on the walker's move of this number, from the first of these places. */
  | { readonly shape: 'piece-move'; readonly number: number; readonly from: readonly Place[] }
  /** A path that lies in a cell, from its middle to the sides at these degrees. */
  | { readonly shape: 'track'; readonly degrees: readonly number[]; readonly isPath?: boolean }
  /** A way into another pane. The rank tells apart axes that are drawn in one direction. */
  | { readonly shape: 'stairs'; readonly direction: Direction; readonly rank: number }
  /** Words on the paper, such as the name of a pane. */
  | { readonly shape: 'caption'; readonly text: string }
  /** The net of a tetrahedron: the colour of its outer corners, and then those between them, clockwise. */
  | { readonly shape: 'cutout'; readonly colours: readonly string[] }
  /** A diagonal of a cell, which rises to the right or else falls. */
  | { readonly shape: 'slant'; readonly rises: boolean }
  /** The triangle that shades a cell from one corner to the diagonal. */
  | { readonly shape: 'half-shade'; readonly corner: Corner }
  /** The line of a move that ends at its mark's place, on a board that is off the lattice. */
  | { readonly shape: 'leg'; readonly lines: readonly Wall[] }
  | { readonly shape: 'step'; readonly isDouble?: boolean }
  /** A dashed outline round some cells, with its text in the corner of the first. */
  | { readonly shape: 'cage'; readonly cells: readonly Place[]; readonly text: string }
  /** A clue that runs through the middles of cells, or a `diagonal` from corner to corner. */
  | { readonly shape: 'clue-line'; readonly style: LineStyle | 'diagonal'; readonly through: readonly Place[] }
  /** Without a role it points out a fault. A step of reasoning has the places that it rests on, and those that it marks. */
  | { readonly shape: 'highlight'; readonly role?: 'reason' | 'result' }
  /** A `pointer` stands on the left or top rim, or beyond its margin, at a row or column of the answer key. */
  | { readonly shape: 'shade' | 'tent' | 'light' | 'border' | 'edge' | 'pointer' };

/**
 * A row and column on the lattice of half cells: corners are even and even, cells odd and odd, and sides lie between.
 * Spots may lie anywhere.
 */
export type Place = readonly [row: number, column: number];

/** A straight line, or with a radius a clockwise arc of at most half a turn. */
export type Wall = readonly [from: Place, to: Place, radius?: number];

/** What sets a mark of a board in play apart from others of its shape. */
export interface Look {
  /** It is part of a clue that is satisfied. */
  readonly isDimmed?: boolean;
  /** The trial in which it was made, from 1. */
  readonly trial?: number;
  /** The letter of the hue that the solver has given it. */
  readonly hue?: string;
}

export type Mark = Shape & Look & { readonly at: Place };
export type MarkOf<Name extends Shape['shape']> = Mark & { readonly shape: Name };

/** The number of each row and column, from 0, with the places between which its middle lies. */
export type Numbering = Readonly<Record<'rows' | 'columns', readonly (readonly [number, ...Place[]])[]>>;

/** A board as plain data, from which every drawing is made. */
export interface Picture extends Size {
  /** Squares in a frame, dots at their corners, its spots and links, or else bare paper. */
  readonly ground: 'squares' | 'dots' | 'spots' | 'paper';
  /** The lines between its squares are faint, since the answer runs along or across them. */
  readonly isDotted?: boolean;
  /** It has no frame, and its faint lines run through the middles of its squares. */
  readonly isOpen?: boolean;
  /** The sides of the board that have room for clues. */
  readonly margins?: readonly Direction[];
  /** By direction: how many cells deep that room is, if it is not one. */
  readonly marginDepths?: readonly number[];
  /** Clues may stand on its corners or sides, and so reach over the rim. */
  readonly hasRimClues?: boolean;
  /** It is being played or edited, so a route must not fade its clues. */
  readonly isLive?: boolean;
  /** The room that it has from its top left corner, where things are moved about beside the board. */
  readonly table?: Size;
  readonly marks: readonly Mark[];
  /** Its cells lie anywhere, and only its walls show them. */
  readonly isOffLattice?: boolean;
  /** The middles of cells that cannot be told by their walls. */
  middles?(): Iterable<Place>;
  /** The width, in cells, of a band of colour under the answer's lines. */
  readonly band?: number;
  /** Where there may be too many to hold as marks. */
  walls?(): Iterable<Wall>;
  /** Where its rows and columns are not just those of its squares. */
  numbering?(): Numbering;
  /** It is a row of so many parts, each of this size with its gap, which a narrow screen may break into lines. */
  readonly panes?: Size & { readonly count: number };
  /** What lies beside the board, such as the pieces of a jigsaw. */
  readonly beside?: readonly Picture[];
  /** What a solver has to be told with it, in sentences. */
  readonly notes?: readonly string[];
}

export const cutout = (colours: readonly string[]): Picture => ({
  rows: 3.5,
  columns: 4,
  ground: 'paper',
  marks: [{ shape: 'cutout', colours, at: [0, 0] }],
});

const knownShapes = new WeakMap<readonly Mark[], { readonly count: number; readonly shapes: ReadonlySet<string> }>();

/** Drawing asks a list for dozens of shapes that it has not got, so those that it has are noted until it grows. */
export function hasShape(marks: readonly Mark[], shape: Shape['shape']): boolean {
  let known = knownShapes.get(marks);
  if (known?.count !== marks.length) {
    const shapes = new Set<string>();
    for (const mark of marks) shapes.add(mark.shape);
    known = { count: marks.length, shapes };
    knownShapes.set(marks, known);
  }
  return known.shapes.has(shape);
}

export const marksOf = <Name extends Shape['shape']>(marks: readonly Mark[], shape: Name): MarkOf<Name>[] =>
  hasShape(marks, shape) ? marks.filter((mark): mark is MarkOf<Name> => mark.shape === shape) : [];

/** As texts. What is drawn there has to be pale. */
export const shadedPlaces = (marks: readonly Mark[]): Set<string> =>
  new Set(marksOf(marks, 'shade').map(({ at }) => String(at)));

/** The marks at each place. A large board has a million places, so none is turned into text. */
export class Places {
  /** In the order of their first marks. */
  readonly all: Mark[][] = [];
  private readonly rows = new Map<number, Map<number, Mark[]>>();

  constructor(marks: readonly Mark[]) {
    for (const mark of marks) {
      pace();
      const [row, column] = mark.at;
      const columns = this.rows.get(row) ?? new Map<number, Mark[]>();
      if (columns.get(column)?.push(mark)) continue;
      const marksHere = [mark];
      this.rows.set(row, columns.set(column, marksHere));
      this.all.push(marksHere);
    }
  }

  at([row, column]: readonly number[]): readonly Mark[] {
    return this.rows.get(row)?.get(column) ?? [];
  }
}

/** In cells. */
export const marginDepth = ({ margins, marginDepths }: Picture, side: Direction): number =>
  margins?.includes(side) ? (marginDepths?.[side] ?? 1) : 0;

/** How many cells a place lies beyond each side of the board, by direction. It is 0 or less for a side that it is within. */
export const depthsBeyond = ([row, column]: Place, { rows, columns }: Size): number[] =>
  [-row, column - 2 * columns, row - 2 * rows, -column].map((halves) => Math.ceil(halves / 2));

/** The place so many cells further from the board than one in a margin. */
export function outward([row, column]: Place, cells: number, size: Size): Place {
  const [up, right, down, left] = depthsBeyond([row, column], size).map((depth) => (depth > 0 ? 2 * cells : 0));
  return [row + down - up, column + right - left];
}

export const cellPlace = ([row, column]: Point): Place => [2 * row + 1, 2 * column + 1];

/** The cell of a cage that has its text. */
export const firstCell = (cells: readonly Place[]): Place =>
  cells.toSorted((one, other) => one[0] - other[0] || one[1] - other[1])[0];

/** The two ends of the side at a place, or of the step across it. */
export function endsOf([row, column]: Place, isStep: boolean): [Place, Place] {
  return (row % 2 === 0) === isStep
    ? [
        [row - 1, column],
        [row + 1, column],
      ]
    : [
        [row, column - 1],
        [row, column + 1],
      ];
}

/** The cell at a place, or the one below or to the right of it as far as the board goes. */
export function cellNear([row, column]: Place, size: Size): Point {
  return nearestCell([row >> 1, column >> 1], size);
}

/** The places at which two pictures of one board differ, in reading order. Borders follow from the cells beside them. */
export function differences(first: Picture, second: Picture): Place[] {
  const unmatched = new Map<string, Place>();
  for (const { marks } of [first, second]) {
    const placeOfMark = new Map<string, Place>();
    for (const mark of marks) {
      pace();
      if (mark.shape !== 'border') placeOfMark.set(JSON.stringify(mark), mark.at);
    }
    for (const [mark, at] of placeOfMark) if (!unmatched.delete(mark)) unmatched.set(mark, at);
  }
  const places = new Map([...unmatched.values()].map((at) => [at.join(), at]));
  return [...places.values()].sort((one, other) => one[0] - other[0] || one[1] - other[1]);
}

/** The straight stretches of the route in a picture. */
export function segmentsOf({ marks }: Picture): [from: Place, to: Place][] {
  return marksOf(marks, 'move').flatMap((move) => {
    pace();
    return move.from.map((from, index): [Place, Place] => [from, move.from[index + 1] ?? move.at]);
  });
}

/** What a step of reasoning rests on, and what it marks. */
export interface Emphasis {
  readonly reasons: readonly Place[];
  readonly results: readonly Place[];
}

/** Each place once. One that is both counts as a result. */
export function highlightsFor({ reasons, results }: Emphasis): Mark[] {
  const marks = [
    ...reasons.map((at): Mark => ({ shape: 'highlight', role: 'reason', at })),
    ...results.map((at): Mark => ({ shape: 'highlight', role: 'result', at })),
  ];
  return [...new Map(marks.map((mark) => [String(mark.at), mark])).values()];
}

export function highlighted(picture: Picture, places: readonly Place[]): Picture {
  return { ...picture, marks: picture.marks.concat(places.map((at): Mark => ({ shape: 'highlight', at }))) };
}
