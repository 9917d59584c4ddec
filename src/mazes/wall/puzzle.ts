// Between a wall maze and the puzzle that holds it.
import { BoardError } from '../../base/errors.ts';
import { quote } from '../../base/words.ts';
import type { RawBlock } from '../../core/keys.ts';
import type { Puzzle, PuzzleData, RawPuzzleData } from '../../core/puzzle-type.ts';
import { gridWords, readGrid, type Stated, type Written } from './blocks.ts';
import type { Walls } from './engine/walls.ts';
import { passageWords, readPassages, writeRows } from './passages.ts';
import { opensPicture, readPicture } from './read-picture.ts';
import { readShape } from './shape.ts';

interface Held {
  readonly walls: Walls;
  /** The one block that it is written as, and the text of each cell there. */
  readonly block: string;
  readonly wordOf: (cell: number) => string;
}

const ENDS = [
  ['start', 'S'],
  ['finish', 'F'],
] as const;
const held = new WeakMap<object, Held>();

export const wallsOf = ({ blocks }: Puzzle): Walls => (held.get(blocks) as Held).walls;

export function* writeBlock({ blocks }: Puzzle): Generator<string> {
  const { walls, block, wordOf } = held.get(blocks) as Held;
  yield `${block}:\n`;
  yield* writeRows(walls, wordOf);
}

function hold(contents: Held, keys: Puzzle['keys']): PuzzleData {
  const { shape, size } = contents.walls;
  const columns = shape[shape.length - 1];
  const settle = (tokens: string[][]): string[][] => {
    Object.defineProperty(blocks, contents.block, { value: tokens, writable: true });
    return tokens;
  };
  // The rows of tokens take many times the memory of the maze, so they are made only if they are asked for.
  const blocks = Object.defineProperty({}, contents.block, {
    get: () =>
      settle(
        Array.from({ length: size / columns }, (_, row) =>
          Array.from({ length: columns }, (_, column) => contents.wordOf(row * columns + column)),
        ),
      ),
    set: settle,
    enumerable: true,
    configurable: true,
  });
  held.set(blocks, contents);
  return { rows: size / columns, columns, blocks, keys };
}

/** A maze as `passages:`, with its shape and any unusual end added to these keys. */
export function holdPassages(walls: Walls, keys: Puzzle['keys']): PuzzleData {
  const usual = walls.usualEnds();
  const ends = ENDS.flatMap(([end], index) =>
    walls[end] === usual[index]
      ? []
      : [
          [
            end,
            walls
              .coordinates(walls[end])
              .map((place) => place + 1)
              .join(' '),
          ],
        ],
  );
  return hold(
    { walls, block: 'passages', wordOf: passageWords(walls) },
    { ...keys, shape: walls.shape.join(' '), ...Object.fromEntries(ends) },
  );
}

function placeEnds({ walls, marked }: Written, { keys, changed }: RawPuzzleData, block: string): void {
  const usual = walls.usualEnds();
  if (usual[0] < 0) throw new BoardError('every cell is outside the maze', block);
  for (const [index, [end, letter]] of ENDS.entries()) {
    const keyed =
      keys[end] === undefined ? undefined : walls.cellAt(keys[end].split(' ').map((place) => Number(place) - 1));
    if (keys[end] !== undefined && (keyed === undefined || !walls.isInside(keyed)))
      throw new BoardError(
        `${end}: ${quote(keys[end])} is no cell of this maze, whose shape is ${walls.shape.join(' ')}`,
        end,
      );
    if (keyed !== undefined && (marked[letter] ?? keyed) !== keyed && !changed?.includes(end))
      throw new BoardError(`${end}: is not where ${block}: marks it; a maze has one ${end}`, end);
    walls[end] = keyed ?? marked[letter] ?? usual[index];
  }
}

function statedShape({ keys, size, changed }: RawPuzzleData): Stated | undefined {
  if (changed?.includes('shape'))
    throw new BoardError('also: cannot set shape, since its goal is on the same board', 'shape');
  const [shape, sides] = [keys.shape, size].map((text) => (text === undefined ? undefined : readShape(text)));
  if (shape && sides && shape.join() !== sides.join())
    throw new BoardError(`shape: is ${shape.join('x')}, but size: is ${sides.join('x')}`, 'shape');
  return sides ? { key: 'size:', sides } : shape && { key: 'shape:', sides: shape };
}

function readBlock(name: string, block: RawBlock, stated: Stated | undefined): [Written, isGrid: boolean] {
  const shape = stated?.sides;
  if (name === 'picture' || opensPicture(block.lines.find((line) => /[^\s,;]/.test(line)) ?? ''))
    return [readPicture(block, shape), false];
  if (name === 'grid') return [readGrid(block, stated), true];
  if (!shape) throw new BoardError('passages: needs a line such as "shape: 3 4", with the cells along each axis', name);
  return [{ walls: readPassages(block, shape), marked: {} }, false];
}

export function readWalls(raw: RawPuzzleData): PuzzleData {
  const { blocks, keys } = raw;
  const [name, second] = Object.keys(blocks);
  if (!name || second)
    throw new BoardError(
      'a wall maze needs just one of the blocks "passages:", "grid:" and "picture:"',
      second ?? 'passages',
    );
  const [written, isGrid] = readBlock(name, blocks[name], statedShape(raw));
  placeEnds(written, raw, name);
  const { walls } = written;
  return isGrid ? hold({ walls, block: 'grid', wordOf: gridWords(written) }, keys) : holdPassages(walls, keys);
}
