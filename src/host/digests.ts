import { createHash } from 'node:crypto';
import type { Puzzle } from '../core/puzzle-type.ts';
import { isFreeText } from '../formats/free-text.ts';
import { puzzleFileInPieces } from '../formats/puzzle-file/write.ts';

/** These are for the setter, for scoring or for the answer key, and change nothing for one who solves. */
const INCIDENTAL_KEYS = ['intended', 'locked', 'points', 'marked'];

/** The same for two puzzles that differ only in their titles, notes, answer keys and the like. */
export function boardDigest(puzzle: Puzzle): string {
  const rules = Object.entries(puzzle.keys)
    .filter(([name]) => !isFreeText(name) && !INCIDENTAL_KEYS.includes(name))
    .map(([name, value]) => [name, name === 'also' ? value.replace(/ *\bintended=("[^"]*"|\S*)/g, '') : value])
    .sort();
  const bare = Object.create(puzzle, {
    keys: { value: Object.fromEntries(rules) },
    comments: { value: [] },
    // Copying the blocks of a huge wall maze would spell out all its cells.
    blocks: { value: puzzle.type.writeRaw ? puzzle.blocks : { ...puzzle.blocks, letters: undefined } },
  });
  const hash = createHash('sha256');
  for (const piece of puzzleFileInPieces(bare)) hash.update(piece);
  return hash.digest('hex');
}
