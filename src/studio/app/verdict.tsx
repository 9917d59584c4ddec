// The verdict on a draft, and the repairs for a flawed one. The card has one height, so that nothing it gets moves a control.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Spot } from '../../picture/vector/drawing.ts';
import type { Findings } from './editor/findings.ts';

interface RepairsProps {
  readonly findings: Findings;
  onRepair(text: string): void;
  onPoint(spots: readonly Spot[]): void;
}

function Repairs({ findings: { repairs, isSearching }, onRepair, onPoint }: RepairsProps): JSX.Element {
  useEffect(() => () => onPoint([]), []);
  return (
    <section aria-label="Repairs" class="row offers repairs">
      <strong>Repairs</strong>
      {repairs?.map(({ label, text, spots }) => (
        <button
          key={label}
          type="button"
          title={label}
          onClick={() => onRepair(text)}
          onMouseEnter={() => onPoint(spots)}
          onFocus={() => onPoint(spots)}
          onMouseLeave={() => onPoint([])}
          onBlur={() => onPoint([])}
        >
          {label}
        </button>
      ))}
      {(isSearching || !repairs?.length) && <span class="quiet">{isSearching ? 'Looking…' : 'None was found.'}</span>}
    </section>
  );
}

interface Props extends Omit<RepairsProps, 'findings'> {
  readonly findings: Findings | undefined;
  /** Why the text is no puzzle. */
  readonly problem: string | undefined;
  readonly isTemplate: boolean;
  readonly warnings: readonly string[];
}

export function Verdict({ findings, problem, isTemplate, warnings, ...handlers }: Props): JSX.Element {
  const { judgement } = findings ?? {};
  const [failure, ...drawing] = findings?.failure?.split('\n') ?? [];
  const instead = problem ?? (isTemplate && 'The grey places are open. Fill them by hand, or have the rest filled in.');
  return (
    <div class={`card verdict ${problem || failure ? 'flawed' : (judgement?.tone ?? '')}`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div class="findings" role="status" tabIndex={0}>
        {instead ? <p>{instead}</p> : <h2>{failure ?? judgement?.verdict ?? 'Checking…'}</h2>}
        {drawing.length > 0 && <pre>{drawing.join('\n')}</pre>}
        {warnings.map((warning) => (
          <p key={warning} class="quiet">
            Note: {warning}.
          </p>
        ))}
        {judgement?.details.map((detail) => (
          <p key={detail}>{detail}</p>
        ))}
      </div>
      {findings && judgement?.tone === 'flawed' && <Repairs findings={findings} {...handlers} />}
    </div>
  );
}
