import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Spot } from '../../picture/vector/drawing.ts';
import type { PlayScreen } from '../engine/playing.ts';
import type { SolidView } from '../solid/view.ts';
import { load } from './scripts.ts';

const hasWebGl = (): boolean => document.createElement('canvas').getContext('webgl2') !== null;

/** The surface in three dimensions. Where that cannot be shown, the net is all there is. */
export function Globe({ screen, onPress }: { screen: PlayScreen; onPress(spot: Spot): void }): JSX.Element | null {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [view, setView] = useState<SolidView | 'missing' | undefined>(() => (hasWebGl() ? undefined : 'missing'));
  const { solid, offers } = screen;

  useEffect(() => {
    let made: SolidView | undefined;
    if (view === 'missing') return undefined;
    load('solid')
      .then((View) => {
        made = canvas.current ? new View(canvas.current) : undefined;
        setView(made);
      })
      .catch(() => setView('missing'));
    return () => made?.dispose();
  }, []);

  useEffect(() => {
    if (typeof view !== 'object' || !solid) return;
    const offered = solid.spots.flatMap((spot, cell) =>
      offers.some(({ at }) => String(at) === String(spot)) ? cell : [],
    );
    view.show(solid, offered, (cell) => onPress(solid.spots[cell]));
  }, [view, screen]);

  return view === 'missing' ? null : (
    <canvas
      ref={canvas}
      class="globe"
      role="img"
      aria-label="The solid on its surface. Drag to turn it, and click a triangle to roll there."
    />
  );
}
