// Answers as the rules' direct checks see them, and what those checks share.
import type { Grid } from '../../base/grid.ts';
import type { Place } from '../../picture/picture.ts';

/** Yes, no, or undefined where an unfinished answer leaves it open. */
export type Fact = boolean | undefined;

/** A finished or partial answer. Each layer declares its own member, and only those that the rules use are filled. */
// biome-ignore lint/suspicious/noEmptyInterface: the layers add to it
export interface Answer {}

/** The name of a layer. */
export type LayerName = keyof Answer;

/** A cell, any other place, or a clue. */
export type Where = number | Place | { readonly place: Place };

/** Points at what breaks a rule, and may say how. */
export type Report = (where: readonly Where[], problem?: string) => void;

export const either = (first: Fact, second: Fact): Fact =>
  first || second || (first === false && second === false ? false : undefined);

export const negated = (fact: Fact): Fact => (fact === undefined ? undefined : !fact);

export const both = (first: Fact, second: Fact): Fact => negated(either(negated(first), negated(second)));

/** How many facts are true, and how many may yet be. */
export function tally(facts: readonly Fact[]): { least: number; most: number } {
  let least = 0;
  let most = 0;
  for (const fact of facts) {
    if (fact) least++;
    if (fact !== false) most++;
  }
  return { least, most };
}

/** How many facts are true. */
export const countTrue = (facts: readonly Fact[]): number => tally(facts).least;

/** Reports a clue whose number can no longer be the number of true facts. */
export function checkCount(where: Where, count: number | undefined, facts: readonly Fact[], report: Report): void {
  if (count === undefined) return;
  const { least, most } = tally(facts);
  if (least > count) report([where], `the clue is ${count}, but the count is ${least}`);
  else if (most < count)
    report([where], `the clue is ${count}, but the count ${least === most ? 'is' : 'can reach only'} ${most}`);
}

/** Reports the parts that are cut off, unless the true cells can still be joined through the open ones. */
export function checkConnected(grid: Grid, facts: readonly Fact[], report: Report): void {
  const parts = grid
    .areas((cell) => facts[cell] !== false)
    .map((area) => area.filter((cell) => facts[cell]))
    .filter((part) => part.length > 0)
    .sort((first, second) => second.length - first.length);
  for (const part of parts.slice(1)) report(part, 'these are cut off from the rest');
}
