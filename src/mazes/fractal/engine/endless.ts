// Which ports are joined when a route may descend for ever, and why.
import type { Allowance } from '../../../base/budget.ts';
import type { Task } from '../../shared/search/task.ts';
import { BitMatrix } from './bit-matrix.ts';
import type { Circuit, Hop } from './circuit.ts';
import { Closure, type Pair } from './closure.ts';

const BYTES_PER_HOP = 64;

export interface Reason {
  /** By finite moves; by one endless descent; by way of pairs that were joined before; or by assuming the others. */
  readonly kind: 'finite' | 'descent' | 'built' | 'assumed';
  readonly way: readonly Hop[];
  /** In a descent, the hop that is handed down. */
  readonly gap?: Hop;
}

export interface Joins {
  readonly pairs: readonly Pair[];
  needsNoDescent(pair: Pair): boolean;
  reason(pair: Pair): Reason;
}

function pairsWhere({ ports }: Circuit, test: (from: number, to: number) => boolean): Pair[] {
  const pairs: Pair[] = [];
  for (let from = 0; from < ports; from++)
    for (let to = 0; to < ports; to++) if (from !== to && test(from, to)) pairs.push([from, to]);
  return pairs;
}

/** Runs a task, and gives back the memory that it took. */
function* briefly(allow: Allowance, task: (allow: Allowance) => Task): Task {
  let taken = 0;
  yield task((bytes) => {
    taken += bytes;
    allow(bytes);
  });
  allow(-taken);
}

/** The greatest set of pairs that is joined in a copy once it is assumed in the modules. */
export function* joinAsCantor(circuit: Circuit, allow: Allowance, report: (joins: Joins) => void): Task {
  allow(2 * BYTES_PER_HOP * circuit.ports ** 2);
  const finite = new Closure(circuit, allow);
  yield finite.climb();
  let pairs = pairsWhere(circuit, () => true);
  for (let before = -1; pairs.length !== before; ) {
    before = pairs.length;
    yield briefly(allow, function* (limited) {
      const closure = new Closure(circuit, limited);
      for (const pair of pairs) closure.join(pair);
      pairs = [];
      yield closure.spread(pairs);
      const needsNoDescent = (pair: Pair): boolean => finite.leads(...pair);
      const reason = (pair: Pair): Reason =>
        needsNoDescent(pair)
          ? { kind: 'finite', way: finite.way(...pair) }
          : { kind: 'assumed', way: closure.way(...pair) };
      if (pairs.length === before) report({ pairs, needsNoDescent, reason });
    });
  }
}

/** Keeps the greatest set of these pairs in which each leads, at both its ends, to another of the set in one module. */
function* keepDescents(circuit: Circuit, ahead: Closure, behind: Closure, kept: BitMatrix, allow: Allowance): Task {
  const { ports, modules, size } = circuit;
  const exits = new BitMatrix(size, ports, allow);
  for (let port = 0; port < ports; port++)
    for (let terminal = 0; terminal < size; terminal++) if (behind.leads(port, terminal)) exits.set(terminal, port);
  const [inner, outer] = [0, 1].map(() => new BitMatrix(1, ports));
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (let from = 0; from < ports; from++) {
      outer.words.fill(0);
      for (let module = 0; module < modules; module++) {
        inner.words.fill(0);
        for (let port = 0; port < ports; port++)
          if (ahead.leads(from, circuit.terminal(module, port))) inner.include(0, kept, port);
        for (const port of inner.columns(0)) outer.include(0, exits, circuit.terminal(module, port));
      }
      const lost = kept.columns(from).filter((to) => !outer.has(0, to));
      for (const to of lost) kept.set(from, to, false);
      hasChanged ||= lost.length > 0;
      yield;
    }
  }
}

function descentOf([from, to]: Pair, circuit: Circuit, ahead: Closure, behind: Closure, kept: BitMatrix): Reason {
  for (let entry = circuit.ports; ; entry++) {
    const port = entry % circuit.ports;
    const exits = ahead.leads(from, entry) ? kept.columns(port).map((other) => entry - port + other) : [];
    const exit = exits.find((terminal) => behind.leads(to, terminal));
    if (exit === undefined) continue;
    const gap = { from: entry, to: exit, isWire: false };
    const back = behind.way(to, exit).map((hop) => ({ ...hop, from: hop.to, to: hop.from }));
    return { kind: 'descent', way: [...ahead.way(from, entry), gap, ...back.reverse()], gap };
  }
}

/** The pairs that finite moves and endless descents join, each perhaps with the help of those found before it. */
export function* joinByDescent(circuit: Circuit, allow: Allowance, report: (joins: Joins) => void): Task {
  const { ports } = circuit;
  allow(2 * BYTES_PER_HOP * ports ** 2);
  const [ahead, behind] = [false, true].map((isBackward) => new Closure(circuit, allow, isBackward));
  const finite = new BitMatrix(ports, ports, allow);
  const descents = new Map<number, Reason>();
  for (let round = 0, before = -1; descents.size !== before; round++) {
    before = descents.size;
    yield ahead.climb();
    yield behind.climb();
    if (round === 0) finite.words.set(ahead.joined.words);
    const kept = new BitMatrix(ports, ports);
    for (const pair of pairsWhere(circuit, (from, to) => !ahead.leads(from, to))) kept.set(...pair);
    yield briefly(allow, (limited) => keepDescents(circuit, ahead, behind, kept, limited));
    for (const [from, to] of pairsWhere(circuit, (...pair) => kept.has(...pair))) {
      const reason = descentOf([from, to], circuit, ahead, behind, kept);
      allow(BYTES_PER_HOP * (reason.way.length + 2));
      descents.set(from * ports + to, reason);
      ahead.join([from, to]);
      behind.join([to, from]);
      yield;
    }
  }
  const needsNoDescent = (pair: Pair): boolean => finite.has(...pair);
  report({
    pairs: pairsWhere(circuit, (from, to) => ahead.leads(from, to)),
    needsNoDescent,
    reason: (pair) =>
      descents.get(pair[0] * ports + pair[1]) ?? {
        kind: needsNoDescent(pair) ? 'finite' : 'built',
        way: ahead.way(...pair),
      },
  });
}
