// The rules of a pencil puzzle as solvers read them.
import { listed } from '../../base/words.ts';
import { type Key, tokensOf } from '../../core/keys.ts';
import { capitalised, quoted, wordsOfAll } from '../../core/says.ts';
import type { Token } from '../../core/token.ts';
import { type Board, HOLE } from './board.ts';
import type { Layer } from './layer.ts';
import type { Rule } from './rule.ts';

interface Rules {
  readonly rules: readonly Rule[];
  readonly shown: readonly Layer[];
  readonly tokens: readonly Token[];
}

export function aboutSolidCells(
  layers: readonly Layer[],
  keys: Readonly<Record<string, Key>>,
  board?: Board,
): string | false {
  const hasHole = board?.texts.regions?.includes(HOLE);
  const present = Object.entries(keys).flatMap(([block, key]) =>
    tokensOf(key).filter(
      (token) => token.solid && (!board || (block === 'regions' ? hasHole : board.clues(token).length > 0)),
    ),
  );
  const names = [...new Set(present.map(({ called = 'blocked clue cells' }) => called))];
  if (present.length > 0 && present.every(({ isHole }) => isHole)) return 'Nothing is drawn or written in a hole.';
  const bans = layers.flatMap(({ ban }) => ban ?? []);
  return names.length > 0 && bans.length > 0 && `${capitalised(listed(names))} ${listed(bans)}.`;
}

const mayLackNumbers = (layers: readonly Layer[], board: Board): boolean =>
  layers.some(({ name, blankOn }) => name === 'numbers' && blankOn?.(board) !== undefined);

/** For one board or for any: the aim, the rules that apply, and what its less usual clues mean. */
export function wordsOfRules({ rules, shown, tokens }: Rules, board?: Board): string[] {
  const aim = shown.flatMap((layer, index) =>
    index === 0 || !rules.some(({ derives }) => derives?.layer === layer.name) ? (layer.aim ?? []) : [],
  );
  const legend = tokens.flatMap((token) => board?.clues(token).flatMap(({ clue }) => token.legend?.(clue) || []) ?? []);
  const sayings = rules.map(({ says }) => says);
  const ofEmpty = rules.flatMap(({ saysOfEmpty }) =>
    saysOfEmpty && board && mayLackNumbers(shown, board) ? saysOfEmpty : [],
  );
  return [...new Set([aim, wordsOfAll(sayings, board), ofEmpty, legend].flat())];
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
