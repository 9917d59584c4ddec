// A single loop needs two ways into any area that it visits, unless it lies wholly within it.

import { DIRECTIONS, type Grid, nearestCell } from '../../../base/grid.ts';
import { listOf } from '../../../base/lists.ts';
import { zeros } from '../../../base/slab.ts';
import { plural } from '../../../base/words.ts';
import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Finder, Finding } from '../../core/technique.ts';
import { squareAt } from './colouring.ts';
import { OpenSteps } from './open-steps.ts';

/** How far above and to the left of a point each of its four squares begins. */
const AROUND = [
  [1, 1],
  [1, 0],
  [0, 0],
  [0, 1],
];

/** Points that are reached through just one other, its gate. */
interface Pocket {
  /** Its points are those that the search met from this count on, and before that one. */
  readonly from: number;
  readonly to: number;
  /** Undefined where it hangs on one step. */
  readonly gate: number | undefined;
  readonly isVisited: boolean;
}

/** A search in depth from a point on the loop, which may leave out one point or one step. */
class Search {
  /** The points in the order in which they were met. */
  met: number[] = [];
  /** Those beyond which the loop is known to pass too. */
  pockets: Pocket[] = [];
  private readonly open: OpenSteps;
  private readonly visited: readonly number[];
  /** By side: the point beyond it, or a negative number if there is a cross. */
  private readonly beyond: Int32Array;
  // By point: when it was met, its next side, the earliest point that its branch touches, and the visits before it.
  private readonly order: Int32Array;
  private readonly nextSide: Int32Array;
  private readonly low: Int32Array;
  private readonly before: Int32Array;
  private found = 0;

  constructor(open: OpenSteps, visited: readonly number[]) {
    const { size, sides } = open.points;
    this.open = open;
    this.visited = visited;
    this.beyond = zeros(Int32Array, 4 * size);
    for (let side = 0; side < 4 * size; side++) this.beyond[side] = open.steps[side] === false ? -1 : sides[side];
    this.order = zeros(Int32Array, size);
    this.nextSide = zeros(Int32Array, size);
    this.low = zeros(Int32Array, size);
    this.before = zeros(Int32Array, size);
  }

  run(shutPoint = -1, shutStep: Literal = -1): void {
    this.met = [];
    this.pockets = [];
    this.found = 0;
    const { open, order, nextSide, low, beyond, met, visited } = this;
    order.fill(-1);
    const way = [-1, this.enter(visited[0])];
    for (;;) {
      const top = way[way.length - 1];
      const above = way[way.length - 2];
      let next = -1;
      while (next < 0 && nextSide[top] < 4 * top + 4) {
        const side = nextSide[top]++;
        const point = beyond[side];
        if (point < 0 || point === above || point === shutPoint || open.literals[side] === shutStep) continue;
        if (order[point] < 0) next = point;
        else low[top] = Math.min(low[top], order[point]);
      }
      if (next >= 0) {
        way.push(this.enter(next));
        continue;
      }
      if (above < 0) return;
      way.pop();
      low[above] = Math.min(low[above], low[top]);
      if (low[top] < order[above]) continue;
      const within = this.found - this.before[top];
      const gate = low[top] > order[above] ? undefined : above;
      if (visited.length - within > Number(gate !== undefined && open.visits[gate] === true))
        this.pockets.push({ from: order[top], to: met.length, gate, isVisited: within > 0 });
    }
  }

  /** The crosses round a pocket, and a point of the loop beyond it. */
  causesOf({ from, to, gate }: Pocket, visitOf: (point: number) => Literal): Literal[] {
    const area = new Set(this.met.slice(from, to));
    const beyond = this.visited.find((point) => !area.has(point) && point !== gate) as number;
    return [...crossesRound(this.open, area), visitOf(beyond)];
  }

  private enter(point: number): number {
    this.before[point] = this.found;
    this.order[point] = this.low[point] = this.met.push(point) - 1;
    this.nextSide[point] = 4 * point;
    if (this.open.visits[point]) this.found++;
    return point;
  }
}

const crossesRound = (open: OpenSteps, area: ReadonlySet<number>): Literal[] =>
  open.marksOn(open.sidesOf(area).filter((side) => open.steps[side] === false && !area.has(open.points.sides[side])));

/** `the barred-off area of 6 cells at r1c2`, or of dots where the loop runs along the sides. */
function nameBarredArea(board: Board, points: Grid, area: readonly number[]): string {
  const cells = area.map((point) => board.at(...nearestCell(points.point(point), board)) as number);
  const what = board.linesOn === 'cells' ? 'cell' : 'dot';
  return `the barred-off area of ${plural(area.length, what)} at ${board.shownName(cells)}`;
}

