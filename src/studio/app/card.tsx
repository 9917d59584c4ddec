import type { JSX, RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Listed } from '../engine/opening.ts';
import type { Scene } from '../engine/scene.ts';
import { Figure } from './drawing.tsx';
import { useAnswer } from './parts.tsx';
import { load } from './scripts.ts';
import type { Engines } from './worker-client.ts';

/** Whether an element has come into sight. */
function useWasSeen(element: RefObject<Element | null>): boolean {
  const [wasSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setSeen(true),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return wasSeen;
}

/** Shows a draft's text or a type's example. Its picture is fetched or drawn once the card is in sight. */
export function Card({
  engines,
  text,
  type,
  href,
  about,
}: {
  engines: Engines;
  text?: string;
  type?: Listed;
  href: string;
  about?: string;
}): JSX.Element {
  const link = useRef<HTMLAnchorElement>(null);
  const wasSeen = useWasSeen(link);
  const [preview, failure] = useAnswer((): Promise<{ heading?: string; scene: Scene }> | undefined => {
    if (!wasSeen) return undefined;
    if (type && !type.isOwn) return load(`examples/${type.name}`);
    const shown = type?.example ?? text;
    return shown ? engines.board.call('preview', [shown]) : undefined;
  }, [text, wasSeen]);
  const lack = type ? type.isOwn && !type.example && 'No example yet' : failure && 'No board yet';
  return (
    <a href={href} ref={link}>
      <span class="thumbnail">{preview ? <Figure scene={preview.scene} /> : lack}</span>
      {type?.title ?? preview?.heading ?? 'Draft'}
      {about && <span class="quiet">{about}</span>}
    </a>
  );
}
