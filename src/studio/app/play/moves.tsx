import type { JSX } from 'preact';
import type { PlayScreen } from '../../engine/playing.ts';
import { Button } from '../parts.tsx';

interface Props {
  readonly offers: PlayScreen['offers'];
  onChoose(action: string): void;
}

/** A button for each legal move. */
export function Moves({ offers, onChoose }: Props): JSX.Element | null {
  if (offers.length === 0) return null;
  return (
    <fieldset class="row offers" aria-label="Moves">
      {offers.map(({ action, label }, index) => (
        <Button key={index} onClick={() => onChoose(action)}>
          {label}
        </Button>
      ))}
    </fieldset>
  );
}
