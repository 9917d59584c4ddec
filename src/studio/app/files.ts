// The files that the studio was started on, and their drafts.
import type { Inputs, SaveReply, SaveRequest, ServedPuzzle } from '../inputs.ts';
import { allDrafts, amendDraft, idOf, newId, putDraft, readDraft, readKey, writeKey } from './store.ts';

const NO_INPUTS: Inputs = { puzzles: [], modules: [] };

/** Takes the key out of the address, so that it gets into no link or bookmark, and keeps it for every tab. */
export function takeKey(): void {
  const address = new URL(location.href);
  const key = address.searchParams.get('key');
  if (key === null) return;
  writeKey(key);
  address.searchParams.delete('key');
  history.replaceState(null, '', address);
}

export async function fetchInputs(): Promise<Inputs> {
  if (location.protocol === 'file:') return NO_INPUTS;
  return fetch('inputs.json')
    .then((answer) => answer.json())
    .catch(() => NO_INPUTS);
}

/** The id of each one's draft. A file that has changed is a new draft, so that neither it nor the edits of the old one are lost. */
export function draftsOf(puzzles: readonly ServedPuzzle[]): string[] {
  const drafts = allDrafts();
  const now = Date.now();
  return puzzles.map(({ name, text }, index) => {
    const firstId = idOf(name + text);
    const known = drafts.find(({ id, onDisk, ...draft }) =>
      onDisk === undefined ? id === firstId : draft.name === name && (onDisk === text || draft.text === text),
    );
    const id = known?.id ?? (readDraft(firstId) ? newId() : firstId);
    if (known) amendDraft(id, { onDisk: text });
    else putDraft(id, { text, name, onDisk: text, changed: now - index });
    return id;
  });
}

/** Throws why it was not saved. */
export async function saveDraft(id: string): Promise<void> {
  const { name = '', onDisk = '', text = '' } = readDraft(id) ?? {};
  const reply: SaveReply = await fetch('save', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    // Under the page's own policy, some browsers would not say which site is asking.
    referrerPolicy: 'same-origin',
    body: JSON.stringify({ name, onDisk, text, key: readKey() } satisfies SaveRequest),
  })
    .then((answer) => answer.json())
    .catch(() => ({ problem: 'the studio does not answer; start it again on this file, and your draft will be here' }));
  if ('problem' in reply) throw new Error(reply.problem);
  amendDraft(id, { onDisk: reply.onDisk });
}
