// For a hybrid whose only clues are its regions. Reasoning leaves most of such a board open until very few solutions are
// left, and so cannot show a search the way. The number of solutions can.
import type { Board } from '../core/board.ts';
import type { Layer } from '../core/layer.ts';
import type { Rule } from '../core/rule.ts';
import { Formula } from '../solve/formula.ts';
import { borrowing } from '../solve/trials.ts';
import { type Candidate, isAlike, type PencilContext } from './context.ts';
import { cuttingOf, layersOfRegions } from './cutting.ts';
import { deriveClues } from './derive-clues.ts';
import { trySolving } from './grading.ts';
import { settle } from './settle.ts';

/** The ways to fill one layer are counted no further. */
const MOST_COUNTED = 60;
const STEPS_PER_CELL = 20;
/** The moves for each cell without a new best, after which the search is given up. */
const PATIENCE = 12;
/** This percentage of moves may multiply the solutions so much. */
const UPHILL = { percent: 30, factor: 2 };

/** How many ways there are to fill a layer, but no more than `most`. It is 0 if that takes too long to tell. */
function fillingsOf(context: PencilContext, board: Board, layer: Layer, most: number): number {
  const isOwn = ({ uses }: Rule): boolean => uses.some((name) => name === layer.name);
  // Where no rule ties the layer to another, the rules of the others only take time.
  const isApart = context.ruleSet.rules.every((rule) => !isOwn(rule) || rule.uses.length === 1);
  const bearsOn = (rule: Rule): boolean => !isApart || isOwn(rule);
  return borrowing(context.allow, (allow) => {
    const formula = new Formula(context.ruleSet, board, allow);
    formula.constrain((rule, model) => bearsOn(rule) && rule.constrain(model, board));
    for (let count = 0; count < most; count++) {
      const outcome = formula.solver.run(STEPS_PER_CELL * board.size);
      if (outcome !== 'satisfiable') return outcome === 'paused' ? 0 : count;
      formula.exclude(formula.answer(), (own) => own === layer);
    }
    return most;
  });
}

/** The product of those counts. Undefined if it is 0, or more than is allowed. */
function solutionsOf(context: PencilContext, board: Board, allowed: number): number | undefined {
  let product = 1;
  // Symbols come after shading, and are quicker to count.
  for (const layer of layersOfRegions(context).toReversed()) {
    product *= fillingsOf(context, board, layer, Math.min(MOST_COUNTED, Math.floor(allowed / product) + 1));
    if (product === 0 || product > allowed) return undefined;
  }
  return product;
}

function withAnswer(context: PencilContext, candidate: Candidate): Candidate | undefined {
  const { sheet } = context;
  const wish = { answer: candidate.answer, rank: sheet.cells(), stepsPerCell: STEPS_PER_CELL };
  const answer = settle(context, sheet.board(candidate), wish);
  return answer && deriveClues(context, { ...candidate, answer });
}

export const needsNarrowing = (context: PencilContext): boolean =>
  context.cutsRegions && context.ruleSet.tokens.every(({ isHole }) => isHole) && layersOfRegions(context).length > 1;

/** Moves borders until there is one solution, and then until reasoning finds it. Undefined if the search stalls. */
export function narrowed(context: PencilContext, first: Candidate): Candidate | undefined {
  const { sheet, random } = context;
  let candidate = first;
  let count = Number.POSITIVE_INFINITY;
  let open = Number.POSITIVE_INFINITY;
  let best = { count, open };
  for (let idle = 0; open > 0; idle++) {
    if (idle > PATIENCE * sheet.size) return undefined;
    const regions = cuttingOf(context, candidate).shaken(random.below(sheet.size));
    if (!regions || isAlike({ ...candidate, regions }, candidate)) continue;
    let next: Candidate | undefined = { ...candidate, regions };
    const allowed = count * (random.chance(UPHILL.percent) ? UPHILL.factor : 1);
    const nextCount = solutionsOf(context, sheet.board(next), allowed);
    if (nextCount === undefined) continue;
    if (nextCount === 1) {
      next = withAnswer(context, next);
      const nextOpen = next && trySolving(context, next, []).open.length;
      if (!next || nextOpen === undefined || nextOpen > open) continue;
      open = nextOpen;
    } else open = Number.POSITIVE_INFINITY;
    candidate = next;
    count = nextCount;
    if (count < best.count || open < best.open) {
      best = { count, open };
      idle = 0;
    }
  }
  return candidate;
}
