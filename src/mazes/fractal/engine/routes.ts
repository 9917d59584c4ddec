// The shortest routes from start to finish, given the crossings of a module.
import type { Allowance } from '../../../base/budget.ts';
import type { Exact } from '../../../base/length.ts';
import type { Task } from '../../shared/search/task.ts';
import type { Circuit, Ends } from './circuit.ts';
import type { Crossings } from './crossings.ts';
import { type Link, ShortestWays } from './shortest-ways.ts';
import { type Leg, legOf } from './summary.ts';

/** A graph of items in which the routes are the ways from a first item to a last. */
interface Plan {
  readonly size: number;
  readonly firsts: readonly number[];
  isLast(item: number): boolean;
  expand(item: number, ways: ShortestWays): void;
  legs(links: readonly Link[]): Leg[];
}

/** An item is a terminal. From port to port it also has the port left, since the route has to end at another. */
function inOutermostCopy(crossings: Crossings, { startsOutside, finishes }: Ends): Plan {
  const { circuit } = crossings;
  const { ports, size } = circuit;
  const pitch = startsOutside && finishes.some((terminal) => terminal < ports) ? size : 0;
  const firsts = startsOutside ? Array.from({ length: ports }, (_, port) => port * pitch + port) : [circuit.plus];
  const isFinish = new Set(finishes);
  return {
    size: size + ports * pitch,
    firsts,
    isLast: (item) => isFinish.has(item % size) && !firsts.includes(item),
    expand(item, ways) {
      const terminal = item % size;
      crossings.eachStep(terminal, (next, crossing) => ways.extend(item, item - terminal + next, crossing));
    },
    legs: (links) => links.map((link) => legOf(link, circuit)),
  };
}

/**
 * A route from + to - of any copy climbs out through some modules, and comes back down through the same ones. So it is
 * walked from both ends at once. In each copy the front goes to a port, the rear goes backwards to a port, and both climb
 * into the same module of a parent; or else the front meets the rear. Each stretch begins and ends with a wire of its
 * copy, so that a route is walked in just one way. An item is whose turn it is, the rear, and the front.
 */
function inAnyCopy(crossings: Crossings): Plan {
  const { circuit } = crossings;
  const { ports, size } = circuit;
  const itemOf = (isRearMoving: boolean, rear: number, front: number): number =>
    (Number(isRearMoving) * size + rear) * size + front;
  const partsOf = (item: number): [boolean, number, number] => [
    item >= size * size,
    ((item / size) | 0) % size,
    item % size,
  ];
  return {
    size: 2 * size * size,
    firsts: [itemOf(false, circuit.minus, circuit.plus)],
    isLast: (item) => item === itemOf(false, item % size, item % size),
    expand(item, ways) {
      const [isRearMoving, rear, front] = partsOf(item);
      if (!isRearMoving) {
        crossings.eachStep(front, (next, crossing) => {
          if (!crossing || next !== rear) ways.extend(item, itemOf(false, rear, next), crossing);
        });
        if (front < ports)
          for (const next of crossings.wiresAt(rear, true)) ways.extend(item, itemOf(true, next, front));
        return;
      }
      crossings.eachStep(rear, (next, crossing) => ways.extend(item, itemOf(true, next, front), crossing), true);
      for (let module = 0; rear < ports && module < circuit.modules; module++) {
        for (const next of crossings.wiresAt(circuit.terminal(module, front)))
          ways.extend(item, itemOf(false, circuit.terminal(module, rear), next));
      }
    },
    legs: (links) => legsOfBothEnds(circuit, links, partsOf),
  };
}

function legsOfBothEnds(
  circuit: Circuit,
  links: readonly Link[],
  partsOf: (item: number) => [boolean, number, number],
): Leg[] {
  const climbed: number[] = [];
  const walked = links.map((link) => {
    const [wasRearMoving, oldRear, oldFront] = partsOf(link.before);
    const [isRear, rear, front] = partsOf(link.item);
    const climbs = wasRearMoving && !isRear;
    if (climbs) climbed.push(circuit.moduleOf(rear));
    const left = climbs ? circuit.terminal(circuit.moduleOf(rear), oldFront) : oldFront;
    const leg = { ...legOf(link, circuit), from: isRear ? rear : left, to: isRear ? oldRear : front };
    return { leg, isRear, height: climbed.length };
  });
  const ordered = [...walked.filter(({ isRear }) => !isRear), ...walked.filter(({ isRear }) => isRear).reverse()];
  return ordered.map(({ leg, height }) => ({ ...leg, copy: climbed.slice(height).reverse() }));
}

export class Routes {
  /** Undefined if there is no route. */
  length: Exact | undefined;
  /** No more than `most`. */
  count = 0;
  private readonly lasts: number[] = [];
  private readonly plan: Plan;
  private readonly ways: ShortestWays;
  private readonly most: number;

  constructor(crossings: Crossings, ends: Ends, most: number, allow: Allowance) {
    this.plan = ends.isInAnyCopy ? inAnyCopy(crossings) : inOutermostCopy(crossings, ends);
    this.ways = new ShortestWays(this.plan.size, crossings.all, most, allow);
    this.most = most;
  }

  *find(): Task {
    const { plan, ways } = this;
    for (const item of plan.firsts) ways.begin(item);
    for (let item = ways.settleNext(); item !== undefined; item = ways.settleNext()) {
      if (this.length !== undefined && ways.lengths[item] > this.length) return;
      if (plan.isLast(item)) {
        this.length = ways.lengths[item];
        this.count = Math.min(this.most, this.count + ways.counts[item]);
        this.lasts.push(item);
      } else if (this.length === undefined) plan.expand(item, ways);
      yield;
    }
  }

  /** The route of this rank, from 0 to below `count`. */
  legs(rank: number): Leg[] {
    let index = 0;
    let left = rank;
    while (left >= this.ways.counts[this.lasts[index]]) left -= this.ways.counts[this.lasts[index++]];
    return this.plan.legs(this.ways.trace(this.lasts[index], left));
  }
}
