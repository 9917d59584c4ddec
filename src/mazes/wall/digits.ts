// A grid of 0 and 1. Programs differ in which of them is the wall, so the maze itself has to show it.
import { InputError } from '../../base/errors.ts';
import { gapsOf } from './foreign-grids.ts';
import type { Characters } from './large-grid.ts';

type Rows = readonly string[];

/** A digit with this share of the rim may be an outer wall. */
const MOST_OF_RIM = 3 / 4;

const countOf = (text: string, digit: string): number => text.split(digit).length - 1;

const rimOf = (rows: Rows): string =>
  rows.map((text, row) => (row === 0 || row === rows.length - 1 ? text : text[0] + text.at(-1))).join('');

/** Whether a digit runs all round the maze, but for a few narrow gaps. */
function isOuterWall(rows: Rows, digit: string): boolean {
  const rim = rimOf(rows);
  const hasCorners = [rows[0], rows[rows.length - 1]].every((text) => text.startsWith(digit) && text.endsWith(digit));
  return hasCorners && (countOf(rim, digit) === rim.length || gapsOf(rows, digit).length > 0);
}

/** Whether a digit stands just where the posts of a maze would, with its rooms between them. */
function isAtPosts(rows: Rows, digit: string): boolean {
  if (![rows.length, rows[0].length].every((side) => side >= 5 && side % 2 === 1)) return false;
  return rows.every((text, row) => {
    for (let column = row % 2; column < text.length; column += 2)
      if ((text[column] === digit) !== (row % 2 === 0)) return false;
    return true;
  });
}

/**
 * In a maze without an outer wall, the rooms stand where posts would, and the walls that reach the rim look like gaps.
 * Read the wrong way round, it has too few passages to join its rooms.
 */
function hasEnoughOnes(rows: Rows): boolean {
  const rooms = (rows.length >> 1) * (rows[0].length >> 1);
  const inside = rows.slice(1, -1).reduce((sum, text) => sum + countOf(text.slice(1, -1), '1'), 0);
  return inside - rooms >= rooms - 1;
}

/** The digit that is the wall, or else why that cannot be told. */
function findWall(rows: Rows, hasEnd: boolean): { wall: string } | { doubt: string } {
  if (isOuterWall(rows, '1')) return { wall: '1' };
  const rim = rimOf(rows);
  const hasRimOfZeros = isOuterWall(rows, '0');
  if (hasRimOfZeros && isAtPosts(rows, '0') && (hasEnd || hasEnoughOnes(rows))) return { wall: '0' };
  const outer = hasRimOfZeros ? '0' : ['0', '1'].find((digit) => countOf(rim, digit) >= MOST_OF_RIM * rim.length);
  if (outer) return { doubt: `the ${outer}s round the edge may be an outer wall or open floor` };
  // With no given end, a maze leads from corner to corner, so those are open.
  if (!hasEnd && rim[0] === rim.at(-1)) return { wall: rim[0] === '0' ? '1' : '0' };
  return { doubt: 'there is no outer wall to show it' };
}

/** With `#` for the walls and `.` for the open cells. Undefined for a grid that is not of digits. */
export function decodeDigits({ rows, locate }: Characters, hasKeyedEnd: boolean): Characters | undefined {
  const has = (character: string): boolean => rows.some((row) => row.includes(character));
  const decoded = (wall: string, open: string): Characters => ({
    rows: rows.map((row) => row.split(wall).join('#').split(open).join('.')),
    locate,
  });
  const digits = ['0', '1'].filter(has);
  if (digits.length === 0) return undefined;
  if (has('#')) return digits.length === 1 && !has('.') ? decoded('#', digits[0]) : undefined;
  const gap = rows.findIndex((row) => row.includes('.'));
  if (gap >= 0)
    throw new InputError('this cell is empty, in a grid of digits; write 0 or 1', locate(gap, rows[gap].indexOf('.')));
  // A character that is neither a digit nor an end is the first thing to mend, and the reader of the cells reports it.
  if (!has('1') || rows.some((row) => /[^01SFGE]/i.test(row))) return decoded('1', '0');
  const found = findWall(rows, hasKeyedEnd || rows.some((row) => /[^01]/.test(row)));
  if ('wall' in found) return decoded(found.wall, found.wall === '1' ? '0' : '1');
  throw new InputError(
    `either 0 or 1 could be the wall here, since ${found.doubt}; replace the wall's digit with # throughout`,
    locate(0, 0),
  );
}
