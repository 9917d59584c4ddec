// The shortest ways from port to port, at any depth. A way through a module is longer than none of the ways that it is
// part of, so Dijkstra's method finds them all together, shortest first. Since a crossing touches no third port, a route
// falls into crossings in just one way, and counts simply multiply.
import type { Allowance } from '../../../base/budget.ts';
import type { Task } from '../../shared/search/task.ts';
import type { Circuit, Hop } from './circuit.ts';
import { Crossings } from './crossings.ts';
import { type Crossing, type Link, ShortestWays } from './shortest-ways.ts';

/** A hop of a route. Through a module, it is the way of this rank across. */
export interface Leg extends Hop, Pick<Link, 'crossing' | 'rank'> {
  /** The modules that lead down to its copy, from the copy in which the route is told. */
  readonly copy: readonly number[];
}

export const legOf = ({ before, item, crossing, rank }: Link, { size }: Circuit): Leg => ({
  from: before % size,
  to: item % size,
  isWire: !crossing,
  crossing,
  rank,
  copy: [],
});

export class Summary {
  readonly crossings: Crossings;
  /** An item is a port that a way begins at, and the terminal that it has come to. */
  private readonly ways: ShortestWays;
  private readonly circuit: Circuit;

  constructor(circuit: Circuit, most: number, allow: Allowance) {
    this.circuit = circuit;
    this.crossings = new Crossings(circuit, allow);
    this.ways = new ShortestWays(circuit.ports * circuit.size, this.crossings.all, most, allow);
  }

  *complete(): Task {
    const { ways, crossings } = this;
    const { ports, size, modules } = this.circuit;
    if (modules === 0) return;
    for (let port = 0; port < ports; port++) ways.begin(port * size + port);
    for (let item = ways.settleNext(); item !== undefined; item = ways.settleNext()) {
      const before = item;
      const origin = (item / size) | 0;
      const terminal = item % size;
      if (terminal < ports && terminal !== origin) this.useEverywhere(origin, terminal, item);
      else crossings.eachStep(terminal, (next, crossing) => ways.extend(before, origin * size + next, crossing));
      yield;
    }
  }

  /** The legs of one way of a crossing. */
  legs({ from, to }: Crossing, rank: number): Leg[] {
    return this.ways.trace(from * this.circuit.size + to, rank).map((link) => legOf(link, this.circuit));
  }

  /** A new crossing carries on every way that had already come to that port of a module. */
  private useEverywhere(from: number, to: number, item: number): void {
    const { ways, circuit } = this;
    const crossing = this.crossings.add(from, to, ways.lengths[item], ways.counts[item]);
    for (let origin = 0; origin < circuit.ports; origin++) {
      for (let module = 0; module < circuit.modules; module++) {
        const first = origin * circuit.size + circuit.terminal(module, 0);
        if (ways.isSettled(first + from)) ways.extend(first + from, first + to, crossing);
      }
    }
  }
}
