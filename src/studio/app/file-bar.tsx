import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../base/errors.ts';
import { saveDraft } from './files.ts';
import { Alert, Button } from './parts.tsx';
import type { StoredDraft } from './store.ts';
import './file-bar.css';

/** A file keeps its own line endings. */
const linesOf = (text = ''): string => text.replace(/\r\n?/g, '\n').trimEnd();

/** Says whether a draft is as its file has it, and saves it there. */
export function FileBar({ id, draft }: { id: string; draft: StoredDraft }): JSX.Element {
  const [failure, setFailure] = useState<string>();
  // Each save begins from what the one before it has left in the file.
  const saving = useRef(Promise.resolve());
  const isSaved = linesOf(draft.text) === linesOf(draft.onDisk);
  const save = (): void => {
    if (isSaved) return;
    saving.current = saving.current
      .then(() => saveDraft(id))
      .then(
        () => setFailure(undefined),
        (error) => setFailure(`Not saved: ${messageOf(error)}.`),
      );
  };
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 's') return;
      event.preventDefault();
      save();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  return (
    <>
      <div class="row file-bar">
        <Button isMain={!isSaved} disabled={isSaved} onClick={save}>
          Save
        </Button>
        <strong title={draft.name}>{draft.name?.replace(/^.*[\\/]/, '')}</strong>
        <span class="quiet" role="status">
          {isSaved ? 'No unsaved changes' : 'Unsaved changes'}
        </span>
      </div>
      <Alert text={failure} />
    </>
  );
}
