// What solvers are told of a puzzle, in print or on a page.
import type { Puzzle } from '../families/puzzle-type.ts';
import { format } from './documents.ts';

export { goalsOf, rulesFor } from '../families/notes.ts';
export { goalNameOf, rulesOf, variantOf } from '../families/wording.ts';
export { exampleFor } from './example.ts';

export const headingOf = (puzzle: Puzzle): string =>
  puzzle.keys.title ?? `${puzzle.type.title} ${puzzle.type.measure(puzzle)}`;

export const creditOf = ({ keys }: Puzzle, first?: string): string =>
  [first, keys.author && `by ${keys.author}`, keys.source, keys.licence].filter(Boolean).join(' · ');

/** Without what would give the solution away, or was meant for the setter alone. */
export function publicText(puzzle: Puzzle): string {
  const kept = Object.entries(puzzle.keys).filter(([name]) => !/^(intended|generated|locked|x-.*)$/.test(name));
  const keys = Object.fromEntries(kept);
  if (keys.also) keys.also = keys.also.replace(/ *\bintended=("[^"]*"|\S*)/g, '');
  return format(Object.create(puzzle, { keys: { value: keys }, comments: { value: [] } }));
}
