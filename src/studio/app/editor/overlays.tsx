// The switches for what is drawn over a draft.
import type { JSX } from 'preact';
import type { EditorView } from '../../engine/editor-view.ts';
import type { Overlays } from '../../engine/judging.ts';
import { useSwitch } from '../parts.tsx';

export function useOverlays(editorView: EditorView | undefined): [Overlays, JSX.Element] {
  const [solution, solutionSwitch] = useSwitch('solution', 'solution', true);
  const [forced, forcedSwitch] = useSwitch('forced', 'forced marks', true);
  const [spare, spareSwitch] = useSwitch('spare', 'spare clues', true);
  const [traps, trapsSwitch] = useSwitch('traps', 'traps', false);
  return [
    { solution, forced, spare, traps },
    <fieldset key="overlays" class="row" aria-label="Show">
      <span class="quiet">Show</span>
      {solutionSwitch}
      {editorView?.hasForced && [forcedSwitch, spareSwitch]}
      {editorView?.hasTraps && trapsSwitch}
    </fieldset>,
  ];
}
