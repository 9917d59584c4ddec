import { availableParallelism } from 'node:os';
import type { Item } from '../host/inputs.ts';
import { type Checker, type CheckSettings, checkItem, failureReport } from './check-report.ts';
import { currentDisplay, deliver, print, type Report, STATUS } from './output.ts';
import { type Progress, startProgress } from './progress.ts';

export interface CheckFlags extends Omit<CheckSettings, 'display'> {
  readonly jobs?: number;
}

// Threads take a moment to start and to warm up, so by default they join only a batch that is long or proves slow.
const LARGE_BATCH = 64;
const SLOW_BATCH_MS = 500;
const TALLY_WORDS = ['sound', 'flawed', 'with bad input', 'undecided'];

async function* checkAll(
  items: Item[],
  checker: Checker,
  worker: URL,
  settings: CheckSettings,
  jobs: number | undefined,
  progress: Progress,
): AsyncGenerator<Report> {
  const threads = jobs ?? availableParallelism();
  const began = performance.now();
  const wantsThreads = (): boolean =>
    jobs !== undefined || items.length >= LARGE_BATCH || performance.now() - began > SLOW_BATCH_MS;
  for (const [index, item] of items.entries()) {
    if (threads > 1 && index + 1 < items.length && wantsThreads()) {
      const { runOnThreads } = await import('../host/pool.ts');
      yield* runOnThreads(items.slice(index), {
        worker,
        settings,
        threads,
        onProgress: progress.advance,
        onFailure: (task, error) => failureReport(task, error, checker.reader, settings),
      });
      return;
    }
    const report = await checkItem(item, checker, settings);
    progress.advance(1);
    yield report;
  }
}

export type OpenChecker = (settings: CheckSettings) => Promise<Checker>;

/** `worker` is a module that exports the `checkWorker` for the same `open`. */
export async function runCheck(
  inputs: readonly string[],
  { jobs, ...flags }: CheckFlags,
  open: OpenChecker,
  worker: URL,
): Promise<void> {
  const settings = { ...flags, display: currentDisplay() };
  const checker = await open(settings);
  const items = await checker.reader.items(inputs);
  const progress = await startProgress(items.length);
  const isSummedUp = !flags.json && items.length > 1;
  const tally = Object.values(STATUS).map(() => 0);
  for await (const report of checkAll(items, checker, worker, settings, jobs, progress)) {
    const wouldCollide = process.stdout.isTTY || report.messages.length > 0;
    tally[report.status]++;
    if (wouldCollide) progress.hide();
    await deliver(isSummedUp && report.output ? { ...report, output: `${report.output}\n` } : report);
    if (wouldCollide) progress.show();
  }
  progress.hide();
  const parts = tally.flatMap((count, status) => (count > 0 ? [`${count} ${TALLY_WORDS[status]}`] : []));
  if (isSummedUp) await print(`${items.length} puzzles: ${parts.join(', ')}\n`);
}

/** The function that a worker thread exports. It serves one run, so the settings never change. */
export function checkWorker(open: OpenChecker) {
  let opened: Promise<Checker> | undefined;
  return async ({ settings, tasks }: { settings: CheckSettings; tasks: Item[] }): Promise<Report[]> => {
    opened ??= open(settings);
    const checker = await opened;
    const reports: Report[] = [];
    for (const item of tasks) reports.push(await checkItem(item, checker, settings));
    return reports;
  };
}
