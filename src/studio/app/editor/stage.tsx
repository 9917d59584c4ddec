// The palette, and the board that it draws on.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Spot } from '../../../picture/vector/drawing.ts';
import type { EditorView } from '../../engine/editing.ts';
import type { Judgement } from '../../engine/judging.ts';
import { Board } from '../board.tsx';
import { Figure } from '../drawing.tsx';
import { brushNamed, Palette } from '../palette.tsx';
import { Button, UndoButtons } from '../parts.tsx';
import type { DraftSession } from './draft-session.ts';

interface Props {
  readonly session: DraftSession;
  readonly editorView: EditorView;
  readonly judgement: Judgement | undefined;
  readonly rings: readonly Spot[];
  /** The switches under the board. */
  readonly children: ComponentChildren;
}

export function Stage({ session, editorView, judgement, rings, children }: Props): JSX.Element {
  const { screen } = session;
  const [brushName, setBrush] = useState<string>();
  const brush = brushNamed(editorView, brushName);
  return (
    <div class={screen?.editorView ? 'stack' : 'stack stale'} inert={!screen?.editorView}>
      <Palette editorView={editorView} chosen={brush} onChoose={setBrush} />
      <Board
        scene={judgement?.scene ?? editorView.scene}
        tool={brush}
        typing={editorView.looks ? /\S/ : undefined}
        typedOn={editorView.typedOn}
        rings={rings}
        isBusy={!session.isIdle}
        onAct={(act, isJoined) => session.act(act, { isJoined, isPreview: act.kind === 'stroke' && !act.isEnded })}
        onAbandon={() => session.refresh()}
      >
        <UndoButtons session={session} />
        {editorView.canClear && <Button onClick={() => session.act({ kind: 'clear' })}>Clear</Button>}
        {children}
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
  );
}
