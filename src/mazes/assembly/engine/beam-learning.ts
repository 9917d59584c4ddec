import type { Allowance } from '../../../base/budget.ts';
import type { Task } from '../../shared/search/task.ts';
import { BeamFormula } from './beam-formula.ts';
import type { Ticks } from './beam-routes.ts';
import type { PhaseBoard } from './beam-times.ts';
import type { Collector } from './collector.ts';

const FIRST_HORIZON = 16;
const HORIZON_GROWTH = 1.5;
/** A formula's size is its sides times its ticks. */
const LARGEST_FORMULA = 2 ** 18;
const STEPS_PER_TURN = 256;

/** Finds the solutions of a phase maze by clause learning, in turns, and up to a length that grows from round to round. */
export class BeamLearning {
  /** Whether it has offered every solution that is wanted. */
  isComplete = false;
  private readonly board: PhaseBoard;
  private readonly beyond: Int32Array;
  private readonly collector: Collector<Ticks>;
  private readonly allow: Allowance;
  private readonly steps = this.search();

  /** `beyond` has the cell beyond each side. */
  constructor(board: PhaseBoard, beyond: Int32Array, collector: Collector<Ticks>, allow: Allowance) {
    this.board = board;
    this.beyond = beyond;
    this.collector = collector;
    this.allow = allow;
  }

  *takeTurn(): Task {
    for (let left = STEPS_PER_TURN; left > 0 && !this.steps.next().done; left--) yield;
  }

  /** Each round has a formula of its own, since a horizon that is built in prunes far better than one that is assumed. */
  private *search(): Generator<undefined, void> {
    let fits = true;
    for (let searched = 0; fits && !this.isComplete; ) {
      let bytes = 0;
      const formula = new BeamFormula(this.board, this.beyond, (amount) => {
        bytes += amount;
        this.allow(amount);
      });
      const next = Math.max(FIRST_HORIZON, Math.ceil(HORIZON_GROWTH * searched));
      const horizon = Math.min(next, this.longestWanted(formula));
      fits = horizon * formula.longest <= LARGEST_FORMULA;
      if (fits) {
        yield* this.offerBetween(formula, searched + 1, horizon);
        searched = horizon;
        this.isComplete = searched >= this.longestWanted(formula);
      }
      this.allow(-bytes);
    }
  }

  private longestWanted({ longest }: BeamFormula): number {
    return Math.min(longest, this.collector.limit - 1);
  }

  private *offerBetween(formula: BeamFormula, least: number, horizon: number): Generator<undefined, void> {
    const { collector } = this;
    formula.setHorizon(horizon);
    formula.forbidLengths(1, least - 1);
    for (let most = horizon; ; ) {
      if (collector.limit <= most) {
        formula.forbidLengths(collector.limit, most);
        most = collector.limit - 1;
      }
      const outcome = formula.solver.run(1);
      if (outcome === 'unsatisfiable') return;
      if (outcome === 'satisfiable') {
        const ticks = formula.takeSolution();
        collector.offer(ticks, ticks.length);
      }
      yield;
    }
  }
}
