import { InputError, START } from '../base/errors.ts';
import { blankBlock, type Key } from '../core/keys.ts';
import type { Change } from '../core/making.ts';
import type { Puzzle } from '../core/puzzle-type.ts';

/** A word may give way to several or to none, and a row that is left without two terminals or its joint goes. */
function changedRows(
  rows: Puzzle['blocks'][string],
  changes: readonly Change[],
  layout: Key['layout'],
): Puzzle['blocks'][string] {
  const result = [...rows];
  for (const { row, column, to } of changes) {
    const at = row < rows.length ? row : result.length;
    result[at] = result[at]?.with(column, to) ?? to.split(' ');
  }
  if (layout === 'groups') return result.filter(([first]) => first !== '');
  if (layout !== 'words') return result;
  const isGone = (words: readonly string[], row: number): boolean =>
    words.includes('') &&
    (words.length < 3 || (/^[-<>]$/.test(rows[row]?.[1] ?? '') && (words[1] === '' || rows[row][1] !== '-')));
  return result.flatMap((words, row) =>
    isGone(words, row) ? [] : [words.filter(Boolean).flatMap((word) => word.split(' '))],
  );
}

/** @internal The tokens of a block, or the words of a key as one row. */
export const rowsOf = ({ blocks, keys }: Puzzle, name: string): Puzzle['blocks'][string] | undefined =>
  blocks[name] ?? (keys[name] === undefined ? undefined : [keys[name].split(' ')]);

function rebuilt(puzzle: Puzzle, blocks: Puzzle['blocks'], values: Puzzle['keys']): Puzzle {
  const { type, changed } = puzzle;
  const inherited = Object.entries(values).filter(([name]) => name in puzzle.keys && !changed?.includes(name));
  const keys = { ...puzzle.keys, ...Object.fromEntries(inherited) };
  const raw = Object.entries(type.readRaw ? blocks : {}).map(([name, rows]) => [
    name,
    {
      label: { ...START, text: `${name}:` },
      lines: rows.map((row) => row.join(' ')),
      tabbed: false,
      locate: () => START,
    },
  ]);
  const result = {
    ...puzzle,
    keys,
    blocks: { ...blocks },
    ...type.readRaw?.({ blocks: Object.fromEntries(raw), keys, changed, size: undefined }),
  };
  type.validate?.(result, () => {});
  return result;
}

/** @internal A puzzle and its goals with some tokens changed. Undefined if that makes it no valid puzzle. */
export function withChanges(puzzle: Puzzle, changes: readonly Change[]): Puzzle | undefined {
  const blocks = { ...puzzle.blocks };
  const values: Record<string, string> = {};
  for (const name of new Set(changes.map(({ block }) => block))) {
    const rows = rowsOf(puzzle, name) ?? blankBlock(puzzle.type.keys[name], puzzle);
    const fresh = changedRows(
      rows,
      changes.filter(({ block }) => block === name),
      puzzle.type.keys[name].layout,
    );
    if (puzzle.type.keys[name].layout === 'value') values[name] = fresh[0].join(' ');
    else blocks[name] = fresh;
  }
  try {
    return {
      ...rebuilt(puzzle, blocks, values),
      ...(puzzle.goals && { goals: puzzle.goals.map((goal) => rebuilt(goal, blocks, values)) }),
    };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
