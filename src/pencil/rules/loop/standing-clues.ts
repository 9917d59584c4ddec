import type { Fact } from '../../core/answer.ts';
import type { Placed } from '../../core/board.ts';
import type { Literal } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';

/** The clues that an argument may use. A generator takes some out by a switch, and leaves them on the board. */
export const standing = <Clue>(
  { switches, always }: Model,
  clues: readonly Placed<Clue>[],
  factOf: (literal: Literal) => Fact,
): Placed<Clue>[] => clues.filter(({ slot }) => factOf(switches?.[slot] ?? always));
