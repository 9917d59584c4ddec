// Makes a pencil puzzle to order, and decides what gives way where the order cannot be met in full.
import { controls } from '../../base/controls.ts';
import { InputError } from '../../base/errors.ts';
import { formatSize, type Size } from '../../base/grid.ts';
import type { GeneratorContext } from '../../core/making.ts';
import type { PuzzleData } from '../../core/puzzle-type.ts';
import type { RuleSet } from '../core/rule-set.ts';
import type { AnswerKey } from '../keys/answer-keys.ts';
import { TRIAL_BYTES_PER_CELL } from '../solve/trials.ts';
import { attempt, finish, isSetback, type Leftovers, type Setback, STAGE } from './attempt.ts';
import { type Candidate, EXACT, type Latitude, PencilContext } from './context.ts';
import { asGiven, uniqueBySearch } from './fixed.ts';
import { grade } from './grading.ts';
import { withKey } from './key-places.ts';
import { countDepartures, describeDepartures } from './layout.ts';
import { withLesson } from './lesson.ts';
import { scattersOf } from './plant.ts';
import { needsSinglingOut } from './single-out.ts';

/** The fewest steps that a puzzle must have of its own difficulty. */
const LEAST_STEPS = { easy: 0, medium: 1, hard: 2, extreme: 1 } as const;
/** A request is given up after this many candidates, or on a small board after candidates with so many cells in all. */
const MOST_CANDIDATES = 40;
const MOST_CELLS = 5000;
/** A board of fewer cells than this has too few puzzles for still more candidates to help. */
const SMALLEST = 25;
/** The candidates that a template or a very small board gets at the usual difficulty, if none is asked for. */
const CANDIDATES_AT_USUAL = 10;
/** The same for a layout, and all that a layout gets as it is drawn, and with each latitude. */
const LAYOUTS = { atUsual: 2, exact: 10, near: 1 };
/** Each candidate that is singled out has taken a long search. */
const SINGLED_OUT = { atUsual: 1, exact: 2, near: 1 };
/** The places in which a puzzle may depart from a layout, tried in turn. */
const DEPARTURES = [1, 2, 4, 8, Number.POSITIVE_INFINITY];
/** The nearest to a layout is chosen from so many puzzles. */
const NEAR_PUZZLES = 2;

const askForExtreme = (): string => `ask for ${controls.option('difficulty', 'extreme')}`;

type Order = GeneratorContext & Size;

interface Made {
  readonly context: PencilContext;
  readonly candidate: Candidate;
  /** It need not have the usual difficulty. */
  readonly isEased?: boolean;
}

