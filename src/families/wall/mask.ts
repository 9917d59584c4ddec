import type { Allowance } from '../../base/budget.ts';
import { InputError, START } from '../../base/errors.ts';
import { linesOf } from '../../base/text/lines.ts';
import { Flood } from '../../engines/wall/flood.ts';
import type { Walls } from '../../engines/wall/walls.ts';
import { readCells, scanCharacters } from './blocks.ts';
import type { Characters } from './large-grid.ts';
import { requireRoom } from './shape.ts';

/** A shape that is drawn in any characters on a blank ground. */
function scanInk(lines: readonly string[]): Characters {
  const top = lines.findIndex((line) => /\S/.test(line));
  const drawn = lines.slice(Math.max(0, top), lines.findLastIndex((line) => /\S/.test(line)) + 1);
  const inked = drawn.map((line) => line.trimEnd().replace(/\S/gu, '.').replace(/\s/g, '#'));
  const left = inked.reduce(
    (least, line) => (line ? Math.min(least, line.indexOf('.')) : least),
    Number.POSITIVE_INFINITY,
  );
  const right = inked.reduce((most, { length }) => Math.max(most, length), 0);
  requireRoom([inked.length, right - left]);
  const rows = inked.map((line) => line.padEnd(right, '#').slice(left));
  return { rows, locate: (row, column) => ({ line: top + row + 1, column: left + column + 1 }) };
}

/** Reads the shape of a flat maze: a grid of `.` among `#` or `X`, or else anything that is drawn on a blank ground. */
export function readMask(text: string, allow: Allowance): Walls {
  const lines = Array.from(linesOf(text), (line) => line.text);
  const isGrid = text.includes('.') && /[#■xX]/.test(text) && !/[^\s,;".#■xXsSfF\ufeff]/.test(text);
  const block = {
    label: { ...START, text: 'the mask' },
    tabbed: false,
    locate: (line: number, index: number) => ({ line: line + 1, column: index + 1 }),
  };
  const characters = isGrid
    ? scanCharacters({ ...block, lines: lines.map((line) => line.replace(/x/gi, '#')) })
    : scanInk(lines);
  const { walls, marked } = readCells(characters, START);
  const [first, last] = walls.usualEnds();
  [walls.start, walls.finish] = [marked.S ?? first, marked.F ?? last];
  const { levels } = new Flood(walls, walls.start, allow, walls.room(allow));
  const cut = levels.findIndex((level, cell) => level === 0 && walls.isInside(cell));
  if (cut < 0) return walls;
  const [row, column] = walls.coordinates(cut);
  throw new InputError(
    'this cell is cut off from the rest of the mask; its cells have to be connected side to side',
    characters.locate(row, column),
  );
}
