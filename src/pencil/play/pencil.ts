// What the tools of a pencil puzzle do, as solvers know them from puzz.link and Penpa+.
import { DIRECTIONS } from '../../base/grid.ts';
import type { Gesture, Stroke, Tool, Typing } from '../../core/play/game.ts';
import { apart, isOnSide, nearest, nearestSide, pathOf, sidesOf, snapped, toggled } from '../../core/play/strokes.ts';
import type { Place } from '../../picture/picture.ts';
import type { Layer, PencilMark } from '../core/layer.ts';
import { CELLS, STEPS, sideOf } from '../core/places.ts';
import { digitsOf, typedNumber, withCandidate } from './numbers.ts';
import { AID_BORDER, type Page, type Position } from './position.ts';
import { lineOf } from './stroke-line.ts';

const KEYS = 'The arrow keys move a cursor, Space marks, and Shift with an arrow drags.';
const NOTE_TOOL = 'Note';
const AID_TOOL = 'Border';
const CANDIDATE_TOOL = 'Candidates';
/** A drag that comes this near to the middle of a cell goes through it. */
const THROUGH = 0.6;

export const tool = (name: string, cursor: Tool['cursor'], help: string, more?: string): Tool => ({
  name,
  cursor,
  help,
  deskHelp: more ? `${more} ${KEYS}` : KEYS,
});

function lineTool(page: Page, layer: Layer): Tool {
  const drag =
    page.marksOf(layer).length > 1
      ? 'Drag to draw, again to double, and once more to erase.'
      : 'Drag to draw or erase.';
  const click = page.fills.length > 0 ? ' Click a cell to fill it.' : '';
  return tool(layer.pencil.tool, layer.places.points, drag + click, 'The right button makes crosses.');
}

function fillTool(page: Page, layer: Layer): Tool {
  const { pencil, blank } = layer;
  const notes = page.overlays.includes(layer) ? 'crosses' : 'dots';
  const right = `The right button ${blank === undefined ? 'begins with the last mark' : `makes ${notes}`}.`;
  const how = pencil.valueOfDrag
    ? 'Click a cell for each mark in turn, or drag from corner to corner.'
    : 'Click or drag to fill cells, and again for the next mark.';
  return tool(pencil.tool, 'cells', pencil.help ?? how, right);
}

function numberTools(page: Page, layer: Layer): Tool[] {
  const { pencil } = layer;
  const [noun, key] = pencil.alphabet ? ['letter', 'letter'] : ['number', 'digit'];
  const typing = (name: string, help: string): Tool => ({
    name,
    cursor: 'cells',
    help,
    deskHelp: `Shift with a ${key} pencils it in small, and the arrow keys move the cursor.`,
    takesNumbers: true,
    digits: digitsOf(page, layer),
  });
  const candidates = typing(CANDIDATE_TOOL, `Click a cell and type, to add a small ${noun} or to take it out.`);
  if (!pencil.fillFromBorders) return [typing(pencil.tool, 'Click a cell and type.'), candidates];
  const help = 'Click a cell and type, or drag a number along. Drag along the lines for borders.';
  return [typing(pencil.tool, help), tool(AID_TOOL, 'corners', 'Drag along the lines.'), candidates];
}

export function toolsOfLayer(page: Page, layer: Layer): Tool[] {
  if (layer.pencil.gesture === 'number') return numberTools(page, layer);
  return [layer.pencil.gesture === 'line' ? lineTool(page, layer) : fillTool(page, layer)];
}

export function toolsOf(page: Page): Tool[] {
  const [lines] = page.lines;
  const note = lines
    ? tool(NOTE_TOOL, lines.places.points, 'Click a side or drag for crosses, and click a cell for a dot.')
    : tool(NOTE_TOOL, 'cells', 'Click or drag for dots.');
  return [...page.ruleSet.shown.flatMap((layer) => toolsOfLayer(page, layer)), ...(page.takesNotes ? [note] : [])];
}

function written(position: Position, places: readonly Place[], mark: PencilMark | undefined): Position {
  const result = { ...position };
  for (const place of places) {
    if (mark === undefined) delete result[String(place)];
    else result[String(place)] = mark;
  }
  return result;
}

