import { quote } from '../../../base/words.ts';
import { type Body, cellsOf } from './genre.ts';
import { CannotCarry, EndsInClue, type LinkReader } from './link-reader.ts';

const BASE = 36;

function readCell(reader: LinkReader): string {
  const start = reader.index;
  try {
    if (reader.isDone) throw new EndsInClue();
    if (reader.takes('.')) return '.';
    if (reader.takes('@') || reader.takes('%')) return reader.clue('?', start);
    return reader.clue(String(reader.number(reader.takes('-') ? 2 : 1, BASE)), start);
  } catch (error) {
    if (!(error instanceof EndsInClue)) throw error;
    reader.index = start;
    reader.padding += '.';
    return '.';
  }
}

function writeCell(token: string): string {
  if (token === '.' || token === '?') return token.replace('?', '@');
  const value = Number(token);
  if (!(value < BASE ** 2)) throw new CannotCarry(`the clue ${quote(token)}`);
  return (value < BASE ? '' : '-') + value.toString(BASE);
}

/** A code for every cell, with no runs of empty ones. */
export const fullNumberGrid = (): Body => ({
  carries: ['grid'],
  read: (reader, grid) => ({ grid: grid.toRows(grid.map(() => readCell(reader))) }),
  write: (blocks, grid) => cellsOf(blocks, 'grid', grid).map(writeCell).join(''),
});
