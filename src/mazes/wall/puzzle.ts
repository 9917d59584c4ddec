// Between a wall maze and the puzzle that holds it.
import { BoardError, InputError } from '../../base/errors.ts';
import type { RawBlock } from '../../core/keys.ts';
import type { Puzzle, PuzzleData, RawPuzzleData } from '../../core/puzzle-type.ts';
import { opensAscii, readAscii } from './ascii.ts';
import { gridWords, readGrid, type Stated } from './blocks.ts';
import { endKeys, placeEnds, Written } from './ends.ts';
import type { Tiling, TilingName } from './engine/tiling.ts';
import type { Walls } from './engine/walls.ts';
import { passageWords, readPassages, tokenRows, writeRows } from './passages.ts';
import { opensPicture, readPicture } from './read-picture.ts';
import { readShape, tilingOf } from './shape.ts';

interface Held {
  readonly walls: Walls;
  /** The one block that it is written as, and the text of each cell there. */
  readonly block: string;
  readonly wordOf: (cell: number) => string;
}

const held = new WeakMap<object, Held>();

export const wallsOf = ({ blocks }: Puzzle): Walls => (held.get(blocks) as Held).walls;

export function* writeBlock({ blocks }: Puzzle): Generator<string> {
  const { walls, block, wordOf } = held.get(blocks) as Held;
  yield `${block}:\n`;
  yield* writeRows(walls, wordOf);
}

function hold(contents: Held, keys: Puzzle['keys']): PuzzleData {
  const { tiling } = contents.walls;
  const settle = (tokens: string[][]): string[][] => {
    Object.defineProperty(blocks, contents.block, { value: tokens, writable: true });
    return tokens;
  };
  // The rows of tokens take many times the memory of the maze, so they are made only if they are asked for.
  const blocks = Object.defineProperty({}, contents.block, {
    get: () => settle(tokenRows(contents.walls, contents.wordOf)),
    set: settle,
    enumerable: true,
    configurable: true,
  });
  held.set(blocks, contents);
  return { rows: tiling.rows, columns: tiling.widthOf(tiling.rows - 1), blocks, keys };
}

/** A maze as `passages:`, with its shape and any unusual end added to these keys. */
export function holdPassages(walls: Walls, keys: Puzzle['keys']): PuzzleData {
  return hold(
    { walls, block: 'passages', wordOf: passageWords(walls) },
    { ...keys, shape: walls.shape.join(' '), ...endKeys(walls) },
  );
}

function statedShape({ keys, size, changed }: RawPuzzleData): Stated | undefined {
  const fixed = changed?.find((key) => key === 'shape' || key === 'tiling');
  if (fixed) throw new BoardError(`also: cannot set ${fixed}, since its goal is on the same board`, fixed);
  const [shape, sides] = [keys.shape, size].map((text) => (text === undefined ? undefined : readShape(text)));
  if (shape && sides && shape.join() !== sides.join())
    throw new BoardError(`shape: is ${shape.join('x')}, but size: is ${sides.join('x')}`, 'shape');
  return sides ? { key: 'size:', sides } : shape && { key: 'shape:', sides: shape };
}

export const opensDrawing = (line: string): boolean => opensPicture(line) || opensAscii(line);

const firstLineOf = ({ lines }: RawBlock): string => lines.find((line) => /[^\s,;]/.test(line)) ?? '';

/** Reads a drawing of either kind. */
export function readDrawing(block: RawBlock, shape?: readonly number[], onRoute?: (cell: number) => void): Written {
  if (!opensAscii(firstLineOf(block))) return readPicture(block, shape, onRoute);
  const written = readAscii(block, onRoute);
  const drawn = written.walls.shape;
  if (!shape || (shape.length === 1 ? [1, ...shape] : shape).join() === drawn.join()) return written;
  throw new InputError(`this drawing is ${drawn.join('x')}, and not ${shape.join('x')}`, block.label);
}

function tilingFor(name: TilingName, shape: readonly number[]): Tiling {
  try {
    return tilingOf(name, shape);
  } catch (error) {
    throw error instanceof InputError ? new BoardError(error.message, 'shape') : error;
  }
}

function readBlock(name: string, raw: RawPuzzleData): [Written, isGrid: boolean] {
  const block = raw.blocks[name];
  const stated = statedShape(raw);
  const shape = stated?.sides;
  const tiling = (raw.keys.tiling ?? 'square') as TilingName;
  const isDrawing = name === 'picture' || opensDrawing(firstLineOf(block));
  if (tiling !== 'square' && (isDrawing || name === 'grid'))
    throw new BoardError(`a ${tiling} maze is written under passages:, since ${name}: holds only squares`, name);
  if (isDrawing) return [readDrawing(block, shape), false];
  if (name === 'grid') return [readGrid(block, stated, raw.keys), true];
  if (!shape) throw new BoardError('passages: needs a line such as "shape: 3 4", with the cells along each axis', name);
  return [new Written(readPassages(block, tilingFor(tiling, shape))), false];
}

export function readWalls(raw: RawPuzzleData): PuzzleData {
  const { blocks, keys } = raw;
  const [name, second] = Object.keys(blocks);
  if (!name || second)
    throw new BoardError(
      'a wall maze needs just one of the blocks "passages:", "grid:" and "picture:"',
      second ?? 'passages',
    );
  const [written, isGrid] = readBlock(name, raw);
  placeEnds(written, raw, name);
  const { walls } = written;
  return isGrid ? hold({ walls, block: 'grid', wordOf: gridWords(written, keys) }, keys) : holdPassages(walls, keys);
}
