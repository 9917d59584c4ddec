import { InputError } from '../../base/errors.ts';
import { paceText } from '../../base/pace.ts';
import { THIN } from '../../picture/glyphs.ts';
import type { Walls } from './engine/walls.ts';
import { GLYPHS, type Pane, Panes } from './panes.ts';

const MOST_CHARACTERS = 500_000_000;
const CHARACTERS_PER_PIECE = 2 ** 14;
/** A post with a single wall is drawn as the whole wall. */
export const POSTS = THIN.replace(/[╵╷]/g, '│').replace(/[╴╶]/g, '─');
/** Without o, which looks like a closed door. */
const ORDER = 'abcdefghijklmnpqrstuvwxyz';

/** Dots along a route. Where it changes pane, the cell that it leaves, the door and the cell that it enters have letters in order. */
class RouteDots {
  private readonly cells: Uint8Array;
  /** By the two cells that a door is between. */
  private readonly doors = new Map<number, string>();
  private readonly size: number;

  constructor({ size }: Walls, { rows, columns }: Panes, route: readonly number[]) {
    this.size = size;
    this.cells = new Uint8Array(route.length > 0 ? size : 0);
    const paneOf = (cell: number): number => Math.floor(cell / (rows * columns));
    let letters = 0;
    const letter = (): number => letters++ % ORDER.length;
    route.forEach((cell, index) => {
      const before = route[index - 1] ?? cell;
      const after = route[index + 1] ?? cell;
      const [enters, leaves] = [before, after].map((other) => paneOf(other) !== paneOf(cell));
      if (enters) this.doors.set(this.doorKey(before, cell), ORDER[letter()]);
      this.cells[cell] = enters || leaves ? 2 + letter() : 1;
    });
  }

  at(cell: number): string | undefined {
    const mark = this.cells.length === 0 ? 0 : this.cells[cell];
    if (mark === 0) return undefined;
    return mark === 1 ? GLYPHS.route : ORDER[mark - 2];
  }

  door(one: number, other: number): string | undefined {
    return this.doors.get(this.doorKey(one, other));
  }

  private doorKey(one: number, other: number): number {
    return Math.min(one, other) * this.size + Math.max(one, other);
  }
}

/** Gives the character at each place of a pane: cells are at odd lines and columns, and posts at even ones. */
class Painter {
  private readonly walls: Walls;
  private readonly panes: Panes;
  private readonly dots: RouteDots;
  /** The cells with a ↓ before and after them. An end that is elsewhere gets its letter. */
  private readonly entrance: number | undefined;
  private readonly exit: number | undefined;

  constructor(walls: Walls, panes: Panes, route: readonly number[]) {
    const [first, last] = walls.usualEnds();
    this.walls = walls;
    this.panes = panes;
    this.dots = new RouteDots(walls, panes, route);
    this.entrance = walls.start === first ? first : undefined;
    this.exit = walls.finishes.has(last) ? last : undefined;
  }

  at(pane: Pane, line: number, place: number): string {
    if (line % 2 === 1 && place % 2 === 1)
      return this.cell(pane, pane.first + (line >> 1) * this.panes.columns + (place >> 1));
    if (line % 2 === 1 || place % 2 === 1) return this.side(pane, line, place);
    const ways =
      Number(this.isWall(pane, line - 1, place)) |
      (Number(this.isWall(pane, line, place + 1)) << 1) |
      (Number(this.isWall(pane, line + 1, place)) << 2) |
      (Number(this.isWall(pane, line, place - 1)) << 3);
    return ways === 0 && this.inside(pane, line >> 1, place >> 1) < 0 ? GLYPHS.outside : POSTS[ways];
  }

  /** The number of a cell of a floor, or a negative one where it is not in the maze. */
  private inside({ first }: Pane, row: number, column: number): number {
    const { rows, columns } = this.panes;
    const cell = first + row * columns + column;
    return row >= 0 && column >= 0 && row < rows && column < columns && this.walls.isInside(cell) ? cell : -1;
  }

  private isWall(pane: Pane, line: number, place: number): boolean {
    const { rows, columns, rightBit, downBit } = this.panes;
    if (line < 0 || place < 0 || line > 2 * rows || place > 2 * columns) return false;
    if (pane.door || line === 0 || place === 0 || line === 2 * rows || place === 2 * columns) return true;
    const before = this.inside(pane, (line - 1) >> 1, (place - 1) >> 1);
    if (before < 0) return this.inside(pane, line >> 1, place >> 1) >= 0;
    return (this.walls.open[before] & (line % 2 === 1 ? rightBit : downBit)) === 0;
  }

  private side(pane: Pane, line: number, place: number): string {
    const before = this.inside(pane, (line - 1) >> 1, (place - 1) >> 1);
    const after = this.inside(pane, line >> 1, place >> 1);
    if (this.isWall(pane, line, place)) {
      if (line % 2 === 1) return '│';
      return this.panes.isFlat && (after === this.entrance || before === this.exit) ? GLYPHS.portal : '─';
    }
    if (before < 0) return GLYPHS.outside;
    return this.dots.at(before) && this.dots.at(after) ? GLYPHS.route : ' ';
  }

  private cell({ door }: Pane, cell: number): string {
    const { walls, dots } = this;
    if (door) {
      const { isEntry, hasBefore, hasAfter, stride, bit } = door;
      if (isEntry && ((hasAfter && cell + stride === this.entrance) || (hasBefore && cell === this.exit)))
        return GLYPHS.portal;
      return hasBefore && (walls.open[cell] & bit) !== 0 ? (dots.door(cell, cell + stride) ?? ' ') : GLYPHS.closed;
    }
    if (!walls.isInside(cell)) return GLYPHS.outside;
    const isFinish = walls.finishes.has(cell) && cell !== this.exit;
    if (cell === walls.start && cell !== this.entrance) return isFinish ? GLYPHS.bothEnds : 'S';
    return isFinish ? 'F' : (dots.at(cell) ?? ' ');
  }
}

/** About how many characters its picture has. */
export function pictureSize(walls: Walls): number {
  const { rows, columns, across, down } = new Panes(walls);
  return (2 * rows + 1) * down * (2 * columns + 2) * across;
}

function* pieces(walls: Walls, route: readonly number[]): Generator<string> {
  const panes = new Panes(walls);
  const painter = new Painter(walls, panes, route);
  let piece = '';
  for (let down = 0; down < panes.down; down++) {
    const row = panes.strip(down, true);
    for (let line = 0; line <= 2 * panes.rows; line++) {
      for (let across = 0; across < panes.across; across++) {
        const column = panes.strip(across, false);
        const pane = panes.pane(row, column);
        for (let place = 0; place <= 2 * panes.columns; place++) {
          piece += painter.at(pane, line, place);
          if (piece.length < CHARACTERS_PER_PIECE) continue;
          paceText(piece);
          yield piece;
          piece = '';
        }
        piece += across + 1 < panes.across ? ' '.repeat(1 + 2 * column.gap) : '\n';
      }
    }
    if (down + 1 < panes.down) piece += '\n'.repeat(row.gap);
  }
  yield piece;
}

/** The picture of a maze, in pieces of a bounded size. */
export function drawWalls(walls: Walls, route: readonly number[] = []): Iterable<string> {
  if (pictureSize(walls) <= MOST_CHARACTERS) return pieces(walls, route);
  throw new InputError(`the picture of this shape would have more than ${MOST_CHARACTERS / 1e6} million characters`);
}
