import { kind, problemOfCall, shape } from '../../base/arguments.ts';
import { RuleError } from '../../base/errors.ts';
import type { Board } from '../core/board.ts';
import type { RegionSizes } from '../core/hints.ts';
import type { RuleSet } from '../core/rule-set.ts';

export type Sizes = Required<Omit<RegionSizes, 'count'>> & RegionSizes;

const USUAL_SIZE = 5;
const LARGEST_OVER_USUAL = 2.2;
const SIZE = kind('a number from 1', (value) => typeof value === 'number' && value >= 1);
const COUNT = kind('a whole number from 1', (value) => Number.isInteger(value) && Number(value) >= 1);
const SIZES = shape({ smallest: SIZE, usual: SIZE, largest: SIZE, count: COUNT });

/** What the rule that fixes their number asks for, or else the last, but too small for no rule. The sizes that it leaves out follow from the others. */
export function regionSizesOf({ rules }: RuleSet, board: Board): Sizes {
  const all = rules.flatMap(({ regionSizes }) => regionSizes?.(board) ?? []);
  for (const sizes of all) {
    const problem = problemOfCall('regionSizes', { 'its result': [sizes, SIZES] });
    if (problem) throw new RuleError(problem);
  }
  const asked = all.find(({ count }) => count !== undefined) ?? all.at(-1) ?? {};
  const { count } = asked;
  const least = asked.smallest ?? Math.min(2, asked.largest ?? 2);
  const smallest = count ? Math.max(least, ...all.map((sizes) => sizes.smallest ?? 1)) : least;
  const mean = count ? board.size / count : Math.min(USUAL_SIZE, (smallest + (asked.largest ?? Infinity)) / 2);
  const { usual = Math.max(smallest, mean), largest = Math.round(LARGEST_OVER_USUAL * usual) } = asked;
  return { count, smallest, usual, largest };
}
