import { RuleError } from '../../base/errors.ts';
import { DIRECTIONS, Grid, type Size } from '../../base/grid.ts';
import { type AreaDemands, AreaSizes } from '../../sat/areas/area-sizes.ts';
import type { Balance, BorderSides } from '../../sat/areas/borders.ts';
import { Enclosures } from '../../sat/areas/enclosures.ts';
import { Territories, type Territory } from '../../sat/areas/territories.ts';
import { type Colouring, partSides, TwinParts } from '../../sat/areas/twin-parts.ts';
import { ConnectedGroups, type Group } from '../../sat/connected-groups.ts';
import { Connectivity } from '../../sat/connectivity.ts';
import { Counts } from '../../sat/counts.ts';
import { type Edge, Forest } from '../../sat/forest.ts';
import { GroupCounts } from '../../sat/group-counts.ts';
import { GroupSizes } from '../../sat/group-sizes.ts';
import { Hunches } from '../../sat/hunches.ts';
import { Islands } from '../../sat/islands.ts';
import { type Literal, not, TRUE } from '../../sat/literal.ts';
import { Loop } from '../../sat/loop.ts';
import { NoRectangles } from '../../sat/no-rectangles.ts';
import { PathEncoding, type PathEnd } from '../../sat/paths/encoding.ts';
import { addPaths, customsKept } from '../../sat/paths/paths.ts';
import { forbidTouching } from '../../sat/paths/taut.ts';
import { Runs } from '../../sat/runs.ts';
import { boxIslands } from '../../sat/sea/boxes.ts';
import { addSeaSearches } from '../../sat/sea/side-searches.ts';
import { SizedArea } from '../../sat/sized-area.ts';
import type { Solver } from '../../sat/solver.ts';
import { FULL_BOARD, NO_CHEQUERS, NO_DETOUR, ONE_STRETCH, REACH } from '../core/basic-techniques.ts';
import type { Board } from '../core/board.ts';
import { Builder, type LoopLiterals, type Seed, type SizedAreas, type Steps } from '../core/builder.ts';
import { exposeLayer, requireCount, requireEdges, requireLiterals, requireRunLengths } from '../core/model-checks.ts';
import type { Provenance } from '../core/provenance.ts';
import { addOutline, forbidAlternatingEdge, forbidChequers } from './two-colours.ts';

/** Most puzzles are over sooner than this, and would only be slowed by reasoning about the size of the sea. */
const CONFLICTS_BEFORE_SEA = 100;
/** Where the islands are smaller than this on average, the solver does better by itself. */
const LARGE_ISLAND = 8;
/** Most boards of two colours are over sooner than this, and have no need of the loop between them. */
const CONFLICTS_BEFORE_OUTLINE = 200;

const areSame = (one: readonly Literal[], other: readonly Literal[]): boolean =>
  one.length === other.length && one.every((literal, index) => literal === other[index]);

export class SolverBuilder extends Builder {
  readonly solver: Solver;
  /** By the name of each layer in use: what rules get of it. */
  readonly layers = new Map<string, unknown>();
  private readonly counts: Counts;
  private groupCounts: GroupCounts | undefined;
  private hunches: Hunches | undefined;
  /** Each with the rule that has said so. */
  private readonly connectedLists = new Map<readonly Literal[], number>();
  /** The lists by cell whose true cells are connected, either on the board or by way of its edge. */
  private readonly colours: {
    readonly literals: readonly Literal[];
    readonly isByEdge: boolean;
    readonly rule: number;
  }[] = [];
  /** For a list of literals by cell, the sets of cells in which they never all hold. */
  private readonly forbidden = new Map<readonly Literal[], (readonly number[])[]>();
  /** By rule: the list that it has forbidden sets of. */
  private readonly forbidders = new Map<number, readonly Literal[]>();
  /** Clauses and counts that are added hold only if this does. */
  private guard: Literal = TRUE;
  /** How many propagators have been added under a guard, and heed it. */
  private guarded = 0;

