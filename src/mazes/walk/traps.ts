import type { Allowance } from '../../base/budget.ts';
import type { Mark } from '../../picture/picture.ts';
import type { Maze } from '../shared/board/maze.ts';
import { distancesFrom, forwardLinks, reversed } from '../shared/search/distances.ts';
import { StateGraph } from '../shared/search/state-graph.ts';
import { Runner } from '../shared/search/task.ts';
import type { WalkRule } from './rule.ts';
import { WalkSpace } from './space.ts';

const STEPS_PER_CLOCK = 256;

/** Marks each cell in which the walker can be trapped, with the share of its states that are. */
export function trapMarks(rule: WalkRule, maze: Maze, allow: Allowance): Mark[] {
  const space = new WalkSpace(rule, maze, allow);
  const graph = new StateGraph(space, allow);
  for (const runner = new Runner(graph.findAll(false)); runner.run(STEPS_PER_CLOCK) === 'paused'; ) allow(0);
  const toFinish = distancesFrom(graph.finished, reversed(forwardLinks(graph), allow), allow);
  const all = new Int32Array(maze.size);
  const trapped = new Int32Array(maze.size);
  for (let state = 0; state < graph.size; state++) {
    all[space.cellOf(state)]++;
    if (toFinish[state] < 0) trapped[space.cellOf(state)]++;
  }
  return maze
    .cells()
    .flatMap((cell) =>
      trapped[cell] > 0 ? { shape: 'trap', share: trapped[cell] / all[cell], at: maze.layout.place(cell) } : [],
    );
}
