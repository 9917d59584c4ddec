// Fits a board into its room, and zooms it by buttons, the wheel with Ctrl, and two fingers.
import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Box } from '../engine/scene.ts';

const LARGEST_FIT = 1.9;
const LARGEST_SCALE = 3;

export interface Viewport {
  readonly scale: number;
  readonly isZoomed: boolean;
  /** Keeps what is at this point of the window in its place. By default that is the middle. */
  zoomBy(factor: number, x?: number, y?: number): void;
}

/** In pixels. */
export interface Space {
  readonly width: number;
  readonly height: number;
}

/** What a board may take of its room. */
export function useSpace(room: RefObject<HTMLElement | null>): Space {
  const [space, setSpace] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = room.current as HTMLElement;
    const measure = (): void => {
      const { maxHeight, paddingLeft } = getComputedStyle(element);
      const margin = 2 * Number.parseFloat(paddingLeft) + 2;
      setSpace({ width: element.offsetWidth - margin, height: Number.parseFloat(maxHeight) - margin });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    addEventListener('resize', measure);
    return () => {
      observer.disconnect();
      removeEventListener('resize', measure);
    };
  }, [room]);
  return space;
}

/** The board has the room but for so many pixels at its left and top. */
export function useViewport(
  room: RefObject<HTMLElement | null>,
  space: Space,
  [, , width, height]: Box,
  [left, top]: readonly number[],
): Viewport {
  const [zoom, setZoom] = useState(1);
  const anchor = useRef<{ x: number; y: number; across: number; down: number }>(undefined);
  const fit = Math.max(0.02, Math.min(LARGEST_FIT, (space.width - left) / width, (space.height - top) / height));
  const zoomBy: Viewport['zoomBy'] = (factor, x, y) => {
    const [outer, inner] = [room.current, room.current?.firstElementChild].map(
      (element) => element?.getBoundingClientRect() as DOMRect,
    );
    const at = { x: x ?? outer.x + outer.width / 2, y: y ?? outer.y + outer.height / 2 };
    anchor.current = { ...at, across: (at.x - inner.x) / inner.width, down: (at.y - inner.y) / inner.height };
    setZoom((before) => Math.max(1, Math.min(LARGEST_SCALE / fit, before * factor)));
  };

  useLayoutEffect(() => {
    const anchored = anchor.current;
    const inner = room.current?.firstElementChild?.getBoundingClientRect();
    if (anchored && inner)
      room.current?.scrollBy(
        inner.x + anchored.across * inner.width - anchored.x,
        inner.y + anchored.down * inner.height - anchored.y,
      );
  }, [zoom, room]);

  useEffect(() => {
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoomBy(Math.exp(-event.deltaY / 300), event.clientX, event.clientY);
    };
    room.current?.addEventListener('wheel', onWheel, { passive: false });
    return () => room.current?.removeEventListener('wheel', onWheel);
  });

  return { scale: fit * zoom, isZoomed: zoom > 1, zoomBy };
}
