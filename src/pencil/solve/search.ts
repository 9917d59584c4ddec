import type { Allowance } from '../../base/budget.ts';
import type { Findings, Search } from '../../core/puzzle-type.ts';
import type { Solution } from '../../core/solution.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { toSolution } from '../core/solution.ts';
import type { AnswerKey } from '../keys/answer-keys.ts';
import { disagreement } from './disagreement.ts';
import { Formula } from './formula.ts';

/** About what a solution takes on the heap, which matters when a great many are asked for. */
const BYTES_PER_SOLVED_CELL = 128;

/** Finds the solutions of a pencil puzzle one by one, ruling each out before it looks for the next. */
export class PencilSearch implements Search {
  readonly solutions: Solution[] = [];
  readonly answers: Answer[] = [];
  protected readonly ruleSet: RuleSet;
  private readonly key: AnswerKey | undefined;
  protected readonly board: Board;
  private readonly wanted: number;
  private readonly allow: Allowance;
  private formula: Formula | undefined;
  private detail = 0;
  /** What the current formula has taken from the allowance. */
  private bytes = 0;

  constructor(ruleSet: RuleSet, key: AnswerKey | undefined, board: Board, wanted: number, allow: Allowance) {
    this.ruleSet = ruleSet;
    this.key = key;
    this.board = board;
    this.wanted = wanted;
    this.allow = allow;
  }

  run(steps: number): 'done' | 'paused' {
    const { ruleSet, board } = this;
    this.formula ??= this.encode();
    const { formula } = this;
    const outcome = formula.solver.run(steps);
    if (formula.solver.failedAssumptions.length > 0) {
      // A formula's assumptions only say where to look first.
      formula.solver.assume([]);
      return 'paused';
    }
    if (outcome !== 'satisfiable') return outcome === 'paused' ? 'paused' : 'done';

    const refinement = formula.refinement();
    if (refinement) {
      this.detail = refinement;
      this.formula = undefined;
      return 'paused';
    }
    const answer = formula.answer();
    const [breach] = ruleSet.breaches(answer, board);
    if (breach) throw disagreement(ruleSet, board, answer, breach, 'check');
    this.allow(BYTES_PER_SOLVED_CELL * board.size);
    this.answers.push(answer);
    this.solutions.push(toSolution(ruleSet, answer, board));
    if (this.solutions.length >= this.wanted) return 'done';
    // A solution that took no guess is the only one, so nothing is left to allow.
    if (formula.solver.trail.depth === 0) formula.solver.addClause([]);
    else this.exclude(formula, answer);
    return 'paused';
  }

  findings(isDone: boolean): Findings {
    const key = isDone && this.answers.length === 1 ? this.key?.of(this.answers[0], this.board) : undefined;
    return key === undefined ? {} : { key };
  }

  protected exclude(formula: Formula, answer: Answer): void {
    formula.exclude(answer);
  }

  private encode(): Formula {
    this.allow(-this.bytes);
    this.bytes = 0;
    const allow: Allowance = (bytes) => {
      this.bytes += bytes;
      this.allow(bytes);
    };
    const formula = new Formula(this.ruleSet, this.board, allow, { detail: this.detail });
    formula.constrain();
    for (const answer of this.answers) this.exclude(formula, answer);
    formula.tryExactFirst();
    return formula;
  }
}
