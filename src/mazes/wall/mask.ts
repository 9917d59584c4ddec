import type { Allowance } from '../../base/budget.ts';
import { InputError, START } from '../../base/errors.ts';
import { linesOf, refuseManyLines } from '../../base/text/lines.ts';
import { readCells, scanCharacters } from './blocks.ts';
import { scanDrawing } from './drawing.ts';
import { Flood } from './engine/flood.ts';
import type { Walls } from './engine/walls.ts';

/** Reads the shape of a flat maze: a grid of `.` among `#` or `X`, or else anything that is drawn on a blank ground. */
export function readMask(text: string, allow: Allowance): Walls {
  refuseManyLines(text, 'a mask');
  const lines = Array.from(linesOf(text), (line) => line.text);
  const isGrid = text.includes('.') && /[#■xX]/.test(text) && !/[^\s,;".#■xXsSfF\ufeff]/.test(text);
  const block = {
    label: { ...START, text: 'the mask' },
    tabbed: false,
    locate: (line: number, index: number) => ({ line: line + 1, column: index + 1 }),
  };
  const characters = isGrid
    ? scanCharacters({ ...block, lines: lines.map((line) => line.replace(/x/gi, '#')) })
    : scanDrawing(lines);
  const { walls, marked } = readCells(characters, START);
  const [first, last] = walls.usualEnds();
  walls.start = marked.S ?? first;
  walls.finish = marked.F ?? last;
  const { levels } = new Flood(walls, walls.start, allow, walls.room(allow));
  const cut = levels.findIndex((level, cell) => level === 0 && walls.isInside(cell));
  if (cut < 0) return walls;
  const [row, column] = walls.coordinates(cut);
  throw new InputError(
    `this cell is cut off from the rest of the mask; its cells${isGrid ? ', which are the dots,' : ''} have to be connected side to side`,
    characters.locate(row, column),
  );
}
