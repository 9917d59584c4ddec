import { BoardError, InputError } from '../../base/errors.ts';
import { formatSize } from '../../base/grid.ts';
import type { Turn } from '../../base/turn.ts';
import type { Change } from '../../core/making.ts';
import {
  type Brush,
  brush,
  type Editor,
  ERASER,
  LOCK_BRUSH,
  mapped,
  OPEN_BRUSH,
  openMark,
  painted,
  type Revision,
  spelt,
  TOKEN_BRUSH,
  tokenBrushes,
  withWordToggled,
} from '../../core/play/editor.ts';
import type { Gesture, Typing } from '../../core/play/game.ts';
import { midway } from '../../core/play/strokes.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY, OPEN_PLACE, spell } from '../../core/token.ts';
import type { Figure, Mark, Picture, Place } from '../../picture/picture.ts';
import { isCounted, tokensFor } from './alphabet.ts';
import { kindOf } from './build.ts';
import { hasJustEnough, takeNearest } from './counted-tokens.ts';
import { mazeTypeOf } from './define.ts';
import { type DraftBoard, ENDS } from './draft-board.ts';
import { withEndMoved, withFinishToggled } from './end-editor.ts';
import { moved } from './moving.ts';
import { edgeBrushes, isEdgeBrush, NODE_BRUSHES, strokeOnLattice, strokeOnNetwork } from './network-editor.ts';
import { openEdgePlaces, withNearEdgesOpen } from './open-edges.ts';
import { drawMaze } from './picture.ts';
import { rekeyed, resized } from './resizing.ts';
import { findCell } from './stops.ts';
import { cellsAlong } from './strokes.ts';
import { type CellText, withTwinClues } from './twins.ts';

const FURTHER_FINISH = 'Further finish';

function pictureOf(board: DraftBoard, draw: (puzzle: Puzzle) => Picture): Picture {
  const { maze, draft } = board;
  const { layout } = maze;
  let picture: Picture;
  try {
    picture = draw(board.closed);
  } catch (error) {
    // A draft is drawn even while its rules can make no sense of it.
    if (!(error instanceof BoardError)) throw error;
    picture = drawMaze(maze);
  }
  const openCells = maze.cells().filter((cell) => board.textAt(cell) === OPEN_PLACE);
  const open = [...openCells.map((cell) => layout.place(cell)), ...openEdgePlaces(board)].map(openMark);
  const locked = (draft.keys.locked?.split(' ') ?? []).map(
    (word): Mark => ({ shape: 'dot', at: layout.place(findCell(layout, word) ?? 0) }),
  );
  const table = board.block ? undefined : { rows: picture.rows + 1, columns: picture.columns + 1 };
  return { ...picture, marks: [...open, ...picture.marks, ...locked], table };
}

function clueBrushes({ draft, maze, tokens, kind, block, isOnCorners }: DraftBoard): Brush[] {
  if (!block || isOnCorners) return [];
  const { alphabet, starters: { texts: starters = [], toggled = undefined } = {} } = mazeTypeOf(draft);
  const figuresOf = (text: string): readonly Figure[] => (spell(tokens, text) ? kindOf(text, kind).figures : []);
  const present = [...starters, ...maze.kinds.map(({ text }) => text).sort()];
  const texts = toggled ? tokensFor(kind, draft, [], () => []) : tokensFor(kind, draft, present, alphabet);
  const parts = (toggled ? starters : []).map((text) => ({
    ...brush(TOKEN_BRUSH + text, `Click a cell to add ${text} to what it has, or to take it out.`),
    figures: figuresOf(text),
  }));
  const whole = texts.filter((text) => text !== kind.blank && text !== EMPTY);
  const counted = [...(kind.counts?.keys() ?? [])].map((text) => {
    const { means } = kind.symbols.find(({ looks }) => looks === text) ?? {};
    return { ...brush(TOKEN_BRUSH + text, `${text}: ${means}. Click where it is to go.`), figures: figuresOf(text) };
  });
  return [...counted, ...parts, ...tokenBrushes(tokens, whole, figuresOf)];
}

