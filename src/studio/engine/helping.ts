// What a player may ask the solver.

import { InputError } from '../../base/errors.ts';
import type { Length } from '../../base/length.ts';
import type { Entry } from '../../core/key-shape.ts';
import type { Hint } from '../../core/play/game.ts';
import type { Solution } from '../../core/solution.ts';
import type { Place } from '../../picture/picture.ts';
import { drawingOf } from '../../workshop/abilities/drawing.ts';
import { explainingOf } from '../../workshop/abilities/explaining.ts';
import { Budget } from '../../workshop/budget.ts';
import { check } from '../../workshop/check.ts';
import { entryOf } from '../../workshop/entries.ts';
import type { CheckResult } from '../../workshop/verdict.ts';
import { type Scene, sceneOf } from './scene.ts';
import { BUDGET, type Subject, type Workbench } from './workbench.ts';

const remark = (sentence: string): Hint<undefined> => ({
  stages: [{ sentences: [sentence], reasons: [], results: [] }],
  position: undefined,
});

export const helping = (bench: Workbench) => {
  const results = new WeakMap<object, CheckResult>();

  function checked(subject: Subject): CheckResult {
    const { puzzle } = bench.game(subject);
    const result = results.get(puzzle) ?? check({ ...puzzle, goals: undefined }, BUDGET);
    results.set(puzzle, result);
    return result;
  }

  function soleSolution(subject: Subject): Solution {
    const { verdict, solutions } = checked(subject);
    if (verdict === 'unique') return solutions[0];
    let why = 'could not be solved in time';
    if (verdict === 'none') why = 'has no solution';
    else if (verdict === 'multiple') why = 'has several solutions';
    throw new InputError(`this puzzle ${why}, so there is no help to give`);
  }

  return {
    hint(subject: Subject, position: unknown): Hint<unknown> {
      const { puzzle, game } = bench.game(subject);
      const solution = soleSolution(subject);
      if (game.astray?.(position, solution).length)
        return remark('One of your marks is wrong. "Where did I go wrong?" finds it.');
      const hint = new Budget(BUDGET).within((allow) =>
        explainingOf(puzzle.type).hint?.(puzzle, position, solution, allow),
      );
      if (!hint) return remark('Nothing is left to find.');
      if (!puzzle.keys.instructions) return hint;
      // The numbers in a hint are not those of the setter's own sentences.
      const cited = puzzle.type
        .rulesFor(puzzle)
        .flatMap((rule, index) => (hint.rules?.includes(rule) ? `Rule ${index + 1} here means: ${rule}` : []));
      const last = hint.stages[hint.stages.length - 1];
      return { ...hint, stages: hint.stages.with(-1, { ...last, sentences: [...last.sentences, ...cited] }) };
    },

    /** The wrong marks of the last position, and how many steps ago there were none. */
    astray(subject: Subject, history: readonly unknown[]): { places: Place[]; stepsBack: number | undefined } {
      const solution = soleSolution(subject);
      const wrongIn = (position: unknown): Place[] => bench.game(subject).game.astray?.(position, solution) ?? [];
      const last = history.findLastIndex((position) => wrongIn(position).length === 0);
      return { places: wrongIn(history.at(-1)), stepsBack: last < 0 ? undefined : history.length - 1 - last };
    },

    /** The least length, and the answer key, which one route alone does not give where ties are allowed. */
    shortest(subject: Subject): { least: Length | undefined; entry: Entry | undefined } {
      const result = checked(subject);
      return { least: result.length, entry: entryOf(bench.game(subject).puzzle, result) };
    },

    reveal(subject: Subject): { scene: Scene; notes: readonly string[] } {
      const { puzzle } = bench.game(subject);
      const picture = drawingOf(puzzle.type).picture(puzzle, checked(subject).solutions[0] ?? soleSolution(subject));
      return { scene: sceneOf(picture), notes: picture.notes ?? [] };
    },
  };
};
