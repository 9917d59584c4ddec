import { nameCells } from '../base/name-cells.ts';
import { plural, printable } from '../base/words.ts';
import type { Mistake } from '../core/puzzle-type.ts';
import { type Display, wrapped } from './output.ts';

const MOST_PLACES_PER_RULE = 5;

/** Each broken rule, and under it where. */
export function listMistakes(mistakes: readonly Mistake[], display: Display): string[] {
  return [...new Set(mistakes.map(({ rule }) => rule))].flatMap((rule) => {
    const ofRule = mistakes.filter((mistake) => mistake.rule === rule);
    const places = ofRule
      .slice(0, MOST_PLACES_PER_RULE)
      .map(({ cells, where: named = nameCells(cells), problem, move }) => {
        const where = [move === undefined ? '' : `move ${move}`, named].filter(Boolean).join(', ');
        return wrapped('  ', printable([where, problem].filter(Boolean).join(': ')), display);
      });
    const rest = ofRule.length - places.length;
    return [
      wrapped('Broken rule: ', rule, display),
      ...places,
      ...(rest > 0 ? [`  and in ${plural(rest, 'more place')}`] : []),
    ];
  });
}
