// The story of a fractal maze: from the bottom up, which ports each further level joins.

import type { Allowance } from '../../base/budget.ts';
import { controls } from '../../base/controls.ts';
import { plural } from '../../base/words.ts';
import type { Analysis } from '../../core/puzzle-type.ts';
import type { Task } from '../shared/search/task.ts';
import { BitMatrix } from './engine/bit-matrix.ts';
import type { Hop } from './engine/circuit.ts';
import { Closure, type Pair } from './engine/closure.ts';
import type { Fractal } from './fractal.ts';

const BYTES_PER_HOP = 48;
const MOST_JOINS_TOLD = 300;

interface Join {
  readonly from: string;
  readonly to: string;
  readonly bothWays: boolean;
  readonly way: string;
}

interface Level {
  readonly depth: number;
  readonly joins: Join[];
}

/** Leaves out the pairs that follow from others, by way of a port between them. */
function tell(fractal: Fractal, closure: Closure, found: readonly Pair[], told: BitMatrix, allow: Allowance): Join[] {
  const { circuit, names } = fractal;
  const { ports } = circuit;
  const record = (from: number, to: number): void => {
    for (let port = 0; port < ports; port++) if (told.has(port, from)) told.include(port, told, to);
  };
  const isReversible = ({ from, to, isWire }: Hop): boolean =>
    circuit.wires.has(to, from) || (!isWire && closure.joined.has(to % ports, from % ports));
  const joins: Join[] = [];
  for (const [from, to] of found) {
    if (told.has(from, to)) continue;
    const way = closure.way(from, to);
    const bothWays = way.every(isReversible);
    allow(BYTES_PER_HOP * (way.length + 4));
    allow(0);
    record(from, to);
    if (bothWays) record(to, from);
    joins.push({ from: names[from], to: names[to], bothWays, way: fractal.spell(way) });
  }
  return joins;
}

export function* explainFractal(fractal: Fractal, analysis: Analysis, allow: Allowance): Task {
  const { circuit, ends } = fractal;
  const closure = new Closure(circuit, allow);
  const told = new BitMatrix(circuit.ports, circuit.ports, allow);
  for (let port = 0; port < circuit.ports; port++) told.set(port, port);
  const levels: Level[] = [];
  analysis.levels = levels;
  yield closure.climb((found) => {
    const way = ends.isInAnyCopy ? undefined : closure.solution(ends);
    if (way) analysis.way = fractal.spell(way);
    else levels.push({ depth: levels.length, joins: tell(fractal, closure, found, told, allow) });
    return way !== undefined;
  });
}

export function narrateFractal(analysis: Analysis): string[] {
  const { levels = [], way } = analysis as { levels?: Level[]; way?: string };
  const heading = (depth: number): string =>
    `Depth ${depth}, ${depth === 0 ? 'by wires alone' : 'with those joins in each module'}`;
  const lines = levels.flatMap(({ depth, joins }) => [
    `${heading(depth)}:${joins.length === 0 ? ' no further ports are joined, so no deeper level joins any.' : ''}`,
    ...joins.map(({ from, to, bothWays, way: joinWay }) => `  ${from} ${bothWays ? 'and' : 'to'} ${to}, by ${joinWay}`),
  ]);
  const rest = lines.length - MOST_JOINS_TOLD;
  const whereRest = controls.json ? `, which ${controls.json} has` : '';
  return [
    'From the bottom up, where → follows a wire and ⇒ passes through a module:',
    ...lines.slice(0, MOST_JOINS_TOLD),
    ...(rest > 0 ? [`  and ${plural(rest, 'more line')}${whereRest}`] : []),
    ...(way ? [`${heading(levels.length)}: the start reaches the finish, by ${way}`] : []),
  ];
}
