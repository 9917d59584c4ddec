import { BoardError } from '../../../base/errors.ts';
import { formatSize } from '../../../base/grid.ts';
import { EMPTY, symbolToken } from '../../../core/token.ts';
import type { Mark, Picture, Place } from '../../../picture/picture.ts';
import type { BoardKind } from '../../shared/board/boards.ts';
import { Squares } from '../../shared/board/squares.ts';
import type { AssemblyMaze } from '../mechanics.ts';

type Block = readonly (readonly string[])[];

const CORNER = 'o';

/** A board of squares on which the walker goes from corner to corner, so its cells are the corners. */
class Corners extends Squares {
  override readonly measure: string;
  private readonly block: Block;

  constructor(block: Block) {
    super({ rows: (block.length + 1) / 2, columns: (block[0].length + 1) / 2 });
    this.measure = formatSize({ rows: this.rows - 1, columns: this.columns - 1 });
    this.block = block;
  }

  /** Whether the line at a place is solid. The border is, however it was written. */
  isSolid(row: number, column: number): boolean {
    const { block } = this;
    return row % (block.length - 1) === 0 || column % (block[0].length - 1) === 0 || block[row][column] !== EMPTY;
  }

  override place(cell: number): Place {
    const [row, column] = this.stop(cell);
    return [2 * row, 2 * column];
  }

  override outline(): Picture {
    const marks: Mark[] = [];
    for (const [row, { length }] of this.block.entries()) {
      for (let column = 1 - (row & 1); column < length; column += 2)
        if (this.isSolid(row, column)) marks.push({ shape: 'border', at: [row, column] });
    }
    return { rows: this.rows - 1, columns: this.columns - 1, ground: 'squares', isDotted: true, marks };
  }
}

export const cornersOf = ({ layout }: AssemblyMaze): Corners => layout as Corners;

/** A `lattice:` of the corners of squares, with solid and dotted lines between them. */
export function cornerLattice(): BoardKind<never> {
  const corner = symbolToken(CORNER, 'a corner');
  const symbols = [corner, symbolToken('S', 'the start'), symbolToken('F', 'the finish')];
  const nodes = [...symbols, { ...symbolToken('+', 'a corner too'), write: () => CORNER }];
  const edges = [symbolToken('-', 'a solid line'), symbolToken('|', 'a solid line')];
  const means = 'the corners of the squares, and the lines between them; . is a dotted line';
  const isEven = (_: unknown, index: number): boolean => index % 2 === 0;
  return {
    keys: { lattice: { layout: 'lattice', spans: 'cells', means, nodes, edges } },
    symbols,
    tokens: [],
    ends: 'SF',
    hasFinish: true,
    blank: CORNER,
    lay({ lattice }) {
      if (!lattice) throw new BoardError(`foursquare needs a line "lattice:" with rows under it: ${means}`, 'lattice');
      const layout = new Corners(lattice);
      return {
        layout,
        texts: lattice.filter(isEven).map((row) => row.filter(isEven).map((text) => (text === EMPTY ? CORNER : text))),
        locate: (cell) => ['lattice', [...layout.place(cell)]],
      };
    },
  };
}
