import { enlarged } from '../base/budget.ts';
import type { Literal } from './literal.ts';
import type { Trail } from './trail.ts';

/** A sweep is worth another if it settled at least this share of the variables that are still open. */
const WORTHWHILE = 0.1;
/** A sweep is given up after this many steps without a discovery. */
const PATIENCE = 5000;

/**
 * Failed-literal probing.
 * Proposes single what-ifs, sweeping over the literals. Puzzles made for people mostly yield to these, and each costs
 * only its own neighbourhood, where a search that is deep in decisions must make them all again after each discovery.
 */
export class Prober {
  isActive = true;
  private readonly trail: Trail;
  /** By literal: the last sweep in which it held without a conflict, so that it need not be tried in that one. */
  private probedInSweep = new Int32Array(0);
  private sweep = 1;
  private swept = 0;
  /** The step of the last discovery, or at which probing began. */
  private lastDiscovery: number | undefined;
  /** The size of the trail when this sweep began, and when the last what-if was proposed. */
  private settledAtStart = 0;
  private settled = 0;

  constructor(trail: Trail) {
    this.trail = trail;
  }

  /** Takes note that the what-if on the trail led to no conflict. */
  markProbed(): void {
    const { trail, probedInSweep } = this;
    for (let position = trail.sizeAt(0); position < trail.size; position++) {
      probedInSweep[trail.literals[position]] = this.sweep;
    }
  }

  /** The next literal to try. When trying no longer pays, that is a negative number, and the prober rests. */
  next(step: number): Literal {
    const { trail } = this;
    const literals = 2 * trail.variables;
    if (this.probedInSweep.length < literals) this.probedInSweep = enlarged(this.probedInSweep, literals, trail.allow);
    if (this.swept === 0) this.settledAtStart = trail.size;
    if (trail.size > this.settled || this.lastDiscovery === undefined) this.lastDiscovery = step;
    this.settled = trail.size;
    const mayGoOn = step - this.lastDiscovery < PATIENCE && trail.size < trail.variables;
    while (mayGoOn && (this.swept < literals || this.beginSweep())) {
      // Sweeps go to and fro, since discoveries lead on in every direction.
      const literal = this.sweep & 1 ? this.swept++ : literals - ++this.swept;
      if (trail.value[literal] !== 0) this.swept += this.swept & 1;
      else if (this.probedInSweep[literal] !== this.sweep) return literal;
    }
    this.isActive = false;
    this.lastDiscovery = undefined;
    return -1;
  }

  private beginSweep(): boolean {
    const { size, variables } = this.trail;
    const wasWorthwhile = size - this.settledAtStart > WORTHWHILE * (variables - size);
    this.settledAtStart = size;
    this.sweep++;
    this.swept = 0;
    return wasWorthwhile;
  }
}
