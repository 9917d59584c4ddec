// What a rule says its constraints to. It knows no solver: a back end supplies the few things that are abstract here.
import { RuleError } from '../../base/errors.ts';
import { DIRECTIONS, type Direction, DOWN, Grid, RIGHT, type Size } from '../../base/grid.ts';
import type { Token } from '../../core/token.ts';
import type { AreaDemands } from '../../sat/areas/area-sizes.ts';
import type { Balance, BorderSides } from '../../sat/areas/borders.ts';
import type { Territory } from '../../sat/areas/territories.ts';
import type { Colouring } from '../../sat/areas/twin-parts.ts';
import type { Group } from '../../sat/connected-groups.ts';
import type { Edge } from '../../sat/forest.ts';
import { FALSE, type Literal, not, TRUE } from '../../sat/literal.ts';
import type { PathEnd } from '../../sat/paths/encoding.ts';
import { ALL_WAYS, SUMS } from './basic-techniques.ts';
import type { Board, Placed } from './board.ts';
import {
  type Automaton,
  type Choice,
  constrainSequence,
  constrainSum,
  constrainTable,
  type Term,
} from './encodings.ts';
import type { NamedTechnique } from './named-technique.ts';
import type { Claim, Origin, Provenance, Remark } from './provenance.ts';

export type { Automaton, Balance, BorderSides, Choice, Colouring, Edge, Group, Literal, PathEnd, Term, Territory };
export { not };

/** One way to lay a piece. */
export interface Placement {
  readonly cells: readonly number[];
  /** The clue whose piece it is, so that an explanation can name that. */
  readonly clue?: Placed<unknown>;
}

/** The literal that a line leaves a cell in a direction. It is false at the rim. */
export type Steps = (cell: number, direction: Direction) => Literal;

/** The literals of one closed loop over a grid of points. */
export interface LoopLiterals {
  step(point: number, direction: Direction): Literal;
  visits(point: number): Literal;
  /** The square below and to the right of this point is inside the loop. */
  face(row: number, column: number): Literal;
  /** Makes the steps one closed loop. The squares are tied to them if `knowsSides` holds, as it does by default. */
  close(knowsSides?: Literal): void;
}

/** A literal for each cell, whose connected areas of true cells each have from `least` to `most` cells. */
export interface SizedAreas {
  readonly literals: Int32Array;
  readonly least: number;
  readonly most: number;
}

/** The cell that an island grows from, and its size if that is known. */
export interface Seed {
  readonly cell: number;
  readonly size: number | undefined;
}

/** A clue that stands on the board only if a literal holds, as each number that a letter may be does. */
export interface Possible<Clue = unknown> {
  readonly placed: Placed<Clue>;
  readonly when: Literal;
}

/** Literals, which are statements that a solver makes true or false, and ways to constrain them. */
export abstract class Builder {
  readonly always: Literal = TRUE;
  readonly never: Literal = FALSE;
  /** @internal The board whose clues are being constrained. */
  board: Board;
  /** @internal By token, for the rule that is speaking. */
  possible: ReadonlyMap<Token, readonly Possible[]> | undefined;
  /** @internal The tokens whose possible clues some rule has asked for. */
  readonly heeded = new Set<Token>();
  /** @internal By slot: a literal without which its clue counts as taken out. */
  switches: readonly (Literal | undefined)[] | undefined;
  /** @internal See `PerModel`. */
  readonly kept = new Map<object, unknown>();
  /** @internal */
  readonly provenance: Provenance | undefined;

  /** @internal */
  constructor(board: Board, provenance: Provenance | undefined) {
    this.board = board;
    this.provenance = provenance;
  }

  /** A literal that nothing constrains yet. */
  abstract fresh(): Literal;

  /** At least one of these holds. */
  abstract clause(literals: readonly Literal[]): void;

  /** No more than `count` of the literals hold, provided that `when` does. */
  abstract atMost(count: number, literals: readonly Literal[], when?: Literal): void;

  /** Given a literal for each cell: the cells whose literals hold are connected, or there are none. */
  abstract connected(literals: readonly Literal[], size?: Size): void;

