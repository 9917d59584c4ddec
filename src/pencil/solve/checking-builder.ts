// A builder that holds each constraint against a known answer as it is stated. Most need no solver for that.

import { DIRECTIONS, type Direction, DOWN, type Grid, RIGHT, type Size, UP } from '../../base/grid.ts';
import { FALSE, type Literal, not, TRUE } from '../../sat/literal.ts';
import { checkConnected, type Fact, tally } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import { type Automaton, Builder, type Choice, type LoopLiterals, type Term } from '../core/builder.ts';
import { exposeLayer, requireCount, requireLiterals } from '../core/model-checks.ts';
import { type Origin, Provenance } from '../core/provenance.ts';

/** A constraint that the answer breaks. */
export interface Broken {
  readonly origin: Origin;
  /** The literals that break it, or else the cells. */
  readonly literals?: readonly Literal[];
  readonly cells?: readonly number[];
  /** For a count or a sum: what it should be, and the nearest that it can still be. */
  readonly amount?: { readonly what: 'count' | 'sum'; readonly wanted: number; readonly found: number };
}

/** A constraint that only a solver can judge. Its literals mean the same in one that has as many variables. */
export interface Postponed {
  readonly origin: Origin;
  state(builder: Builder): void;
}

type Method = {
  [Name in keyof Builder]: Builder[Name] extends (...values: never[]) => void ? Name : never;
}[keyof Builder];
type ArgumentsOf<Name extends Method> = Parameters<Builder[Name]>;

export class CheckingBuilder extends Builder {
  /** By the name of each layer in use: what rules get of it. */
  readonly layers = new Map<string, unknown>();
  /** By variable. */
  readonly facts: Fact[] = [true];
  /** By a variable of the rule's own: the literals that its value follows from. */
  readonly causes = new Map<number, readonly Literal[]>();
  readonly broken: Broken[] = [];
  readonly postponed: Postponed[] = [];
  private readonly current: Provenance;
  /** The variables below this one are the answer's. Until it is set, the layers are speaking, and are not judged. */
  private firstOwn = Number.POSITIVE_INFINITY;

  constructor(board: Board, layerNames: readonly string[]) {
    const current = new Provenance();
    super(board, current);
    this.current = current;
    for (const name of layerNames) exposeLayer(CheckingBuilder.prototype, name);
  }

  /** The layers have their literals, and what follows is the rule's. */
  beginRule(): void {
    this.firstOwn = this.facts.length;
  }

  factOf(literal: Literal): Fact {
    const fact = this.facts[literal >> 1];
    return fact === undefined ? undefined : fact !== ((literal & 1) === 1);
  }

  set(literal: Literal, holds: boolean): void {
    this.facts[literal >> 1] ??= holds !== ((literal & 1) === 1);
  }

  override get isExplaining(): boolean {
    return false;
  }

  fresh(): Literal {
    return 2 * (this.facts.push(undefined) - 1);
  }

  clause(literals: readonly Literal[]): void {
    if (!this.isJudging || this.valid(literals).some((literal) => this.factOf(literal))) return;
    const open = literals.filter((literal) => this.factOf(literal) === undefined);
    if (open.length === 0) this.fail({ literals });
    else if (open.length === 1 && this.isOwn(open[0])) this.follow(open[0], true, literals);
    else this.postponeIfOwn(open, 'clause', [...literals]);
  }

  override any(literals: readonly Literal[]): Literal {
    const holding = this.valid(literals).filter((literal) => this.factOf(literal));
    if (holding.length > 0) return this.follow(this.fresh(), true, holding);
    const isOpen = literals.some((literal) => this.factOf(literal) === undefined);
    return isOpen ? super.any(literals) : this.follow(this.fresh(), false, literals);
  }

  atMost(count: number, literals: readonly Literal[], when: Literal = TRUE): void {
    this.count(Number.NEGATIVE_INFINITY, count, literals, when);
  }

  override exactly(count: number | undefined, literals: readonly Literal[], when: Literal = TRUE): void {
    if (count !== undefined) this.count(count, count, literals, when);
  }

