import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { parse } from 'mazewright';
import type { Case } from './cases.ts';
import type { Reply } from './cspuz-worker.ts';
import { LARGE_BOARD, type Pair, printTable, race, showProgress, summary, timeOurs } from './measure.ts';

const WARM_UP_LINK = 'https://puzz.link/p?slither/3/3/1d.cg';

/** cspuz in a worker, which is replaced whenever it overruns its cap or crashes. */
export class Cspuz {
  private readonly folder: string;
  private worker: Worker | undefined;

  constructor(folder: string) {
    this.folder = folder;
  }

  async solve(link: string, seconds: number): Promise<Reply> {
    if (!this.worker) {
      this.worker = new Worker(new URL('cspuz-worker.js', import.meta.url), { workerData: this.folder });
      this.worker.postMessage(WARM_UP_LINK);
      await once(this.worker, 'message');
    }
    const signal = AbortSignal.timeout(Math.ceil(1000 * seconds));
    try {
      this.worker.postMessage(link.trim());
      return (await once(this.worker, 'message', { signal }))[0];
    } catch {
      await this.close();
      return { ms: 1000 * seconds, refusal: signal.aborted ? undefined : 'crashed' };
    }
  }

  async close(): Promise<void> {
    await this.worker?.terminate();
    this.worker = undefined;
  }
}

interface Timed extends Pair {
  readonly type: string;
  readonly isLarge: boolean;
}

function report(timed: readonly Timed[], seconds: number): void {
  const row = (name: string, own: readonly Timed[]): string[] => [
    name,
    ...summary(own),
    ...summary(own.filter(({ isLarge }) => isLarge)),
  ];
  const types = [...new Set(timed.map(({ type }) => type))];
  const head = ['puzzles', 'ours, ms', 'cspuz, ms', 'ratio'];
  printTable(
    ['type', ...head, `above ${LARGE_BOARD} cells`, ...head.slice(1)],
    [
      ...types.map((type) =>
        row(
          type,
          timed.filter((own) => own.type === type),
        ),
      ),
      row('all', timed),
    ],
  );
  const capped = (side: keyof Pair): number => timed.filter((pair) => pair[side] >= 1000 * seconds).length;
  console.log(`Stopped at ${seconds} s and counted as that: ours ${capped('ours')}, cspuz ${capped('theirs')}.`);
  console.log(
    `cspuz was the faster on ${timed.filter(({ ours, theirs }) => theirs < ours).length} of ${timed.length}.`,
  );
}

/** Times each link from text to verdict, beside cspuz's WebAssembly build. */
export async function compareWithCspuz(cases: readonly Case[], folder: string, seconds: number): Promise<void> {
  const cspuz = new Cspuz(folder);
  const timed: Timed[] = [];
  const refused = new Map<string, number>();
  for (const [index, { type, text }] of cases.entries()) {
    showProgress(index, cases.length);
    let refusal = text.startsWith('http') ? undefined : 'no link';
    const theirs = async (): Promise<number> => {
      const reply = await cspuz.solve(text, seconds);
      refusal = reply.refusal;
      return reply.ms;
    };
    const pair = refusal ? undefined : await race(() => timeOurs(text, seconds), theirs);
    const { rows, columns } = parse(text);
    if (pair && !refusal) timed.push({ ...pair, type, isLarge: rows * columns > LARGE_BOARD });
    else refused.set(`${type} (${refusal})`, (refused.get(`${type} (${refusal})`) ?? 0) + 1);
  }
  showProgress(0, 0);
  await cspuz.close();
  report(timed, seconds);
  if (refused.size > 0)
    console.log(
      `Left out, since cspuz gives no verdict: ${[...refused].map(([why, count]) => `${count} ${why}`).join(', ')}.`,
    );
}
