// The keys and blocks that a pencil puzzle's file has, given its rules.
import { boardKey, cellList, type Key, lineList } from '../../core/keys.ts';
import { defineToken, type Token } from '../../core/token.ts';
import { keyOfBlock } from './block-key.ts';
import type { Rule } from './rule.ts';

const letter = defineToken({
  looks: 'A-Z',
  means: 'a letter',
  read: (text) => (/^[a-z]$/i.test(text) ? text : undefined),
});

const SHARED_KEYS: Readonly<Record<string, Key>> = {
  letters: { layout: 'grid', means: 'letters for the answer key', tokens: [letter] },
  marked: boardKey(lineList('lines for the answer key')),
  locked: boardKey(cellList('cells that must stay as they are')),
};

export function keysOfRules(
  rules: readonly Rule[],
  tokens: ReadonlyMap<string, readonly Token[]>,
): Record<string, Key> {
  // Where two rules declare one key, the one that allows more tokens has its way.
  const declared: Record<string, Key> = {};
  const breadth = (key?: Key): number => {
    if (key?.layout === 'grid') return key.tokens.length;
    return key ? 0 : -1;
  };
  for (const [name, key] of rules.flatMap(({ keys }) => Object.entries(keys ?? {}))) {
    if (breadth(key) > breadth(declared[name])) declared[name] = key;
  }
  const { regions, ...others } = declared;
  const used = [...tokens].filter(([, list]) => list.length > 0);
  // Something has to give the board its size, and a list of groups cannot.
  const givesSize = ([, [token]]: [string, readonly Token[]]): boolean => token?.site !== 'cells';
  const blocks = regions || used.some(givesSize) ? used : [...tokens];
  const isOnlyBlock = !regions && blocks.length === 1;
  const main = blocks.find(givesSize)?.[0];
  const clues = blocks.map(([block, list]) => {
    const key = keyOfBlock(block, list, isOnlyBlock);
    return [block, block === main ? { ...key, isBoard: true } : key];
  });
  return { ...(regions && { regions }), ...Object.fromEntries(clues), ...others, ...SHARED_KEYS };
}
