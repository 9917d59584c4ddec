// Clues between two cells, such as Kropki dots, as a setter puts them.
import type { Grid } from '../../base/grid.ts';
import { listed } from '../../base/words.ts';
import { type Brush, brush, type Revision, type Rows } from '../../core/play/editor.ts';
import type { Stroke, Typing } from '../../core/play/game.ts';
import { cellsBeside, isWithin, nearestSide, pathOf, sidesOf } from '../../core/play/strokes.ts';
import { capitalised } from '../../core/says.ts';
import type { Token } from '../../core/token.ts';
import { valuesOf } from '../../core/token-values.ts';
import { type GroupEditor, nameOf, withRows } from './group-editor.ts';

const LARGEST_OFFERED = 9;

export class Pairs implements GroupEditor {
  readonly brush: Brush;
  private readonly block: string;
  private readonly texts: readonly string[];
  private readonly rows: Rows;

  constructor(block: string, tokens: readonly Token[], rows: Rows = []) {
    this.texts = tokens.flatMap((token) => valuesOf(token, LARGEST_OFFERED));
    const turns = listed([...this.texts, 'none']);
    this.brush = brush(capitalised(block), `Click a side, or drag across it, for ${turns} in turn.`);
    this.block = block;
    this.rows = rows;
  }

  stroked({ places, isSecondary, isEnded }: Stroke, grid: Grid): Revision {
    const crossed = sidesOf(pathOf(places, 'cells', grid));
    const sides = crossed.length === 0 && isEnded ? [nearestSide(places[0])] : crossed;
    let { rows } = this;
    for (const cells of sides.map(cellsBeside)) {
      if (!cells.every((cell) => isWithin(cell, grid))) continue;
      const names = cells.map(nameOf);
      const isHere = (words: readonly string[]): boolean => names.every((name) => words.includes(name));
      const next = isSecondary ? undefined : this.texts[this.texts.indexOf(rows.find(isHere)?.[0] ?? '') + 1];
      rows = [...rows.filter((words) => !isHere(words)), ...(next ? [[next, ...names]] : [])];
    }
    return rows === this.rows ? {} : withRows(this.block, rows);
  }

  /** Delete takes away those round a cell. */
  typed({ at, text }: Typing): Revision {
    return text === ''
      ? withRows(
          this.block,
          this.rows.filter((words) => !words.includes(nameOf(at))),
        )
      : {};
  }
}