  /**
   * Given a literal for each cell: just `count` cells whose literals hold are joined to this cell through such cells,
   * provided that `when` holds. The cell itself is not counted, and its own literal plays no part.
   */
  abstract groupCount(count: number | undefined, literals: readonly Literal[], cell: number, when?: Literal): void;

  /** @internal Given a literal for each cell: no connected group of cells whose literals hold is a rectangle. */
  abstract noRectangles(literals: readonly Literal[]): void;

  /** Given a literal for each cell: every area of cells whose literals hold reaches the edge of the board. */
  abstract connectedToEdge(literals: readonly Literal[]): void;

  /** The edges whose literals hold close no cycle among so many nodes, which are numbered from 0. */
  abstract noCycle(nodes: number, edges: readonly Edge[]): void;

  /** The literals that hold form runs of these lengths, in order, with gaps between. Undefined is any length. */
  abstract runs(lengths: readonly (number | undefined)[], literals: readonly Literal[]): void;

  /** @internal */
  abstract newLoop(points: Grid, isSingle?: boolean): LoopLiterals;

  /** @internal No cell may be of two kinds. */
  abstract sizedAreas(kinds: readonly SizedAreas[]): void;

  /** @internal Given a literal for each cell of the sea: each area of land has just one seed, and is of its size. */
  abstract islands(sea: readonly Literal[], seeds: readonly Seed[]): void;

  /**
   * @internal The lines are paths that share no cell and that join all the ends, and there is no other line. Customary
   * paths also fill the board and never run beside themselves.
   */
  abstract joinEnds(step: Steps, ends: readonly PathEnd[], options?: { isCustomary?: boolean }): void;

  /** @internal Every border parts two areas, and each area is as its cells demand. */
  abstract areaSizes(borders: BorderSides, demands: AreaDemands): void;

  /** @internal Implied reasoning: every part of the board that borders cut off is balanced. */
  abstract enclosures(borders: BorderSides, balance: Balance): void;

  /** @internal The cells of each territory are joined to its first, and no border runs between two of them. */
  abstract territories(borders: BorderSides, territories: readonly Territory[]): void;

  /** @internal Each area is a white part and a grey part of one shape. */
  abstract twinParts(borders: BorderSides, colouring: Colouring): void;

  /** @internal Adds constraints that the others imply, but only if the search has met so many conflicts. */
  abstract whenHard(conflicts: number, strengthen: () => void): void;

  /** @internal There may well be a solution in which all these hold. That only steers a search. */
  hunch(_literals: readonly Literal[]): void {}

  /** @internal In each group, the nodes whose literals hold are connected, or there are none. */
  abstract connectedGroups(groups: readonly Group[]): void;

  /** @internal The sets of cells that `neverAll` has been given, so far, with just these literals. */
  abstract forbiddenBlocks(byCell: readonly Literal[]): (readonly number[])[];

  /** @internal Whether a rule has said, so far, that the cells of just these literals are connected. */
  abstract areConnected(literals: readonly Literal[]): boolean;

  /** @internal The constraints that are stated meanwhile hold only if the literal does. Not every kind can wait so. */
  abstract provided(when: Literal, constrain: () => void): void;

  /** @internal Whether that is going on. */
  abstract get isConditional(): boolean;

  /** @internal Counts work or memory that makes no literal, against the budgets. */
  abstract spend(steps: number, bytes?: number): void;

  /** Throws for what is no literal, such as a cell off the board, which would read as "always" and change the verdict. */
  protected abstract valid(literals: readonly Literal[]): readonly Literal[];

  not(literal: Literal): Literal {
    return not(this.valid([literal])[0]);
  }

  /** A literal that holds exactly when one or more of these do. */
  any(literals: readonly Literal[]): Literal {
    if (literals.length < 2) return this.valid(literals)[0] ?? FALSE;
    const some = this.fresh();
    this.clause([not(some), ...literals]);
    for (const literal of literals) this.clause([some, not(literal)]);
    return some;
  }

