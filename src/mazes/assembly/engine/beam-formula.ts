// A phase maze as clauses. A solution is a set of sides, with a link from each to those that its beam takes next. A link
// leads to the next tick, and just one side leads into a finish. So that side is the last, and no other beam is left then.
import type { Allowance } from '../../../base/budget.ts';
import { DIRECTIONS } from '../../../base/grid.ts';
import { Counts } from '../../../sat/counts.ts';
import { type Edge, Forest } from '../../../sat/forest.ts';
import { FALSE, type Literal, not, TRUE } from '../../../sat/literal.ts';
import { Solver } from '../../../sat/solver.ts';
import type { Ticks } from './beam-routes.ts';
import type { PhaseBoard } from './beam-times.ts';

interface Side {
  /** As in `Grid.sides`. */
  readonly index: number;
  readonly used: Literal;
  /** The first tick at which arrows lead a beam out by it. As on a chequerboard, only every second tick from then can. */
  readonly earliest: number;
  readonly before: Edge[];
  readonly after: Edge[];
  /** By tick: that a beam leaves by it then. */
  readonly at: Literal[];
  /** An earlier side of the same splitter. The two are left together, so they share their literals. */
  readonly twin: Side | undefined;
}

/** Stands for a side by which the first beam comes to the start, at tick 0. */
const SOURCE = -1;
const BYTES_PER_SIDE = 1024;
const BYTES_PER_TICK = 8;

const literalsOf = (links: readonly Edge[]): Literal[] => links.map(({ literal }) => literal);

export class BeamFormula {
  readonly solver: Solver;
  /** Those that arrows lead to, from the source on. Links name them by their places here. */
  private readonly sides: Side[] = [];
  private readonly places = new Map<number, number>();
  private readonly finishing: Side[] = [];
  private readonly counts: Counts;
  private readonly allow: Allowance;

  /** `beyond` has the cell beyond each side. The formula is whole once it has been given a horizon. */
  constructor(board: PhaseBoard, beyond: Int32Array, allow: Allowance) {
    const { sides, places, finishing } = this;
    const solver = new Solver(16, allow);
    this.solver = solver;
    this.counts = new Counts(solver);
    this.allow = allow;
    this.addSide(SOURCE, 0, undefined);
    for (const [place, side] of sides.entries()) {
      const cell = side.index === SOURCE ? board.start : beyond[side.index];
      if (cell < 0) solver.addClause([not(side.used)]);
      else if (cell === board.finish) finishing.push(side);
      else {
        const arrows = board.arrows[cell] || 1 << (side.index & 3);
        const ways = DIRECTIONS.filter((way) => (arrows >> way) & 1);
        if (ways.length === 0) solver.addClause([not(side.used)]);
        const isChoice = ways.length > 1 && !board.isSplitter[cell];
        for (const way of ways) {
          const twin = board.isSplitter[cell] ? this.sideAt(4 * cell + ways[0]) : undefined;
          const to = places.get(4 * cell + way) ?? this.addSide(4 * cell + way, side.earliest + 1, twin);
          this.link(place, to, isChoice ? solver.addVariables(1) : side.used);
        }
        if (isChoice) this.oneOf(literalsOf(side.after), side.used);
      }
    }
    this.oneOf(
      finishing.map(({ used }) => used),
      TRUE,
    );
    for (const { used, before } of sides.slice(1)) solver.addClause([not(used), ...literalsOf(before)]);
    for (const cell of board.required)
      solver.addClause(DIRECTIONS.map((way) => this.sideAt(4 * cell + way)?.used ?? FALSE));
    // The ticks imply this, but here a clash of phases is learnt once, and not for each tick anew.
    new Forest(
      solver.trail,
      sides.length,
      sides.flatMap(({ after }) => after),
    );
  }

  /** No solution is longer, since each tick uses up a side. */
  get longest(): number {
    return this.sides.length - 1;
  }

  /** Gives each side that is used one of the ticks up to this. */
  setHorizon(horizon: number): void {
    const { solver, sides } = this;
    this.allow(BYTES_PER_TICK * horizon * sides.length);
    for (const { index, earliest, at, twin } of sides) {
      if (twin) continue;
      for (let tick = 0; tick <= horizon + 1; tick++) at.push(FALSE);
      if (index === SOURCE) at[0] = TRUE;
      else for (let tick = earliest; tick <= horizon; tick += 2) at[tick] = solver.addVariables(1);
    }
    for (const { used, at, before, after, twin } of sides) {
      for (const [tick, now] of at.entries()) {
        if (now === FALSE) continue;
        const earlier = before.map(({ from }) => sides[from].at[tick - 1]);
        const later = after.map(({ to }) => sides[to].at[tick + 1]);
        this.follow(now, after, later);
        if (twin) continue;
        this.follow(now, before, earlier);
        solver.addClause([not(now), used]);
      }
      if (!twin) this.oneOf(at, used);
    }
  }

  /** Rules out the solutions with a length from the one to the other. */
  forbidLengths(least: number, most: number): void {
    for (const { at } of this.finishing)
      for (const literal of at.slice(least, most + 1)) this.solver.addClause([not(literal)]);
  }

  /** The solution that the solver has found. It is ruled out from then on. */
  takeSolution(): Ticks {
    const { solver } = this;
    const ticks: number[][] = [];
    const differences: Literal[] = [];
    for (const { index, used, at } of this.sides.slice(1)) {
      const tick = at.findIndex((literal) => solver.holds(literal));
      differences.push(tick < 0 ? used : not(at[tick]));
      if (tick < 0) continue;
      ticks[tick - 1] ??= [];
      ticks[tick - 1].push(index);
    }
    solver.addClause(differences);
    return ticks;
  }

  /** At most one of them holds, and with the guard at least one. */
  private oneOf(literals: readonly Literal[], guard: Literal): void {
    this.solver.addClause([not(guard), ...literals]);
    this.counts.atMost(1, literals, TRUE);
  }

  private sideAt(index: number): Side | undefined {
    return this.sides[this.places.get(index) ?? -1];
  }

  /** Returns its place. */
  private addSide(index: number, earliest: number, twin: Side | undefined): number {
    const { sides, places } = this;
    this.allow(BYTES_PER_SIDE);
    const used = twin?.used ?? (index === SOURCE ? TRUE : this.solver.addVariables(1));
    places.set(index, sides.length);
    return sides.push({ index, used, earliest, before: [], after: [], at: twin?.at ?? [], twin }) - 1;
  }

  private link(from: number, to: number, literal: Literal): void {
    const { sides, solver } = this;
    const link = { from, to, literal, rise: 1 };
    sides[from].after.push(link);
    sides[to].before.push(link);
    for (const end of [from, to]) solver.addClause([not(literal), sides[end].used]);
  }

  /** A beam that is on a side now takes one of these links, and is at the other end of each that it takes. */
  private follow(now: Literal, links: readonly Edge[], ends: readonly Literal[]): void {
    const { solver } = this;
    if (links.length > 0) solver.addClause([not(now), ...ends]);
    for (const [index, { literal }] of links.entries()) solver.addClause([not(now), not(literal), ends[index]]);
  }
}
