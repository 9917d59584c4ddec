// The page's side of a worker. All rules run there, so that none can freeze the page.
import { messageOf } from '../../base/errors.ts';
import type { BoardServices } from '../engine/board-worker.ts';
import type { Problem, Reply } from '../engine/serve.ts';
import type { SolverServices } from '../engine/solver-worker.ts';
import { load, loadChunks } from './scripts.ts';

/** A search that is no longer wanted gets this long to end, which keeps its worker warm. */
const GRACE_MS = 60;
/** For one that nothing urgent waits behind. To start its worker again would take more from the next verdict. */
const LONG_GRACE_MS = 600;

export class Failure extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

class Cancelled extends Error {}

interface Call {
  readonly name: string;
  readonly values: readonly unknown[];
  readonly onProgress?: (progress: never) => void;
  resolve(result: never): void;
  reject(error: Error): void;
}

type Method = (...values: never[]) => unknown;

type BoardPart = 'board' | 'chunks/board';
type WorkerPart = BoardPart | 'solver' | 'chunks/solver';

const addresses = new Map<() => void, string>();

/** Runs one call at a time on a worker of its own. */
export class WorkerClient<Services extends Record<keyof Services, Method>> {
  private readonly part: WorkerPart;
  private readonly modules: readonly string[];
  private readonly seconds: number;
  private readonly graceMs: number;
  private worker: Worker | undefined;
  private isWarm = false;
  private readonly waiting: Call[] = [];
  private running: Call | undefined;
  private isStale = false;
  private timer: number | undefined;

  /** A call is ended after `seconds`. Searches keep to budgets below that, but a setter's endless loop does not. */
  constructor(part: WorkerPart, modules: readonly string[], seconds: number, graceMs = GRACE_MS) {
    this.part = part;
    this.modules = modules;
    this.seconds = seconds;
    this.graceMs = graceMs;
  }

  call<Name extends keyof Services & string>(
    name: Name,
    values: Parameters<Services[Name]>,
    onProgress?: (progress: never) => void,
  ): Promise<ReturnType<Services[Name]>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ name, values, onProgress, resolve, reject });
      void this.advance();
    });
  }

  /** Every call so far fails with `Cancelled`. */
  cancel(): void {
    for (const call of [this.running, ...this.waiting.splice(0)]) call?.reject(new Cancelled());
    if (!this.running || this.isStale) return;
    this.isStale = true;
    clearTimeout(this.timer);
    // A worker that is still starting would only be replaced by another such.
    this.timer = self.setTimeout(() => this.stop(), this.isWarm ? this.graceMs : LONG_GRACE_MS);
  }

  private async advance(): Promise<void> {
    const call = this.running ? undefined : this.waiting.shift();
    if (!call) return;
    this.running = call;
    try {
      const code = await load(this.part);
      if (this.running !== call) return;
      this.worker ??= this.started(code);
      this.worker.postMessage({ name: call.name, values: call.values });
      this.startClock();
    } catch (error) {
      this.stop((error as Error).message);
    }
  }

  private startClock(): void {
    if (this.isStale) return;
    clearTimeout(this.timer);
    this.timer = self.setTimeout(() => this.stop('a rule did not return in time'), 1000 * this.seconds);
  }

  /** A slow connection is no fault of the rules, so the clock begins again afterwards. */
  private async deliver(worker: Worker, chunk: string): Promise<void> {
    if (!this.isStale) clearTimeout(this.timer);
    try {
      worker.postMessage(await loadChunks(chunk));
      if (this.worker === worker) this.startClock();
    } catch (error) {
      if (this.worker === worker) this.stop((error as Error).message);
    }
  }

  private started(code: () => void): Worker {
    if (!addresses.has(code))
      addresses.set(code, URL.createObjectURL(new Blob([`(${code})()`], { type: 'text/javascript' })));
    const worker = new Worker(addresses.get(code) as string);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('needs' in data) return this.deliver(worker, data.needs);
      if ('progress' in data) return this.isStale || this.running?.onProgress?.(data.progress as never);
      if ('problem' in data) this.running?.reject(new Failure(data.problem));
      else this.running?.resolve(data.result as never);
      this.isWarm = true;
      return this.next();
    };
    worker.onerror = ({ message }) => this.stop(message || 'the worker has stopped');
    worker.postMessage({ modules: this.modules });
    return worker;
  }

  private stop(message = ''): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.isWarm = false;
    this.running?.reject(new Failure({ message }));
    this.next();
  }

  private next(): void {
    clearTimeout(this.timer);
    this.running = undefined;
    this.isStale = false;
    void this.advance();
  }
}

export interface Engines {
  readonly board: WorkerClient<BoardServices>;
  /** Each kind of search has its own worker, so that none holds up another. A worker starts only when it is first called. */
  readonly verdict: WorkerClient<SolverServices>;
  readonly repair: WorkerClient<SolverServices>;
  readonly help: WorkerClient<SolverServices>;
  readonly analysis: WorkerClient<SolverServices>;
  /** For adding and dropping rules. */
  readonly rules: WorkerClient<SolverServices>;
  /** For generating. */
  readonly work: WorkerClient<SolverServices>;
  readonly exporter: WorkerClient<SolverServices>;
}

export function enginesFor(modules: readonly string[], board: BoardPart): Engines {
  // A setter's rule may ask for any part in the middle of a search, where that would look like a fault of the rule.
  const solver = board === 'chunks/board' && modules.length === 0 ? 'chunks/solver' : 'solver';
  return {
    board: new WorkerClient(board, modules, 20),
    verdict: new WorkerClient(solver, modules, 45),
    repair: new WorkerClient(solver, modules, 60),
    help: new WorkerClient(solver, modules, 45, LONG_GRACE_MS),
    analysis: new WorkerClient(solver, modules, 45),
    rules: new WorkerClient(solver, modules, 45),
    work: new WorkerClient(solver, modules, 630),
    exporter: new WorkerClient(solver, modules, 45),
  };
}

/** An error as a sentence. A cancelled call has none. */
export function sentenceOf(error: unknown): string | undefined {
  if (error instanceof Cancelled) return undefined;
  const { message, line = 1, column = 1 } = error instanceof Failure ? error.problem : { message: messageOf(error) };
  const place = line > 1 || column > 1 ? `Line ${line}, column ${column}: ` : '';
  const sentence = place ? place + message : message.charAt(0).toUpperCase() + message.slice(1);
  // Further lines are a drawing, which takes no full stop.
  return sentence.includes('\n') ? sentence : sentence.replace(/(?<![.?!])$/, '.');
}
