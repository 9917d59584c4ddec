// Makes a pencil puzzle: plants an answer, makes it deducible, thins its clues, and grades what is left.
import { InputError } from '../../../base/errors.ts';
import { formatSize } from '../../../base/grid.ts';
import type { AnswerKey } from '../../../rules/answer-keys.ts';
import type { Brief } from '../../making.ts';
import type { Board } from '../../puzzle-type.ts';
import type { RuleSet } from '../rule-set.ts';
import { type Graded, grade } from './assay.ts';
import { dress } from './dress.ts';
import { harden, makeSolvable } from './improve.ts';
import { withKey } from './key-places.ts';
import { idleRule } from './needs.ts';
import { plant } from './plant.ts';
import { prune } from './prune.ts';
import { thin } from './thin.ts';
import { type Draft, Workpiece } from './workpiece.ts';

/** The fewest steps that a puzzle must have of its own difficulty. */
const LEAST_STEPS = { easy: 0, medium: 1, hard: 3 } as const;
const MOST_PLANTINGS = 1000;
/** An order is given up after this many drafts, or on a small board after drafts with so many cells in all. */
const [MOST_DRAFTS, MOST_CELLS] = [40, 5000];
/** A template may leave no room for good looks or for every rule, so after so many drafts they are not insisted on. */
const DRAFTS_BEFORE_LENIENCE = 6;
const ROUNDS_PER_DRAFT = 5;

/** Puts clues back, nearest first, where the path that takes the easiest step each time has met too hard a one. */
function withinGrade(piece: Workpiece, thinned: Draft): Graded | undefined {
  const { sheet } = piece;
  let full: Draft | undefined;
  for (let draft = thinned; ; ) {
    const grading = grade(piece, draft);
    const { tooHardAt } = grading;
    if (tooHardAt === undefined) return [draft, grading];
    const { grid } = draft;
    full ??= dress(piece, thinned) ?? thinned;
    const fullGrid = full.grid;
    const [nearest] = piece.open
      .filter((cell) => grid[cell] !== fullGrid[cell])
      .sort((one, other) => sheet.distance(one, tooHardAt) - sheet.distance(other, tooHardAt));
    if (nearest === undefined) return undefined;
    draft = { ...draft, grid: grid.map((text, cell) => (piece.pair(nearest).includes(cell) ? fullGrid[cell] : text)) };
  }
}

/** What stood in the way of an order, with how far that is along the road to a puzzle. */
type Setback = readonly [stage: number, why: string];

function finish(piece: Workpiece, solvable: Draft, isStrict: boolean): Graded | { setback: Setback } {
  const { difficulty } = piece;
  const least = LEAST_STEPS[difficulty];
  for (let round = 0, latest = solvable; round < ROUNDS_PER_DRAFT; round++) {
    const thinned = thin(piece, latest);
    const graded = thinned && withinGrade(piece, thinned);
    if (!graded) break;
    if (graded[1].steps >= least) {
      const pruned = prune(piece, graded, least);
      const idle = isStrict ? idleRule(piece, pruned[0]) : undefined;
      return idle ? { setback: [3, `none that was tried had a use for the rule "${idle.says}"`] } : pruned;
    }
    const harder = harden(piece, graded, least, isStrict);
    if (!harder) break;
    [latest] = harder;
  }
  return { setback: [2, `those that were tried were all easier than ${difficulty}`] };
}

export function makePencilPuzzle(ruleSet: RuleSet, key: AnswerKey | undefined, brief: Brief): Board {
  const piece = new Workpiece(ruleSet, brief);
  const { difficulty, sheet } = piece;
  const { template } = brief;
  const mostDrafts = Math.max(MOST_DRAFTS, MOST_CELLS / sheet.size);
  let worst: Setback = [0, `no solution was found that the rules${template ? ' and the template' : ''} allow`];
  brief.reached('no solution to build on');
  for (let plantings = 0, drafts = 0; plantings < MOST_PLANTINGS && drafts < mostDrafts; plantings++) {
    const isStrict = !template || (drafts < DRAFTS_BEFORE_LENIENCE && plantings < MOST_PLANTINGS / 4);
    piece.isLayout &&= drafts < 2 * DRAFTS_BEFORE_LENIENCE && plantings < MOST_PLANTINGS / 2;
    const planted = plant(piece);
    if (!planted) continue;
    drafts++;
    if (drafts === 1) brief.reached(`a first draft that ${difficulty} reasoning could not yet solve`);
    const solvable = makeSolvable(piece, planted, isStrict);
    if (solvable && drafts === 1) brief.reached('a first draft with one solution, not yet thinned and graded');
    const result = solvable
      ? finish(piece, solvable, isStrict)
      : { setback: [1, `none that was tried could be solved by ${difficulty} reasoning`] as const };
    if (!('setback' in result)) {
      const [draft, { order }] = result;
      return withKey(piece, draft, key, order, brief);
    }
    if (result.setback[0] >= worst[0]) worst = result.setback;
    brief.reached(`draft ${drafts}, and ${worst[1]}`);
  }
  const what = `${difficulty} ${formatSize(sheet)} ${brief.type.name}`;
  throw new InputError(`no ${what} could be made${template ? ' from this template' : ''}: ${worst[1]}`);
}