  override sum(total: number | undefined, terms: readonly Term[], when: Literal = TRUE): void {
    const literals = [when, ...terms.map(([, literal]) => literal)];
    if (total === undefined || this.hasOpenOwn(literals)) {
      super.sum(total, terms, when);
      return;
    }
    let [least, most] = [0, 0];
    for (const [weight, literal] of terms) {
      const fact = this.factOf(literal);
      if (fact ?? weight < 0) least += weight;
      if (fact ?? weight > 0) most += weight;
    }
    if (!this.factOf(when) || (least <= total && total <= most)) return;
    // The bounds of an unfinished sum take no account of a cell's having only one number.
    this.fail({ literals, amount: least === most ? { what: 'sum', wanted: total, found: least } : undefined });
  }

  override table(choices: readonly Choice[], rows: readonly (readonly number[])[]): void {
    const literals = choices.flat();
    if (this.hasOpenOwn(literals) || rows.some((row) => row.length !== choices.length)) {
      super.table(choices, rows);
      return;
    }
    const possible = choices.map((choice) => this.valuesOf(choice));
    if (!rows.some((row) => row.every((value, column) => possible[column].includes(value)))) this.fail({ literals });
  }

  override sequence<State extends number | string>(choices: readonly Choice[], automaton: Automaton<State>): void {
    const literals = choices.flat();
    if (this.hasOpenOwn(literals)) {
      super.sequence(choices, automaton);
      return;
    }
    let states = [automaton.start];
    choices.forEach((choice, position) => {
      const values = this.valuesOf(choice);
      const next = states.flatMap((state) => values.flatMap((value) => automaton.next(state, value, position) ?? []));
      states = [...new Set(next)];
    });
    if (!states.some((state) => automaton.accepts(state))) this.fail({ literals });
  }

  connected(literals: readonly Literal[], size: Size = this.board): void {
    if (size !== this.board || literals.length !== this.board.size || this.hasOpenOwn(literals)) {
      this.postpone('connected', [...literals], size);
      return;
    }
    const facts = literals.map((literal) => this.factOf(literal));
    checkConnected(this.board, facts, (cells) => this.fail({ cells: cells as number[] }));
  }

  /** What follows from the steps is read off them as `DrawnLoop` does, so it has a value even where they make no loop. */
  newLoop(points: Grid): LoopLiterals {
    const steps = points.map((point) =>
      ([RIGHT, DOWN] as const).map((way) => (points.step(point, way) === undefined ? FALSE : this.fresh())),
    );
    const step = (point: number, direction: Direction): Literal => {
      if (direction === RIGHT || direction === DOWN) return steps[point][direction - RIGHT];
      const from = points.step(point, direction);
      return from === undefined ? FALSE : steps[from][direction === UP ? 1 : 0];
    };
    const face = (row: number, column: number): Literal => {
      if (row < 0 || column < 0 || row >= points.rows - 1 || column >= points.columns - 1) return FALSE;
      const crossings = steps.slice(row * points.columns, row * points.columns + column + 1).map(([, down]) => down);
      const { least, most } = tally(crossings.map((literal) => this.factOf(literal)));
      return least === most ? this.follow(this.fresh(), least % 2 === 1, crossings.slice(-1)) : this.fresh();
    };
    const visits = (point: number): Literal => this.any(DIRECTIONS.map((direction) => step(point, direction)));
    return { step, visits, face, close() {} };
  }

  groupCount(count: number | undefined, literals: readonly Literal[], cell: number, when: Literal = TRUE): void {
    this.postpone('groupCount', count, [...literals], cell, when);
  }

  connectedToEdge(literals: readonly Literal[]): void {
    this.postpone('connectedToEdge', [...literals]);
  }

  runs(lengths: readonly (number | undefined)[], literals: readonly Literal[]): void {
    this.postpone('runs', [...lengths], [...literals]);
  }

  joinEnds(...[step, ...rest]: ArgumentsOf<'joinEnds'>): void {
    // The function may make literals, which it can do only now.
    const steps = this.board.map((cell) => DIRECTIONS.map((direction) => step(cell, direction)));
    this.postpone('joinEnds', (cell, direction) => steps[cell][direction], ...rest);
  }

  noCycle(...values: ArgumentsOf<'noCycle'>): void {
    this.postpone('noCycle', ...values);
  }

