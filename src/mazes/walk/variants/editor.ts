// Editing what a variant's conditions lay over its board.

import { formatStop, type Point, parsePoint } from '../../../base/grid.ts';
import type { Turn } from '../../../base/turn.ts';
import { blankBlock } from '../../../core/keys.ts';
import {
  type Brush,
  brush,
  type Editor,
  filled,
  mapped,
  type Revision,
  readSize,
  withWordToggled,
} from '../../../core/play/editor.ts';
import type { Stroke } from '../../../core/play/game.ts';
import { type Motion, movedBlock } from '../../../core/play/motion.ts';
import type { Puzzle } from '../../../core/puzzle-type.ts';
import { capitalised } from '../../../core/says.ts';
import { EMPTY, OPEN_PLACE } from '../../../core/token.ts';
import type { Layout } from '../../shared/board/layout.ts';
import type { CellBlock, Overlay, PlaceList } from '../../shared/board/maze.ts';
import { colourInWords } from '../../shared/colour-words.ts';
import type { DraftBoard } from '../../shared/draft-board.ts';
import { followed } from '../../shared/moving.ts';
import { cutOff, merged, withPlacesKept } from '../../shared/revisions.ts';
import { findCell } from '../../shared/stops.ts';
import { cellsAlong } from '../../shared/strokes.ts';

interface Tool {
  readonly brush: Brush;
  apply(cells: readonly number[], stroke: Stroke, twins: readonly Turn[]): Revision;
}

function listTool({ name, noun, key }: PlaceList, draft: Puzzle, layout: Layout): Tool {
  return {
    brush: brush(
      capitalised(noun),
      `Click to add a ${noun}, or to take it away. In the order of your clicks, these are ${key.means}.`,
    ),
    apply: ([cell]) => ({ keys: { [name]: withWordToggled(draft.keys[name], formatStop(layout.stop(cell))) } }),
  };
}

function blockTools({ name, key, palette }: CellBlock, draft: Puzzle, layout: Layout): Tool[] {
  const old = draft.blocks[name] ?? blankBlock(key, draft);
  const [token] = key.tokens;
  const present = old.flat().filter((text) => text !== EMPTY && text !== OPEN_PLACE);
  const texts = new Set([...palette, ...'gy', ...present]);
  const inWords = (text: string): string => capitalised(colourInWords(text, present));
  return [...texts].map((text) => ({
    brush: {
      ...brush(`Colour ${text}`, `${inWords(text)}: ${token.means}. Click or drag. The right button takes it away.`),
      label: `${inWords(text)} cell`,
      figures: token.draw?.(token.read(text)),
    },
    apply(cells, { isSecondary }, twins) {
      const rows = mapped(old, (kept) => kept);
      const points = cells.map((cell) => layout.stop(cell) as Point);
      const erases = isSecondary || old[points[0][0]][points[0][1]] === text;
      const images = twins.flatMap((turn) =>
        points.map((point) => turn.point(point, draft.rows - 1, draft.columns - 1)),
      );
      for (const [row, column] of [...points, ...images]) rows[row][column] = erases ? EMPTY : text;
      return { blocks: { [name]: rows } };
    },
  }));
}

/** What is left of an overlay on a board of another size. */
function cut(overlay: Overlay, draft: Puzzle, text: string): Revision {
  const { name } = overlay;
  const size = readSize(text);
  const isLeft = ([row, column]: Point): boolean => row < size.rows && column < size.columns;
  if (overlay.kind === 'list')
    return withPlacesKept(name, draft.keys[name], overlay.noun, (word) => isLeft(parsePoint(word) ?? [0, 0]));
  const old = draft.blocks[name];
  if (!old) return {};
  const lost = old.flatMap((texts, row) =>
    texts.filter((colour, column) => colour !== EMPTY && !isLeft([row, column])),
  );
  return {
    blocks: { [name]: filled(size, (row, column) => old[row]?.[column] ?? EMPTY) },
    notices: cutOff(lost.length, 'coloured cell'),
  };
}

function moved(overlay: Overlay, board: DraftBoard, motion: Motion): Revision {
  const { name } = overlay;
  const { keys, blocks } = board.draft;
  if (overlay.kind === 'list') return { keys: { [name]: followed(board, keys[name], motion) } };
  return { blocks: { [name]: blocks[name] && movedBlock(overlay.key, blocks[name], motion) } };
}

export function withOverlays(editor: Editor, board: DraftBoard): Editor {
  const { draft, maze } = board;
  const { overlays, layout } = maze;
  if (overlays.length === 0) return editor;
  const tools = overlays.flatMap((overlay) =>
    overlay.kind === 'list' ? listTool(overlay, draft, layout) : blockTools(overlay, draft, layout),
  );
  const gone = ({ kind, name }: Overlay): Revision => ({
    [kind === 'list' ? 'keys' : 'blocks']: { [name]: undefined },
  });
  return {
    ...editor,
    brushes: [...editor.brushes, ...tools.map((tool) => tool.brush)],
    apply(gesture, twins = []) {
      const tool = 'tool' in gesture && tools.find(({ brush }) => brush.name === gesture.tool);
      if (!tool || !('places' in gesture)) return editor.apply(gesture, twins);
      const cells = cellsAlong(gesture.places, layout);
      return cells.length > 0 ? tool.apply(cells, gesture, twins) : {};
    },
    moved:
      editor.moved &&
      ((motion) => merged(editor.moved?.(motion), ...overlays.map((overlay) => moved(overlay, board, motion)))),
    resized: (size) => merged(editor.resized?.(size), ...overlays.map((overlay) => cut(overlay, draft, size))),
    cleared: () => merged(editor.cleared?.(), ...overlays.map(gone)),
    placeOf(change) {
      const overlay = overlays.find(({ name }) => name === change.block);
      if (!overlay) return editor.placeOf?.(change);
      const cell = findCell(layout, overlay.kind === 'list' ? change.to : change.name);
      return cell === undefined ? undefined : layout.place(cell);
    },
  };
}
