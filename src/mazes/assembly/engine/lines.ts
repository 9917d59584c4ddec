import type { Effort } from './effort.ts';
import type { Room } from './rooms.ts';
import { Visits } from './visits.ts';
import type { BoardWithEnds } from './ways.ts';

/** Its rows, columns and ends are places of a lattice: corners are even and even, and lines lie between them. */
export interface FoursquareBoard extends BoardWithEnds {
  /** For each place, 1 if it is a dotted line. */
  readonly dotted: Uint8Array;
}

/** The states of a dotted line. Every other place is 0. */
const UNKNOWN = 1;
const OPEN = 2;
const DRAWN = 3;

/** Which dotted lines the path takes, as far as that is decided. Decisions can be taken back, last first. */
export class Lines {
  readonly dotted: number;
  decided = 0;
  drawn = 0;
  private readonly board: FoursquareBoard;
  private readonly effort: Effort;
  private readonly steps: readonly number[];
  private readonly states: Uint8Array;
  /** For each corner, how many of its lines are unknown, and 1 if an odd number of these must be drawn. */
  private readonly unknown: Uint8Array;
  private readonly owed: Uint8Array;
  private readonly trail: Int32Array;
  /** For each line, the offset to its two corners. */
  private readonly reach: Int32Array;
  private readonly visits: Visits;

  constructor(board: FoursquareBoard, effort: Effort) {
    const { dotted, columns, start, finish } = board;
    effort.allow(11 * dotted.length);
    this.board = board;
    this.effort = effort;
    this.steps = [1, columns, -1, -columns];
    this.states = dotted.slice();
    this.unknown = new Uint8Array(dotted.length);
    this.owed = new Uint8Array(dotted.length);
    this.owed[start] = this.owed[finish] = 1;
    this.trail = new Int32Array(dotted.length);
    this.reach = new Int32Array(dotted.length);
    this.visits = new Visits(dotted.length, effort.allow);
    this.dotted = 0;
    for (let line = 1; line < dotted.length; line += 2) {
      if (dotted[line] === 0) continue;
      this.reach[line] = Math.floor(line / columns) % 2 === 0 ? 1 : columns;
      this.count(line, 1, 0);
      this.dotted++;
    }
  }

  /** Decides what follows from the board alone. Returns false if that leaves no path. */
  begin(): boolean {
    const { rows, columns } = this.board;
    for (let row = 0; row < rows; row += 2) {
      for (let column = 0; column < columns; column += 2) if (!this.balance(row * columns + column)) return false;
    }
    return this.settle(0);
  }

  fits({ open, shut }: Room, square: number): boolean {
    const { states } = this;
    // A room that would leave the board has an open line on the border, which is solid.
    for (const line of open) if (states[square + line] !== UNKNOWN && states[square + line] !== OPEN) return false;
    for (const line of shut) if (states[square + line] === OPEN) return false;
    return true;
  }

  /** Decides the lines of a room that fits, and what follows. Returns false if that leaves no path. */
  enclose({ open, shut }: Room, square: number): boolean {
    const { states, decided } = this;
    for (const line of open) if (states[square + line] === UNKNOWN) this.decide(square + line, OPEN);
    for (const line of shut) if (states[square + line] === UNKNOWN) this.decide(square + line, DRAWN);
    return this.settle(decided);
  }

  undoTo(decided: number): void {
    while (this.decided > decided) {
      const line = this.trail[--this.decided];
      const wasDrawn = Number(this.states[line] === DRAWN);
      this.states[line] = UNKNOWN;
      this.drawn -= wasDrawn;
      this.count(line, 1, wasDrawn);
    }
  }

  /** Once every line is decided, a walk over all the drawn ones, by the numbers of its corners in reading order. */
  path(): number[] {
    const left = this.states.slice();
    const pending = [this.board.finish];
    const path: number[] = [];
    // A corner is written when it has no line left, so that loops are spliced in and the far end comes first.
    while (pending.length > 0) {
      const corner = pending[pending.length - 1];
      const step = this.steps.find((offset) => left[corner + offset] === DRAWN);
      if (step === undefined) path.push(pending.pop() as number);
      else {
        left[corner + step] = OPEN;
        pending.push(corner + 2 * step);
      }
    }
    const { columns } = this.board;
    return path.map((corner) => (Math.floor(corner / columns) * (columns + 1)) / 4 + (corner % columns) / 2);
  }

  private count(line: number, unknown: number, drawn: number): void {
    const reach = this.reach[line];
    this.unknown[line - reach] += unknown;
    this.unknown[line + reach] += unknown;
    this.owed[line - reach] ^= drawn;
    this.owed[line + reach] ^= drawn;
  }

  private decide(line: number, state: number): void {
    const isDrawn = Number(state === DRAWN);
    this.states[line] = state;
    this.trail[this.decided++] = line;
    this.drawn += isDrawn;
    this.count(line, -1, isDrawn);
  }

  /** The path leaves a corner as often as it comes, except at its ends, and that decides a corner's last line. */
  private balance(corner: number): boolean {
    const { unknown, owed, states } = this;
    if (unknown[corner] !== 1) return unknown[corner] > 0 || owed[corner] === 0;
    for (const step of this.steps) {
      if (states[corner + step] === UNKNOWN) this.decide(corner + step, owed[corner] === 1 ? DRAWN : OPEN);
    }
    return true;
  }

  private settle(first: number): boolean {
    const { trail, reach } = this;
    for (let index = first; index < this.decided; index++) {
      const line = trail[index];
      if (!this.balance(line - reach[line]) || !this.balance(line + reach[line])) return false;
    }
    this.visits.clear();
    for (let index = first; index < this.decided; index++) {
      const line = trail[index];
      if (this.isCutOff(line - reach[line]) || this.isCutOff(line + reach[line])) return false;
    }
    this.effort.spend(this.visits.size + this.decided - first);
    return true;
  }

  /** Whether the drawn lines at a corner can grow no further, and yet are not the whole path. */
  private isCutOff(from: number): boolean {
    const { visits, states, unknown } = this;
    const first = visits.size;
    if (unknown[from] > 0 || !visits.add(from)) return false;
    let lineEnds = 0;
    for (let index = first; index < visits.size; index++) {
      const corner = visits.queue[index];
      for (const step of this.steps) {
        if (states[corner + step] !== DRAWN) continue;
        const next = corner + 2 * step;
        // What an earlier call has met was found not to be cut off.
        if (unknown[next] > 0 || (!visits.add(next) && visits.indexOf(next) < first)) return false;
        lineEnds++;
      }
    }
    return lineEnds > 0 && (lineEnds < 2 * this.drawn || visits.indexOf(this.board.start) < first);
  }
}
