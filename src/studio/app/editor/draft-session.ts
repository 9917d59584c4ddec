// The history of a draft, kept in the browser and the same in every tab that has the draft open.
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Alteration, EditScreen } from '../../engine/editing.ts';
import { type Session, useSession } from '../session.ts';
import { hasUnstoredWork, readDraft, readEdits, watch, writeDraft, writeEdits } from '../store.ts';
import type { Engines } from '../worker-client.ts';

export type DraftSession = Session<string, Alteration, EditScreen>;

export function useDraftSession(
  engines: Engines,
  id: string,
  initial: string,
  isInSight: boolean,
): { session: DraftSession; isStored: boolean } {
  const session: DraftSession = useSession(
    useMemo(() => readEdits(id, initial), []),
    (text, alteration) => engines.board.call('edit', [text, alteration]),
    isInSight,
  );
  const [isStored, setStored] = useState(() => !hasUnstoredWork());

  session.onHistory = () => {
    const { history } = session;
    if (history.present !== readDraft(id)?.text) setStored(writeDraft(id, history.present));
    writeEdits(id, history);
  };

  useEffect(
    () =>
      watch('draft', id, () => {
        const stored = readDraft(id);
        if (stored && stored.text !== session.history.present) session.replace(stored.text);
      }),
    [],
  );

  return { session, isStored };
}
