import type { JSX } from 'preact';
import type { TrialAction } from '../../../core/play/game.ts';
import { Button } from '../parts.tsx';

interface Props {
  /** How many are open. */
  readonly trials: number;
  onAction(action: TrialAction): void;
}

export function TrialButtons({ trials, onAction }: Props): JSX.Element {
  return (
    <>
      <button
        type="button"
        title="Try marks out, and then accept or reject them"
        onClick={() => onAction('begin trial')}
      >
        Trial
      </button>
      {trials > 0 && (
        <fieldset class="row trial" aria-label="Trial">
          <strong role="status">{trials === 1 ? 'In a trial' : `In trial ${trials}`}</strong>
          <span class="joined">
            <Button onClick={() => onAction('accept trial')}>Accept</Button>
            <Button onClick={() => onAction('reject trial')}>Reject</Button>
          </span>
        </fieldset>
      )}
    </>
  );
}