  constructor(board: Board, solver: Solver, provenance: Provenance | undefined, layerNames: readonly string[]) {
    super(board, provenance);
    for (const name of layerNames) exposeLayer(SolverBuilder.prototype, name);
    this.solver = solver;
    this.counts = new Counts(solver);
  }

  fresh(): Literal {
    return this.solver.addVariables(1);
  }

  clause(literals: readonly Literal[]): void {
    this.solver.addClause(this.valid(this.guard === TRUE ? literals : [...literals, not(this.guard)]));
    const origin = this.provenance?.origin;
    if (literals.length > 2 && (origin?.line || origin?.region))
      this.noteLimit(literals.length - 1, literals.map(not), this.guard);
  }

  atMost(count: number, literals: readonly Literal[], when: Literal = TRUE): void {
    requireCount(count);
    const guard = this.underGuard(when);
    this.counts.atMost(count, this.valid(literals), guard);
    this.noteLimit(count, literals, guard);
  }

  override exactly(count: number | undefined, literals: readonly Literal[], when: Literal = TRUE): void {
    if (count === undefined) return;
    requireCount(count);
    const guard = this.underGuard(when);
    this.counts.exactly(count, this.valid(literals), guard);
    if (!this.provenance) return;
    this.noteLimit(count, literals, guard);
    this.noteLimit(literals.length - count, literals.map(not), guard);
  }

  connected(literals: readonly Literal[], size: Size = this.board): void {
    if (literals.length !== size.rows * size.columns)
      throw new RuleError('connected() takes one literal for each cell');
    new Connectivity(this.solver.trail, size, this.forPropagator(literals), this.provenance !== undefined);
    if (this.isConditional) return;
    this.connectedLists.set(literals, this.speaker);
    if (size.rows !== this.board.rows || size.columns !== this.board.columns) return;
    this.provenance?.connections.push({ literals, source: this.provenance.source });
    this.addColour(literals, false);
  }

  connectedToEdge(literals: readonly Literal[]): void {
    const { board } = this;
    if (literals.length !== board.size) throw new RuleError('connectedToEdge() takes one literal for each cell');
    const framed = new Grid(board.rows + 2, board.columns + 2);
    const withFrame = framed.map((place) => {
      const cell = board.at(framed.row(place) - 1, framed.column(place) - 1);
      return cell === undefined ? TRUE : literals[cell];
    });
    this.connected(withFrame, framed);
    if (!this.isConditional) this.addColour(literals, true);
  }

  groupCount(count: number | undefined, literals: readonly Literal[], cell: number, when: Literal = TRUE): void {
    if (count === undefined) return;
    requireCount(count, 0);
    if (literals.length !== this.board.size) throw new RuleError('groupCount() takes one literal for each cell');
    this.board.require(cell);
    this.valid(literals);
    let [applies] = this.valid([when]);
    // A literal of its own lets a switch reach it, and an explanation find its clue.
    if (this.provenance || this.guard !== TRUE) {
      applies = this.fresh();
      this.clause([not(when), applies]);
    }
    if (!this.groupCounts) this.guarded++;
    this.groupCounts ??= new GroupCounts(this.solver.trail, this.board);
    this.groupCounts.add({ literals, root: cell, count, when: applies, owner: this.provenance?.source });
  }

  noRectangles(literals: readonly Literal[]): void {
    new NoRectangles(this.solver.trail, this.board, this.forPropagator(literals));
  }

  noCycle(nodes: number, edges: readonly Edge[]): void {
    requireEdges(edges, nodes);
    this.valid(edges.map(({ literal }) => literal));
    new Forest(this.solver.trail, nodes, edges);
  }

  runs(lengths: readonly (number | undefined)[], literals: readonly Literal[]): void {
    requireRunLengths(lengths);
    const needed = lengths.reduce((sum: number, length = 1) => sum + length + 1, -1);
    if (needed > this.valid(literals).length) this.clause([]);
    else new Runs(this.solver.trail, this.forPropagator(literals), lengths);
  }

