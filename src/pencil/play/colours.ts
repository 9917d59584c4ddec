// A solver's colours for cells and for lines. They are notes, which no rule reads.
import type { Colouring, Stroke, Tool, Typing } from '../../core/play/game.ts';
import { apart, nearestSide, pathOf, sidesOf, snapped } from '../../core/play/strokes.ts';
import type { Mark, Place } from '../../picture/picture.ts';
import type { Layer } from '../core/layer.ts';
import { CELLS, EDGES, STEPS } from '../core/places.ts';
import { tool } from './pencil.ts';
import { isNote, type Page, type Position, placeOfKey } from './position.ts';
import { lineOf } from './stroke-line.ts';
import type { Colours, Notes } from './work.ts';

const COLOURS: Colouring['colours'] = [
  { hue: 'g', name: 'Green' },
  { hue: 'y', name: 'Yellow' },
  { hue: 'r', name: 'Red' },
  { hue: 'c', name: 'Blue' },
  { hue: 'p', name: 'Pink' },
];
const CELL_TOOL = 'Cells';
const CHOOSING = 'The keys 1 to 5 choose a colour, and 0 the eraser.';

/** What takes a colour: a cell, a step from one cell to the next, or the edge between two. */
const PLACES = { cell: CELLS, step: STEPS, edge: EDGES };
type Kind = keyof typeof PLACES;

const keyOf = (place: Place, kind: Kind): string => `${place} ${kind}`;
const kindOf = (key: string): Kind => key.split(' ')[1] as Kind;
const kindOfLines = ({ places }: Layer): Kind => (places.points === 'cells' ? 'step' : 'edge');

/** `Lines` run as the puzzle's own do. The other way of running lines comes after that. */
function kindsByTool({ ruleSet }: Page): Record<string, Kind> {
  if (ruleSet.linesOn === 'cells') return { [CELL_TOOL]: 'cell', Lines: 'step', Sides: 'edge' };
  return { [CELL_TOOL]: 'cell', Lines: 'edge', Links: 'step' };
}

export function colouringOf(page: Page): Colouring {
  const tools = Object.entries(kindsByTool(page)).map(([name, kind]): Tool => {
    const along = kind === 'step' ? 'from cell to cell' : 'along the sides of cells';
    const how = kind === 'cell' ? 'Click or drag to colour cells' : `Drag ${along} to colour a line`;
    const help = `${how}, and again to take the colour off. Colours are only your notes.`;
    return tool(name, PLACES[kind].points, help, CHOOSING);
  });
  return { tools, colours: COLOURS };
}

function placesMeant(page: Page, kind: Kind, gesture: Stroke | Typing): Place[] {
  const { board } = page;
  const { points } = PLACES[kind];
  if (gesture.kind === 'type') {
    const [row, column] = snapped(gesture.at, points);
    if (kind === 'cell') return [[row, column]];
    return [-1, 1].flatMap((step): Place[] => [
      [row + step, column],
      [row, column + step],
    ]);
  }
  const { places, isEnded } = gesture;
  if (kind === 'cell') return pathOf(places, points, board);
  const line = lineOf(places, points, board);
  // The cursor of the keyboard stands on a point, which is no line.
  const isClick = isEnded && apart(places[0], snapped(places[0], points)) > 0;
  if (!line && !isClick) return [];
  const sides = line ? sidesOf(line) : [nearestSide(places[0])];
  const bridges = page.lines.find((layer) => layer.span && kindOfLines(layer) === kind);
  return sides.flatMap((side) => [side, ...(bridges ? page.spanAt(bridges, side) : [])]);
}

export function applyColour(page: Page, colours: Colours, gesture: Stroke | Typing): Colours {
  const kind = kindsByTool(page)[gesture.tool ?? CELL_TOOL];
  const keys = placesMeant(page, kind, gesture)
    .filter((place) => PLACES[kind].indexOf(place, page.board) !== undefined)
    .map((place) => keyOf(place, kind));
  const hue = gesture.kind === 'stroke' && !gesture.isSecondary ? gesture.hue : '';
  const erases = !hue || colours[keys[0]] === hue;
  const result = { ...colours };
  for (const key of keys) {
    if (!erases) result[key] = hue;
    else if (!hue || result[key] === hue) delete result[key];
  }
  return result;
}

function hasLine(page: Page, marks: Position, key: string): boolean {
  return page.lines.some((layer) => {
    const mark = kindOfLines(layer) === kindOf(key) ? marks[page.keyOf(layer, placeOfKey(key))] : undefined;
    return mark !== undefined && !isNote(mark);
  });
}

const filtered = (colours: Colours, stays: (key: string) => boolean): Colours =>
  Object.fromEntries(Object.entries(colours).filter(([key]) => stays(key)));

/** Stored colours may come from a damaged file, and one that cannot be drawn must not keep the puzzle from opening. */
export const knownColours = (colours: Colours): Colours =>
  filtered(colours, (key) => Object.hasOwn(PLACES, kindOf(key)) && COLOURS.some(({ hue }) => hue === colours[key]));

/** A line that is erased takes its colour with it. */
export const coloursLeft = (page: Page, before: Notes, marks: Position): Colours =>
  filtered(before.colours, (key) => hasLine(page, marks, key) || !hasLine(page, before.marks, key));

/** For a board that has been made smaller. */
export const coloursOnBoard = ({ board }: Page, colours: Colours): Colours =>
  filtered(colours, (key) => PLACES[kindOf(key)].indexOf(placeOfKey(key), board) !== undefined);

export const hueOfLine = (colours: Colours, layer: Layer, place: Place): string | undefined =>
  layer.places.site === 'side' ? colours[keyOf(place, kindOfLines(layer))] : undefined;

/** A line of the answer is drawn in its colour, and so has no mark here. */
export const colourMarks = (page: Page, { marks, colours }: Notes): Mark[] =>
  Object.entries(colours).flatMap(([key, hue]): Mark[] => {
    const at = placeOfKey(key);
    if (kindOf(key) === 'cell') return [{ shape: 'cell-colour', hue, at }];
    return hasLine(page, marks, key) ? [] : [{ shape: 'note-line', isStep: kindOf(key) === 'step', hue, at }];
  });
