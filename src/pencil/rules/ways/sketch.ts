// The marks so far, with some more pencilled in on trial.
import { IntegerStack } from '../../../base/integer-stack.ts';
import type { Fact } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Connection, Limit, Origin, Provenance } from '../../core/provenance.ts';

/** The literals of a limit that are marks. */
interface Count {
  readonly limit: Limit;
  readonly literals: readonly Literal[];
  /** Its guard is a mark too, so that a trial may be what puts it in force. */
  readonly waits: boolean;
  /** How many more of the literals may hold. */
  spare: number;
}

/** It knows the rules' counts, local clauses and connections, and notes all that it uses to refuse or force a mark. */
export class Sketch {
  /** In order. */
  readonly pencilled: Literal[] = [];
  readonly causes = new Set<Literal>();
  readonly origins = new Set<Origin>();
  /** By literal: its cell, or a negative number if it is no mark. */
  readonly cellOf: Int32Array;
  /** What is known for sure, of any literal. */
  factOf: (literal: Literal) => Fact = () => undefined;
  /** How many more marks may be tried. Once it is negative all are refused, and nothing may be concluded. */
  patience = 0;
  /** Causes and origins are noted. Most trials come to nothing, and are quicker without. */
  isCiting = false;
  private readonly board: Board;
  /** By literal: positive if it holds, and negative if its opposite does. */
  private readonly value: Int8Array;
  private readonly counts: Count[] = [];
  /** By literal: the counts that have it, and those that wait for it. */
  private readonly counting: Count[][] = [];
  private readonly waiting: Count[][] = [];
  private readonly connections: readonly Connection[];
  private readonly seen: Int32Array;
  private readonly forced = new IntegerStack();
  private floods = 0;

  /** `marks` has a literal for each cell, or several such lists one after another. */
  constructor(model: Model, board: Board, marks: readonly Literal[]) {
    const { limits, localLimits, connections } = model.provenance as Provenance;
    const size = 1 + marks.reduce((most, literal) => Math.max(most, literal | 1), model.always | 1);
    model.spend(size, 64 * size);
    this.board = board;
    this.value = new Int8Array(size);
    this.cellOf = new Int32Array(size).fill(-1);
    this.seen = new Int32Array(board.size);
    for (let literal = 0; literal < size; literal++) {
      this.counting.push([]);
      this.waiting.push([]);
    }
    const isFixed = (literal: Literal): boolean => literal === model.always || literal === model.never;
    marks.forEach((literal, place) => {
      if (!isFixed(literal)) this.cellOf[literal] = this.cellOf[not(literal)] = place % board.size;
    });
    const isMark = (literal: Literal): boolean => literal < size && this.cellOf[literal] >= 0;
    const isSeen = (literal: Literal): boolean => isMark(literal) || isFixed(literal);
    for (const limit of [...limits, ...localLimits]) {
      const literals = limit.literals.every(isSeen) ? limit.literals : limit.literals.filter(isSeen);
      if (literals.length <= limit.most) continue;
      const count = { limit, literals, waits: isMark(limit.guard), spare: 0 };
      this.counts.push(count);
      for (const literal of literals) this.counting[literal].push(count);
      if (count.waits) this.waiting[limit.guard].push(count);
    }
    this.connections = connections.filter(({ literals }) => literals.every(isSeen));
  }

  /** Starts again from these marks. */
  reset(factOf: Sketch['factOf']): void {
    const { value } = this;
    this.factOf = factOf;
    for (let literal = 0; literal < value.length; literal += 2) {
      const fact = factOf(literal);
      value[literal] = fact === undefined ? 0 : fact ? 1 : -1;
      value[not(literal)] = -value[literal];
    }
    for (const count of this.counts) {
      const { most, guard } = count.limit;
      count.spare = count.waits || factOf(guard) ? most : Number.POSITIVE_INFINITY;
      for (const literal of count.literals) if (value[literal] > 0) count.spare--;
    }
  }

  /** Of a mark, for sure or on trial. */
  at(literal: Literal): Fact {
    return this.value[literal] === 0 ? undefined : this.value[literal] > 0;
  }