const after = (cycle: readonly PencilMark[], mark: PencilMark | undefined): PencilMark | undefined =>
  cycle[cycle.indexOf(mark as PencilMark) + 1];

export class Pencil {
  private readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  apply(position: Position, gesture: Gesture): Position {
    if (gesture.kind === 'choose') return position;
    if (gesture.kind === 'type') return this.type(position, gesture);
    const { page } = this;
    const { tool: name, isSecondary, places } = gesture;
    const isNoting = isSecondary || name === NOTE_TOOL;
    const lines = page.lines.find(({ pencil }) => pencil.tool === name || name === NOTE_TOOL);
    if (lines) return this.draw(lines, position, gesture, isNoting);
    const fill = page.fills.find(({ pencil }) => pencil.tool === name);
    const aimed =
      fill && !isNoting && (this.dragThrough(fill, position, places) ?? this.clickIn(fill, position, places));
    if (aimed) return aimed;
    if (fill && fill.blank === undefined) {
      const marks = page.marksOf(fill);
      return this.paint(position, places, isSecondary ? marks.toReversed() : marks);
    }
    if (isNoting) return page.takesNotes ? this.paint(position, places, ['dot']) : position;
    if (fill) return this.paint(position, places, [...page.marksOf(fill), 'dot']);
    if (!page.numbers?.pencil.fillFromBorders || name === CANDIDATE_TOOL) return position;
    const isBorder = name === AID_TOOL || isOnSide(places[0]);
    return isBorder ? this.drawAid(position, gesture) : this.spread(page.numbers, position, places);
  }

  /** The cells among these that may be written in. */
  private free(places: readonly Place[]): Place[] {
    const { board, fills, numbers } = this.page;
    return places.filter(([row, column]) => {
      const cell = board.at(row >> 1, column >> 1);
      if (cell === undefined || board.isSolid(cell) || (numbers && board.givenAt(cell) !== undefined)) return false;
      return fills.length === 0 || fills.some((layer) => layer.settled(board, cell) === undefined);
    });
  }

  private type(position: Position, { at, text, tool: name, isSecondary }: Typing): Position {
    const { page } = this;
    const cells = this.free([at]);
    if (text === '') return written(position, cells, undefined);
    const number = page.numbers && typedNumber(page, page.numbers, text);
    if (!page.numbers || number === undefined) return position;
    const isCandidate = isSecondary || name === CANDIDATE_TOOL;
    return written(
      position,
      cells,
      isCandidate ? withCandidate(page, page.numbers, position[String(at)], text) : number,
    );
  }

  /** Marks each cell by the way that a drag goes through it, or erases if the first has that mark. Undefined if no way means one. */
  private dragThrough({ pencil }: Layer, position: Position, places: readonly Place[]): Position | undefined {
    const crossings = new Map<string, { from: Place; to: Place }>();
    for (const place of places) {
      const [cell] = this.free([snapped(place, 'cells')]);
      if (cell && apart(cell, place) < THROUGH)
        crossings.set(String(cell), { from: crossings.get(String(cell))?.from ?? place, to: place });
    }
    const marks = [...crossings].flatMap(([cell, { from, to }]) => {
      const value = apart(from, to) < THROUGH / 2 ? undefined : pencil.valueOfDrag?.(to[0] - from[0], to[1] - from[1]);
      return value === undefined ? [] : { cell, mark: pencil.markOf(value) };
    });
    // A diagonal that is drawn and backed out of again is no click.
    const hasLeftCell = (place: Place): boolean => apart(place, places[0]) > 2;
    const isBackedOut =
      pencil.valueOfDrag && places.some(hasLeftCell) && apart(places[0], places[places.length - 1]) < 1;
    if (marks.length === 0) return isBackedOut ? position : undefined;
    const erases = position[marks[0].cell] === marks[0].mark;
    const result = { ...position };
    for (const { cell, mark } of marks) {
      if (erases) delete result[cell];
      else result[cell] = mark;
    }
    return result;
  }

