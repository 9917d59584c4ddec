import type { JSX } from 'preact';
import type { Briefing } from '../../engine/playing.ts';
import { useSwitch } from '../parts.tsx';

/** What the board shows without being asked. */
export interface Aids {
  readonly marksMistakes: boolean;
  readonly dimsClues: boolean;
}

/** The aids that are on, and their check boxes. Where there is no help, as in a contest, no clue dims. */
export function useAids({ hasHints, canDim }: Briefing, hasHelp: boolean): [Aids, JSX.Element] {
  const [marksMistakes, mistakesSwitch] = useSwitch('mistakes', 'Show broken rules', true);
  const [dims, dimsSwitch] = useSwitch('dimming', 'Dim satisfied clues', true);
  const mayDim = canDim && hasHelp;
  const switches = (
    <div class="row switches">
      {hasHints && mistakesSwitch}
      {mayDim && dimsSwitch}
    </div>
  );
  return [{ marksMistakes, dimsClues: dims && mayDim }, switches];
}
