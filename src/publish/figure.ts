import { Meter } from '../host/meter.ts';
import type { Pieces } from '../host/safe-write.ts';
import type { Drawing } from '../picture/vector/drawing.ts';
import { drawPanels, drawSheet, framed, WIDEST_ROW } from '../picture/vector/sheet.ts';
import { SVG_END, type SvgOptions, toSvg } from '../picture/vector/svg.ts';
import type { Theme } from '../picture/vector/theme.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { figureAsText, nameOf } from '../workshop/render.ts';
import type { Figure } from '../workshop/sheets.ts';
import type { FigureFormat } from './figure-formats.ts';
import { Characters } from './fonts.ts';
import type { FontStack } from './text/font-stack.ts';

/** The font comes last, since a huge drawing is written before all its text is known. */
async function* svgWithFont(drawing: Drawing, options: SvgOptions): AsyncGenerator<string> {
  const characters = new Characters();
  for (const piece of toSvg(drawing, { ...options, onText: characters.add }))
    yield piece === SVG_END ? `<style>\n${await characters.fontFaces()}</style>\n${piece}` : piece;
}

/** Just the boards, for a page that has the words. */
export async function boardAsSvg(figure: Figure, theme: Theme): Promise<string> {
  const drawing = framed(drawPanels(figure.panels, theme, WIDEST_ROW), 14);
  let svg = '';
  for await (const piece of svgWithFont(drawing, { title: nameOf(figure), paper: theme.paper })) svg += piece;
  return svg;
}

async function contentOf(
  figure: Figure,
  format: FigureFormat,
  theme: Theme,
  fonts: FontStack,
  meter: Meter,
): Promise<Pieces> {
  if (format === 'text') return figureAsText(figure);
  const drawing = drawSheet(figure, theme);
  const options = { title: nameOf(figure), paper: theme.paper };
  if (format === 'svg') return svgWithFont(drawing, options);
  if (format === 'png') return [await (await import('./png.ts')).toPng(drawing, options, fonts, meter)];
  return (await import('./pdf.ts')).toPdf(drawing, options.title, figure.panels[0].puzzle.keys.author, fonts);
}

/** The content of a figure's file. `fonts` are for PNG and PDF. Any piece of it may be an `OutOfBudget` instead. */
export async function publishFigure(
  figure: Figure,
  format: FigureFormat,
  theme: Theme,
  fonts: FontStack,
  budgets: BudgetOptions = {},
): Promise<Pieces> {
  const meter = new Meter(budgets);
  return meter.stream(await meter.runAsync(() => contentOf(figure, format, theme, fonts, meter)));
}
