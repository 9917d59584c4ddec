// Boards on a page, and the sizes of their cells.

import { CELL, type Drawing } from '../../picture/vector/drawing.ts';
import { drawPanels } from '../../picture/vector/sheet.ts';
import type { Theme } from '../../picture/vector/theme.ts';
import { drawingOf } from '../../workshop/abilities/drawing.ts';
import type { Figure } from '../../workshop/sheets.ts';
import type { Printed } from './round.ts';

/** The scale at which a square cell is one millimetre wide. */
const MILLIMETRE = 72 / 25.4 / CELL;
const LEAST_HEIGHT = 30;
const LEGIBLE_CELL = 3;

export interface Room {
  readonly width: number;
  readonly height: number;
  /** The largest side of a cell, in millimetres. */
  readonly cell: number;
}

export interface Board extends Drawing {
  /** The side of a cell, in millimetres. */
  readonly cell: number;
}

/** As large as the room allows. Several panels stand in as many columns as lets them be largest. */
export function fitBoard({ panels }: Figure, { width, height, cell }: Room, theme: Theme): Board {
  const scaleOf = (drawing: Drawing): number =>
    Math.min(cell * MILLIMETRE, width / drawing.width, Math.max(height, LEAST_HEIGHT) / drawing.height);
  const single = drawPanels(panels, theme, 0);
  const wider = panels.slice(1).map((_, index) => drawPanels(panels, theme, (index + 2.5) * single.width));
  const best = wider.reduce((chosen, next) => (scaleOf(next) >= scaleOf(chosen) ? next : chosen), single);
  const scale = scaleOf(best);
  return {
    width: best.width * scale,
    height: best.height * scale,
    cell: scale / MILLIMETRE,
    items: [{ at: [0, 0], scale, items: best.items }],
  };
}

export const centred = (drawing: Drawing, width: number): Drawing => ({
  width,
  height: drawing.height,
  items: [{ at: [(width - drawing.width) / 2, 0], items: drawing.items }],
});

/** Boards with the same rows and columns get the cells of whichever has least room, which a first pass finds. */
export class EqualCells {
  private readonly least = new Map<string, number>();

  fit({ puzzle, number }: Printed, figure: Figure, room: Room, theme: Theme): Board {
    const { rows, columns } = figure.panels[0].picture;
    // Only square grids are alike for having the same size.
    const isGrid = drawingOf(puzzle.type).fillsGrid && figure.panels.length === 1;
    const kind = isGrid ? 'grid' : `${puzzle.type.name} ${figure.panels.length}`;
    const size = rows > 0 ? `${kind} ${rows}x${columns}` : `puzzle ${number}`;
    const board = fitBoard(figure, { ...room, cell: Math.min(room.cell, this.least.get(size) ?? Infinity) }, theme);
    this.least.set(size, board.cell);
    return board;
  }
}

/** What is wrong with the size at which a puzzle's cells come out, if anything. */
export function objectionTo(cell: number, { number }: Printed, asked: number | undefined): string | undefined {
  if (cell < LEGIBLE_CELL - 0.01)
    return `puzzle ${number} has cells of less than ${LEGIBLE_CELL} mm; use a lower --per-page, or print it with render`;
  if (asked === undefined || cell > asked - 0.05) return undefined;
  return `puzzle ${number} has room only for cells of ${(Math.floor(10 * cell) / 10).toFixed(1)} mm; lower the cell size, or the puzzles to a page`;
}
