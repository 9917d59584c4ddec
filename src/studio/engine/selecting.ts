// Selecting a rectangle of a draft, and moving it about.
import { InputError } from '../../base/errors.ts';
import { nearestCell, type Point, type Size } from '../../base/grid.ts';
import { TURNS, type Turn } from '../../base/turn.ts';
import { type Area, fills, Motion, type MotionKind } from '../../core/play/motion.ts';
import { NAMED_TURNS } from '../../core/play/symmetry.ts';
import type { Picture } from '../../picture/picture.ts';
import type { Spot } from '../../picture/vector/drawing.ts';
import { Frame } from '../../picture/vector/frame.ts';
import { revised } from '../../workshop/drafts.ts';
import type { Box } from './scene.ts';
import type { Workbench } from './workbench.ts';

/**
 * A selection floats until the draft is changed in another way: each motion starts again from the text that it was
 * lifted from, so what it has passed over comes back.
 */
interface Lifted {
  readonly kind: MotionKind;
  readonly before: string;
  readonly from: Area;
  /** Its place among `TURNS`. */
  readonly turn: number;
  readonly after: string;
}

export interface Selection {
  /** Opposite corners. The keyboard stretches it by its tip. */
  readonly anchor: Point;
  readonly tip: Point;
  readonly lifted?: Lifted;
}

/** A `drag` moves the selection if it begins within it, and otherwise makes a new one. */
export type Rearrangement = { readonly kind: 'rearrange' } & (
  | { readonly by: 'drag'; readonly spots: readonly Spot[]; readonly isEnded: boolean }
  | { readonly by: 'shift' | 'stretch'; readonly step: Point }
  | { readonly by: 'turn'; readonly turn: keyof typeof NAMED_TURNS }
  | { readonly by: 'copy' | 'delete' | 'deselect' }
);

export interface Selected {
  readonly text: string;
  readonly selection?: Selection;
}

const [UNTURNED] = TURNS;

const areaOf = ({ anchor, tip }: Selection): Area => ({
  top: Math.min(anchor[0], tip[0]),
  left: Math.min(anchor[1], tip[1]),
  rows: Math.abs(anchor[0] - tip[0]) + 1,
  columns: Math.abs(anchor[1] - tip[1]) + 1,
});

const selectionOf = ({ top, left, rows, columns }: Area): Selection => ({
  anchor: [top, left],
  tip: [top + rows - 1, left + columns - 1],
});

export const wholeOf = ({ rows, columns }: Size): Area => ({ top: 0, left: 0, rows, columns });

const holds = ({ top, left, rows, columns }: Area, [row, column]: Point): boolean =>
  row >= top && column >= left && row < top + rows && column < left + columns;

const onBoard = ([row, column]: Point, board: Size): Point =>
  nearestCell([Math.max(0, row), Math.max(0, column)], board);

export function boxOfArea({ top, left, rows, columns }: Area, picture: Picture): Box {
  const frame = new Frame(picture);
  const [x, y] = frame.locate([2 * top, 2 * left]);
  const [right, bottom] = frame.locate([2 * (top + rows), 2 * (left + columns)]);
  return [x, y, right - x, bottom - y];
}

/** The area of a selection, unless the board has shrunk under it. */
export function areaOn(selection: Selection | undefined, board: Size): Area | undefined {
  const fits = selection && holds(wholeOf(board), selection.anchor) && holds(wholeOf(board), selection.tip);
  return fits ? areaOf(selection) : undefined;
}

function liftedOf({ text, selection }: Selected, area: Area): Lifted {
  const lifted = selection?.lifted;
  return lifted?.after === text ? lifted : { kind: 'move', before: text, from: area, turn: 0, after: text };
}

function applied(bench: Workbench, text: string, motion: Motion): string {
  return revised(text, bench.draft(text), bench.editor(text).moved?.(motion) ?? {}, bench.registry);
}

/** It turns about its middle, and stops at the rim of the board. */
function carried(bench: Workbench, now: Selected, area: Area, further: Turn, [down, across]: Point): Selected {
  const board = bench.draft(now.text).puzzle;
  if (fills(area, board)) {
    const motion = new Motion(board, 'move', area, further, area);
    const text = further === UNTURNED ? now.text : applied(bench, now.text, motion);
    return { text, selection: now.selection && selectionOf(motion.to) };
  }
  const { rows, columns } = further.size(area);
  if (rows > board.rows || columns > board.columns)
    throw new InputError('the selection would not fit on the board that way');
  const wanted: Point = [
    area.top + down + Math.trunc((area.rows - rows) / 2),
    area.left + across + Math.trunc((area.columns - columns) / 2),
  ];
  const [top, left] = onBoard(wanted, { rows: board.rows - rows + 1, columns: board.columns - columns + 1 });
  const lifted = liftedOf(now, area);
  const turn = TURNS[lifted.turn].followedBy(further);
  const motion = new Motion(board, lifted.kind, lifted.from, turn, { top, left });
  const isBack = turn === UNTURNED && top === lifted.from.top && left === lifted.from.left;
  const text = isBack ? lifted.before : applied(bench, lifted.before, motion);
  return {
    text,
    selection: { ...selectionOf(motion.to), lifted: { ...lifted, turn: TURNS.indexOf(turn), after: text } },
  };
}

function dragged(bench: Workbench, now: Selected, spots: readonly Spot[], isEnded: boolean): Selected {
  const board = bench.draft(now.text).puzzle;
  const frame = new Frame(bench.editor(now.text).picture);
  const [anchor, tip] = [spots[0], spots[spots.length - 1]].map((spot) => {
    const [row, column] = frame.placeAt(spot) ?? [0, 0];
    return onBoard([Math.floor(row / 2), Math.floor(column / 2)], board);
  });
  const area = areaOn(now.selection, board);
  if (area && spots.length === 1 && holds(area, anchor)) return isEnded ? { text: now.text } : now;
  if (!area || !holds(area, anchor) || fills(area, board)) return { text: now.text, selection: { anchor, tip } };
  return carried(bench, now, area, UNTURNED, [tip[0] - anchor[0], tip[1] - anchor[1]]);
}

/** Without a selection, a turn is of the whole board. */
export function rearranged(bench: Workbench, now: Selected, change: Rearrangement): Selected {
  const { text, selection } = now;
  const board = bench.draft(text).puzzle;
  const area = areaOn(selection, board);
  if (change.by === 'drag') return dragged(bench, now, change.spots, change.isEnded);
  if (change.by === 'turn')
    return carried(bench, area ? now : { text }, area ?? wholeOf(board), NAMED_TURNS[change.turn], [0, 0]);
  if (!area || !selection) return { text };
  if (change.by === 'shift') return carried(bench, now, area, UNTURNED, change.step);
  if (change.by === 'stretch') {
    const tip = onBoard([selection.tip[0] + change.step[0], selection.tip[1] + change.step[1]], board);
    return { text, selection: { anchor: selection.anchor, tip } };
  }
  if (change.by === 'copy')
    return { text, selection: { ...selection, lifted: { ...liftedOf({ text }, area), kind: 'copy' } } };
  if (change.by === 'deselect') return { text };
  const { kind, before, from } = liftedOf(now, area);
  return { text: kind === 'copy' ? before : applied(bench, before, new Motion(board, 'delete', from, UNTURNED, from)) };
}
