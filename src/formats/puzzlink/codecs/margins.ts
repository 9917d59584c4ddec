import type { Size } from '../../../base/grid.ts';
import type { Blocks, Body } from './genre.ts';
import { type ClueCode, readRuns, writeRuns } from './runs.ts';

export type Margin = 'top' | 'bottom' | 'left' | 'right';

/** In puzz.link's order. */
export const ALL_MARGINS: readonly Margin[] = ['top', 'bottom', 'left', 'right'];

export const lengthOf = (margin: Margin, { rows, columns }: Size): number =>
  margin === 'top' || margin === 'bottom' ? columns : rows;

export const marginOf = (blocks: Blocks, margin: Margin, size: Size): readonly string[] =>
  blocks[margin]?.[0] ?? Array<string>(lengthOf(margin, size)).fill('.');

/** A clue or a blank for each row and column, one margin after another. */
export function clueMargins(code: ClueCode, margins = ALL_MARGINS): Body {
  return {
    carries: margins,
    read(reader, grid) {
      const count = margins.reduce((sum, margin) => sum + lengthOf(margin, grid), 0);
      const tokens = readRuns(reader, count, code);
      return Object.fromEntries(margins.map((margin) => [margin, [tokens.splice(0, lengthOf(margin, grid))]]));
    },
    write(blocks, grid) {
      const tokens = margins.flatMap((margin) => marginOf(blocks, margin, grid));
      return writeRuns(tokens, code);
    },
  };
}
