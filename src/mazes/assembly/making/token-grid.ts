import { pacer } from '../../../base/budget.ts';
import { InputError } from '../../../base/errors.ts';
import { formatPoint, formatSize, Grid, type Point, parsePoint, type Size } from '../../../base/grid.ts';
import { type GeneratorContext, orbit } from '../../../core/making.ts';
import type { PuzzleData } from '../../../core/puzzle-type.ts';
import type { Solution } from '../../../core/solution.ts';
import { OPEN_PLACE } from '../../../core/token.ts';
import { pick, shuffled } from '../../shared/planting/chance.ts';

const ENDS = [
  ['start', 'S'],
  ['finish', 'F'],
] as const;

/** For each place: the grid, and the routes and drafts that are laid on it at one time. */
const BYTES_PER_PLACE = 500;

export interface TokenGridKind {
  /** The tokens that a symmetry shapes. The first is the one to write. */
  readonly blocked: string;
  /** Those of `S` and `F` that are tokens. */
  readonly ends: string;
  /** Its places are the corners, lines and squares of a lattice, and not cells. */
  readonly isLattice?: boolean;
}

/** A block with its ends chosen, and `_` at the places still to fill. */
export interface Outline {
  readonly tokens: readonly string[];
  readonly start: number;
  readonly finish: number;
  readonly keys: Readonly<Record<string, string>>;
}

/** The size that was asked for, or else the smallest near square with so many cells whose sides are multiples of these. */
export function sizeFor(
  { rows, columns }: GeneratorContext,
  cells: number,
  unit: Size = { rows: 1, columns: 1 },
): Size {
  if (rows !== undefined && columns !== undefined) return { rows, columns };
  const size = { ...unit };
  while (size.rows * size.columns < cells) {
    const side = size.rows < size.columns ? 'rows' : 'columns';
    size[side] += unit[side];
  }
  return size;
}

/** The block of a puzzle in the making, as a list of tokens: what the request fixes of it, and what is open. */
export class TokenGrid {
  readonly grid: Grid;
  /** With `_` at the open places. */
  readonly kept: string[];
  /** The start and the finish, where the request gives them. */
  readonly ends: readonly (number | undefined)[];
  readonly context: GeneratorContext;
  /** Keeps the time in a loop over the grid. `isRim` and `twins` call it themselves. */
  readonly pace: () => void;
  private readonly size: Size;
  private readonly kind: TokenGridKind;
  private readonly scale: number;

  constructor(context: GeneratorContext, size: Size, kind: TokenGridKind) {
    this.context = context;
    this.size = size;
    this.kind = kind;
    this.scale = kind.isLattice ? 2 : 1;
    if (Math.max(size.rows, size.columns) > context.type.largest)
      throw new InputError(`that takes a board with more than ${context.type.largest} rows or columns`);
    const [rows, columns] = [size.rows, size.columns].map((side) => this.scale * (side + 1) - 1);
    context.allow(BYTES_PER_PLACE * rows * columns);
    this.pace = pacer(context.allow);
    this.grid = new Grid(rows, columns);
    if (this.grid.size < 3) throw new InputError(`a ${formatSize(size)} board has no room for a maze`);
    this.kept = context.template?.[this.blockName]?.flat() ?? this.grid.map(() => OPEN_PLACE);
    this.ends = ENDS.map(([name, letter]) => this.findEnd(name, letter));
    for (const { keys } of context.aims) for (const [name] of ENDS) this.placesNamed(name, keys[name]);
    if (this.ends[0] !== undefined && this.ends[0] === this.ends[1])
      throw new InputError('the start and the finish have to differ');
    for (const place of this.grid.cells((cell) => this.isBlocked(this.kept[cell]) && !this.isRim(cell))) {
      for (const twin of this.twins(place)) {
        if (this.isOpen(twin) && !this.ends.includes(twin)) this.kept[twin] = this.kept[place];
        if (!this.isBlocked(this.kept[twin]))
          throw new InputError(`the template's "${this.kept[place]}" at ${this.name(place)} breaks the symmetry`);
      }
    }
  }

  private get blockName(): string {
    return this.kind.isLattice ? 'lattice' : 'grid';
  }

  isOpen(place: number): boolean {
    return this.kept[place] === OPEN_PLACE;
  }

  isBlocked(token: string): boolean {
    return this.kind.blocked.includes(token);
  }

  /** Whether a place is on the border of a lattice. */
  isRim(place: number): boolean {
    this.pace();
    return this.scale === 2 && this.grid.around(place).length < 4;
  }

  twins(place: number): number[] {
    this.pace();
    const { grid } = this;
    return orbit(...grid.point(place), grid, this.context.symmetry).map(([row, column]) => row * grid.columns + column);
  }