  newLoop(points: Grid, isSingle = true): LoopLiterals {
    return new Loop(this.solver, points, isSingle, this.counts);
  }

  sizedAreas(kinds: readonly SizedAreas[]): void {
    new GroupSizes(this.solver.trail, this.board, kinds);
  }

  islands(sea: readonly Literal[], seeds: readonly Seed[]): void {
    const { solver, board, provenance } = this;
    const named = provenance?.source.technique;
    provenance?.by(named ?? REACH);
    const islands = new Islands(solver, board, sea.map(not), seeds);
    provenance?.by(named);
    if (provenance)
      islands.eachClaim((literal, cell, seed) => provenance.claims.push({ literal, cell, clue: seeds[seed].cell }));
    solver.afterConflicts(CONFLICTS_BEFORE_SEA, () => this.measureSea(sea, seeds, islands));
  }

  joinEnds(step: Steps, ends: readonly PathEnd[], { isCustomary = false } = {}): void {
    const { solver, board, provenance } = this;
    const steps = this.valid(board.cells().flatMap((cell) => DIRECTIONS.map((direction) => step(cell, direction))));
    const problem = { grid: board, steps, ends };
    if (!provenance && !isCustomary) {
      addPaths(solver, problem);
      return;
    }
    const encoding = new PathEncoding(solver, problem);
    const { hasNoShortCut, isFull } = isCustomary
      ? { hasNoShortCut: true, isFull: true }
      : customsKept(solver, problem);
    if (hasNoShortCut) this.by(NO_DETOUR, () => forbidTouching(encoding));
    if (isFull) this.by(FULL_BOARD, () => encoding.fillBoard());
  }

  areaSizes(borders: BorderSides, demands: AreaDemands): void {
    new AreaSizes(this.solver.trail, this.board, borders, demands);
  }

  enclosures(borders: BorderSides, balance: Balance): void {
    new Enclosures(this.solver.trail, this.board, borders, balance);
  }

  territories(borders: BorderSides, territories: readonly Territory[]): void {
    new Territories(this.solver.trail, this.board, borders, territories);
  }

  twinParts(borders: BorderSides, colouring: Colouring): void {
    this.areaSizes(partSides(this.board, borders, colouring), { sizes: colouring.sizes });
    new TwinParts(this.solver.trail, this.board, borders, colouring);
  }

  whenHard(conflicts: number, strengthen: () => void): void {
    if (!this.isConditional) this.solver.afterConflicts(conflicts, strengthen);
  }

  override hunch(literals: readonly Literal[]): void {
    this.hunches ??= new Hunches(this.solver);
    this.hunches.add(literals);
  }

  connectedGroups(groups: readonly Group[]): void {
    new ConnectedGroups(this.solver.trail, groups);
  }

  forbiddenBlocks(byCell: readonly Literal[]): (readonly number[])[] {
    for (const [rule, literals] of this.forbidders) if (areSame(literals, byCell)) this.leanOn(rule);
    return [...this.forbidden].flatMap(([literals, blocks]) => (areSame(literals, byCell) ? blocks : []));
  }

  areConnected(byCell: readonly Literal[]): boolean {
    const [, rule] = [...this.connectedLists].find(([literals]) => areSame(literals, byCell)) ?? [];
    if (rule !== undefined) this.leanOn(rule);
    return rule !== undefined;
  }

  spend(steps: number, bytes = 0): void {
    this.solver.trail.spend(steps);
    if (bytes > 0) this.solver.trail.allow(bytes);
  }

  override neverAll(byCell: readonly Literal[], cells: readonly number[]): void {
    super.neverAll(byCell, cells);
    if (this.provenance) this.forbidders.set(this.speaker, byCell);
    if (this.guard === TRUE && !this.forbidden.get(byCell)?.push(cells)) this.forbidden.set(byCell, [cells]);
  }

