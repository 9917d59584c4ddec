/** Work that can be paused. It yields after each small piece, or yields a sub-task to have that run to its end first. */
export interface Task extends Generator<Task | undefined, void, undefined> {}

/** Runs a task on a stack of its own, so that it can pause at any depth and no recursion is too deep. */
export class Runner {
  private readonly stack: Task[];

  constructor(task: Task) {
    this.stack = [task];
  }

  run(steps: number): 'done' | 'paused' {
    const { stack } = this;
    for (let left = steps; left > 0 && stack.length > 0; left--) {
      const { done, value } = stack[stack.length - 1].next();
      if (done) stack.pop();
      else if (value) stack.push(value);
    }
    return stack.length === 0 ? 'done' : 'paused';
  }
}

export function runToEnd(task: Task): void {
  new Runner(task).run(Number.POSITIVE_INFINITY);
}
