// The question layer of a Penpa+ link, sorted by the cells and sides of its board.
import { InputError } from '../../base/errors.ts';
import { DIRECTIONS, type Direction, Grid, type Point } from '../../base/grid.ts';
import { quote } from '../../base/words.ts';
import type { Cell } from '../../codecs/penpa/cell.ts';
import { middleOf } from '../../codecs/penpa/geometry.ts';
import { Points, type Slot, shifted } from '../../codecs/penpa/points.ts';
import { piecesOf, STROKE } from '../../codecs/penpa/sketch.ts';
import type { PuzzleType } from '../../families/puzzle-type.ts';
import { cellPlace, type Place } from '../../picture/picture.ts';
import { limitOf } from '../sections.ts';
import { filledKinds, type PenpaDocument } from './document.ts';
import type { Ignored } from './ignored.ts';

const BORDER_STROKES: readonly unknown[] = [STROKE.border, STROKE.medium, STROKE.heavy];
const SIDES: readonly Place[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
const KIND_NAMES = new Map([
  ['surface', 'shading'],
  ['number', 'text'],
  ['numberS', 'small text'],
  ['symbol', 'symbols'],
  ['line', 'lines'],
  ['lineE', 'edges'],
  ['deletelineE', 'erased grid lines'],
  ['wall', 'wall lines'],
  ['cage', 'cages'],
  ['killercages', 'cages'],
  ['thermo', 'thermometers'],
  ['nobulbthermo', 'thermometers'],
  ['arrows', 'long arrows'],
  ['direction', 'long arrows'],
]);

const isText = (value: unknown): value is string | number => typeof value === 'string' || typeof value === 'number';

export class DrawnBoard {
  readonly grid: Grid;
  /** Undefined for a hole in the board. */
  readonly cells: (Cell | undefined)[];
  /** The rows and columns that have a triangle in the margin, such as `r3`. */
  readonly pointers: string[] = [];
  /** By the places of sides, as text. */
  private readonly borders = new Set<string>();
  private readonly erased = new Set<string>();
  private readonly points: Points;
  private readonly origin: Place;

  constructor({ at, cells, question, ...size }: PenpaDocument, type: PuzzleType, ignored: Ignored) {
    this.points = new Points(size);
    const places = cells.map((id) => {
      const found = this.points.locate(id);
      if (found && !found.slot && found.at[0] & found.at[1] & 1) return found.at;
      throw new InputError('this Penpa+ link is damaged in its list of cells; share it again from Penpa+', at);
    });
    if (places.length === 0) throw new InputError('the board of this Penpa+ link has no cells', at);
    const [[top, left], [bottom, right]] = [Math.min, Math.max].map((pick) =>
      places.reduce((one, other) => [pick(one[0], other[0]), pick(one[1], other[1])]),
    );
    const [rows, columns] = [(bottom - top) / 2 + 1, (right - left) / 2 + 1];
    if (Math.max(rows, columns) > type.largest)
      throw new InputError(`${limitOf(type)}, and this one is ${rows}x${columns}`, at);
    [this.grid, this.origin] = [new Grid(rows, columns), [1 - top, 1 - left]];
    this.cells = this.grid.map(() => undefined);
    for (const place of places) this.cells[this.cellAt(shifted(place, this.origin)) as number] = { small: {} };
    for (const [kind, marks] of filledKinds(question)) {
      const name = KIND_NAMES.get(kind) ?? `marks of the kind ${quote(kind)}`;
      for (const [key, value] of Object.entries(marks)) {
        if (value === null || (Array.isArray(value) && value.length === 0)) continue;
        if (this.takeSides(kind, key, value) || this.take(kind, key, value)) continue;
        const near = Array.isArray(marks) ? undefined : this.locate(key.split(',')[0]);
        const point = near && this.pointNear(near.at);
        ignored.add(near && !point ? `${name} outside the board` : name, point);
      }
    }
    this.findBoxes();
  }

  hasBorder(cell: number, direction: Direction): boolean {
    return this.borders.has(this.side(cell, direction));
  }

  isErased(cell: number, direction: Direction): boolean {
    return this.erased.has(this.side(cell, direction));
  }

  private side(cell: number, direction: Direction): string {
    return shifted(cellPlace(this.grid.point(cell)), SIDES[direction]).join();
  }

  private locate(key: string): { at: Place; slot?: Slot } | undefined {
    const found = /^\d+$/.test(key) ? this.points.locate(Number(key)) : undefined;
    return found && { ...found, at: shifted(found.at, this.origin) };
  }

  private cellAt([row, column]: Place): number | undefined {
    return row & column & 1 ? this.grid.at(row >> 1, column >> 1) : undefined;
  }

  private pointNear([row, column]: Place): Point | undefined {
    const { rows, columns } = this.grid;
    if (row < 0 || column < 0 || row > 2 * rows || column > 2 * columns) return undefined;
    return [Math.min(row >> 1, rows - 1), Math.min(column >> 1, columns - 1)];
  }

  private takeSides(kind: string, key: string, style: unknown): boolean {
    const sides =
      kind === 'deletelineE' ? this.erased : kind === 'lineE' && BORDER_STROKES.includes(style) && this.borders;
    if (!sides) return false;
    const [from, to] = key.split(',', 2).map((id) => this.locate(id));
    if (!from || !to) return false;
    if ([from, to].some(({ at }) => (at[0] | at[1]) & 1 || !this.pointNear(at))) return false;
    const pieces = piecesOf(from.at, to.at);
    for (const piece of pieces) sides.add(middleOf(piece).join());
    return pieces.length > 0;
  }

  private take(kind: string, key: string, value: unknown): boolean {
    const found = this.locate(key);
    if (!found) return false;
    const [first, second, third] = Array.isArray(value) ? value : [value];
    if ((kind === 'number' || kind === 'numberS') && first === '' && third !== '2' && second !== 6) return true;
    const [row, column] = found.at;
    if (kind === 'symbol' && second === (row === -1 ? 'tridown_M' : column === -1 && 'triright_M'))
      return this.pointers.push(row === -1 ? `c${(column + 1) / 2}` : `r${(row + 1) / 2}`) > 0;
    const cell = this.cells[this.cellAt(found.at) ?? -1];
    if (!cell || (kind === 'numberS') !== (found.slot !== undefined)) return false;
    if (kind === 'surface' && typeof first === 'number') cell.surface = first;
    else if (kind === 'number' && isText(first))
      cell.number = [String(first).trim(), second, isText(third) ? String(third) : ''];
    else if (kind === 'symbol' && typeof second === 'string') cell.symbol = [first, second, third];
    else if (found.slot && isText(first)) cell.small[found.slot] = String(first).trim();
    else return false;
    return true;
  }

  /** Boxes side by side may have the line between them erased. A blank cell may get all its borders from the boxes round it, and is then no box itself. */
  private findBoxes(): void {
    const { grid } = this;
    const isClosed = grid.map((cell) =>
      DIRECTIONS.every(
        (way) => grid.step(cell, way) === undefined || this.hasBorder(cell, way) || this.isErased(cell, way),
      ),
    );
    for (const [index, cell] of this.cells.entries()) {
      if (cell && isClosed[index])
        cell.isBoxed = cell.number !== undefined || grid.around(index).some((next) => !isClosed[next]);
    }
  }
}
