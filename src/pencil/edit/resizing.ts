// A pencil puzzle on a board of another size.
import { Grid, parsePoint, type Size } from '../../base/grid.ts';
import { blankBlock } from '../../core/keys.ts';
import { filled, mapped, type Revision, type Rows, unlessEmpty } from '../../core/play/editor.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY } from '../../core/token.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { innerWalls } from './region-editor.ts';
import { NO_REGION, spreadRegions } from './spread-regions.ts';

export function resized({ tokensByBlock, keys: layouts }: RuleSet, { blocks, keys }: Puzzle, size: Size): Revision {
  const fits = (word: string): boolean =>
    Number(/r(\d+)/.exec(word)?.[1] ?? 0) <= size.rows && Number(/c(\d+)/.exec(word)?.[1] ?? 0) <= size.columns;
  const padded = (rows: Rows, blank: string): Rows => filled(size, (row, column) => rows[row]?.[column] ?? blank);
  const { letters, regions, walls } = blocks;
  const fitted = (name: string): Rows | undefined => {
    const rows = blocks[name];
    if (!rows) return undefined;
    const empty = blankBlock(layouts[name], size);
    // A group stays only if all its cells do.
    if (empty.length === 0) return unlessEmpty(rows.filter((words) => words.filter(parsePoint).every(fits)));
    return mapped(empty, (text, row, column) => rows[row]?.[column] ?? text);
  };
  return {
    keys: Object.fromEntries(
      ['marked', 'locked'].map((name) => [name, keys[name]?.split(' ').filter(fits).join(' ') || undefined]),
    ),
    blocks: {
      ...Object.fromEntries([...tokensByBlock.keys()].map((name) => [name, fitted(name)])),
      letters: letters && padded(letters, EMPTY),
      regions: regions && spreadRegions(new Grid(size.rows, size.columns), padded(regions, NO_REGION).flat()),
      walls: walls && innerWalls(walls, size),
    },
  };
}
