// Solves as a person would: what follows directly, and else a what-if that fails, the shorter the better.
import { type Allowance, enlarged } from '../../base/budget.ts';
import { IntegerStack } from '../../base/integer-stack.ts';
import type { Literal } from '../../sat/literal.ts';
import type { Solver } from '../../sat/solver.ts';
import { NO_REASON } from '../../sat/trail.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import { Provenance } from '../core/provenance.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { Formula } from '../solve/formula.ts';
import { Statements } from '../solve/statements.ts';

/** The most marks that a what-if may lead to before it fails: in a direct deduction, a short what-if and a long one. */
export const REACH = { easy: 2, medium: 6, hard: 1e9 } as const;

/** The length of a what-if that leads to no conflict. */
const HOLDS = REACH.hard + 2;
/** The length that is noted for any long what-if. */
const LONG = REACH.medium + 1;
/** A new mark seldom matters to a what-if that is more cells away than this. */
const NEAR = 2;

export interface DeducerOptions {
  readonly provenance?: Provenance;
  /** The reason for each mark is kept, which telling and grading a path need. */
  readonly keepsReasons?: boolean;
  /** Adds to the formula once every rule has spoken. */
  prepare?(formula: Formula): void;
}

export class Deducer {
  readonly formula: Formula;
  readonly statements: Statements;
  /** False once the marks so far break a rule. */
  isConsistent: boolean;
  /** The what-ifs that have failed, in order. */
  readonly refuted: number[] = [];
  /** While reasons are kept, it is called with the conflict on the trail, just before a what-if is taken back and its opposite is marked. */
  onRefuted: ((statement: number, length: number) => void) | undefined;
  private readonly solver: Solver;
  private readonly board: Board;
  private readonly provenance: Provenance;
  private readonly solution: Answer | undefined;
  private candidates: number[] | undefined;
  /** By literal: 1 more than the place of its mark, or 0 if a person would not write it down. */
  private places: Int32Array | undefined;
  /** By literal: the size of the trail when it last held without a conflict, so that it need not be tried itself. */
  private readonly harmless: Int32Array;
  /** By statement: the size of the trail when it was last tried, and its length then. */
  private readonly testedAt: Int32Array;
  private readonly lengths: Int32Array;
  /** By variable of a mark that was open at the first sweep: 1 more than its cell. */
  private readonly cells: Int32Array;
  /** By cell: the size of the trail when a mark near it was last noticed. */
  private readonly changedAt: Int32Array;
  /** The memory of those five. */
  private readonly block: Int32Array;
  /** By depth of `granting`: the block as it was before. */
  private readonly savedBlocks: Int32Array[] = [];
  private noticed = 0;
  /** By variable, and then by place: the last test that met it. */
  private seen = new Int32Array(0);
  private tests = 0;
  /** By the conclusion of each what-if: the earlier literals that it rests on. Only while reasons are kept. */
  private readonly grounds: Map<Literal, Literal[]> | undefined;
  private readonly causes = new IntegerStack();

  /** A solution, if one is known, only spares the what-ifs that cannot fail. */
  constructor(
    ruleSet: RuleSet,
    board: Board,
    solution: Answer | undefined,
    allow: Allowance,
    options: DeducerOptions = {},
  ) {
    const { provenance = new Provenance(), keepsReasons, prepare } = options;
    const detail = Math.max(...ruleSet.layers.map((layer) => (solution && layer.detailOf?.(solution, board)) ?? 0));
    const formula = new Formula(ruleSet, board, allow, { detail, provenance });
    formula.constrain((rule, model) => {
      rule.constrain(model, board);
      rule.implied?.(model, board);
    });
    prepare?.(formula);
    this.formula = formula;
    this.solver = formula.solver;
    this.board = board;
    this.provenance = provenance;
    this.solution = solution;
    this.statements = new Statements(formula, provenance.remarks);
    const { variables } = formula.solver.trail;
    const statements = 2 * this.statements.literals.length;
    // One block of memory is much quicker to come by than five.
    const block = new Int32Array(3 * variables + 2 * statements + board.size);
    allow(block.byteLength);
    this.block = block;
    let used = 0;
    [this.harmless, this.cells, this.testedAt, this.lengths, this.changedAt] = [
      2 * variables,
      variables,
      statements,
      statements,
      board.size,
    ].map((length) => {
      used += length;
      return block.subarray(used - length, used);
    });
    this.lengths.fill(HOLDS);
    if (keepsReasons) {
      this.grounds = new Map();
      // The solver keeps none until a level is open.
      formula.solver.trail.openLevel();
    }
    this.isConsistent = formula.solver.deduce();
  }

