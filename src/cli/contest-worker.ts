import { OutOfBudget } from '../base/budget.ts';
import { Disagreement, messageOf } from '../base/errors.ts';
import { type Commission, fulfil } from '../contest/making.ts';
import { loadOwnTypes } from '../host/own-rules.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { budgetOf, STATUS, type Status } from './output.ts';

export interface MakingSettings extends Required<BudgetOptions> {
  readonly seed: number;
  readonly rules: readonly string[];
}

/** The text of a puzzle file, or else why there is none. */
export interface Outcome {
  readonly path: string;
  readonly status: Status;
  readonly text: string;
  /** The answer on which a setter's rule disagrees with itself. */
  readonly drawing?: readonly string[];
}

export default async function makeAll({
  settings,
  tasks,
}: {
  settings: MakingSettings;
  tasks: Commission[];
}): Promise<Outcome[]> {
  const { seed, rules, timeout, memory } = settings;
  const types = await loadOwnTypes(rules);
  return tasks.map((task) => {
    const { path } = task;
    try {
      return { path, status: STATUS.sound, text: fulfil(task, seed, { types, timeout, memory }) };
    } catch (error) {
      if (error instanceof Disagreement)
        return { path, status: STATUS.badInput, text: error.sentence, drawing: error.drawing };
      return error instanceof OutOfBudget
        ? { path, status: STATUS.undecided, text: `none came within ${budgetOf(error.resource, settings)}` }
        : { path, status: STATUS.badInput, text: messageOf(error) };
    }
  });
}
