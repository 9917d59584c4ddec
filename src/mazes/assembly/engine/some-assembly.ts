import type { Allowance } from '../../../base/budget.ts';
import type { Task } from '../../shared/search/task.ts';
import { BlockBounds, TOO_FAR } from './block-bounds.ts';
import { type BlockBoard, Blocks, FINISH_MARK, START_MARK, textOfCodes, turnsOf } from './blocks.ts';
import type { Collector } from './collector.ts';
import { Effort, FRAME_BYTES } from './effort.ts';
import { Visits } from './visits.ts';
import { sidesOf } from './ways.ts';

export interface Assembly {
  readonly codes: Uint8Array;
  readonly route: readonly number[];
}

/** A cell by which the walk first comes into a slot, after so many moves. */
interface Entrance {
  readonly cell: number;
  readonly moves: number;
}

/** The ways into an open slot, soonest first, and the least length of a route that takes one of them. */
interface Opening {
  readonly slot: number;
  readonly entries: Entrance[];
  least: number;
}

const OPEN = 2 ** 30;

const isStart = (code: number): boolean => (code & START_MARK) !== 0;

/** Walks from the start, and chooses the block for a slot only when the walk comes into it. */
class BlockSearch {
  private readonly board: BlockBoard;
  private readonly collector: Collector<Assembly>;
  private readonly effort: Effort;
  private readonly sides: Int32Array;
  private readonly blocks: Blocks;
  private readonly bounds: BlockBounds;
  /** The board so far. What it has in open slots means nothing. */
  private readonly codes: Uint8Array;
  /** For each slot, how many were entered before it, or `OPEN`. */
  private readonly ranks: Int32Array;
  /** For each rank, the ways into its slot. */
  private readonly stages: (readonly Entrance[])[] = [];
  private readonly visits: Visits;
  private readonly slotsMet: Visits;
  private readonly hasOneFinish: boolean;
  private readonly moves: Int32Array;
  private readonly previous: Int32Array;
  private readonly isPlaced = (slot: number): boolean => this.ranks[slot] !== OPEN;

  constructor(board: BlockBoard, collector: Collector<Assembly>, allow: Allowance) {
    const size = board.codes.length;
    allow(13 * size);
    this.board = board;
    this.collector = collector;
    this.effort = new Effort(allow);
    this.sides = sidesOf(board, allow);
    this.blocks = new Blocks(board, this.effort);
    this.bounds = new BlockBounds(board, this.blocks, this.sides, this.effort);
    this.codes = new Uint8Array(size);
    this.ranks = new Int32Array(this.blocks.slots).fill(OPEN);
    this.visits = new Visits(size, allow);
    this.slotsMet = new Visits(this.blocks.slots, allow);
    this.hasOneFinish = board.codes.indexOf(FINISH_MARK) === board.codes.lastIndexOf(FINISH_MARK);
    this.moves = new Int32Array(size);
    this.previous = new Int32Array(size);
  }

  *run(): Task {
    const { blocks, board } = this;
    if (board.mustEnterAll && blocks.loose.some(({ forms }) => isTrap(forms[0], board.block))) return;
    const home = blocks.slotOf[board.codes.findIndex(isStart)];
    const [kind] = blocks.kindsFor(home).filter(({ union }) => union.some(isStart));
    // Some turn of the whole board brings the start's block into one of these forms.
    const forms = kind.forms.slice(0, blocks.blockTurns / blocks.boardTurns);
    kind.count--;
    for (let slot = 0; slot < blocks.slots; slot++) {
      if (blocks.held[home] && slot !== home) continue;
      for (const form of forms) {
        const entries = [{ cell: blocks.cellAt(slot, form.findIndex(isStart)), moves: 0 }];
        yield this.enter(slot, form, entries, 0, -1);
      }
    }
  }

  /**
   * Puts a block into a slot, and returns the work of going on from there, if there is any. `before` is the set of
   * slots entered so far, and `known` the cell of the finish if it is the only one and has its place, or else -1.
   */
  private enter(
    slot: number,
    form: Uint8Array,
    entries: readonly Entrance[],
    before: number,
    known: number,
  ): Task | undefined {
    const { blocks, bounds, stages } = this;
    const set = before | bounds.bits[slot];
    const index = known < 0 && this.hasOneFinish ? form.indexOf(FINISH_MARK) : -1;
    const finish = index < 0 ? known : blocks.cellAt(slot, index);
    blocks.write(this.codes, slot, form);
    this.ranks[slot] = stages.push(entries) - 1;
    this.spread(stages.length - 1);
    const slotsLeft = blocks.slots - stages.length;
    const end = slotsLeft === 0 || !this.board.mustEnterAll ? this.nearestFinish(finish) : -1;
    const openings = this.openings(set, finish, slotsLeft - 1);
    if (end >= 0 || openings.length > 0) return this.goOn(slot, openings, set, finish, end);
    this.vacate(slot);
    return undefined;
  }

  /** The first finish that the last spread reached, if that is soon enough to be of use. Otherwise -1. */
  private nearestFinish(known: number): number {
    const { visits, codes, blocks } = this;
    const isFinish = (cell: number): boolean => codes[cell] === FINISH_MARK && this.isPlaced(blocks.slotOf[cell]);
    const cell = this.hasOneFinish ? known : (visits.queue.subarray(0, visits.size).find(isFinish) ?? -1);
    return cell >= 0 && visits.indexOf(cell) >= 0 && this.moves[cell] < this.collector.limit ? cell : -1;
  }

  private vacate(slot: number): void {
    this.ranks[slot] = OPEN;
    this.stages.pop();
  }

