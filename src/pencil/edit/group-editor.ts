// Groups of cells with a clue, such as cages, as a setter draws them.
import { InputError } from '../../base/errors.ts';
import { formatPoint, type Grid } from '../../base/grid.ts';
import { type Brush, brush, type Revision, type Rows, spelt, unlessEmpty } from '../../core/play/editor.ts';
import type { Stroke, Typing } from '../../core/play/game.ts';
import { pathOf } from '../../core/play/strokes.ts';
import { capitalised } from '../../core/says.ts';
import { EMPTY, spell, type Token } from '../../core/token.ts';
import { valuesOf } from '../../core/token-values.ts';
import type { Place } from '../../picture/picture.ts';

const HELP =
  'Drag over cells to make a group, or from one to add to it. Click it and type its clue, or Delete to remove it.';

export const nameOf = ([row, column]: Place): string => formatPoint([row >> 1, column >> 1]);

/** The brush for one block of groups, and what it does. */
export interface GroupEditor {
  readonly brush: Brush;
  stroked(stroke: Stroke, grid: Grid): Revision;
  typed(typing: Typing): Revision;
}

export const withRows = (block: string, rows: Rows): Revision => ({
  blocks: { [block]: unlessEmpty(rows) },
});

/** One block, in which each row is a clue and then its cells. */
export class Groups implements GroupEditor {
  readonly brush: Brush;
  private readonly block: string;
  private readonly tokens: readonly Token[];
  private readonly rows: Rows;

  constructor(block: string, tokens: readonly Token[], rows: Rows = []) {
    this.brush = { ...brush(capitalised(block), HELP), takesNumbers: true };
    this.block = block;
    this.tokens = tokens;
    this.rows = rows;
  }

  stroked({ places, isSecondary }: Stroke, grid: Grid): Revision {
    const path = pathOf(places, 'cells', grid);
    if (path.length === 0) return {};
    const row = this.rowAt(path[0]);
    if (isSecondary) return this.without(row);
    const added = new Set(path.filter((cell) => this.rowAt(cell) < 0).map(nameOf));
    if (row >= 0) return this.revision(this.rows.with(row, [...this.rows[row], ...added]));
    const clue = spell(this.tokens, '?') ?? valuesOf(this.tokens[0], grid.size)[0] ?? EMPTY;
    return this.revision([...this.rows, [clue, ...added]]);
  }

  typed({ at, text }: Typing): Revision {
    const row = this.rowAt(at);
    if (text === '') return this.without(row);
    if (row < 0) throw new InputError(`${nameOf(at)} is in no group; drag over its cells first`);
    return this.revision(this.rows.with(row, this.rows[row].with(0, spelt(this.tokens, text))));
  }

  private rowAt(cell: Place): number {
    return this.rows.findIndex((words) => words.includes(nameOf(cell), 1));
  }

  private without(row: number): Revision {
    return this.revision(this.rows.filter((_, index) => index !== row));
  }

  private revision(rows: Rows): Revision {
    return withRows(this.block, rows);
  }
}
