// The search that makes assembly and fractal mazes: plant a solution, change the board until it is the only one, and then
// go on changing it for as long as that makes it a better puzzle.
import { InputError } from '../../../base/errors.ts';
import type { GeneratorContext } from '../../../core/making.ts';
import type { PuzzleData } from '../../../core/puzzle-type.ts';
import { compare, LACKS, type Score, Scorer } from './scorer.ts';
import type { PlantedDraft, PlantingStrategy } from './strategy.ts';

/** Boards that are too hard for their steps get this many times more at each attempt. */
const STEPS_GROWTH = 1.25;
/** After so many drafts that met the request and stayed dull, the request is taken to leave no room for better. */
const MOST_DULL_DRAFTS = 12;

type ScoredBoard = Score & { readonly board: PuzzleData };

/** Keeps each change that leaves the draft no worse. Undefined if the draft is too hard to judge. */
function climb(
  first: PlantedDraft,
  scorer: Scorer,
  { patience, polish }: PlantingStrategy,
  { allow }: GeneratorContext,
): ScoredBoard | undefined {
  let draft = first;
  let best = scorer.score(first.board);
  if (!best) return undefined;
  for (let tries = 0; tries < (best.lacks === LACKS.nothing ? polish : patience); tries++) {
    allow(0);
    const next = draft.vary(best.solutions);
    const score: Score | undefined = next && scorer.score(next.board, best);
    if (!next || !score || compare(score, best) > 0) continue;
    if (best.lacks !== LACKS.nothing && compare(score, best) < 0) tries = 0;
    draft = next;
    best = score;
  }
  return { ...best, board: draft.board };
}

/** A very short route lacks few steps only because it has so few. */
const dullShare = ({ distance, solutions }: Score): number => distance / (solutions[0].route?.length ?? 1) ** 2;

function tryEvery(boards: Iterable<PuzzleData>, scorer: Scorer): ScoredBoard {
  let best: ScoredBoard | undefined;
  scorer.steps = Number.POSITIVE_INFINITY;
  for (const board of boards) {
    const score = scorer.score(board, best);
    if (score && (!best || compare(score, best) < 0)) best = { ...score, board };
  }
  if (best && best.lacks >= LACKS.interest) return best;
  const lack = ['a solution', 'only one solution', 'what is asked for', 'one solution for each further goal'];
  throw new InputError(`no way to fill this template has ${lack[best?.lacks ?? LACKS.solution]}`);
}

function search(scorer: Scorer, strategy: PlantingStrategy, context: GeneratorContext): ScoredBoard {
  let best: ScoredBoard | undefined;
  for (let attempt = 0, dull = 0; ; attempt++) {
    context.allow(0);
    const draft = strategy.plant(attempt);
    const climbed = draft && climb(draft, scorer, strategy, context);
    if (draft && !climbed) scorer.steps = Math.ceil(STEPS_GROWTH * scorer.steps);
    if (!climbed || climbed.lacks < LACKS.interest) continue;
    if (climbed.lacks === LACKS.nothing) return climbed;
    if (!best || dullShare(climbed) < dullShare(best)) best = climbed;
    if (++dull === MOST_DULL_DRAFTS) return best;
  }
}

export function plantAndClimb(context: GeneratorContext, strategy: PlantingStrategy): PuzzleData {
  const scorer = new Scorer(context, strategy);
  const { board, lacks } = strategy.every ? tryEvery(strategy.every, scorer) : search(scorer, strategy, context);
  if (lacks === LACKS.interest) context.warn('this request leaves little room for the rule to matter');
  return board;
}
