import type { Allowance } from '../../../base/budget.ts';
import type { Exact } from '../../../base/length.ts';
import type { Circuit } from './circuit.ts';
import type { Crossing } from './shortest-ways.ts';

const BYTES_PER_CROSSING = 96;

type Visitor = (terminal: number, crossing?: Crossing) => void;

/** The steps that can be taken within a copy: its wires, and in each module the crossings that are known so far. */
export class Crossings {
  readonly circuit: Circuit;
  readonly all: Crossing[] = [];
  private readonly byPort: readonly [from: Crossing[][], to: Crossing[][]];
  private readonly wires: readonly [from: Int16Array[], to: Int16Array[]];
  private readonly allow: Allowance;

  constructor(circuit: Circuit, allow: Allowance) {
    this.circuit = circuit;
    this.allow = allow;
    const lists = (): Crossing[][] => Array.from({ length: circuit.ports }, () => []);
    this.byPort = [lists(), lists()];
    this.wires = [[], []];
  }

  add(from: number, to: number, length: Exact, count: number): Crossing {
    this.allow(BYTES_PER_CROSSING);
    const crossing = { from, to, length, count, index: this.all.length };
    this.all.push(crossing);
    this.byPort[0][from].push(crossing);
    this.byPort[1][to].push(crossing);
    return crossing;
  }

  /** The other ends of the wires from a terminal, or of those to it. */
  wiresAt(terminal: number, isBackward = false): Int16Array {
    const lists = this.wires[Number(isBackward)];
    lists[terminal] ??= Int16Array.from(this.circuit[isBackward ? 'backWires' : 'wires'].columns(terminal));
    return lists[terminal];
  }

  /** Visits the other end of each step from a terminal, or of each step to it. */
  eachStep(terminal: number, visit: Visitor, isBackward = false): void {
    for (const other of this.wiresAt(terminal, isBackward)) visit(other);
    if (this.circuit.moduleOf(terminal) < 0) return;
    const port = terminal % this.circuit.ports;
    for (const crossing of this.byPort[Number(isBackward)][port]) {
      visit(terminal - port + (isBackward ? crossing.from : crossing.to), crossing);
    }
  }
}
