// The slots of a block of groups, in which each row is a clue and then its cells, or for a line only its cells.
import { formatPoint, Grid, type Point, parsePoint, type Size } from '../../base/grid.ts';
import type { Token } from '../../core/token.ts';
import type { Place } from '../../picture/picture.ts';
import { CELLS } from './places.ts';
import type { Slot } from './slot.ts';

type Rows = readonly (readonly string[])[];

export const isCage = ({ group }: Token): boolean => group?.shape === 'cage';
export const isLine = ({ group }: Token): boolean => group?.shape === 'line';

const nameCell = (cell: number, size: Size): string => formatPoint(CELLS.ends(cell, size)[0]);

/** The row of the file for a group with this text. */
export const rowOfGroup = (token: Token, text: string, cells: readonly number[], size: Size): string[] => [
  ...(isLine(token) ? [] : [text]),
  ...cells.map((cell) => nameCell(cell, size)),
];

function placeOf(token: Token, group: readonly number[], size: Size): Place {
  // A cage stands where its clue is drawn, in whatever order the file lists its cells.
  if (isCage(token)) return CELLS.at(Math.min(...group), size);
  const first = CELLS.at(group[0], size);
  if (token.group?.shape !== 'pair') return first;
  const second = CELLS.at(group[1], size);
  return [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2];
}

/** One for each row. Pairs are few enough for each of the others to have a slot too, so that a clue can be added there. */
export function groupSlots(block: string, token: Token, rows: Rows, size: Size): Slot[] {
  const slots = rows.map((words, row): Slot => {
    const points = words.slice(isLine(token) ? 0 : 1).map((word) => parsePoint(word) as Point);
    const group = points.map((point) => point[0] * size.columns + point[1]);
    return { block, row, column: 0, place: placeOf(token, group, size), group };
  });
  if (token.group?.shape !== 'pair') return slots;
  const listed = new Set(slots.map(({ place }) => String(place)));
  new Grid(size.rows, size.columns).eachPair((first, second) => {
    const group = [first, second];
    const place = placeOf(token, group, size);
    if (!listed.has(String(place))) slots.push({ block, row: slots.length, column: 0, place, group, isUnlisted: true });
  });
  return slots;
}

/** `the cage at r3c3`, by the cell that shows its clue. A line is named by its end too, if another begins where it does. */
export function nameGroup({ group: form }: Token, cells: readonly number[], size: Size, hasTwin = false): string {
  const [first, second] = cells.toSorted((one, other) => one - other).map((cell) => nameCell(cell, size));
  if (!form) return `the group of ${nameCell(cells[0], size)}`;
  const { shape, called = shape } = form;
  if (shape === 'cage') return `the ${called} at ${first}`;
  if (shape === 'pair') return `the ${called} between ${first} and ${second}`;
  const [start, end] = [cells[0], cells[cells.length - 1]].map((cell) => nameCell(cell, size));
  return hasTwin ? `the ${called} from ${start} to ${end}` : `the ${called} at ${start}`;
}
