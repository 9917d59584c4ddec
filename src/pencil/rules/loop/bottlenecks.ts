// A single loop needs two ways into any area that it visits, unless it lies wholly within it.
import { DIRECTIONS, type Grid, nearestCell } from '../../../base/grid.ts';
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
  readonly met: number[] = [];
  /** Those beyond which the loop is known to pass too. */
  readonly pockets: Pocket[] = [];
  private readonly open: OpenSteps;
  private readonly visited: readonly number[];
  private readonly order: Int32Array;
  private found = 0;

  constructor(open: OpenSteps, visited: readonly number[]) {
    this.open = open;
    this.visited = visited;
    this.order = new Int32Array(open.points.size);
  }

  run(shutPoint = -1, shutStep: Literal = -1): void {
    this.met.length = this.pockets.length = this.found = 0;
    const { open, order, met, visited } = this;
    const { sides } = open.points;
    order.fill(-1);
    // For each point on the way down: its next side, the earliest point that its branch touches, and the visits before it.
    const way = [this.enter(visited[0])];
    while (way.length > 0) {
      const top = way[way.length - 1];
      const above = way.at(-2);
      if (top.side < 4 * top.point + 4) {
        const side = top.side++;
        const next = sides[side];
        if (open.steps[side] === false || next === above?.point) continue;
        if (next === shutPoint || open.literals[side] === shutStep) continue;
        if (order[next] < 0) way.push(this.enter(next));
        else top.low = Math.min(top.low, order[next]);
        continue;
      }
      way.pop();
      if (!above) break;
      above.low = Math.min(above.low, top.low);
      if (top.low < order[above.point]) continue;
      const within = this.found - top.before;
      const gate = top.low > order[above.point] ? undefined : above.point;
      if (visited.length - within > Number(gate !== undefined && open.visits[gate] === true))
        this.pockets.push({ from: order[top.point], to: met.length, gate, isVisited: within > 0 });
    }
  }

  /** The crosses round a pocket, and a point of the loop beyond it. */
  causesOf({ from, to, gate }: Pocket, visitOf: (point: number) => Literal): Literal[] {
    const area = new Set(this.met.slice(from, to));
    const beyond = this.visited.find((point) => !area.has(point) && point !== gate) as number;
    return [...crossesRound(this.open, area), visitOf(beyond)];
  }

  private enter(point: number): { point: number; side: number; low: number; before: number } {
    const before = this.found;
    this.order[point] = this.met.push(point) - 1;
    if (this.open.visits[point]) this.found++;
    return { point, side: 4 * point, low: this.order[point], before };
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
  const joinedTo = Int32Array.from({ length: points.size + 1 }, (_, square) => square);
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
  for (const point of points.cells())
    for (const gap of new Set([...besides[point], ...across[point]])) pointsIn.set(gap, (pointsIn.get(gap) ?? 0) + 1);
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
