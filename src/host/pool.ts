import { Tinypool } from 'tinypool';

/** Sending tasks in small groups saves messages, yet lets few wait behind a slow one. */
const LARGEST_GROUP = 8;
const GROUPS_AHEAD_PER_THREAD = 256;

export interface PoolOptions<Task, Result> {
  /** A module whose default export takes `{ settings, tasks }` and returns a result for each task. */
  readonly worker: URL;
  readonly settings: unknown;
  readonly threads: number;
  /** Is told as tasks finish, in any order. */
  readonly onProgress: (count: number) => void;
  /** The result of a task whose worker died. */
  readonly onFailure: (task: Task, error: unknown) => Result;
}

/** Runs tasks on worker threads, and yields their results in the order of the tasks. */
export async function* runOnThreads<Task, Result>(
  tasks: readonly Task[],
  options: PoolOptions<Task, Result>,
): AsyncGenerator<Result> {
  const { settings, onProgress, onFailure } = options;
  const threads = Math.min(options.threads, tasks.length);
  const groupSize = Math.min(LARGEST_GROUP, Math.ceil(tasks.length / (32 * threads)));
  const pool = new Tinypool({ filename: options.worker.href, minThreads: threads, maxThreads: threads });
  let isClosed = false;
  const run = async (group: readonly Task[]): Promise<Result[]> => {
    try {
      const results: Result[] = await pool.run({ settings, tasks: group });
      onProgress(group.length);
      return results;
    } catch (error) {
      // Closing fails the tasks that are left, and trying those again would start new threads.
      if (isClosed) return [];
      if (group.length > 1) return (await Promise.all(group.map((task) => run([task])))).flat();
      onProgress(1);
      return [onFailure(group[0], error)];
    }
  };
  const pending: Promise<Result[]>[] = [];
  try {
    for (let next = 0; next < tasks.length || pending.length > 0; ) {
      for (; next < tasks.length && pending.length < GROUPS_AHEAD_PER_THREAD * threads; next += groupSize) {
        pending.push(run(tasks.slice(next, next + groupSize)));
      }
      yield* (await pending.shift()) ?? [];
    }
  } finally {
    isClosed = true;
    await pool.destroy();
  }
}
