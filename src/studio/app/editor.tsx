// The editor's page: the board on one side, and the verdict and the forms on the other.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { SymmetryName } from '../../core/play/symmetry.ts';
import type { Spot } from '../../picture/vector/drawing.ts';
import type { EditorView } from '../engine/editor-view.ts';
import { useDraftSession } from './editor/draft-session.ts';
import { FileField } from './editor/file-field.tsx';
import { FillIn } from './editor/fill-in.tsx';
import { useFindings } from './editor/findings.ts';
import { useKept } from './editor/kept.ts';
import { useOverlays } from './editor/overlays.tsx';
import { Recorder, useRecording } from './editor/recorder.tsx';
import { RulePicker } from './editor/rule-picker.tsx';
import { Stage } from './editor/stage.tsx';
import { Alert, Button, Rules, UndoButtons } from './parts.tsx';
import { Settings } from './settings.tsx';
import { NOT_STORED } from './store.ts';
import { Verdict } from './verdict.tsx';
import { type Engines, Failure, sentenceOf } from './worker-client.ts';
import './editor/editor.css';

export function Editor({ engines, id, initial }: { engines: Engines; id: string; initial: string }): JSX.Element {
  const [isRecording, setRecording] = useRecording(id);
  const [symmetry, onSymmetry] = useKept<SymmetryName>(id, 'symmetry');
  const { session, isStored } = useDraftSession(engines, id, initial, { isInSight: !isRecording, symmetry });
  const { screen } = session;
  const text = session.history.present;
  const [rings, setRings] = useState<readonly Spot[]>([]);
  // While the text has no board, the last one stays in sight.
  const lastView = useRef<EditorView>(undefined);
  lastView.current = screen?.editorView ?? lastView.current;
  const editorView = lastView.current;
  const [overlays, switches] = useOverlays(id, editorView);
  const isCurrent = session.shown === text;
  const isValid = isCurrent && screen?.editorView && !screen.problem && !screen.editorView.isTemplate;
  const isLarge = editorView?.scene.slices !== undefined;
  const findings = useFindings(engines, isValid && !isRecording ? text : undefined, overlays, isLarge);
  const { judgement } = findings ?? {};

  if (isRecording) {
    const onDone = (intended?: string): void => {
      if (intended) session.act({ kind: 'set', keys: { intended } });
      setRecording(false);
    };
    return <Recorder {...{ engines, id, text, onDone }} />;
  }

  // A tap on a repair may also end a field, and the repair would take that change back.
  async function onRepair(repaired: string): Promise<void> {
    if ((await session.settled()) === text) session.replace(repaired);
  }

  const problem = session.failure ?? (screen?.problem && sentenceOf(new Failure(screen.problem)));
  return (
    <div class="workspace editor">
      <div class="stage">
        {editorView && (
          <Stage {...{ id, session, editorView, judgement, rings, symmetry, onSymmetry }}>{switches}</Stage>
        )}
        {screen && !editorView && <UndoButtons session={session} />}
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
        <Verdict
          {...{ findings, problem }}
          isTemplate={editorView?.isTemplate ?? false}
          warnings={screen?.warnings ?? []}
          onRepair={onRepair}
          onPoint={setRings}
        />
        {editorView && (
          <>
            {editorView.variant && <RulePicker {...{ engines, session, editorView }} />}
            <details open>
              <summary>Size and keys</summary>
              <Settings {...{ id, session, editorView }} />
            </details>
            {editorView.takesIntended && (
              <div class="row">
                <Button disabled={!isValid} onClick={() => setRecording(true)}>
                  Record the intended route
                </Button>
              </div>
            )}
            {editorView.canFill && <FillIn {...{ engines, session, editorView }} />}
          </>
        )}
        <FileField session={session} />
        {editorView && (
          <>
            <details>
              <summary>Rules</summary>
              <Rules rules={editorView.rules} />
            </details>
            <details>
              <summary>Analysis</summary>
              {(judgement?.analysis ?? ['There is none yet.']).map((line) => (
                <p key={line}>{line}</p>
              ))}
            </details>
          </>
        )}
      </div>
    </div>
  );
}
