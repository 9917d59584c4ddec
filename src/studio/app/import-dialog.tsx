// The ways in: the dialog, pasting and dropping.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from './dialog.tsx';
import { textOfFile } from './file-text.ts';
import { Alert, useAnswer } from './parts.tsx';
import { go } from './route.ts';
import { isTyping } from './session.ts';
import { newDraft } from './store.ts';
import { type Engines, sentenceOf } from './worker-client.ts';

type Source = string | File;

interface Props {
  readonly engines: Engines;
  readonly isOpen: boolean;
  setOpen(isOpen: boolean): void;
  /** What is to be said of the draft that has been opened. */
  onNotice(notice: { id: string; text: string }): void;
}

export function ImportDialog({ engines: { board }, isOpen, setOpen, onNotice }: Props): JSX.Element | null {
  const [text, setText] = useState('');
  const [type, setType] = useState('');
  const [failure, setFailure] = useState<string>();
  const [types = []] = useAnswer(() => (isOpen ? board.call('list', []) : undefined), [isOpen]);

  /** Each puzzle becomes a new draft, so that nothing that is open is replaced. */
  async function take(sources: readonly Source[]): Promise<void> {
    const ids: string[] = [];
    const notes: string[] = [];
    const failures: string[] = [];
    for (const source of sources) {
      const name = typeof source === 'string' ? undefined : source.name;
      try {
        const input = typeof source === 'string' ? source : await textOfFile(source);
        const { texts, warnings } = await board.call('open', [input, (isOpen && type) || undefined]);
        ids.push(...texts.map((puzzleText) => newDraft(puzzleText, name)));
        notes.push(...warnings.map((warning) => `Note: ${warning}.`));
      } catch (error) {
        failures.push(`${name ? `${name}: ` : ''}${sentenceOf(error)}`);
        if (typeof source === 'string') setText(source);
      }
    }
    setFailure(failures.join(' '));
    setOpen(failures.length > 0);
    if (ids.length === 0) return;
    setText('');
    // A type that stayed chosen would overrule the tag of the next link.
    setType('');
    go('edit', ids[0]);
    if (ids.length > 1) notes.unshift(`${ids.length} puzzles are now among your drafts.`);
    onNotice({ id: ids[0], text: notes.join(' ') });
  }

  useEffect(() => {
    const receive = (event: ClipboardEvent | DragEvent): void => {
      const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer;
      const pasted = isTyping(event) ? [] : [data?.getData('text') ?? ''].filter(Boolean);
      const sources = data?.files.length ? [...data.files] : pasted;
      if (sources.length === 0) return;
      event.preventDefault();
      void take(sources);
    };
    const controller = new AbortController();
    addEventListener('dragover', (event) => event.preventDefault(), controller);
    for (const name of ['drop', 'paste'] as const) addEventListener(name, receive, controller);
    return () => controller.abort();
  });

  return isOpen ? (
    <Dialog title="Open a puzzle" onClose={() => setOpen(false)}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void take([text]);
        }}
      >
        <label class="field">
          A puzz.link, Penpa+ or play link, or the text of a file
          <textarea
            rows={5}
            value={text}
            spellcheck={false}
            required
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <label class="field">
          Its type, if the link does not say
          <select value={type} onChange={({ currentTarget }) => setType(currentTarget.value)}>
            <option value="">As the link says</option>
            {types.map(
              ({ name, title, readsLinks }) =>
                readsLinks && (
                  <option key={name} value={name}>
                    {title}
                  </option>
                ),
            )}
          </select>
        </label>
        <Alert text={failure} />
        <div class="row">
          <button type="submit" class="main">
            Open
          </button>
        </div>
        <label class="field">
          Or choose files
          <input type="file" multiple onChange={({ currentTarget }) => take([...(currentTarget.files ?? [])])} />
        </label>
      </form>
    </Dialog>
  ) : null;
}
