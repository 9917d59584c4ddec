// The whole app: its header, and the page that the address names.
import type { JSX } from 'preact';
import { useEffect, useMemo, useReducer, useState } from 'preact/hooks';
import type { ServedPuzzle } from '../inputs.ts';
import { Editor } from './editor.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { FileBar } from './file-bar.tsx';
import { draftsOf, fetchInputs, takeKey } from './files.ts';
import { Gallery } from './gallery.tsx';
import { EMPTY_FORM, ImportDialog, type OpenForm, useReceived } from './import-dialog.tsx';
import { importAll, type Source } from './importing.ts';
import { mount } from './mount.ts';
import { Alert, Button, useAnswer } from './parts.tsx';
import { Player } from './player.tsx';
import { storeTimes } from './progress.ts';
import { go, useRoute } from './route.ts';
import { load } from './scripts.ts';
import { amendDraft, hasUnstoredWork, readDraft, watch } from './store.ts';
import { TypePage } from './type-page.tsx';
import { draftFor, progressIdOf, readLink } from './work.ts';
import { type Engines, enginesFor } from './worker-client.ts';
import './player.css';
import './studio.css';

const NOT_HERE = 'This draft is not in this browser. To pass a puzzle on, copy a play link.';

function Studio({ engines, files }: { engines: Engines; files: readonly ServedPuzzle[] }): JSX.Element {
  const [page, value] = useRoute();
  const [form, setForm] = useState<OpenForm>();
  const [isSharing, setSharing] = useState(false);
  const [notice, setNotice] = useState<{ id?: string; text?: string; count: number }>({ count: 0 });
  useEffect(() => setNotice((old) => (old.id === value ? old : { count: old.count })), [value]);
  const [shared, damage] = useAnswer(
    () => (page === 'p' ? engines.board.call('readShared', [`p=${value}`]) : undefined),
    [page, value],
  );
  const isDraft = page === 'edit' || page === 'play';
  const draft = isDraft ? readDraft(value) : undefined;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => watch('draft', value, () => redraw(undefined)), [value]);
  const begun = useMemo(() => (page === 'play' && !draft ? readLink(value) : undefined), [page, value]);
  const linked = shared ?? begun;
  const id = useMemo(() => (linked === undefined ? value : progressIdOf(linked)), [linked, value]);
  const text = linked ?? draft?.text;
  const failure = damage ?? (isDraft && text === undefined && NOT_HERE);

  useEffect(() => {
    if (!isDraft || !draft) return;
    amendDraft(value, { opensIn: page });
    // Some browsers put this to the user, so it waits until there is something to keep.
    void navigator.storage?.persist();
  }, [page, value]);

  async function take(sources: readonly Source[]): Promise<void> {
    const { opened, notes, failures } = await importAll(engines, sources, form?.type || undefined);
    const unread = sources.find((source) => typeof source === 'string') ?? form?.text ?? '';
    const kept = opened ? EMPTY_FORM : { text: unread, type: form?.type ?? '' };
    setForm(failures.length > 0 ? { ...kept, failure: failures.join(' ') } : undefined);
    if (!opened) return;
    setNotice({ id: opened.id, text: notes.join(' '), count: notice.count + 1 });
    location.hash = opened.id ? `${opened.page}=${opened.id}` : opened.page;
  }
  useReceived(take);

  function switchTo(name: 'play' | 'edit'): void {
    storeTimes();
    if (linked === undefined) go(name, value);
    else if (name === 'edit') go(name, draftFor(linked, 'play'));
  }

  const mode = (name: 'play' | 'edit', label: string): JSX.Element => (
    <button type="button" aria-pressed={(page === 'edit') === (name === 'edit')} onClick={() => switchTo(name)}>
      {label}
    </button>
  );
  const open = (): void => setForm(EMPTY_FORM);
  const canSave = draft?.onDisk !== undefined && files.some(({ name }) => name === draft.name);
  return (
    <>
      <header>
        <a href="#gallery" class="brand">
          Mazewright
        </a>
        {text !== undefined && (
          <fieldset class="joined" aria-label="Mode">
            {mode('play', 'Play')}
            {mode('edit', 'Edit')}
          </fieldset>
        )}
        <span class="row">
          <Button onClick={open}>Open</Button>
          {text !== undefined && <Button onClick={() => setSharing(true)}>Share</Button>}
        </span>
      </header>
      <main key={`${page}=${value}`}>
        <Alert text={failure} />
        {notice.id === value && notice.text && (
          <p class="card" role="status">
            {notice.text}
          </p>
        )}
        {page === 'type' && <TypePage engines={engines} name={value} />}
        {page === 'edit' && canSave && <FileBar id={value} draft={draft} />}
        {page === 'edit' && draft && <Editor engines={engines} id={value} initial={draft.text} />}
        {page !== 'edit' && text !== undefined && <Player {...{ engines, text, id }} hasHelp />}
        {(failure || !(isDraft || page === 'type' || page === 'p')) && (
          <Gallery key={notice.count} engines={engines} onImport={open} />
        )}
      </main>
      {form && <ImportDialog {...{ engines, form, take }} onChange={setForm} />}
      {isSharing && text !== undefined && (
        <ExportDialog {...{ engines, text }} name={draft?.name} onClose={() => setSharing(false)} />
      )}
    </>
  );
}

async function start(): Promise<void> {
  load('chunks/board').catch(() => {});
  takeKey();
  const { puzzles, modules } = await fetchInputs();
  const ids = draftsOf(puzzles);
  if (ids.length === 1 && !location.hash) history.replaceState(null, '', `#edit=${ids[0]}`);
  addEventListener('beforeunload', (event) => hasUnstoredWork() && event.preventDefault());
  const files = puzzles.filter(({ canSave }) => canSave);
  mount(<Studio engines={enginesFor(modules, 'chunks/board')} files={files} />, document.body);
}

void start();
