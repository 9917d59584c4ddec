import type { IntegerStack } from '../base/integer-stack.ts';
import { type Literal, not } from './literal.ts';
import { LiteralIndex } from './literal-index.ts';
import type { Propagator, Reason, Trail } from './trail.ts';

/** What a place of the line may still be. */
const MAY_BE_FALSE = 1;
const MAY_BE_TRUE = 2;
const OPEN = MAY_BE_FALSE | MAY_BE_TRUE;

/**
 * The true literals of a line form runs of given lengths, in order. It finds every value that the line alone forces, by
 * going through a pattern from both ends. The pattern has a step for each cell of a run, and one for each gap.
 */
export class Runs implements Propagator {
  private readonly trail: Trail;
  private readonly reason: Reason;
  private readonly literals: readonly Literal[];
  private readonly index: LiteralIndex;
  /** By step of the pattern: the value that it reads, and whether it may read several. */
  private readonly reads: number[] = [MAY_BE_FALSE];
  private readonly repeats: boolean[] = [true];
  /** By place. */
  private readonly allowed: Uint8Array;
  private readonly supported: Uint8Array;
  /** By the number of places read, and then by step: the pattern can be there. */
  private readonly reached: Uint8Array;
  private head = 0;
  private isStale = true;

  /** A run whose length is undefined has any length from 1. */
  constructor(trail: Trail, literals: readonly Literal[], lengths: readonly (number | undefined)[]) {
    this.trail = trail;
    this.reason = trail.addPropagator(this);
    this.literals = literals;
    for (const length of lengths) {
      for (let cell = 0; cell < (length ?? 1); cell++) this.addStep(MAY_BE_TRUE, length === undefined);
      this.addStep(MAY_BE_FALSE, true);
    }
    trail.allow((literals.length + 1) * (this.reads.length + 24));
    this.allowed = new Uint8Array(literals.length);
    this.supported = new Uint8Array(literals.length);
    this.reached = new Uint8Array((literals.length + 1) * this.reads.length);
    this.index = new LiteralIndex(trail);
    for (const literal of literals) {
      this.index.add(literal, 0);
      this.index.add(not(literal), 0);
    }
  }

  propagate(): boolean {
    const { trail, literals, allowed, supported } = this;
    for (; this.head < trail.size && !this.isStale; this.head++)
      this.isStale = this.index.first(trail.literals[this.head]) !== 0;
    if (!this.isStale) return true;
    this.head = trail.size;
    this.readBefore(Number.POSITIVE_INFINITY);
    if (!this.fits()) return this.refuse();
    this.findSupport();
    for (let place = 0; place < literals.length; place++) {
      if (supported[place] === allowed[place]) continue;
      const forced = supported[place] === MAY_BE_TRUE ? literals[place] : not(literals[place]);
      if (!trail.imply(forced, this.reason, place)) return false;
    }
    this.isStale = false;
    return true;
  }

  backtrack(size: number): void {
    this.head = Math.min(this.head, size);
  }

  /** Of the values that were known, it leaves out in turn each without which the other value is still impossible. */
  explain(literal: Literal, forced: number, before: number, causes: IntegerStack): void {
    const { literals, allowed } = this;
    this.readBefore(before);
    allowed[forced] = literal === literals[forced] ? MAY_BE_FALSE : MAY_BE_TRUE;
    for (let place = 0; place < literals.length; place++) {
      const known = allowed[place];
      if (known === OPEN || place === forced) continue;
      allowed[place] = OPEN;
      if (!this.fits()) continue;
      allowed[place] = known;
      causes.push(known === MAY_BE_TRUE ? literals[place] : not(literals[place]));
    }
  }

  private addStep(value: number, repeats: boolean): void {
    this.reads.push(value);
    this.repeats.push(repeats);
  }

  private readBefore(position: number): void {
    const { trail, allowed } = this;
    this.literals.forEach((literal, place) => {
      if (trail.heldBefore(literal, position)) allowed[place] = MAY_BE_TRUE;
      else allowed[place] = trail.heldBefore(not(literal), position) ? MAY_BE_FALSE : OPEN;
    });
  }

  /** The runs fit an empty line, so some value is known, and it cannot stand with the others. */
  private refuse(): boolean {
    const place = this.allowed.findLastIndex((value) => value !== OPEN);
    const literal = this.literals[place];
    return this.trail.imply(this.allowed[place] === MAY_BE_TRUE ? not(literal) : literal, this.reason, place);
  }

  /** Goes forward through the line, and tells whether the pattern can end with it. */
  private fits(): boolean {
    const { reads, repeats, allowed, reached } = this;
    const steps = reads.length;
    reached.fill(0);
    reached[0] = 1;
    for (let place = 0, from = 0; place < allowed.length; place++, from += steps) {
      for (let step = 0; step < steps; step++) {
        if (reached[from + step] === 0) continue;
        if (repeats[step] && (reads[step] & allowed[place]) !== 0) reached[from + steps + step] = 1;
        if (step + 1 < steps && (reads[step + 1] & allowed[place]) !== 0) reached[from + steps + step + 1] = 1;
      }
    }
    this.trail.spend(reached.length >> 3);
    // The last gap may be empty.
    return reached.subarray(-Math.min(2, steps)).includes(1);
  }

  /** Goes back, keeping only the steps from which the pattern can end, and notes what they read. */
  private findSupport(): void {
    const { reads, repeats, supported, reached } = this;
    const steps = reads.length;
    reached.fill(0, reached.length - steps, reached.length - Math.min(2, steps));
    supported.fill(0);
    for (let place = supported.length - 1; place >= 0; place--) {
      const from = place * steps;
      const to = from + steps;
      for (let step = 0; step < steps; step++) {
        if (reached[to + step] === 1) supported[place] |= reads[step];
        const stays = repeats[step] && reached[to + step] === 1;
        if (!stays && !(step + 1 < steps && reached[to + step + 1] === 1)) reached[from + step] = 0;
      }
    }
  }
}
