// Borders along the sides of cells, which cut the board into areas.
import { RuleError } from '../../base/errors.ts';
import { DIRECTIONS, type Direction, DOWN, type Grid, LEFT, RIGHT, type Size, UP } from '../../base/grid.ts';
import { GridBlock } from '../../base/text/grid-block.ts';
import type { Span } from '../../base/text/lines.ts';
import type { Fact } from '../core/answer.ts';
import type { Board, Placed } from '../core/board.ts';
import {
  type Balance,
  type BorderSides,
  type Builder,
  type Colouring,
  type Literal,
  not,
  type Placement,
  type Territory,
} from '../core/builder.ts';
import type { Layer, Written } from '../core/layer.ts';
import { EDGES, leadsOff, nameArea } from '../core/places.ts';
import { is } from '../core/value.ts';
import { readRows, readWholeNumber } from './rows.ts';
import { isDrawnLine, isTypedLine } from './strokes.ts';

declare module '../core/answer.ts' {
  interface Answer {
    readonly borders: DrawnBorders;
  }
}

declare module '../core/model.ts' {
  interface Model {
    readonly borders: BorderLiterals;
  }
}

const FORWARDS = [RIGHT, DOWN] as const;

/** The number among `EDGES` of a side of a cell. */
function edgeOf(board: Grid, cell: number, direction: Direction): number {
  const topLeft = cell + board.row(cell);
  if (direction === RIGHT) return 2 * (topLeft + 1) + 1;
  if (direction === DOWN) return 2 * (topLeft + board.columns + 1);
  return 2 * topLeft + (direction === LEFT ? 1 : 0);
}

function isRim(index: number, size: Size): boolean {
  const [[row, column]] = EDGES.ends(index, size);
  return index & 1 ? column === 0 || column === size.columns : row === 0 || row === size.rows;
}

/** Literals in a model, and facts in an answer. */
export class Borders<Kind> {
  /** @internal By place. */
  readonly edges: readonly Kind[];
  protected readonly board: Board;

  /** @internal */
  constructor(board: Board, edges: readonly Kind[]) {
    this.board = board;
    this.edges = edges;
  }

  /** This side of the cell is a border. The rim of the board always is. */
  at(cell: number, direction: Direction): Kind {
    this.board.require(cell);
    return this.edges[edgeOf(this.board, cell, direction)];
  }
}

/** The cells that the area of a clue may have. */
export interface ClaimedArea extends Territory {
  readonly clue: Placed<unknown>;
}

export class BorderLiterals extends Borders<Literal> {
  private readonly builder: Builder;
  private knownBends: Literal[] | undefined;

  /** @internal */
  constructor(builder: Builder, board: Board, edges: readonly Literal[]) {
    super(board, edges);
    this.builder = builder;
  }

  /** Each area is one of these pieces, whose cells must be connected. Returns a literal for each: it is an area. */
  tile(placements: readonly Placement[]): Literal[] {
    const { board, builder } = this;
    const open = board.map((cell) => (board.isSolid(cell) ? builder.never : builder.always));
    const laid = builder.pieces(placements, open);
    const across = this.edges.map((): Literal[] => []);
    const lastOver = new Int32Array(board.size).fill(-1);
    placements.forEach(({ cells }, piece) => {
      for (const cell of cells) lastOver[cell] = piece;
      for (const cell of cells) {
        for (const direction of FORWARDS) {
          if (lastOver[board.sides[4 * cell + direction]] === piece)
            across[edgeOf(board, cell, direction)].push(laid[piece]);
        }
      }
    });
    board.eachPair((first, _second, direction) => {
      const edge = edgeOf(board, first, direction);
      builder.exactly(1, [this.edges[edge], ...across[edge]]);
    });
    if (builder.isExplaining) for (const [piece, placement] of placements.entries()) this.name(placement, laid[piece]);
    return laid;
  }

  /** By cell: its area goes on from it in just two directions, at a right angle. */
  bends(): readonly Literal[] {
    const { builder } = this;
    this.knownBends ??= this.board.map((cell) => {
      const isBend = builder.fresh();
      const [up, right, down, left] = DIRECTIONS.map((way) => this.at(cell, way));
      builder.exactly(1, [up, down], isBend);
      builder.exactly(1, [left, right], isBend);
      for (const upright of [0, 1])
        for (const level of [0, 1])
          builder.clause([isBend, up ^ upright, not(down) ^ upright, left ^ level, not(right) ^ level]);
      return isBend;
    });
    return this.knownBends;
  }

