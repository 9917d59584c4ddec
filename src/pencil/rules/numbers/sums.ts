// That the numbers of some cells have a sum.
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { combinations, LARGEST_DIGIT } from './runs.ts';

export const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

/** Each digit of two cells goes with just one of the other's. */
function requirePairSum(model: Model, [first, second]: readonly number[], sum: number): void {
  const { numbers } = model;
  for (const [cell, other] of [
    [first, second],
    [second, first],
  ]) {
    for (const { value, literals } of numbers.choices) {
      const rest = sum - value;
      model.clause([not(literals[cell]), rest > 0 && rest !== value ? numbers.is(other, rest) : model.never]);
    }
  }
}

/** As solvers reason: different digits with a sum are one of a few sets, at most twelve. */
function requireCombination(model: Model, cells: readonly number[], sum: number): void {
  const { choices } = model.numbers;
  const sets = combinations(cells.length, sum).filter((set) => set < 2 ** choices.length);
  const chosen = sets.map(() => (sets.length > 1 ? model.fresh() : model.always));
  model.clause(chosen);
  choices.forEach(({ literals }, bit) => {
    const places = cells.map((cell) => literals[cell]);
    const having = chosen.filter((_, index) => (sets[index] >> bit) & 1);
    const lacking = chosen.filter((_, index) => !((sets[index] >> bit) & 1));
    if (having.length === 0) {
      for (const place of places) model.clause([not(place)]);
      return;
    }
    if (lacking.length === 0) {
      model.clause(places);
      return;
    }
    const isUsed = model.any(places);
    model.clause([not(isUsed), ...having]);
    model.clause([isUsed, ...lacking]);
    for (const literal of having) model.clause([not(literal), isUsed]);
    for (const literal of lacking) model.clause([not(literal), not(isUsed)]);
  });
  if (sets.length < 2) return;
  // A set is out once some cell can hold none of its digits.
  sets.forEach((set, index) => {
    const digits = choices.filter((_, bit) => (set >> bit) & 1);
    for (const cell of cells) {
      const clause: Literal[] = [not(chosen[index])];
      for (const { literals } of digits) clause.push(literals[cell]);
      model.clause(clause);
    }
  });
}

export function requireSum(model: Model, cells: readonly number[], sum: number): void {
  const { numbers } = model;
  const areFilled = cells.every((cell) => numbers.isEmpty(cell) === model.never);
  if (areFilled && numbers.choices.length <= LARGEST_DIGIT && numbers.areDifferent(cells)) {
    if (cells.length === 2) requirePairSum(model, cells, sum);
    else requireCombination(model, cells, sum);
    return;
  }
  model.sequence<number>(
    cells.map((cell) => [numbers.isEmpty(cell), ...numbers.choice(cell)]),
    {
      start: 0,
      next: (soFar, number) => (soFar + number <= sum ? soFar + number : undefined),
      accepts: (total) => total === sum,
    },
  );
}