  /** The marks of the answer that are still open. */
  open(): number[] {
    const { literals, notesFrom } = this.statements;
    const { value } = this.solver.trail;
    const found: number[] = [];
    for (let mark = 0; mark < notesFrom; mark++) if (value[literals[mark]] === 0) found.push(mark);
    return found;
  }

  isSolved(): boolean {
    const { literals, notesFrom } = this.statements;
    const { value } = this.solver.trail;
    for (let mark = 0; mark < notesFrom; mark++) if (value[literals[mark]] === 0) return false;
    return true;
  }

  /** Does some work with these literals of the solution taken as true, and then forgets all that came of them. */
  granting<Result>(literals: readonly Literal[], work: () => Result): Result {
    const { solver, block, savedBlocks } = this;
    const { trail } = solver;
    const candidates = this.whatIfs();
    const noticed = this.noticed;
    const count = this.refuted.length;
    savedBlocks[trail.depth] ??= enlarged(block, block.length, trail.allow);
    savedBlocks[trail.depth].set(block);
    trail.openLevel();
    for (const literal of literals) if (trail.value[literal] === 0) trail.assign(literal, NO_REASON);
    solver.deduce();
    const result = work();
    solver.retract();
    block.set(savedBlocks[trail.depth]);
    this.candidates = candidates;
    this.noticed = noticed;
    this.refuted.length = count;
    return result;
  }

  /** Makes a mark, and all that follows from it with no what-if. */
  affirm(statement: number): void {
    const literal = this.statements.literalOf(statement);
    const { trail } = this.solver;
    if (trail.value[literal] === 0) trail.assign(literal, NO_REASON);
    this.isConsistent &&= trail.value[literal] > 0 && this.solver.deduce();
  }

  /** Draws the conclusion of a what-if, if it fails within this reach. */
  refute(statement: number, reach: number): boolean {
    return this.test(statement, reach, true) <= reach;
  }

  /** Draws the conclusions within this reach round the marks that are new. Returns whether there were any. */
  sweep(reach: number, isThorough = false): boolean {
    const before = this.refuted.length;
    for (let count = -1; count < this.refuted.length && !(isThorough && count >= 0); ) {
      count = this.refuted.length;
      for (const statement of this.whatIfs()) {
        if (isThorough || this.lengths[statement] <= reach || this.isStale(statement)) this.refute(statement, reach);
      }
    }
    return this.refuted.length > before;
  }

  /** Draws every conclusion within this reach. Those that worked on a like board are worth trying first. */
  exhaust(reach: number, likely: readonly number[] = []): void {
    for (const statement of likely) this.refute(statement, reach);
    do this.sweep(reach);
    while (this.sweep(reach, true));
  }