  /** The place of a stop of a solution. */
  placeOf(stop: unknown): number {
    const [row, column] = stop as Point;
    return this.scale * (row * this.grid.columns + column);
  }

  routeOf({ route = [] }: Solution): number[] {
    return route.map((stop) => this.placeOf(stop));
  }

  /** Marks the ends: with a letter where that may stand, and else with a key. */
  withEnds(tokens: readonly string[], start: number, finish: number): Outline {
    const marked = [...tokens];
    const keys: Record<string, string> = {};
    for (const [index, place] of [start, finish].entries()) {
      const [name, letter] = ENDS[index];
      if (this.kind.ends.includes(letter) && this.isOpen(place)) marked[place] = letter;
      if (marked[place] !== letter) keys[name] = this.context.keys[name] ?? this.name(place);
    }
    return { tokens: marked, start, finish, keys };
  }

  /** Chooses the ends that the request leaves open, and blocks open places until so many are blocked. */
  outline(blocked: number): Outline {
    const { grid, kept } = this;
    const { random } = this.context;
    const ends = [...this.ends];
    for (const index of [0, 1]) {
      const spots = grid.cells((place) => this.mayBeEnd(place) && !ends.includes(place));
      const open = spots.filter((place) => this.isOpen(place));
      if (ends[index] === undefined && spots.length === 0)
        throw new InputError(`the template has no place for the ${ENDS[index][0]}`);
      const [one, other] = [0, 1].map(() => pick(random, open.length > 0 ? open : spots));
      const far = ends[1 - index] ?? one;
      ends[index] ??= this.distance(one, far) >= this.distance(other, far) ? one : other;
    }
    const tokens = [...kept];
    let left = blocked - kept.filter((token) => this.isBlocked(token)).length;
    for (const place of shuffled(random, grid.cells())) {
      const twins = this.twins(place);
      if (twins.length > left || twins.some((twin) => tokens[twin] !== OPEN_PLACE || ends.includes(twin))) continue;
      for (const twin of twins) tokens[twin] = this.kind.blocked[0];
      left -= twins.length;
    }
    return this.withEnds(tokens, ends[0] as number, ends[1] as number);
  }

  board(tokens: readonly string[], keys: PuzzleData['keys']): PuzzleData {
    return { ...this.size, keys, blocks: { [this.blockName]: this.grid.toRows(tokens) } };
  }

  tokensOf({ blocks }: PuzzleData): string[] {
    return blocks[this.blockName].flat();
  }

  /** The places that are blocked where their twins are not. */
  asymmetry(board: PuzzleData): number {
    if ((this.context.symmetry ?? 'none') === 'none') return 0;
    const blocked = this.tokensOf(board).map((token) => this.isBlocked(token));
    return this.grid.cells((place) => blocked[place] && this.twins(place).some((twin) => !blocked[twin])).length;
  }

  private name(place: number): string {
    return formatPoint(this.grid.point(place).map((index) => Math.floor(index / this.scale)) as Point);
  }

  private distance(one: number, other: number): number {
    const { grid } = this;
    return Math.abs(grid.row(one) - grid.row(other)) + Math.abs(grid.column(one) - grid.column(other));
  }

  private mayBeEnd(place: number): boolean {
    this.pace();
    return this.grid.point(place).every((index) => index % this.scale === 0) && !this.isBlocked(this.kept[place]);
  }

  private placesNamed(end: string, texts: string | undefined): number[] {
    return texts ? texts.split(' ').map((text) => this.placeNamed(end, text)) : [];
  }

  private placeNamed(end: string, text: string): number {
    const point = parsePoint(text);
    const place = point && this.grid.at(this.scale * point[0], this.scale * point[1]);
    if (place === undefined) throw new InputError(`the ${end} ${text} is not on this ${formatSize(this.size)} board`);
    return place;
  }

  /** The first place of an end. The route is planted to that one of several finishes. */
  private findEnd(name: string, letter: string): number | undefined {
    const marked = this.grid.cells((place) => this.kept[place] === letter);
    if (letter === 'S' && marked.length > 1) throw new InputError('the template has a second S');
    const named = this.placesNamed(name, this.context.keys[name]);
    if (named.length === 0) return marked[0];
    if (marked.some((place) => !named.includes(place)))
      throw new InputError(`the template's ${letter} is not where ${name}: says`);
    for (const place of named) {
      if (this.kept[place] === this.kind.blocked[0] && (letter === 'S' || this.kept[place] === '#'))
        throw new InputError(`the ${name} cannot be on "${this.kept[place]}"`);
      if (named.length > 1 && this.isOpen(place)) this.kept[place] = letter;
    }
    return named[0];
  }
}
