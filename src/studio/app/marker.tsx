// The keyboard's cursor. Where there is none, an unseen marker keeps the walker in view.
import type { JSX, RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Spot } from '../../picture/vector/drawing.ts';

interface Props {
  readonly at: Spot;
  readonly isCursor: boolean;
  readonly isSmall: boolean;
  /** Whether the room scrolls to keep it in view. */
  readonly isFollowed: boolean;
  readonly room: RefObject<HTMLElement | null>;
}

export function Marker({ at, isCursor, isSmall, isFollowed, room }: Props): JSX.Element {
  const marker = useRef<SVGRectElement>(null);

  useEffect(() => {
    const [outer, inner] = [room.current, marker.current].map((element) => element?.getBoundingClientRect());
    if (!isFollowed || !outer || !inner) return;
    const beyond = (start: 'left' | 'top', end: 'right' | 'bottom'): number =>
      Math.min(0, inner[start] - outer[start] - inner.width) || Math.max(0, inner[end] - outer[end] + inner.width);
    room.current?.scrollBy(beyond('left', 'right'), beyond('top', 'bottom'));
  }, [String(at), isFollowed]);

  const radius = isSmall ? 13 : 18;
  return (
    <rect
      ref={marker}
      class={isCursor ? 'cursor' : ''}
      x={at[0] - radius}
      y={at[1] - radius}
      width={2 * radius}
      height={2 * radius}
      rx={4}
      fill="none"
    />
  );
}
