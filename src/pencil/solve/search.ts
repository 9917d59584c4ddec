import type { Allowance } from '../../base/budget.ts';
import { RuleError } from '../../base/errors.ts';
import { DOWN, formatStop, RIGHT } from '../../base/grid.ts';
import type { Findings, Search, Solution } from '../../core/puzzle-type.ts';
import { type Literal, not } from '../../sat/literal.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import { Model } from '../core/model.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { readAnswer, toSolution } from '../core/solution.ts';
import type { AnswerKey } from '../keys/answer-keys.ts';

/** Groups this small are told apart from the start, whatever the givens. */
export const FIRST_EXACT_SIZE = 4;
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
  private model: Model | undefined;
  private exactUpTo = FIRST_EXACT_SIZE;
  /** What the current model has taken from the allowance. */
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
    this.model ??= this.encode();
    const { model } = this;
    const outcome = model.solver.run(steps);
    if (model.solver.failedAssumptions.length > 0) {
      // A model's assumptions only say where to look first.
      model.solver.assume([]);
      return 'paused';
    }
    if (outcome !== 'satisfiable') return outcome === 'paused' ? 'paused' : 'done';
    const refinement = ruleSet.layers.includes('numbers') ? model.numbers.refinement() : undefined;
    if (refinement) {
      this.exactUpTo = refinement;
      this.model = undefined;
      return 'paused';
    }
    const answer = readAnswer(model, board, ruleSet);
    const [mistake] = ruleSet.mistakes(answer, board);
    if (mistake) {
      const place = mistake.cells.slice(0, 4).map(formatStop).join(' ');
      throw new RuleError(
        `the rule "${mistake.rule}" disagrees with itself: its constraints allow what its check refuses at ${place}`,
      );
    }
    this.allow(BYTES_PER_SOLVED_CELL * board.size);
    this.answers.push(answer);
    this.solutions.push(toSolution(answer, board, ruleSet.shown));
    if (this.solutions.length >= this.wanted) return 'done';
    this.exclude(model, answer);
    return 'paused';
  }

  findings(isDone: boolean): Findings {
    const key = isDone && this.answers.length === 1 ? this.key?.of(this.answers[0], this.board) : undefined;
    return key === undefined ? {} : { key };
  }

  private encode(): Model {
    this.allow(-this.bytes);
    this.bytes = 0;
    const model = new Model(this.board, this.ruleSet, this.exactUpTo, (bytes) => {
      this.bytes += bytes;
      this.allow(bytes);
    });
    this.ruleSet.each((rule) => rule.constrain(model, this.board));
    for (const answer of this.answers) this.exclude(model, answer);
    return model;
  }

  /** Demands a difference in something that the solution shows. */
  protected exclude(model: Model, answer: Answer): void {
    const differences: Literal[] = [];
    for (const layer of this.ruleSet.shown) {
      if (layer === 'loop') {
        // No loop contains another, so a different one must leave out a step.
        for (let point = 0; point < answer.loop.points.size; point++) {
          if (answer.loop.step(point, RIGHT)) differences.push(not(model.loop.step(point, RIGHT)));
          if (answer.loop.step(point, DOWN)) differences.push(not(model.loop.step(point, DOWN)));
        }
      } else if (layer === 'numbers') {
        answer.numbers.forEach((size = 0, cell) => {
          differences.push(not(model.numbers.literal(cell, size)));
        });
      } else {
        model[layer].forEach((literal, cell) => {
          differences.push(answer[layer][cell] ? not(literal) : literal);
        });
      }
    }
    model.solver.addClause(differences);
  }
}
