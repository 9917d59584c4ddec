import type { JSX } from 'preact';

interface Props {
  readonly digits?: string;
  /** An empty character clears the place. */
  onType(character: string): void;
}

export const Keypad = ({ digits = '1234567890', onType }: Props): JSX.Element => (
  <fieldset class="row keypad" aria-label="Numbers">
    {[...digits].map((digit) => (
      <button key={digit} type="button" onClick={() => onType(digit)}>
        {digit}
      </button>
    ))}
    <button type="button" onClick={() => onType('')}>
      Clear
    </button>
  </fieldset>
);
