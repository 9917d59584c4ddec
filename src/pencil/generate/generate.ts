// Makes a pencil puzzle: plants an answer, makes it deducible, thins its clues, and grades what is left.
import { InputError } from '../../base/errors.ts';
import { formatSize, type Size } from '../../base/grid.ts';
import type { GeneratorContext } from '../../core/making.ts';
import type { PuzzleData } from '../../core/puzzle-type.ts';
import { wordsFor } from '../../core/says.ts';
import { EMPTY } from '../../core/token.ts';
import type { RuleSet } from '../core/rule-set.ts';
import type { AnswerKey } from '../keys/answer-keys.ts';
import { TRIAL_BYTES_PER_CELL } from '../solve/trials.ts';
import { type Candidate, PencilContext } from './context.ts';
import { deriveClues } from './derive-clues.ts';
import { asGiven, distinctCandidates, requireSolution, uniqueBySearch } from './fixed.ts';
import { type Graded, grade } from './grading.ts';
import { withGroupsLaid } from './groups/lay.ts';
import { harden, makeSolvable } from './improve.ts';
import { withKey } from './key-places.ts';
import { withLesson } from './lesson.ts';
import { idleRule } from './needs.ts';
import { plant } from './plant.ts';
import { prune } from './prune.ts';
import { removeClues } from './remove-clues.ts';

/** The fewest steps that a puzzle must have of its own difficulty. */
const LEAST_STEPS = { easy: 0, medium: 1, hard: 2, extreme: 2 } as const;
const MOST_PLANTINGS = 1000;
/** A request is given up after this many candidates, or on a small board after candidates with so many cells in all. */
const MOST_CANDIDATES = 40;
const MOST_CELLS = 5000;
/** A template may leave no room for good looks or for every rule, so after so many candidates they are not insisted on. */
const CANDIDATES_BEFORE_LENIENCE = 6;
/** The candidates that a template gets at the usual difficulty, if none is asked for. Its layout outlasts them. */
const CANDIDATES_AT_USUAL = 10;
const PLANTINGS_BEFORE_CRAMPED = 50;
const PLANTINGS_BEFORE_LISTING = 2;
const CANDIDATES_PER_LISTED = 4;
const ROUNDS_PER_CANDIDATE = 5;

/** Puts clues back, nearest first, where the path that takes the easiest step each time has met too hard a one. */
function withinGrade(context: PencilContext, thinned: Candidate): Graded | undefined {
  const { sheet } = context;
  let full: Candidate | undefined;
  for (let candidate = thinned; ; ) {
    const grading = grade(context, candidate);
    const { tooHardAt } = grading;
    if (tooHardAt === undefined) return [candidate, grading];
    const { clues } = candidate;
    full ??= deriveClues(context, thinned) ?? thinned;
    const fullClues = full.clues;
    const [nearest] = context.open
      .filter((cell) => clues[cell] !== fullClues[cell])
      .sort((one, other) => sheet.distance(one, tooHardAt) - sheet.distance(other, tooHardAt));
    if (nearest === undefined) return undefined;
    candidate = {
      ...candidate,
      clues: clues.map((text, cell) => (context.pair(nearest).includes(cell) ? fullClues[cell] : text)),
    };
  }
}

/** What stood in the way of an order, with how far that is along the road to a puzzle. */
type Setback = readonly [stage: number, why: string];
type Outcome = Graded | { setback: Setback };

function finish(common: PencilContext, solvable: Candidate, least: number, isStrict: boolean): Outcome {
  const context = solvable.laidIn ?? common;
  const { difficulty } = context;
  for (let round = 0, latest = solvable; round < ROUNDS_PER_CANDIDATE; round++) {
    const thinned = removeClues(context, latest);
    const graded = thinned && withinGrade(context, thinned);
    if (!graded) break;
    if (graded[1].steps >= least) {
      const pruned = prune(context, graded, least);
      const idle = isStrict ? idleRule(context, pruned[0]) : undefined;
      return idle ? { setback: [3, `none that was tried had a use for the rule "${wordsFor(idle.says)}"`] } : pruned;
    }
    const harder = harden(context, graded, least, isStrict);
    if (!harder) break;
    [latest] = harder;
  }
  const why = context.needs
    ? `none that was tried needed ${context.needs}`
    : `those that were tried were all easier than ${difficulty}`;
  return { setback: [2, why] };
}