/** A template that leaves only its key to be placed has whatever difficulty it has, short of extreme. */
function checkedAsGiven(ruleSet: RuleSet, order: Order): Candidate {
  const { difficulty } = order;
  const context = new PencilContext(ruleSet, { ...order, difficulty: difficulty ?? 'hard' });
  const candidate = asGiven(context);
  const { steps, tooHardAt } = grade(context, candidate);
  const refusal = (why: string): InputError =>
    new InputError(`this ${controls.template} leaves no clue or region to choose, and ${why}`);
  if (tooHardAt !== undefined)
    throw refusal(
      difficulty
        ? `it is too hard to be ${difficulty}`
        : `it needs a long what-if or a search; to have it, ${askForExtreme()}`,
    );
  if (context.lesson && steps === 0) throw refusal(`its path has no ${context.lesson.name}`);
  if (difficulty && steps < Math.min(1, LEAST_STEPS[difficulty])) throw refusal(`it is too easy to be ${difficulty}`);
  return candidate;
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

/** A difficulty that nobody asked for gives way to a small board or a template, but never goes beyond hard. */
function make(ruleSet: RuleSet, order: Order, latitude: Latitude): Made | Setback {
  const context = new PencilContext(ruleSet, order, latitude);
  const { template } = order;
  const isFree = order.difficulty === undefined;
  const isLayout = context.layout.size > 0;
  const layouts = needsSinglingOut(context) ? SINGLED_OUT : LAYOUTS;
  const forLayout = latitude === EXACT ? layouts.exact : layouts.near;
  const most = isLayout ? forLayout : Math.max(MOST_CANDIDATES, MOST_CELLS / Math.max(SMALLEST, context.sheet.size));
  const atUsual = Math.min(most, isLayout ? layouts.atUsual : CANDIDATES_AT_USUAL);
  const least = context.lesson ? 1 : LEAST_STEPS[context.difficulty];
  const leftovers: Leftovers = { lesser: [], unsolved: [] };
  // Harder reasoning needs fewer clues beside a layout, and that matters more than the usual difficulty.
  if (!isFree || !latitude.mayAdd) {
    const isCramped = template !== undefined || context.sheet.size <= SMALLEST;
    const result = attempt(context, order, least, isFree && isCramped ? atUsual : most, leftovers);
    if (!isSetback(result)) return { context, candidate: result[0] };
    const isHopeless = result.stage === (isLayout ? STAGE.ambiguous : STAGE.noSolution);
    if (!isFree || isHopeless) return result;
  }
  for (const candidate of leftovers.lesser) {
    const easier = finish(context, candidate, 0, !template);
    if (!isSetback(easier)) return { context, candidate: easier[0], isEased: true };
  }
  const hard = new PencilContext(ruleSet, { ...order, difficulty: 'hard' }, latitude);
  const harder = attempt(hard, order, 0, most, leftovers);
  return isSetback(harder) ? harder : { context: hard, candidate: harder[0], isEased: true };
}

/** For a layout that could not be filled as it is drawn. */
function nearestToLayout(ruleSet: RuleSet, order: Order, mayNeedFewer: boolean): Made | undefined {
  const departuresOf = ({ context, candidate }: Made): number => countDepartures(context, candidate);
  for (const places of DEPARTURES) {
    for (const mayAdd of mayNeedFewer ? [false, true] : [true]) {
      const found: Made[] = [];
      for (let tries = 0; tries < NEAR_PUZZLES && found.length === tries; tries++) {
        const made = make(ruleSet, order, { places, mayAdd });
        if ('why' in made) continue;
        if (departuresOf(made) <= 1) return made;
        found.push(made);
      }
      if (found.length > 0) return found.sort((one, other) => departuresOf(one) - departuresOf(other))[0];
    }
  }
  return undefined;
}

function adviceOn(stage: number, { difficulty }: Order): string {
  if (stage === STAGE.noSolution) return 'some of what it has may clash, so change that or leave more of it open';
  return `leave more of it open${difficulty ? `, or ask for another ${controls.option('difficulty')}` : ''}`;
}

/** The last resorts for a template. Throws an `InputError` that says what stood in the way if there is none. */
function despite({ stage, why }: Setback, context: PencilContext, order: Order): Made {
  const { ruleSet, layout, sheet } = context;
  const { difficulty, template, type } = order;
  // Fewer walls or islands may make a puzzle easier to deduce, but fewer numbers or pearls never do.
  const mayNeedFewer = (stage !== STAGE.unsolved && stage !== STAGE.ambiguous) || scattersOf(context).length > 0;
  const near = layout.size > 0 ? nearestToLayout(ruleSet, order, mayNeedFewer) : undefined;
  if (near) return near;
  const mayBeSearched = stage === STAGE.unsolved && !context.lesson && difficulty !== 'easy' && difficulty !== 'medium';
  const searched = mayBeSearched ? uniqueBySearch(context) : undefined;
  if (searched && difficulty === 'extreme') return { context, candidate: searched };
  const what = `${difficulty ? `${difficulty} ` : ''}${formatSize(sheet)} ${type.name}`;
  const advice = searched
    ? `; it can be filled if a long what-if or a search is allowed, so ${askForExtreme()}`
    : template
      ? `; ${adviceOn(stage, order)}`
      : '';
  throw new InputError(`no ${what} could be made${template ? ` from this ${controls.template}` : ''}: ${why}${advice}`);
}

export function makePencilPuzzle(
  ruleSet: RuleSet,
  key: AnswerKey | undefined,
  usual: Size,
  given: GeneratorContext,
): PuzzleData {
  const order = completed(ruleSet, usual, withLesson(given, ruleSet));
  const first = new PencilContext(ruleSet, order);
  order.allow(TRIAL_BYTES_PER_CELL * first.sheet.size);
  if (order.template && first.open.length === 0 && !first.cutsRegions)
    return withKey(first, checkedAsGiven(ruleSet, order), key, order);
  order.reached('no solution to build on');
  let made = make(ruleSet, order, EXACT);
  // A symmetry that nobody asked for gives way too.
  if ('why' in made && order.symmetry !== given.symmetry) made = make(ruleSet, { ...order, symmetry: 'none' }, EXACT);
  const { context, candidate, isEased } = 'why' in made ? despite(made, first, order) : made;
  const departures = describeDepartures(context, candidate);
  if (isEased)
    order.warn(`there is little room for a ${first.difficulty} puzzle here, so this one may be easier or harder`);
  if (departures) order.warn(departures);
  return withKey(candidate.laidIn ?? context, candidate, key, order);
}
