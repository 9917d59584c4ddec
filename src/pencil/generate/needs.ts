import type { Rule } from '../core/rule.ts';
import { answersOf } from '../solve/trials.ts';
import type { Candidate, PencilContext } from './context.ts';

/** A puzzle that is not soon solved without a rule has a use for it too. */
const STEPS_PER_CELL = 50;

/** A variant has to need each rule that was added, and the clues or regions of each genre in it. The rest may be idle. */
function mayBeIdle({ variant }: PencilContext, { name, tokens = [], regionSizes }: Rule): boolean {
  if (!variant || tokens.length > 0 || regionSizes) return false;
  return !variant.changes.with?.split(', ').some((entry) => entry.split(' ')[0] === name);
}

/** A rule that the puzzle could do without, if there is one. */
export function idleRule(context: PencilContext, candidate: Candidate): Rule | undefined {
  const { ruleSet, sheet } = context;
  const board = sheet.board(candidate);
  const rules = ruleSet.rules.filter(({ uses }) => uses.length > 0);
  return ruleSet.rules.find((rule) => {
    if (rule.matters) return !rule.matters(ruleSet.moved(candidate.answer, board), board);
    if (rule.uses.length === 0) return false;
    const switches = Object.entries(rule.keys ?? {}).filter(([, key]) => key.layout === 'value');
    const isOff = !rule.presets && switches.length > 0 && switches.every(([name]) => !board.keys[name]);
    const others = rules.filter((other) => other !== rule);
    const isFoundation =
      rule.owns || rule.derives || rule.uses.some((layer) => !others.some(({ uses }) => uses.includes(layer)));
    if (isOff || isFoundation || mayBeIdle(context, rule)) return false;
    return answersOf(ruleSet.without(rule), board, 2, context.allow, STEPS_PER_CELL * sheet.size)?.length === 1;
  });
}
