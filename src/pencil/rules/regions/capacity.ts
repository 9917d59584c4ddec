// What follows when a region has nearly as many shaded cells, or unshaded ones, as the other rules let it hold.
import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';

type Block = readonly number[];

/** With more room to spare than this, a limit would never come into play. */
const MOST_SPARE_CELLS = 2;
const MOST_SPARE_CORNERS = 24;

/** For each shape of block: some that lie in the region and share no cell, with as many of that shape as come first. */
function packings(region: readonly number[], blocks: readonly Block[]): Block[][] {
  const members = new Set(region);
  const inside = blocks.filter((block) => block.every((cell) => members.has(cell)));
  const shapeOf = (block: Block): string => String(block.map((cell) => cell - block[0]));
  return [...new Set(inside.map(shapeOf))].map((shape) => {
    const left = new Set(region);
    return [...inside.filter((block) => shapeOf(block) === shape), ...inside].filter(
      (block) => block.every((cell) => left.has(cell)) && block.every((cell) => left.delete(cell)),
    );
  });
}

/**
 * So many of the literals hold in a region, and never all those of one of the blocks. Each block takes one of the cells
 * where they fail, so only the rest of those can be a second one in a block, or lie between the blocks.
 */
export function limitByBlocks(
  model: Model,
  byCell: readonly Literal[],
  blocks: readonly Block[],
  region: readonly number[],
  count: number,
): void {
  if (count < 2) return;
  for (const packing of packings(region, blocks)) {
    const spare = region.length - count - packing.length;
    if (spare > MOST_SPARE_CELLS + packing.length / 4) continue;
    const packed = new Set(packing.flat());
    const between = region.filter((cell) => !packed.has(cell)).map((cell) => not(byCell[cell]));
    const seconds = packing.map((block) => {
      const failing = block.map((cell) => not(byCell[cell]));
      const hasSecond = model.fresh();
      model.atMost(1, failing, not(hasSecond));
      model.atLeast(2, failing, hasSecond);
      return hasSecond;
    });
    model.atMost(spare, [...between, ...seconds]);
  }
}

/** Whether the blocks include each two adjacent cells. */
export function coverAllPairs(board: Board, blocks: readonly Block[]): boolean {
  const pairs = new Set(blocks.filter(({ length }) => length === 2).map(String));
  let areAllThere = true;
  board.eachPair((one, other) => {
    areAllThere &&= pairs.has(String([one, other]));
  });
  return areAllThere;
}

/**
 * Setters know this as the theory of penalties. It holds if shaded cells are apart and the rest are connected.
 *
 * Let each shaded cell of the region join its four corners, and take the whole rim for one point. A ring would cut
 * unshaded cells off, so this makes a forest, and each join uses up one of the region's corners. A cell makes three joins,
 * or two on the rim, or one in a corner of the board. So the count tells how many corners may stay untouched. In halves:
 * 2 for each untouched inner corner, 1 for each on the rim, and 2 for a corner of the board, add up to no more than
 * that weight of all the corners, less 6 for each shaded cell, and less 2 if the rim is not there to be the root.
 */
export function limitByCorners(model: Model, board: Board, cells: readonly number[], count: number): void {
  if (count === 0 || board.rows < 2 || board.columns < 2) return;
  const points = board.corners();
  const touching = new Map<number, Literal[]>();
  for (const cell of cells) {
    for (const point of points.rectangle(board.row(cell), board.column(cell), 2, 2))
      touching.set(point, [...(touching.get(point) ?? []), model.shaded[cell]]);
  }
  const corners = [...touching].map(([point, literals]) => {
    const neighbours = points.around(point).length;
    return { literals, isOnRim: neighbours < 4, weight: neighbours === 3 ? 1 : 2 };
  });
  const root = corners.some(({ isOnRim }) => isOnRim) ? 0 : 2;
  const spare = corners.reduce((sum, { weight }) => sum + weight, 0) - 6 * count - root;
  if (spare > 2 * MOST_SPARE_CORNERS) return;
  const untouched = corners.flatMap(({ literals, weight }) => Array<Literal>(weight).fill(not(model.any(literals))));
  model.atMost(spare, untouched);
}
