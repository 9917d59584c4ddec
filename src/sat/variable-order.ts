import { enlarged } from '../base/budget.ts';
import type { Literal } from './literal.ts';
import type { Trail } from './trail.ts';

const DECAY = 0.95;
const RESCALE_ABOVE = 1e100;

/** VSIDS with phase saving: tries the variable in most recent conflicts, with the value that it last had. */
export class VariableOrder {
  /** Literals to try before all others. Each is dropped once it has been reached. */
  targetPhases: Literal[] = [];
  /** Literals to try even before those, whenever they are open. */
  opening: readonly Literal[] = [];
  private readonly trail: Trail;
  private activity = new Float64Array(0);
  /** By variable: 1 if it was last true. */
  private phase = new Uint8Array(0);
  /** A binary heap from index 1, most active first. */
  private heap = new Int32Array(0);
  /** By variable: its index in the heap, or 0. */
  private place = new Int32Array(0);
  private size = 0;
  private increment = 1;

  constructor(trail: Trail) {
    this.trail = trail;
  }

  /** Takes in the variables added since the last call. */
  prepare(): void {
    const { variables, value, allow } = this.trail;
    const known = this.activity.length;
    if (known === variables) return;
    this.activity = enlarged(this.activity, variables, allow);
    this.phase = enlarged(this.phase, variables, allow);
    this.heap = enlarged(this.heap, variables + 1, allow);
    this.place = enlarged(this.place, variables, allow);
    for (let variable = known; variable < variables; variable++) {
      if (value[2 * variable] === 0) this.siftUp(variable, ++this.size);
    }
  }

  /** The literal to try, or a negative number when every variable is set. */
  next(): Literal {
    const { value, size, variables } = this.trail;
    if (size === variables) return -1;
    for (const literal of this.opening) if (value[literal] === 0) return literal;
    for (let literal = this.targetPhases.pop(); literal !== undefined; literal = this.targetPhases.pop()) {
      if (value[literal] === 0) return literal;
    }
    for (;;) {
      const variable = this.heap[1];
      if (value[2 * variable] === 0) return 2 * variable + 1 - this.phase[variable];
      this.removeFirst();
    }
  }

  /** Takes back the variables on the trail beyond this size. */
  release(size: number): void {
    const { literals } = this.trail;
    const { phase, place } = this;
    for (let index = this.trail.size - 1; index >= size; index--) {
      const variable = literals[index] >> 1;
      phase[variable] = 1 - (literals[index] & 1);
      if (place[variable] === 0) this.siftUp(variable, ++this.size);
    }
  }

  /** Ranks these literals in order, all below a variable that has been in a conflict. */
  prefer(literals: readonly Literal[]): void {
    literals.forEach((literal, index) => {
      const variable = literal >> 1;
      if (this.activity[variable] > 0) return;
      this.phase[variable] = 1 - (literal & 1);
      this.activity[variable] = 1 - index / literals.length;
      if (this.place[variable] > 0) this.siftUp(variable, this.place[variable]);
    });
  }

  bump(variable: number): void {
    this.activity[variable] += this.increment;
    if (this.place[variable] > 0) this.siftUp(variable, this.place[variable]);
  }

  /** Makes all bumps so far count for less than those to come. */
  decay(): void {
    this.increment /= DECAY;
    if (this.increment < RESCALE_ABOVE) return;
    for (let variable = 0; variable < this.activity.length; variable++) this.activity[variable] /= RESCALE_ABOVE;
    this.increment /= RESCALE_ABOVE;
  }

  private siftUp(variable: number, from: number): void {
    const { heap, place, activity } = this;
    const score = activity[variable];
    let index = from;
    for (; index > 1 && activity[heap[index >> 1]] < score; index >>= 1) {
      heap[index] = heap[index >> 1];
      place[heap[index]] = index;
    }
    heap[index] = variable;
    place[variable] = index;
  }

  private removeFirst(): void {
    const { heap, place, activity } = this;
    place[heap[1]] = 0;
    const last = heap[this.size--];
    const { size } = this;
    if (size === 0) return;
    const score = activity[last];
    let index = 1;
    for (let child = 2; child <= size; child = 2 * index) {
      if (child < size && activity[heap[child + 1]] > activity[heap[child]]) child++;
      if (activity[heap[child]] <= score) break;
      heap[index] = heap[child];
      place[heap[index]] = index;
      index = child;
    }
    heap[index] = last;
    place[last] = index;
  }
}
