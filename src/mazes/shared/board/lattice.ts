import { BoardError } from '../../../base/errors.ts';
import { ARROWS, type Stop } from '../../../base/grid.ts';
import { COLUMN_STEPS, type Heading, ORTHOGONAL, ROW_STEPS } from '../../../base/heading.ts';
import { pace } from '../../../base/pace.ts';
import { quote } from '../../../base/words.ts';
import { EMPTY } from '../../../core/token.ts';
import type { Mark, Picture } from '../../../picture/picture.ts';
import { Squares } from './squares.ts';

const [, EAST, SOUTH] = ORTHOGONAL;
const PLAIN_EDGES = `-|${ARROWS}`;

/** Nodes in rows and columns, with edges between neighbours. */
export class Lattice extends Squares {
  private readonly block: readonly (readonly string[])[];

  constructor(block: readonly (readonly string[])[]) {
    super({ rows: (block.length + 1) / 2, columns: (block[0].length + 1) / 2 });
    this.block = block;
    this.ways.fill(0);
    for (let row = 0; row < block.length; row++) {
      for (let column = 1 - (row & 1); column < block[row].length; column += 2) {
        if (block[row][column] !== EMPTY) this.join(row, column);
      }
    }
  }

  override step(cell: number, heading: Heading, distance: number): number | undefined {
    return this.stepByStep(cell, heading, distance);
  }

  colour(cell: number, { index }: Heading): string | undefined {
    if (((this.ways[cell] >> index) & 1) === 0) return undefined;
    const row = (cell / this.columns) | 0;
    const text = this.block[2 * row + ROW_STEPS[index]][2 * (cell % this.columns) + COLUMN_STEPS[index]];
    return PLAIN_EDGES.includes(text) ? undefined : text;
  }

  override find(stop: Stop): number | undefined {
    const cell = super.find(stop);
    return cell === undefined || this.block[2 * Number(stop[0])][2 * Number(stop[1])] === EMPTY ? undefined : cell;
  }

  override outline(): Picture {
    const marks: Mark[] = this.spots('node');
    for (let cell = 0; cell < this.size; cell++) {
      pace();
      for (const heading of this.headings(cell)) {
        const next = cell + this.offsets[heading.index];
        const isOneWay = this.step(next, heading.opposite, 1) === undefined;
        if (!isOneWay && next < cell) continue;
        const colour = this.colour(cell, heading);
        marks.push({ shape: 'link', at: this.place(cell), to: this.place(next), isOneWay, colour });
      }
    }
    return { ...super.outline(), ground: 'spots', marks };
  }

  /** Takes in the edge at a place of the block. */
  private join(row: number, column: number): void {
    const { block } = this;
    const text = block[row][column];
    const onward = row % 2 === 0 ? EAST : SOUTH;
    const [down, across] = [ROW_STEPS[onward.index], COLUMN_STEPS[onward.index]];
    if (block[row - down][column - across] === EMPTY || block[row + down][column + across] === EMPTY)
      throw new BoardError(`the edge ${quote(text)} needs a node at each end`, 'lattice', [row, column]);
    const only: Heading | undefined = ORTHOGONAL[ARROWS.indexOf(text)];
    if (only && only !== onward && only !== onward.opposite) {
      const fitting = onward === EAST ? '> or <' : '^ or v';
      throw new BoardError(`${quote(text)} points across its edge; write ${fitting} here`, 'lattice', [row, column]);
    }
    const first = (row >> 1) * this.columns + (column >> 1);
    if (only !== onward.opposite) this.ways[first] |= 1 << onward.index;
    if (only !== onward) this.ways[first + this.offsets[onward.index]] |= 1 << onward.opposite.index;
  }
}
