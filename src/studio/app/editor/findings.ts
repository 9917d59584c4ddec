// The verdict on a draft as it changes, and what slower searches add to that.
import { useEffect, useState } from 'preact/hooks';
import type { Judgement, Overlays } from '../../engine/judging.ts';
import type { Repair } from '../../engine/making.ts';
import { type Engines, sentenceOf } from '../worker-client.ts';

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
