import { InputError } from '../../../base/errors.ts';
import type { Point } from '../../../base/grid.ts';
import type { Solution } from '../../../core/solution.ts';
import type { Mark, Picture, Place } from '../../../picture/picture.ts';
import { copiesJoining } from '../addresses.ts';
import type { Fractal } from '../fractal.ts';
import { spellOut } from '../solution.ts';
import { type Plan, planOf } from './plan.ts';
import { type Branch, type Pin, Router } from './router.ts';

const FIRST_GAP = 7;
const MOST_PINS = 3000;
const MOST_POINTS = 600_000;
const MOST_NOTES = 12;
const MOST_CHARACTERS_IN_NOTE = 1200;

/** Boxes, terminals, and the branches of each row of wires. */
export interface Diagram extends Plan {
  readonly nets: readonly (readonly Branch[])[];
}

function wired(fractal: Fractal, plan: Plan, order: number[]): Diagram | undefined {
  const free = new Map(plan.pads.map(({ terminal, pins, way }) => [terminal, pins.map((at): Pin => ({ at, way }))]));
  // A branch runs towards the first pin, so that of a one-way wire is its end.
  const pins = fractal.nets.map(({ terminals }) =>
    terminals.toReversed().map((terminal) => free.get(terminal)?.pop() as Pin),
  );
  const spread = (net: number): number =>
    pins[net].reduce(
      (sum, { at }) => sum + Math.abs(at[0] - pins[net][0].at[0]) + Math.abs(at[1] - pins[net][0].at[1]),
      0,
    );
  const router = new Router(plan, pins.flat());
  const nets: Branch[][] = [];
  for (const net of new Set([...order, ...[...pins.keys()].sort((one, other) => spread(one) - spread(other))])) {
    const branches = router.join(net, pins[net]);
    if (!branches) {
      order.unshift(net);
      return undefined;
    }
    nets[net] = branches;
  }
  return { ...plan, nets };
}

/** A net that finds no room goes first in the next attempt, in which the modules stand further apart. */
export function diagramOf(fractal: Fractal): Diagram {
  const degrees = fractal.names.map(() => 0);
  for (const { terminals } of fractal.nets) for (const terminal of terminals) degrees[terminal]++;
  const count = degrees.reduce((sum, degree) => sum + degree);
  const order: number[] = [];
  for (
    let gap = FIRST_GAP + Math.floor(count / 8 / Math.sqrt(fractal.modules.length + 1));
    count <= MOST_PINS;
    gap += 1 + (gap >> 3)
  ) {
    const plan = planOf(fractal, degrees, gap);
    if (plan.rim.to[0] * plan.rim.to[1] > MOST_POINTS) break;
    const diagram = wired(fractal, plan, order);
    if (diagram) return diagram;
  }
  throw new InputError(
    `this maze is too dense to draw; a diagram has at most ${MOST_PINS} ends of wires on ${MOST_POINTS} points`,
  );
}

/** For each net, the moves along it in any copy. Those of a route that is too long to list are all 0. */
function movesByNet(fractal: Fractal, { route, depths, passages = [] }: Solution): number[][] {
  const moves = fractal.nets.map((): number[] => []);
  const ways = route ? [{ route: route.map(String), through: [] }] : passages;
  for (const { route: stops, through } of ways) {
    for (let move = 1; move < stops.length; move++) {
      const copies = through[move - 1] ? [] : copiesJoining(fractal, stops[move - 1], stops[move]);
      const copy = copies.find((candidate) => candidate.split('.').length - 1 === depths?.[move - 1]) ?? copies[0];
      if (copy === undefined) continue;
      const net = fractal.netBetween(stops[move - 1].slice(copy.length), stops[move].slice(copy.length));
      if (route || moves[net].length === 0) moves[net].push(route ? move : 0);
    }
  }
  return moves;
}

const placeOf = ([row, column]: Point): Place => [2 * row, 2 * column];

function wireMarks({ points, endsOnWire }: Branch, net: number, isOneWay: boolean, moves: number[] | undefined): Mark {
  const isBend = (_: Point, index: number): boolean =>
    [0, 1].every((axis) => points[index - 1]?.[axis] !== points[index + 1]?.[axis]);
  const [at, ...bends] = points.filter(isBend).map(placeOf);
  return { shape: 'wire', at, bends, net, isOneWay, endsOnWire, moves };
}

export function pictureOfFractal(
  fractal: Fractal,
  { rim, modules, pads, nets }: Diagram,
  solution?: Solution,
): Picture {
  const { ports, names } = fractal;
  const moves = solution && !solution.argument ? movesByNet(fractal, solution) : undefined;
  const marks: Mark[] = [
    ...[rim, ...modules].map(
      ({ from, to, name }): Mark => ({ shape: 'box', at: placeOf(from), to: placeOf(to), name }),
    ),
    ...nets.flatMap((branches, net) =>
      branches.map((branch) => wireMarks(branch, net, fractal.nets[net].isOneWay, moves?.[net])),
    ),
    ...pads.map(({ terminal, pins }): Mark => {
      const [at, to] = [pins[0], pins[pins.length - 1]]
        .sort((one, other) => one[0] - other[0] || one[1] - other[1])
        .map(placeOf);
      const isEnd = terminal >= names.length - 2;
      return { shape: 'terminal', at, to, name: isEnd ? names[terminal] : ports[terminal % ports.length], isEnd };
    }),
  ];
  const spelt = (solution ? spellOut(solution) : []).map(([name, text]) => (name ? `${name}: ${text}` : text));
  const notes = spelt
    .slice(0, MOST_NOTES)
    .map((text) => (text.length > MOST_CHARACTERS_IN_NOTE ? `${text.slice(0, MOST_CHARACTERS_IN_NOTE)}…` : text));
  return {
    rows: rim.to[0],
    columns: rim.to[1],
    ground: 'paper',
    marks,
    notes: spelt.length > MOST_NOTES ? [...notes, '…'] : notes,
  };
}
