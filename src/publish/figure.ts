import type { Pieces } from '../host/safe-write.ts';
import { drawSheet } from '../picture/vector/sheet.ts';
import { SVG_END, toSvg } from '../picture/vector/svg.ts';
import type { Theme } from '../picture/vector/theme.ts';
import { figureAsText, nameOf } from '../workshop/render.ts';
import type { Figure } from '../workshop/sheets.ts';
import type { Characters } from './fonts.ts';

export const FIGURE_FORMATS = ['text', 'svg', 'png', 'pdf'] as const;
export type FigureFormat = (typeof FIGURE_FORMATS)[number];

/** The font comes last, since a huge drawing is written before all its text is known. */
async function* withFont(pieces: Iterable<string>, characters: Characters): AsyncGenerator<string> {
  for (const piece of pieces)
    yield piece === SVG_END ? `<style>\n${await characters.fontFaces()}</style>\n${piece}` : piece;
}

/** The content of a figure's file. `characters` has all of its text once the last piece is taken. */
export async function publishFigure(
  figure: Figure,
  format: FigureFormat,
  theme: Theme,
  characters: Characters,
): Promise<Pieces> {
  if (format === 'text') return figureAsText(figure);
  const drawing = drawSheet(figure, theme);
  const options = { title: nameOf(figure), paper: theme.paper, onText: characters.add };
  if (format === 'svg') return withFont(toSvg(drawing, options), characters);
  if (format === 'png') return [await (await import('./png.ts')).toPng(drawing, options)];
  return (await import('./pdf.ts')).toPdf(drawing, options.title, figure.panels[0].puzzle.keys.author, characters);
}
