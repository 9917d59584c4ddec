import type { Pieces } from '../host/safe-write.ts';
import { drawPanels, drawSheet, framed, WIDEST_ROW } from '../picture/vector/sheet.ts';
import { SVG_END, toSvg } from '../picture/vector/svg.ts';
import type { Theme } from '../picture/vector/theme.ts';
import { figureAsText, nameOf } from '../workshop/render.ts';
import type { Figure } from '../workshop/sheets.ts';
import { Characters } from './fonts.ts';

export const FIGURE_FORMATS = ['text', 'svg', 'png', 'pdf'] as const;
export type FigureFormat = (typeof FIGURE_FORMATS)[number];

/** The font comes last, since a huge drawing is written before all its text is known. */
async function* withFont(pieces: Iterable<string>, characters: Characters): AsyncGenerator<string> {
  for (const piece of pieces)
    yield piece === SVG_END ? `<style>\n${await characters.fontFaces()}</style>\n${piece}` : piece;
}

/** Just the boards, for a page that has the words. */
export async function boardAsSvg(figure: Figure, theme: Theme, all: Characters): Promise<string> {
  const own = new Characters();
  const onText: Characters['add'] = (text) => {
    for (const characters of [own, all]) characters.add(text);
  };
  const drawing = framed(drawPanels(figure.panels, theme, WIDEST_ROW), 14);
  let svg = '';
  for await (const piece of withFont(toSvg(drawing, { title: nameOf(figure), paper: theme.paper, onText }), own))
    svg += piece;
  return svg;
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
