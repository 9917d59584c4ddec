// The brushes that draw borders, regions and holes.
import { Grid } from '../../base/grid.ts';
import { TURNS, type Turn } from '../../base/turn.ts';
import { type Brush, brush, OPEN_BRUSH, type Revision } from '../../core/play/editor.ts';
import type { Stroke } from '../../core/play/game.ts';
import { nearestSide, pathOf, sidesOf } from '../../core/play/strokes.ts';
import { withTwins } from '../../core/play/symmetry.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { OPEN_PLACE } from '../../core/token.ts';
import { HOLE } from '../core/board.ts';
import { cellAt } from '../core/places.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { Borders, NEW_REGION } from './region-editor.ts';

const BORDER = brush('Border', 'Drag along the lines to draw borders, or to erase them.', 'corners');
const REGION = brush('Region', 'Drag from a cell to spread its region. Click a cell to begin a new region there.');
const HOLES = brush('Hole', 'Click or drag to make holes, or to fill them.');
const OPEN_HELP = 'Click or drag over the cells that "Fill in the rest" is to cut into regions.';

/** Where a type has clues as well, the usual brush leaves those open. */
export function regionBrushes({ keys }: RuleSet, hasClues: boolean): Brush[] {
  if (!keys.regions) return keys.walls ? [BORDER] : [];
  const hasHoles = keys.regions.layout === 'grid' && keys.regions.tokens.some(({ solid }) => solid);
  const areCut = keys.regions.layout === 'grid' && keys.regions.required;
  const opener = brush(hasClues ? 'Open region' : OPEN_BRUSH.name, OPEN_HELP);
  return [BORDER, REGION, ...(hasHoles ? [HOLES] : []), ...(areCut ? [opener] : [])];
}

export function strokeOnRegions(ruleSet: RuleSet, draft: Puzzle, stroke: Stroke, twins: readonly Turn[]): Revision {
  const { tool, places, isEnded } = stroke;
  const grid = new Grid(draft.rows, draft.columns);
  // To draw on the usual boxes is to give the puzzle regions of its own.
  const names = draft.blocks.regions?.flat() ?? ruleSet.usualRegions(grid) ?? grid.map(() => 'a');
  const borders = new Borders(
    ruleSet.keys.regions ? { ...draft, blocks: { ...draft.blocks, regions: grid.toRows(names) } } : draft,
  );
  const path = pathOf(places, tool === BORDER.name ? 'corners' : 'cells', grid);
  const isDrag = path.length > 1;
  // A press may yet become a drag, which means something else.
  if ((tool === BORDER.name || tool === REGION.name) && !isDrag && !isEnded) return {};
  if (tool === BORDER.name)
    return borders.toggled(withTwins(isDrag ? sidesOf(path) : [nearestSide(places[0])], twins, grid));
  if (path.length === 0) return {};
  const cells = path.map((place) => cellAt(place, grid));
  const nameUnder = (turn: Turn): string => {
    if (tool === REGION.name) return isDrag ? names[turn.cell(cells[0], grid)] : NEW_REGION;
    const sign = tool === HOLES.name ? HOLE : OPEN_PLACE;
    return names[cells[0]] === sign ? NEW_REGION : sign;
  };
  // Where a stroke crosses its twin, it wins.
  const changes = [...twins, TURNS[0]].flatMap((turn) =>
    cells.map((cell) => [turn.cell(cell, grid), nameUnder(turn)] as const),
  );
  return borders.renamed(new Map(changes));
}
