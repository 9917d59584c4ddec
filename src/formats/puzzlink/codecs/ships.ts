// The parts of ships and the fleet of Battleships.
import { InputError, type Position } from '../../../base/errors.ts';
import type { Span } from '../../../base/text/lines.ts';
import { quote } from '../../../base/words.ts';
import { type CountedCell, countedCells } from './file-margins.ts';
import { SHADING } from './file-marks.ts';
import { type Bank, cellsOf, type FilePart } from './genre.ts';
import { CannotCarry } from './link-reader.ts';
import { readNumber16 } from './numbers.ts';
import { BITS, writePacked } from './packed.ts';
import type { ClueCode } from './runs.ts';

/** By puzz.link's numbers. Those after them are the corners of bent ships. */
const PARTS = ['~', '^', 'v', '<', '>', '+', 'o'];
const PRESETS: Readonly<Record<string, string>> = {
  c: '3 2 2 1 1 1',
  d: '4 3 3 2 2 2 1 1 1 1',
  e: '5 4 4 3 3 3 2 2 2 2 1 1 1 1 1',
};
const LONGEST_SHIP = 35;
const ONLY_STRAIGHT = 'only straight ships are supported';

export const SHIP_PART: ClueCode = {
  firstBlank: 'g',
  read(reader) {
    const number = readNumber16(reader);
    if (number === undefined) return ['?', 0];
    if (number >= PARTS.length)
      throw reader.error(`this is the corner of a bent ship; ${ONLY_STRAIGHT}`, reader.index - 1);
    return [PARTS[number], 0];
  },
  write(token) {
    if (token === '?') return ['.', 0];
    return PARTS.includes(token) ? [String(PARTS.indexOf(token)), 0] : undefined;
  },
};

const PART_CELL: CountedCell = {
  read(word) {
    const text = word.replace(/^c/, '');
    const token = text === '-' ? '?' : PARTS.find((_, number) => String(number) === text);
    return token === undefined ? undefined : [token, false];
  },
  write: (token) => (PARTS.includes(token) ? String(PARTS.indexOf(token)) : token.replace('?', '-')),
};

const isShip = (token: string): boolean => token !== '.' && token !== '~';

/** The clues, the solver's shading and the ships that the solver has ticked off. A part that is given needs no shading. */
export const SHIPS_IN_FILE: FilePart = {
  read(reader, grid, version) {
    const blocks = countedCells(PART_CELL).read(reader, grid, version);
    SHADING.read(reader, grid, version);
    const tokens = cellsOf(blocks, 'grid', grid);
    reader.marks.filled = reader.marks.filled?.map((isFilled, cell) => isFilled || isShip(tokens[cell]));
    reader.index++;
    return blocks;
  },
  write(blocks, grid, version, marks) {
    const tokens = cellsOf(blocks, 'grid', grid);
    const filled = marks.filled?.map((isFilled, cell) => isFilled && !isShip(tokens[cell]));
    return [
      ...countedCells(PART_CELL).write(blocks, grid, version, {}),
      ...SHADING.write(blocks, grid, version, { filled }),
      '0 ',
    ];
  },
};

const bitsOf = (length: number): string => writePacked(Array<number>(length).fill(1), BITS);

/** A piece is its width, its height and a bit for each cell. */
function lengthOf(piece: Span): number {
  const [width, height] = [...piece.text].map((digit) => Number.parseInt(digit, 36));
  if (Math.min(width, height) === 1 && piece.text.slice(2) === bitsOf(width * height)) return width * height;
  throw new InputError(`the piece ${quote(piece.text)} is no straight line; ${ONLY_STRAIGHT}`, piece);
}

function take(spans: Span[], end: Position): Span {
  const span = spans.shift();
  if (!span?.text) throw new InputError('the fleet is missing or cut short; copy the whole puzzle', span ?? end);
  return span;
}

export const FLEET: Bank = {
  key: 'fleet',
  take(spans, end) {
    const head = take(spans, end);
    if (Object.hasOwn(PRESETS, head.text)) return PRESETS[head.text];
    if (!/^[1-9]\d{0,2}$/.test(head.text))
      throw new InputError(`the fleet ${quote(head.text)} is not c, d, e or a number of ships; ${ONLY_STRAIGHT}`, head);
    const lengths = Array.from({ length: Number(head.text) }, () => lengthOf(take(spans, end)));
    return lengths.sort((one, other) => other - one).join(' ');
  },
  write(fleet = PRESETS.d) {
    const preset = Object.keys(PRESETS).find((letter) => PRESETS[letter] === fleet);
    if (preset) return [preset];
    const lengths = fleet.split(' ').map(Number).reverse();
    if (lengths.some((length) => length > LONGEST_SHIP))
      throw new CannotCarry(`a ship of more than ${LONGEST_SHIP} cells`);
    return [String(lengths.length), ...lengths.map((length) => `${length.toString(36)}1${bitsOf(length)}`)];
  },
};
