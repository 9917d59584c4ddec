// A puzzle's rules, its variant and its goals, in a solver's words.
import { rulesFor } from './notes.ts';
import type { Puzzle } from './puzzle-type.ts';

/** The sentences that apply to this puzzle, or to this further goal of one. */
export const rulesOf = (puzzle: Puzzle): string[] => rulesFor(puzzle.type, [puzzle]);

/** The heading of its rules. Puzzles with the same heading and the same rules can share their instructions. */
export const variantOf = (puzzle: Puzzle): string => puzzle.type.title;

/** The name of one of `goalsOf(puzzle)`. */
export const goalNameOf = ({ changed, keys }: Puzzle): string =>
  changed?.flatMap((name) => (name === 'intended' ? [] : `${name}: ${keys[name]}`)).join(' ') ?? 'Main goal';