/** Candidates that reasoning solves and that fall short all the same are added to `lesser`. */
function attempt(
  context: PencilContext,
  request: GeneratorContext,
  least: number,
  mostCandidates: number,
  lesser: Candidate[] = [],
): Outcome {
  const { difficulty } = context;
  const { template } = request;
  let worst: Setback = [0, `no solution was found that the rules${template ? ' and the template' : ''} allow`];
  let listed: Candidate[] | undefined;
  for (let plantings = 0, candidates = 0; plantings < MOST_PLANTINGS && candidates < mostCandidates; plantings++) {
    const isStrict = !template || (candidates < CANDIDATES_BEFORE_LENIENCE && plantings < MOST_PLANTINGS / 4);
    context.isLayout &&= candidates < 2 * CANDIDATES_BEFORE_LENIENCE && plantings < MOST_PLANTINGS / 2;
    context.isCramped = template !== undefined && plantings - candidates > PLANTINGS_BEFORE_CRAMPED;
    if (plantings === PLANTINGS_BEFORE_LISTING) listed = distinctCandidates(context);
    if (listed && candidates > PLANTINGS_BEFORE_LISTING + CANDIDATES_PER_LISTED * listed.length) break;
    const planted = listed ? deriveClues(context, context.random.pick(listed)) : plant(context);
    if (!planted) continue;
    candidates++;
    if (candidates === 1) request.reached(`a first draft that ${difficulty} reasoning could not yet solve`);
    const laid = withGroupsLaid(context, planted, least);
    const solvable = laid && makeSolvable(laid.laidIn ?? context, laid, isStrict);
    if (solvable && candidates === 1) request.reached('a first draft with one solution, not yet thinned and graded');
    const result = solvable
      ? finish(context, solvable, least, isStrict)
      : { setback: [1, `none that was tried could be solved by ${difficulty} reasoning`] as const };
    if (!('setback' in result)) return result;
    if (solvable) lesser.push(solvable);
    if (result.setback[0] >= worst[0]) worst = result.setback;
    request.reached(`draft ${candidates}, and ${worst[1]}`);
  }
  return { setback: worst };
}

/** A template that leaves only its key to be placed has whatever difficulty it has. */
function gradedAsGiven(context: PencilContext, { difficulty }: GeneratorContext): Graded {
  const candidate = asGiven(context);
  const grading = grade(context, candidate);
  const isTooHard = grading.tooHardAt !== undefined;
  if (context.needs && grading.steps === 0)
    throw new InputError(`this template leaves no clue or region to choose, and its path has no ${context.needs}`);
  if (difficulty && (isTooHard || grading.steps < LEAST_STEPS[difficulty])) {
    const how = isTooHard ? 'too hard' : 'too easy';
    throw new InputError(`this template leaves no clue or region to choose, and it is ${how} to be ${difficulty}`);
  }
  return [candidate, grading];
}

/** With the size and the keys that the genre usually has, where none are asked for. */
function completed({ rules }: RuleSet, usual: Size, request: GeneratorContext): GeneratorContext & Size {
  const { rows = usual.rows, columns = usual.columns } = request;
  // A template that lacks a key means what a puzzle file would.
  const usualKeys = request.template ? [] : rules.map((rule) => rule.usualKeys?.({ rows, columns }));
  const usualSymmetry = request.template ? undefined : rules.find((rule) => rule.usualSymmetry)?.usualSymmetry;
  const symmetry = request.symmetry ?? usualSymmetry;
  return { ...request, rows, columns, symmetry, keys: Object.assign({}, ...usualKeys, request.keys) };
}

export function makePencilPuzzle(
  ruleSet: RuleSet,
  key: AnswerKey | undefined,
  usual: Size,
  given: GeneratorContext,
): PuzzleData {
  const request = completed(ruleSet, usual, withLesson(given, ruleSet));
  let context = new PencilContext(ruleSet, request);
  const { difficulty, sheet, isLayout } = context;
  request.allow(TRIAL_BYTES_PER_CELL * sheet.size);
  const { template } = request;
  const isFree = request.difficulty === undefined;
  const mostCandidates = Math.max(MOST_CANDIDATES, MOST_CELLS / sheet.size);
  if (template && context.open.length === 0 && !context.cutsRegions) {
    const [candidate] = gradedAsGiven(context, request);
    return withKey(context, candidate, key, request);
  }
  request.reached('no solution to build on');
  requireSolution(context);
  const lesser: Candidate[] = [];
  let result = attempt(
    context,
    request,
    request.needs ? 1 : LEAST_STEPS[difficulty],
    isFree && template ? CANDIDATES_AT_USUAL : mostCandidates,
    lesser,
  );
  // A difficulty that nobody asked for gives way to a small board or a template.
  const isEased = isFree && 'setback' in result && result.setback[0] > 0;
  for (const candidate of isEased ? lesser : [])
    if ('setback' in result) result = finish(context, candidate, 0, !template);
  if (isEased && 'setback' in result) {
    context = new PencilContext(ruleSet, { ...request, difficulty: 'hard' });
    result = attempt(context, request, 0, mostCandidates);
  }
  const extreme = isEased && 'setback' in result ? uniqueBySearch(context) : undefined;
  if (extreme) result = [extreme, grade(context, extreme)];
  if ('setback' in result) {
    const what = `${isFree ? '' : `${difficulty} `}${formatSize(sheet)} ${request.type.name}`;
    throw new InputError(`no ${what} could be made${template ? ' from this template' : ''}: ${result.setback[1]}`);
  }
  const [candidate] = result;
  if (isEased)
    request.warn(`there is little room for a ${difficulty} puzzle here, so this one may be easier or harder`);
  if (isLayout && context.open.some((cell) => candidate.clues[cell] === EMPTY))
    request.warn('no puzzle was found with a clue at every _ of the template, so some are left empty');
  return withKey(candidate.laidIn ?? context, candidate, key, request);
}
