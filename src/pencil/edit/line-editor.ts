// Lines through cells, such as thermometers, as a setter draws them.
import type { Grid } from '../../base/grid.ts';
import { type Brush, brush, type Revision, type Rows } from '../../core/play/editor.ts';
import type { Stroke, Typing } from '../../core/play/game.ts';
import { pathOf } from '../../core/play/strokes.ts';
import { capitalised } from '../../core/says.ts';
import type { Token } from '../../core/token.ts';
import type { Place } from '../../picture/picture.ts';
import { type GroupEditor, nameOf, withRows } from './group-editor.ts';

/** The cells of a drag, with those that a quick one has jumped over. Going back over it takes its end away. */
function lineAlong(path: readonly Place[]): string[] {
  const names = path.slice(0, 1).map(nameOf);
  let [at] = path;
  for (const to of path) {
    while (nameOf(at) !== nameOf(to)) {
      at = [at[0] + 2 * Math.sign(to[0] - at[0]), at[1] + 2 * Math.sign(to[1] - at[1])];
      const earlier = names.indexOf(nameOf(at));
      if (earlier < 0) names.push(nameOf(at));
      else names.length = earlier + 1;
    }
  }
  return names;
}

export class Lines implements GroupEditor {
  readonly brush: Brush;
  private readonly block: string;
  private readonly rows: Rows;

  constructor(block: string, { group }: Token, rows: Rows = []) {
    const help = `Drag from the first cell of the ${group?.called ?? 'line'} to its last. Click one to remove it.`;
    this.brush = brush(capitalised(block.replaceAll('-', ' ')), help);
    this.block = block;
    this.rows = rows;
  }

  stroked({ places, isSecondary, isEnded }: Stroke, grid: Grid): Revision {
    const path = pathOf(places, 'cells', grid);
    if (isSecondary || (path.length === 1 && isEnded)) return this.without(path[0]);
    const line = lineAlong(path);
    if (line.length < 2) return {};
    const others = this.rows.filter((row) => String(row) !== String(line));
    return withRows(this.block, others.length < this.rows.length ? others : [...this.rows, line]);
  }

  typed({ at, text }: Typing): Revision {
    return text === '' ? this.without(at) : {};
  }

  /** Of the lines through a cell, the latest goes. */
  private without(cell: Place | undefined): Revision {
    const row = this.rows.findLastIndex((names) => cell && names.includes(nameOf(cell)));
    return row < 0 ? {} : withRows(this.block, this.rows.toSpliced(row, 1));
  }
}
