// Giving a maze another size or shape. Whatever that drops or moves is told.
import { formatPoint, type Point } from '../../base/grid.ts';
import { filled, type Revision, readSize } from '../../core/play/editor.ts';
import { nearest } from '../../core/play/strokes.ts';
import { EMPTY, OPEN_PLACE } from '../../core/token.ts';
import { isCounted } from './alphabet.ts';
import { kindOf } from './build.ts';
import { keepCounts } from './counted-tokens.ts';
import { type DraftBoard, ENDS, type End } from './draft-board.ts';
import { cutOff, isRoute, merged, movedTo, ROUTE_DROPPED, withPlacesKept } from './revisions.ts';
import { findCell } from './stops.ts';

type Keys = Required<Revision>['keys'];

const MOST_ROWS_ADDED = 12;

function resizedRows(board: DraftBoard, text: string, shaping: Keys): string[][] {
  const { draft, kind, block = 'grid' } = board;
  const size = readSize(text);
  const key = kind.keys[block];
  const side = (count: number): number => (block === 'lattice' ? 2 * count + (board.isOnCorners ? 1 : -1) : count);
  const widths = key.layout === 'grid' ? key.widths?.(size.rows, (name) => shaping[name] ?? '') : undefined;
  const rows = filled(
    { rows: side(size.rows), columns: widths ? Math.max(...widths) : side(size.columns) },
    (row, column) => draft.blocks[block][row]?.[column] ?? (board.isCell(row, column) ? board.filler : EMPTY),
  );
  return rows.map((texts, row) => texts.slice(0, widths?.[row]));
}

function cluesCutOff(board: DraftBoard, rows: readonly string[][]): string[] {
  const { draft, kind, block = 'grid', isOnCorners } = board;
  const old = draft.blocks[block];
  const isRim = (row: number, column: number): boolean =>
    isOnCorners && (row % (old.length - 1) === 0 || column % (old[0].length - 1) === 0);
  const isDrawn = (text: string): boolean => ![EMPTY, OPEN_PLACE, kind.blank].includes(text) && !isCounted(kind, text);
  const lost = old.flatMap((texts, row) =>
    texts.filter((text, column) => rows[row]?.[column] === undefined && isDrawn(text) && !isRim(row, column)),
  );
  return cutOff(lost.length, block === 'grid' ? 'clue' : 'line');
}

/** An end that is cut off goes to the nearest cell to its corner that can take it, and is written into `rows`. */
function movedEnd(board: DraftBoard, end: End, rows: string[][], taken: Set<string>): Revision {
  const { kind, block, filler } = board;
  const pitch = block === 'lattice' ? 2 : 1;
  const nameOf = ([row, column]: Point): string => formatPoint([row / pitch, column / pitch]);
  const points = rows.flatMap((texts, row) =>
    texts.flatMap((_, column): Point[] => (board.isCell(row, column) ? [[row, column]] : [])),
  );
  if (end === 'finish') points.reverse();
  const takesLetter = kind.ends.includes(ENDS[end]);
  const isFit = ([row, column]: Point): boolean =>
    !taken.has(nameOf([row, column])) &&
    !isCounted(kind, rows[row][column]) &&
    (takesLetter || kindOf(rows[row][column], kind).clue !== undefined);
  const point = points.find(isFit) ?? points.find((other) => !taken.has(nameOf(other))) ?? points[0];
  const [row, column] = point;
  const text = rows[row][column];
  const isMarked = takesLetter && !isCounted(kind, text);
  if (isMarked) rows[row][column] = ENDS[end];
  taken.add(nameOf(point));
  const replaced = isMarked && ![EMPTY, filler, OPEN_PLACE].includes(text) ? ', in place of its clue' : '';
  return {
    keys: { [end]: isMarked ? undefined : nameOf(point) },
    notices: [movedTo(board.asPlayed(end), nameOf(point) + replaced)],
  };
}

/** `shaping` has the keys that shape the grid. */
export function resized(board: DraftBoard, text: string, shaping: Keys = board.draft.keys): Revision {
  const { draft, maze, kind, block = 'grid' } = board;
  const { keys } = draft;
  const rows = resizedRows(board, text, shaping);
  const isLeft = (cell: number): boolean => {
    const [row, column] = board.indexOf(cell);
    return rows[row]?.[column] !== undefined;
  };
  const fits = (word: string): boolean => isLeft(findCell(maze.layout, word) ?? 0);
  const taken = new Set([maze.start, ...maze.finishes].filter(isLeft).map((cell) => maze.name(cell)));
  const ends = board.ends.map((end): Revision => {
    const lost = board.cellsOf(end).filter((cell) => !isLeft(cell));
    if (lost.length === board.cellsOf(end).length) return movedEnd(board, end, rows, taken);
    return { keys: { [end]: keys[end]?.split(' ').filter(fits).join(' ') }, notices: cutOff(lost.length, 'further F') };
  });
  return merged(
    isRoute(keys.intended) && !keys.intended.split(' ').every(fits) ? ROUTE_DROPPED : undefined,
    ...ends,
    { notices: keepCounts(draft.blocks[block], rows, kind) },
    { blocks: { [block]: rows }, notices: cluesCutOff(board, rows) },
    withPlacesKept('locked', keys.locked, 'lock', fits),
  );
}

/** A key may shape the grid, as a surface does, which then takes the nearest number of rows that the shape can have. */
export function rekeyed(board: DraftBoard, keys: Revision['keys']): Revision {
  const { draft } = board;
  const { grid } = board.kind.keys;
  if (grid?.layout !== 'grid' || !grid.widths) return { keys };
  const all = { ...draft.keys, ...keys };
  const widthsFor = (rows: number, sizeKeys: Keys): string | undefined => {
    try {
      return String(grid.widths?.(rows, (name) => sizeKeys[name] ?? ''));
    } catch {
      return undefined;
    }
  };
  if (widthsFor(draft.rows, all) === widthsFor(draft.rows, draft.keys)) return { keys };
  const counts = Array.from({ length: draft.rows + MOST_ROWS_ADDED }, (_, index) => index + 1);
  const rows = nearest(counts, (count) => (widthsFor(count, all) ? Math.abs(count - draft.rows) : Infinity));
  const reshaped = resized(board, `${rows ?? draft.rows}x${draft.columns}`, all);
  // On another surface the cells have other neighbours.
  const isStillThere = draft.keys.intended !== undefined && !(reshaped.keys && 'intended' in reshaped.keys);
  const length = { ...ROUTE_DROPPED, notices: ['The intended length was dropped with the old shape.'] };
  const dropped = isRoute(draft.keys.intended) ? ROUTE_DROPPED : length;
  return merged(isStillThere ? dropped : undefined, reshaped, { keys });
}