function brushesOf(board: DraftBoard, clues: readonly Brush[]): Brush[] {
  const { draft, kind, block, isOnCorners } = board;
  const cursor = isOnCorners ? 'corners' : 'cells';
  return [
    ...(block === 'grid' ? [] : edgeBrushes(draft, isOnCorners)),
    ...(block ? clues : NODE_BRUSHES),
    brush('Start', 'Click where the route begins.', cursor),
    ...(kind.hasFinish ? [brush('Finish', 'Click where the route ends. The nearest finish moves there.', cursor)] : []),
    ...(kind.hasFinish && draft.keys.reverse !== 'yes'
      ? [brush(FURTHER_FINISH, 'Click to add a finish, or to take one of several away.', cursor)]
      : []),
    ...(clues.length > 0 ? [ERASER] : []),
    ...(block === 'grid' ? [OPEN_BRUSH] : []),
    { ...LOCK_BRUSH, cursor },
  ];
}

/** An end stays where it is: a key takes the place of its letter, and nothing solid goes there. A token with a count only moves. */
function written(board: DraftBoard, texts: readonly CellText[]): Revision {
  const { block = 'grid', draft, kind, filler } = board;
  const rows = mapped(draft.blocks[block], (text) => text);
  const keys: Record<string, string> = {};
  for (const [cell, text] of texts) {
    const ends = board.ends.filter((end) => board.cellsOf(end).includes(cell));
    const [row, column] = board.indexOf(cell);
    if (hasJustEnough(rows, rows[row][column], kind)) continue;
    const isMarked = ends.some((end) => rows[row][column] === ENDS[end]);
    const isWall = kindOf(text, kind).isSolid && text !== EMPTY;
    if (ends.length > 0 && isWall && texts.length === 1)
      throw new InputError(`the ${board.asPlayed(ends[0])} cannot be on a wall; move it first`);
    if (ends.length > 0 && (kindOf(text, kind).isSolid || (isMarked && text === filler))) continue;
    for (const end of isMarked ? ends : []) keys[end] = board.namesOf(board.cellsOf(end));
    if (hasJustEnough(rows, text, kind)) takeNearest(rows, text, [row, column], filler);
    rows[row][column] = text;
  }
  return { keys, blocks: { [block]: rows } };
}

function typed(board: DraftBoard, typing: Typing, twins: readonly Turn[]): Revision {
  const [cell] = cellsAlong([typing.at], board.maze.layout);
  if (!board.block || cell === undefined) return {};
  const text = spelt(board.tokens, typing.text || board.filler);
  const end = board.ends.find((name) => text === ENDS[name] && board.kind.ends.includes(text));
  return end
    ? withEndMoved(board, end, cell)
    : written(board, withTwinClues(board, [[cell, text]], twins, typing.text.length > 1));
}

