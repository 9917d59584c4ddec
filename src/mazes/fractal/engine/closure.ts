import type { Allowance } from '../../../base/budget.ts';
import type { Task } from '../../shared/search/task.ts';
import { BitMatrix } from './bit-matrix.ts';
import type { Circuit, Ends, Hop } from './circuit.ts';

export type Pair = readonly [from: number, to: number];

const BYTES_PER_PAIR = 72;

/** What each port of a copy leads to, and + too, while more and more pairs of ports are taken as joined in its modules. */
export class Closure {
  /** The pairs that are taken as joined. */
  readonly joined: BitMatrix;
  private readonly circuit: Circuit;
  private readonly wires: BitMatrix;
  private readonly steps: BitMatrix;
  /** A row for each port, and a last for +. */
  private readonly reach: BitMatrix;
  private readonly cameFrom: Int16Array;
  /** The ports with joins that have not been followed yet. Undefined before the first spread. */
  private pending: Set<number> | undefined;
  private readonly allow: Allowance;

  /** A backward closure follows each wire against its direction, and has to be given its pairs that way round. */
  constructor(circuit: Circuit, allow: Allowance, isBackward = false) {
    const { ports, size } = circuit;
    this.circuit = circuit;
    this.allow = allow;
    this.wires = isBackward ? circuit.backWires : circuit.wires;
    this.joined = new BitMatrix(ports, ports, allow);
    this.steps = new BitMatrix(size, size, allow);
    this.steps.words.set(this.wires.words);
    this.reach = new BitMatrix(ports + 1, size, allow);
    allow(2 * (ports + 1) * size);
    this.cameFrom = new Int16Array((ports + 1) * size);
  }

  join([from, to]: Pair): void {
    const { circuit } = this;
    this.joined.set(from, to);
    for (let module = 0; module < circuit.modules; module++)
      this.steps.set(circuit.terminal(module, from), circuit.terminal(module, to));
    this.pending?.add(from);
  }

  /** Follows the wires and joins, and lists the pairs of the copy's own ports that are connected for the first time. */
  *spread(found: Pair[]): Task {
    const { circuit, reach, steps, cameFrom, pending } = this;
    const { ports, size, modules } = circuit;
    this.pending = new Set();
    const entries = [...(pending ?? [])].flatMap((port) =>
      Array.from({ length: modules }, (_, module) => circuit.terminal(module, port)),
    );
    for (let row = 0; row <= ports; row++) {
      const origin = row < ports ? row : circuit.plus;
      const queue = pending ? entries.filter((terminal) => reach.has(row, terminal)) : [origin];
      reach.set(row, origin);
      for (const terminal of queue) {
        reach.include(row, steps, terminal, (next) => {
          cameFrom[row * size + next] = terminal;
          queue.push(next);
          if (row < ports && next < ports) found.push([row, next]);
        });
      }
      if (queue.length > 0) yield;
    }
    this.allow(0);
  }

  /** Joins what is connected, level after level, until nothing changes or `stops` has seen enough. */
  *climb(stops: (found: readonly Pair[]) => boolean = () => false): Task {
    for (let isOver = false; !isOver; ) {
      const found: Pair[] = [];
      yield this.spread(found);
      this.allow(BYTES_PER_PAIR * found.length);
      isOver = stops(found) || found.length === 0;
      if (!isOver) for (const pair of found) this.join(pair);
      this.allow(-BYTES_PER_PAIR * found.length);
    }
  }

  /** From a port or from +. */
  leads(origin: number, terminal: number): boolean {
    return this.reach.has(Math.min(origin, this.circuit.ports), terminal);
  }

  /** How an origin was first found to lead to a terminal. It uses only pairs that were joined before that. */
  way(origin: number, terminal: number): Hop[] {
    const row = Math.min(origin, this.circuit.ports);
    const hops: Hop[] = [];
    for (let to = terminal; to !== origin; to = hops[hops.length - 1].from) {
      const from = this.cameFrom[row * this.circuit.size + to];
      hops.push({ from, to, isWire: this.wires.has(from, to) });
    }
    return hops.reverse();
  }

  /** A way from the start to the finish within this copy, if there is one yet. */
  solution({ startsOutside, finishes }: Ends): Hop[] | undefined {
    const { ports, plus } = this.circuit;
    const all = Array.from({ length: ports }, (_, port) => port);
    for (const origin of startsOutside ? all : [plus]) {
      const end = finishes.find((candidate) => candidate !== origin && this.leads(origin, candidate));
      if (end !== undefined) return this.way(origin, end);
    }
    return undefined;
  }
}
