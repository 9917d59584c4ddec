import type { Allowance } from '../../base/budget.ts';
import { RuleError } from '../../base/errors.ts';
import { Connectivity } from '../../sat/connectivity.ts';
import { Counts } from '../../sat/counts.ts';
import { FALSE, type Literal, not, TRUE } from '../../sat/literal.ts';
import { Solver } from '../../sat/solver.ts';
import { LoopModel } from '../layers/loop-model.ts';
import { NumberModel } from '../layers/number-model.ts';
import type { Layer } from './answer.ts';
import type { Board } from './board.ts';
import type { Notebook } from './hints.ts';

/** @internal What the answer is made of. */
export interface Layout {
  readonly layers: readonly Layer[];
  readonly loopOn: 'cells' | 'corners';
}

/** The unknown answer, as literals (statements that the solver makes true or false), and ways to constrain them. */
export class Model {
  readonly always: Literal = TRUE;
  readonly never: Literal = FALSE;
  /** @internal */
  readonly solver: Solver;
  /** @internal Present when the model is built for reasoning as a person would. */
  readonly notebook: Notebook | undefined;
  /** @internal Sets of cells that are never wholly shaded, as told to `neverShaded`. */
  readonly pools: (readonly number[])[] = [];
  private readonly board: Board;
  private readonly counts: Counts;
  private readonly connectedSets = new Set<readonly Literal[]>();
  private readonly layers: { loop?: LoopModel; shaded?: Literal[]; bulbs?: Literal[]; numbers?: NumberModel } = {};

  /** What is added holds only if this does. */
  private guard: Literal = TRUE;

  /** @internal `exactUpTo` is the largest size of group that the `numbers` layer must tell apart. */
  constructor(board: Board, { layers, loopOn }: Layout, exactUpTo: number, allow: Allowance, notebook?: Notebook) {
    this.board = board;
    this.notebook = notebook;
    this.solver = new Solver((layers.includes('loop') ? 6 : 2) * board.size, allow);
    notebook?.watch(this.solver);
    this.counts = new Counts(this.solver);
    for (const layer of layers) {
      if (layer === 'loop') this.layers.loop = new LoopModel(this.solver, board, board.loopPoints(loopOn));
      else if (layer === 'numbers') this.layers.numbers = new NumberModel(this, board, exactUpTo);
      else this.layers[layer] = board.map((cell) => (board.isSolid(cell) ? FALSE : this.fresh()));
    }
  }

  get loop(): LoopModel {
    return this.layers.loop ?? unused('loop');
  }

  /** By cell: it is shaded. */
  get shaded(): readonly Literal[] {
    return this.layers.shaded ?? unused('shaded');
  }

  /** By cell: it holds a bulb. */
  get bulbs(): readonly Literal[] {
    return this.layers.bulbs ?? unused('bulbs');
  }

  get numbers(): NumberModel {
    return this.layers.numbers ?? unused('numbers');
  }

  /** A literal that nothing constrains yet. */
  fresh(): Literal {
    return this.solver.addVariables(1);
  }

  not(literal: Literal): Literal {
    return not(this.valid([literal])[0]);
  }

  /** At least one of these holds. */
  clause(literals: readonly Literal[]): void {
    this.solver.addClause(this.valid(this.guard === TRUE ? literals : [...literals, not(this.guard)]));
  }

  /** A literal that holds exactly when one or more of these do. */
  any(literals: readonly Literal[]): Literal {
    if (literals.length < 2) return this.valid(literals)[0] ?? FALSE;
    const some = this.fresh();
    this.clause([not(some), ...literals]);
    for (const literal of literals) this.solver.addClause([some, not(literal)]);
    return some;
  }

  /** A literal that holds exactly when all of these do. */
  all(literals: readonly Literal[]): Literal {
    return not(this.any(this.valid(literals).map(not)));
  }

  /** No more than `count` of the literals hold, provided that `when` does. */
  atMost(count: number, literals: readonly Literal[], when: Literal = TRUE): void {
    if (!Number.isInteger(count)) throw new RuleError(`a count must be a whole number, not ${count}`);
    this.counts.atMost(count, this.valid(literals), when === TRUE ? this.guard : this.valid([when])[0]);
  }

  atLeast(count: number, literals: readonly Literal[], when: Literal = TRUE): void {
    this.atMost(literals.length - count, this.valid(literals).map(not), when);
  }

  /** A count of undefined, which is what a `?` clue has, constrains nothing. */
  exactly(count: number | undefined, literals: readonly Literal[], when: Literal = TRUE): void {
    if (count === undefined) return;
    this.atMost(count, literals, when);
    this.atLeast(count, literals, when);
  }

  /** Given a literal for each cell: the cells whose literals hold are connected, or there are none. */
  connected(literals: readonly Literal[]): void {
    if (literals.length !== this.board.size) throw new RuleError('connected() takes one literal for each cell');
    new Connectivity(this.solver.trail, this.board, this.valid(literals), this.notebook !== undefined);
    this.connectedSets.add(literals);
  }

  /** @internal Not all of these cells are shaded. */
  neverShaded(cells: readonly number[]): void {
    const { shaded } = this;
    this.clause(cells.map((cell) => not(shaded[cell])));
    if (this.guard === TRUE) this.pools.push(cells);
  }

  /** @internal A literal that switches on the clauses and the unconditional counts that are added meanwhile. */
  switched(constrain: () => void): Literal {
    const guard = this.fresh();
    this.guard = guard;
    constrain();
    this.guard = TRUE;
    return guard;
  }

  /** @internal Whether some rule has asked for this very list to be connected. */
  isConnected(literals: readonly Literal[]): boolean {
    return this.connectedSets.has(literals);
  }

  /** A slip such as a cell off the board would otherwise read as "always", and quietly change the verdict. */
  private valid(literals: readonly Literal[]): readonly Literal[] {
    const limit = 2 * this.solver.trail.variables;
    this.solver.trail.spend(literals.length);
    for (let index = 0; index < literals.length; index++) {
      const literal = literals[index];
      if (literal >>> 0 !== literal || literal >= limit)
        throw new RuleError(`${literal} is not a literal of the model`);
    }
    return literals;
  }
}

function unused(layer: Layer): never {
  throw new RuleError(`model.${layer} needs "${layer}" in the rule's uses`);
}
