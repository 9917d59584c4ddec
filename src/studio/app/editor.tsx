// The editor's page: the board on one side, and the verdict and the forms on the other.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Spot } from '../../picture/vector/drawing.ts';
import type { EditorView } from '../engine/editing.ts';
import { useDraftSession } from './editor/draft-session.ts';
import { FileField } from './editor/file-field.tsx';
import { FillIn } from './editor/fill-in.tsx';
import { Recorder } from './editor/recorder.tsx';
import { Stage } from './editor/stage.tsx';
import { Alert, Button, Rules, useSwitch } from './parts.tsx';
import { Settings } from './settings.tsx';
import { NOT_STORED } from './store.ts';
import { Repairs, useFindings, Verdict } from './verdict.tsx';
import { type Engines, Failure, sentenceOf } from './worker-client.ts';

export function Editor({ engines, id, initial }: { engines: Engines; id: string; initial: string }): JSX.Element {
  const [isRecording, setRecording] = useState(false);
  const { session, isStored } = useDraftSession(engines, id, initial, !isRecording);
  const { screen } = session;
  const text = session.history.present;
  const [rings, setRings] = useState<readonly Spot[]>([]);
  const [solution, solutionSwitch] = useSwitch('solution', 'Show the solution', true);
  const [traps, trapsSwitch] = useSwitch('traps', 'Shade traps', false);
  // While the text has no board, the last one stays in sight.
  const lastView = useRef<EditorView>(undefined);
  lastView.current = screen?.editorView ?? lastView.current;
  const editorView = lastView.current;
  const isCurrent = session.shown === text;
  const isValid = isCurrent && screen?.editorView && !screen.problem && !screen.editorView.isTemplate;
  const findings = useFindings(engines, isValid && !isRecording ? text : undefined, { solution, traps });
  const { judgement } = findings ?? {};

  if (isRecording) {
    const onDone = (intended?: string): void => {
      if (intended) session.act({ kind: 'set', keys: { intended } });
      setRecording(false);
    };
    return <Recorder {...{ engines, text, onDone }} />;
  }

  const problem = session.failure ?? (screen?.problem && sentenceOf(new Failure(screen.problem)));
  return (
    <div class="workspace">
      <div class="stage">
        {editorView && (
          <Stage {...{ session, editorView, judgement, rings }}>
            {solutionSwitch}
            {editorView.hasTraps && trapsSwitch}
          </Stage>
        )}
      </div>
      <div class="panel">
        <hgroup>
          <h1>{editorView?.typeTitle ?? 'Draft'}</h1>
          <p
            class={`glance ${problem ? 'flawed' : (judgement?.tone ?? '')}`}
            aria-hidden="true"
            data-text={problem ?? findings?.failure ?? judgement?.verdict}
          />
        </hgroup>
        <Alert text={!isStored && NOT_STORED} />
        {problem || editorView?.isTemplate ? (
          <p class={`card verdict ${problem ? 'flawed' : ''}`} role="status">
            {problem ?? 'The grey places are open. Fill them by hand, or have the rest filled in.'}
          </p>
        ) : (
          <Verdict findings={findings} />
        )}
        {screen?.warnings.map((warning) => (
          <p key={warning} class="quiet">
            Note: {warning}.
          </p>
        ))}
        <FileField session={session} />
        {findings && judgement?.tone === 'flawed' && (
          <Repairs findings={findings} onChoose={(repaired) => session.replace(repaired)} onPoint={setRings} />
        )}
        {editorView && (
          <>
            {editorView.takesIntended && (
              <div class="row">
                <Button disabled={!isValid} onClick={() => setRecording(true)}>
                  Record the intended route
                </Button>
              </div>
            )}
            <details open>
              <summary>Size and keys</summary>
              <Settings editorView={editorView} onAlter={(alteration) => session.act(alteration)} />
            </details>
            {editorView.canFill && <FillIn {...{ engines, session, editorView }} />}
            <details>
              <summary>Analysis</summary>
              {(judgement?.analysis ?? ['There is none yet.']).map((line) => (
                <p key={line}>{line}</p>
              ))}
            </details>
            <details>
              <summary>Rules</summary>
              <Rules rules={editorView.rules} />
            </details>
          </>
        )}
      </div>
    </div>
  );
}
