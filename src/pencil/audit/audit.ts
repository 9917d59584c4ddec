// Holds the constraints of a setter's rules against their checks, since constraints that forbid too much hide solutions.
import { type Allowance, OutOfBudget } from '../../base/budget.ts';
import { Disagreement } from '../../base/errors.ts';
import type { Point, Size } from '../../base/grid.ts';
import { Random } from '../../base/random.ts';
import { auditRecordOf } from '../../core/audit-records.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import type { Solution } from '../../core/solution.ts';
import { fullNameOf } from '../../core/variants.ts';
import type { Answer } from '../core/answer.ts';
import { isTrusted, type Rule } from '../core/rule.ts';
import { fromSolution } from '../core/solution.ts';
import { answersOf } from '../solve/trials.ts';
import { type PencilType, pencilTypeOf } from '../type.ts';
import { type Audit, Comparison } from './comparison.ts';
import { changeOnePlace, changeWindows, randomAnswers, sample, solveByChecks } from './searches.ts';
import { cut, fitted, planted, questioned, ruleKeysOf, thinned } from './trial-boards.ts';

/** What each search may spend, in the cells that its checks look at. */
const EFFORT = { proof: 400_000, oneRule: 100_000, onePlace: 60_000, windows: 100_000, trialBoard: 15_000 };
const square = (side: number): Size => ({ rows: side, columns: side });
/** Some types suit only even sides, or only squares. */
const PLANTED_SIZES = [
  square(3),
  square(4),
  { rows: 3, columns: 5 },
  { rows: 5, columns: 4 },
  square(5),
  square(6),
  square(9),
];
const CUT_SIDE = 4;
/** A puzzle's clues are dealt out to so many boards of its size, on each of which they leave many answers. */
const DEALS = 6;
const SAMPLES = 6;
const FITTED_ANSWERS = 16;
const STEPS_FOR_SOLUTIONS = 1024;

/** A twist puts rules of its own in the place of those that it changes, and these then stand for the setter's. */
export function suspectsOf({ listedRules, ruleSet }: PencilType): Rule[] {
  // The literals of a loop, and of the sizes of groups, mean nothing without the rule that brings them.
  const isFoundation = ({ owns }: Rule): boolean => Boolean(owns?.json.needsOwner || owns?.detailOf);
  const own = listedRules.filter((rule) => !isTrusted(rule) && !isFoundation(rule));
  const isTwisted = own.some((rule) => !ruleSet.rules.includes(rule));
  return ruleSet.rules.filter(
    (rule) => own.includes(rule) || (isTwisted && !listedRules.includes(rule) && rule.uses.length > 0),
  );
}

/** A rule need not work on a board that no setter has made, or without another rule, so there only a disagreement counts. */
function tolerantly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Disagreement || error instanceof OutOfBudget) throw error;
    return undefined;
  }
}

/** Compares on a board that was made for it, unless that is one which `check` would warn of. */
function tryBoard(audit: Audit, make: () => Puzzle, right?: Answer): void {
  const { ruleSet, allow } = audit;
  tolerantly(() => {
    const puzzle = make();
    const board = ruleSet.board(puzzle);
    puzzle.type.validate?.(puzzle, () => {});
    if (ruleSet.boardBreaches(board).length > 0) return;
    const comparison = new Comparison(audit, board, { isTrial: true });
    comparison.effort = EFFORT.trialBoard;
    if (right) comparison.judge(ruleSet.moved(right, board));
    else sample(comparison, SAMPLES);
    // The search itself holds each solution of the constraints against the checks.
    if (!right) answersOf(ruleSet, board, 2, allow, STEPS_FOR_SOLUTIONS);
  });
}

/** The reader of a message about a trial board would otherwise look for it in the puzzle. */
function onTrialBoards(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Disagreement)) throw error;
    throw new Disagreement(`${error.sentence}, on a board that was made to try it`, error.drawing);
  }
}