  override localClause(literals: readonly Literal[]): void {
    super.localClause(literals);
    const { provenance, guard } = this;
    const most = literals.length - 1;
    provenance?.localLimits.push({ most, literals: literals.map(not), guard, source: provenance.source });
  }

  get isConditional(): boolean {
    return this.guard !== TRUE;
  }

  provided(when: Literal, constrain: () => void): void {
    const { guard } = this;
    const unguarded = (): number => this.solver.trail.propagators.length - this.guarded;
    const before = unguarded();
    this.guard = this.underGuard(when);
    constrain();
    const isUnheeded = this.isConditional && unguarded() > before;
    this.guard = guard;
    if (isUnheeded) throw new RuleError('it states something that cannot be made to depend on a hidden number');
  }

  /** A literal that switches on the constraints that are added meanwhile. */
  switched(constrain: () => void): Literal {
    const guard = this.fresh();
    this.provided(guard, constrain);
    return guard;
  }

  protected valid(literals: readonly Literal[]): readonly Literal[] {
    this.solver.trail.spend(literals.length);
    return requireLiterals(literals, this.solver.trail.variables);
  }

  private noteLimit(most: number, literals: readonly Literal[], guard: Literal): void {
    this.provenance?.limits.push({ most, literals, guard, source: this.provenance.source });
  }

  /** A literal that holds if this one and the guard do. */
  private underGuard(when: Literal): Literal {
    if (when === TRUE) return this.guard;
    if (!this.isConditional) return this.valid([when])[0];
    const both = this.fresh();
    this.clause([not(when), both]);
    return both;
  }

  /** Under a guard a propagator gets copies of its literals, which are free of the real ones unless the guard holds. */
  private forPropagator(literals: readonly Literal[]): readonly Literal[] {
    if (!this.isConditional) return this.valid(literals);
    this.guarded++;
    return literals.map((literal) => {
      const copy = this.fresh();
      this.clause([not(literal), copy]);
      this.clause([literal, not(copy)]);
      return copy;
    });
  }

  /** If the other cells are connected too, by whichever rule, much follows that neither connection sees alone. */
  private addColour(literals: readonly Literal[], isByEdge: boolean): void {
    const other = this.colours.find((colour) => colour.literals.every((own, cell) => own === not(literals[cell])));
    this.colours.push({ literals, isByEdge, rule: this.speaker });
    if (!other || (isByEdge && other.isByEdge)) return;
    this.leanOn(other.rule);
    this.by(NO_CHEQUERS, () => forbidChequers(this, this.board, literals));
    if (isByEdge || other.isByEdge) return;
    this.by(ONE_STRETCH, () => forbidAlternatingEdge(this, this.board, literals));
    this.whenHard(CONFLICTS_BEFORE_OUTLINE, () => {
      const hasBoth = [literals, other.literals].every((colour) => this.forbiddenBlocks(colour).length > 0);
      if (hasBoth) addOutline(this, this.board, literals);
    });
  }

  /** The islands' sizes give that of a connected sea, which is worth knowing if it is too small to reach far. */
  private measureSea(sea: readonly Literal[], seeds: readonly Seed[], islands: Islands): void {
    const { solver, board } = this;
    if (!this.connectedLists.has(sea)) return;
    const mostSea = seeds.reduce((left, { size = 1 }) => left - size, board.size);
    if (mostSea <= 0) return;
    const isSized = seeds.every(({ size }) => size !== undefined);
    const isSmall = isSized && mostSea <= 2 * (board.rows + board.columns);
    if (isSmall) new SizedArea(solver, board, sea, mostSea);
    // A sea seldom has more than half of the board, so islands of any size will take the rest.
    const land = Math.max(board.size - mostSea, isSized ? 0 : board.size / 2);
    if (seeds.length === 0 || land < LARGE_ISLAND * seeds.length) return;
    boxIslands(solver, board, islands, seeds, mostSea);
    addSeaSearches(solver, { grid: board, isSea: sea, seeds, pools: this.forbidden.get(sea) ?? [], isSmall });
  }
}
