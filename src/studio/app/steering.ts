// The arrow keys in a maze. A move that is alone in its direction is made at once; among several, they choose and Enter goes.
import { useState } from 'preact/hooks';
import { CELL, distance, moved, type Spot, wayAt } from '../../picture/vector/drawing.ts';
import type { PlayScreen } from '../engine/playing.ts';
import type { Act } from '../engine/scene.ts';
import { ARROW_KEYS, alignment } from './cursor.ts';

/** A move counts for each direction that it is within about 72 degrees of. */
const LEAST_ALIGNMENT = 0.3;

export function useSteering(
  screen: PlayScreen | undefined,
  tool: string,
  onAct: (act: Act) => void,
  undo: () => void,
): [onKey: (key: string) => boolean, chosen: Spot | undefined] {
  const [choice, setChoice] = useState<{ action: string; screen: PlayScreen }>();
  const chosen = choice?.screen === screen ? screen?.offers.find(({ action }) => action === choice?.action) : undefined;

  function onKey(key: string): boolean {
    if (key === 'Backspace') undo();
    else if ((key === 'Enter' || key === ' ') && chosen) onAct({ kind: 'choose', action: chosen.action });
    else if (key in ARROW_KEYS && screen?.walker) steer(screen, screen.walker, ARROW_KEYS[key]);
    else return false;
    return true;
  }

  function steer(own: PlayScreen, walker: Spot, degrees: number): void {
    const match = ({ at = walker, degrees: way }: PlayScreen['offers'][number]): number =>
      alignment(walker, way === undefined ? at : moved(walker, wayAt(way)), degrees);
    const far = ({ at = walker }: PlayScreen['offers'][number]): number => distance(walker, at);
    const fitting = own.offers
      .filter((offer) => offer.at && match(offer) > LEAST_ALIGNMENT)
      .sort((one, other) => match(other) - match(one) || far(one) - far(other));
    if (fitting.length === 1) onAct({ kind: 'choose', action: fitting[0].action });
    else if (fitting.length > 1)
      setChoice({ screen: own, action: fitting[(fitting.indexOf(chosen as never) + 1) % fitting.length].action });
    // The rules are asked why not.
    else if (!own.copy)
      onAct({ kind: 'stroke', tool, spots: [moved(walker, wayAt(degrees), CELL)], isSecondary: false, isEnded: true });
  }

  return [onKey, chosen?.at];
}
