// What the tools of a pencil puzzle do, as solvers know them from puzz.link and Penpa+.
import type { Gesture, Stroke, Tool } from '../../core/play/game.ts';
import { isOnSide, nearestSide, pathOf, sidesOf, toggled } from '../../core/play/strokes.ts';
import type { Place } from '../../picture/picture.ts';
import type { Layer, PencilMark } from '../core/layer.ts';
import { CELLS, STEPS } from '../core/places.ts';
import { AID_BORDER, type Page, type Position } from './position.ts';

const KEYS = 'The arrow keys move a cursor, Space marks, and Shift with an arrow drags.';
const NOTE_TOOL = 'Note';
const AID_TOOL = 'Border';

const tool = (name: string, cursor: Tool['cursor'], help: string): Tool => ({ name, cursor, help: `${help} ${KEYS}` });

function lineTool(page: Page, layer: Layer): Tool {
  const drag =
    page.marksOf(layer).length > 1
      ? 'Drag to draw, again to double, and once more to erase.'
      : 'Drag to draw or erase.';
  const click = page.fills.length > 0 ? ' Click a cell to fill it.' : '';
  return tool(layer.pencil.tool, layer.places.points, `${drag} The right button makes crosses.${click}`);
}

function fillTool({ pencil, blank }: Layer): Tool {
  const right = blank === undefined ? 'The right button begins with the last mark.' : 'The right button makes dots.';
  return tool(pencil.tool, 'cells', `Click or drag to fill cells. ${right}`);
}

function numberTools({ pencil }: Layer): Tool[] {
  if (!pencil.fillFromBorders) return [{ ...tool(pencil.tool, 'cells', 'Click a cell and type.'), takesNumbers: true }];
  const help = 'Click a cell and type, or drag a number along. Drag along the lines for borders.';
  return [
    { ...tool(pencil.tool, 'cells', help), takesNumbers: true },
    tool(AID_TOOL, 'corners', 'Drag along the lines.'),
  ];
}

export function toolsOf(page: Page): Tool[] {
  const [lines] = page.lines;
  const note = lines
    ? tool(NOTE_TOOL, lines.places.points, 'Click a side or drag for crosses, and click a cell for a dot.')
    : tool(NOTE_TOOL, 'cells', 'Click or drag for dots.');
  return [
    ...page.lines.map((layer) => lineTool(page, layer)),
    ...page.fills.map(fillTool),
    ...(page.numbers ? numberTools(page.numbers) : []),
    note,
  ];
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
    if (gesture.kind === 'type') return this.type(position, gesture.at, gesture.text);
    const { page } = this;
    const { tool: name, isSecondary, places } = gesture;
    const isNoting = isSecondary || name === NOTE_TOOL;
    const lines = page.lines.find(({ pencil }) => pencil.tool === name || name === NOTE_TOOL);
    if (lines) return this.draw(lines, position, gesture, isNoting);
    const fill = page.fills.find(({ pencil }) => pencil.tool === name);
    if (fill && fill.blank === undefined) {
      const marks = page.marksOf(fill);
      return this.paint(position, places, isSecondary ? marks.toReversed() : marks);
    }
    if (isNoting) return this.paint(position, places, ['dot']);
    if (fill) return this.paint(position, places, [...page.marksOf(fill), 'dot']);
    if (!page.numbers?.pencil.fillFromBorders) return position;
    const isBorder = name === AID_TOOL || isOnSide(places[0]);
    return isBorder ? this.drawAid(position, gesture) : this.spread(page.numbers, position, places);
  }

  /** The cells among these that may be written in. */
  private free(places: readonly Place[]): Place[] {
    const { board } = this.page;
    return places.filter(([row, column]) => {
      const cell = board.at(row >> 1, column >> 1);
      return cell !== undefined && !board.isSolid(cell) && board.givenAt(cell) === undefined;
    });
  }

  private type(position: Position, at: Place, text: string): Position {
    const { numbers, board } = this.page;
    if (text === '') return written(position, this.free([at]), undefined);
    const number = Number(text);
    const fits = Number.isInteger(number) && numbers?.pencil.valueOf(number, board) !== undefined;
    return fits ? written(position, this.free([at]), number) : position;
  }

  /** The first cell goes on to its next mark, and the rest of a drag follows it. */
  private paint(position: Position, places: readonly Place[], cycle: readonly PencilMark[]): Position {
    const { page } = this;
    const cells = this.free(pathOf(places, 'cells', page.board));
    const mark = after(cycle, position[String(cells[0])]);
    const isSparse = page.fills.some((layer) => layer.pencil.isSparse && page.marksOf(layer).includes(mark ?? ''));
    return written(position, isSparse ? cells.slice(0, 1) : cells, mark);
  }

  /** The free sides among these, each with the rest of its span. */
  private spanned(layer: Layer, sides: readonly Place[]): Place[] {
    const { board } = this.page;
    const free = sides.filter((side) => this.page.isFree(layer, side));
    return free.flatMap((side) => {
      const span = layer.span?.(layer.places.indexOf(side, board) as number, board);
      return span?.map((index) => layer.places.at(index, board)) ?? [side];
    });
  }

  private draw(layer: Layer, position: Position, { places, isEnded }: Stroke, isNoting: boolean): Position {
    const { page } = this;
    const { points } = layer.places;
    const marks = isNoting ? ['cross'] : page.marksOf(layer);
    const path = pathOf(places, points, page.board);
    if (path.length > 1) {
      // The first side goes on to its next mark. Erasing leaves the marks of the other button.
      const sides = this.spanned(layer, sidesOf(path));
      const mark = after(marks, position[String(sides[0])]);
      const changed = mark === undefined ? sides.filter((side) => marks.includes(position[String(side)])) : sides;
      return written(position, changed, mark);
    }
    if (!isEnded) return position;
    const meansSide = isOnSide(places[0]) || (points === 'corners' && !isNoting && page.fills.length === 0);
    if (!meansSide) {
      const fills = isNoting ? [] : page.fills.flatMap((fill) => page.marksOf(fill));
      return this.paint(position, places, [...fills, 'dot']);
    }
    // The cursor of the keyboard stands on a corner, which is no side.
    if (places[0].every((coordinate) => coordinate % 2 === 0)) return position;
    const side = nearestSide(places[0]);
    return written(
      position,
      this.spanned(layer, [side]),
      after(isNoting ? marks : [...marks, 'cross'], position[String(side)]),
    );
  }

  private drawAid(position: Position, { places, isEnded }: Stroke): Position {
    const { board } = this.page;
    const path = pathOf(places, 'corners', board);
    if (path.length < 2 && !isEnded) return position;
    const sides = path.length > 1 ? sidesOf(path) : [nearestSide(places[0])];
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
