// Has the generator complete a draft.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { EditorView } from '../../engine/editing.ts';
import { GenerateForm } from '../generate-form.tsx';
import type { Engines } from '../worker-client.ts';
import type { DraftSession } from './draft-session.ts';

interface Props {
  readonly engines: Engines;
  readonly session: DraftSession;
  readonly editorView: EditorView;
}

export function FillIn({ engines, session, editorView }: Props): JSX.Element {
  const text = session.history.present;
  // What is being filled in is of the text before, and would take this change back.
  useEffect(() => () => engines.work.cancel(), [text]);

  return (
    <details>
      <summary>Fill in the rest</summary>
      <p class="quiet">Keeps what you have drawn, and fills the open places, or else all that are empty.</p>
      <GenerateForm
        engines={engines}
        label="Fill in"
        parts={editorView.difficulties ? [editorView.fillsTo, 'difficulty'] : [editorView.fillsTo]}
        difficulties={editorView.difficulties}
        make={(request, onProgress) => engines.work.call('fill', [text, request], onProgress)}
        onMade={(made) => session.replace(made)}
      />
    </details>
  );
}
