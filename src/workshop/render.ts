import { InputError } from '../base/errors.ts';
import { printable } from '../base/words.ts';
import type { Puzzle } from '../core/puzzle-type.ts';
import type { Solution } from '../core/solution.ts';
import { fullNameOf } from '../core/variants.ts';
import { drawInTerminal } from '../picture/terminal.ts';
import { drawSheet } from '../picture/vector/sheet.ts';
import { toSvg } from '../picture/vector/svg.ts';
import { COLOURED, MONO, type Theme } from '../picture/vector/theme.ts';
import { drawingOf } from './abilities/drawing.ts';
import { type Figure, plainFigure, type View, variantNote } from './sheets.ts';

export interface RenderOptions {
  /** A solution to draw on the board, as `check` gives it. */
  readonly solution?: Solution;
  /** Draws a pencil puzzle's solving path instead, as a small board for each step. */
  readonly path?: boolean;
  /** `text` by default. */
  readonly format?: 'text' | 'svg';
  /** Draws in black, white and grey. */
  readonly mono?: boolean;
}

/** @internal */
export const themeOf = (isMono: boolean | undefined): Theme => (isMono ? MONO : COLOURED);

/** @internal What a figure is called where it needs a name. */
export const nameOf = ({ title, panels: [{ puzzle }] }: Figure): string =>
  title ?? `${puzzle.type.measure(puzzle)} ${fullNameOf(puzzle.type)}`;

function boardText(view: View): Iterable<string> {
  const { text } = drawingOf(view.puzzle.type);
  if (text) return text.draw(view.puzzle, view.solution);
  const lines = drawInTerminal(view.picture);
  if (lines.length === 0) throw new InputError('this board is too far spread out to be drawn as text');
  return lines.map((line) => `${line.trimEnd()}\n`);
}

/** @internal In pieces that can be written as they come. A single board of a type's own drawing stands alone, so that it can be read back. */
export function figureAsText({ panels, notes = [] }: Figure): Iterable<string> {
  const boards = panels.map(boardText);
  const hasOwnDrawing = drawingOf(panels[0].puzzle.type).text !== undefined;
  if (hasOwnDrawing && panels.length === 1 && !panels[0].caption) return boards[0];
  const said = [
    variantNote(panels[0].puzzle) ?? '',
    ...(hasOwnDrawing ? [] : (panels[0].picture.notes ?? [])),
    ...notes,
  ].filter(Boolean);
  return (function* () {
    for (const [index, { caption, text }] of panels.entries()) {
      if (caption) yield `${index > 0 ? '\n' : ''}${printable(caption)}\n`;
      yield* boards[index];
      if (text) yield `${printable(text)}\n${index === panels.length - 1 ? '\n' : ''}`;
    }
    for (const note of said) yield `${printable(note)}\n`;
  })();
}

/** @internal As text or SVG, ending in a newline. Throws an `InputError` if it cannot be drawn. */
export function renderFigure(figure: Figure, { format = 'text', mono }: RenderOptions): string {
  if (format !== 'text' && format !== 'svg') throw new RangeError(`format should be text or svg, not ${format}`);
  if (format === 'text') return [...figureAsText(figure)].join('');
  const theme = themeOf(mono);
  return [...toSvg(drawSheet(figure, theme), { title: nameOf(figure), paper: theme.paper })].join('');
}

/** @internal The board, with the solution if one is given. */
export const render = (puzzle: Puzzle, options: RenderOptions = {}): string =>
  renderFigure(plainFigure(puzzle, options.solution), options);
