import { type Direction, formatPoint, Grid } from '../../base/grid.ts';
import { zeros } from '../../base/slab.ts';
import type { Turn } from '../../base/turn.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY, type Token } from '../../core/token.ts';
import type { Place } from '../../picture/picture.ts';
import { cellsAt } from './places.ts';
import type { Slots } from './slots.ts';

declare module '../../core/token.ts' {
  interface Token<Clue> {
    /** @internal It stands in for a token whose numbers a twist hides. That one's rule sees only what is `known` of a clue. */
    readonly hides?: { readonly token: Token; known(clue: Clue): unknown };
  }
}

/** The token of `regions:` for a cell that belongs to no region. */
export const HOLE = '#';

const ROW_STEP = [-1, 0, 1, 0];
const COLUMN_STEP = [0, 1, 0, -1];

/** What makes a puzzle the one that it is: the text in each slot, and the name of each cell's region. */
export interface Texts {
  readonly clues: readonly string[];
  readonly regions?: readonly string[] | undefined;
}

/** How a board that has been turned for reasoning lies in the puzzle that the solver sees. */
interface View {
  readonly board: Board;
  readonly turn: Turn;
  /** By slot: its slot there. */
  readonly slots: readonly number[];
}

/** A clue where it stands. */
export class Placed<Clue> {
  /** Its cell, or the nearest one. */
  readonly cell: number;
  readonly clue: Clue;
  /** @internal */
  readonly slot: number;
  readonly #board: Board;
  readonly #token: Token;

  /** @internal */
  constructor(board: Board, token: Token, slot: number, clue: Clue) {
    this.cell = board.slots.cellOf(slot);
    this.clue = clue;
    this.slot = slot;
    this.#board = board;
    this.#token = token;
  }

  get place(): Place {
    return this.#board.slots.get(this.slot).place;
  }

  /** The cells that it is about: those that it touches, its region or group, or its line from the margin inwards. */
  get cells(): readonly number[] {
    return this.#token.site === 'region' ? this.#board.regionAt(this.cell) : this.#board.cellsOf(this.slot);
  }
}

/** What a rule sees of a puzzle: its cells, clues, regions and keys. */
export class Board extends Grid {
  /** The value of each key that the puzzle sets. */
  readonly keys: Readonly<Record<string, unknown>>;
  /** @internal Where the lines of an answer run, for a rule's wording. */
  readonly linesOn: 'cells' | 'corners';
  /** @internal */
  readonly slots: Slots;
  /** @internal */
  readonly texts: Texts;
  /** @internal The regions, by index, that are to demand nothing. */
  silentRegions: ReadonlySet<number> | undefined;
  /** @internal */
  view: View | undefined;
  private readonly blocks: Puzzle['blocks'];
  private readonly placed = new Map<Token, Placed<unknown>[]>();
  private readonly cluesByCell = new Map<Token, unknown[]>();
  private readonly solid: Uint8Array;
  private knownRegions: number[][] | undefined;
  private regionIndex: (number | undefined)[] | undefined;
  private knownGivens: (number | undefined)[] | undefined;

  /** @internal `blocks` is read only for what is neither clue nor region, such as letters and walls. */
  constructor(
    slots: Slots,
    texts: Texts,
    blocks: Puzzle['blocks'],
    keys: Readonly<Record<string, unknown>>,
    linesOn: Board['linesOn'],
  ) {
    super(slots.size.rows, slots.size.columns);
    this.keys = keys;
    this.linesOn = linesOn;
    this.slots = slots;
    this.texts = texts;
    this.blocks = blocks;
    this.solid = zeros(Uint8Array, this.size);
    for (let slot = 0; slot < slots.count; slot++) {
      if (texts.clues[slot] === EMPTY) continue;
      // In a hybrid two tokens may read the same text, and then both apply.
      for (const [token, clue] of slots.readings(slot, texts.clues[slot])) {
        this.add(token, slot, clue);
        if (token.hides) this.add(token.hides.token, slot, token.hides.known(clue));
        if (token.solid && slot < this.size) this.solid[slot] = 1;
      }
    }
    texts.regions?.forEach((name, cell) => {
      if (name === HOLE) this.solid[cell] = 1;
    });
  }

  /** Where a token stands, in reading order. */
  clues<Clue>(token: Token<Clue>): readonly Placed<Clue>[] {
    return (this.placed.get(token as Token) ?? []) as Placed<Clue>[];
  }

  /** The clue of a token in a cell, if it stands there. */
  clueAt<Clue>(token: Token<Clue>, cell: number): Clue | undefined {
    let clues = this.cluesByCell.get(token as Token);
    if (!clues) {
      clues = this.map((): unknown => undefined);
      for (const { slot, clue } of this.clues(token)) if (slot < this.size) clues[slot] = clue;
      this.cluesByCell.set(token as Token, clues);
    }
    return clues[cell] as Clue | undefined;
  }

