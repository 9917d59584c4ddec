// The search that makes assembly and fractal mazes: plant a solution, change the board until it is the only one, and then
// go on changing it for as long as that makes it a better puzzle.
import { InputError } from '../../../base/errors.ts';
import type { GeneratorContext } from '../../../core/making.ts';
import type { PuzzleData } from '../../../core/puzzle-type.ts';
import { Assessor, compare, LACKS, type Standing } from './assessor.ts';
import type { Draft, Hint } from './hint.ts';

/** Boards that are too hard for their steps get this many times more at each attempt. */
const STEPS_GROWTH = 1.25;
/** After so many drafts that met the order and stayed dull, the order is taken to leave no room for better. */
const MOST_DULL_DRAFTS = 12;

type Grown = Standing & { readonly board: PuzzleData };

/** Keeps each change that leaves the draft no worse. Undefined if the draft is too hard to judge. */
function grow(
  first: Draft,
  assessor: Assessor,
  { patience, polish }: Hint,
  { allow }: GeneratorContext,
): Grown | undefined {
  let [draft, best] = [first, assessor.assess(first.board)];
  if (!best) return undefined;
  for (let tries = 0; tries < (best.lacks === LACKS.nothing ? polish : patience); tries++) {
    allow(0);
    const next = draft.vary(best.solutions);
    const standing: Standing | undefined = next && assessor.assess(next.board, best);
    if (!next || !standing || compare(standing, best) > 0) continue;
    if (best.lacks !== LACKS.nothing && compare(standing, best) < 0) tries = 0;
    [draft, best] = [next, standing];
  }
  return { ...best, board: draft.board };
}

/** A very short route lacks few steps only because it has so few. */
const dullShare = ({ distance, solutions }: Standing): number => distance / (solutions[0].route?.length ?? 1) ** 2;

function tryEvery(boards: Iterable<PuzzleData>, assessor: Assessor): Grown {
  let best: Grown | undefined;
  assessor.steps = Number.POSITIVE_INFINITY;
  for (const board of boards) {
    const standing = assessor.assess(board, best);
    if (standing && (!best || compare(standing, best) < 0)) best = { ...standing, board };
  }
  if (best && best.lacks >= LACKS.interest) return best;
  const lack = ['a solution', 'only one solution', 'what is asked for', 'one solution for each further goal'];
  throw new InputError(`no way to fill this template has ${lack[best?.lacks ?? LACKS.solution]}`);
}

function search(assessor: Assessor, hint: Hint, context: GeneratorContext): Grown {
  let best: Grown | undefined;
  for (let attempt = 0, dull = 0; ; attempt++) {
    context.allow(0);
    const draft = hint.plant(attempt);
    const grown = draft && grow(draft, assessor, hint, context);
    if (draft && !grown) assessor.steps = Math.ceil(STEPS_GROWTH * assessor.steps);
    if (!grown || grown.lacks < LACKS.interest) continue;
    if (grown.lacks === LACKS.nothing) return grown;
    if (!best || dullShare(grown) < dullShare(best)) best = grown;
    if (++dull === MOST_DULL_DRAFTS) return best;
  }
}

export function cultivate(context: GeneratorContext, hint: Hint): PuzzleData {
  const assessor = new Assessor(context, hint);
  const { board, lacks } = hint.every ? tryEvery(hint.every, assessor) : search(assessor, hint, context);
  if (lacks === LACKS.interest) context.warn('this order leaves little room for the rule to matter');
  return board;
}
