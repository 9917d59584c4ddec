// The arrow keys in a maze. A move that is alone in its direction is made at once; among several, they choose and Enter goes.
import { useRef } from 'preact/hooks';
import { CELL, distance, moved, type Spot, wayAt } from '../../picture/vector/drawing.ts';
import type { PlayScreen } from '../engine/playing.ts';
import type { Act } from '../engine/scene.ts';
import { ARROW_KEYS, alignment } from './cursor.ts';
import type { Session } from './session.ts';

type Offer = PlayScreen['offers'][number];

/** A move counts for each direction that it is within about 72 degrees of. */
const LEAST_ALIGNMENT = 0.3;

/** The moves that lie in a direction, the straightest and nearest first. */
function offersTowards({ offers }: PlayScreen, walker: Spot, degrees: number): Offer[] {
  const match = ({ at = walker, degrees: way }: Offer): number =>
    alignment(walker, way === undefined ? at : moved(walker, wayAt(way)), degrees);
  const far = ({ at = walker }: Offer): number => distance(walker, at);
  return offers
    .filter((offer) => offer.at && match(offer) > LEAST_ALIGNMENT)
    .sort((one, other) => match(other) - match(one) || far(one) - far(other));
}

const waitOn = ({ offers, walker }: PlayScreen): Offer | undefined =>
  offers.find(({ at }) => at && walker && distance(at, walker) === 0);

/** Keys may come faster than the rules answer, so each waits for the screen that the one before it leads to. */
export function useSteering(
  session: Session<unknown, Act, PlayScreen>,
  tool: string,
): [onKey: (key: string) => boolean, chosen: Spot | undefined] {
  const choice = useRef<{ action: string; position: unknown }>(undefined);

  function chosenOn(screen: PlayScreen | undefined): Offer | undefined {
    if (choice.current?.position !== session.history.present) return undefined;
    return screen?.offers.find(({ action }) => action === choice.current?.action);
  }

  function confirm(screen: PlayScreen): Act | undefined {
    const chosen = chosenOn(screen);
    return chosen && { kind: 'choose', action: chosen.action };
  }

  /** With no move chosen, Space makes the one that stays in place. */
  function confirmOrWait(screen: PlayScreen): Act | undefined {
    const offer = chosenOn(screen) ?? waitOn(screen);
    return offer && { kind: 'choose', action: offer.action };
  }

  function steer(screen: PlayScreen, degrees: number): Act | undefined {
    const { walker, copy } = screen;
    if (!walker) return undefined;
    const fitting = offersTowards(screen, walker, degrees);
    if (fitting.length === 1) return { kind: 'choose', action: fitting[0].action };
    if (fitting.length > 1) {
      const { action } = fitting[(fitting.indexOf(chosenOn(screen) as Offer) + 1) % fitting.length];
      choice.current = { action, position: session.history.present };
      return undefined;
    }
    if (copy) return undefined;
    // The rules are asked why not.
    return { kind: 'stroke', tool, spots: [moved(walker, wayAt(degrees), CELL)], isSecondary: false, isEnded: true };
  }

  function onKey(key: string): boolean {
    const isBehind = !session.isIdle;
    if (key === 'Backspace') session.undo();
    else if (key === 'Enter' && (isBehind || chosenOn(session.screen))) session.actInTurn(confirm);
    else if (key === ' ' && (isBehind || session.screen?.walker)) session.actInTurn(confirmOrWait);
    else if (key in ARROW_KEYS && (isBehind || session.screen?.walker))
      session.actInTurn((screen) => steer(screen, ARROW_KEYS[key]));
    else return false;
    return true;
  }

  return [onKey, chosenOn(session.screen)?.at];
}
