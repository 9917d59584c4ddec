// The path grows from both ends, always at the end where fewer pieces fit. The search turns back when a flood fill finds too
// few free cells of either chequer colour, or when the pieces in hand could not span a wide gap even if they might overlap.
import type { Allowance } from '../../../base/budget.ts';
import { StateTable } from '../../shared/search/state-table.ts';
import type { Task } from '../../shared/search/task.ts';
import type { Collector } from './collector.ts';
import { Effort, FRAME_BYTES } from './effort.ts';
import { Visits } from './visits.ts';
import { ALL_WAYS, type BoardWithEnds, sidesOf } from './ways.ts';

interface JigsawBoard extends BoardWithEnds {
  /** 1 where a piece may lie. */
  readonly open: Uint8Array;
  readonly pieces: readonly string[];
}

/** A path, and its pieces from start to finish, each spelt from either end. */
interface Chain {
  readonly route: readonly number[];
  readonly words: readonly string[];
}

/** Pieces that are equal, from one end or the other. */
interface PieceKind {
  readonly words: readonly string[];
  count: number;
}

/** One way to walk a kind of piece. */
interface Form {
  readonly word: string;
  /** Quarter turns to the right, for each cell. */
  readonly turns: Uint8Array;
  readonly kind: number;
}

/** Looking ahead pays only for so many pieces, and only while they have to span a gap of this share of their length. */
const PIECES_FORESEEN = { least: 4, most: 16 };
const WIDE_GAP = 0.4;
/** Where there is more room than this, the other arm is taken to be within reach. */
const MOST_CELLS_FLOODED = 1024;
const QUARTER_TURNS = 'AR.L';

export function kindsOfPieces(pieces: readonly string[]): PieceKind[] {
  const kinds = new Map<string, PieceKind>();
  for (const piece of pieces) {
    const back = Array.from(piece, (letter) => QUARTER_TURNS[-QUARTER_TURNS.indexOf(letter) & 3]).reverse();
    const words = [...new Set([piece, back.join('')])].sort();
    const kind = kinds.get(words[0]) ?? { words, count: 0 };
    kinds.set(words[0], kind);
    kind.count++;
  }
  return [...kinds.values()];
}

/** The pieces still in hand, as a count for each kind and as a few words that tell one hand from another. */
class Hand {
  readonly counts: Int32Array;
  readonly words: number[] = [0];
  size = 0;
  private readonly wordOf: number[] = [];
  private readonly weights: number[] = [];

  constructor(kinds: readonly PieceKind[]) {
    this.counts = new Int32Array(kinds.length);
    let weight = 1;
    kinds.forEach(({ count }, kind) => {
      if (weight * (count + 1) > 2 ** 30) {
        this.words.push(0);
        weight = 1;
      }
      this.wordOf.push(this.words.length - 1);
      this.weights.push(weight);
      weight *= count + 1;
      this.change(kind, count);
    });
  }

  change(kind: number, amount: number): void {
    this.counts[kind] += amount;
    this.words[this.wordOf[kind]] += amount * this.weights[kind];
    this.size += amount;
  }
}

/** The path as far as it has grown from the start, or from the finish. */
interface Arm {
  readonly cells: number[];
  readonly words: string[];
  /** The ways in which it can go on: any at first, and then that in which its last piece points. */
  ways: number;
}

class JigsawSearch {
  private readonly board: JigsawBoard;
  private readonly collector: Collector<Chain>;
  private readonly effort: Effort;
  private readonly sides: Int32Array;
  private readonly forms: Form[];
  private readonly hand: Hand;
  private readonly length: number;
  /** 1 where a piece may lie and none does. */
  private readonly free: Uint8Array;
  private readonly arms: readonly [Arm, Arm];
  private readonly visits: Visits;
  /** The questions that `canFinish` has been asked, and its answers. */
  private readonly foreseen: StateTable;
  private readonly outlooks: boolean[] = [];