  /** Every border parts two areas. By cell: the size of its area, or 0 or undefined for any. */
  measure(sizes: readonly (number | undefined)[]): void {
    const { board } = this;
    if (sizes.length > board.size || sizes.some((size = 0) => size >>> 0 !== size))
      throw new RuleError('measure() takes a whole number or undefined for each cell');
    this.forbidLooseEnds();
    this.builder.areaSizes(this.sides(), { sizes: board.map((cell) => sizes[cell] ?? 0) });
  }

  /** @internal Implied reasoning, for a rule under which every area is balanced. */
  balance(balance: Balance): void {
    this.builder.enclosures(this.sides(), balance);
  }

  /** @internal Each area is a white part and a grey part of one shape. */
  pairParts(colouring: Colouring): void {
    const { board, builder } = this;
    if (board.cells().some((cell) => board.isSolid(cell)))
      throw new RuleError('areas of two parts cannot go with solid cells');
    const { isGrey, sizes } = colouring;
    const sides = this.sides();
    const balance = { weights: isGrey.map((grey) => (grey ? 1 : -1)) };
    this.forbidLooseEnds();
    builder.areaSizes(sides, { sizes: sizes.map((size) => 2 * size), balance });
    builder.twinParts(sides, colouring);
    builder.enclosures(sides, balance);
  }

  /** @internal Each area is that of one of these clues. */
  share(areas: readonly ClaimedArea[]): void {
    const { board, builder } = this;
    const sides = this.sides();
    const claims = board.map((): Literal[] => []);
    const claimAt = board.map(() => builder.never);
    for (const { cells, literals, clue } of areas) {
      builder.spend(cells.length, 16 * cells.length);
      for (const [member, cell] of cells.entries()) {
        const literal = literals[member];
        claimAt[cell] = literal;
        claims[cell].push(literal);
        if (literal !== builder.always) builder.claim({ literal, cell, clue: clue.slot });
      }
      builder.about([clue], () => {
        for (const cell of cells) {
          for (let side = 4 * cell; side < 4 * cell + 4; side++) {
            if (sides[side] === builder.always) continue;
            const next = board.sides[side];
            builder.clause([not(claimAt[cell]), sides[side], claimAt[next]]);
            if (cell < next && claimAt[next] !== builder.never)
              builder.clause([not(claimAt[cell]), not(sides[side]), not(claimAt[next])]);
          }
        }
      });
      for (const cell of cells) claimAt[cell] = builder.never;
    }
    for (const [cell, literals] of claims.entries()) builder.exactly(board.isSolid(cell) ? 0 : 1, literals);
    this.forbidLooseEnds();
    builder.territories(sides, areas);
  }

  private sides(): BorderSides {
    const { board, edges } = this;
    const sides = new Int32Array(4 * board.size);
    for (let side = 0; side < sides.length; side++)
      sides[side] = edges[edgeOf(board, side >> 2, (side & 3) as Direction)];
    return sides;
  }

  /** No border ends at a corner within the board. */
  private forbidLooseEnds(): void {
    const { board, builder } = this;
    for (let cell = 0; cell < board.size; cell++) {
      if (board.row(cell) === 0 || board.column(cell) === 0) continue;
      const across = cell - board.columns - 1;
      const meeting = [this.at(cell, UP), this.at(cell, LEFT), this.at(across, DOWN), this.at(across, RIGHT)];
      for (const alone of meeting.keys()) builder.clause(meeting.with(alone, not(meeting[alone])));
    }
  }

  /** A solver draws an area whole, and not side by side. */
  private name({ cells, clue }: Placement, literal: Literal): void {
    const { board } = this;
    const sidesOfArea = (): Literal[] => {
      const members = new Set(cells);
      return cells.flatMap((cell) =>
        DIRECTIONS.map((way) =>
          members.has(board.sides[4 * cell + way]) ? not(this.at(cell, way)) : this.at(cell, way),
        ),
      );
    };
    // Generating makes many models and tells none of their paths, so the words wait until they are asked for.
    this.builder.remark({
      literal,
      cell: clue?.cell ?? cells[0],
      get yes() {
        return is(`in ${nameArea(board.shown, board.shownCells(cells))}`);
      },
      get no() {
        return is(`not in ${nameArea(board.shown, board.shownCells(cells))}`);
      },
      quiet: 'if-false',
      get standsFor() {
        return [...new Set(sidesOfArea())];
      },
    });
  }
}

export class DrawnBorders extends Borders<Fact> {
  /** The cells that are certainly joined, area by area. */
  areas(): number[][] {
    return this.board.areas(
      (cell) => !this.board.isSolid(cell),
      (from, _to, direction) => this.at(from, direction) === false,
    );
  }

