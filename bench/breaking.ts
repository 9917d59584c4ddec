// Makes a sound puzzle flawed by one random change.
import { check, format, InputError, type Puzzle, parse } from 'mazewright';

const MOST_TRIES = 2000;
/** These blocks label a board, and no verdict depends on them. */
const LABELS = ['letters'];

/** One token swapped for another that its block has, one letter of a piece for another, or one passage opened or closed. */
export function changed(puzzle: Puzzle, next: () => number): string {
  const below = (count: number): number => Math.floor(next() * count);
  const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)];
  const { keys, blocks } = puzzle;
  if (keys.pieces && below(2) === 0) {
    const letters = [...keys.pieces];
    const index = below(letters.length);
    const pieces = letters.with(index, letters[index] === ' ' ? ' ' : pick([...'ALR'])).join('');
    return format({ ...puzzle, keys: { ...keys, pieces } });
  }
  const [name, rows] = pick(Object.entries(blocks).filter(([own]) => !LABELS.includes(own)));
  const row = below(rows.length);
  const column = below(rows[row].length);
  const withToken = (token: string): typeof rows => rows.with(row, rows[row].with(column, token));
  if (name !== 'passages') return format({ ...puzzle, blocks: { ...blocks, [name]: withToken(pick(pick(rows))) } });
  // A wall maze is written from its bits, so its block has to be changed as text.
  const lines = withToken(String(Number(rows[row][column]) ^ pick([1, 2]))).map((words) => words.join(' '));
  return `${format(puzzle).split('passages:')[0]}passages:\n${lines.join('\n')}\n`;
}

export function broken(puzzle: Puzzle, next: () => number): string {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      const text = changed(puzzle, next);
      if (check(parse(text), { timeout: 10 }).sound === false) return text;
    } catch (error) {
      // Most changes to an end, an edge or a number make no valid puzzle.
      if (!(error instanceof InputError)) throw error;
    }
  }
  throw new Error(`no single change broke this ${puzzle.type.name}`);
}