/** The part that depends only on the type and its keys. */
function tryPlantedBoards(audit: Audit, like: Puzzle): void {
  const { random } = audit;
  for (const size of PLANTED_SIZES) {
    const [full, answer] = tolerantly(() => planted(audit, like, size)) ?? [];
    if (!full) continue;
    tryBoard(audit, () => full, answer);
    tryBoard(audit, () => questioned(audit, full), answer);
    tryBoard(audit, () => thinned(audit, full, () => random.chance(25)));
  }
}

function tryPartsOf(audit: Audit, puzzle: Puzzle): void {
  const { rows, columns } = puzzle;
  const { random } = audit;
  const size = { rows: Math.min(rows, CUT_SIDE), columns: Math.min(columns, CUT_SIDE) };
  const [bottom, right] = [rows - size.rows, columns - size.columns];
  const corners: Point[] =
    bottom + right > 0
      ? [
          [0, 0],
          [0, right],
          [bottom, 0],
          [bottom, right],
        ]
      : [];
  for (const corner of corners)
    tryBoard(audit, () => thinned(audit, cut(audit, puzzle, corner, size), () => random.chance(50)));
  const deals = audit.ruleSet
    .board(puzzle)
    .slots.all()
    .map(() => random.below(DEALS));
  for (let deal = 0; deal < DEALS; deal++)
    tryBoard(audit, () => thinned(audit, puzzle, (slot) => deals[slot] === deal));
}

/** This needs no search by the checks, so it also serves those that judge only finished answers. */
function tryFittedBoards(audit: Audit, puzzle: Puzzle): void {
  const comparison = new Comparison(audit, audit.ruleSet.board(puzzle));
  comparison.effort = EFFORT.oneRule;
  for (const answer of randomAnswers(comparison, FITTED_ANSWERS))
    tryBoard(audit, () => fitted(audit, puzzle, answer), answer);
}

/** Returns whether it is proved that the constraints hide no solution of the puzzle. */
function tryPuzzle(audit: Audit, puzzle: Puzzle, [solution]: readonly Solution[]): boolean {
  const { ruleSet, suspects } = audit;
  const board = ruleSet.board(puzzle);
  const answer = solution && fromSolution(ruleSet, solution, board);
  const comparison = new Comparison(audit, board);
  const spending = (effort: number): Comparison => Object.assign(comparison, { effort });
  if (answer) {
    comparison.tryParts(answer);
    changeOnePlace(spending(EFFORT.onePlace), answer);
  }
  if (solveByChecks(spending(EFFORT.proof), suspects, answer)) return true;
  for (const rule of suspects.length > 1 ? suspects : [])
    tolerantly(() => solveByChecks(spending(EFFORT.oneRule), [rule], answer));
  if (answer) changeWindows(spending(EFFORT.windows), answer);
  return false;
}

/** Throws a `Disagreement` if it finds one. `solutions` are all that the puzzle's constraints allow. */
export function auditPuzzle(puzzle: Puzzle, solutions: readonly Solution[], allow: Allowance): void {
  const type = pencilTypeOf(puzzle);
  const suspects = suspectsOf(type);
  if (suspects.length === 0) return;
  // Each part has random numbers of its own, so that one which is remembered changes nothing for the others.
  const begin = (): Audit => ({ ruleSet: type.ruleSet, suspects, random: new Random(1), allow });
  const isProved = tryPuzzle(begin(), puzzle, solutions);
  onTrialBoards(() => {
    if (!isProved) for (const tryBoards of [tryPartsOf, tryFittedBoards]) tryBoards(begin(), puzzle);
    const record = auditRecordOf(
      type,
      type.listedRules.filter((rule) => !isTrusted(rule)),
    );
    const subject = JSON.stringify([fullNameOf(type), Object.entries(ruleKeysOf(type, puzzle)).sort()]);
    if (record.has(subject)) return;
    tryPlantedBoards(begin(), puzzle);
    record.add(subject);
  });
}