  noRectangles(...values: ArgumentsOf<'noRectangles'>): void {
    this.postpone('noRectangles', ...values);
  }

  sizedAreas(...values: ArgumentsOf<'sizedAreas'>): void {
    this.postpone('sizedAreas', ...values);
  }

  islands(...values: ArgumentsOf<'islands'>): void {
    this.postpone('islands', ...values);
  }

  areaSizes(...values: ArgumentsOf<'areaSizes'>): void {
    this.postpone('areaSizes', ...values);
  }

  enclosures(...values: ArgumentsOf<'enclosures'>): void {
    this.postpone('enclosures', ...values);
  }

  territories(...values: ArgumentsOf<'territories'>): void {
    this.postpone('territories', ...values);
  }

  twinParts(...values: ArgumentsOf<'twinParts'>): void {
    this.postpone('twinParts', ...values);
  }

  connectedGroups(...values: ArgumentsOf<'connectedGroups'>): void {
    this.postpone('connectedGroups', ...values);
  }

  /** Only a twist states constraints under a condition. Leaving out those whose condition is open refuses nothing right. */
  provided(when: Literal, constrain: () => void): void {
    if (this.factOf(when)) constrain();
  }

  get isConditional(): boolean {
    return false;
  }

  whenHard(): void {}

  spend(): void {}

  forbiddenBlocks(): (readonly number[])[] {
    return [];
  }

  areConnected(): boolean {
    return false;
  }

  protected valid(literals: readonly Literal[]): readonly Literal[] {
    return requireLiterals(literals, this.facts.length);
  }

  private get isJudging(): boolean {
    return this.firstOwn !== Number.POSITIVE_INFINITY;
  }

  private isOwn(literal: Literal): boolean {
    return literal >> 1 >= this.firstOwn;
  }

  private hasOpenOwn(literals: readonly Literal[]): boolean {
    return this.valid(literals).some((literal) => this.isOwn(literal) && this.factOf(literal) === undefined);
  }

  /** The values that a choice may still have. */
  private valuesOf(choice: Choice): number[] {
    const facts = choice.map((literal) => this.factOf(literal));
    const known = facts.indexOf(true);
    return known >= 0 ? [known] : facts.flatMap((fact, value) => (fact === false ? [] : value));
  }

  private count(atLeast: number, atMost: number, literals: readonly Literal[], when: Literal): void {
    if (!this.isJudging) return;
    requireCount(atMost);
    const all = this.valid([when, ...literals]);
    const { least, most } = tally(literals.map((literal) => this.factOf(literal)));
    if (this.factOf(when) === false || (least >= atLeast && most <= atMost)) return;
    const isExact = atLeast === atMost;
    if (least <= atMost && most >= atLeast) {
      const open = all.filter((literal) => this.factOf(literal) === undefined);
      this.postponeIfOwn(open, isExact ? 'exactly' : 'atMost', atMost, [...literals], when);
      return;
    }
    const isOver = least > atMost;
    const culprits = literals.filter((literal) => this.factOf(literal) === isOver);
    const amount = { what: 'count', wanted: atMost, found: isOver ? least : most } as const;
    if (this.factOf(when)) this.fail({ literals: [when, ...culprits], amount: isExact ? amount : undefined });
    else if (this.isOwn(when)) this.follow(not(when), true, culprits);
  }

  private follow(literal: Literal, holds: boolean, causes: readonly Literal[]): Literal {
    this.set(literal, holds);
    this.causes.set(literal >> 1, causes);
    return literal;
  }

  private fail(how: Omit<Broken, 'origin'>): void {
    this.broken.push({ origin: this.current.origin, ...how });
  }

  private postpone<Name extends Method>(name: Name, ...values: ArgumentsOf<Name>): void {
    if (!this.isJudging) return;
    this.postponed.push({
      origin: this.current.origin,
      state: (builder) => Reflect.apply(builder[name], builder, values),
    });
  }

  /** One that waits for an open place of the answer is let go. A search over those places would solve the player's puzzle. */
  private postponeIfOwn<Name extends Method>(open: readonly Literal[], name: Name, ...values: ArgumentsOf<Name>): void {
    if (open.every((literal) => this.isOwn(literal))) this.postpone(name, ...values);
  }
}
