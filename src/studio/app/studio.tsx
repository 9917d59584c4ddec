// The whole app: its header, and the page that the address names.
import { type JSX, render } from 'preact';
import { useEffect, useReducer, useState } from 'preact/hooks';
import { Editor } from './editor.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { Gallery, TypePage } from './gallery.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { Alert, Button, useAnswer } from './parts.tsx';
import { Player } from './player.tsx';
import { go, useRoute } from './route.ts';
import { load } from './scripts.ts';
import { hasUnstoredWork, idOf, newDraft, readDraft, watch, writeDraft } from './store.ts';
import { type Engines, enginesFor } from './worker-client.ts';
import './player.css';
import './studio.css';

/** What `mazewright studio` was given. A static copy has an empty list of each. */
interface Inputs {
  readonly puzzles: readonly { readonly name: string; readonly text: string }[];
  readonly modules: readonly string[];
}

function Studio({ engines }: { engines: Engines }): JSX.Element {
  const [page, value] = useRoute();
  const [dialog, setDialog] = useState<'open' | 'share'>();
  const [notice, setNotice] = useState<{ id: string; text: string }>();
  const [shared, damage] = useAnswer(
    () => (page === 'p' ? engines.board.call('readShared', [`p=${value}`]) : undefined),
    [page, value],
  );
  const isDraft = page === 'edit' || page === 'play';
  const draft = isDraft ? readDraft(value) : undefined;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => watch('draft', value, () => redraw(undefined)), [value]);
  const text = shared ?? draft?.text;
  const failure =
    damage ?? (isDraft && !draft && 'This draft is not in this browser. To pass a puzzle on, copy a play link.');

  const mode = (name: 'play' | 'edit', label: string): JSX.Element => (
    <button
      type="button"
      aria-pressed={(page === 'edit') === (name === 'edit')}
      onClick={() => (draft || name === 'edit') && go(name, draft ? value : newDraft(text ?? ''))}
    >
      {label}
    </button>
  );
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
          <Button onClick={() => setDialog('open')}>Open</Button>
          {text !== undefined && <Button onClick={() => setDialog('share')}>Share</Button>}
        </span>
      </header>
      <main key={`${page}=${value}`}>
        <Alert text={failure} />
        {page === 'edit' && notice?.id === value && notice.text && (
          <p class="card" role="status">
            {notice.text}
          </p>
        )}
        {page === 'type' && <TypePage engines={engines} name={value} />}
        {page === 'edit' && draft && <Editor engines={engines} id={value} initial={draft.text} />}
        {page !== 'edit' && text !== undefined && (
          <Player {...{ engines, text }} id={draft ? value : idOf(text)} hasHelp />
        )}
        {(failure || !(isDraft || page === 'type' || page === 'p')) && <Gallery engines={engines} />}
      </main>
      <ImportDialog
        engines={engines}
        isOpen={dialog === 'open'}
        setOpen={(isOpen) => setDialog(isOpen ? 'open' : undefined)}
        onNotice={setNotice}
      />
      {dialog === 'share' && text !== undefined && (
        <ExportDialog {...{ engines, text }} name={draft?.name} onClose={() => setDialog(undefined)} />
      )}
    </>
  );
}

async function start(): Promise<void> {
  load('chunks/board').catch(() => {});
  const none: Inputs = { puzzles: [], modules: [] };
  const { puzzles, modules }: Inputs =
    location.protocol === 'file:'
      ? none
      : await fetch('inputs.json')
          .then((answer) => answer.json())
          .catch(() => none);
  // A file that has changed is a new draft, so that neither it nor the edits of the old one are lost.
  const ids = puzzles.map(({ name, text }) => idOf(name + text));
  for (const [index, { name, text }] of [...puzzles.entries()].reverse())
    if (!readDraft(ids[index])) writeDraft(ids[index], text, name);
  if (ids.length === 1 && !location.hash) history.replaceState(null, '', `#edit=${ids[0]}`);
  addEventListener('beforeunload', (event) => hasUnstoredWork() && event.preventDefault());
  render(<Studio engines={enginesFor(modules, 'chunks/board')} />, document.body);
}

void start();
