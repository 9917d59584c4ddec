// The palette, and the board that it draws on.
import type { ComponentChildren, JSX } from 'preact';
import type { SymmetryName } from '../../../core/play/symmetry.ts';
import type { Spot } from '../../../picture/vector/drawing.ts';
import type { Alteration } from '../../engine/altering.ts';
import type { EditorView } from '../../engine/editor-view.ts';
import type { Judgement } from '../../engine/judging.ts';
import type { Act } from '../../engine/scene.ts';
import { Board } from '../board.tsx';
import { Figure } from '../drawing.tsx';
import { brushNamed, Palette } from '../palette.tsx';
import { Button, UndoButtons } from '../parts.tsx';
import { wrappedToWindow } from '../wrapping.ts';
import { type DraftSession, isPreview } from './draft-session.ts';
import { useKept } from './kept.ts';
import { rearrangementOf, SELECT, SelectionButtons, SelectionFrame, selectTool } from './selection.tsx';
import { Axes, SymmetryChoice } from './symmetry.tsx';

interface Props {
  readonly id: string;
  readonly session: DraftSession;
  readonly editorView: EditorView;
  readonly judgement: Judgement | undefined;
  readonly rings: readonly Spot[];
  readonly symmetry: SymmetryName | undefined;
  onSymmetry(name: SymmetryName): void;
  /** The switches under the board. */
  readonly children: ComponentChildren;
}

export function Stage({ id, session, editorView, judgement, rings, children, ...props }: Props): JSX.Element {
  const { selected, refusal, notice } = session.screen ?? {};
  const { symmetries, canSelect } = editorView;
  const [brushName, setBrush] = useKept<string>(id, 'brush');
  const [wantsSelection, setSelecting] = useKept<boolean>(id, 'selecting');
  const isSelecting = canSelect && wantsSelection === true;
  const brush = brushNamed(editorView, brushName);
  const tool = isSelecting ? selectTool(selected) : brush;
  const symmetry = symmetries.find((name) => name === props.symmetry) ?? 'none';
  const remark = refusal ? `Not done: ${refusal}.` : notice;
  // The board is of an earlier text, so only undoing makes sense.
  const isStale = !session.screen?.editorView;

  function choose(name: string): void {
    setSelecting(name === SELECT);
    if (name !== SELECT) setBrush(name);
    if (selected) session.act({ kind: 'rearrange', by: 'deselect' });
  }

  function onAct(act: Act, isJoined?: boolean): void {
    const alteration: Alteration =
      isSelecting && act.kind === 'stroke'
        ? { kind: 'rearrange', by: 'drag', spots: act.spots, isEnded: act.isEnded }
        : act;
    if (!isStale) session.act(alteration, { isJoined, isPreview: isPreview(alteration) });
  }

  function onKey(_key: string, event: KeyboardEvent): boolean {
    const rearrangement = isSelecting && !isStale && rearrangementOf(event, selected !== undefined);
    if (rearrangement) session.act(rearrangement);
    return Boolean(rearrangement);
  }

  return (
    <div class={isStale ? 'stack stale' : 'stack'}>
      <Palette {...{ id, editorView }} chosen={tool.name} isDisabled={isStale} onChoose={choose} />
      <Board
        {...{ tool, rings, onAct, onKey }}
        scene={judgement?.scene ?? editorView.scene}
        typing={editorView.looks && !isSelecting ? /\S/ : undefined}
        typedOn={editorView.typedOn}
        follow={selected && [selected.box[0] + selected.box[2] / 2, selected.box[1] + selected.box[3] / 2]}
        overlay={
          <>
            {symmetry !== 'none' && <Axes symmetry={symmetry} box={editorView.cellsBox} />}
            {selected && <SelectionFrame {...selected} />}
          </>
        }
        isBusy={!session.isIdle}
        onAbandon={() => session.refresh()}
      >
        <UndoButtons session={session} />
        {editorView.canClear && (
          <Button disabled={isStale} onClick={() => session.act({ kind: 'clear' })}>
            Clear
          </Button>
        )}
      </Board>
      <p class="quiet help" role="status">
        {remark ? <strong class="refused">{remark}</strong> : tool.help}
      </p>
      <fieldset class="row arranging" aria-label="Arranging" disabled={isStale}>
        {canSelect && (
          <SelectionButtons {...{ session, isSelecting }} onToggle={() => choose(isSelecting ? brush.name : SELECT)} />
        )}
        {symmetries.length > 0 && <SymmetryChoice names={symmetries} chosen={symmetry} onChoose={props.onSymmetry} />}
        {children}
      </fieldset>
      <div class="row">
        {editorView.beside.map((scene, index) => (
          <Figure key={index} scene={scene} scale={0.6} />
        ))}
      </div>
      {judgement?.aside && (
        <figure>
          <figcaption>{judgement.aside.caption}</figcaption>
          <Figure scene={wrappedToWindow(judgement.aside.scene)} label={judgement.aside.caption} scale={1.1} />
        </figure>
      )}
    </div>
  );
}