  /** A literal that holds exactly when all of these do. */
  all(literals: readonly Literal[]): Literal {
    return not(this.any(this.valid(literals).map(not)));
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

  /** The weights of the terms that hold add up to the total, provided that `when` holds. */
  sum(total: number | undefined, terms: readonly Term[], when: Literal = TRUE): void {
    if (total === undefined) return;
    if (![total, ...terms.map(([weight]) => weight)].every(Number.isInteger))
      throw new RuleError('a sum and its weights must be whole numbers');
    this.valid([when, ...terms.map(([, literal]) => literal)]);
    this.by(SUMS, () => constrainSum(this, total, terms, when));
  }

  /** No two choices have the same value. Where there are as many choices as values, each value is therefore used. */
  distinct(choices: readonly Choice[]): void {
    const values = Math.max(0, ...choices.map(({ length }) => length));
    // A solid cell has no value, and so uses none up.
    const filled = choices.filter((choice) => this.valid(choice).some((literal) => literal !== FALSE));
    for (let value = 0; value < values; value++) {
      const literals = filled.map((choice) => choice[value] ?? FALSE);
      this.atMost(1, literals);
      if (filled.length >= values) this.clause(literals);
    }
  }

  /** The values of the choices, in order, are one of these rows. */
  table(choices: readonly Choice[], rows: readonly (readonly number[])[]): void {
    if (rows.some((row) => row.length !== choices.length))
      throw new RuleError('each row of a table takes one value for each choice');
    for (const choice of choices) this.valid(choice);
    this.by(ALL_WAYS, () => constrainTable(this, choices, rows));
  }

  /** The automaton accepts the values of the choices, in order. */
  sequence<State extends number | string>(choices: readonly Choice[], automaton: Automaton<State>): void {
    for (const choice of choices) this.valid(choice);
    this.by(ALL_WAYS, () => constrainSequence(this, choices, automaton));
  }

  /**
   * Lays some of the pieces so that none overlap. They cover each cell whose literal in `covered` holds and no other, or by
   * default the whole board. Returns a literal for each placement: it is laid.
   */
  pieces(placements: readonly Placement[], covered?: readonly Literal[]): Literal[] {
    if (covered && this.valid(covered).length !== this.board.size)
      throw new RuleError('pieces() takes one literal for each cell');
    const over = this.board.map((): number[] => []);
    const laid = placements.map(({ cells }, piece) => {
      this.spend(cells.length, 8 * cells.length);
      for (const cell of cells) {
        this.board.require(cell);
        over[cell].push(piece);
      }
      return this.fresh();
    });
    over.forEach((pieces, cell) => {
      const clue = placements[pieces[0]]?.clue;
      const isOneClue = clue !== undefined && pieces.every((piece) => placements[piece].clue === clue);
      const literals = [...pieces.map((piece) => laid[piece]), not(covered?.[cell] ?? TRUE)];
      const origin = isOneClue ? { clues: [clue.slot], needsAllClues: cell !== clue.cell } : {};
      this.from(origin, () => this.by(ALL_WAYS, () => this.exactly(1, literals)));
    });
    return laid;
  }

  /** The cells that lines touch are all joined by lines, and so are the `required` ones. Lines that cross are joined. */
  connectedLines(step: Steps, required: readonly number[] = []): void {
    const { board } = this;
    // On a board of twice the size, the steps are cells too.
    const lattice = new Grid(2 * board.rows - 1, 2 * board.columns - 1);
    const literals = lattice.map(() => FALSE);
    for (const cell of required) board.require(cell);
    const isRequired = new Set(required);
    for (const cell of board.cells()) {
      const place = 2 * (board.row(cell) * lattice.columns + board.column(cell));
      literals[place] = isRequired.has(cell) ? TRUE : this.any(DIRECTIONS.map((direction) => step(cell, direction)));
      if (board.step(cell, RIGHT) !== undefined) literals[place + 1] = step(cell, RIGHT);
      if (board.step(cell, DOWN) !== undefined) literals[place + lattice.columns] = step(cell, DOWN);
    }
    this.connected(literals, lattice);
  }

  /** The lines are paths that share no cell, one between each pair of cells, and there is no other line. */
  paths(step: Steps, pairs: readonly (readonly [from: number, to: number])[]): void {
    const ends = pairs.flatMap((cells, name) => cells.map((cell) => ({ cell, names: [name] })));
    for (const { cell } of ends) this.board.require(cell);
    if (new Set(ends.map(({ cell }) => cell)).size !== 2 * pairs.length)
      throw new RuleError('paths() takes pairs of cells that are all different');
    this.joinEnds(step, ends);
  }

  /** @internal Given a literal for each cell: it does not hold in all of these cells. */
  neverAll(byCell: readonly Literal[], cells: readonly number[]): void {
    this.localClause(cells.map((cell) => not(byCell[cell])));
  }

  /** @internal A clause about a few cells near each other, which a solver keeps in mind while trying the ways of a clue. */
  localClause(literals: readonly Literal[]): void {
    this.clause(literals);
  }

  /** Constrains for each clue of a token in turn, so that an explanation can name the clue. */
  eachClue<Clue>(token: Token<Clue>, constrain: (placed: Placed<Clue>) => void): void {
    for (const placed of this.board.clues(token)) {
      if (this.provenance) this.about([placed], () => constrain(placed));
      else constrain(placed);
    }
    this.eachPossibleClue(token, constrain);
  }

  /** @internal All that the clues of a token may be, where a twist hides their numbers. */
  possibleClues<Clue>(token: Token<Clue>): readonly Possible<Clue>[] {
    return (this.possible?.get(token as Token) ?? []) as readonly Possible<Clue>[];
  }

  /** @internal Constrains for each of those, for a rule that does not go through `eachClue`. */
  eachPossibleClue<Clue>(token: Token<Clue>, constrain: (placed: Placed<Clue>) => void): void {
    if (!this.possible) return;
    this.heeded.add(token as Token);
    for (const { placed, when } of this.possibleClues(token))
      this.about([placed], () => this.provided(when, () => constrain(placed)));
  }

  /** Likewise for each region, with its place in `board.regions`. */
  eachRegion(constrain: (cells: readonly number[], region: number) => void): void {
    const { regions, silentRegions } = this.board;
    regions.forEach((cells, region) => {
      if (!silentRegions?.has(region)) this.from({ region: cells }, () => constrain(cells, region));
    });
  }

  /** Likewise for each row, and then each column. */
  eachLine(constrain: (cells: readonly number[]) => void): void {
    for (const line of this.board.lines()) this.from({ line }, () => constrain(line));
  }

  /** Likewise for constraints that rest on several clues together. */
  about(clues: readonly Placed<unknown>[], constrain: () => void): void {
    if (!this.provenance && !this.switches) {
      constrain();
      return;
    }
    const slots = clues.map(({ slot }) => slot);
    const switches = slots.map((slot) => this.switches?.[slot]).filter((literal) => literal !== undefined);
    const switched = (): void => this.provided(this.all(switches), constrain);
    this.from(slots.length > 0 ? { clues: slots } : {}, switches.length > 0 ? switched : constrain);
  }

  /** @internal */
  from(origin: Origin, constrain: () => void): void {
    const { provenance } = this;
    const before = provenance?.origin;
    provenance?.about(origin);
    constrain();
    if (before) provenance?.about(before);
  }

  /** @internal Has an explanation call what these constraints are about by a more exact name. */
  called(name: () => string, constrain: () => void): void {
    if (this.provenance) this.from({ ...this.provenance.origin, idea: name() }, constrain);
    else constrain();
  }

  /** Has an explanation call these constraints by the name of a technique. Within another, that one's name stays. */
  by(technique: NamedTechnique, constrain: () => void): void {
    const isNamed = this.provenance?.source.technique !== undefined;
    if (!isNamed) this.provenance?.by(technique);
    constrain();
    if (!isNamed) this.provenance?.by(undefined);
  }

  /** @internal The place in the list of the rule that is speaking, for `leanOn`. */
  get speaker(): number {
    return this.provenance?.source.rule ?? 0;
  }

  /** @internal What this rule goes on to state follows from that one too. */
  leanOn(rule: number): void {
    this.provenance?.leanOn(rule);
  }

  /** @internal Whether remarks are wanted. */
  get isExplaining(): boolean {
    return this.provenance !== undefined;
  }

  /** @internal */
  claim(claim: Claim): void {
    this.provenance?.claims.push(claim);
  }

  /** @internal */
  remark(remark: Remark): void {
    this.provenance?.remarks.push(remark);
  }
}
