import type { Allowance } from '../../base/budget.ts';
import { StateTable } from '../search/state-table.ts';
import type { Task } from '../search/task.ts';
import type { Collector } from './collector.ts';
import { Effort, FRAME_BYTES } from './effort.ts';
import { Visits } from './visits.ts';
import { type Course, sidesOf } from './ways.ts';

export interface JigsawBoard extends Course {
  /** 1 where a piece may lie. */
  readonly open: Uint8Array;
  readonly pieces: readonly string[];
}

/** A path, and its pieces as they are walked. */
export interface Chain {
  readonly route: readonly number[];
  readonly words: readonly string[];
}

/** Pieces that are equal, from one end or the other. */
export interface PieceKind {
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

/** With more pieces in hand than this, nearly every place can reach the finish, and asking costs too much. */
const MOST_PIECES_FORESEEN = 14;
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
  private readonly route: number[];
  private readonly words: string[] = [];
  private readonly visits: Visits;
  /** Sides with hands, and for each whether `canFinish` holds. */
  private readonly foreseen: StateTable;
  private readonly outlooks: boolean[] = [];

  constructor(board: JigsawBoard, collector: Collector<Chain>, allow: Allowance) {
    const { open, pieces, start } = board;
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
    this.route = [start];
    this.visits = new Visits(open.length, allow);
    this.foreseen = new StateTable(1 + this.hand.words.length, Number.POSITIVE_INFINITY, allow);
  }

  *run(): Task {
    const { start } = this.board;
    for (let side = 4 * start; side < 4 * start + 4; side++) if (this.isHopeful(side)) yield this.extend(side);
  }

  /** Lays each piece in hand against the side by which the path leaves its last cell. */
  private *extend(side: number): Task {
    const { collector, hand, route, words, free } = this;
    if (hand.size === 0) collector.offer({ route: [...route, this.board.finish], words: [...words] }, this.length);
    const laid = route.length;
    for (const { word, turns, kind } of this.forms) {
      if (this.length >= collector.limit) return;
      if (hand.counts[kind] === 0) continue;
      const end = this.lay(side, turns);
      if (end >= 0) {
        hand.change(kind, -1);
        words.push(word);
        if (this.isHopeful(end)) yield this.extend(end);
        words.pop();
        hand.change(kind, 1);
      }
      while (route.length > laid) free[route.pop() as number] = 1;
    }
    this.effort.spend(this.forms.length);
  }

  /** Adds a piece to the route as far as it fits. Returns the side by which it is left, or -1. */
  private lay(from: number, turns: Uint8Array): number {
    const { sides, free, route } = this;
    let side = from;
    this.effort.spend(turns.length);
    for (let index = 0; index < turns.length; index++) {
      const cell = sides[side];
      if (cell < 0 || free[cell] === 0) return -1;
      free[cell] = 0;
      route.push(cell);
      side = 4 * cell + ((side + turns[index]) & 3);
    }
    return side;
  }

  private isHopeful(side: number): boolean {
    const head = this.sides[side];
    if (this.hand.size === 0) return head === this.board.finish;
    if (head < 0 || this.free[head] === 0) return false;
    return this.hasRoom(head) && (this.hand.size > MOST_PIECES_FORESEEN || this.canFinish(side));
  }

  /** Whether the finish is within reach of a free cell, and as many cells of each chequer colour as the path needs. */
  private hasRoom(head: number): boolean {
    const { sides, free, visits } = this;
    const { finish } = this.board;
    const needed = this.length - this.route.length;
    let [lacksEven, lacksOdd] = [(needed + 1) >> 1, needed >> 1];
    let isFinishNear = false;
    visits.clear();
    visits.add(head);
    for (let distance = 0, index = 0; distance < needed && index < visits.size; distance++) {
      for (const end = visits.size; index < end; index++) {
        const cell = visits.queue[index];
        let neighbours = cell === head ? 1 : 0;
        for (let side = 4 * cell; side < 4 * cell + 4; side++) {
          const next = sides[side];
          if (next === finish) isFinishNear ||= (needed - distance) % 2 === 1;
          else if (next < 0 || free[next] === 0) continue;
          else visits.add(next);
          neighbours++;
        }
        // No path passes through a dead end.
        if (neighbours < 2) continue;
        if (distance % 2 === 0) lacksEven--;
        else lacksOdd--;
      }
      if (isFinishNear && lacksEven <= 0 && lacksOdd <= 0) break;
    }
    this.effort.spend(visits.size);
    return isFinishNear && lacksEven <= 0 && lacksOdd <= 0;
  }

  /** Whether the hand could lead from a side to the finish if pieces might overlap, which depends on nothing else. */
  private canFinish(from: number): boolean {
    const { hand, foreseen, outlooks, sides } = this;
    const { open, finish } = this.board;
    if (hand.size === 0) return sides[from] === finish;
    foreseen.key[0] = from;
    for (let word = 0; word < hand.words.length; word++) foreseen.key[word + 1] = hand.words[word];
    const state = foreseen.add();
    if (state < outlooks.length) return outlooks[state];
    outlooks.push(false);
    this.effort.allow(16);
    this.effort.spend(this.forms.length);
    for (const { turns, kind } of this.forms) {
      if (hand.counts[kind] === 0) continue;
      let side = from;
      let index = 0;
      while (index < turns.length && sides[side] >= 0 && open[sides[side]] === 1)
        side = 4 * sides[side] + ((side + turns[index++]) & 3);
      if (index < turns.length) continue;
      hand.change(kind, -1);
      outlooks[state] = this.canFinish(side);
      hand.change(kind, 1);
      if (outlooks[state]) break;
    }
    return outlooks[state];
  }
}

/** Finds the chains of all the pieces from start to finish. Two differ in their first step or in their words. */
export function searchJigsaw(board: JigsawBoard, collector: Collector<Chain>, allow: Allowance): Task {
  return new JigsawSearch(board, collector, allow).run();
}
