// Has the generator complete a draft.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { GenerateRequest } from '../../../core/making.ts';
import type { EditorView } from '../../engine/editor-view.ts';
import { GenerateForm } from '../generate-form.tsx';
import type { Engines } from '../worker-client.ts';
import type { DraftSession } from './draft-session.ts';

interface Props {
  readonly engines: Engines;
  readonly session: DraftSession;
  readonly editorView: EditorView;
}

export function FillIn({ engines, session, editorView }: Props): JSX.Element {
  const filling = useRef<string>(undefined);
  // What is being filled in is of the text before, and would take this change back.
  useEffect(() => {
    if (filling.current !== session.history.present) engines.work.cancel();
  }, [session.history.present]);

  async function fill(request: GenerateRequest, onProgress: (reached: string) => void): Promise<string> {
    filling.current = await session.settled();
    return engines.work.call('fill', [filling.current, request], onProgress);
  }

  return (
    <details>
      <summary>Fill in the rest</summary>
      <p class="quiet">Keeps what you have drawn, and fills the open places, or else all that are empty.</p>
      <GenerateForm
        engines={engines}
        label="Fill in"
        parts={editorView.difficulties ? [editorView.fillsTo, 'difficulty'] : [editorView.fillsTo, 'symmetry']}
        difficulties={editorView.difficulties}
        make={fill}
        onMade={(made) => session.replace(made)}
      />
    </details>
  );
}
