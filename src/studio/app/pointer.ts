// Turns pointer events into strokes. A second finger takes the stroke back, and pans and zooms.
import type { RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import { between, distance, type Spot } from '../../picture/vector/drawing.ts';

/** A pointer that has moved less than this many pixels has only pressed. */
const SLACK = { mouse: 4, touch: 9 };
/** A pointer within this many pixels of the board is taken to be on its rim. A finger that lands further off scrolls the page. */
const REACH = 28;

export interface PointerStroke {
  readonly spots: readonly Spot[];
  readonly isSecondary: boolean;
  readonly isEnded: boolean;
}

interface Listeners {
  onStroke(stroke: PointerStroke): void;
  /** Of a pointer that is not pressed. */
  onHover(spot: Spot): void;
  onAbandon(): void;
  onPinch(factor: number, from: Spot, to: Spot): void;
}

interface Handlers extends Record<`onPointer${'Down' | 'Move' | 'Up' | 'Cancel'}`, (event: PointerEvent) => void> {
  onTouchStart(event: TouchEvent): void;
}

/** Where the board lies in the window. */
class Placement {
  private readonly bounds: DOMRect;
  private readonly toDrawing: DOMMatrix | undefined;

  constructor(board: SVGSVGElement) {
    this.bounds = board.getBoundingClientRect();
    this.toDrawing = board.getScreenCTM()?.inverse();
  }

  /** In pixels, and 0 on the board. */
  distanceTo(point: Spot): number {
    return distance(point, this.nearestTo(point));
  }

  spotAt(point: Spot): Spot {
    const meant = this.distanceTo(point) <= REACH ? this.nearestTo(point) : point;
    const { x, y } = new DOMPoint(...meant).matrixTransform(this.toDrawing);
    return [x, y];
  }

  private nearestTo([x, y]: Spot): Spot {
    const { left, right, top, bottom } = this.bounds;
    return [Math.max(left, Math.min(right, x)), Math.max(top, Math.min(bottom, y))];
  }
}

const pointOf = ({ clientX, clientY }: PointerEvent): Spot => [clientX, clientY];

/** Whether a press is on a scroll bar, or on a ruler that a zoomed board has slid under. */
function isOnControl(event: PointerEvent, board: SVGSVGElement, placement: Placement): boolean {
  const target = event.target as HTMLElement;
  if (board.contains(target)) return false;
  const isBeyond = (offset: number, inner: number, outer: number): boolean =>
    offset > inner && outer - inner > 2 * (target.clientTop + 1);
  const isOnBar =
    isBeyond(event.offsetX, target.clientWidth, target.offsetWidth) ||
    isBeyond(event.offsetY, target.clientHeight, target.offsetHeight);
  return isOnBar || placement.distanceTo(pointOf(event)) === 0;
}

/** The handlers are for an element round the board. */
export function usePointer(board: RefObject<SVGSVGElement | null>, listeners: Listeners): Handlers {
  const { onStroke, onHover, onAbandon, onPinch } = listeners;
  const fingers = useRef(new Map<number, Spot>()).current;
  // The board may change its size under a stroke, which is then still read as it began.
  const stroke = useRef<{ spots: Spot[]; isSecondary: boolean; origin: Spot; placement: Placement }>(undefined);

  function send(isEnded: boolean): void {
    const current = stroke.current;
    if (isEnded) stroke.current = undefined;
    if (current?.spots.length) onStroke({ spots: [...current.spots], isSecondary: current.isSecondary, isEnded });
  }

  function abandon(): void {
    if (stroke.current) onAbandon();
    stroke.current = undefined;
  }

  /** Whether the stroke has grown. One that begins far off counts from where it comes near. */
  function extend(event: PointerEvent): boolean {
    if (!stroke.current) return false;
    const { spots, origin, placement } = stroke.current;
    const point = pointOf(event);
    const slack = event.pointerType === 'mouse' ? SLACK.mouse : SLACK.touch;
    if (spots.length === 0 && placement.distanceTo(point) > REACH) return false;
    if (spots.length === 1 && distance(origin, point) < slack) return false;
    spots.push(placement.spotAt(point));
    return true;
  }

  return {
    onPointerDown(event) {
      if (event.isPrimary) fingers.clear();
      if (event.button === 1 || !board.current) return;
      const placement = new Placement(board.current);
      const origin = pointOf(event);
      const isScrolling = event.pointerType !== 'mouse' && placement.distanceTo(origin) > REACH;
      if (fingers.size === 0 && (isScrolling || isOnControl(event, board.current, placement))) return;
      board.current.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, origin);
      if (fingers.size > 1) return abandon();
      stroke.current = { spots: [], isSecondary: event.button === 2 || event.ctrlKey, origin, placement };
      if (extend(event)) send(false);
    },
    // The board itself never scrolls the page. Beside it that depends on where the finger lands, which no style can say.
    onTouchStart(event) {
      if (fingers.size > 0 && !board.current?.contains(event.target as Node)) event.preventDefault();
    },
    onPointerMove(event) {
      if (!fingers.has(event.pointerId))
        return board.current ? onHover(new Placement(board.current).spotAt(pointOf(event))) : undefined;
      const before = [...fingers.values()];
      fingers.set(event.pointerId, pointOf(event));
      const after = [...fingers.values()];
      if (after.length > 1)
        return onPinch(
          distance(after[0], after[1]) / (distance(before[0], before[1]) || 1),
          between(before[0], before[1]),
          between(after[0], after[1]),
        );
      const all = event.getCoalescedEvents?.() ?? [];
      if ((all.length > 0 ? all : [event]).map(extend).includes(true)) send(false);
    },
    onPointerUp({ pointerId }) {
      if (fingers.delete(pointerId)) send(true);
    },
    onPointerCancel({ pointerId }) {
      if (fingers.delete(pointerId)) abandon();
    },
  };
}