  /**
   * Draws the conclusion of the shortest what-if within reach, and returns its length. It goes by the last sweep, so it
   * is sure to be the shortest only after a thorough one.
   */
  refuteShortest(reach: number): number | undefined {
    const { lengths, solver } = this;
    for (const candidates = this.whatIfs(); ; ) {
      let best = -1;
      let shortest = reach + 1;
      for (const candidate of candidates)
        if (lengths[candidate] < shortest) {
          best = candidate;
          shortest = lengths[candidate];
        }
      if (best < 0) return undefined;
      if (this.testedAt[best] !== solver.trail.size) {
        this.test(best, REACH.medium, false);
        continue;
      }
      if (shortest === LONG) {
        shortest = reach + 1;
        for (const candidate of candidates) {
          const length =
            lengths[candidate] === LONG && shortest > LONG ? this.test(candidate, shortest - 1, false) : HOLDS;
          if (length < shortest) {
            best = candidate;
            shortest = length;
          }
        }
      }
      // A second try may meet another conflict first, and it is that one which counts.
      const limit = shortest < LONG ? shortest : reach;
      const length = this.test(best, limit, true);
      if (length <= limit) return length;
    }
  }

  /** With a conflict on the trail: the literals of the what-if that led to it, in no order. */
  chain(): Literal[] {
    const literals: Literal[] = [];
    this.measure(REACH.hard, literals);
    return literals;
  }

  /** The conclusions of what-ifs that only struck out a possibility, and that no mark of the answer came to rest on. */
  needless(): Set<number> {
    const { statements, solver, causes, grounds } = this;
    const { value, level, reason, variables } = solver.trail;
    const slight = this.refuted.map((statement) => statement ^ 1).filter((statement) => statements.isSlight(statement));
    if (slight.length === 0 || !grounds) return new Set();
    const isNeeded = new Uint8Array(variables);
    causes.size = 0;
    for (let statement = 0; statement < 2 * statements.notesFrom; statement++) {
      if (value[statements.literalOf(statement)] > 0 && !statements.isSlight(statement))
        causes.push(statements.literalOf(statement));
    }
    while (causes.size > 0) {
      const literal = causes.pop();
      if (level[literal >> 1] === 0 || isNeeded[literal >> 1]) continue;
      isNeeded[literal >> 1] = 1;
      if (reason[literal >> 1] !== NO_REASON) solver.addCauses(literal, causes);
      else for (const ground of grounds.get(literal) ?? []) causes.push(ground);
    }
    return new Set(slight.filter((statement) => !isNeeded[statements.literalOf(statement) >> 1]));
  }

  /** The statements that are open and may be false. */
  private whatIfs(): number[] {
    const { statements, solution } = this;
    const { value } = this.solver.trail;
    if (!this.candidates) {
      this.candidates = [];
      this.noticed = this.solver.trail.size;
      for (let mark = 0; mark < statements.literals.length; mark++) {
        if (value[statements.literals[mark]] !== 0) continue;
        this.cells[statements.literals[mark] >> 1] = 1 + statements.cellOf(mark);
        const fact = solution && statements.factIn(solution, mark);
        if (fact !== true) this.candidates.push(2 * mark);
        if (fact !== false) this.candidates.push(2 * mark + 1);
      }
    } else this.candidates = this.candidates.filter((statement) => value[statements.literals[statement >> 1]] === 0);
    return this.candidates;
  }

  /** Whether a mark has been made near a what-if since it was tried. */
  private isStale(statement: number): boolean {
    const { board, changedAt, statements, cells } = this;
    const { literals, size } = this.solver.trail;
    if (this.testedAt[statement] === 0) return true;
    for (; this.noticed < size; this.noticed++) {
      const cell = cells[literals[this.noticed] >> 1] - 1;
      if (cell < 0) continue;
      const [row, column] = [board.row(cell), board.column(cell)];
      const left = Math.max(0, column - NEAR);
      const right = Math.min(board.columns, column + NEAR + 1);
      for (let nearRow = Math.max(0, row - NEAR); nearRow <= row + NEAR && nearRow < board.rows; nearRow++) {
        for (let near = left; near < right; near++) changedAt[nearRow * board.columns + near] = size;
      }
    }
    return changedAt[cells[statements.literals[statement >> 1] >> 1] - 1] > this.testedAt[statement];
  }

