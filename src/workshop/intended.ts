import { type Allowance, attempt, UNLIMITED } from '../base/budget.ts';
import { formatStop, type Stop } from '../base/grid.ts';
import { asLength, type Exact, exact, type Length } from '../base/length.ts';
import type { Solving } from '../core/abilities.ts';
import type { Judgement, Mistake, Puzzle } from '../core/puzzle-type.ts';
import type { Solution } from '../core/solution.ts';

/** About what a route takes on the heap once it has been read and followed. */
const BYTES_PER_CHARACTER = 40;

/** Where a short cut leaves the intended route. */
export interface Parting {
  /** The number of the first move in which they differ. */
  move: number;
  from: Stop;
  intended: Stop;
  /** Absent if the short cut ends at `from`. */
  shortCut?: Stop;
}

/** What a maze's `intended:` says, and how it fares. */
export interface Intended {
  /** Absent for a route that is too wrong to have one. */
  length?: Length;
  /** The route, if one is given. */
  solution?: Solution;
  /** Its first move that breaks a rule. */
  mistake?: Mistake;
  parting?: Parting;
}

/** @internal Undefined if a move has too many ways to go for them to be listed. */
export function tryToVerify(
  { verify }: Solving,
  puzzle: Puzzle,
  answer: string,
  allow: Allowance = UNLIMITED,
): Judgement | undefined {
  return attempt(allow, UNLIMITED, (limited) => verify(puzzle, answer, limited));
}

const isRoute = (text: string | undefined): text is string => text !== undefined && !/^\d+$/.test(text);

/** @internal Follows the route that `intended:` gives, if it gives one. */
export function followIntended(solving: Solving, puzzle: Puzzle, allow: Allowance): Judgement | undefined {
  const { intended } = puzzle.keys;
  if (!isRoute(intended)) return undefined;
  allow(BYTES_PER_CHARACTER * intended.length);
  return tryToVerify(solving, puzzle, intended, allow);
}

/** @internal Reads a maze's `intended:`, and holds it against a solution of the shortest length known. */
export function judgeIntended(
  puzzle: Puzzle,
  judged: Judgement | undefined,
  shortest: Exact | undefined,
  found?: Solution,
): Intended | undefined {
  const text = puzzle.keys.intended;
  if (text === undefined) return undefined;
  if (!isRoute(text)) return { length: asLength(exact(text)) };
  if (!judged) return {};
  const { mistakes, length, solution, moves } = judged;
  if (mistakes.length > 0) return { length, solution, mistake: mistakes[0] };
  const intendedRoute = solution?.route;
  const other = found?.route;
  if (!intendedRoute || !other || shortest === undefined || length === undefined || shortest >= exact(length))
    return { length, solution };
  const index = intendedRoute.findIndex((stop, at) => at >= other.length || formatStop(stop) !== formatStop(other[at]));
  if (index < 1) return { length, solution };
  const parting = {
    move: moves?.[index] ?? index,
    from: intendedRoute[index - 1],
    intended: intendedRoute[index],
    shortCut: other[index],
  };
  return { length, solution, parting };
}
