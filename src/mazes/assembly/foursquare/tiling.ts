// Random ways to cut a board into areas of four squares.
import { Grid } from '../../../base/grid.ts';
import { shuffled } from '../../shared/planting/chance.ts';
import { type Room, roomsOn } from '../engine/rooms.ts';
import type { TokenGrid } from '../making/token-grid.ts';

/** At each square of a lattice, a number that it shares with the rest of its area, or 0 if it has none yet. */
export type Tiling = Int32Array;

const TRIES_PER_SQUARE = 12;

export class Tiler {
  /** The place of each square on the lattice. */
  readonly places: readonly number[];
  private readonly tokenGrid: TokenGrid;
  private readonly squares: Grid;
  private readonly rooms: readonly Room[];

  constructor(tokenGrid: TokenGrid) {
    const { grid } = tokenGrid;
    this.tokenGrid = tokenGrid;
    this.squares = new Grid(grid.rows >> 1, grid.columns >> 1);
    this.places = grid.cells((place) => grid.point(place).every((index) => index % 2 === 1));
    this.rooms = roomsOn(grid.columns, 1);
  }

  /** Gives an area to each square that has none, keeping to the symmetry and the solid lines. False if that failed. */
  complete(tiling: Tiling): boolean {
    const { tokenGrid, places } = this;
    const choicesAt = (square: number): number[][] =>
      shuffled(tokenGrid.context.random, this.rooms)
        .filter((room) => this.fits(room, square, tiling))
        .map((room) => room.squares.map((offset) => square + offset));
    const stack: { choices: number[][]; laid: number[] }[] = [];
    for (let tries = TRIES_PER_SQUARE * places.length, isSound = true; tries > 0; tries--) {
      tokenGrid.context.allow(0);
      if (isSound) {
        const square = places.find((place) => tiling[place] === 0);
        if (square === undefined) return true;
        stack.push({ choices: choicesAt(square), laid: [] });
      }
      const top = stack.at(-1);
      if (!top) break;
      for (const square of top.laid.splice(0)) tiling[square] = 0;
      const area = top.choices.pop();
      if (!area) stack.pop();
      isSound = area !== undefined && this.lay(area, tiling, top.laid);
    }
    return false;
  }

  private fits({ squares, open, shut }: Room, square: number, tiling: Tiling): boolean {
    const { tokenGrid } = this;
    const isSolid = (offset: number): boolean => tokenGrid.isBlocked(tokenGrid.kept[square + offset] ?? '-');
    // A 2x2 area comes with a line inside it too, which is of use only where a template has that line.
    const hasStub = shut.length % 2 === 1;
    return (
      !open.some(isSolid) &&
      (!hasStub || isSolid(shut[shut.length - 1])) &&
      squares.every((offset) => tiling[square + offset] === 0)
    );
  }

  /** Lays an area and its image. False if they overlap, or leave a gap that cannot be filled. */
  private lay(area: readonly number[], tiling: Tiling, laid: number[]): boolean {
    const image = area.map((square) => this.tokenGrid.twins(square).at(-1) as number);
    const shared = image.filter((square) => area.includes(square)).length;
    if (shared % area.length > 0) return false;
    for (const squares of [area, image]) for (const square of squares) tiling[laid[laid.push(square) - 1]] = squares[0];
    return this.squares.areas((square) => tiling[this.places[square]] === 0).every(({ length }) => length % 4 === 0);
  }
}