  /** The length of a what-if. It is counted no further than just past `reach`, or past a short one if that is more. */
  private test(statement: number, reach: number, concludes: boolean): number {
    const { solver, harmless, lengths, testedAt } = this;
    const { trail } = solver;
    const literal = this.statements.literalOf(statement);
    const { size } = trail;
    if (trail.value[literal] !== 0) return HOLDS;
    const isKnown = testedAt[statement] === size && lengths[statement] > Math.min(reach, LONG);
    if (isKnown) return lengths[statement];
    testedAt[statement] = size;
    lengths[statement] = HOLDS;
    if (harmless[literal] === size || !this.isConsistent || !this.statements.isWorthTrying(statement)) return HOLDS;
    const holds = solver.suppose(literal);
    trail.spend(trail.size - size);
    if (holds) for (let position = size; position < trail.size; position++) harmless[trail.literals[position]] = size;
    const needsNoLength = reach === REACH.hard && concludes && !this.grounds;
    let length: number;
    if (holds) length = HOLDS;
    else if (needsNoLength) length = LONG;
    else length = this.measure(Math.max(reach, REACH.medium));
    if (!holds) lengths[statement] = Math.min(length, LONG);
    const isRefuted = concludes && length <= reach;
    if (isRefuted && this.grounds) {
      const earlier: Literal[] = [];
      this.measure(REACH.hard, undefined, earlier);
      this.grounds.set(literal ^ 1, earlier);
      this.onRefuted?.(statement, length);
    }
    solver.retract();
    if (isRefuted) {
      this.refuted.push(statement);
      this.affirm(statement ^ 1);
    }
    return length;
  }

  /** Counts the places that were marked on the way from the what-if to the conflict, leaving out side branches. */
  private measure(reach: number, chain?: Literal[], earlier?: Literal[]): number {
    const { solver, causes } = this;
    const { level, reason, depth, conflict, variables, literals } = solver.trail;
    this.places ??= this.findPlaces();
    const { places, seen } = this;
    const stamp = ++this.tests;
    seen[variables + places[literals[solver.trail.sizeAt(depth - 1)]]] = seen[variables] = stamp;
    causes.size = 0;
    for (let index = 0; index < conflict.size; index++) causes.push(conflict.items[index]);
    let length = 0;
    while (causes.size > 0) {
      const literal = causes.pop();
      if (seen[literal >> 1] === stamp) continue;
      seen[literal >> 1] = stamp;
      if (level[literal >> 1] < depth) earlier?.push(literal);
      if (level[literal >> 1] < depth || reason[literal >> 1] === NO_REASON) continue;
      if (seen[variables + places[literal]] !== stamp && ++length > reach) break;
      seen[variables + places[literal]] = stamp;
      chain?.push(literal);
      solver.addCauses(literal, causes);
    }
    return length;
  }

  /** All that is written in one cell counts once. So does each line, and each square that is inside or outside a loop. */
  private findPlaces(): Int32Array {
    const { statements, formula, board } = this;
    const { variables } = this.solver.trail;
    const places = new Int32Array(2 * variables);
    const set = (literal: Literal, place: number, negation = place): void => {
      places[literal] = place;
      places[literal ^ 1] = negation;
    };
    let last = board.size;
    for (let mark = 0; mark < statements.literals.length; mark++) {
      if (statements.isQuiet(2 * mark)) continue;
      const side = statements.sideOf(mark);
      const place = 1 + (side === undefined ? statements.cellOf(mark) : board.size + side);
      last = Math.max(last, place);
      set(statements.literals[mark], place, statements.isQuiet(2 * mark + 1) ? 0 : place);
    }
    for (const { literal, cell } of this.provenance.claims) set(literal, 1 + cell, 0);
    for (const { asides } of formula.unknowns.values()) for (const literal of asides?.() ?? []) set(literal, ++last);
    this.seen = new Int32Array(variables + last + 1);
    return places;
  }
}
