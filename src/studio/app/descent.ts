// In a maze of copies, the board grows out of the module that is entered, or shrinks into the one that is left.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box, Scene } from '../engine/scene.ts';

/** From the whole board to one of its modules. */
const shrunk = ([x, y, width, height]: Box, whole: Box): DOMMatrix =>
  new DOMMatrix()
    .translate(x, y)
    .scale(width / whole[2], height / whole[3])
    .translate(-whole[0], -whole[1]);

export function useDescent(element: RefObject<Element | null>, scene: Scene, copy: readonly string[] = []): void {
  const last = useRef(copy);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = copy;
    const isInward = copy.length > before.length;
    const module = scene.modules.find(([name]) => name === (isInward ? copy : before).at(-1));
    if (!module || copy.length === before.length || matchMedia('(prefers-reduced-motion)').matches) return;
    const matrix = shrunk(module[1], scene.box);
    const from = { transform: String(isInward ? matrix : matrix.inverse()), opacity: 0.3 };
    element.current?.animate([from, { transform: 'none', opacity: 1 }], { duration: 380, easing: 'ease-out' });
  }, [String(copy)]);
}
