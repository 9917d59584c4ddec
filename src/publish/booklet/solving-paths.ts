// The pages that show how each pencil puzzle is solved, step by step.
import type { Drawing } from '../../picture/vector/drawing.ts';
import { ABOUT_STEPS } from '../../picture/vector/sheet.ts';
import type { Figure, View } from '../../workshop/sheets.ts';
import { sectionHeading } from './blocks.ts';
import { fitBoard } from './boards.ts';
import type { Body } from './body.ts';
import { GAP } from './pages.ts';
import { nameOf, type Printed } from './round.ts';
import { column, linesOf, prose, row } from './text.ts';

/** In millimetres. */
const CELL = { least: 4, most: 6 };
/** The boards in a row: the first of these at which they are legible. */
const ACROSS = [4, 3, 2];
const TEXT_SIZE = 7.5;

function addPath(body: Body, printed: Printed, { panels, notes = [] }: Figure): void {
  const { pages, round } = body;
  const { theme } = round.design;
  const widthFor = (across: number): number => (pages.width + GAP) / across - GAP;
  const boardOf = ({ puzzle, picture }: View, width: number) =>
    fitBoard({ panels: [{ puzzle, picture }] }, { width, height: 0.7 * pages.height, cell: CELL.most }, theme);
  const across = ACROSS.find((count) => boardOf(panels[0], widthFor(count)).cell >= CELL.least) ?? 1;
  const width = widthFor(across);
  const drawStep = (panel: View): Drawing =>
    column(
      [
        prose([panel.caption], width, { size: 8.5, fill: theme.ink, isBold: true }),
        boardOf(panel, width),
        prose([panel.text], width, { size: TEXT_SIZE, fill: theme.ink }),
      ],
      3,
    );
  const title = `${nameOf(printed)}, step by step`;
  pages.turn();
  body.mark(title, pages.add(sectionHeading(title, [], pages.width, 13, theme), 8));
  pages.addAll(linesOf([...notes, ABOUT_STEPS], pages.width, { size: TEXT_SIZE, fill: theme.quiet }), 12);
  for (let first = 0; first < panels.length; first += across)
    pages.add(row(panels.slice(first, first + across).map(drawStep), GAP), 12);
}

export function addSolvingPaths(body: Body): void {
  for (const printed of body.round.puzzles) {
    const figure = body.round.pathOf(printed);
    if (figure) addPath(body, printed, figure);
  }
}
