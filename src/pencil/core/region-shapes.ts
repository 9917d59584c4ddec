// The custom of rectangular regions. It is no rule: a board with others is checked as it is, but none is made so.
import type { Board } from './board.ts';
import { isRectangle } from './places.ts';
import type { RuleSet } from './rule-set.ts';

export const wantsRectangles = ({ rules }: RuleSet): boolean => rules.some((rule) => rule.wantsRectangles);

/** The regions that should be rectangles and are not. */
export const misshapenRegions = (ruleSet: RuleSet, board: Board): (readonly number[])[] =>
  wantsRectangles(ruleSet) ? board.regions.filter((cells) => !isRectangle(board, cells)) : [];
