// The history of a draft, kept in the browser and the same in every tab that has the draft open.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { SymmetryName } from '../../../core/play/symmetry.ts';
import type { Alteration } from '../../engine/altering.ts';
import type { Edited } from '../../engine/editing.ts';
import type { EditScreen } from '../../engine/editor-view.ts';
import type { Selection } from '../../engine/selecting.ts';
import { type Session, useSession } from '../session.ts';
import { hasUnstoredWork, readDraft, readEdits, watch, writeDraft, writeEdits } from '../store.ts';
import type { Engines } from '../worker-client.ts';

export type DraftSession = Session<string, Alteration, EditScreen>;

/** A stroke that is not over is shown and not kept. */
export const isPreview = (alteration: Alteration | undefined): boolean =>
  alteration !== undefined && 'isEnded' in alteration && !alteration.isEnded;

export function useDraftSession(
  engines: Engines,
  id: string,
  initial: string,
  { isInSight, symmetry }: { isInSight: boolean; symmetry: SymmetryName | undefined },
): { session: DraftSession; isStored: boolean } {
  const holding = useRef<{ symmetry?: SymmetryName; selection?: Selection }>({}).current;
  holding.symmetry = symmetry;
  const told = useRef<{ text: string; notice?: string }>(undefined);

  async function apply(text: string, alteration?: Alteration): Promise<Edited> {
    const edited = await engines.board.call('edit', [text, alteration, holding]);
    if (!isPreview(alteration)) holding.selection = edited.selection;
    // A notice lasts as long as the text that it is about.
    if (alteration && edited.state !== text) told.current = { text: edited.state, notice: edited.screen.notice };
    const notice = told.current?.text === edited.state ? told.current.notice : undefined;
    return { ...edited, screen: { ...edited.screen, notice } };
  }

  const session: DraftSession = useSession(
    useMemo(() => readEdits(id, initial), []),
    apply,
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
