// What solvers are told of a puzzle, in print or on a page.

import type { Puzzle } from '../core/puzzle-type.ts';
import { formatPuzzleFile } from '../formats/rewrite.ts';
import { entryOf } from './entries.ts';

export { goalNameOf, goalsOf, rulesOf, variantOf } from '../core/wording.ts';

export const headingOf = (puzzle: Puzzle): string =>
  puzzle.keys.title ?? `${puzzle.type.title} ${puzzle.type.measure(puzzle)}`;

export const creditOf = ({ keys }: Puzzle, first?: string): string =>
  [first, keys.author && `by ${keys.author}`, keys.source, keys.licence].filter(Boolean).join(' · ');

/** What the letters or the marked lines of a board are for, which a solver may be told before solving. */
export function aboutKeyMarks(puzzle: Puzzle): string | undefined {
  if (!puzzle.type.answerKey) return undefined;
  const says = entryOf(puzzle, { solutions: [], key: 'any' })?.says;
  if (says && puzzle.blocks.letters) return `${says} The small letters serve only this, and are no clues.`;
  return says && puzzle.keys.marked ? `${says} The pointers beside the board mark those lines.` : undefined;
}

/** Without what would give the solution away, or was meant for the setter alone. */
export function publicText(puzzle: Puzzle): string {
  const kept = Object.entries(puzzle.keys).filter(([name]) => !/^(intended|generated|locked|x-.*)$/.test(name));
  const keys = Object.fromEntries(kept);
  if (keys.also) keys.also = keys.also.replace(/ *\bintended=("[^"]*"|\S*)/g, '');
  return formatPuzzleFile(Object.create(puzzle, { keys: { value: keys }, comments: { value: [] } }));
}
