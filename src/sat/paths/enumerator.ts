// Lists every way to lay the paths, without searching through the many in which a path strays.
//
// A layout is taut if no path can take a short cut, or move a corner up into an empty cell. Either change lays one path
// anew and leaves the others, and makes the paths shorter or else higher, so from any layout such changes lead to a taut
// one. Backwards, then, every layout is reached from a taut one by laying one path anew at a time.
import type { Allowance } from '../../base/budget.ts';
import { FALSE, type Literal, not } from '../literal.ts';
import { Solver } from '../solver.ts';
import { PathEncoding, type PathProblem } from './encoding.ts';
import { keepTaut } from './taut.ts';

/** The sides that have a line, each as `4 * cell + direction`, from both of their cells. */
export type Layout = ReadonlySet<number>;

const STEPS_PER_TURN = 256;
const BYTES_PER_SIDE = 32;
/** Most boards are over sooner than this, and would only be slowed by looking for short cuts over empty cells. */
const CONFLICTS_BEFORE_GAPS = 300;

/** A solver of its own, which knows the paths and nothing else. */
class LayoutSearch {
  readonly solver: Solver;
  readonly encoding: PathEncoding;
  private readonly steps: Literal[];

  constructor(problem: PathProblem, allow: Allowance) {
    const { grid, ends } = problem;
    this.solver = new Solver(grid.size * (4 + ends.length), allow);
    this.steps = problem.steps.map(() => FALSE);
    grid.eachPair((from, to, direction) => {
      if (problem.steps[4 * from + direction] === FALSE) return;
      const step = this.solver.addVariables(1);
      this.steps[4 * from + direction] = step;
      this.steps[4 * to + (direction ^ 2)] = step;
    });
    this.encoding = new PathEncoding(this.solver, { ...problem, steps: this.steps });
  }

  layout(): Layout {
    return new Set([...this.steps.keys()].filter((side) => this.solver.holds(this.steps[side])));
  }

  literalsOf(sides: Iterable<number>): Literal[] {
    return [...new Set([...sides].map((side) => this.steps[side]))];
  }

  /** No layout has all the lines of another. */
  exclude(layout: Layout): void {
    this.solver.addClause(this.literalsOf(layout).map(not));
  }
}

export class PathEnumerator {
  readonly layouts: Layout[] = [];
  /** Every layout has been found. */
  isDone = false;
  /** The work so far, in a solver's steps. */
  steps = 0;
  private readonly problem: PathProblem;
  private readonly allow: Allowance;
  private readonly turns: Iterator<void>;

  constructor(problem: PathProblem, allow: Allowance, patience = CONFLICTS_BEFORE_GAPS) {
    this.problem = problem;
    this.allow = allow;
    this.turns = this.search(patience);
  }

  /** Goes on until it has so many layouts, or has taken so many steps in all. */
  run(layouts: number, steps: number): void {
    while (!this.isDone && this.layouts.length < layouts && this.steps < steps) {
      this.allow(0);
      this.isDone = this.turns.next().done === true;
    }
  }

  /** Whether a layout leaves no cell empty that a line could enter. */
  isFull(layout: Layout): boolean {
    const visited = new Set([...layout].map((side) => side >> 2));
    return this.problem.steps.every((step, side) => step === FALSE || visited.has(side >> 2));
  }

  /** A layout's variations come before the next taut one, since they are far quicker to find. */
  private *search(patience: number): Generator<void> {
    const { layouts } = this;
    const taut = new LayoutSearch(this.problem, this.allow);
    keepTaut(taut.encoding, patience);
    // Single what-ifs seldom fail here, so the search begins at once.
    taut.solver.prefer([]);
    let free: LayoutSearch | undefined;
    const searches = [taut];
    for (let varied = 0; yield* this.findOne(taut, searches); ) {
      for (; varied < layouts.length; varied++) {
        // A change that is undone takes up an empty cell.
        if (this.isFull(layouts[varied])) continue;
        if (!free) {
          free = new LayoutSearch(this.problem, this.allow);
          for (const layout of layouts) free.exclude(layout);
          searches.push(free);
        }
        for (const others of this.allButOnePath(layouts[varied])) {
          free.solver.assume(free.literalsOf(others));
          while (yield* this.findOne(free, searches));
        }
      }
    }
  }

  /** Returns whether there was another layout, which all the searches are then told of. */
  private *findOne(search: LayoutSearch, searches: readonly LayoutSearch[]): Generator<void, boolean> {
    const { solver } = search;
    for (;;) {
      const before = solver.steps;
      const outcome = solver.run(STEPS_PER_TURN);
      this.steps += solver.steps - before;
      if (outcome === 'unsatisfiable') return false;
      if (outcome === 'satisfiable') break;
      yield;
    }
    const layout = search.layout();
    this.allow(BYTES_PER_SIDE * layout.size);
    this.layouts.push(layout);
    for (const each of searches) each.exclude(layout);
    yield;
    return true;
  }

  /** For each path, the lines of the others. */
  private *allButOnePath(layout: Layout): Generator<number[]> {
    const paths = this.problem.grid.areas(
      () => true,
      (from, _to, direction) => layout.has(4 * from + direction),
    );
    for (const cells of paths.filter(({ length }) => length > 1)) {
      const own = new Set(cells);
      yield [...layout].filter((side) => !own.has(side >> 2));
    }
  }
}
