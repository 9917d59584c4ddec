// What the games of assembly mazes share.
import type { Objection } from '../../core/play/game.ts';
import type { Maze } from '../shared/board/maze.ts';
import type { Fault } from './mechanics.ts';

/** A type's sentences, by the names under which its check cites them. */
export type Sentences<Rule extends string> = Readonly<Record<Rule, string>>;

export const objectionTo = <Rule extends string>(
  fault: Fault<Rule> | undefined,
  rules: Sentences<Rule>,
  { layout }: Maze,
): Objection | undefined =>
  fault && { rule: rules[fault.rule], problem: fault.problem, places: fault.cells.map((cell) => layout.place(cell)) };
