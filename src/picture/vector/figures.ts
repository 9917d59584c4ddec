// What stands in one cell.
import type { Corner, Mark } from '../picture.ts';
import { CENTRAL, type Cell } from './cell.ts';
import { drawSums, drawText } from './cell-text.ts';
import { circle, cornersAround, type Item, line, moved, polygon, wayAt, written } from './drawing.ts';
import { fitted } from './lettering.ts';
import { dimmed, drawTrialCorner } from './looks.ts';
import {
  drawArrows,
  drawColourName,
  drawCrossing,
  drawEmblem,
  drawNode,
  drawPieces,
  drawPips,
  drawStairs,
  drawSymbols,
  drawTags,
} from './maze-figures.ts';
import { drawMine, drawShipPart, drawTent, drawTree } from './pictograms.ts';
import { drawBadge } from './routes.ts';

const MIRROR_TURNS = { NE: 45, SE: 135, SW: 225, NW: 315 };
/** The scale of a symbol that has moved into a corner. */
const ASIDE = 0.5;
/** What the solver has put in a cell does not fade with its clue. */
const PLACED = new Set(['entry', 'bulb', 'star', 'tent', 'mine', 'glyph', 'half-shade']);

export function* drawCell(cell: Cell): Generator<Item> {
  const isDimmed = cell.marks.some((mark) => mark.isDimmed) && !cell.marks.some(({ shape }) => PLACED.has(shape));
  yield* isDimmed ? dimmed(allFigures(cell), cell.behind) : allFigures(cell);
  if (cell.marks.some(({ trial, shape }) => trial && shape !== 'shade' && shape !== 'half-shade'))
    yield drawTrialCorner(cell.middle, cell.colours.answer);
}

function* allFigures(cell: Cell): Generator<Item> {
  yield* drawNode(cell);
  for (const mark of cell.marks) yield* drawFigure(cell, mark);
  yield* drawColourName(cell);
  yield* drawText(cell);
  yield* drawTags(cell);
  yield* drawPieces(cell);
}

function* drawFigure(cell: Cell, mark: Mark): Generator<Item> {
  const { middle, ink, behind, scale } = cell;
  const { theme } = cell.cast;
  const outlined = { fill: behind, stroke: ink, width: 1.8 };
  if (mark.shape === 'circle') yield { path: circle(middle, 15.5 * scale), ...outlined, width: 1.5 };
  if (mark.shape === 'pearl') {
    const [black, stroke] = mark.isAnswer ? [theme.shade, theme.shade] : [theme.ink, ink];
    yield {
      path: circle(middle, mark.isSmall ? 7 : 13.5 * scale),
      ...outlined,
      stroke,
      fill: mark.tone === 'black' ? black : theme.paper,
    };
  }
  if (mark.shape === 'sun') yield { path: circle(middle, 12), ...outlined, fill: theme.hues.y.pale };
  if (mark.shape === 'moon') yield { path: crescentOf(cell), fill: ink, stroke: ink, width: 1 };
  if (mark.shape === 'firefly') {
    yield { path: circle(middle, 14), ...outlined, width: 1.5 };
    yield { path: circle(moved(middle, wayAt(90 * mark.dot), 14), 4.2), fill: ink };
  }
  if (mark.shape === 'ring') {
    const [outer, inner] = [14, 9].map((radius) => cornersAround(middle, 8, [radius * scale], 22.5));
    yield { path: polygon(outer) + polygon(inner.reverse()), ...outlined, fill: theme.grey, width: 1.4 };
  }
  if (mark.shape === 'triangle') yield { path: polygon(cornersAround(cell.near(0, 3), 3, [15 * scale])), ...outlined };
  if (mark.shape === 'mirror') yield { path: halfOf(cell, mark.solid), fill: ink };
  if (mark.shape === 'half-shade') yield { path: halfOf(cell, mark.corner), fill: theme.shade };
  if (mark.shape === 'mine') yield* drawMine(middle, cell.colours);
  if (mark.shape === 'glyph') yield fitted(mark.text, middle, 32, { size: 28, fill: cell.colours.answer });
  if (mark.shape === 'pipe') {
    const arms = mark.directions.map((way) => line(...[-2, 20].map((far) => moved(middle, wayAt(90 * way), far))));
    yield { path: arms.join(''), stroke: ink, width: 4, ends: 'cut' };
  }
  if (mark.shape === 'bulb' || mark.shape === 'star' || mark.shape === 'tent') yield* drawPlaced(cell, mark.shape);
  if (mark.shape === 'tree') yield* drawTree(middle, theme);
  if (mark.shape === 'ship') yield* drawShipPart(mark.part, middle, ink);
  if (mark.shape === 'badge') yield* drawBadge(mark.text, middle, theme.answer, theme.paper);
  if (mark.shape === 'crossing') yield* drawCrossing(cell);
  if (mark.shape === 'arrows') yield* drawArrows(cell, mark.degrees);
  if (mark.shape === 'symbols') yield* drawSymbols(cell, mark.names);
  if (mark.shape === 'emblem') yield* drawEmblem(cell, mark.name);
  if (mark.shape === 'sums') yield* drawSums(cell, mark);
  if (mark.shape === 'pips') yield* drawPips(cell, mark.count);
  if (mark.shape === 'stairs') yield* drawStairs(cell, mark);
  if (mark.shape === 'caption') yield { text: mark.text, at: middle, size: 13, fill: theme.quiet };
  if (mark.shape === 'letter')
    yield fitted(mark.text, cell.near(-11.5, -11), 15, {
      size: 13,
      fill: behind === theme.paper ? theme.quiet : ink,
      isBold: true,
      halo: behind,
    });
}

/** A symbol that the solver places. It moves into a corner where the middle is taken, and is set off from what it is on. */
function* drawPlaced(cell: Cell, shape: 'bulb' | 'star' | 'tent'): Generator<Item> {
  const { theme } = cell.cast;
  const central = cell.marks.filter((mark) => CENTRAL.has(mark.shape));
  const isAside = central.length > 1 && (cell.words !== '' || central[0].shape !== shape);
  const [middle, size] = isAside ? [cell.near(11.5, shape === 'bulb' ? 11 : -11), ASIDE] : [cell.middle, 1];
  if (shape === 'star') {
    const path = polygon(cornersAround(moved(middle, [0, 1.4], size), 10, [15 * size, 6.2 * size]));
    if (cell.isCrossed || isAside) yield { path, stroke: cell.behind, width: 4 * size };
    yield { path, fill: cell.colours.answer };
  } else if (shape === 'bulb') {
    const rays = cornersAround(middle, 8, [1]).map((_, ray) =>
      line(...[12, 15.5].map((far) => moved(middle, wayAt(45 * ray), far * size))),
    );
    yield { path: rays.join(''), stroke: cell.ink, width: 1.6 };
    yield { path: circle(middle, 8.5 * size), fill: theme.hues.y.pale, stroke: cell.ink, width: 1.8 };
  } else {
    yield* drawTent(middle, cell.colours, size);
  }
}

function halfOf(cell: Cell, corner: Corner): string {
  return polygon([-90, 0, 90].map((turn) => moved(cell.middle, wayAt(MIRROR_TURNS[corner] + turn), 20 * Math.SQRT2)));
}

function crescentOf(cell: Cell): string {
  const [top, bottom] = [15, 235].map((degrees) => written(moved(cell.middle, wayAt(degrees), 12)));
  return `M${top}A12 12 0 1 1 ${bottom}A11.8 11.8 0 0 0 ${top}Z`;
}
