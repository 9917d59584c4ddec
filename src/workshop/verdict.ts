// Checking, with abilities that the caller hands in. check.ts has those of every family, and the command line loads its own.

import { OutOfBudget } from '../base/budget.ts';
import { type Exact, exact, type Length } from '../base/length.ts';
import type { AbilityOf, Explaining, Solving } from '../core/abilities.ts';
import type { Entry } from '../core/key-shape.ts';
import type { Analysis, Judgement, Puzzle, Search } from '../core/puzzle-type.ts';
import type { Solution } from '../core/solution.ts';
import type { Ties } from '../core/ties.ts';
import { Budget, type BudgetOptions, DEFAULTS, type Resource, requirePositive } from './budget.ts';
import { followIntended, type Intended, judgeIntended } from './intended.ts';

export interface CheckOptions extends BudgetOptions {
  /** Solutions are counted no further than this, 2 by default. The verdict always looks for a second. */
  readonly maxSolutions?: number;
  /** Adds `analysis`, which takes a further search. */
  readonly explain?: boolean;
}

export type Verdict = 'unique' | 'multiple' | 'none' | 'solvable' | 'undecided';

export type Flaw = 'none' | 'multiple' | 'short-cut' | 'intended-too-short' | 'intended-illegal' | 'also';

export interface CheckResult {
  type: string;
  verdict: Verdict;
  /** Whether there is no flaw. Absent when that is undecided. */
  sound?: boolean;
  flaws: Flaw[];
  /** Absent when the budget ran out before counting was over. */
  count?: number;
  solutions: Solution[];
  /** The length of a maze's shortest solution. */
  length?: Length;
  /** The least depth that any route through a fractal maze needs. */
  depth?: number;
  /** Whether every two cells of a wall maze are joined by exactly one way. */
  perfect?: boolean;
  /** How the shortest routes of a walk maze differ, if there are several. */
  ties?: Ties;
  /** With `intended:`, whether something is shorter. */
  shortCut?: boolean;
  intended?: Intended;
  /** The bound on the numbers of an equation maze. */
  maxNumber?: number;
  /** The answer key of a unique puzzle that has one. */
  key?: string;
  /** @internal In a contest, the entry that it began with, if another would be made now. Null to have none. */
  keptEntry?: Entry | null;
  /** A result for each `also:` line. */
  also?: CheckResult[];
  analysis?: Analysis;
  /** The budget that ran out, if one did. */
  exhausted?: Resource;
}

/** Leaves out what is undefined, so that a result has just the fields that its JSON has. */
export function withoutBlanks<Value extends object>(value: Value): Value {
  const filled = {} as Value;
  for (const name in value) if (value[name] !== undefined) filled[name] = value[name];
  return filled;
}

/** @internal Whether it has several solutions, and its `ties:` allows them. */
export const hasAllowedTies = ({ verdict, flaws }: CheckResult): boolean =>
  verdict === 'multiple' && !flaws.includes('multiple');

/** Whether something is shorter than was intended, and whether nothing is that short. Undefined where not proved. */
function compare(
  intended: Intended,
  length: Exact | undefined,
  atMost: number | undefined,
): [shortCut: boolean | undefined, tooShort: boolean | undefined] {
  const { mistake } = intended;
  if (intended.length === undefined) return mistake ? [false, false] : [undefined, undefined];
  const meant = exact(intended.length);
  if (length !== undefined) return [length < meant, length > meant && !mistake];
  return atMost !== undefined && atMost < meant ? [true, false] : [undefined, undefined];
}

function verdictOf({ solutions, counted }: Search, isDone: boolean): Verdict {
  const found = counted ?? solutions.length;
  if (found > 1) return 'multiple';
  if (!isDone && counted === undefined) return 'undecided';
  if (found === 0) return 'none';
  return solutions[0]?.argument ? 'solvable' : 'unique';
}

function follow(
  solving: Solving,
  puzzle: Puzzle,
  budget: Budget,
): [judged: Judgement | undefined, exhausted?: Resource] {
  try {
    return [budget.within((allow) => followIntended(solving, puzzle, allow))];
  } catch (error) {
    if (error instanceof OutOfBudget) return [undefined, error.resource];
    throw error;
  }
}

