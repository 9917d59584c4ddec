// The builder's second back end. It makes clauses only, for any SAT solver, and leaves out all implied reasoning. It shares
// no code with the propagators, so a solution that one of those loses is not lost here.
import type { Allowance } from '../../base/budget.ts';
import { RuleError } from '../../base/errors.ts';
import { Grid, type Size } from '../../base/grid.ts';
import { FALSE, type Literal, not, TRUE } from '../../sat/literal.ts';
import type { Board } from '../core/board.ts';
import {
  type BorderSides,
  Builder,
  type Colouring,
  type Edge,
  type Group,
  type LoopLiterals,
  type PathEnd,
  type Seed,
  type SizedAreas,
  type Steps,
  type Territory,
} from '../core/builder.ts';
import { exposeLayer, requireCount, requireEdges, requireLiterals, requireRunLengths } from '../core/model-checks.ts';
import { areaRound, groupRound, type Members, requireWalks } from './areas.ts';
import { Cnf } from './cnf.ts';
import { Counting } from './counting.ts';
import { closeComponents, connect, forbidCycles, linksOfGrid } from './elimination.ts';
import { plainLoop, plainPaths } from './lines.ts';
import { forbidRectangles } from './rectangles.ts';
import { sizeAreas } from './sized-areas.ts';
import { pairParts } from './twin-parts.ts';

/** A hidden number asks about one group for each of its values. The larger ones share the literals of the whole group. */
const LARGEST_COUNTED_APART = 8;

export class PlainBuilder extends Builder {
  readonly cnf: Cnf;
  /** By the name of each layer in use: what rules get of it. */
  readonly layers = new Map<string, unknown>();
  private readonly counting: Counting;
  private readonly wholeGroups = new Map<string, Members>();

  constructor(board: Board, layerNames: readonly string[], allow: Allowance) {
    super(board, undefined);
    for (const name of layerNames) exposeLayer(PlainBuilder.prototype, name);
    this.cnf = new Cnf(allow);
    this.counting = new Counting(this.cnf);
  }

  fresh(): Literal {
    return this.cnf.fresh();
  }

  clause(literals: readonly Literal[]): void {
    this.cnf.clause(this.valid(literals));
  }

  atMost(count: number, literals: readonly Literal[], when: Literal = TRUE): void {
    requireCount(count);
    this.counting.atMost(count, this.valid(literals), this.valid([when])[0]);
  }

  connected(literals: readonly Literal[], { rows, columns }: Size = this.board): void {
    const { cnf } = this;
    const grid = new Grid(rows, columns);
    this.forEachCell('connected', literals, grid);
    const links = linksOfGrid(grid, (from, to) => cnf.and([literals[from], literals[to]]));
    connect(cnf, this.counting, literals, links);
  }

  connectedToEdge(literals: readonly Literal[]): void {
    const { board, cnf } = this;
    this.forEachCell('connectedToEdge', literals);
    const outside = board.size;
    const inner = linksOfGrid(board, (from, to) => cnf.and([literals[from], literals[to]]));
    const outer = board
      .cells((cell) => board.around(cell).length < 4)
      .map((cell) => ({ from: cell, to: outside, literal: literals[cell] }));
    connect(cnf, this.counting, [...literals, TRUE], [...inner, ...outer]);
  }

  connectedGroups(groups: readonly Group[]): void {
    const { cnf } = this;
    for (const { literals, neighbours } of groups) {
      const links = neighbours.flatMap((list, from) =>
        list.filter((to) => to > from).map((to) => ({ from, to, literal: cnf.and([literals[from], literals[to]]) })),
      );
      connect(cnf, this.counting, literals, links);
    }
  }

  groupCount(count: number | undefined, literals: readonly Literal[], cell: number, when: Literal = TRUE): void {
    if (count === undefined) return;
    requireCount(count, 0);
    const { board, cnf } = this;
    this.forEachCell('groupCount', literals);
    board.require(cell);
    this.valid([when]);
    const isShared = this.isConditional && count > LARGEST_COUNTED_APART;
    const members = isShared
      ? this.wholeGroup(literals, cell)
      : groupRound(cnf, board, cell, count + 1, literals, when);
    this.counting.exactly(count + 1, [...members.values()], when);
  }

  noRectangles(literals: readonly Literal[]): void {
    forbidRectangles(this.cnf, this.board, literals);
  }

  noCycle(nodes: number, edges: readonly Edge[]): void {
    requireEdges(edges, nodes);
    this.valid(edges.map(({ literal }) => literal));
    forbidCycles(this.cnf, this.counting, nodes, edges);
  }

