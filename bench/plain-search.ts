// The peer of the search engine: what a setter would write in an afternoon.
import type { Maze } from 'mazewright';

/** As much of a walk maze's definition as a plain search needs. */
export interface PlainRule<State> {
  start(maze: Maze): State;
  moves(state: State, maze: Maze): readonly (Omit<State, 'cell'> & { cell: number | undefined })[];
  readonly conditions: readonly { says: unknown; allows(from: State, to: State, maze: Maze): unknown }[];
  key(state: State): string;
}

export interface PlainResult {
  readonly states: number;
  readonly length?: number;
  readonly count: number;
}

/** Breadth first, on a `Map` with string keys. It counts the shortest routes, and keeps a way back along one. */
export function searchPlainly<State extends { cell: number }>(rule: PlainRule<State>, maze: Maze): PlainResult {
  interface Visit {
    state: State;
    length: number;
    count: number;
    before?: Visit;
  }
  const first: Visit = { state: rule.start(maze), length: 0, count: 1 };
  const seen = new Map([[rule.key(first.state), first]]);
  for (let layer = [first], length = 1; layer.length > 0; length++) {
    const next: Visit[] = [];
    let count = 0;
    for (const before of layer) {
      for (const move of rule.moves(before.state, maze)) {
        const state = move as State;
        if (move.cell === undefined || !rule.conditions.every(({ allows }) => allows(before.state, state, maze)))
          continue;
        if (state.cell === maze.finish) count += before.count;
        const key = rule.key(state);
        const known = seen.get(key);
        if (known?.length === length) known.count += before.count;
        if (known) continue;
        const visit = { state, length, count: before.count, before };
        seen.set(key, visit);
        next.push(visit);
      }
    }
    if (count > 0) return { states: seen.size, length, count };
    layer = next;
  }
  return { states: seen.size, count: 0 };
}
