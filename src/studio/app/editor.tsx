import type { JSX, TargetedEvent } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Spot } from '../../picture/vector/drawing.ts';
import type { Alteration, EditorView, EditScreen } from '../engine/editing.ts';
import { Board } from './board.tsx';
import { Figure } from './drawing.tsx';
import { GenerateForm } from './generate-form.tsx';
import { brushNamed, Palette } from './palette.tsx';
import { Alert, Button, Rules, UndoButtons, useSwitch } from './parts.tsx';
import { Player } from './player.tsx';
import { useSession } from './session.ts';
import { Settings } from './settings.tsx';
import { hasUnstoredWork, NOT_STORED, readDraft, readEdits, watch, writeDraft, writeEdits } from './store.ts';
import { Repairs, useFindings, Verdict } from './verdict.tsx';
import { type Engines, Failure, sentenceOf } from './worker-client.ts';

/** Typing in the file without a pause of this length is one step. */
const TYPING_MS = 1200;

function Recorder({
  engines,
  text,
  onDone,
}: {
  engines: Engines;
  text: string;
  onDone(intended?: string): void;
}): JSX.Element {
  return (
    <Player {...{ engines, text }} hasHelp={false} onFinish={({ intended }) => onDone(intended)}>
      <div class="card undecided">
        <p>Solve it as you mean it to be solved. That becomes the intended route.</p>
        <Button onClick={() => onDone()}>Cancel</Button>
      </div>
    </Player>
  );
}

export function Editor({ engines, id, initial }: { engines: Engines; id: string; initial: string }): JSX.Element {
  const [isRecording, setRecording] = useState(false);
  const session = useSession<string, Alteration, EditScreen>(
    useMemo(() => readEdits(id, initial), []),
    (text, alteration) => engines.board.call('edit', [text, alteration]),
    !isRecording,
  );
  const {
    screen,
    history: { present: text },
  } = session;
  const [brushName, setBrush] = useState<string>();
  const [rings, setRings] = useState<readonly Spot[]>([]);
  const [isStored, setStored] = useState(() => !hasUnstoredWork());
  const [solution, solutionSwitch] = useSwitch('solution', 'Show the solution', true);
  const [traps, trapsSwitch] = useSwitch('traps', 'Shade traps', false);
  const typed = useRef({ text: '', time: 0 });
  // While the text has no board, the last one stays in sight.
  const lastView = useRef<EditorView>(undefined);
  lastView.current = screen?.editorView ?? lastView.current;
  const editorView = lastView.current;
  const isCurrent = session.shown === text;
  const isValid = isCurrent && screen?.editorView && !screen.problem && !screen.editorView.isTemplate;
  const findings = useFindings(engines, isValid && !isRecording ? text : undefined, { solution, traps });
  const { judgement } = findings ?? {};

  session.onHistory = () => {
    const { history } = session;
    if (history.present !== readDraft(id)?.text) setStored(writeDraft(id, history.present));
    writeEdits(id, history);
  };

  // What is being filled in is of the text before, and would take this change back.
  useEffect(() => () => engines.work.cancel(), [text]);

  useEffect(
    () =>
      watch('draft', id, () => {
        const stored = readDraft(id);
        if (stored && stored.text !== session.history.present) session.replace(stored.text);
      }),
    [],
  );

  if (isRecording) {
    const onDone = (intended?: string): void => {
      if (intended) session.act({ kind: 'set', keys: { intended } });
      setRecording(false);
    };
    return <Recorder {...{ engines, text, onDone }} />;
  }

  const brush = editorView && brushNamed(editorView, brushName);
  const onType = ({ currentTarget }: TargetedEvent<HTMLTextAreaElement>): void => {
    session.replace(currentTarget.value, typed.current.text === text && Date.now() - typed.current.time < TYPING_MS);
    typed.current = { text: currentTarget.value, time: Date.now() };
  };
  const problem = session.failure ?? (screen?.problem && sentenceOf(new Failure(screen.problem)));
  return (
    <div class="workspace">
      <div class="stage">
        {editorView && brush && (
          <div class={screen?.editorView ? 'stack' : 'stack stale'} inert={!screen?.editorView}>
            <Palette editorView={editorView} chosen={brush} onChoose={setBrush} />
            <Board
              scene={judgement?.scene ?? editorView.scene}
              tool={brush}
              typing={editorView.looks ? /\S/ : undefined}
              typedOn={editorView.typedOn}
              rings={rings}
              isBusy={!session.isIdle}
              onAct={(act, isJoined) =>
                session.act(act, { isJoined, isPreview: act.kind === 'stroke' && !act.isEnded })
              }
              onAbandon={() => session.refresh()}
            >
              <UndoButtons session={session} />
              {editorView.canClear && <Button onClick={() => session.act({ kind: 'clear' })}>Clear</Button>}
              {solutionSwitch}
              {editorView.hasTraps && trapsSwitch}
            </Board>
            <p class="quiet help" role="status">
              {screen?.refusal ? <strong class="refused">Not done: {screen.refusal}.</strong> : brush.help}
            </p>
            <div class="row">
              {editorView.beside.map((scene, index) => (
                <Figure key={index} scene={scene} scale={0.6} />
              ))}
            </div>
            {judgement?.aside && (
              <figure>
                <figcaption>{judgement.aside.caption}</figcaption>
                <Figure scene={judgement.aside.scene} label={judgement.aside.caption} scale={1.1} />
              </figure>
            )}
          </div>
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
        <label class="field">
          The puzzle file
          <textarea
            value={text}
            rows={Math.min(14, text.split('\n').length + 1)}
            wrap="off"
            spellcheck={false}
            autoCapitalize="none"
            onInput={onType}
          />
        </label>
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
            {editorView.canFill && (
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
            )}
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
