import type { Allowance } from '../../base/budget.ts';
import type { Task } from '../shared/search/task.ts';
import type { Hop } from './engine/circuit.ts';
import type { Pair } from './engine/closure.ts';
import { Crossings } from './engine/crossings.ts';
import { type Joins, joinAsCantor, joinByDescent, type Reason } from './engine/endless.ts';
import { Routes } from './engine/routes.ts';
import type { Fractal } from './fractal.ts';

const BYTES_PER_HOP = 100;

const MANNERS: Record<Reason['kind'], string> = {
  finite: 'by finite moves',
  descent: 'by an endless descent',
  built: 'by way of other pairs',
  assumed: 'by assumption',
};

const ENDINGS: Readonly<Record<string, string>> = {
  infinite:
    'Each ⇓ is itself a descent of this list, one copy further down. So the two sides of the gap are handed on without end, and meet in the limit.',
  cantor:
    'Assume that all these pairs are joined in every module. The ways above then join them all in the copy itself. So there is no copy in which one of them is the first to fail.',
};

/** Each pair that a way relies on, directly or not, with the reason for it. */
function* giveReasons(
  fractal: Fractal,
  joins: Joins,
  way: readonly Hop[],
  allow: Allowance,
  sentences: string[],
): Task {
  const { circuit, names } = fractal;
  const isTwoWay = circuit.isTwoWay();
  const needed = new Map<string, Pair>();
  const need = (hops: readonly Hop[]): void => {
    for (const { from, to } of hops.filter(({ isWire }) => !isWire)) {
      const pair = [from % circuit.ports, to % circuit.ports] as const;
      const key = String(isTwoWay ? pair.toSorted() : pair);
      if (!needed.has(key)) needed.set(key, pair);
    }
  };
  need(way);
  for (const pair of needed.values()) {
    const reason = joins.reason(pair);
    allow(BYTES_PER_HOP * reason.way.length);
    const joined = isTwoWay
      ? `Ports ${names[pair[0]]} and ${names[pair[1]]} are joined`
      : `Port ${names[pair[0]]} leads to ${names[pair[1]]}`;
    sentences.push(`${joined} ${MANNERS[reason.kind]}: ${fractal.spell(reason.way, reason.gap)}`);
    need(reason.way);
    yield;
  }
}

/** Reports why the finish can be reached by descending for ever, if it can. */
export function* explainEndlessDescent(
  fractal: Fractal,
  allow: Allowance,
  report: (sentences: string[]) => void,
): Task {
  const { circuit, ends, allows } = fractal;
  const found: Joins[] = [];
  yield (allows === 'cantor' ? joinAsCantor : joinByDescent)(circuit, allow, (joins) => found.push(joins));
  const [joins] = found;
  const crossings = new Crossings(circuit, allow);
  // An endless pair weighs more than any finite way within a copy, so that the argument leans on few.
  for (const pair of joins.pairs) crossings.add(...pair, joins.needsNoDescent(pair) ? 2 : 2 * circuit.size, 1);
  const routes = new Routes(crossings, ends, 1, allow);
  yield routes.find();
  if (routes.count === 0) return;
  const way = routes.legs(0);
  const sentences = [
    `No finite route exists, but this one does, where ⇒ passes through a module: ${fractal.spell(way)}`,
  ];
  yield giveReasons(fractal, joins, way, allow, sentences);
  report([...sentences, ENDINGS[allows]]);
}
