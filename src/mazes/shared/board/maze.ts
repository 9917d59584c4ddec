import { RuleError } from '../../../base/errors.ts';
import { formatStop, type Point, type Size, type Stop } from '../../../base/grid.ts';
import type { Heading } from '../../../base/heading.ts';
import { printable } from '../../../base/words.ts';
import type { GridKey, ValueKey } from '../../../core/keys.ts';
import type { Puzzle } from '../../../core/puzzle-type.ts';
import type { Figure, Mark } from '../../../picture/picture.ts';
import type { Layout } from './layout.ts';

/** @internal What all cells with one text have in common. */
export interface Kind<Clue> {
  readonly text: string;
  readonly clue: Clue | undefined;
  readonly isSolid: boolean;
  readonly figures: readonly Figure[];
}

/** @internal What a condition lays over a board. It is written apart, so a cell can have it beside its own token. */
interface Written {
  /** Its key in the puzzle file. */
  readonly name: string;
  /** Also for a draft, which need not be valid. */
  marks(maze: Maze): Mark[];
  /** Throws a `BoardError` if it is missing or makes no sense. */
  validate(maze: Maze, warn: (message: string) => void): void;
}

/** @internal A few places, such as those of the stars, listed after a key. */
export interface PlaceList extends Written {
  readonly kind: 'list';
  readonly key: ValueKey<string>;
  /** What stands at each: `star`. */
  readonly noun: string;
  /** How many a new maze has. */
  readonly usualCount: number;
  cells(maze: Maze): readonly number[];
}

/** @internal A block with a token for each cell. */
export interface CellBlock extends Written {
  readonly kind: 'block';
  readonly key: GridKey;
  /** The tokens of a new maze, each as often as it is to come. */
  readonly palette: readonly string[];
}

/** @internal */
export type Overlay = PlaceList | CellBlock;

/** @internal */
export interface MazeParts<Clue, Keys> {
  readonly layout: Layout;
  readonly kinds: readonly Kind<Clue>[];
  /** For each cell, its index in `kinds`. */
  readonly kindOf: Int32Array;
  readonly start: number;
  readonly finishes: readonly number[];
  readonly keys: Keys;
  readonly overlays?: readonly Overlay[];
  readonly written?: Pick<Puzzle, 'keys' | 'blocks'>;
}

/** A board as a rule sees it. Cells and nodes are numbers, in reading order. `undefined` is any place off the board. */
export class Maze<Clue = unknown, Keys = unknown> implements Size {
  /** Both are 0 on a free network. */
  readonly rows: number;
  readonly columns: number;
  /** The number of cells. */
  readonly size: number;
  readonly start: number;
  /** In reading order. A route may end on any of them. */
  readonly finishes: readonly number[];
  /** The values of the type's own keys. */
  readonly keys: Keys;
  /** @internal */
  readonly layout: Layout;
  /** @internal */
  readonly kinds: readonly Kind<Clue>[];
  /** @internal */
  readonly kindOf: Int32Array;
  /** @internal */
  readonly overlays: readonly Overlay[];
  /** @internal What the overlays are read from. */
  readonly written: Pick<Puzzle, 'keys' | 'blocks'> | undefined;
  /** Only where there are several. */
  private readonly finishSet: ReadonlySet<number | undefined> | undefined;

  /** @internal */
  constructor({ layout, kinds, kindOf, start, finishes, keys, overlays = [], written }: MazeParts<Clue, Keys>) {
    this.rows = layout.rows;
    this.columns = layout.columns;
    this.size = layout.size;
    this.start = start;
    this.finishes = finishes;
    this.finishSet = finishes.length === 1 ? undefined : new Set(finishes);
    this.keys = keys;
    this.layout = layout;
    this.kinds = kinds;
    this.kindOf = kindOf;
    this.overlays = overlays;
    this.written = written;
  }

  /** The one finish. A rule that knows of no others would give a wrong verdict where there are several, so that is an error. */
  get finish(): number | undefined {
    if (this.finishes.length < 2) return this.finishes[0];
    throw new RuleError(
      `a rule reads maze.finish, but this maze has ${this.finishes.length} finishes; use maze.isFinish(cell) or maze.finishes`,
    );
  }

  isFinish(cell: number | undefined): boolean {
    return this.finishSet ? this.finishSet.has(cell) : cell === this.finishes[0];
  }

  /** The row of a cell, from 0 at the top. */
  row(cell: number): number {
    return this.pointOf(cell)[0];
  }

  /** The place of a cell in its row, from 0. */
  column(cell: number): number {
    return this.pointOf(cell)[1];
  }

  /** The token of a cell, in its clean spelling. */
  at(cell: number | undefined): string | undefined {
    return cell === undefined ? undefined : this.kinds[this.kindOf[cell]].text;
  }

  /** What the cell's token stands for, if it is one of the board's `tokens`. */
  clue(cell: number | undefined): Clue | undefined {
    return cell === undefined ? undefined : this.kinds[this.kindOf[cell]].clue;
  }

  isSolid(cell: number | undefined): boolean {
    return cell !== undefined && this.kinds[this.kindOf[cell]].isSolid;
  }

  /** @internal */
  get hasSolid(): boolean {
    return this.kinds.some(({ isSolid }) => isSolid);
  }

  /** All cells, or those with this token. */
  cells(token?: string): number[] {
    const found: number[] = [];
    for (let cell = 0; cell < this.size; cell++) if (token === undefined || this.at(cell) === token) found.push(cell);
    return found;
  }

  /** The cell this far away in a straight line. A thin wall stops the line, and on a network it has to follow edges. */
  step(cell: number | undefined, heading: Heading, distance = 1): number | undefined {
    if (cell === undefined) return undefined;
    if (typeof cell !== 'number' || typeof heading?.index !== 'number' || !Number.isInteger(distance))
      throw new TypeError('step takes a cell, a heading such as one of ORTHOGONAL, and perhaps a whole number');
    if (distance > 0) return this.layout.step(cell, heading, distance);
    return distance === 0 ? cell : this.layout.step(cell, heading.opposite, -distance);
  }

  /** Every cell beyond this one, as far as `step` goes. */
  ray(cell: number, heading: Heading): number[] {
    const cells: number[] = [];
    for (let next = this.step(cell, heading); next !== undefined; next = this.step(next, heading)) cells.push(next);
    return cells;
  }

  /** The cell so many rows down and columns to the right, whatever lies between. */
  offset(cell: number, rows: number, columns: number): number | undefined {
    const [row, column] = this.pointOf(cell);
    return this.layout.find([row + rows, column + columns]);
  }

  /** The ways out of a cell: across its open sides, or along its edges. */
  headings(cell: number): readonly Heading[] {
    return this.layout.headings(cell);
  }

  /** The way out of a cell that leads to another in one step. */
  headingTo(cell: number, next: number): Heading | undefined {
    return this.headings(cell).find((heading) => this.step(cell, heading) === next);
  }

  /** The colour of the edge that leaves a node this way. */
  colour(cell: number, heading: Heading): string | undefined {
    return this.layout.colour?.(cell, heading);
  }

  /** How a cell is written: `r1c2`, or the name of a node. */
  name(cell: number): string {
    return printable(formatStop(this.stop(cell)));
  }

  /** @internal */
  stop(cell: number): Stop {
    return this.layout.stop(cell);
  }

  private pointOf(cell: number): Point {
    if (this.rows === 0) throw new TypeError('named nodes have no rows and columns');
    if (typeof cell !== 'number') throw new TypeError(`only a cell has a row and a column, and this is ${cell}`);
    return this.layout.stop(cell) as Point;
  }
}
