// The board knows no rules: it shows a scene, and reports strokes and typing.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Tool } from '../../core/play/game.ts';
import type { Spot } from '../../picture/vector/drawing.ts';
import type { Act, Box, Scene } from '../engine/scene.ts';
import { ARROW_KEYS, isBetweenCells, type Lattice, nameOfStop, stopBeyond, stopNear } from './cursor.ts';
import { Items } from './drawing.tsx';
import { usePointer } from './pointer.ts';
import { isTyping } from './session.ts';
import { useViewport } from './viewport.ts';

/** Characters that are typed within this time make one token. */
const TYPING_MS = 900;
const ZOOM_STEP = 1.4;

interface Props {
  readonly scene: Scene;
  readonly tool: Tool;
  /** What may be typed at the cursor, if anything. */
  readonly typing?: RegExp;
  /** Where, if not just in cells. */
  readonly typedOn?: Lattice;
  /** Spots to draw a ring round. */
  readonly rings?: readonly Spot[];
  /** A spot to keep in view. */
  readonly follow?: Spot;
  /** The modules that lead to the copy that is shown. */
  readonly copy?: readonly string[];
  readonly isBusy: boolean;
  onAct(act: Act, isJoined?: boolean): void;
  onAbandon(): void;
  /** Is asked first about each key, and says whether it took it. */
  onKey?(key: string): boolean;
  /** The buttons under the board. */
  readonly children?: ComponentChildren;
}

/** From the whole board to one of its modules. */
const shrunk = ([x, y, width, height]: Box, whole: Box): DOMMatrix =>
  new DOMMatrix()
    .translate(x, y)
    .scale(width / whole[2], height / whole[3])
    .translate(-whole[0], -whole[1]);