export const deadPockets =
  (model: Model): Finder =>
  (factOf) => {
    const open = new OpenSteps(model, factOf);
    const { points } = open;
    const visitOf = (point: number): Literal => model.loop.visits(point);
    const visited = points.cells((point) => open.visits[point] === true);
    if (visited.length === 0) return [];
    const search = new Search(open, visited);
    search.run();
    const reached = new Set(search.met);
    if (!visited.every((point) => reached.has(point))) return [];
    const skipped = (area: readonly number[], causes: Literal[]): Finding => ({
      marks: [...new Set(open.sidesOf(area).map((side) => open.literals[side]))]
        .filter((literal) => factOf(literal) === undefined)
        .map(not),
      causes,
      origins: [],
    });
    const cutOff = points.areas(
      (point) => !reached.has(point) && open.visits[point] === undefined,
      (from, _to, way) => open.steps[4 * from + way] !== false,
    );
    return [
      ...cutOff.map((area) => skipped(area, [...crossesRound(open, new Set(area)), visitOf(visited[0])])),
      ...search.pockets
        .filter(({ isVisited }) => !isVisited)
        .map((pocket) => skipped(search.met.slice(pocket.from, pocket.to), search.causesOf(pocket, visitOf))),
    ];
  };

/** A point or a step is needed if without it a part of the loop would be in a pocket. */
export const twoWaysIn =
  (model: Model, board: Board): Finder =>
  (factOf) => {
    const open = new OpenSteps(model, factOf);
    const { points } = open;
    const visitOf = (point: number): Literal => model.loop.visits(point);
    const visited = points.cells((point) => open.visits[point] === true);
    if (visited.length < 2) return [];
    const search = new Search(open, visited);
    const findings: Finding[] = [];
    const tryWithout = (mark: Literal, point: number, step: Literal): void => {
      search.run(point, step);
      const pocket = search.pockets.find(({ isVisited }) => isVisited);
      if (!pocket) return;
      const area = search.met.slice(pocket.from, pocket.to);
      const within = area.find((own) => open.visits[own]) as number;
      const rest = search.met.toSpliced(pocket.from, area.length).filter((own) => own !== pocket.gate);
      const origins = [{ idea: nameBarredArea(board, points, area.length <= rest.length ? area : rest), clues: [] }];
      findings.push({ marks: [mark], causes: [...search.causesOf(pocket, visitOf), visitOf(within)], origins });
    };
    const { narrowPoints, narrowSides } = narrowsOf(open);
    for (const point of narrowPoints) tryWithout(visitOf(point), point, -1);
    for (const side of narrowSides) tryWithout(open.literals[side], -1, open.literals[side]);
    return findings;
  };

/**
 * The open points and steps that are worth trying. Crosses join the squares between points into barriers, and the two ways
 * into an area both lie between the same two of those.
 */
function narrowsOf({ points, steps, visits }: OpenSteps): { narrowPoints: number[]; narrowSides: number[] } {
  const joinedTo = listOf(points.size + 1, (square) => square);
  const barrierOf = (square: number): number => {
    if (joinedTo[square] !== square) joinedTo[square] = barrierOf(joinedTo[square]);
    return joinedTo[square];
  };
  // Clockwise from the top left, so that the step in a direction runs between that square and the next.
  const squares = points.map((point) =>
    AROUND.map(([up, left]) => squareAt(points, points.row(point) - up, points.column(point) - left)),
  );
  points.eachPair((point, _next, way) => {
    if (steps[4 * point + way] === false)
      joinedTo[barrierOf(squares[point][way])] = barrierOf(squares[point][(way + 1) % 4]);
  });
  const gapOf = (point: number, one: number, other: number): number => {
    const [first, second] = [barrierOf(squares[point][one]), barrierOf(squares[point][other % 4])];
    return first === second ? 0 : Math.min(first, second) * joinedTo.length + Math.max(first, second);
  };
  const besides = points.map((point) => DIRECTIONS.map((way) => gapOf(point, way, way + 1)));
  const across = points.map((point) => [gapOf(point, 0, 2), gapOf(point, 1, 3)]);
  const pointsIn = new Map<number, number>();
  for (const point of points.cells()) {
    besides[point].concat(across[point]).forEach((gap, index, gaps) => {
      if (gap > 0 && gaps.indexOf(gap) === index) pointsIn.set(gap, (pointsIn.get(gap) ?? 0) + 1);
    });
  }
  // Both ends of a step lie in its gap, so another way in needs a third point.
  const has = (gap: number, least: number): boolean => gap > 0 && (pointsIn.get(gap) ?? 0) >= least;
  const isNarrow = (point: number): boolean =>
    besides[point].some((gap) => has(gap, 3)) || across[point].some((gap) => has(gap, 2));
  const narrowSides: number[] = [];
  points.eachPair((point, _next, way) => {
    if (steps[4 * point + way] === undefined && has(besides[point][way], 3)) narrowSides.push(4 * point + way);
  });
  return { narrowPoints: points.cells((point) => visits[point] === undefined && isNarrow(point)), narrowSides };
}
