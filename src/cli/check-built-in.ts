// `check` without `--rules`, and its worker thread. It loads only the types and abilities that its puzzles need.

import { loadingOnDemand } from '../base/on-demand.ts';
import { DRAWING, EXPLAINING, SOLVING } from '../host/lazy-abilities.ts';
import { lazyRegistryOf } from '../workshop/lazy-types.ts';
import { type CheckFlags, checkWorker, runCheck } from './check.ts';
import type { Checker, CheckSettings } from './check-report.ts';
import { Reader } from './reading.ts';

async function open(settings: CheckSettings): Promise<Checker> {
  const registry = lazyRegistryOf();
  const reader = await loadingOnDemand(() => new Reader(registry, settings));
  return {
    reader,
    solvingOf: SOLVING.of,
    drawingOf: DRAWING.of,
    explainingOf: EXPLAINING.of,
    async read(item, messages) {
      const [puzzle, left] = await loadingOnDemand(() => {
        // A reading that is begun again gives its warnings again.
        messages.length = 0;
        return reader.read(item, messages);
      });
      await SOLVING.loadFor(puzzle);
      if (settings.explain) await EXPLAINING.loadFor(puzzle);
      if (!settings.json) await DRAWING.loadFor(puzzle);
      return [puzzle, left];
    },
  };
}

export const run = (inputs: readonly string[], flags: CheckFlags): Promise<void> =>
  runCheck(inputs, flags, open, new URL('check-worker.cjs', import.meta.url));

export const checkOnThread = checkWorker(open);
