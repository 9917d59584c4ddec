import type { Grid } from '../../../base/grid.ts';

/** The least steps from the start to each place, or -1 where none lead. */
export function stepsFrom(
  grid: Grid,
  start: number,
  mayStep: (from: number, to: number, way: number) => boolean,
): Int32Array {
  const steps = new Int32Array(grid.size).fill(-1);
  const queue = [start];
  steps[start] = 0;
  for (const from of queue) {
    for (let way = 0; way < 4; way++) {
      const to = grid.sides[4 * from + way];
      if (to < 0 || steps[to] >= 0 || !mayStep(from, to, way)) continue;
      steps[to] = steps[from] + 1;
      queue.push(to);
    }
  }
  return steps;
}

/** How many steps a solution is short of twice the walk that ignores the rule. */
export const shortOfTwice = (plain: number, length = 0): number => Math.max(0, 2 * plain - length);
