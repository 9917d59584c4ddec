// The thin walls of a maze in the making.
import { InputError } from '../../../base/errors.ts';
import type { Size } from '../../../base/grid.ts';
import { brokenSymmetry, type GeneratorContext, orbit } from '../../../core/making.ts';
import { EMPTY, OPEN_PLACE } from '../../../core/token.ts';
import type { Place } from '../../../picture/picture.ts';
import { innerSides, isWall, namesBeside, wallAt, wallBlock } from '../../shared/board/walls.ts';
import { type Changes, type DraftPart, type OpenPlace, textOf } from './places.ts';

export const MOST_WALLS = 'most-walls';
/** For each cell: the places of two sides, and its share of the block. */
const BYTES_PER_CELL = 800;

export class WallDraft implements DraftPart {
  readonly block: string[][];
  readonly places: OpenPlace[] = [];
  /** Where the block is open, in its rows. */
  private readonly open: (OpenPlace | undefined)[][];
  private readonly columns: number;
  /** How many of the places may have a wall. */
  private readonly most: number;
  private readonly changes: Changes;

  /** Without a block `walls:` in the template, every side is open. */
  constructor({ template, symmetry, targets, allow }: GeneratorContext, size: Size, changes: Changes) {
    allow(BYTES_PER_CELL * size.rows * size.columns);
    const block = wallBlock(size, ([row, column]) => template?.walls?.[row][column] ?? OPEN_PLACE);
    const lattice = { rows: block.length, columns: block[0].length };
    const twinOf = (side: Place): Place => orbit(...side, lattice, symmetry)[1] ?? side;
    const sides = [...innerSides(size)];
    for (const side of sides) {
      const [row, column] = twinOf(side);
      const text = block[side[0]][side[1]];
      if (block[row][column] === OPEN_PLACE) block[row][column] = text;
      else if (isWall(text) && !isWall(block[row][column]))
        throw brokenSymmetry(
          `wall at ${namesBeside(side).join('-')}`,
          `${namesBeside([row, column]).join('-')} has none`,
        );
    }
    const given = sides.filter(([row, column]) => isWall(block[row][column])).length;
    this.most = (targets[MOST_WALLS] ?? Number.POSITIVE_INFINITY) - given;
    if (this.most < 0) throw new InputError(`the template already has ${given} walls, which is above ${MOST_WALLS}`);
    this.block = block;
    this.columns = size.columns;
    this.changes = changes;
    this.open = block.map(() => []);
    const openSides = sides.filter(([row, column]) => block[row][column] === OPEN_PLACE);
    for (const [row, column] of openSides) {
      const place = { line: block[row], column, values: [wallAt([row, column]), EMPTY, EMPTY] };
      this.open[row][column] = place;
      this.places.push(place);
    }
    for (const [index, place] of this.places.entries()) {
      const [row, column] = twinOf(openSides[index]);
      if (this.open[row][column] !== place) place.twin = this.open[row][column];
    }
    for (const place of this.places) changes.set(place, changes.pick(place.values));
    this.settle();
  }

  near(cell: number): OpenPlace[] {
    const { open, columns } = this;
    const row = 2 * Math.floor(cell / columns) + 1;
    const column = 2 * (cell % columns) + 1;
    const sides = [open[row - 1][column], open[row][column + 1], open[row + 1][column], open[row][column - 1]];
    return sides.filter((place) => place !== undefined);
  }

  /** Takes away walls at random, while there are too many. */
  settle(): void {
    if (this.most >= this.places.length) return;
    const walls = this.places.filter((place) => isWall(textOf(place)));
    for (let count = walls.length; count > this.most; ) {
      const place = this.changes.pick(walls);
      if (!isWall(textOf(place))) continue;
      this.changes.set(place, EMPTY);
      count -= place.twin ? 2 : 1;
    }
  }
}
