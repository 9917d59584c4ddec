// A mask that is drawn in any characters on a blank ground.
import { InputError } from '../../base/errors.ts';
import { quote } from '../../base/words.ts';
import { type Characters, indexOfMatch } from './large-grid.ts';
import { requireRoom } from './shape.ts';

const hasInk = (line: string): boolean => /\S/.test(line);

/** The drawing in a spreadsheet's export, which has a field for each character or for each line. Undefined if it is none. */
function fromSheet(lines: readonly string[]): string[] | undefined {
  const drawn: string[] = [];
  for (const line of lines) {
    if (hasInk(line) && !/[,;\t]|^".*"$/.test(line)) return undefined;
    const fields = line.split(/[,;\t]/).map((field) => field.replace(/^"(.*)"$/, '$1'));
    const filled = fields.filter(hasInk);
    if (filled.length > 1 && filled.some((field) => !/^\s*\S\s*$/u.test(field))) return undefined;
    drawn.push(fields.map((field) => (filled.length > 1 ? field.trim() : field) || ' ').join(''));
  }
  return drawn;
}

/** `.` for each character, but for an `S` or `F` that stands only once and so marks an end. */
function inked(lines: readonly string[]): string[] {
  const text = lines.join('');
  const ends = ['S', 'F'].filter((letter) => text.indexOf(letter) === text.lastIndexOf(letter)).join('');
  const ink = new RegExp(`[^\\s${ends}]`, 'gu');
  return lines.map((line) => line.trimEnd().replace(ink, '.').replace(/\s/g, '#'));
}

/** One character on a ground of another would give a plain rectangle, which nobody draws a mask for. */
function requireGround(lines: readonly string[], { rows, locate }: Characters): void {
  if (rows.some((row) => row.includes('#'))) return;
  const [one, other] = new Set(lines.join('').replace(/[\sSF]/g, ''));
  if (other === undefined) return;
  throw new InputError(
    `which of ${quote(one)} and ${quote(other)} is a cell? Write . for a cell and # for none, or draw on a blank ground`,
    locate(0, 0),
  );
}

export function scanDrawing(written: readonly string[]): Characters {
  const sheet = fromSheet(written);
  const lines = sheet ?? written;
  const top = lines.findIndex(hasInk);
  const cells = inked(lines.slice(top, lines.findLastIndex(hasInk) + 1));
  const left = cells.reduce(
    (least, line) => (line ? Math.min(least, line.search(/[^#]/)) : least),
    Number.POSITIVE_INFINITY,
  );
  const cropped = cells.map((line) => line.slice(left));
  // With a space after each character, no two cells of a row would touch.
  const isSpaced = cropped.every((line) => !/[^#]/.test(line.replace(/.(.?)/g, '$1')));
  const packed = isSpaced ? cropped.map((line) => line.replace(/(.)#?/g, '$1')) : cropped;
  const width = packed.reduce((most, { length }) => Math.max(most, length), 0);
  requireRoom([packed.length, width]);
  const rows = packed.map((line) => line.padEnd(width, '#'));
  const drawing: Characters = {
    rows,
    locate(row, column) {
      const rank = rows[row].slice(0, column).replaceAll('#', '').length;
      return { line: top + row + 1, column: indexOfMatch(written[top + row], sheet ? /[^\s,;"]/gu : /\S/gu, rank) + 1 };
    },
  };
  requireGround(lines, drawing);
  return drawing;
}
