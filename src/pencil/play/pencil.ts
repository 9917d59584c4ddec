// What the tools of a pencil puzzle do, as solvers know them from puzz.link and Penpa+.

import type { Gesture, Stroke, Tool } from '../../core/play/game.ts';
import { cellsBeside, isOnSide, isWithin, nearestSide, pathOf, sidesOf, toggled } from '../../core/play/strokes.ts';
import type { Place } from '../../picture/picture.ts';
import type { Fill, Page, Pencilled, Position } from './position.ts';

const FILLS: Readonly<Record<Fill, string>> = { shaded: 'Shade', bulbs: 'Bulb' };
const KEYS = 'The arrow keys move a cursor, Space marks, and Shift with an arrow drags.';

export function toolsOf(page: Page): Tool[] {
  const { loopOn } = page.ruleSet;
  const tool = (name: string, cursor: Tool['cursor'], help: string): Tool => ({
    name,
    cursor,
    help: `${help} ${KEYS}`,
  });
  const fillHelp = page.fills.length > 0 ? ' Click a cell to fill it.' : '';
  const numbers = tool(
    'Number',
    'cells',
    'Click a cell and type, or drag a number along. Drag along the lines for borders.',
  );
  return [
    ...(page.has('loop')
      ? [tool('Line', loopOn, `Drag to draw or erase. The right button makes crosses.${fillHelp}`)]
      : []),
    ...page.fills.map((fill) =>
      tool(FILLS[fill], 'cells', 'Click or drag to fill cells. The right button makes dots.'),
    ),
    ...(page.has('numbers')
      ? [{ ...numbers, takesNumbers: true }, tool('Border', 'corners', 'Drag along the lines.')]
      : []),
    tool(
      'Note',
      page.has('loop') ? loopOn : 'cells',
      page.has('loop') ? 'Click a side or drag for crosses, and click a cell for a dot.' : 'Click or drag for dots.',
    ),
  ];
}

function written(position: Position, places: readonly Place[], value: Pencilled | undefined): Position {
  const result = { ...position };
  for (const place of places) {
    if (value === undefined) delete result[String(place)];
    else result[String(place)] = value;
  }
  return result;
}

const after = (cycle: readonly Pencilled[], mark: Pencilled | undefined): Pencilled | undefined =>
  cycle[cycle.indexOf(mark as Pencilled) + 1];

export class Pencil {
  private readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  apply(position: Position, gesture: Gesture): Position {
    if (gesture.kind === 'choose') return position;
    if (gesture.kind === 'type') {
      const number = Number(gesture.text);
      const isNumber =
        this.page.has('numbers') && Number.isInteger(number) && number > 0 && number <= this.page.board.size;
      if (!isNumber && gesture.text !== '') return position;
      return written(position, this.free([gesture.at]), isNumber ? number : undefined);
    }
    const { tool, isSecondary, places } = gesture;
    const fill = this.page.fills.find((own) => FILLS[own] === tool);
    if (tool === 'Line' || (tool === 'Note' && this.page.has('loop')))
      return this.line(position, gesture, isSecondary || tool === 'Note');
    if (isSecondary || tool === 'Note') return this.paint(position, places, ['dot']);
    if (fill) return this.paint(position, places, [fill, 'dot']);
    return tool === 'Border' || isOnSide(places[0]) ? this.border(position, gesture) : this.spread(position, places);
  }

  /** The cells among these that may be written in. */
  private free(places: readonly Place[]): Place[] {
    const { board, givens } = this.page;
    return places.filter((place) => {
      const cell = this.page.cellAt(place);
      return cell !== undefined && !board.isSolid(cell) && !givens.has(cell);
    });
  }

  /** The first cell goes on to its next mark, and the rest of a drag follows it. */
  private paint(position: Position, places: readonly Place[], cycle: readonly Pencilled[]): Position {
    const cells = this.free(pathOf(places, 'cells', this.page.board));
    const value = after(cycle, position[String(cells[0])]);
    // Bulbs never stand side by side.
    return written(position, value === 'bulbs' ? cells.slice(0, 1) : cells, value);
  }

  private line(position: Position, { places, isEnded }: Stroke, isNote: boolean): Position {
    const { board, ruleSet, fills } = this.page;
    const isOpen = (side: Place): boolean =>
      ruleSet.loopOn === 'corners' ? isWithin(side, board) : this.isPassable(side);
    const path = pathOf(places, ruleSet.loopOn, board);
    if (path.length > 1) return toggled(position, sidesOf(path).filter(isOpen), isNote ? 'cross' : 'line');
    if (!isEnded) return position;
    const side = nearestSide(places[0]);
    const meansSide = isOnSide(places[0]) || (ruleSet.loopOn === 'corners' && !isNote && fills.length === 0);
    if (!meansSide) return this.paint(position, places, isNote ? ['dot'] : [...fills, 'dot']);
    // The cursor of the keyboard stands on a corner, which is no side.
    const isCorner = places[0].every((own) => own % 2 === 0);
    return isOpen(side) && !isCorner
      ? written(position, [side], after(isNote ? ['cross'] : ['line', 'cross'], position[String(side)]))
      : position;
  }

  private isPassable(side: Place): boolean {
    const cells = cellsBeside(side).map((place) => this.page.cellAt(place));
    return cells.every((cell) => cell !== undefined && !this.page.board.isSolid(cell));
  }

  private border(position: Position, { places, isEnded }: Stroke): Position {
    const path = pathOf(places, 'corners', this.page.board);
    const sides = path.length > 1 ? sidesOf(path) : isEnded ? [nearestSide(places[0])] : [];
    const isInner = (side: Place): boolean => cellsBeside(side).every((place) => this.page.cellAt(place) !== undefined);
    return toggled(position, sides.filter(isInner), 'border');
  }

  /** Copies the number of the first cell, or its lack of one, along a drag. */
  private spread(position: Position, places: readonly Place[]): Position {
    const [first, ...rest] = pathOf(places, 'cells', this.page.board);
    const number = first && (this.page.givens.get(this.page.cellAt(first) ?? -1) ?? position[String(first)]);
    return written(position, this.free(rest), number);
  }
}
