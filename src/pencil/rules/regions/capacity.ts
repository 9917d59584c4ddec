// What follows when a region has nearly as many shaded cells, or unshaded ones, as the other rules let it hold.
import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';

type Block = readonly number[];

/** With more room to spare than this, a limit would never come into play. */
const MOST_SPARE_CELLS = 2;
const MOST_SPARE_CORNERS = 24;
/** In a smaller room, the search is over sooner than the trees of shaded cells could be counted. */
const LEAST_CELLS_FOR_TREES = 30;
/** Short trees from the rim, which have no penalty, reach so many cells into the board. */
const RIM_DEPTH = 2;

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

/** A corner of one or more of a region's cells. */
interface Corner {
  /** The places of those cells in the region. */
  readonly members: readonly number[];
  /** The cell below and to the right of it. */
  readonly onward: number | undefined;
  readonly isOnRim: boolean;
  readonly weight: number;
}

function cornersOf(board: Board, cells: readonly number[]): Corner[] {
  const points = board.corners();
  const touching = new Map<number, number[]>();
  for (const [member, cell] of cells.entries()) {
    for (const point of points.rectangle(board.row(cell), board.column(cell), 2, 2))
      touching.set(point, [...(touching.get(point) ?? []), member]);
  }
  return [...touching].map(([point, members]) => {
    const neighbours = points.around(point).length;
    const onward = board.at(points.row(point), points.column(point));
    return { members, onward, isOnRim: neighbours < 4, weight: neighbours === 3 ? 1 : 2 };
  });
}

/** The literal that a corner is untouched, or is the first of a tree that stands apart. Only its onward cell touches that one. */
function beginsTree(model: Model, cells: readonly number[], { members, onward }: Corner): Literal {
  const begins = model.fresh();
  const around = members.map((member) => cells[member]);
  model.clause([begins, ...around.map((cell) => model.shaded[cell])]);
  for (const cell of around) if (cell !== onward) model.clause([not(begins), not(model.shaded[cell])]);
  return begins;
}

/** Each inner corner is joined by shaded cells to the rim, or else to a corner that has a penalty. */
function rootTrees(
  model: Model,
  cells: readonly number[],
  corners: readonly Corner[],
  penalties: readonly Literal[],
): void {
  const literals = [model.always, ...cells.map((cell) => model.shaded[cell])];
  const neighbours = literals.map((): number[] => []);
  const add = (literal: Literal, nodes: number[]): number => {
    for (const node of nodes) neighbours[node].push(literals.length);
    neighbours.push(nodes);
    return literals.push(literal) - 1;
  };
  for (const [index, { members, isOnRim }] of corners.entries()) {
    const corner = add(
      model.always,
      members.map((member) => member + 1),
    );
    add(isOnRim ? model.always : penalties[index], [0, corner]);
  }
  model.connectedGroups([{ literals, neighbours, atLeast: [model.always, ...literals.map(() => model.always)] }]);
}

/** A tree keeps to one colour of the chequerboard. Since few may stand apart, one colour may well do for all of those. */
function guessOneColour(model: Model, board: Board, cells: readonly number[]): void {
  const isDeep = (place: number, length: number): boolean => place >= RIM_DEPTH && place < length - RIM_DEPTH;
  const deep = cells.filter((cell) => isDeep(board.row(cell), board.rows) && isDeep(board.column(cell), board.columns));
  for (const colour of [0, 1]) {
    const others = deep.filter((cell) => (board.row(cell) + board.column(cell)) % 2 !== colour);
    if (others.length > 0) model.hunch(others.map((cell) => not(model.shaded[cell])));
  }
}

/**
 * Setters know this as the theory of penalties. It holds if shaded cells are apart and the rest are connected.
 *
 * Let each shaded cell of the region join its four corners, and take the whole rim for one point. A ring would cut
 * unshaded cells off, so this makes a forest, and each join uses up one of the region's corners. A cell makes three joins,
 * or two on the rim, or one in a corner of the board. So the count tells how many corners are left over. In halves:
 * 2 for each tree that stands apart from the rim, as an untouched inner corner does, 1 for each untouched corner on the rim,
 * and 2 for one of the board, add up to that weight of all the corners, less 6 for each shaded cell.
 */
export function limitByCorners(model: Model, board: Board, cells: readonly number[], count: number): void {
  if (count === 0 || board.rows < 2 || board.columns < 2) return;
  const corners = cornersOf(board, cells);
  const spare = corners.reduce((sum, { weight }) => sum + weight, 0) - 6 * count;
  if (spare > 2 * MOST_SPARE_CORNERS) return;
  const countsTrees = cells.length >= LEAST_CELLS_FOR_TREES;
  const penalties = corners.map((corner) =>
    countsTrees && !corner.isOnRim
      ? beginsTree(model, cells, corner)
      : not(model.any(corner.members.map((member) => model.shaded[cells[member]]))),
  );
  // Without the rim, shaded cells make at least one tree that stands apart.
  const uncounted = countsTrees || corners.some(({ isOnRim }) => isOnRim) ? 0 : 2;
  model.atMost(
    spare - uncounted,
    corners.flatMap(({ weight }, index) => Array<Literal>(weight).fill(penalties[index])),
  );
  if (!countsTrees) return;
  rootTrees(model, cells, corners, penalties);
  guessOneColour(model, board, cells);
}
