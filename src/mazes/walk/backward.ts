// A rule gives moves only forwards. So the states that a solver meets who works back from the finish are found among
// supposed ones: each memory that the walker has anywhere, in every open cell.
import { type Allowance, OutOfBudget } from '../../base/budget.ts';
import type { Maze } from '../shared/board/maze.ts';
import type { StateGraph } from '../shared/search/state-graph.ts';
import { Runner, type Task } from '../shared/search/task.ts';
import { Packer } from './packer.ts';
import type { WalkSpace } from './space.ts';

const STATES_PER_PAUSE = 1024;

export class Supposing {
  /** What the walker remembers beside its cell. */
  private readonly memories: Packer;
  private readonly open: readonly number[];
  private readonly space: WalkSpace;
  private readonly graph: StateGraph;

  constructor(space: WalkSpace, graph: StateGraph, maze: Maze, allow: Allowance) {
    this.space = space;
    this.graph = graph;
    this.memories = new Packer(space.packer.radices.with(0, 1), allow);
    this.open = maze.cells().filter((cell) => !maze.isSolid(cell));
  }

  get memoryCount(): number {
    return this.memories.table.size;
  }

  /** How many states `add` would suppose. */
  get count(): number {
    return this.memoryCount * this.open.length;
  }

  /** Takes the memories that the walker has had after a move, or at the start if it has no other. Stops if they are too many. */
  *gather(mostSupposed: number): Task {
    const { packer, startCount } = this.space;
    const { memories } = this;
    const { size } = this.graph;
    for (let state = size > startCount ? startCount : 0; state < size && this.count <= mostSupposed; state++) {
      packer.unpack(state);
      memories.digits.set(packer.digits);
      memories.digits[0] = 0;
      memories.pack().add();
      if (state % STATES_PER_PAUSE === 0) yield;
    }
  }

  /** Adds the supposed states to the graph and searches on, while `goesOn`. Then calls `done`, if it could end. */
  *add(search: () => Task, goesOn: () => boolean, done: () => void): Task {
    const runner = new Runner(this.suppose(search));
    try {
      while (runner.run(1) === 'paused') {
        if (!goesOn()) return;
        yield;
      }
    } catch (error) {
      // A setter's rule need not make sense of states that can never come about.
      if (error instanceof OutOfBudget) throw error;
      return;
    }
    done();
  }

  private *suppose(search: () => Task): Task {
    const { graph, memories } = this;
    const { packer, bound } = this.space;
    for (let memory = 0; memory < this.memoryCount; memory++) {
      memories.unpack(memory);
      packer.digits.set(memories.digits);
      for (const cell of this.open) {
        packer.digits[0] = cell;
        const state = packer.pack().add();
        const isNew = state >= graph.size;
        graph.meet(state + 1);
        if (isNew && bound.isFinished()) graph.finish(state);
        if (graph.size % STATES_PER_PAUSE === 0) yield;
      }
      yield;
    }
    yield search();
  }
}