  /** Whether any literal holds for sure. If so, the reasoning rests on it. */
  relyOn(literal: Literal): boolean {
    const holds = this.factOf(literal) === true;
    if (holds && this.isCiting) this.causes.add(literal);
    return holds;
  }

  /** Pencils a mark in, and returns whether it breaks no rule. Either way it stays until it is erased. */
  put(literal: Literal): boolean {
    const { value } = this;
    if (value[literal] > 0) return true;
    if (value[literal] < 0) {
      if (this.isCiting) this.relyOn(not(literal));
      return false;
    }
    if (--this.patience < 0) return false;
    value[literal] = 1;
    value[not(literal)] = -1;
    this.pencilled.push(literal);
    let broken: Count | undefined;
    for (const count of this.counting[literal]) if (--count.spare < 0 && this.isInForce(count)) broken ??= count;
    for (const count of this.waiting[literal]) if (count.spare < 0) broken ??= count;
    if (broken) this.cite(broken);
    return !broken;
  }

  /** Goes on with these marks pencilled in, if they fit, and then erases them. */
  trying(literals: readonly Literal[], goOn: () => void): void {
    const before = this.pencilled.length;
    if (literals.every((literal) => this.put(literal))) goOn();
    this.erase(before);
  }

  /** Keeps only so many of the pencilled marks. */
  erase(kept: number): void {
    while (this.pencilled.length > kept) {
      const literal = this.pencilled.pop() as Literal;
      this.value[literal] = this.value[not(literal)] = 0;
      for (const count of this.counting[literal]) count.spare++;
    }
  }

  /** Adds what the pencilled marks force at once, but not what follows from that. Returns whether all still fits. */
  followUp(): boolean {
    const { forced } = this;
    // All are gathered first, so that the order of the counts makes no difference.
    forced.size = 0;
    for (const literal of this.pencilled) {
      for (const count of this.counting[literal]) if (count.spare === 0 && this.isInForce(count)) this.gather(count);
      for (const count of this.waiting[literal]) if (count.spare === 0) this.gather(count);
    }
    for (let index = 0; index < forced.size; index++) if (!this.put(forced.items[index])) return false;
    return this.connections.every((own) => this.isConnected(own));
  }

  /** Notes what a count that is used up forces. */
  private gather(count: Count): void {
    const { forced, value } = this;
    const before = forced.size;
    for (const literal of count.literals) if (value[literal] === 0) forced.push(not(literal));
    if (forced.size > before) this.cite(count);
  }

  private isInForce({ waits, limit }: Count): boolean {
    return !waits || this.value[limit.guard] > 0;
  }

  private cite({ limit, literals }: Count): void {
    if (!this.isCiting) return;
    this.origins.add(limit.source);
    this.relyOn(limit.guard);
    for (const literal of literals) if (this.value[literal] > 0) this.relyOn(literal);
  }

  private isConnected({ literals, source }: Connection): boolean {
    const { value, seen, board } = this;
    const first = literals.findIndex((literal) => value[literal] > 0);
    if (first < 0) return true;
    const reached = this.flood(literals, first);
    const stray = literals.findIndex((literal, cell) => value[literal] > 0 && seen[cell] !== this.floods);
    if (stray < 0 || !this.isCiting) return stray < 0;
    const cutOff = this.flood(literals, stray);
    for (const cell of cutOff.length < reached.length ? cutOff : reached)
      for (const next of board.around(cell)) this.relyOn(not(literals[next]));
    this.relyOn(literals[first]);
    this.relyOn(literals[stray]);
    this.origins.add(source);
    return false;
  }

  /** The cells that may still be joined to this one. */
  private flood(literals: readonly Literal[], start: number): number[] {
    const { value, seen } = this;
    const { sides } = this.board;
    const cells = [start];
    seen[start] = ++this.floods;
    for (const cell of cells) {
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const next = sides[side];
        if (next < 0 || seen[next] === this.floods || value[literals[next]] < 0) continue;
        seen[next] = this.floods;
        cells.push(next);
      }
    }
    return cells;
  }
}