function useDescent(element: { current: SVGGElement | null }, scene: Scene, copy: readonly string[] = []): void {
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

export function Board({
  scene,
  tool,
  typing,
  typedOn = {},
  rings = [],
  follow,
  copy,
  isBusy,
  onAct,
  onAbandon,
  onKey,
  children,
}: Props): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const content = useRef<SVGGElement>(null);
  const marker = useRef<SVGRectElement>(null);
  const [spot, setSpot] = useState<Spot>([0, 0]);
  const [isKeyboard, setKeyboard] = useState(false);
  const typed = useRef({ text: '', target: '', time: 0 });
  const { scale, isZoomed, zoomBy } = useViewport(room, scene.box);
  const cursor = stopNear(scene, tool, spot);
  const typedAt = stopNear(scene, tool.takesNumbers ? tool : typedOn, isKeyboard ? cursor : spot);
  const showsTyping = typing && tool.cursor === (typedOn.cursor ?? 'cells');
  const hasCursor = tool.cursor && (isKeyboard || tool.takesNumbers || showsTyping);
  const watched = hasCursor ? cursor : follow;
  useDescent(content, scene, copy);

  const handlers = usePointer({
    onStroke(stroke) {
      setSpot(stroke.spots[stroke.spots.length - 1]);
      setKeyboard(false);
      typed.current.time = 0;
      onAct({ kind: 'stroke', tool: tool.name, ...stroke });
    },
    onAbandon,
    onPinch(factor, from, to) {
      room.current?.scrollBy(from[0] - to[0], from[1] - to[1]);
      zoomBy(factor, ...to);
    },
  });

  useEffect(() => {
    const [outer, inner] = [room.current, marker.current].map((element) => element?.getBoundingClientRect());
    if (!isKeyboard || !outer || !inner) return;
    const beyond = (start: 'left' | 'top', end: 'right' | 'bottom'): number =>
      Math.min(0, inner[start] - outer[start] - inner.width) || Math.max(0, inner[end] - outer[end] + inner.width);
    room.current?.scrollBy(beyond('left', 'right'), beyond('top', 'bottom'));
  }, [String(watched), isKeyboard]);

  function type(character: string, isSecondary = false): void {
    const { text, target, time } = typed.current;
    const own = String([typedAt, tool.name, isSecondary]);
    const goesOn = character !== '' && text !== '' && target === own && Date.now() - time < TYPING_MS;
    typed.current = { text: (goesOn ? text : '') + character, target: own, time: Date.now() };
    onAct({ kind: 'type', at: typedAt, text: typed.current.text, tool: tool.name, isSecondary }, goesOn);
  }

  function press({ key, code, shiftKey }: KeyboardEvent): boolean {
    const stroke = (spots: Spot[], isSecondary = false): void =>
      onAct({ kind: 'stroke', tool: tool.name, spots, isSecondary, isEnded: true });
    if (onKey?.(key)) return true;
    if (!tool.cursor) return false;
    if (key in ARROW_KEYS) {
      const next = stopBeyond(scene, tool, cursor, ARROW_KEYS[key]);
      if (shiftKey && String(next) !== String(cursor)) stroke([cursor, next]);
      setSpot(next);
    } else if (key === ' ' || key === 'Enter') stroke([cursor], shiftKey);
    else if (key === 'Backspace' || key === 'Delete') type('');
    else if (key.length === 1 && typing?.test(key))
      type(key, shiftKey && tool.takesNumbers === true && /[a-z]/i.test(key));
    else if (typing && shiftKey && /^Digit\d$/.test(code)) type(code.slice(-1), true);
    else return false;
    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || !press(event)) return;
    event.preventDefault();
    setKeyboard(true);
  }

  // A click on a tool takes the focus, but the keys are still meant for the board under the mouse. The listener is
  // renewed before the next event, or a quick key would go to the cell that the mouse has just left.
  useLayoutEffect(() => {
    const onStrayKey = (event: KeyboardEvent): void => {
      const { target, key } = event;
      const isTaken =
        (target as Element).closest('.room, select, dialog') || isTyping(event) || /^( |Enter)$/.test(key);
      if (isTaken || !room.current?.matches(':hover')) return;
      onKeyDown(event);
      if (event.defaultPrevented) room.current.focus({ preventScroll: true });
    };
    addEventListener('keydown', onStrayKey);
    return () => removeEventListener('keydown', onStrayKey);
  });

  const radius = hasCursor && isBetweenCells(scene, cursor) ? 13 : 18;
  return (
    <div class="board">
      <div
        ref={room}
        class="room"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys
        tabIndex={0}
        aria-label={`The board. ${tool.help}`}
        aria-busy={isBusy}
        onKeyDown={onKeyDown}
        onContextMenu={(event) => event.preventDefault()}
      >
        <svg
          viewBox={scene.box.join(' ')}
          width={scale * scene.box[2]}
          height={scale * scene.box[3]}
          aria-hidden="true"
          {...handlers}
          onPointerMove={(event) => {
            handlers.onPointerMove(event);
            // Typing goes to the place under the mouse.
            const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
              event.currentTarget.getScreenCTM()?.inverse(),
            );
            const isAt = (lattice: Lattice, stop: Spot): boolean =>
              String(stopNear(scene, lattice, [x, y])) === String(stop);
            if (!typing || tool.takesNumbers || (isAt(typedOn, typedAt) && isAt(tool, cursor))) return;
            setSpot([x, y]);
            setKeyboard(false);
          }}
        >
          <g ref={content}>
            <Items scene={scene} />
          </g>
          {watched && (
            <rect
              ref={marker}
              class={hasCursor ? 'cursor' : ''}
              x={watched[0] - radius}
              y={watched[1] - radius}
              width={2 * radius}
              height={2 * radius}
              rx={4}
              fill="none"
            />
          )}
          {rings.map(([x, y]) => (
            <circle key={`${x},${y}`} class="ring" cx={x} cy={y} r={21} />
          ))}
        </svg>
      </div>
      {tool.takesNumbers && (
        <fieldset class="row keypad" aria-label="Numbers">
          {[...(tool.digits ?? '1234567890')].map((digit) => (
            <button key={digit} type="button" onClick={() => type(digit)}>
              {digit}
            </button>
          ))}
          <button type="button" onClick={() => type('')}>
            Clear
          </button>
        </fieldset>
      )}
      <div class="row under">
        {children}
        <span class="quiet place" aria-live={isKeyboard ? 'polite' : 'off'}>
          {hasCursor && nameOfStop(scene, cursor)}
        </span>
        <fieldset class="joined" aria-label="Zoom">
          <button type="button" aria-label="Zoom out" disabled={!isZoomed} onClick={() => zoomBy(1 / ZOOM_STEP)}>
            −
          </button>
          <button type="button" aria-label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)}>
            +
          </button>
        </fieldset>
      </div>
    </div>
  );
}
