import { type Direction, Grid, type Size } from '../../base/grid.ts';
import { EMPTY, readClue, type Token } from '../../core/token.ts';

export type Rows = readonly (readonly string[])[];

export interface Placed<Clue> {
  readonly cell: number;
  readonly clue: Clue;
}

/** The token of `regions:` for a cell that belongs to no region. */
export const HOLE = '#';

const ROW_STEP = [-1, 0, 1, 0];
const COLUMN_STEP = [0, 1, 0, -1];

/** What a rule sees of a puzzle: its cells, clues, regions and keys. */
export class Board extends Grid {
  /** The value of each key that the puzzle sets. */
  readonly keys: Readonly<Record<string, unknown>>;
  /** @internal */
  readonly tokens: readonly Token[];
  /** @internal The regions, by index, whose borders are to say nothing. */
  silentRegions: ReadonlySet<number> | undefined;
  private readonly blocks: Readonly<Record<string, Rows | undefined>>;
  private readonly placed: Placed<unknown>[][];
  private readonly solid: Uint8Array;
  private knownRegions: number[][] | undefined;

  /** @internal */
  constructor(size: Size, tokens: readonly Token[], blocks: Record<string, Rows>, keys: Record<string, unknown>) {
    super(size.rows, size.columns);
    this.keys = keys;
    this.tokens = tokens;
    this.blocks = blocks;
    this.placed = tokens.map(() => []);
    this.solid = new Uint8Array(this.size);
    // In a hybrid two tokens may read the same text, and then both apply.
    const readings = new Map<string, unknown[]>();
    this.eachText('grid', (cell, text) => {
      let clues = readings.get(text);
      if (!clues) {
        clues = tokens.map((token) => readClue(token, text));
        readings.set(text, clues);
      }
      for (let index = 0; index < tokens.length; index++) {
        if (clues[index] === undefined) continue;
        this.placed[index].push({ cell, clue: clues[index] });
        if (tokens[index].solid) this.solid[cell] = 1;
      }
    });
    this.eachText('regions', (cell, text) => {
      if (text === HOLE) this.solid[cell] = 1;
    });
  }

  /** Where a token stands, in reading order. */
  clues<Clue>(token: Token<Clue>): readonly Placed<Clue>[] {
    return (this.placed[this.tokens.indexOf(token)] ?? []) as Placed<Clue>[];
  }

  /** @internal Puts another clue, or none, in the place of this token's clue. It may be one that no text stands for. */
  replace<Clue>(token: Token<Clue>, cell: number, clue: Clue | undefined): void {
    this.placed[this.tokens.indexOf(token)] = this.clues(token).flatMap((own) =>
      own.cell !== cell ? own : clue === undefined ? [] : { cell, clue },
    );
  }

  /** @internal Has the token stand just here, whatever the blocks say. */
  setClues<Clue>(token: Token<Clue>, placed: Placed<Clue>[]): void {
    this.placed[this.tokens.indexOf(token)] = placed;
  }

  /** Whether the cell is a wall, a hole, or a clue that nothing may be drawn in. */
  isSolid(cell: number): boolean {
    return this.solid[cell] === 1;
  }

  /** The cells of each region. */
  get regions(): readonly (readonly number[])[] {
    this.knownRegions ??= this.areas(
      (cell) => this.text('regions', cell) !== HOLE,
      (from, to) => this.text('regions', from) === this.text('regions', to),
    );
    return this.knownRegions;
  }

  /** @internal */
  text(block: string, cell: number): string {
    return this.blocks[block]?.[this.row(cell)][this.column(cell)] ?? EMPTY;
  }

  /** @internal Visits the cells of a block that are not empty. */
  eachText(block: string, visit: (cell: number, text: string) => void): void {
    const rows = this.blocks[block] ?? [];
    for (let row = 0, cell = 0; row < rows.length; row++) {
      for (let column = 0; column < this.columns; column++, cell++) {
        if (rows[row][column] !== EMPTY) visit(cell, rows[row][column]);
      }
    }
  }

  /** @internal */
  get hasWalls(): boolean {
    return this.blocks.walls?.some((row) => row.some((text) => text === '-' || text === '|')) ?? false;
  }

  /** @internal Whether `walls:` has a wall on this side of the cell. */
  hasWall(cell: number, direction: Direction): boolean {
    const { walls } = this.blocks;
    if (!walls) return false;
    return (
      walls[2 * this.row(cell) + 1 + ROW_STEP[direction]][2 * this.column(cell) + 1 + COLUMN_STEP[direction]] !== EMPTY
    );
  }

  /** @internal The numbers that clues write into a `numbers` answer. */
  givens(): Placed<number>[] {
    return this.tokens.flatMap((token) =>
      this.clues(token).flatMap(({ cell, clue }) => {
        const given = token.given?.(clue);
        return given === undefined ? [] : [{ cell, clue: given }];
      }),
    );
  }

  /** @internal The points that a loop runs through. */
  loopPoints(on: 'cells' | 'corners'): Grid {
    return on === 'cells' ? this : new Grid(this.rows + 1, this.columns + 1);
  }
}