  constructor(board: JigsawBoard, collector: Collector<Chain>, allow: Allowance) {
    const { open, pieces, start, finish } = board;
    this.length = pieces.reduce((sum, piece) => sum + piece.length, 1);
    allow(open.length + 2 * FRAME_BYTES * pieces.length + 16 * this.length);
    const kinds = kindsOfPieces(pieces);
    this.board = board;
    this.collector = collector;
    this.effort = new Effort(allow);
    this.sides = sidesOf(board, allow);
    this.forms = kinds
      .flatMap(({ words }, kind) =>
        words.map((word) => ({ word, kind, turns: Uint8Array.from(word, (letter) => QUARTER_TURNS.indexOf(letter)) })),
      )
      // Long pieces go first, since the short ones fit more easily into what is left.
      .sort((one, other) => other.word.length - one.word.length);
    this.hand = new Hand(kinds);
    this.free = open.slice();
    this.arms = [
      { cells: [start], words: [], ways: ALL_WAYS },
      { cells: [finish], words: [], ways: ALL_WAYS },
    ];
    this.visits = new Visits(open.length, allow);
    this.foreseen = new StateTable(3 + this.hand.words.length, Number.POSITIVE_INFINITY, allow);
  }

  *run(): Task {
    if (!this.forms.some(({ turns }) => meetsItself(turns))) yield this.extend();
  }

  /** Lays each piece that fits on the arm where fewer do. */
  private *extend(): Task {
    const { collector, hand, free, forms, arms } = this;
    const first = this.movesOf(arms[0], arms[1], Number.POSITIVE_INFINITY);
    const second = this.movesOf(arms[1], arms[0], first.length);
    const [arm, other, moves] = second.length < first.length ? [arms[1], arms[0], second] : [arms[0], arms[1], first];
    const { cells, words, ways } = arm;
    const laid = cells.length;
    const bytes = 16 * (first.length + second.length);
    this.effort.allow(bytes);
    for (const move of moves) {
      if (this.length >= collector.limit) break;
      const { word, turns, kind } = forms[move >> 2];
      let side = 4 * cells[laid - 1] + (move & 3);
      for (const turn of turns) {
        const cell = this.sides[side];
        free[cell] = 0;
        cells.push(cell);
        side = 4 * cell + ((side + turn) & 3);
      }
      arm.ways = 1 << (side & 3);
      hand.change(kind, -1);
      words.push(word);
      if (hand.size === 0) collector.offer(this.chain(), this.length);
      else if (this.isHopeful(side, other)) yield this.extend();
      words.pop();
      hand.change(kind, 1);
      arm.ways = ways;
      while (cells.length > laid) free[cells.pop() as number] = 1;
    }
    this.effort.allow(-bytes);
  }

  private chain(): Chain {
    const [front, back] = this.arms;
    return {
      route: [...front.cells, ...back.cells.toReversed()],
      words: [...front.words, ...back.words.toReversed()],
    };
  }

  /** Up to so many pieces that fit on an arm, each as four times its form plus the direction of its first step. */
  private movesOf({ cells, ways }: Arm, other: Arm, most: number): number[] {
    const { forms, hand, sides, free } = this;
    const moves: number[] = [];
    for (let direction = 0; direction < 4; direction++) {
      if (((ways >> direction) & 1) === 0) continue;
      for (let form = 0; form < forms.length && moves.length < most; form++) {
        if (hand.counts[forms[form].kind] === 0) continue;
        const end = this.trace(4 * cells[cells.length - 1] + direction, forms[form].turns, free);
        if (end >= 0 && (hand.size === 1 ? this.meets(end, other) : free[sides[end]] === 1))
          moves.push(4 * form + direction);
      }
      this.effort.spend(forms.length + this.length);
    }
    return moves;
  }

  /** The side by which a piece is left, or -1 if it does not keep to these cells. */
  private trace(from: number, turns: Uint8Array, usable: Uint8Array): number {
    const { sides } = this;
    let side = from;
    for (let index = 0; index < turns.length; index++) {
      const cell = sides[side];
      if (cell < 0 || usable[cell] === 0) return -1;
      side = 4 * cell + ((side + turns[index]) & 3);
    }
    return sides[side] < 0 ? -1 : side;
  }

  /** Whether a path that leaves by a side joins an arm. */
  private meets(side: number, { cells, ways }: Arm): boolean {
    return this.sides[side] === cells[cells.length - 1] && ((ways >> ((side & 3) ^ 2)) & 1) === 1;
  }

