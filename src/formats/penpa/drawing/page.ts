// A sketch on a grid that is just large enough for it, with Penpa+'s numbers for its places.
import type { Size } from '../../../base/grid.ts';
import type { Picture, Place } from '../../../picture/picture.ts';
import { cageOutline } from './cages.ts';
import { INK, SURFACE } from './cell.ts';
import { Points, SLOTS, type Slot, shifted } from './points.ts';
import type { Sketch } from './sketch.ts';

/** Black dashes. */
const CAGE_STROKE = 10;

const isCorner = ([row, column]: Place): boolean => row % 2 === 0 && column % 2 === 0;
const isCell = ([row, column]: Place): boolean => Math.abs(row % 2) === 1 && Math.abs(column % 2) === 1;

export class Page implements Size {
  readonly rows: number;
  readonly columns: number;
  /** In cells, round the board: top, bottom, left and right. */
  readonly margins: readonly number[];
  private readonly sketch: Sketch;
  private readonly points: Points;
  private readonly origin: Place;

  constructor(sketch: Sketch, picture: Picture) {
    const { isSquare } = sketch.geometry;
    const board = isSquare ? [Math.ceil(picture.rows), Math.ceil(picture.columns)] : [0, 0];
    const places = [...sketch.cells.map(({ at }) => at), ...sketch.lines.flatMap((line) => [line[0], line[1]])];
    // A margin is there even if it has no clue, so that the board stays in the middle.
    const { margins = [], rows, columns } = picture;
    const beside: Place[] = [
      [-1, 1],
      [1, 2 * columns + 1],
      [2 * rows + 1, 1],
      [1, -1],
    ];
    for (const direction of margins) places.push(beside[direction]);
    const [top, left] = [0, 1].map((axis) => places.reduce((most, at) => Math.max(most, Math.ceil(-at[axis] / 2)), 0));
    const [bottom, right] = [0, 1].map((axis) =>
      places.reduce((most, at) => Math.max(most, Math.ceil(at[axis] / 2)), board[axis]),
    );
    this.rows = top + bottom;
    this.columns = left + right;
    this.margins = isSquare ? [top, bottom - board[0], left, right - board[1]] : [0, 0, 0, 0];
    this.points = new Points(this);
    this.sketch = sketch;
    this.origin = [2 * top, 2 * left];
  }

  get centre(): number {
    return this.points.id([this.rows, this.columns]);
  }

  id(at: Place): number {
    return this.points.id(shifted(at, this.origin));
  }

  pair(from: Place, to: Place): string {
    return this.points.pair(shifted(from, this.origin), shifted(to, this.origin));
  }

  /** The cells of the board, each as its difference from the one before. */
  boardCells(): number[] {
    const [top, bottom, left, right] = this.margins;
    const ids: number[] = [];
    for (let row = top; row < this.rows - bottom; row++)
      for (let column = left; column < this.columns - right; column++)
        ids.push(this.points.id([2 * row + 1, 2 * column + 1]));
    return ids.map((id, index) => id - (ids[index - 1] ?? 0));
  }

  /** The question layer. Penpa+ needs each of its keys, even if it is empty. */
  layer(): object {
    const surface: Record<string, unknown> = {};
    const number: Record<string, unknown> = {};
    const numberS: Record<string, unknown> = {};
    const symbol: Record<string, unknown> = {};
    const line: Record<string, unknown> = {};
    const lineE: Record<string, unknown> = {};
    for (const { at, cell } of this.sketch.cells) {
      const id = this.id(at);
      if (cell.surface && isCell(at)) surface[id] = cell.surface;
      if (cell.number) number[id] = cell.number;
      if (cell.symbol) symbol[id] = cell.symbol;
      for (const [slot, text] of Object.entries(cell.small))
        numberS[this.id(shifted(at, SLOTS[slot as Slot]))] = [
          text,
          cell.surface === SURFACE.black ? INK.white : INK.black,
        ];
    }
    for (const [from, to, style] of this.sketch.lines)
      (isCorner(from) && isCorner(to) ? lineE : line)[this.pair(from, to)] = style;
    const outlines = this.sketch.cages.flatMap((cells) => [...cageOutline(cells)]);
    const cage = Object.fromEntries(outlines.map((ends) => [this.pair(...ends), CAGE_STROKE]));
    const killercages = this.sketch.cages.map((cells) => cells.map((at) => this.id(at)));
    const listed: Record<string, number[][]> = {};
    for (const { list, through } of this.sketch.clueLines)
      if (list) listed[list] = [...(listed[list] ?? []), through.map((at) => this.id(at))];
    const empty = (names: string, value: object): object =>
      Object.fromEntries(names.split(' ').map((name) => [name, value]));
    return {
      ...empty('command_redo command_undo command_replay', { __a: [] }),
      ...{ surface, number, numberS, symbol, line, lineE, cage, killercages },
      ...empty('thermo arrows direction squareframe polygon nobulbthermo', []),
      ...listed,
      ...empty('wall deletelineE', {}),
    };
  }
}