function applied(board: DraftBoard, gesture: Gesture, twins: readonly Turn[]): Revision {
  if (gesture.kind === 'choose') return {};
  if (gesture.kind === 'type') return typed(board, gesture, twins);
  const { draft, maze, kind, block, tokens, filler } = board;
  const { tool } = gesture;
  if (!block && (isEdgeBrush(tool) || NODE_BRUSHES.some(({ name }) => name === tool)))
    return strokeOnNetwork(draft, maze, gesture);
  if (isEdgeBrush(tool)) return strokeOnLattice(board, gesture, twins);
  const cells = cellsAlong(gesture.places, maze.layout);
  const [cell] = cells;
  if (cell === undefined) return {};
  if (tool === LOCK_BRUSH.name) {
    const isThere = maze.layout.find(maze.stop(cell)) !== undefined;
    return isThere ? { keys: { locked: withWordToggled(draft.keys.locked, maze.name(cell)) } } : {};
  }
  if (tool === 'Start' || tool === 'Finish')
    return withEndMoved(board, board.asPlayed(tool === 'Start' ? 'start' : 'finish'), cells[cells.length - 1]);
  if (tool === FURTHER_FINISH) return withFinishToggled(board, cell);
  const part = tool.slice(TOKEN_BRUSH.length);
  const { texts, toggled } = mazeTypeOf(draft).starters ?? {};
  if (toggled && texts?.includes(part) && !gesture.isSecondary) {
    const clueOf = (text: string): string => (text === OPEN_PLACE || spell(kind.symbols, text) ? '' : text);
    const toggles = [...new Set(cells)].map(
      (target): CellText => [target, toggled(clueOf(board.textAt(target)), part) || filler],
    );
    return written(board, withTwinClues(board, toggles, twins, true));
  }
  // A token with a count goes where the drag ends, and leaves no trail.
  const targets = kind.counts?.has(part) ? cells.slice(-1) : cells;
  const paint = painted(gesture, targets, { tokens, blank: filler, textAt: (target) => board.textAt(target) });
  return written(board, withTwinClues(board, paint, twins));
}

/** A start that no letter marks keeps its clue, since some types can make no sense of one without. */
function cleared(board: DraftBoard): Revision {
  const { block, draft, kind, maze, filler } = board;
  const keys = { intended: undefined, locked: undefined, also: undefined };
  if (!block) return { keys, blocks: { edges: draft.blocks.edges.slice(0, 1) } };
  const rows = mapped(draft.blocks[block], (text, row, column) => {
    if (!board.isCell(row, column)) return EMPTY;
    return isCounted(kind, text) ? text : filler;
  });
  const [row, column] = board.indexOf(maze.start);
  if (!kind.ends.includes(ENDS.start) && filler !== OPEN_PLACE) rows[row][column] = board.textAt(maze.start);
  return { keys, blocks: { [block]: rows } };
}

function opened(board: DraftBoard): Revision {
  const { block, draft } = board;
  if (!block) return withNearEdgesOpen(board);
  const isOpen = (text: string, row: number, column: number): boolean =>
    text === EMPTY && (block === 'grid' || (row + column) % 2 === 1);
  const rows = mapped(draft.blocks[block], (text, row, column) => (isOpen(text, row, column) ? OPEN_PLACE : text));
  return { blocks: { [block]: rows } };
}

function placeOf(
  { maze: { layout }, isOnCorners }: DraftBoard,
  { block, row, column, name, to }: Change,
): Place | undefined {
  const shift = Number(!isOnCorners);
  if (block === 'lattice') return [row + shift, column + shift];
  if (block === 'grid') return layout.place(layout.find([row, column]) ?? 0);
  // A new edge has no name yet.
  const words = to.split(' ');
  const ends = (words.length > 2 ? [words[0], words[2]] : name.split('-')).flatMap((node) => layout.find(node) ?? []);
  return ends.length === 2 ? midway(layout.place(ends[0]), layout.place(ends[1])) : undefined;
}

export function editMaze(board: DraftBoard, draw: (puzzle: Puzzle) => Picture): Editor {
  const clues = clueBrushes(board);
  return {
    picture: pictureOf(board, draw),
    brushes: brushesOf(board, clues),
    looks: clues.length > 0 ? board.tokens.map(({ looks }) => looks).join(', ') : undefined,
    size: board.block && formatSize(board.draft),
    drawsTwins: board.isSquare,
    apply: (gesture, twins = []) => applied(board, gesture, board.isSquare ? twins : []),
    moved: board.isSquare ? (motion) => moved(board, motion) : undefined,
    resized: board.block && ((size) => resized(board, size)),
    rekeyed: (keys) => rekeyed(board, keys),
    cleared: () => cleared(board),
    opened: () => opened(board),
    placeOf: (change) => placeOf(board, change),
  };
}
