// The live verdict on a draft, and the repairs for a flawed one.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Spot } from '../../picture/vector/drawing.ts';
import type { Judgement, Overlays } from '../engine/judging.ts';
import type { Repair } from '../engine/making.ts';
import { type Engines, sentenceOf } from './worker-client.ts';

/** Slower questions wait until the setter has paused for this long. */
const PAUSE_MS = 350;

export interface Findings {
  /** The draft that they are about. */
  readonly text: string;
  readonly judgement?: Judgement;
  readonly failure?: string;
  readonly repairs?: readonly Repair[];
  readonly isSearching?: boolean;
}

/** Each change of the text cancels the searches before it. With no text there is nothing to judge. */
export function useFindings(
  { verdict, repair }: Engines,
  text: string | undefined,
  overlays: Overlays,
): Findings | undefined {
  const [findings, setFindings] = useState<Findings>();
  useEffect(() => {
    if (text === undefined) return undefined;
    let timer: number | undefined;
    let isWanted = true;
    const add = (more: Partial<Findings>): unknown =>
      isWanted && setFindings((before) => ({ ...before, text, ...more }));
    async function dig({ tone }: Judgement): Promise<void> {
      verdict.call('judge', [text as string, overlays, true]).then(
        (judgement) => add({ judgement }),
        () => {},
      );
      if (tone !== 'flawed') return;
      const repairs = await repair
        .call('repairs', [text as string], (first: Repair[]) => add({ repairs: first }))
        .catch(() => undefined);
      add({ ...(repairs && { repairs }), isSearching: false });
    }
    verdict.call('judge', [text, overlays]).then(
      (judgement) => {
        if (!isWanted) return;
        setFindings({ text, judgement, isSearching: judgement.tone === 'flawed' });
        if (judgement.tone !== 'undecided') timer = self.setTimeout(() => dig(judgement), PAUSE_MS);
      },
      (error) => isWanted && setFindings({ text, failure: sentenceOf(error) }),
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
      verdict.cancel();
      repair.cancel();
    };
  }, [text, overlays.solution, overlays.traps]);
  return findings?.text === text ? findings : undefined;
}

export function Verdict({ findings }: { findings: Findings | undefined }): JSX.Element {
  const { judgement } = findings ?? {};
  const [failure, ...drawing] = findings?.failure?.split('\n') ?? [];
  return (
    <div class={`card verdict ${failure ? 'flawed' : (judgement?.tone ?? '')}`} role="status">
      <h2>{failure ?? judgement?.verdict ?? 'Checking…'}</h2>
      {drawing.length > 0 && <pre>{drawing.join('\n')}</pre>}
      {judgement?.details.map((detail) => (
        <p key={detail}>{detail}</p>
      ))}
    </div>
  );
}

interface RepairsProps {
  readonly findings: Findings;
  onChoose(text: string): void;
  onPoint(spots: readonly Spot[]): void;
}

export function Repairs({ findings: { repairs, isSearching }, onChoose, onPoint }: RepairsProps): JSX.Element {
  useEffect(() => () => onPoint([]), []);
  return (
    <section aria-label="Repairs" class="stack">
      <h2>Repairs</h2>
      <div class="row offers">
        {repairs?.map(({ label, text, spots }) => (
          <button
            key={label}
            type="button"
            onClick={() => onChoose(text)}
            onMouseEnter={() => onPoint(spots)}
            onFocus={() => onPoint(spots)}
            onMouseLeave={() => onPoint([])}
            onBlur={() => onPoint([])}
          >
            {label}
          </button>
        ))}
      </div>
      {(isSearching || !repairs?.length) && <p class="quiet">{isSearching ? 'Looking…' : 'None was found.'}</p>}
    </section>
  );
}
