import { quote } from '../../../base/words.ts';
import { type Body, cellsOf } from './genre.ts';
import { CannotCarry, type LinkReader } from './link-reader.ts';

/** Small values packed several to a character, the first in the highest place. */
export interface Packing {
  readonly base: number;
  readonly perCharacter: number;
}

export const BITS: Packing = { base: 2, perCharacter: 5 };
const TRITS: Packing = { base: 3, perCharacter: 3 };

/** A body that ends early leaves the rest zero, and the reader is told what is missing. */
export function readPacked(reader: LinkReader, count: number, { base, perCharacter }: Packing): number[] {
  const values = new Array<number>(count).fill(0);
  const characterBase = base ** perCharacter;
  for (let first = 0; first < count; first += perCharacter) {
    if (reader.isDone) {
      reader.padding += writePacked(values.slice(first), { base, perCharacter });
      break;
    }
    let packed = reader.number(1, characterBase);
    for (let index = first + perCharacter - 1; index >= first; index--, packed = Math.floor(packed / base)) {
      if (index < count) values[index] = packed % base;
    }
  }
  return values;
}

export function writePacked(values: readonly number[], { base, perCharacter }: Packing): string {
  let text = '';
  for (let first = 0; first < values.length; first += perCharacter) {
    let packed = 0;
    for (let index = first; index < first + perCharacter; index++) packed = packed * base + (values[index] ?? 0);
    text += packed.toString(36);
  }
  return text;
}

const PEARLS = ['.', 'o', '*'];

/** One of three texts in each cell. */
export function pearlGrid(texts: readonly string[] = PEARLS): Body {
  return {
    carries: ['grid'],
    read(reader, grid) {
      const tokens = readPacked(reader, grid.size, TRITS).map((value, cell) =>
        value === 0 ? '.' : reader.clue(texts[value], Math.floor(cell / TRITS.perCharacter)),
      );
      return { grid: grid.toRows(tokens) };
    },
    write(blocks, grid) {
      const tokens = cellsOf(blocks, 'grid', grid);
      const foreign = tokens.find((token) => !texts.includes(token));
      if (foreign) throw new CannotCarry(`the clue ${quote(foreign)}`);
      return writePacked(
        tokens.map((token) => texts.indexOf(token)),
        TRITS,
      );
    },
  };
}
