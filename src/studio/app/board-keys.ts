// What the keys do on a board, and which of the page's keys are meant for it.
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Tool } from '../../core/play/game.ts';
import { nearest } from '../../core/play/strokes.ts';
import type { Spot } from '../../picture/vector/drawing.ts';
import type { Scene } from '../engine/scene.ts';
import { ARROW_KEYS, stopBeyond } from './cursor.ts';
import { isTyping } from './session.ts';

interface Controls {
  readonly scene: Scene;
  readonly tool: Tool;
  readonly cursor: Spot;
  /** What may be typed at the cursor, if anything. */
  readonly typing: RegExp | undefined;
  moveCursor(to: Spot): void;
  stroke(spots: Spot[], isSecondary: boolean): void;
  type(character: string, isSecondary?: boolean): void;
}

/** Whether the key means anything at the cursor. */
export function pressAtCursor({ key, code, shiftKey }: KeyboardEvent, controls: Controls): boolean {
  const { scene, tool, cursor, typing, moveCursor, stroke, type } = controls;
  if (!tool.cursor) return false;
  if (key in ARROW_KEYS) {
    const next = stopBeyond(scene, tool, cursor, ARROW_KEYS[key]);
    if (shiftKey && String(next) !== String(cursor)) stroke([cursor, next], false);
    moveCursor(next);
  } else if (key === ' ' || key === 'Enter') stroke([cursor], shiftKey);
  else if (key === 'Backspace' || key === 'Delete') type('');
  else if (key.length === 1 && typing?.test(key))
    type(key, shiftKey && tool.takesNumbers === true && /[a-z]/i.test(key));
  else if (typing && shiftKey && /^Digit\d$/.test(code)) type(code.slice(-1), true);
  else return false;
  return true;
}

/** In pixels. */
function heightInSight(element: Element): number {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

/** A page may have several boards. With none in sight, the arrow keys scroll it. */
function roomMostInSight(): Element | undefined {
  const rooms = [...document.querySelectorAll('.room')].filter((room) => !room.closest('[inert]'));
  return nearest(rooms, (room) => -heightInSight(room), 0);
}

/**
 * The board need not have the focus. It gets the keys that no control takes while it is under the mouse, and otherwise
 * the arrows and what is typed at a cursor that shows. The listener is renewed before the next event, or a quick key
 * would go to the cell that the mouse has just left.
 */
export function useStrayKeys(
  room: RefObject<HTMLElement | null>,
  tool: Tool,
  onKeyDown: (event: KeyboardEvent) => void,
): void {
  useLayoutEffect(() => {
    const onStrayKey = (event: KeyboardEvent): void => {
      const { target, key } = event;
      const isTaken = (target as Element).closest('.room, select') || isTyping(event) || /^( |Enter)$/.test(key);
      if (isTaken || event.defaultPrevented || document.querySelector('dialog[open]')) return;
      const needsMouse = !(key in ARROW_KEYS || tool.takesNumbers);
      const meant = document.querySelector('.room:hover') ?? (needsMouse ? undefined : roomMostInSight());
      if (meant !== room.current) return;
      onKeyDown(event);
      if (event.defaultPrevented) room.current?.focus({ preventScroll: true });
    };
    addEventListener('keydown', onStrayKey);
    return () => removeEventListener('keydown', onStrayKey);
  });
}