  /** False if the pieces in hand cannot lead from a side to the other arm. */
  private isHopeful(side: number, other: Arm): boolean {
    const { arms, hand } = this;
    const { columns } = this.board;
    const head = this.sides[side];
    const tip = other.cells[other.cells.length - 1];
    const needed = this.length + 1 - arms[0].cells.length - arms[1].cells.length;
    const gap =
      Math.abs(Math.floor(head / columns) - Math.floor(tip / columns)) + Math.abs((head % columns) - (tip % columns));
    if (gap > needed || (needed - gap) % 2 === 1 || !this.hasRoom(head, other, needed)) return false;
    const isStretched =
      gap >= WIDE_GAP * needed && hand.size >= PIECES_FORESEEN.least && hand.size <= PIECES_FORESEEN.most;
    return !isStretched || this.canFinish(side, other);
  }

  /** Whether an arm is within reach of a free cell, and as many cells of each chequer colour as the path needs. */
  private hasRoom(head: number, other: Arm, needed: number): boolean {
    const { sides, free, visits } = this;
    const tip = other.cells[other.cells.length - 1];
    let lacksEven = (needed + 1) >> 1;
    let lacksOdd = needed >> 1;
    let isNear = false;
    visits.clear();
    visits.add(head);
    for (let distance = 0, index = 0; distance < needed && index < visits.size; distance++) {
      for (const end = visits.size; index < end; index++) {
        const cell = visits.queue[index];
        let neighbours = cell === head ? 1 : 0;
        for (let side = 4 * cell; side < 4 * cell + 4; side++) {
          const next = sides[side];
          if (next === tip && this.meets(side, other)) isNear = true;
          else if (next < 0 || free[next] === 0) continue;
          else visits.add(next);
          neighbours++;
        }
        // No path passes through a dead end.
        if (neighbours < 2) continue;
        if (distance % 2 === 0) lacksEven--;
        else lacksOdd--;
      }
      isNear ||= visits.size > MOST_CELLS_FLOODED;
      if (isNear && lacksEven <= 0 && lacksOdd <= 0) break;
    }
    this.effort.spend(visits.size);
    return isNear && lacksEven <= 0 && lacksOdd <= 0;
  }

  /** Whether the hand could lead from a side to an arm if pieces might overlap, which depends on nothing else. */
  private canFinish(from: number, other: Arm): boolean {
    const { hand, foreseen, outlooks } = this;
    if (hand.size === 0) return this.meets(from, other);
    foreseen.key[0] = from;
    foreseen.key[1] = other.cells[other.cells.length - 1];
    foreseen.key[2] = other.ways;
    for (let word = 0; word < hand.words.length; word++) foreseen.key[word + 3] = hand.words[word];
    const state = foreseen.add();
    if (state < outlooks.length) return outlooks[state];
    outlooks.push(false);
    this.effort.allow(16);
    this.effort.spend(this.forms.length);
    for (const { turns, kind } of this.forms) {
      const side = hand.counts[kind] === 0 ? -1 : this.trace(from, turns, this.board.open);
      if (side < 0) continue;
      hand.change(kind, -1);
      outlooks[state] = this.canFinish(side, other);
      hand.change(kind, 1);
      if (outlooks[state]) break;
    }
    return outlooks[state];
  }
}

/** Whether a piece, with the cells before and after it, comes to some cell twice. */
function meetsItself(turns: Uint8Array): boolean {
  const width = 2 * turns.length + 3;
  const steps = [-width, 1, width, -1];
  const cells = new Set([0, steps[0]]);
  let cell = steps[0];
  let direction = 0;
  for (const turn of turns) {
    direction = (direction + turn) & 3;
    cell += steps[direction];
    cells.add(cell);
  }
  return cells.size < turns.length + 2;
}

/** Finds the chains of all the pieces from start to finish. Two differ in their first step or in their words. */
export function searchJigsaw(board: JigsawBoard, collector: Collector<Chain>, allow: Allowance): Task {
  return new JigsawSearch(board, collector, allow).run();
}