  runs(lengths: readonly (number | undefined)[], literals: readonly Literal[]): void {
    requireRunLengths(lengths);
    // A state is the number of runs that have ended, and the length of the present one so far.
    const base = literals.length + 1;
    const next = (state: number, holds: number): number | undefined => {
      const [ended, length] = [Math.floor(state / base), state % base];
      const wanted = lengths[ended];
      if (!holds && length === 0) return state;
      if (!holds) return length === (wanted ?? 1) ? (ended + 1) * base : undefined;
      if (ended === lengths.length || length === wanted) return undefined;
      return wanted === undefined ? ended * base + 1 : state + 1;
    };
    const choices = this.valid(literals).map((literal) => [not(literal), literal]);
    this.sequence(choices, { start: 0, next, accepts: (state) => next(state, 0) === lengths.length * base });
  }

  newLoop(points: Grid, isSingle = true): LoopLiterals {
    return plainLoop(this.cnf, this.counting, points, isSingle);
  }

  joinEnds(step: Steps, ends: readonly PathEnd[]): void {
    const valid: Steps = (cell, direction) => this.valid([step(cell, direction)])[0];
    plainPaths(this.cnf, this.counting, this.board, valid, ends);
  }

  sizedAreas(kinds: readonly SizedAreas[]): void {
    sizeAreas(this.cnf, this.counting, this.board, kinds);
  }

  islands(sea: readonly Literal[], seeds: readonly Seed[]): void {
    const { board, cnf } = this;
    const isSeed = new Set(seeds.map(({ cell }) => cell));
    const land = board.map((cell) => (isSeed.has(cell) ? FALSE : not(sea[cell])));
    const claims = board.map((): Literal[] => []);
    for (const seed of seeds) {
      cnf.clause([not(sea[seed.cell])]);
      const members = groupRound(cnf, board, seed.cell, seed.size ?? board.size, land);
      if (seed.size !== undefined) this.counting.exactly(seed.size, [...members.values()]);
      for (const [cell, member] of members) {
        claims[cell].push(member);
        if (board.around(cell).some((next) => next !== seed.cell && isSeed.has(next))) cnf.clause([not(member)]);
      }
    }
    for (const cell of board.cells()) this.counting.exactly(1, [sea[cell], ...claims[cell]]);
  }

  areaSizes(borders: BorderSides, { sizes }: { readonly sizes: readonly number[] }): void {
    const { board } = this;
    const links = linksOfGrid(board, (_from, _to, side) => not(borders[side]));
    closeComponents(this.cnf, board.size, links);
    this.countAreas(sizes, (side) => not(borders[side]));
  }

  territories(borders: BorderSides, territories: readonly Territory[]): void {
    const { board, cnf } = this;
    for (const { cells, literals, most = cells.length } of territories) {
      const members = new Map(cells.map((cell, member) => [cell, literals[member]]));
      for (const [cell, member] of members) {
        for (let side = 4 * cell; side < 4 * cell + 4; side++)
          cnf.clause([not(member), not(members.get(board.sides[side]) ?? FALSE), not(borders[side])]);
      }
      requireWalks(cnf, board, members, cells[0], most);
    }
  }

  twinParts(borders: BorderSides, { isGrey, sizes }: Colouring): void {
    this.countAreas(sizes, (side, next) => (isGrey[side >> 2] === isGrey[next] ? not(borders[side]) : FALSE));
    pairParts(this.cnf, this.counting, this.board, borders, isGrey);
  }

  provided(when: Literal, constrain: () => void): void {
    const { cnf } = this;
    const { guard } = cnf;
    cnf.guard = cnf.and([guard, ...this.valid([when])]);
    constrain();
    cnf.guard = guard;
  }

  get isConditional(): boolean {
    return this.cnf.guard !== TRUE;
  }

  spend(_steps: number, bytes = 0): void {
    if (bytes > 0) this.cnf.allow(bytes);
  }

  // The rest serve implied reasoning.

  enclosures(): void {}

  whenHard(): void {}

  forbiddenBlocks(): (readonly number[])[] {
    return [];
  }

  areConnected(): boolean {
    return false;
  }

  protected valid(literals: readonly Literal[]): readonly Literal[] {
    return requireLiterals(literals, this.cnf.variableCount);
  }

  private forEachCell(method: string, literals: readonly Literal[], grid: Grid = this.board): void {
    if (this.valid(literals).length !== grid.size) throw new RuleError(`${method}() takes one literal for each cell`);
  }

  private countAreas(sizes: readonly number[], crossing: (side: number, next: number) => Literal): void {
    sizes.forEach((size, cell) => {
      if (size > 0) this.counting.exactly(size, [...areaRound(this.cnf, this.board, cell, size, crossing).values()]);
    });
  }

  private wholeGroup(literals: readonly Literal[], cell: number): Members {
    const { board, cnf } = this;
    const name = `${cell}:${literals}`;
    let members = this.wholeGroups.get(name);
    if (!members) {
      const { guard } = cnf;
      cnf.guard = TRUE;
      members = groupRound(cnf, board, cell, board.size, literals);
      cnf.guard = guard;
      this.wholeGroups.set(name, members);
    }
    return members;
  }
}
