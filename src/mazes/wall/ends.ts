// The start and the finishes: as a board's text marks them, and as keys name them.
import { BoardError, InputError, type Position } from '../../base/errors.ts';
import { formatStop } from '../../base/grid.ts';
import { quote } from '../../base/words.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import type { Walls } from './engine/walls.ts';

const MOST_FINISHES = 10_000;
/** The finish, the goal of a micromouse, and the end. */
const FINISH_LETTERS = ['F', 'G', 'E'];

/** A board as it is written. */
export class Written {
  readonly walls: Walls;
  start: number | undefined;
  readonly finishes = new Set<number>();
  /** The cells at gaps in the outer wall, in reading order. They stand in for ends that nothing marks. */
  gates: readonly number[] = [];
  /** The ends where nothing else gives them, if this way of writing has its own. */
  usual: { start: number; finishes: number[] } | undefined;

  constructor(walls: Walls) {
    this.walls = walls;
  }

  /** Takes a letter in either case. False if it marks no end. */
  mark(character: string, cell: number, locate: () => Position): boolean {
    const letter = character.toUpperCase();
    if (letter === 'S') {
      if ((this.start ?? cell) !== cell) throw new InputError('this is a second start; a maze has one', locate());
      this.start = cell;
      return true;
    }
    if (!FINISH_LETTERS.includes(letter)) return false;
    if (this.finishes.add(cell).size > MOST_FINISHES)
      throw new InputError(`a maze has at most ${MOST_FINISHES} finishes`, locate());
    return true;
  }
}

const ONE_CELL = /^(r\d+c\d+|\(?\d[\d\s,;]*\)?)$/i;
/** Ways to write several cells, each with what matches one of them. */
const LISTS: readonly [list: RegExp, cell: RegExp][] = [
  [/^(r\d+c\d+[\s,;]*)+$/i, /r\d+c\d+/gi],
  [/^(\(\d[\d\s,;]*\)[\s,;]*)+$/, /\([^)]*\)/g],
  [/^\d+( +\d+)+(\s*[,;]\s*\d+( +\d+)+)+$/, /[^,;]+/g],
  [/^\d+(,\d+)+([\s;]+\d+(,\d+)+)+$/, /[^\s;]+/g],
];

const numbersOf = (text: string): string | undefined => text.match(/\d+/g)?.join(' ');

/** The clean text of a key that names a cell, such as `1 2`. */
export const tidyCell = (text: string): string | undefined => (ONE_CELL.test(text) ? numbersOf(text) : undefined);

/** That of a key that names one or more, such as `1 2, 3 4`. */
export function tidyCells(text: string): string | undefined {
  const [, cell] = LISTS.find(([list]) => list.test(text)) ?? [];
  return cell ? text.match(cell)?.map(numbersOf).join(', ') : tidyCell(text);
}

export const cellsKey = (walls: Walls, cells: Iterable<number>): string =>
  Array.from(cells, (cell) =>
    walls
      .coordinates(cell)
      .map((place) => place + 1)
      .join(' '),
  ).join(', ');

/** The keys for those ends of a maze that are not the usual ones. */
export function endKeys(walls: Walls): Record<string, string> {
  const [first, last] = walls.usualEnds();
  return {
    ...(walls.start !== first && { start: cellsKey(walls, [walls.start]) }),
    ...(walls.soleFinish !== last && { finish: cellsKey(walls, walls.finishes) }),
  };
}

function keyedCells(walls: Walls, end: string, text: string | undefined): number[] | undefined {
  const isLine = end === 'finish' && walls.coordinates(0).length === 1;
  const cells = text?.split(isLine ? /,? / : ', ').map((words) => {
    const cell = walls.cellAt(words.split(' ').map((place) => Number(place) - 1));
    if (cell !== undefined && walls.isInside(cell)) return cell;
    if (cell !== undefined) throw new BoardError(`${end}: ${quote(words)} is a wall, and no open cell`, end);
    throw new BoardError(
      `${end}: ${quote(words)} is no cell of this maze, whose shape is ${walls.shape.join(' ')}`,
      end,
    );
  });
  if (cells && cells.length > MOST_FINISHES) throw new BoardError(`a maze has at most ${MOST_FINISHES} finishes`, end);
  return cells;
}

/** Gives the gaps in the outer wall to the ends that are still unknown. */
function endsAtGates({ walls, gates }: Written, start: number[], finishes: number[], block: string): number[][] {
  const free = gates.filter((cell) => !start.includes(cell) && !finishes.includes(cell));
  if (free.length === 0 || (start.length > 0 && finishes.length > 0)) return [start, finishes];
  if (start.length > 0) return [start, free];
  if (finishes.length > 0 && free.length === 1) return [free, finishes];
  if (finishes.length === 0 && free.length === 2) return [[free[0]], [free[1]]];
  const where = formatStop(walls.coordinates(free[0]));
  const gaps = free.length === 1 ? `just one gap, at ${where}` : `${free.length} gaps`;
  throw new BoardError(`the outer wall has ${gaps}; mark the start with S and the finish with F`, block);
}

/** A key that an `also:` line has `changed` overrules the marks. */
export function placeEnds(written: Written, { keys, changed }: Pick<Puzzle, 'keys' | 'changed'>, block: string): void {
  const { walls } = written;
  const [first, last] = walls.usualEnds();
  if (first < 0) throw new BoardError('every cell is outside the maze', block);
  const named = (end: string, marked: number[]): number[] => {
    const outside = marked.find((cell) => !walls.isInside(cell));
    if (outside !== undefined) {
      const where = formatStop(walls.coordinates(outside));
      throw new BoardError(`the ${end} is marked at ${where}, which is outside the maze; mark an open cell`, block);
    }
    const keyed = keyedCells(walls, end, keys[end]);
    if (!keyed) return marked;
    const listed = new Set(keyed);
    if (marked.some((cell) => !listed.has(cell)) && !changed?.includes(end)) {
      const advice = end === 'start' ? 'a maze has one start' : 'list every finish there, or leave the key out';
      throw new BoardError(`${end}: is not where ${block}: marks it; ${advice}`, end);
    }
    return keyed;
  };
  const [starts, finishes] = endsAtGates(
    written,
    named('start', written.start === undefined ? [] : [written.start]),
    named('finish', [...written.finishes]),
    block,
  );
  const usual = written.usual ?? { start: first, finishes: [last] };
  walls.start = starts[0] ?? usual.start;
  walls.finishes = new Set(finishes.length > 0 ? finishes.toSorted((one, other) => one - other) : usual.finishes);
}
