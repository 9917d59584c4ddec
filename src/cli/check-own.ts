// `check` with `--rules`, and its worker thread. It shares its chunks with the library, which a setter's module may import.

import { drawingOf } from '../workshop/abilities/drawing.ts';
import { explainingOf } from '../workshop/abilities/explaining.ts';
import { solvingOf } from '../workshop/abilities/solving.ts';
import { type CheckFlags, checkWorker, runCheck } from './check.ts';
import type { Checker, CheckSettings } from './check-report.ts';
import { openReader } from './open-reader.ts';

async function open(settings: CheckSettings): Promise<Checker> {
  const reader = await openReader(settings);
  return { reader, solvingOf, drawingOf, explainingOf, read: async (item, messages) => reader.read(item, messages) };
}

export const run = (inputs: readonly string[], flags: CheckFlags): Promise<void> =>
  runCheck(inputs, flags, open, new URL('check-own.js', import.meta.url));

export default checkWorker(open);
