// The session of one puzzle that is being played, and what is pointed out on its board.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Objection } from '../../../core/play/game.ts';
import type { Emphasis, Place } from '../../../picture/picture.ts';
import type { PlayScreen } from '../../engine/playing.ts';
import type { Act } from '../../engine/scene.ts';
import type { Subject } from '../../engine/workbench.ts';
import { type History, type Session, useSession } from '../session.ts';
import type { Engines } from '../worker-client.ts';
import type { Aids } from './aids.tsx';

const TICK_MS = 320;

export type PlaySession = Session<unknown, Act, PlayScreen>;

/** What is pointed out on the board, for as long as it has this position. */
export interface Attention {
  readonly position: unknown;
  readonly places?: readonly Place[];
  readonly emphasis?: Emphasis;
  readonly lacks?: Objection;
}

/** Makes each move that follows by itself, a moment after its screen has come. */
function useAutomaticMoves(session: PlaySession): void {
  const { screen } = session;
  useEffect(() => {
    const action = screen?.next;
    if (!action) return undefined;
    // Whatever is under way, such as an undo, brings a screen of its own.
    const tick = (): unknown =>
      session.isIdle && session.screen === screen && session.act({ kind: 'choose', action }, { isAutomatic: true });
    const timer = setTimeout(tick, TICK_MS);
    return () => clearTimeout(timer);
  }, [screen]);
}

export function usePlaySession(
  engines: Engines,
  subject: Subject,
  history: History<unknown>,
  aids: Aids,
): { session: PlaySession; attention: Attention | undefined; attend(attention: Attention): void } {
  const [attention, attend] = useState<Attention>();
  const latest = useRef({ aids, attention });
  latest.current = { aids, attention };
  const session = useSession<unknown, Act, PlayScreen>(history, (position, act) => {
    const { current } = latest;
    const shown = !act && current.attention?.position === position ? current.attention : undefined;
    const showing = { ...current.aids, attention: shown?.places, emphasis: shown?.emphasis };
    return engines.board.call('play', [subject, position, act, showing]);
  });
  useEffect(() => session.refresh(), [aids.marksMistakes, aids.dimsClues, attention]);
  useAutomaticMoves(session);
  return { session, attention: attention?.position === session.history.present ? attention : undefined, attend };
}
