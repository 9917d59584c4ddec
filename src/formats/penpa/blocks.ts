// A drawn board as the blocks of one type's puzzle file.
import { InputError } from '../../base/errors.ts';
import { formatPoint } from '../../base/grid.ts';
import type { Span } from '../../base/text/lines.ts';
import { isList } from '../../core/keys.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import { EMPTY, readClue, type Token } from '../../core/token.ts';
import { HOLE, toRegions, toWalls } from '../puzzlink/codecs/borders.ts';
import type { Blocks } from '../puzzlink/codecs/genre.ts';
import type { Borders } from '../puzzlink/codecs/marks.ts';
import { ClueReader } from './clues.ts';
import { SURFACE } from './drawing/cell.ts';
import type { DrawnBoard } from './drawn-board.ts';
import type { Ignored } from './ignored.ts';
import { isDark, toneOf } from './look.ts';
import { readLines, readOtherClues, takeCages } from './other-clues.ts';

const ARROW_FAULTS = {
  none: 'has no arrow; give it one, or remove the number',
  askew: 'has a diagonal arrow, or several; give it one that points along its row or column',
};

function tokensOf({ keys }: PuzzleType, block: string): readonly Token[] {
  const key = keys[block];
  return key?.layout === 'grid' ? key.tokens : [];
}

/** Black and grey both pass for a block, but a setter who uses both for the same kind of block may mean two things. */
function noteMixedTones({ cells, grid }: DrawnBoard, blocks: readonly string[], ignored: Ignored): void {
  const tones = cells.map((cell) => cell && toneOf(cell));
  const asDrawn = new Set(blocks.filter((block, index) => block === tones[index]));
  for (const [index, tone] of tones.entries())
    if (tone && tone !== blocks[index] && asDrawn.has(blocks[index]))
      ignored.add('the difference between black and grey', grid.point(index));
}

/** Whether two namings of the cells make the same regions. */
const areAlike = (one: readonly string[], other: readonly string[]): boolean =>
  one.every((name, cell) => one.indexOf(name) === other.indexOf(other[cell]));

export function readBlocks(board: DrawnBoard, type: PuzzleType, ignored: Ignored, at: Span): Blocks {
  const { grid } = board;
  const cages = takeCages(board, type, ignored);
  const others = readOtherClues(board, type, ignored);
  const reader = new ClueReader(tokensOf(type, 'grid'));
  const takesHoles = tokensOf(type, 'regions').some((token) => token.solid && readClue(token, HOLE) !== undefined);
  const holes = board.cells.map((cell) => Number(takesHoles && (!cell || isDark(cell))));
  const letters = board.cells.map((cell) => /^[a-z]$/i.exec(cell?.small.NW ?? '')?.[0] ?? EMPTY);
  const readings = board.cells.map((drawn, index) => {
    const cell = drawn ?? { surface: SURFACE.black, small: {} };
    const { NW: _letter, ...small } = cell.small;
    const reading = reader.read({
      ...cell,
      small: letters[index] === EMPTY ? cell.small : small,
      surface: holes[index] ? undefined : cell.surface,
    });
    const point = grid.point(index);
    if (!drawn && !holes[index] && !reading.block)
      throw new InputError(`the board has no cell at ${formatPoint(point)}, and ${type.name} has no holes`, at);
    if (reading.wrongArrow)
      throw new InputError(`the number at ${formatPoint(point)} ${ARROW_FAULTS[reading.wrongArrow]}`, at);
    for (const kind of reading.ignored) ignored.add(kind, point);
    return reading;
  });
  const blockTones = readings.map(({ block }, index) => (holes[index] ? 'black' : block));
  noteMixedTones(board, blockTones, ignored);
  const isDrawn: Borders = (cell, direction) => board.hasBorder(cell, direction);
  const { regions, walls }: Blocks = type.keys.regions
    ? toRegions(grid, isDrawn, holes).blocks
    : toWalls(grid, isDrawn);
  const names = regions?.flat() ?? [];
  grid.eachPair((cell, next, direction) => {
    if (readings[cell].block || readings[next].block || names[cell] !== names[next]) return;
    if (isDrawn(cell, direction) && !type.keys.walls) ignored.add('borders', grid.point(cell));
    if (board.isErased(cell, direction)) ignored.add('erased grid lines', grid.point(cell));
  });
  const tokens = readings.map(({ token }) => token);
  const isFilled = (texts: readonly string[]): boolean => texts.some((text) => text !== EMPTY);
  const usual = type.usualRegions?.(grid);
  const hasOwnRegions = regions && !(usual && areAlike(names, usual));
  const isBlank = !hasOwnRegions && Object.keys(others).every((name) => isList(type.keys[name]));
  return {
    ...(hasOwnRegions && { regions }),
    ...((isBlank || isFilled(tokens)) && { grid: grid.toRows(tokens) }),
    ...others,
    ...cages,
    ...readLines(board),
    ...(walls && type.keys.walls && { walls }),
    ...(isFilled(letters) && { letters: grid.toRows(letters) }),
  };
}