  /** Marks a cell by where a click falls in it, or erases if it has that mark. Undefined if the spot means none. */
  private clickIn({ pencil }: Layer, position: Position, [click]: readonly Place[]): Position | undefined {
    const [cell] = click ? this.free([snapped(click, 'cells')]) : [];
    const value = cell && pencil.valueOfClick?.(click[0] - cell[0], click[1] - cell[1]);
    if (value === undefined) return undefined;
    const mark = pencil.markOf(value);
    return written(position, [cell], position[String(cell)] === mark ? undefined : mark);
  }

  /** The first cell goes on to its next mark, and the rest of a drag follows it. */
  private paint(position: Position, places: readonly Place[], cycle: readonly PencilMark[]): Position {
    const { page } = this;
    const cells = this.free(pathOf(places, 'cells', page.board).flatMap((place) => page.filledWith(place)));
    const mark = after(cycle, position[String(cells[0])]);
    const sparse = page.fills.flatMap((layer) => (layer.pencil.isSparse ? page.marksOf(layer) : []));
    if (cells.length === 1 || sparse.includes(mark ?? '')) return written(position, cells.slice(0, 1), mark);
    // Dots are dragged along the row of a star, which has to stay.
    const others = cells.filter((cell) => !sparse.includes(position[String(cell)]));
    return written(position, others, mark);
  }

  /** The side that a click means, if it is on a cell which a span runs through, as a bridge does. */
  private sideThrough(layer: Layer, place: Place): Place | undefined {
    const { page } = this;
    const cell = CELLS.indexOf(snapped(place, 'cells'), page.board);
    if (cell === undefined) return undefined;
    const sides = DIRECTIONS.map((direction) => sideOf(page.board, cell, direction));
    const goesThrough = (side: Place): boolean =>
      page.spanAt(layer, side).filter((own) => sides.map(String).includes(String(own))).length > 1;
    return nearest(sides.filter(goesThrough), (side) => apart(side, place));
  }

  private draw(layer: Layer, position: Position, { places, isEnded }: Stroke, isNoting: boolean): Position {
    const { page } = this;
    const { points } = layer.places;
    const marks = isNoting ? ['cross'] : page.marksOf(layer);
    const path = lineOf(places, points, page.board);
    if (path) {
      // The first side goes on to its next mark. Erasing leaves the marks of the other button.
      const sides = sidesOf(path).flatMap((side) => page.spanAt(layer, side));
      const mark = after(marks, position[String(sides[0])]);
      const changed = mark === undefined ? sides.filter((side) => marks.includes(position[String(side)])) : sides;
      return written(position, changed, mark);
    }
    if (!isEnded) return position;
    const through = this.sideThrough(layer, places[0]);
    const meansSide = through || isOnSide(places[0]) || (points === 'corners' && !isNoting && page.fills.length === 0);
    if (!meansSide) {
      const fills = isNoting ? [] : page.fills.flatMap((fill) => page.marksOf(fill));
      return this.paint(position, places, [...fills, 'dot']);
    }
    // The cursor of the keyboard stands on a corner, which is no side.
    if (places[0].every((coordinate) => coordinate % 2 === 0)) return position;
    const side = through ?? nearestSide(places[0]);
    return written(
      position,
      page.spanAt(layer, side),
      after(isNoting ? marks : [...marks, 'cross'], position[String(side)]),
    );
  }

  private drawAid(position: Position, { places, isEnded }: Stroke): Position {
    const { board } = this.page;
    const path = lineOf(places, 'corners', board);
    if (!path && !isEnded) return position;
    const sides = path ? sidesOf(path) : [nearestSide(places[0])];
    const inner = sides.filter((side) => STEPS.indexOf(side, board) !== undefined);
    return toggled(position, inner, AID_BORDER);
  }

  /** Copies the number of the first cell, or its lack of one, along a drag. */
  private spread(layer: Layer, position: Position, places: readonly Place[]): Position {
    const { board } = this.page;
    const [first, ...rest] = pathOf(places, 'cells', board);
    if (!first) return position;
    const given = layer.settled(board, CELLS.indexOf(first, board) as number);
    return written(
      position,
      this.free(rest),
      given === undefined ? position[String(first)] : layer.pencil.markOf(given),
    );
  }
}
