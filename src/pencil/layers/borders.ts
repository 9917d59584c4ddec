// Borders along the sides of cells, which cut the board into areas.
import { DIRECTIONS, type Direction, DOWN, LEFT, RIGHT, type Size } from '../../base/grid.ts';
import { GridBlock } from '../../base/text/grid-block.ts';
import type { Span } from '../../base/text/lines.ts';
import type { Fact } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import { type Builder, type Literal, not, type Placement } from '../core/builder.ts';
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
function edgeOf(board: Board, cell: number, direction: Direction): number {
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

export class BorderLiterals extends Borders<Literal> {
  private readonly builder: Builder;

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

  /** A solver draws an area whole, and not side by side. */
  private name({ cells, clue }: Placement, literal: Literal): void {
    const { board } = this;
    const members = new Set(cells);
    const standsFor = cells.flatMap((cell) =>
      DIRECTIONS.map((way) =>
        members.has(board.sides[4 * cell + way]) ? not(this.at(cell, way)) : this.at(cell, way),
      ),
    );
    const area = nameArea(board, cells);
    const yes = is(`in ${area}`);
    const no = is(`not in ${area}`);
    this.builder.remark({
      literal,
      cell: clue?.cell ?? cells[0],
      yes,
      no,
      quiet: 'if-false',
      standsFor: [...new Set(standsFor)],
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
