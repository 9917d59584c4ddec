// How far a draft is from being repaired.

import type { Allowance } from '../base/budget.ts';
import { InputError } from '../base/errors.ts';
import { type Exact, exact, type Length } from '../base/length.ts';
import { solveWithin } from '../core/making.ts';
import type { Puzzle } from '../core/puzzle-type.ts';
import { solve, solvingOf } from './abilities/solving.ts';
import { tryToVerify } from './intended.ts';

const MOST_COUNTED = 4;
const MOST_SHORT_CUTS_KEPT = 8;
const WEIGHTS = { none: 40, illegal: 20, move: 2, mostMoves: 15 };

/** @internal */
export interface Rating {
  /** 0 if every goal has one solution or allows ties, and has the solution to keep or none shorter than intended. */
  readonly flaws: number;
  /** Of each goal. */
  readonly lengths: readonly (Length | undefined)[];
}

/** What one goal asks of a repair. */
class Demand {
  /** An answer that has to be the solution, as text. */
  private readonly keep: string | undefined;
  private readonly least: Exact | undefined;
  /** Answers that have been too short. While one is legal there is no need to search. */
  private readonly shortCuts: string[] = [];

  constructor({ keys: { intended } }: Puzzle, keep: string | undefined) {
    const isLength = intended !== undefined && /^\d+$/.test(intended);
    this.keep = keep ?? (isLength ? undefined : intended);
    this.least = isLength && keep === undefined ? exact(intended) : undefined;
  }

  /** With `isQuick`, any flaw will do for an answer. Undefined if the steps were too few. */
  rate(
    puzzle: Puzzle,
    steps: number,
    allow: Allowance,
    isQuick: boolean,
  ): [flaws: number, length?: Length] | undefined {
    const kept = this.keep === undefined ? undefined : lengthOf(puzzle, this.keep, allow);
    if (kept === false && isQuick) return [WEIGHTS.illegal];
    const least = kept ? exact(kept) : this.least;
    const isShort = (length: Length | false | undefined): boolean =>
      Boolean(length) && least !== undefined && exact(length as Length) < least;
    if (isQuick && this.shortCuts.some((answer) => isShort(lengthOf(puzzle, answer, allow)))) return [WEIGHTS.move];
    const trial = solveWithin(solve, puzzle, isQuick ? 2 : MOST_COUNTED, steps, allow, { stopsAtWanted: isQuick });
    if (!trial) return undefined;
    const { solutions, length } = trial;
    if (solutions.length === 0 || (least !== undefined && length === undefined)) return [WEIGHTS.none];
    if (isShort(length)) this.shortCuts.splice(0, Number(this.shortCuts.length >= MOST_SHORT_CUTS_KEPT));
    if (isShort(length)) this.shortCuts.push(JSON.stringify(solutions[0]));
    const lacking = isShort(length) ? Math.min(WEIGHTS.mostMoves, Math.max(1, Number(least) - Number(length))) : 0;
    const rivals = puzzle.type.allowsTies?.(puzzle) ? 0 : solutions.length - 1;
    return [rivals + WEIGHTS.move * lacking + (kept === false ? WEIGHTS.illegal : 0), length];
  }
}

/** False for an answer that is wrong, and undefined for a right one that has no length. */
function lengthOf(puzzle: Puzzle, answer: string, allow: Allowance): Length | false | undefined {
  try {
    const judged = tryToVerify(solvingOf(puzzle.type), puzzle, answer, allow);
    return judged?.mistakes.length === 0 && judged.length;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** @internal Rates changed copies of one puzzle against what that asks for. */
export class Rater {
  private readonly demands: readonly Demand[];
  private readonly allow: Allowance;

  constructor(puzzle: Puzzle, keep: string | undefined, allow: Allowance) {
    this.demands = [new Demand(puzzle, keep), ...(puzzle.goals ?? []).map((goal) => new Demand(goal, undefined))];
    this.allow = allow;
  }

  rate(puzzle: Puzzle, steps: number, isQuick: boolean): Rating | undefined {
    const lengths: (Length | undefined)[] = [];
    let flaws = 0;
    this.allow(0);
    for (const [index, goal] of [puzzle, ...(puzzle.goals ?? [])].entries()) {
      const rated = this.demands[index].rate(goal, steps, this.allow, isQuick);
      if (!rated) return undefined;
      flaws += rated[0];
      lengths.push(rated[1]);
      if (isQuick && flaws > 0) break;
    }
    return { flaws, lengths };
  }
}
