// Turns pointer events into strokes. A second finger takes the stroke back, and pans and zooms.
import { useRef } from 'preact/hooks';
import { between, distance, type Spot } from '../../picture/vector/drawing.ts';

/** A pointer that has moved less than this many pixels has only pressed. */
const SLACK = { mouse: 4, touch: 9 };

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

type Handlers = Record<
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel',
  (event: PointerEvent) => void
>;

/** From the window to the drawing. */
const matrixOf = ({ currentTarget }: PointerEvent): DOMMatrix =>
  (currentTarget as SVGSVGElement).getScreenCTM()?.inverse() as DOMMatrix;

function spotOf({ clientX, clientY }: PointerEvent, matrix: DOMMatrix): Spot {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix);
  return [x, y];
}

export function usePointer({ onStroke, onHover, onAbandon, onPinch }: Listeners): Handlers {
  const fingers = useRef(new Map<number, Spot>()).current;
  const stroke = useRef<{ spots: Spot[]; isSecondary: boolean; origin: Spot; matrix: DOMMatrix }>(undefined);

  function send(isEnded: boolean): void {
    const current = stroke.current;
    if (isEnded) stroke.current = undefined;
    if (current) onStroke({ spots: [...current.spots], isSecondary: current.isSecondary, isEnded });
  }

  function abandon(): void {
    if (stroke.current) onAbandon();
    stroke.current = undefined;
  }

  function extend(event: PointerEvent): void {
    const { clientX, clientY, pointerType } = event;
    const current = stroke.current;
    const slack = pointerType === 'mouse' ? SLACK.mouse : SLACK.touch;
    if (!current || (current.spots.length === 1 && distance(current.origin, [clientX, clientY]) < slack)) return;
    current.spots.push(spotOf(event, current.matrix));
  }

  return {
    onPointerDown(event) {
      const board = event.currentTarget as SVGSVGElement;
      if (event.button === 1) return;
      board.setPointerCapture(event.pointerId);
      if (event.isPrimary) fingers.clear();
      fingers.set(event.pointerId, [event.clientX, event.clientY]);
      if (fingers.size > 1) return abandon();
      // The board may change its size under a stroke, which is then still read as it began.
      const matrix = matrixOf(event);
      stroke.current = {
        spots: [],
        isSecondary: event.button === 2 || event.ctrlKey,
        origin: [event.clientX, event.clientY],
        matrix,
      };
      extend(event);
      send(false);
    },
    onPointerMove(event) {
      const before = [...fingers.values()];
      if (!fingers.has(event.pointerId)) return onHover(spotOf(event, matrixOf(event)));
      fingers.set(event.pointerId, [event.clientX, event.clientY]);
      const after = [...fingers.values()];
      if (after.length > 1)
        return onPinch(
          distance(after[0], after[1]) / (distance(before[0], before[1]) || 1),
          between(before[0], before[1]),
          between(after[0], after[1]),
        );
      const all = event.getCoalescedEvents?.() ?? [];
      for (const sample of all.length > 0 ? all : [event]) extend(sample);
      send(false);
    },
    onPointerUp({ pointerId }) {
      if (fingers.delete(pointerId)) send(true);
    },
    onPointerCancel({ pointerId }) {
      if (fingers.delete(pointerId)) abandon();
    },
  };
}
