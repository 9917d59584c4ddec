import type { Allowance } from '../../base/budget.ts';
import { IntegerStack } from '../../base/integer-stack.ts';
import type { Passage } from '../shared/board/conditions.ts';
import type { Codec } from '../shared/board/fields.ts';
import type { Maze } from '../shared/board/maze.ts';
import type { Move, Space, StateGraph } from '../shared/search/state-graph.ts';
import { type Bound, bind, type Setting } from './compile.ts';
import { Packer } from './packer.ts';
import { faultIn, hasGoodPassage, type Proposal, proposalsOf, startsOf, type WalkRule } from './rule.ts';

/** All that a solver sees of a move. */
export interface VisibleMove extends Passage {
  readonly cell: number;
}

/** Looking up many states at once lets the processor wait for their memory together. */
const STATES_PER_BATCH = 128;

function moveOf({ cell, via, label }: Proposal, next: number): Move<VisibleMove> {
  const look = via?.length || label !== undefined ? JSON.stringify([cell, via ?? [], label]) : cell;
  return { next, look, step: { cell, via: via?.slice(), label } };
}

/** The states of one walk maze, packed. */
export class WalkSpace implements Space<VisibleMove> {
  readonly isPlain = false;
  readonly starts: readonly Move<VisibleMove>[];
  /** The number of start states, which come first. */
  readonly startCount: number;
  readonly packer: Packer;
  readonly bound: Bound;
  private readonly batch: Pick<Setting, 'keys' | 'ends'>;
  private readonly allow: Allowance;
  private readonly rule: WalkRule;
  private readonly maze: Maze;
  private readonly codecs: readonly Codec<unknown>[];

  constructor(rule: WalkRule, maze: Maze, allow: Allowance, pass?: Setting['pass']) {
    const codecs = Object.values(rule.fields).map((field) => field.codec(maze, allow));
    const offsets = [1];
    for (const { radices } of codecs) offsets.push(offsets[offsets.length - 1] + radices.length);
    const packer = new Packer([maze.size].concat(...codecs.map(({ radices }) => radices)), allow);
    this.batch = { keys: new IntegerStack(allow), ends: new Int32Array(STATES_PER_BATCH) };
    this.batch.keys.reserve(8 * STATES_PER_BATCH);
    this.allow = allow;
    const bound = bind(rule, { maze, packer, codecs, offsets, pass, ...this.batch });
    this.rule = rule;
    this.maze = maze;
    this.codecs = codecs;
    this.packer = packer;
    this.bound = bound;
    // A route has at least one move. So a start that looks finished is not, and is another state when it comes again.
    const starts = startsOf(rule, maze, codecs);
    const enter = (areFinished: boolean): Move<VisibleMove>[] =>
      starts.flatMap((start) => {
        if (!hasGoodPassage(start, maze)) throw faultIn(start, rule, maze, codecs);
        bound.write(start);
        return bound.isFinished() === areFinished ? moveOf(start, packer.pack().add()) : [];
      });
    const early = enter(true);
    packer.table.forget();
    this.starts = [...early, ...enter(false)];
    this.startCount = packer.table.size;
  }

  expand(graph: StateGraph, end: number): void {
    const { packer, bound, rule } = this;
    const { keys, ends } = this.batch;
    const { expanded, size } = graph;
    const count = bound.propose(expanded, Math.min(end, expanded + STATES_PER_BATCH), graph.finished);
    const { table } = packer;
    table.addAll(keys.items, ends[count - 1]);
    graph.meet(table.size);
    if (rule.reached) {
      for (let state = size; state < table.size; state++) {
        packer.unpack(state);
        if (bound.isFinished()) graph.finish(state);
      }
    } else this.markOnFinish(graph, size);
    graph.link(keys.items, ends, count);
    // A setter's rule may be slow, and a batch that was cut short had many moves.
    if (count > 8 || expanded + count < end) this.allow(0);
  }

  moves(state: number, keep: (next: number) => boolean): Move<VisibleMove>[] {
    const { rule, maze, packer, bound } = this;
    packer.unpack(state);
    const from = bound.read();
    const moves: Move<VisibleMove>[] = [];
    for (const to of proposalsOf(rule, from, maze, this.codecs)) {
      if (!rule.conditions.every((condition) => condition.allows(from, to, maze))) continue;
      bound.write(to);
      const next = packer.pack().find();
      if (next >= 0 && keep(next)) moves.push(moveOf(to, next));
    }
    return moves;
  }

  private markOnFinish(graph: StateGraph, first: number): void {
    const { words, width, size } = this.packer.table;
    const { maze } = this;
    for (let state = first; state < size; state++)
      if (maze.isFinish(words[state * width] % maze.size)) graph.finish(state);
  }

  /** How many states there could be. */
  get mostStates(): number {
    return this.packer.radices.reduce((product, radix) => product * radix, 1);
  }

  cellOf(state: number): number {
    const { words, width } = this.packer.table;
    return words[state * width] % this.maze.size;
  }
}
