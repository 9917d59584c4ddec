// Solves as a person would: by what follows directly, by techniques, and by what-ifs that fail.

import { type Allowance, enlarged } from '../../base/budget.ts';
import { zeros } from '../../base/slab.ts';
import type { Difficulty } from '../../core/making.ts';
import type { Literal } from '../../sat/literal.ts';
import type { Solver } from '../../sat/solver.ts';
import { NO_REASON } from '../../sat/trail.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import { Provenance } from '../core/provenance.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { DEAREST, type Technique } from '../core/technique.ts';
import { Formula } from '../solve/formula.ts';
import { Statements } from '../solve/statements.ts';
import { Chains } from './chains.ts';
import { hasCandidates, type Listener, Repertoire } from './repertoire.ts';

/** By grade: the most places that a what-if may mark before it fails. */
export const REACH: Readonly<Record<Difficulty, number>> = { easy: 2, medium: 4, hard: 6, extreme: 1e9 };
/** Among candidates a what-if counts as so much longer, but never as too long for that alone. */
const HANDICAP = 4;

/** The length of a what-if that leads to no conflict. */
const HOLDS = REACH.extreme + 2;
/** The length that is noted for any long what-if. */
const LONG = REACH.hard + 1;
/** A new mark seldom matters to a what-if that is more cells away than this. */
const NEAR = 2;

export interface DeducerOptions {
  readonly provenance?: Provenance;
  /** The reason for each mark is kept, which telling and grading a path need. */
  readonly keepsReasons?: boolean;
  /** The techniques that cost more than this are left out. */
  readonly dearest?: number;
  /** Adds to the formula once every rule has spoken, and before their techniques do. */
  prepare?(formula: Formula): void;
}

export interface DeducerListener extends Listener {
  /** It is called with the conflict on the trail, just before a what-if is taken back and its opposite is marked. */
  refuted(statement: number, length: number, places: number): void;
}

export class Deducer {
  readonly formula: Formula;
  readonly statements: Statements;
  readonly chains: Chains;
  /** False once the marks so far break a rule. */
  isConsistent: boolean;
  /** The what-ifs that have failed, in order. */
  readonly refuted: number[] = [];
  listener: DeducerListener | undefined;
  private readonly repertoire: Repertoire;
  private handicap: number;
  private readonly solver: Solver;
  private readonly board: Board;
  private readonly solution: Answer | undefined;
  private candidates: number[] | undefined;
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
  private readonly keepsReasons: boolean;

  /** A solution, if one is known, only spares the what-ifs that cannot fail. */
  constructor(
    ruleSet: RuleSet,
    board: Board,
    solution: Answer | undefined,
    allow: Allowance,
    options: DeducerOptions = {},
  ) {
    const { provenance = new Provenance(), keepsReasons = false, dearest = DEAREST.extreme, prepare } = options;
    const detail = solution ? ruleSet.detailOf(solution, board) : 0;
    const formula = new Formula(ruleSet, board, allow, { detail, provenance });
    formula.constrain((rule, model) => {
      rule.constrain(model, board);
      if (!rule.implied) return;
      // What is implied takes for granted that the loop is one, or the like.
      for (const [index, { owns }] of ruleSet.rules.entries())
        if (rule.uses.some((name) => name === owns?.name)) provenance.leanOn(index);
      rule.implied(model, board);
    });
    prepare?.(formula);
    this.repertoire = new Repertoire(formula, provenance, dearest);
    formula.builder.board = board;
    this.handicap = hasCandidates(ruleSet) ? HANDICAP : 0;
    this.keepsReasons = keepsReasons;
    this.formula = formula;
    this.solver = formula.solver;
    this.board = board;
    this.solution = solution;
    this.statements = new Statements(formula, provenance.remarks);
    this.chains = new Chains(formula, this.statements, provenance);
    const { variables } = formula.solver.trail;
    const statements = 2 * this.statements.literals.length;
    // One block of memory is much quicker to come by than five.
    const block = zeros(Int32Array, 3 * variables + 2 * statements + board.size);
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
    // The solver keeps no reasons until a level is open.
    if (keepsReasons) formula.solver.trail.openLevel();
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
    this.repertoire.forget();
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

  /** Draws every conclusion of its techniques, and of what-ifs within this reach. Those that worked on a like board are worth trying first. */
  exhaust(reach: number, likely: readonly number[] = []): void {
    for (const statement of likely) this.refute(statement, reach);
    do this.sweep(reach);
    while (
      !this.isSolved() &&
      (this.useTechnique() || this.sweep(reach, true) || (reach >= REACH.hard && this.refuteByPatterns()))
    );
  }

  /** Draws the conclusion of a hard what-if in which the harder patterns are used too. Returns whether there was one. */
  refuteByPatterns(): boolean {
    const { repertoire, refuted, handicap } = this;
    if (repertoire.guards.length === 0 || !this.isConsistent) return false;
    this.handicap = REACH.hard;
    this.solver.wake();
    const found = this.granting(repertoire.guards, () => {
      this.sweep(0, true);
      return this.refuteShortest(REACH.hard) === undefined ? undefined : refuted.at(-1);
    });
    this.handicap = handicap;
    if (found !== undefined) this.affirm(found ^ 1);
    return found !== undefined;
  }

  /** Makes all the marks that the cheapest technique within these costs finds, and returns it. */
  useTechnique(dearerThan = -1, dearest = DEAREST.extreme): Technique | undefined {
    const { solver, statements, listener } = this;
    for (const { technique, use } of this.isConsistent ? this.repertoire.tools : []) {
      const marks =
        technique.cost > dearerThan && technique.cost <= dearest ? use(statements, this.chains, listener) : [];
      if (marks.length === 0) continue;
      for (const literal of marks) {
        if (solver.trail.value[literal] === 0) solver.trail.assign(literal, NO_REASON);
        this.isConsistent &&= solver.trail.value[literal] > 0;
      }
      this.isConsistent &&= solver.deduce();
      return technique;
    }
    return undefined;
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
        this.test(best, REACH.hard, false);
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
      const row = board.row(cell);
      const column = board.column(cell);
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
    const needsNoLength = reach === REACH.extreme && concludes && !this.keepsReasons;
    let places = holds ? HOLDS : LONG;
    if (!holds && !needsNoLength) places = this.chains.toConflict(Math.max(reach, REACH.hard), trail.depth - 1);
    const length = Math.max(places, Math.min(places + this.handicap, REACH.hard));
    if (!holds) lengths[statement] = Math.min(length, LONG);
    const isRefuted = concludes && length <= reach;
    if (isRefuted) this.listener?.refuted(statement, length, places);
    solver.retract();
    if (isRefuted) {
      this.refuted.push(statement);
      this.affirm(statement ^ 1);
    }
    return length;
  }
}
