// Connection in a graph as clauses, by vertex elimination. The nodes are taken out one by one, and the neighbours of each
// are made neighbours of each other. A board needs few such new pairs, since it is flat.
import type { Grid } from '../../base/grid.ts';
import { FALSE, type Literal, not } from '../../sat/literal.ts';
import type { Cnf } from './cnf.ts';
import type { Counting } from './counting.ts';

/** Joins two nodes if its literal holds. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly literal: Literal;
}

/** A node as it is taken out, with its neighbours among those that are left. */
interface Step {
  readonly node: number;
  readonly later: readonly number[];
}

/** A step with a literal for each of those neighbours: a way leads there, through none but earlier nodes. */
export interface JoinedStep extends Step {
  readonly ways: readonly Literal[];
}

export function linksOfGrid(grid: Grid, literalOf: (from: number, to: number, side: number) => Literal): Link[] {
  const links: Link[] = [];
  grid.eachPair((from, to, direction) => links.push({ from, to, literal: literalOf(from, to, 4 * from + direction) }));
  return links;
}

/** Takes out a node with the fewest neighbours each time. */
function eliminate(cnf: Cnf, nodes: number, links: readonly Link[]): Step[] {
  const left = new Map(Array.from({ length: nodes }, (_, node) => [node, new Set<number>()]));
  for (const { from, to } of links) {
    left.get(from)?.add(to);
    left.get(to)?.add(from);
  }
  const steps: Step[] = [];
  while (left.size > 0) {
    let [[node, neighbours]] = left;
    for (const [other, theirs] of left) if (theirs.size < neighbours.size) [node, neighbours] = [other, theirs];
    left.delete(node);
    for (const one of neighbours) {
      const theirs = left.get(one) as Set<number>;
      for (const other of neighbours) if (other !== one) theirs.add(other);
      theirs.delete(node);
    }
    cnf.allow(0);
    steps.push({ node, later: [...neighbours] });
  }
  return steps;
}

function* pairsOf(count: number): Generator<[number, number]> {
  for (let one = 0; one < count; one++) for (let other = 0; other < one; other++) yield [one, other];
}

const pairNumber = (one: number, other: number, nodes: number): number =>
  Math.min(one, other) * nodes + Math.max(one, other);

/** Gives each number a literal of its own. */
function literalsByNumber(cnf: Cnf): (number: number) => Literal {
  const literals = new Map<number, Literal>();
  return (number) => {
    if (!literals.has(number)) literals.set(number, cnf.fresh());
    return literals.get(number) as Literal;
  };
}

const possible = (cnf: Cnf, links: readonly Link[]): Link[] =>
  links.filter(({ literal }) => cnf.known(literal) !== FALSE);

/** The components into which the links that hold divide a graph. Each has one last node, which no way leads on from. */
export class Components {
  readonly steps: readonly JoinedStep[];
  /** By node. */
  readonly isLast: readonly Literal[];

  constructor(cnf: Cnf, nodes: number, all: readonly Link[]) {
    const links = possible(cnf, all);
    const waysByPair = new Map<number, Literal[]>();
    const addWay = (one: number, other: number, literal: Literal): void => {
      const pair = pairNumber(one, other, nodes);
      if (!waysByPair.get(pair)?.push(literal)) waysByPair.set(pair, [literal]);
    };
    for (const { from, to, literal } of links) addWay(from, to, literal);
    const isLast = new Array<Literal>(nodes);
    this.steps = eliminate(cnf, nodes, links).map(({ node, later }) => {
      const ways = later.map((next) => cnf.or(waysByPair.get(pairNumber(node, next, nodes)) ?? []));
      for (const [one, other] of pairsOf(later.length))
        addWay(later[one], later[other], cnf.and([ways[one], ways[other]]));
      isLast[node] = not(cnf.or(ways));
      return { node, later, ways };
    });
    this.isLast = isLast;
  }
}

/** The nodes whose literals hold are connected, or there are none. No link may hold at any other node. */
export function connect(cnf: Cnf, counting: Counting, present: readonly Literal[], links: readonly Link[]): void {
  const { isLast } = new Components(cnf, present.length, links);
  counting.atMost(
    1,
    present.map((literal, node) => cnf.and([literal, isLast[node]])),
  );
}

/** In a forest each link can point towards a root, so that no node has two ways out and no way comes back. */
export function forbidCycles(cnf: Cnf, counting: Counting, nodes: number, all: readonly Link[]): void {
  const links = possible(cnf, all);
  const literalOf = literalsByNumber(cnf);
  const leads = (from: number, to: number): Literal => literalOf(from * nodes + to);
  const waysOut = Array.from({ length: nodes }, (): Literal[] => []);
  for (const link of links) {
    const pointings = [link.from, link.to].map((from) => {
      const points = cnf.fresh();
      waysOut[from].push(points);
      cnf.clause([not(points), link.literal]);
      cnf.clause([not(points), leads(from, link.from + link.to - from)]);
      return points;
    });
    cnf.clause([not(link.literal), ...pointings]);
  }
  for (const ways of waysOut) counting.atMost(1, ways);
  for (const { node, later } of eliminate(cnf, nodes, links)) {
    for (const from of later) {
      for (const to of later)
        cnf.clause([not(leads(from, node)), not(leads(node, to)), from === to ? FALSE : leads(from, to)]);
    }
  }
}

/** The two ends of a link are in one component only if that link itself holds. */
export function closeComponents(cnf: Cnf, nodes: number, links: readonly Link[]): void {
  const literalOf = literalsByNumber(cnf);
  const given = new Map(links.map(({ from, to, literal }) => [pairNumber(from, to, nodes), literal]));
  const together = (one: number, other: number): Literal => {
    const pair = pairNumber(one, other, nodes);
    return given.get(pair) ?? literalOf(pair);
  };
  for (const { node, later } of eliminate(cnf, nodes, links)) {
    for (const [one, other] of pairsOf(later.length)) {
      const sides = [together(node, later[one]), together(node, later[other]), together(later[one], later[other])];
      // No triangle has just two sides within a component.
      for (const open of sides.keys()) cnf.clause(sides.map(not).with(open, sides[open]));
    }
  }
}
