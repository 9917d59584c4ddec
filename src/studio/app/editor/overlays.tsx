// The switches for what is drawn over a draft.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { EditorView } from '../../engine/editor-view.ts';
import type { Overlays } from '../../engine/judging.ts';
import { Switch, useSwitch } from '../parts.tsx';
import { amendDraft, readDraft } from '../store.ts';

const NOTHING: Overlays = { solution: false, forced: false, spare: false, traps: false };

export function useOverlays(id: string, editorView: EditorView | undefined): [Overlays, JSX.Element] {
  const [solution, solutionSwitch, setSolution] = useSwitch('solution', 'solution', true);
  const [forced, forcedSwitch] = useSwitch('forced', 'forced marks', true);
  const [spare, spareSwitch] = useSwitch('spare', 'spare clues', true);
  const [traps, trapsSwitch] = useSwitch('traps', 'traps', false);
  const [isHidden, setHidden] = useState(() => readDraft(id)?.hidesSolution === true);

  function reveal(): void {
    amendDraft(id, { hidesSolution: false });
    setSolution(true);
    setHidden(false);
  }

  return [
    isHidden ? NOTHING : { solution, forced, spare, traps },
    <fieldset key="overlays" class="row" aria-label="Show">
      <span class="quiet">Show</span>
      {isHidden ? <Switch key="solution" label="solution" isOn={false} onFlip={reveal} /> : solutionSwitch}
      {isHidden && <span class="quiet">(hidden, since you opened this to play it)</span>}
      {!isHidden && editorView?.hasForced && [forcedSwitch, spareSwitch]}
      {!isHidden && editorView?.hasTraps && trapsSwitch}
    </fieldset>,
  ];
}
