import { type BlockBoard, type Blocks, FINISH_MARK } from './blocks.ts';
import type { Effort } from './effort.ts';
import { Visits } from './visits.ts';

export const TOO_FAR = 2 ** 29;

/** The most entries of a table that has a distance for each cell and each set of slots. */
const MOST_ENTRIES = 2 ** 18;
/** On a board of up to so many cells, each place for the finish gets a table of its own. */
const MOST_TABLES = 64;

/** What a walk still needs, if each cell of an open slot had every arrow that some block could bring there. */
export class BlockBounds {
  /** For each slot, its bit in a set of entered slots. All are 0 if the sets are of no account, or too many. */
  readonly bits: Int32Array;
  private readonly board: BlockBoard;
  private readonly blocks: Blocks;
  private readonly sides: Int32Array;
  private readonly effort: Effort;
  private readonly wildcard: Uint8Array;
  /** What any loose block could have at each of its cells. */
  private readonly anything: Uint8Array;
  /** By the cell of the finish, or -1 for anywhere: at `set * cells + cell`, the least moves to the end. */
  private readonly tables = new Map<number, Int32Array>();
  private readonly sets: number;
  private readonly visits: Visits;
  private readonly slotsMet: Visits;

  constructor(board: BlockBoard, blocks: Blocks, sides: Int32Array, effort: Effort) {
    const { codes, block, mustEnterAll } = board;
    const sets = mustEnterAll && codes.length * 2 ** blocks.slots <= MOST_ENTRIES ? 2 ** blocks.slots : 1;
    effort.allow(8 * codes.length);
    this.sets = sets;
    this.board = board;
    this.blocks = blocks;
    this.sides = sides;
    this.effort = effort;
    this.bits = new Int32Array(blocks.slots).map((_, slot) => (sets > 1 ? 1 << slot : 0));
    this.wildcard = blocks.wildcard(new Uint8Array(block.rows * block.columns));
    this.anything = this.wildcard.slice();
    this.visits = new Visits(sets * codes.length, effort.allow);
    this.slotsMet = new Visits(blocks.slots, effort.allow);
  }

  /** At `set * cells + cell`, the least moves to the end. The finish is -1 while it has no place. */
  distancesTo(finish: number): Int32Array {
    const { codes, fixed } = this.board;
    const target = fixed === 'none' && codes.length <= MOST_TABLES ? finish : -1;
    const distances = this.tables.get(target) ?? this.measure(target);
    this.tables.set(target, distances);
    return distances;
  }

  /** Whether a walk from these cells could reach the finish and all it must enter, given the blocks that are placed. */
  canEnd(cells: readonly number[], codes: Uint8Array, isPlaced: (slot: number) => boolean, slotsLeft: number): boolean {
    const { visits, slotsMet, sides, blocks } = this;
    const needed = this.board.mustEnterAll ? slotsLeft : 0;
    let hasFinish = false;
    blocks.wildcard(this.wildcard);
    visits.clear();
    slotsMet.clear();
    for (const cell of cells) visits.add(cell);
    for (let index = 0; index < visits.size && !(hasFinish && slotsMet.size >= needed); index++) {
      const cell = visits.queue[index];
      const slot = blocks.slotOf[cell];
      const isKnown = isPlaced(slot);
      const code = isKnown ? codes[cell] : this.guess(cell, this.wildcard);
      if (code !== 0 && !isKnown) slotsMet.add(slot);
      if (code & FINISH_MARK) hasFinish = true;
      for (let direction = 0; direction < 4; direction++) {
        if ((code >> direction) & 1 && sides[4 * cell + direction] >= 0) visits.add(sides[4 * cell + direction]);
      }
    }
    this.effort.spend(visits.size + blocks.loose.length * this.wildcard.length);
    return hasFinish && slotsMet.size >= needed;
  }

  private guess(cell: number, wildcard: Uint8Array): number {
    const { held, slotOf, indexOf } = this.blocks;
    return held[slotOf[cell]] ? this.board.codes[cell] : wildcard[indexOf[cell]];
  }

  /** Searches backwards from wherever the finish may be, with every slot entered. */
  private measure(finish: number): Int32Array {
    const { visits, sides, bits, sets, anything } = this;
    const size = this.board.codes.length;
    this.effort.allow(4 * sets * size);
    const distances = new Int32Array(sets * size).fill(TOO_FAR);
    visits.clear();
    const reach = (cell: number, set: number, distance: number): void => {
      const bit = bits[this.blocks.slotOf[cell]];
      if ((set & bit) === bit && visits.add(set * size + cell)) distances[set * size + cell] = distance;
    };
    for (let cell = 0; cell < size; cell++)
      if (finish < 0 ? this.guess(cell, anything) & FINISH_MARK : cell === finish) reach(cell, sets - 1, 0);
    for (let index = 0; index < visits.size; index++) {
      const state = visits.queue[index];
      const cell = state % size;
      const set = (state - cell) / size;
      for (let direction = 0; direction < 4; direction++) {
        const from = sides[4 * cell + (direction ^ 2)];
        if (from < 0 || ((this.guess(from, anything) >> direction) & 1) === 0) continue;
        reach(from, set, distances[state] + 1);
        reach(from, set & ~bits[this.blocks.slotOf[cell]], distances[state] + 1);
      }
      this.effort.spend(4);
    }
    return distances;
  }
}
