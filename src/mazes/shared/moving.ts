// A maze with a part of its board moved or turned. Its ends and pieces go with that part, but are never copied or lost.
import { InputError } from '../../base/errors.ts';
import { formatPoint, type Point } from '../../base/grid.ts';
import { turnArrow } from '../../base/turn.ts';
import type { GridKey, LatticeKey } from '../../core/keys.ts';
import { mapped, type Revision, turnedClue } from '../../core/play/editor.ts';
import { type Motion, movedBlock, turnWall } from '../../core/play/motion.ts';
import { EMPTY } from '../../core/token.ts';
import type { Place } from '../../picture/picture.ts';
import { isCounted } from './alphabet.ts';
import { wallAt } from './board/walls.ts';
import { kindOf } from './build.ts';
import { mazeTypeOf } from './define.ts';
import { type DraftBoard, ENDS } from './draft-board.ts';
import { isRoute, merged } from './revisions.ts';
import { findCell } from './stops.ts';

const nameOf = ([row, column]: Place): string => formatPoint([row >> 1, column >> 1]);

const placeOf = ({ maze: { layout } }: DraftBoard, name: string): Place => layout.place(findCell(layout, name) ?? 0);

function indexAt({ block, isOnCorners }: DraftBoard, [row, column]: Place): Point {
  if (block === 'grid') return [row >> 1, column >> 1];
  return isOnCorners ? [row, column] : [row - 1, column - 1];
}

const isRim = (rows: readonly string[][], row: number, column: number): boolean =>
  (row + column) % 2 === 1 && (row % (rows.length - 1) === 0 || column % (rows[0].length - 1) === 0);

/** Without the ends and the pieces. */
function movedClues(board: DraftBoard, motion: Motion): string[][] {
  const { draft, kind, block = 'grid', filler, isOnCorners } = board;
  const { turn } = motion;
  const bare = mapped(draft.blocks[block], (text, row, column) =>
    board.isCell(row, column) && isCounted(kind, text) ? filler : text,
  );
  // The frame of a board of corners stays where it is.
  const inner = mapped(bare, (text, row, column) => (isOnCorners && isRim(bare, row, column) ? EMPTY : text));
  const rows = movedBlock(kind.keys[block] as GridKey | LatticeKey, inner, motion, {
    blank: (row, column) => (board.isCell(row, column) ? filler : EMPTY),
    turned(text, place) {
      if (board.isCell(...indexAt(board, place))) return turnedClue(board.tokens, text, turn) ?? text;
      return turnArrow(turnWall(text, turn), turn);
    },
  });
  if (isOnCorners)
    return mapped(rows, (text, row, column) => (isRim(rows, row, column) ? wallAt([row, column]) : text));
  const hasEdge = (row: number, column: number): boolean =>
    [-1, 1].some((step) =>
      [rows[row + step]?.[column], rows[row][column + step]].some((text) => (text ?? EMPTY) !== EMPTY),
    );
  return mapped(rows, (text, row, column) =>
    block === 'lattice' && text === EMPTY && board.isCell(row, column) && hasEdge(row, column) ? kind.blank : text,
  );
}

/** Writes them into `rows`. One that the part would cover, or delete, stays where it is. */
function placeEndsAndPieces(board: DraftBoard, motion: Motion, rows: string[][]): Revision {
  const { maze, draft, kind, filler } = board;
  const ends = [maze.start, ...maze.finishes];
  const pieces = maze.cells().filter((cell) => kind.counts?.has(board.textAt(cell)));
  const targets = new Map<number, Place>();
  for (const cell of new Set([...ends, ...pieces])) {
    const from = maze.layout.place(cell);
    const to = motion.follow(from) ?? from;
    if ([...targets.values()].some((taken) => String(taken) === String(to)))
      throw new InputError(`the start, a finish or a piece would land on another of them, at ${nameOf(to)}`);
    targets.set(cell, to);
    const [row, column] = indexAt(board, to);
    const isFree = rows[row][column] === filler || kindOf(rows[row][column], kind).isSolid;
    if (isFree || pieces.includes(cell)) rows[row][column] = board.textAt(cell);
  }
  const keys = board.ends.map((end) => {
    const places = board.cellsOf(end).map((cell) => targets.get(cell) as Place);
    const isMarked = (place: Place): boolean => {
      const [row, column] = indexAt(board, place);
      return rows[row][column] === ENDS[end];
    };
    return [end, draft.keys[end] || !places.every(isMarked) ? places.map(nameOf).join(' ') : undefined];
  });
  return { keys: Object.fromEntries(keys) };
}

/** The keys that have a direction, and the further goals, turn only with the whole board. */
function turnedKeys(board: DraftBoard, motion: Motion): Revision {
  const { draft } = board;
  const { plan, turnedKeys: turners } = mazeTypeOf(draft);
  const keys = Object.entries(turners).flatMap(([name, turned]) => {
    const key = plan.keys[name];
    const text = draft.keys[name] ?? (key.fallback === undefined ? '' : key.write(key.fallback));
    const after = turned(text, motion.turn);
    return after === text ? [] : [[name, after]];
  });
  const also = draft.keys.also
    ?.replace(/\br\d+c\d+\b/gi, (name) => nameOf(motion.image(placeOf(board, name))))
    .replace(/([\w-]+)=(.*?)(?= [\w-]+=|$)/gm, (pair, name, text) =>
      Object.hasOwn(turners, name) ? `${name}=${turners[name](text, motion.turn)}` : pair,
    );
  return { keys: { ...Object.fromEntries(keys), also } };
}

/** A key that lists places, without those that are covered or deleted. */
export function followed(board: DraftBoard, list: string | undefined, motion: Motion): string | undefined {
  const places = list?.split(' ').map((name) => motion.follow(placeOf(board, name))) ?? [];
  return places.flatMap((place) => (place ? nameOf(place) : [])).join(' ') || undefined;
}

export function moved(board: DraftBoard, motion: Motion): Revision {
  const { draft, block = 'grid' } = board;
  const { intended, locked } = draft.keys;
  const rows = movedClues(board, motion);
  // A route that is only partly within the area stays, and the verdict tells where it now fails.
  const carriesRoute =
    motion.kind === 'move' &&
    isRoute(intended) &&
    intended.split(' ').every((name) => motion.lifts(placeOf(board, name)));
  return merged(
    placeEndsAndPieces(board, motion, rows),
    motion.isWhole && motion.kind === 'move' ? turnedKeys(board, motion) : undefined,
    {
      keys: {
        locked: followed(board, locked, motion),
        intended: carriesRoute ? followed(board, intended, motion) : intended,
      },
      blocks: { [block]: rows },
    },
  );
}
