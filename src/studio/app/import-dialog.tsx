// The ways in: the dialog, pasting and dropping.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Dialog } from './dialog.tsx';
import type { Source } from './importing.ts';
import { Alert, useAnswer } from './parts.tsx';
import { isTyping } from './session.ts';
import type { Engines } from './worker-client.ts';

/** Nobody searches for a link or a file, so one that is pasted into a search is opened. */
const isForField = (event: Event, text: string): boolean =>
  isTyping(event) && !((event.target as Element).matches('[type=search]') && /:\/\/|\n./.test(text));

/** Takes what is pasted or dropped anywhere on the page. */
export function useReceived(take: (sources: readonly Source[]) => unknown): void {
  useEffect(() => {
    const receive = (event: ClipboardEvent | DragEvent): void => {
      const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer;
      const text = data?.getData('text') ?? '';
      const pasted = text && !isForField(event, text) ? [text] : [];
      const sources = data?.files.length ? [...data.files] : pasted;
      if (sources.length === 0) return;
      event.preventDefault();
      take(sources);
    };
    const controller = new AbortController();
    addEventListener('dragover', (event) => event.preventDefault(), controller);
    for (const name of ['drop', 'paste'] as const) addEventListener(name, receive, controller);
    return () => controller.abort();
  });
}

/** What the dialog holds. It goes with the dialog, since a type that stayed chosen would overrule the next link. */
export interface OpenForm {
  readonly text: string;
  readonly type: string;
  readonly failure?: string;
}

export const EMPTY_FORM: OpenForm = { text: '', type: '' };

interface Props {
  readonly engines: Engines;
  readonly form: OpenForm;
  /** Without a form, it is closed. */
  onChange(form?: OpenForm): void;
  take(sources: readonly Source[]): unknown;
}

export function ImportDialog({ engines: { board }, form, onChange, take }: Props): JSX.Element {
  const { text, type, failure } = form;
  const [types = []] = useAnswer(() => board.call('list', []), []);
  return (
    <Dialog title="Open a puzzle" onClose={() => onChange()}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          take([text]);
        }}
      >
        <label class="field">
          A puzz.link, Penpa+ or play link, or the text of a file
          <textarea
            rows={5}
            value={text}
            spellcheck={false}
            required
            onInput={({ currentTarget }) => onChange({ ...form, text: currentTarget.value })}
          />
        </label>
        <label class="field">
          Its type, if the link does not say
          <select value={type} onChange={({ currentTarget }) => onChange({ ...form, type: currentTarget.value })}>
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
          Or choose puzzle files, or a file of exported drafts
          <input type="file" multiple onChange={({ currentTarget }) => take([...(currentTarget.files ?? [])])} />
        </label>
      </form>
    </Dialog>
  );
}
