// The board knows no rules: it shows a scene, and reports strokes and typing.
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Tool } from '../../core/play/game.ts';
import type { Spot } from '../../picture/vector/drawing.ts';
import type { Act, Scene } from '../engine/scene.ts';
import { pressAtCursor, useStrayKeys } from './board-keys.ts';
import { Canvas } from './canvas/canvas.tsx';
import { isBetweenCells, type Lattice, nameOfStop, stopNear } from './cursor.ts';
import { useDescent } from './descent.ts';
import { Items } from './drawing.tsx';
import { Keypad } from './keypad.tsx';
import { Marker } from './marker.tsx';
import { usePointer } from './pointer.ts';
import { Rulers, roomForRulers } from './rulers.tsx';
import { useTyping } from './typing.ts';
import { useSpace, useViewport } from './viewport.ts';
import { useWrapping } from './wrapping.ts';
import { ZoomButtons } from './zoom-buttons.tsx';
import './board.css';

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
  /** SVG to lay over the scene, in the units of its drawing. */
  readonly overlay?: ComponentChildren;
  readonly isBusy: boolean;
  onAct(act: Act, isJoined?: boolean): void;
  onAbandon(): void;
  /** Is asked first about each key, and says whether it took it. */
  onKey?(key: string, event: KeyboardEvent): boolean;
  /** The buttons under the board. */
  readonly children?: ComponentChildren;
}

export function Board(props: Props): JSX.Element {
  const { tool, typing, typedOn = {} } = props;
  const room = useRef<HTMLDivElement>(null);
  const space = useSpace(room);
  const { scene, rings = [], follow, onAct } = useWrapping(props, space);
  const drawing = useRef<SVGSVGElement>(null);
  const content = useRef<SVGGElement>(null);
  const [spot, setSpot] = useState<Spot>([0, 0]);
  const [isKeyboard, setKeyboard] = useState(false);
  const [left, top] = roomForRulers(scene);
  const viewport = useViewport(room, space, scene.box, [left, top]);
  const cursor = stopNear(scene, tool, spot);
  const typedAt = stopNear(scene, tool.takesNumbers ? tool : typedOn, isKeyboard ? cursor : spot);
  const { type, interrupt } = useTyping(typedAt, tool.name, onAct);
  const showsTyping = typing !== undefined && tool.cursor === (typedOn.cursor ?? 'cells');
  const hasCursor = tool.cursor !== undefined && (isKeyboard || tool.takesNumbers === true || showsTyping);
  const watched = hasCursor ? cursor : follow;
  useDescent(content, scene, props.copy);

  function pointAt(to: Spot): void {
    setSpot(to);
    setKeyboard(false);
  }

  const handlers = usePointer(drawing, {
    onStroke(stroke) {
      pointAt(stroke.spots[stroke.spots.length - 1]);
      interrupt();
      onAct({ kind: 'stroke', tool: tool.name, ...stroke });
    },
    // Typing goes to the place under the mouse.
    onHover(at) {
      const isAt = (lattice: Lattice, stop: Spot): boolean => String(stopNear(scene, lattice, at)) === String(stop);
      if (typing && !tool.takesNumbers && !(isAt(typedOn, typedAt) && isAt(tool, cursor))) pointAt(at);
    },
    onAbandon: props.onAbandon,
    onPinch(factor, from, to) {
      room.current?.scrollBy(from[0] - to[0], from[1] - to[1]);
      viewport.zoomBy(factor, ...to);
    },
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const stroke = (spots: Spot[], isSecondary: boolean): void =>
      onAct({ kind: 'stroke', tool: tool.name, spots, isSecondary, isEnded: true });
    const moveCursor = (to: Spot): void => {
      setSpot(to);
      interrupt();
    };
    const controls = { scene, tool, cursor, typing, moveCursor, stroke, type };
    if (!props.onKey?.(event.key, event) && !pressAtCursor(event, controls)) return;
    event.preventDefault();
    setKeyboard(true);
  }
  useStrayKeys(room, tool, onKeyDown);

  return (
    <div class="board">
      <div class="surround" {...handlers}>
        <div
          ref={room}
          class="room"
          style={{ '--ruler-left': `${left}px`, '--ruler-top': `${top}px` }}
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys
          tabIndex={0}
          aria-label={['The board.', tool.help, tool.deskHelp ?? []].flat().join(' ')}
          aria-busy={props.isBusy}
          onKeyDown={onKeyDown}
          onContextMenu={(event) => event.preventDefault()}
        >
          <svg
            ref={drawing}
            viewBox={scene.box.join(' ')}
            width={viewport.scale * scene.box[2]}
            height={viewport.scale * scene.box[3]}
            aria-hidden="true"
          >
            <g ref={content}>{!scene.slices && <Items scene={scene} />}</g>
            {props.overlay}
            {watched && (
              <Marker
                at={watched}
                isCursor={hasCursor}
                isSmall={hasCursor && isBetweenCells(scene, cursor)}
                isFollowed={isKeyboard}
                room={room}
              />
            )}
            {rings.map(([x, y]) => (
              <circle key={`${x},${y}`} class="ring" cx={x} cy={y} r={21} />
            ))}
          </svg>
          {scene.slices && <Canvas slices={scene.slices} box={scene.box} scale={viewport.scale} />}
          <Rulers scene={scene} scale={viewport.scale} />
        </div>
      </div>
      {tool.takesNumbers && <Keypad digits={tool.digits} onType={type} />}
      <div class="row under">
        {props.children}
        <span class="quiet place" aria-live={isKeyboard ? 'polite' : 'off'}>
          {hasCursor && nameOfStop(scene, cursor)}
        </span>
        <ZoomButtons viewport={viewport} />
      </div>
    </div>
  );
}
