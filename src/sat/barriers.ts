import { IntegerStack } from '../base/integer-stack.ts';
import { zeros } from '../base/slab.ts';

/** The frame round the board, which counts as one blocked cell. */
const FRAME = 0;
const NO_LINK = -1;

/**
 * For each pattern of blocked neighbours (a bit for each, clockwise from the top): the separate runs of them,
 * each as one of its members followed by the first open side after it.
 */
export const RUNS: readonly (readonly number[])[] = Array.from({ length: 256 }, (_, pattern) => {
  const isBlocked = (place: number): boolean => (pattern & (1 << (place & 7))) !== 0;
  const runs: number[] = [];
  for (let side = 0; side < 8; side += 2) {
    if (isBlocked(side)) continue;
    if (isBlocked(side + 6)) runs.push((side + 6) & 7, side);
    else if (isBlocked(side + 7)) runs.push((side + 7) & 7, side);
  }
  return runs;
});

/**
 * The blocked cells of a framed board, grouped into barriers: cells that touch, at a corner too.
 * Open cells are cut off from each other exactly where a barrier closes a ring. Blocking is undone in reverse order.
 */
export class Barriers {
  /** The way to each neighbour, clockwise from the top. */
  readonly offsets: Int32Array;
  /** By cell: a bit for each blocked neighbour. */
  readonly pattern: Uint8Array;
  private readonly isFrame: Uint8Array;
  /** Union-find by weight, without path compression so that it can be undone. */
  private readonly parent: Int32Array;
  private readonly weight: Int32Array;
  /** Each barrier's cells, as a circular list. */
  private readonly next: Int32Array;
  /** A spanning tree of each barrier, along which chains are read. */
  private readonly link: Int32Array;
  /** For each merge, the barrier absorbed and the two cells linked; after each cell's merges, their number and the cell. */
  private readonly history = new IntegerStack();
  private readonly path = new IntegerStack();
  /** By cell: one more than its index in `path`, or 0. */
  private readonly placeInPath: Int32Array;

  /** The board's size includes its frame. */
  constructor(rows: number, columns: number) {
    const size = rows * columns;
    this.offsets = new Int32Array([-columns, 1 - columns, 1, columns + 1, columns, columns - 1, -1, -columns - 1]);
    this.pattern = zeros(Uint8Array, size);
    this.isFrame = zeros(Uint8Array, size);
    this.parent = zeros(Int32Array, size);
    this.weight = zeros(Int32Array, size).fill(1);
    this.next = zeros(Int32Array, size);
    this.link = zeros(Int32Array, size).fill(NO_LINK);
    this.placeInPath = zeros(Int32Array, size);
    this.weight[FRAME] = size;
    for (let cell = 0; cell < size; cell++) {
      const column = cell % columns;
      const isFrame = cell < columns || cell >= size - columns || column === 0 || column === columns - 1;
      this.next[cell] = cell;
      this.parent[cell] = isFrame ? FRAME : cell;
      if (!isFrame) continue;
      this.isFrame[cell] = 1;
      for (let place = 0; place < 8; place++) {
        const neighbour = cell - this.offsets[place];
        if (neighbour >= 0 && neighbour < size) this.pattern[neighbour] |= 1 << place;
      }
    }
  }

  barrierOf(cell: number): number {
    let root = cell;
    while (this.parent[root] !== root) root = this.parent[root];
    return root;
  }

  /** Blocks a cell, and lists the cells whose barrier has changed. */
  block(cell: number, moved: IntegerStack): void {
    const { offsets, pattern, history, weight } = this;
    const runs = RUNS[pattern[cell]];
    for (let place = 0; place < 8; place++) pattern[cell - offsets[place]] |= 1 << place;
    let merges = 0;
    // A cell walled in on all sides joins nothing new, but later chains may need to pass it.
    for (let run = 0; run < Math.max(runs.length, pattern[cell] === 0 ? 0 : 1); run += 2) {
      const touched = cell + offsets[runs.length === 0 ? 0 : runs[run]];
      const neighbour = this.isFrame[touched] ? FRAME : touched;
      const cellBarrier = this.barrierOf(cell);
      const other = this.barrierOf(neighbour);
      if (cellBarrier === other) continue;
      if (weight[cellBarrier] <= weight[other]) this.merge(cellBarrier, other, cell, neighbour, moved);
      else this.merge(other, cellBarrier, neighbour, cell, moved);
      merges++;
    }
    history.push(merges);
    history.push(cell);
  }

  unblockLast(): void {
    const { history, link, pattern, offsets } = this;
    const cell = history.pop();
    for (let merges = history.pop(); merges > 0; merges--) {
      const to = history.pop();
      const from = history.pop();
      const light = history.pop();
      const heavy = this.parent[light];
      link[link[from] === to ? from : to] = NO_LINK;
      this.parent[light] = light;
      this.weight[heavy] -= this.weight[light];
      this.swapNext(light, heavy);
    }
    for (let place = 0; place < 8; place++) pattern[cell - offsets[place]] &= ~(1 << place);
  }

  /** Lists blocked cells that lead from one cell of a barrier to another, leaving out the frame. */
  chain(start: number, end: number, cells: IntegerStack): void {
    const { path, placeInPath, offsets, isFrame } = this;
    this.findPath(isFrame[start] ? FRAME : start, isFrame[end] ? FRAME : end);
    for (let index = 0; index < path.size; ) {
      const cell = path.items[index++];
      if (cell === FRAME) continue;
      cells.push(cell);
      // The tree may take a detour between cells that touch.
      for (let place = 0; place < 8; place++) {
        const neighbour = cell + offsets[place];
        index = Math.max(index, placeInPath[isFrame[neighbour] ? FRAME : neighbour] - 1);
      }
    }
    while (path.size > 0) placeInPath[path.pop()] = 0;
  }

  private findPath(start: number, end: number): void {
    const { path, placeInPath, link } = this;
    for (let cell = start; cell !== NO_LINK; cell = link[cell]) {
      path.push(cell);
      placeInPath[cell] = path.size;
    }
    let meeting = end;
    let descent = 0;
    for (; placeInPath[meeting] === 0; meeting = link[meeting]) descent++;
    while (path.size > placeInPath[meeting]) placeInPath[path.pop()] = 0;
    path.reserve(descent);
    path.size += descent;
    for (let cell = end, place = path.size; cell !== meeting; cell = link[cell], place--) {
      path.items[place - 1] = cell;
      placeInPath[cell] = place;
    }
  }

  /** Joins the lighter barrier, by its cell `from`, to the cell `to` of the heavier one. */
  private merge(light: number, heavy: number, from: number, to: number, moved: IntegerStack): void {
    const { link, history } = this;
    let member = light;
    do {
      moved.push(member);
      member = this.next[member];
    } while (member !== light);
    for (let cell = from, previous = to; cell !== NO_LINK; ) {
      const onward = link[cell];
      link[cell] = previous;
      previous = cell;
      cell = onward;
    }
    this.parent[light] = heavy;
    this.weight[heavy] += this.weight[light];
    this.swapNext(light, heavy);
    history.push(light);
    history.push(from);
    history.push(to);
  }

  /** Splices two circular lists into one, or splits them again. */
  private swapNext(first: number, second: number): void {
    const held = this.next[first];
    this.next[first] = this.next[second];
    this.next[second] = held;
  }
}