  /** Tries each block in each opening, and then takes the block in this slot away again. A route to `end` comes first. */
  private *goOn(slot: number, openings: readonly Opening[], set: number, finish: number, end: number): Task {
    const { blocks, collector, effort } = this;
    const cells: number[] = [];
    for (const { entries } of openings) for (const { cell } of entries) cells.push(cell);
    const bytes = FRAME_BYTES + 256 * cells.length;
    effort.allow(bytes);
    if (end >= 0) yield this.fill(0, this.routeTo(end));
    const isHopeful = this.bounds.canEnd(cells, this.codes, this.isPlaced, blocks.slots - this.stages.length);
    for (const opening of isHopeful ? openings : []) {
      for (const kind of blocks.kindsFor(opening.slot)) {
        if (kind.count === 0 || opening.least >= collector.limit) continue;
        kind.count--;
        for (const form of kind.forms) {
          const task = this.enter(opening.slot, form, opening.entries, set, finish);
          if (task) yield task;
        }
        kind.count++;
      }
      effort.spend(blocks.loose.length);
    }
    effort.allow(-bytes);
    this.vacate(slot);
  }

  /**
   * Finds the least moves to each cell, for walks that entered the slots up to this rank in their order, as far as the
   * first cell of any other slot.
   */
  private spread(rank: number): void {
    const { visits, moves, previous, codes, sides, ranks } = this;
    const { slotOf } = this.blocks;
    const entries = this.stages[rank];
    visits.clear();
    for (let index = 0, joined = 0; index < visits.size || joined < entries.length; ) {
      // The queue stays in order of moves if an entry joins it before any cell that is as far along.
      if (
        joined < entries.length &&
        (index === visits.size || entries[joined].moves <= moves[visits.queue[index]] + 1)
      ) {
        const entry = entries[joined++];
        if (!visits.add(entry.cell)) continue;
        moves[entry.cell] = entry.moves;
        previous[entry.cell] = -1;
        continue;
      }
      const cell = visits.queue[index++];
      if (ranks[slotOf[cell]] > rank) continue;
      for (let direction = 0; direction < 4; direction++) {
        const next = sides[4 * cell + direction];
        if (((codes[cell] >> direction) & 1) === 0 || next < 0 || !visits.add(next)) continue;
        moves[next] = moves[cell] + 1;
        previous[next] = cell;
      }
    }
    this.effort.spend(visits.size + this.blocks.area);
  }

  /** The open slots that the last spread reached, the most promising first. */
  private openings(set: number, finish: number, slotsLeft: number): Opening[] {
    const { visits, bounds, moves, slotsMet } = this;
    const distances = bounds.distancesTo(finish);
    const fewest = this.board.mustEnterAll ? slotsLeft : 0;
    const limit = Math.min(TOO_FAR, this.collector.limit);
    const openings: Opening[] = [];
    slotsMet.clear();
    for (let index = 0; index < visits.size; index++) {
      const cell = visits.queue[index];
      const slot = this.blocks.slotOf[cell];
      if (this.ranks[slot] !== OPEN) continue;
      const least = moves[cell] + Math.max(fewest, distances[(set | bounds.bits[slot]) * moves.length + cell]);
      if (least >= limit) continue;
      if (slotsMet.add(slot)) openings.push({ slot, entries: [], least });
      const opening = openings[slotsMet.indexOf(slot)];
      opening.entries.push({ cell, moves: moves[cell] });
      opening.least = Math.min(opening.least, least);
    }
    return openings.length > 1 ? openings.sort((one, other) => one.least - other.least) : openings;
  }

  /** Traces the walk back, a stage at a time. */
  private routeTo(finish: number): number[] {
    const route = [finish];
    for (let rank = this.stages.length - 1; rank >= 0; rank--) {
      this.spread(rank);
      for (let cell = this.previous[route[route.length - 1]]; cell >= 0; cell = this.previous[cell]) route.push(cell);
    }
    return route.reverse();
  }

  /** Offers a route with every way to fill the slots that it does not enter, from this one on. */
  private *fill(from: number, route: readonly number[]): Task {
    const { blocks, collector, codes, effort } = this;
    let slot = from;
    while (slot < blocks.slots && this.isPlaced(slot)) slot++;
    if (slot === blocks.slots) {
      const [identity] = turnsOf(codes, this.board.columns, blocks.boardTurns).map(textOfCodes).sort();
      effort.spend(codes.length);
      return collector.offer({ codes: codes.slice(), route }, route.length - 1, identity);
    }
    effort.allow(FRAME_BYTES);
    for (const kind of blocks.kindsFor(slot)) {
      if (route.length - 1 >= collector.limit) break;
      effort.spend(1);
      if (kind.count === 0) continue;
      kind.count--;
      for (const form of kind.forms) {
        blocks.write(codes, slot, form);
        if (route.length - 1 < collector.limit) yield this.fill(slot + 1, route);
      }
      kind.count++;
    }
    effort.allow(-FRAME_BYTES);
  }
}

/** Whether a block has neither the finish nor an arrow that leads out of it, so that no route can use it. */
function isTrap(form: Uint8Array, block: BlockBoard['block']): boolean {
  return form.every((code, index) => {
    const [row, column] = [Math.floor(index / block.columns), index % block.columns];
    const isOutward = [row === 0, column === block.columns - 1, row === block.rows - 1, column === 0];
    return !(code & FINISH_MARK) && !isOutward.some((isEdge, direction) => isEdge && (code >> direction) & 1);
  });
}

/** Finds each finished grid that has a route. A grid may be offered again, with another route. */
export function searchBlocks(board: BlockBoard, collector: Collector<Assembly>, allow: Allowance): Task {
  return new BlockSearch(board, collector, allow).run();
}
