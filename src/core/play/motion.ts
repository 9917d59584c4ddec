// A rectangle of a board that is moved, turned, mirrored, copied or deleted. An editor says what that does to its blocks.
import { formatPoint, parsePoint, type Size } from '../../base/grid.ts';
import type { Turn } from '../../base/turn.ts';
import { cellPlace, type Place } from '../../picture/picture.ts';
import { blankBlock, type GridKey, type LatticeKey } from '../keys.ts';
import { EMPTY } from '../token.ts';

type Rows = readonly (readonly string[])[];

/** Some rows and columns of cells. */
export interface Area extends Size {
  readonly top: number;
  readonly left: number;
}

/** A `copy` leaves the area as it is, and what is `deleted` lands nowhere. */
export type MotionKind = 'move' | 'copy' | 'delete';

/** How far a place lies within an area, in half cells. It is 0 on the rim, and negative outside. */
const depthIn = ({ top, left, rows, columns }: Area, [row, column]: Place): number =>
  Math.min(row - 2 * top, column - 2 * left, 2 * (top + rows) - row, 2 * (left + columns) - column);

export const fills = (area: Size, board: Size): boolean => area.rows === board.rows && area.columns === board.columns;

/** The sides and corners on the rim of an area go with it. */
export class Motion {
  readonly kind: MotionKind;
  readonly from: Area;
  readonly to: Area;
  readonly turn: Turn;
  /** Whether it takes the whole board. */
  readonly isWhole: boolean;
  /** Of the board afterwards. Only a turn of the whole changes it. */
  readonly size: Size;

  constructor(board: Size, kind: MotionKind, from: Area, turn: Turn, { top, left }: Pick<Area, 'top' | 'left'>) {
    this.kind = kind;
    this.from = from;
    this.turn = turn;
    this.to = { top, left, ...turn.size(from) };
    this.isWhole = fills(from, board);
    this.size = this.isWhole ? turn.size(board) : { rows: board.rows, columns: board.columns };
  }

  /** Whether a place is in the area before the motion. */
  lifts(place: Place): boolean {
    return depthIn(this.from, place) >= 0;
  }

  /** Whether the area comes to lie on a place. */
  covers(place: Place): boolean {
    return this.kind !== 'delete' && depthIn(this.to, place) >= 0;
  }

  image([row, column]: Place): Place {
    const { from, to } = this;
    const [down, across] = this.turn.place([row - 2 * from.top, column - 2 * from.left], from);
    return [down + 2 * to.top, across + 2 * to.left];
  }

  origin([row, column]: Place): Place {
    const { from, to } = this;
    const [down, across] = this.turn.inverse.place([row - 2 * to.top, column - 2 * to.left], to);
    return [down + 2 * from.top, across + 2 * from.left];
  }

  /** Where a thing ends up that is never copied, such as a start. Undefined if it is covered or deleted. */
  follow(place: Place): Place | undefined {
    if (this.lifts(place) && this.kind !== 'copy') return this.kind === 'move' ? this.image(place) : undefined;
    return this.covers(place) && !this.lifts(place) ? undefined : place;
  }

  /** The same for a key that lists cells. */
  followCells(list: string | undefined): string | undefined {
    const names = list?.split(' ').flatMap((name) => {
      const point = parsePoint(name);
      const place = point && this.follow(cellPlace(point));
      if (!point) return name;
      return place ? formatPoint([place[0] >> 1, place[1] >> 1]) : [];
    });
    return names?.join(' ') || undefined;
  }
}

/** The text at an index of a block stands at `pitch * index + offset` on the lattice of half cells. */
function spacingOf(key: GridKey | LatticeKey): { pitch: number; offset: number } {
  if (key.layout === 'grid') return { pitch: 2, offset: key.spans === 'corners' ? 0 : 1 };
  return { pitch: 1, offset: key.spans === 'nodes' ? 1 : 0 };
}

interface BlockTexts {
  /** What a text becomes, if it has a direction. The place is the one that it leaves. */
  turned?(text: string, place: Place): string;
  /** What is left where the area was, if not what a blank block has there. */
  blank?(row: number, column: number): string;
}

/** A block after a motion. */
export function movedBlock(key: GridKey | LatticeKey, rows: Rows, motion: Motion, texts: BlockTexts = {}): string[][] {
  const { pitch, offset } = spacingOf(key);
  const textAt = (usual: string, row: number, column: number): string => {
    const place: Place = [pitch * row + offset, pitch * column + offset];
    const blank = texts.blank?.(row, column) ?? usual;
    const left = motion.isWhole || (motion.lifts(place) && motion.kind !== 'copy') ? blank : rows[row][column];
    if (!motion.covers(place)) return left;
    const origin = motion.origin(place);
    const text = rows[(origin[0] - offset) / pitch]?.[(origin[1] - offset) / pitch] ?? blank;
    if (text !== blank && text !== EMPTY) return texts.turned?.(text, origin) ?? text;
    // What stands on the rim belongs to the cells outside as well.
    return depthIn(motion.to, place) === 0 ? left : text;
  };
  return blankBlock(key, motion.size).map((line, row) => line.map((usual, column) => textAt(usual, row, column)));
}

/** A thin wall, which is written as it lies. */
export const turnWall = (text: string, { swaps }: Turn): string => (swaps && { '-': '|', '|': '-' }[text]) || text;