/** `unique` and `none` rest on the constraints alone. Returns the budget that ran out before they were audited, if one did. */
function audit(solving: Solving, puzzle: Puzzle, { solutions }: Search, budget: Budget): Resource | undefined {
  try {
    if (solutions.length < 2) budget.within((allow) => solving.audit?.(puzzle, solutions, allow));
    return undefined;
  } catch (error) {
    if (error instanceof OutOfBudget) return error.resource;
    throw error;
  }
}

/** @internal Checks a puzzle and its further goals, counting no further than `most`. */
export function verdictOn(solvingOf: AbilityOf<Solving>, puzzle: Puzzle, most: number, budget: Budget): CheckResult {
  const solving = solvingOf(puzzle.type);
  const wanted = Math.max(2, most);
  // The search may use up all the time, so the intended route is followed first.
  const [judged, unfollowed] = follow(solving, puzzle, budget);
  const [search, unsolved] = budget.spend((allow) => solving.solve(puzzle, wanted, allow));
  const exhausted = unsolved ?? audit(solving, puzzle, search, budget);
  const found = search.counted ?? search.solutions.length;
  const solutions = search.solutions.slice(0, most);
  const verdict = verdictOf(search, !exhausted);
  const findings = search.findings(!exhausted);
  const shortest = findings.length === undefined ? undefined : exact(findings.length);
  const intended = judgeIntended(puzzle, judged, shortest, solutions[0]);
  const length = verdict === 'none' || verdict === 'solvable' ? Number.POSITIVE_INFINITY : shortest;
  const [shortCut, isTooShort] = intended ? compare(intended, length, search.shortestSoFar) : [];
  const also = puzzle.goals?.map((goal) => verdictOn(solvingOf, goal, most, budget));
  const flaws = [
    verdict === 'none' && verdict,
    verdict === 'multiple' && !puzzle.type.allowsTies?.(puzzle) && verdict,
    shortCut && 'short-cut',
    isTooShort && 'intended-too-short',
    intended?.mistake && 'intended-illegal',
    also?.some(({ sound }) => sound === false) && 'also',
  ].filter(Boolean) as Flaw[];
  const isOpen =
    verdict === 'undecided' || (intended && shortCut === undefined) || also?.some(({ sound }) => sound === undefined);
  const soundWithoutFlaws = isOpen ? undefined : true;
  return withoutBlanks({
    type: puzzle.type.name,
    verdict,
    sound: flaws.length > 0 ? false : soundWithoutFlaws,
    flaws,
    count: exhausted && found < wanted && search.counted === undefined ? undefined : Math.min(found, most),
    solutions,
    ...findings,
    shortCut,
    intended: intended && withoutBlanks(intended),
    also,
    exhausted: exhausted ?? unfollowed,
  });
}

function explain(explainingOf: AbilityOf<Explaining>, puzzle: Puzzle, result: CheckResult, budget: Budget): void {
  if (!result.exhausted) {
    const analysis: Analysis = {};
    const [, exhausted] = budget.spend((allow) => explainingOf(puzzle.type).explain(puzzle, analysis, allow));
    result.analysis = exhausted ? { ...analysis, exhausted } : analysis;
  }
  for (const [index, goal] of puzzle.goals?.entries() ?? [])
    if (result.also) explain(explainingOf, goal, result.also[index], budget);
}

/** @internal */
export interface CheckAbilities {
  readonly solvingOf: AbilityOf<Solving>;
  /** Is asked only with `explain`. */
  readonly explainingOf: AbilityOf<Explaining>;
}

/** @internal */
export function checkWith(
  { solvingOf, explainingOf }: CheckAbilities,
  puzzle: Puzzle,
  options: CheckOptions,
): CheckResult {
  const { maxSolutions = DEFAULTS.maxSolutions } = options;
  requirePositive({ maxSolutions });
  const budget = new Budget(options);
  const result = verdictOn(solvingOf, puzzle, Math.max(1, Math.floor(maxSolutions)), budget);
  // Verdicts come first, so that no analysis uses up the time for one.
  if (options.explain) explain(explainingOf, puzzle, result, budget);
  return result;
}
