// The verdict on a draft as it changes, and what slower searches add to that.
import { useLayoutEffect, useState } from 'preact/hooks';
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

/**
 * Each change of the text cancels the searches before it. With no text there is nothing to judge. The verdict's worker
 * does nothing else, since one that has to be stopped is slow to start again.
 */
export function useFindings(
  { verdict, help, analysis, repair }: Engines,
  text: string | undefined,
  overlays: Overlays,
  isLarge: boolean,
): Findings | undefined {
  const [findings, setFindings] = useState<Findings>();
  // The search begins at once, and not only when the edit has been painted.
  useLayoutEffect(() => {
    if (text === undefined) return undefined;
    let timer: number | undefined;
    let isWanted = true;
    const add = (more: Partial<Findings>): unknown =>
      isWanted && setFindings((before) => ({ ...before, text, ...more }));
    // The verdict stands even if one of these fails.
    const deepen = (search: Promise<Judgement>): Promise<unknown> =>
      search.then(
        (judgement) => add({ judgement }),
        () => {},
      );

    async function dig({ tone }: Judgement, deduced: Promise<unknown> | false): Promise<void> {
      await deduced;
      if (!isWanted) return;
      void deepen(analysis.call('judge', [text as string, overlays, true]));
      if (tone !== 'flawed') return;
      const repairs = await repair
        .call('repairs', [text as string], (first: Repair[]) => add({ repairs: first }))
        .catch(() => undefined);
      add({ ...(repairs && { repairs }), isSearching: false });
    }

    const judge = (): unknown =>
      verdict.call('judge', [text, overlays]).then(
        (judgement) => {
          if (!isWanted) return;
          setFindings({ text, judgement, isSearching: judgement.tone === 'flawed' });
          const deduced = judgement.isDeducible && deepen(help.call('deduce', [text, overlays]));
          if (judgement.tone !== 'undecided') timer = self.setTimeout(() => dig(judgement, deduced), PAUSE_MS);
        },
        (error) => isWanted && setFindings({ text, failure: sentenceOf(error) }),
      );
    // The search of a large board would slow the next stroke, and would hardly end before it.
    if (isLarge) timer = self.setTimeout(judge, PAUSE_MS);
    else judge();
    return () => {
      isWanted = false;
      clearTimeout(timer);
      for (const engine of [verdict, help, analysis, repair]) engine.cancel();
    };
  }, [text, JSON.stringify(overlays)]);
  return findings?.text === text ? findings : undefined;
}
