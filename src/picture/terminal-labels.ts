import { printable } from '../base/words.ts';
import * as glyphs from './glyphs.ts';
import { type Mark, marksOf } from './picture.ts';

const MOST_MOVES_SHOWN = 3;

function glyphsOf(mark: Mark): string {
  if (mark.shape === 'text') return mark.text + (mark.arrow === undefined ? '' : glyphs.POINTERS[mark.arrow]);
  if (mark.shape === 'pearl') return glyphs.PEARLS[mark.tone];
  if (mark.shape === 'ship') return glyphs.SHIP_PARTS[mark.part];
  if (mark.shape === 'mirror') return glyphs.MIRRORS[mark.solid];
  if (mark.shape === 'half-shade') return glyphs.MIRRORS[mark.corner];
  if (mark.shape === 'slant') return glyphs.DIAGONALS[mark.rises ? '/' : '\\'];
  if (mark.shape === 'firefly') return glyphs.POINTERS[mark.dot];
  if (mark.shape === 'entry' || mark.shape === 'glyph') return mark.text;
  if (mark.shape === 'pipe') return glyphs.THIN[mark.directions.reduce((ways: number, way) => ways | (1 << way), 0)];
  if (mark.shape === 'colour' || mark.shape === 'tint' || mark.shape === 'emblem') return mark.name;
  if (mark.shape === 'piece') return mark.isOutline ? `(${mark.text})` : mark.text;
  if (mark.shape === 'tag') return glyphs.TAGS[mark.tag].join(mark.text);
  if (mark.shape === 'symbols') return mark.names.join('');
  if (mark.shape === 'track') return mark.degrees[0] === 0 ? '↕' : '↔';
  if (mark.shape === 'sums') return `${mark.down}\\${mark.across}`;
  if (mark.shape === 'pips') return String(mark.count);
  if (mark.shape === 'arrows') return mark.degrees.map((angle) => glyphs.ARROWS[Math.round(angle / 45) & 7]).join('');
  return glyphs.PLAIN_FIGURES[mark.shape] ?? '';
}

/** The numbers of the moves that end in a cell, set low so that they stand apart from its own digits. */
function moveNumbers(marks: readonly Mark[]): string {
  const numbers = marks.flatMap((mark) => (mark.shape === 'move' && mark.number > 0 ? [mark.number] : []));
  const shown = numbers.length > MOST_MOVES_SHOWN ? `${numbers.slice(0, MOST_MOVES_SHOWN - 1)}…` : numbers.join();
  return shown.replace(/\d/g, (digit) => glyphs.SUBSCRIPTS[Number(digit)]);
}

/** The one character that a clue on a side or a corner has room for. */
export function smallLabel(marks: readonly Mark[]): string {
  const isRound = marks.some(({ shape }) => shape === 'circle');
  const [first = isRound ? glyphs.PEARLS.white : '', ...rest] = printable(marks.map(glyphsOf).join(''));
  return rest.length > 0 ? '…' : first;
}

/** What stands in the middle of a cell. `blank` stands in for a cell with nothing to show. */
export function label(marks: readonly Mark[], blank = ''): string {
  let text = marks.map(glyphsOf).join('');
  if (marks.some(({ shape }) => shape === 'circle')) text = `(${text || ' '})`;
  text ||= marksOf(marks, 'letter')[0]?.text ?? '';
  const ends = marks.flatMap((mark) => (mark.shape === 'end' ? [mark.text] : [])).join('');
  const label = ends && text && text !== ends ? `${ends}:${text}` : ends || text;
  return printable(label || blank) + moveNumbers(marks);
}
