// A large board. As SVG it would have so many elements that each frame took the browser longer than a stroke may.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box } from '../../engine/scene.ts';
import { Painter } from './painter.ts';

interface Props {
  readonly slices: readonly string[];
  readonly box: Box;
  readonly scale: number;
}

/** It lies in the room that scrolls, and has the size of the whole board. */
export function Canvas({ slices, box, scale }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(undefined);

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const board = element.parentElement as HTMLElement;
    const room = board.parentElement as HTMLElement;
    const controller = new AbortController();
    const show = (): void => {
      const { x, y } = board.getBoundingClientRect();
      const { left, top, right, bottom } = room.getBoundingClientRect();
      painter.current ??= new Painter(element);
      painter.current.show(slices, box, scale, [left - x, top - y, right - x, bottom - y]);
    };
    // By then the room has been measured, and scrolled to keep the middle of a zoom in its place.
    const frame = requestAnimationFrame(show);
    room.addEventListener('scroll', show, controller);
    addEventListener('resize', show, controller);
    return () => {
      cancelAnimationFrame(frame);
      controller.abort();
    };
  }, [slices, scale]);

  return (
    <div class="canvas" aria-hidden="true">
      <canvas ref={canvas} />
    </div>
  );
}
