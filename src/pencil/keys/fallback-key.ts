import { DOWN, RIGHT, type Stop } from '../../base/grid.ts';
import type { Entry } from '../../core/key-shape.ts';
import { countsByColumn, countsPerLine } from '../../core/line-counts.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { KeyDigit } from '../core/layer.ts';
import type { RuleSet } from '../core/rule-set.ts';

/** The sum of what each layer counts, so that a solver cannot leave one out. Those with other rows have to be passed over. */
export function digitOfAllLayers(ruleSet: RuleSet): KeyDigit {
  const all = ruleSet.shown.filter((layer) => !ruleSet.deriverOf(layer)).map(({ keyDigit }) => keyDigit);
  const digits = all.filter(({ isOnCorners }) => !isOnCorners === !all[0].isOnCorners);
  return {
    ...digits[0],
    what: digits.map(({ what }) => what).join(' plus the number of '),
    count: (answer, line, onward) => digits.reduce((sum, { count }) => sum + count(answer, line, onward), 0),
  };
}

/** The key of a puzzle whose type has none, or that lacks the letters or lines for it: a digit for each row. */
export function fallbackKey(keyDigit: KeyDigit, answer: Answer, board: Board): Entry {
  const points = keyDigit.isOnCorners ? board.corners() : board;
  const isByColumn = countsByColumn(points);
  const lines = isByColumn ? points.lines().slice(points.rows) : points.lines().slice(0, points.rows);
  const counted = lines.flatMap((line) =>
    Array<Stop>(keyDigit.count(answer, line, isByColumn ? DOWN : RIGHT)).fill(points.point(line[0])),
  );
  return countsPerLine(keyDigit.what, points, counted, keyDigit.isOnCorners ? ' of dots' : '');
}
