import { quote } from '../../../base/words.ts';
import { type Body, cellsOf } from './genre.ts';
import { CannotCarry, EndsInClue, type LinkReader } from './link-reader.ts';

/** A code in which each clue is a few characters, and each run of empty slots a letter up to z. */
export interface ClueCode {
  /** The letter for one empty slot. */
  readonly firstBlank: '5' | 'a' | 'g' | 'k';
  /** The most empty slots that the code of a clue can include, if that is more than 2. */
  readonly mostBlanks?: number;
  /** Reads a clue, and how many empty slots its code includes. */
  read(reader: LinkReader): [token: string, blanks: number];
  /** The code of a clue with so many empty slots after it, and how many of those it includes. */
  write(token: string, blanks: number): [code: string, blanks: number] | undefined;
}

/** Runs are written in these, in this order. */
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';

/** Reads a clue. If the body ends within it, it is left unread. */
function readClue(reader: LinkReader, code: ClueCode): [token: string, blanks: number] | undefined {
  const start = reader.index;
  try {
    const [token, blanks] = code.read(reader);
    return [reader.clue(token, start), blanks];
  } catch (error) {
    if (!(error instanceof EndsInClue)) throw error;
    reader.index = start;
    return undefined;
  }
}

/** A body that ends early leaves the rest blank, and the reader is told what is missing. */
export function readRuns(reader: LinkReader, count: number, code: ClueCode): string[] {
  const tokens = new Array<string>(count).fill('.');
  const first = DIGITS.indexOf(code.firstBlank);
  let slot = 0;
  while (slot < count && !reader.isDone) {
    const letter = reader.peekDigit();
    if (letter >= first) {
      reader.index++;
      slot += 1 + letter - first;
    } else {
      const clue = readClue(reader, code);
      if (!clue) break;
      tokens[slot] = clue[0];
      slot += 1 + clue[1];
    }
  }
  reader.padding += writeRuns(tokens.slice(slot), code);
  return tokens;
}

export function writeRuns(tokens: readonly string[], code: ClueCode): string {
  const first = DIGITS.indexOf(code.firstBlank);
  const blanksFrom = (slot: number, end: number): number => {
    let count = 0;
    while (slot + count < end && (tokens[slot + count] ?? '.') === '.') count++;
    return count;
  };
  let text = '';
  for (let slot = 0; slot < tokens.length; ) {
    const blanks = blanksFrom(slot, Math.min(tokens.length, slot + DIGITS.length - first));
    const written =
      blanks > 0
        ? ([DIGITS[first + blanks - 1], blanks - 1] as const)
        : code.write(tokens[slot], blanksFrom(slot + 1, slot + 1 + (code.mostBlanks ?? 2)));
    if (!written) throw new CannotCarry(`the clue ${quote(tokens[slot])}`);
    text += written[0];
    slot += 1 + written[1];
  }
  return text;
}

/** A body that is a clue or a blank for each cell. `prepare` may rename the clues before they are written. */
export function clueGrid(code: ClueCode, prepare: (tokens: string[]) => string[] = (tokens) => tokens): Body {
  return {
    carries: ['grid'],
    read: (reader, grid) => ({ grid: grid.toRows(readRuns(reader, grid.size, code)) }),
    write: (blocks, grid) => writeRuns(prepare(cellsOf(blocks, 'grid', grid)), code),
  };
}

/** The same code for the corners of the cells. */
export function onCorners(body: Body): Body {
  return {
    carries: ['corners'],
    read: (reader, grid) => ({ corners: body.read(reader, grid.corners()).grid }),
    write: ({ corners }, grid) => body.write({ grid: corners }, grid.corners()),
  };
}
