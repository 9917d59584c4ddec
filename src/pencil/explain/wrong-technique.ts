// Finds the technique that is to blame when reasoning has led away from the solution.
import type { Allowance } from '../../base/budget.ts';
import { RuleError } from '../../base/errors.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { Builder } from '../core/builder.ts';
import type { Model } from '../core/model.ts';
import type { RuleSet } from '../core/rule-set.ts';
import type { Technique } from '../core/technique.ts';
import { Deducer } from './deducer.ts';
import { techniquesOf } from './repertoire.ts';

/** The statements that an answer makes. */
function statementsIn({ statements }: Deducer, answer: Answer): number[] {
  const found: number[] = [];
  for (let mark = 0; mark < statements.notesFrom; mark++) {
    const fact = statements.factIn(answer, mark);
    if (fact !== undefined) found.push(2 * mark + Number(!fact));
  }
  return found;
}

export function hasStrayed(deducer: Deducer, solution: Answer): boolean {
  const { value } = deducer.formula.solver.trail;
  const isDenied = (statement: number): boolean => value[deducer.statements.literalOf(statement)] < 0;
  return !deducer.isConsistent || statementsIn(deducer, solution).some(isDenied);
}

/** Each pattern is stated by itself beside the rules, and held against the solution. */
export function wrongTechnique(ruleSet: RuleSet, board: Board, solution: Answer, allow: Allowance): RuleError {
  const forbidsSolution = (technique: Technique): boolean => {
    const deducer = new Deducer(ruleSet, board, solution, allow, {
      dearest: -1,
      prepare: ({ builder }) => technique.constrain?.(builder as Builder as Model, builder.board),
    });
    for (const statement of statementsIn(deducer, solution)) deducer.affirm(statement);
    return !deducer.isConsistent;
  };
  const wrong = techniquesOf(ruleSet).find((technique) => technique.constrain && forbidsSolution(technique));
  return new RuleError(
    wrong
      ? `the technique "${wrong.name}" rules out the solution of this puzzle; its constraints must follow from the rules`
      : 'a technique, or what a rule calls implied, has led away from the solution',
  );
}