  /** Whether the cell is a wall, a hole, or a clue that nothing may be drawn in. */
  isSolid(cell: number): boolean {
    return this.solid[cell] === 1;
  }

  /** @internal What a solver calls the first of these cells, however the board has been turned for reasoning. */
  shownName(cells: readonly number[]): string {
    return formatPoint(this.shown.point(Math.min(...this.shownCells(cells))));
  }

  /** @internal `r2c2–r2c7`, for cells in a straight line. */
  shownSpan(cells: readonly number[]): string {
    const shown = this.shownCells(cells);
    const ends = new Set([Math.min(...shown), Math.max(...shown)]);
    return [...ends].map((cell) => formatPoint(this.shown.point(cell))).join('–');
  }

  /** The cells of each region. */
  get regions(): readonly (readonly number[])[] {
    this.knownRegions ??= this.areas(
      (cell) => this.regionName(cell) !== HOLE,
      (from, to) => this.regionName(from) === this.regionName(to),
    );
    return this.knownRegions;
  }

  /** The place in `regions` of a cell's region. A hole has none. */
  regionOf(cell: number): number | undefined {
    if (!this.regionIndex) {
      const index = this.map((): number | undefined => undefined);
      for (const [region, cells] of this.regions.entries()) for (const member of cells) index[member] = region;
      this.regionIndex = index;
    }
    return this.regionIndex[cell];
  }

  /** The cells of a cell's region. */
  regionAt(cell: number): readonly number[] {
    return this.regions[this.regionOf(cell) ?? -1] ?? [];
  }

  /** @internal */
  regionName(cell: number): string {
    return this.texts.regions?.[cell] ?? EMPTY;
  }

  /** @internal */
  textAt(slot: number): string {
    return this.texts.clues[slot];
  }

  /** The cells that a slot touches, or its group, or its line from the margin inwards. */
  cellsOf(slot: number): readonly number[] {
    const { place, group } = this.slots.get(slot);
    return group ?? cellsAt(place, this);
  }

  /** @internal The board that the solver sees. Words that name places have to name those of this one. */
  get shown(): Board {
    return this.view?.board ?? this;
  }

  /** @internal */
  shownCells(cells: readonly number[]): number[] {
    return cells.map((cell) => this.view?.turn.cell(cell, this) ?? cell);
  }

  /** @internal The letters for the answer key, in reading order. */
  letters(): { cell: number; letter: string }[] {
    const texts = this.blocks.letters?.flat() ?? [];
    return texts.flatMap((letter, cell) => (letter === EMPTY ? [] : { cell, letter }));
  }

  /** @internal */
  get hasWalls(): boolean {
    return this.blocks.walls?.some((row) => row.some((text) => text === '-' || text === '|')) ?? false;
  }

  /** @internal Whether `walls:` has a wall on this side of the cell. */
  hasWall(cell: number, direction: Direction): boolean {
    const { walls } = this.blocks;
    if (!walls) return false;
    const row = 2 * this.row(cell) + 1 + ROW_STEP[direction];
    const column = 2 * this.column(cell) + 1 + COLUMN_STEP[direction];
    return walls[row][column] !== EMPTY;
  }

  /** @internal The clues that write a number into the answer, each with that number. */
  givens(): Placed<number>[] {
    const givens: Placed<number>[] = [];
    for (const [token, clues] of this.placed) {
      for (const { slot, clue } of clues) {
        const given = token.given?.(clue);
        if (given !== undefined) givens.push(new Placed(this, token, slot, given));
      }
    }
    return givens;
  }

  /** @internal */
  givenAt(cell: number): number | undefined {
    if (!this.knownGivens) {
      this.knownGivens = this.map(() => undefined);
      for (const given of this.givens()) this.knownGivens[given.cell] = given.clue;
    }
    return this.knownGivens[cell];
  }

  /** @internal Puts a clue, or none, in a slot. It may be one that no text stands for. */
  put<Clue>(token: Token<Clue>, slot: number, clue: Clue | undefined): void {
    const clues = this.clues(token).filter((placed) => placed.slot !== slot);
    if (clue !== undefined) clues.push(new Placed(this, token as Token, slot, clue));
    clues.sort((one, other) => one.slot - other.slot);
    this.placed.set(token as Token, clues);
    this.cluesByCell.delete(token as Token);
    this.knownGivens = undefined;
    if (token.hides) this.put(token.hides.token, slot, clue === undefined ? undefined : token.hides.known(clue));
  }

  /** @internal A copy with one clue put in. */
  supposing(token: Token, slot: number, clue: unknown): Board {
    const own = { placed: new Map(this.placed), cluesByCell: new Map(this.cluesByCell) };
    const copy: Board = Object.assign(Object.create(Board.prototype), this, own);
    copy.put(token, slot, clue);
    return copy;
  }

  private add(token: Token, slot: number, clue: unknown): void {
    if (clue === undefined) return;
    const placed = new Placed(this, token, slot, clue);
    if (!this.placed.get(token)?.push(placed)) this.placed.set(token, [placed]);
  }
}