  /** The cells that may yet be joined. */
  enclosures(): number[][] {
    return this.board.areas(
      (cell) => !this.board.isSolid(cell),
      (from, _to, direction) => this.at(from, direction) !== true,
    );
  }
}

function settled(board: Board, index: number): Fact {
  if (leadsOff(EDGES, index, board)) return false;
  if (isRim(index, board)) return true;
  const [[row, column]] = EDGES.ends(index, board);
  const cell = row * board.columns + column;
  return board.isSolid(cell) || board.isSolid(cell - (index & 1 ? 1 : board.columns)) || undefined;
}

/** The borders between cells of different names. */
function bordersBetween(names: readonly unknown[], board: Board): Written<boolean> {
  const values = Array.from({ length: EDGES.count(board) }, (_, index) => settled(board, index));
  board.eachPair((first, second, direction) => {
    values[edgeOf(board, first, direction)] ??= names[first] !== names[second];
  });
  return { values };
}

/** By place: whether it is a border of one of these areas. A cell in none of them is parted from all. */
export function bordersAround(areas: readonly (readonly number[])[], grid: Grid): boolean[] {
  const values = Array.from({ length: EDGES.count(grid) }, (_, index) => !leadsOff(EDGES, index, grid));
  const areaOf = grid.map((cell) => -1 - cell);
  for (const [area, cells] of areas.entries()) for (const cell of cells) areaOf[cell] = area;
  grid.eachPair((first, second, direction) => {
    values[edgeOf(grid, first, direction)] = areaOf[first] !== areaOf[second];
  });
  return values;
}

/** An answer may name the area of each cell, as `regions:` does. A lattice has twice as many rows. */
function readNamedAreas(lines: readonly Span[], board: Board): Written<boolean> | undefined {
  const rows = lines.filter(({ text }) => text.trim() !== '');
  if (rows.length !== board.rows) return undefined;
  const limits = { limit: 1000, tooMany: 'the answer is larger than the board' };
  const tokens = new GridBlock({ ...rows[0], text: 'the answer' }, rows, limits).fitted(board, 'the board', false);
  const names = tokens.flat().map(({ text }) => text);
  return bordersBetween(names, board);
}

function numberAreas(values: readonly Fact[], board: Board): number[][] {
  const numbers = board.map(() => -1);
  for (const [number, area] of new DrawnBorders(board, values).areas().entries()) {
    for (const cell of area) numbers[cell] = number;
  }
  return board.toRows(numbers);
}

const YES_OR_NO = [true, false];

/** Its owner must see to it that every border parts two areas, since a solution shows only the areas. */
export const BORDERS: Layer<boolean> = {
  name: 'borders',
  kind: 'border',
  places: EDGES,
  ban: 'belong to no area',
  keyDigit: {
    what: 'borders between its cells',
    count: ({ borders }, line, onward) => line.slice(0, -1).filter((cell) => borders.at(cell, onward)).length,
  },
  values: () => YES_OR_NO,
  blank: false,
  settled,
  encode(builder, board) {
    const literals = Array.from({ length: EDGES.count(board) }, (_, index) => {
      const fact = settled(board, index);
      if (fact === undefined) return builder.fresh();
      return fact ? builder.always : builder.never;
    });
    return {
      forRules: new BorderLiterals(builder, board, literals),
      choices: [{ value: true, literals }],
      otherwise: false,
    };
  },
  fill: (board, values) => new DrawnBorders(board, values),
  rebound: ({ borders }, board) => new DrawnBorders(board, borders.edges),
  valueIn: ({ borders }, index) => borders.edges[index],
  say: (value, holds) => (value === holds ? { one: 'is a border', many: 'are borders' } : is('open')),
  draw: (value, at) => (value ? [{ shape: 'edge', at }] : []),
  paper: 'faint',
  json: {
    fields: ['areas'],
    write: (values, board) => ({ areas: numberAreas(values, board) }),
    read: (fields, board) => bordersBetween(readRows(fields, 'areas', board, 'whole numbers', readWholeNumber), board),
  },
  text: {
    looks: ['-', '|'],
    read: (text) => isTypedLine(text) || undefined,
    readDrawn: isDrawnLine,
    readWhole: readNamedAreas,
  },
  pencil: {
    gesture: 'line',
    tool: 'Border',
    markOf: (value) => (value ? 'border' : 'cross'),
    valueOf: (mark) => (mark === 'border' || mark === 'cross' ? mark === 'border' : undefined),
  },
  // Areas grow from random places, for as long as the rules let them.
  sketch: ({ wishes }, board) => (wishes.borders as Fact[]) ?? Array<boolean>(EDGES.count(board)).fill(false),
};
