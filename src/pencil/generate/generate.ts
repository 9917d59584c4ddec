// Makes a pencil puzzle: plants an answer, makes it deducible, thins its clues, and grades what is left.

import { InputError } from '../../base/errors.ts';
import { formatSize } from '../../base/grid.ts';
import type { Brief } from '../../core/making.ts';
import type { Board } from '../../core/puzzle-type.ts';
import { wordsFor } from '../../core/says.ts';
import { EMPTY } from '../../core/token.ts';
import type { RuleSet } from '../core/rule-set.ts';
import type { AnswerKey } from '../keys/answer-keys.ts';
import { TRIAL_BYTES_PER_CELL } from '../solve/trials.ts';
import { type Graded, grade } from './assay.ts';
import { dress } from './dress.ts';
import { asGiven, distinctDrafts, requireSolution, uniqueBySearch } from './fixed.ts';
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
/** The drafts that a template gets at the usual difficulty, if none is asked for. Its layout outlasts them. */
const DRAFTS_AT_USUAL = 10;
const PLANTINGS_BEFORE_CRAMPED = 50;
const PLANTINGS_BEFORE_LISTING = 2;
const DRAFTS_PER_LISTED = 4;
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
type Outcome = Graded | { setback: Setback };

function finish(piece: Workpiece, solvable: Draft, least: number, isStrict: boolean): Outcome {
  const { difficulty } = piece;
  for (let round = 0, latest = solvable; round < ROUNDS_PER_DRAFT; round++) {
    const thinned = thin(piece, latest);
    const graded = thinned && withinGrade(piece, thinned);
    if (!graded) break;
    if (graded[1].steps >= least) {
      const pruned = prune(piece, graded, least);
      const idle = isStrict ? idleRule(piece, pruned[0]) : undefined;
      return idle ? { setback: [3, `none that was tried had a use for the rule "${wordsFor(idle.says)}"`] } : pruned;
    }
    const harder = harden(piece, graded, least, isStrict);
    if (!harder) break;
    [latest] = harder;
  }
  return { setback: [2, `those that were tried were all easier than ${difficulty}`] };
}

/** Drafts that reasoning solves and that fall short all the same are added to `lesser`. */
function attempt(piece: Workpiece, brief: Brief, least: number, mostDrafts: number, lesser: Draft[] = []): Outcome {
  const { difficulty } = piece;
  const { template } = brief;
  let worst: Setback = [0, `no solution was found that the rules${template ? ' and the template' : ''} allow`];
  let listed: Draft[] | undefined;
  for (let plantings = 0, drafts = 0; plantings < MOST_PLANTINGS && drafts < mostDrafts; plantings++) {
    const isStrict = !template || (drafts < DRAFTS_BEFORE_LENIENCE && plantings < MOST_PLANTINGS / 4);
    piece.isLayout &&= drafts < 2 * DRAFTS_BEFORE_LENIENCE && plantings < MOST_PLANTINGS / 2;
    piece.isCramped = template !== undefined && plantings - drafts > PLANTINGS_BEFORE_CRAMPED;
    if (plantings === PLANTINGS_BEFORE_LISTING) listed = distinctDrafts(piece);
    if (listed && drafts > PLANTINGS_BEFORE_LISTING + DRAFTS_PER_LISTED * listed.length) break;
    const planted = listed ? dress(piece, piece.pick(listed)) : plant(piece);
    if (!planted) continue;
    drafts++;
    if (drafts === 1) brief.reached(`a first draft that ${difficulty} reasoning could not yet solve`);
    const solvable = makeSolvable(piece, planted, isStrict);
    if (solvable && drafts === 1) brief.reached('a first draft with one solution, not yet thinned and graded');
    const result = solvable
      ? finish(piece, solvable, least, isStrict)
      : { setback: [1, `none that was tried could be solved by ${difficulty} reasoning`] as const };
    if (!('setback' in result)) return result;
    if (solvable) lesser.push(solvable);
    if (result.setback[0] >= worst[0]) worst = result.setback;
    brief.reached(`draft ${drafts}, and ${worst[1]}`);
  }
  return { setback: worst };
}

/** A template that leaves only its key to be placed has whatever difficulty it has. */
function gradedAsGiven(piece: Workpiece, { difficulty }: Brief): Graded {
  const draft = asGiven(piece);
  const grading = grade(piece, draft);
  const isTooHard = grading.tooHardAt !== undefined;
  if (difficulty && (isTooHard || grading.steps < LEAST_STEPS[difficulty])) {
    const how = isTooHard ? 'too hard' : 'too easy';
    throw new InputError(`this template leaves no clue or region to choose, and it is ${how} to be ${difficulty}`);
  }
  return [draft, grading];
}

export function makePencilPuzzle(ruleSet: RuleSet, key: AnswerKey | undefined, brief: Brief): Board {
  let piece = new Workpiece(ruleSet, brief);
  const { difficulty, sheet, isLayout } = piece;
  brief.allow(TRIAL_BYTES_PER_CELL * sheet.size);
  const { template } = brief;
  const isFree = brief.difficulty === undefined;
  const mostDrafts = Math.max(MOST_DRAFTS, MOST_CELLS / sheet.size);
  if (template && piece.open.length === 0 && !piece.cutsRegions) {
    const [draft, { order }] = gradedAsGiven(piece, brief);
    return withKey(piece, draft, key, order, brief);
  }
  brief.reached('no solution to build on');
  requireSolution(piece);
  const lesser: Draft[] = [];
  let result = attempt(
    piece,
    brief,
    LEAST_STEPS[difficulty],
    isFree && template ? DRAFTS_AT_USUAL : mostDrafts,
    lesser,
  );
  // A difficulty that nobody asked for gives way to a small board or a template.
  const isEased = isFree && 'setback' in result && result.setback[0] > 0;
  for (const draft of isEased ? lesser : []) if ('setback' in result) result = finish(piece, draft, 0, !template);
  if (isEased && 'setback' in result) {
    piece = new Workpiece(ruleSet, { ...brief, difficulty: 'hard' });
    result = attempt(piece, brief, 0, mostDrafts);
  }
  const extreme = isEased && 'setback' in result ? uniqueBySearch(piece) : undefined;
  if (extreme) result = [extreme, grade(piece, extreme)];
  if ('setback' in result) {
    const what = `${isFree ? '' : `${difficulty} `}${formatSize(sheet)} ${brief.type.name}`;
    throw new InputError(`no ${what} could be made${template ? ' from this template' : ''}: ${result.setback[1]}`);
  }
  const [draft, { order }] = result;
  if (isEased) brief.warn(`there is little room for a ${difficulty} puzzle here, so this one may be easier or harder`);
  if (isLayout && piece.open.some((cell) => draft.grid[cell] === EMPTY))
    brief.warn('no puzzle was found with a clue at every _ of the template, so some are left empty');
  return withKey(piece, draft, key, order, brief);
}
