// The rules of a pencil puzzle as solvers read them.
import { listed } from '../../base/words.ts';
import type { Key } from '../../core/keys.ts';
import { capitalised, quoted, wordsOfAll } from '../../core/says.ts';
import type { Layer } from './answer.ts';
import { type Board, HOLE } from './board.ts';
import type { Rule } from './rule.ts';

interface Rules {
  readonly rules: readonly Rule[];
  readonly layers: readonly Layer[];
  readonly loopOn: 'cells' | 'corners';
  readonly keys: Readonly<Record<string, Key>>;
}

export function aboutSolidCells({ layers, loopOn, keys }: Rules, board?: Board): string | false {
  const tokens = Object.values(keys).flatMap((key) => (key.layout === 'grid' ? key.tokens : []));
  const hasHole = board?.cells().some((cell) => board.text('regions', cell) === HOLE);
  const present = tokens.filter(
    (token) => token.solid && (!board || (board.tokens.includes(token) ? board.clues(token).length > 0 : hasHole)),
  );
  const names = [...new Set(present.map(({ called = 'blocked clue cells' }) => called))];
  const bans = [
    layers.includes('loop') && loopOn === 'cells' && 'are not on the loop',
    layers.includes('shaded') && 'are not shaded',
    layers.includes('bulbs') && 'hold no bulb',
  ].filter((ban) => ban !== false);
  return names.length > 0 && bans.length > 0 && `${capitalised(listed(names))} ${listed(bans)}.`;
}

/** For one board or for any: the aim, the rules that apply, and what its less usual clues mean. */
export function wordsOfRules({ rules, layers }: Rules, board?: Board): string[] {
  // Loops, bulbs and numbers each have a rule that asks for them, and shading has none.
  const aim = layers[0] === 'shaded' && !layers.includes('numbers') ? ['Shade some cells.'] : [];
  const legend = board?.tokens.flatMap((token) => board.clues(token).flatMap(({ clue }) => token.legend?.(clue) || []));
  const sayings = rules.map(({ says }) => says);
  return [...aim, ...wordsOfAll(sayings, board), ...new Set(legend)];
}

export interface Wording {
  /** As they are printed, so that a hint can cite one by its number. */
  readonly all: readonly string[];
  quote(rule: Rule): string;
}

export function wordingOf(ruleSet: Rules, board: Board): Wording {
  const byRule = new Map(ruleSet.rules.map((rule) => [rule, quoted(rule.says, board)]));
  return { all: wordsOfRules(ruleSet, board), quote: (rule) => byRule.get(rule) ?? quoted(rule.says, board) };
}
