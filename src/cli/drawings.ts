import { stripVTControlCharacters } from 'node:util';
import { OutOfBudget } from '../base/budget.ts';
import type { Stop } from '../base/grid.ts';
import type { AbilityOf, Drawing } from '../core/abilities.ts';
import type { Puzzle } from '../core/puzzle-type.ts';
import type { Solution } from '../core/solution.ts';
import { type Budgets, Meter } from '../host/meter.ts';
import type { Picture } from '../picture/picture.ts';
import { drawInTerminal } from '../picture/terminal.ts';
import { budgetOf, type Display, paint } from './output.ts';

const GAP = '    ';
/** Nobody reads a larger board in a terminal. */
const MOST_CELLS = 200 * 200;

export interface BoardDisplay extends Display {
  readonly drawingOf: AbilityOf<Drawing>;
  /** Boards are left out. */
  readonly isWordsOnly?: boolean;
}

export function isDrawable(puzzle: Puzzle, display: BoardDisplay): boolean {
  if (display.isWordsOnly) return false;
  const { text, isDrawnByCheck = true } = display.drawingOf(puzzle.type);
  return text ? text.size(puzzle) <= 4 * MOST_CELLS : isDrawnByCheck && puzzle.rows * puzzle.columns <= MOST_CELLS;
}

/** The lines of a report. Its verdict stands if what is `left` of the budgets is too little to draw its boards. */
export function drawnWithin(
  left: Budgets,
  given: Budgets,
  display: BoardDisplay,
  describe: (display: BoardDisplay) => string[],
): string[] {
  try {
    return new Meter(left).run(() => describe(display));
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    const reason = `The board cannot be drawn within ${budgetOf(error.resource, given)}.`;
    return [...describe({ ...display, isWordsOnly: true }), reason];
  }
}

export const drawPicture = (picture: Picture, display: Display): string[] =>
  drawInTerminal(picture, (text) => paint(display, 'red', text));

/** No lines for a board that is not drawable. */
export function drawBoard(
  puzzle: Puzzle,
  solution: Solution | undefined,
  display: BoardDisplay,
  marked?: readonly Stop[],
): string[] {
  const { text, picture } = display.drawingOf(puzzle.type);
  if (!isDrawable(puzzle, display)) return [];
  if (text) return [...text.draw(puzzle, solution)].join('').trimEnd().split('\n');
  return drawPicture(picture(puzzle, solution, marked), display);
}

/** Puts drawings side by side if they fit, and else one under another. */
export function arranged(all: readonly (readonly string[])[], display: Display): string[] {
  const drawings = all.filter((lines) => lines.length > 0);
  const lengthOf = (line: string): number => [...stripVTControlCharacters(line)].length;
  const widths = drawings.map((lines) => lines.reduce((most, line) => Math.max(most, lengthOf(line)), 0));
  const fits = widths.reduce((sum, width) => sum + GAP.length + width, -GAP.length) <= display.width;
  const padded = (line: string, index: number): string => line + ' '.repeat(widths[index] - lengthOf(line));
  const lines = fits
    ? (drawings[0] ?? []).map((_, row) => drawings.map((drawing, index) => padded(drawing[row] ?? '', index)).join(GAP))
    : drawings.flatMap((drawing, index) => (index > 0 ? ['', ...drawing] : drawing));
  return lines.map((line) => line.trimEnd());
}
