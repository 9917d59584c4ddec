import type { Condition } from '../../shared/board/conditions.ts';
import type { Maze, Overlay } from '../../shared/board/maze.ts';
import type { Memory, State } from '../rule.ts';

/** A condition that can be added to any walk maze, since it brings all that it needs. */
export interface WalkCondition extends Condition<State> {
  readonly memories?: readonly Memory[];
  readonly overlays?: readonly Overlay[];
  /** What must be done before a route can end. `words` follow "once you have". */
  readonly task?: { readonly words: string; isDone(state: State, maze: Maze): boolean };
  /** What it is on a network, if that is something else. */
  readonly onNetwork?: WalkCondition;
  /** The edges that a new network is drawn from. */
  readonly edges?: readonly string[];
}

/** Works something out once for each board. */
export function perMaze<Value>(build: (maze: Maze) => Value): (maze: Maze) => Value {
  const known = new WeakMap<Maze, Value>();
  return (maze) => {
    let value = known.get(maze);
    if (value === undefined) {
      value = build(maze);
      known.set(maze, value);
    }
    return value;
  };
}

interface Visits<Value> extends Pick<Memory<Value>, 'name' | 'field' | 'show'> {
  readonly initial: Value;
  visit(value: Value, cell: number, maze: Maze): Value;
  admits?(value: Value, cell: number, maze: Maze): boolean;
}

/** For a condition on the cells that a route visits: its start, and those that a move has under `via` or ends on. */
export function byVisits<Value>(visits: Visits<Value>): Pick<WalkCondition, 'memories' | 'allows'> {
  const { name, field, show, initial, visit, admits = () => true } = visits;
  const memory: Memory<Value> = {
    name,
    field,
    show,
    start: (cell, maze) => visit(initial, cell, maze),
    after(from, { via = [], cell }, maze) {
      let value = from[name] as Value;
      for (const passed of via) value = visit(value, passed, maze);
      return visit(value, cell, maze);
    },
  };
  return {
    memories: [memory],
    allows(from, { via = [], cell }, maze) {
      let value = from[name] as Value;
      for (const passed of via) {
        if (!admits(value, passed, maze)) return false;
        value = visit(value, passed, maze);
      }
      return admits(value, cell, maze);
    },
  };
}
