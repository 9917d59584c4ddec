// Several shortest routes through a walk maze.
import { listed } from '../base/words.ts';

/** How the shortest routes of a walk maze differ, where there are several. */
export interface Ties {
  /** The numbers of the moves that are not the same in all of them. 0 is the start. */
  moves: number[];
  /** Whether they are one route but for local swaps, such as passing either side of a square. */
  local: boolean;
}

/** Enough to pass either side of a cell. */
const LONGEST_SWAP = 3;
const MOST_STRETCHES_TOLD = 8;

/** The first and last number of each unbroken run. */
function stretchesOf(moves: readonly number[]): [first: number, last: number][] {
  const stretches: [number, number][] = [];
  for (const move of moves) {
    const stretch = stretches.at(-1);
    if (stretch?.[1] === move - 1) stretch[1] = move;
    else stretches.push([move, move]);
  }
  return stretches;
}

/** @internal */
export const tiesOf = (moves: number[], length: number): Ties => ({
  moves,
  local: 2 * moves.length <= length && stretchesOf(moves).every(([first, last]) => last - first < LONGEST_SWAP),
});

/** @internal Such as `the start and moves 3 and 7 to 9`. */
export function nameMoves(moves: readonly number[], noun = 'move', most = Number.POSITIVE_INFINITY): string {
  const numbers = moves.filter((move) => move > 0);
  const parts = stretchesOf(numbers).flatMap(([first, last]) =>
    last - first > 1 ? `${first} to ${last}` : [...new Set([first, last])].map(String),
  );
  const told = parts.length > most ? [...parts.slice(0, most), 'others'] : parts;
  const named = numbers.length > 0 ? [`${noun}${numbers.length > 1 ? 's' : ''} ${listed(told)}`] : [];
  return listed(moves[0] === 0 ? ['the start', ...named] : named);
}

/** @internal What a setter is told of them. Nothing, if they are a flaw and more than local swaps. */
export function tiesInWords({ moves, local }: Ties, areAllowed: boolean, noun?: string): string | undefined {
  const where = nameMoves(moves, noun, MOST_STRETCHES_TOLD);
  if (areAllowed)
    return local
      ? `The shortest routes differ only by local swaps, in ${where}.`
      : `The shortest routes differ by more than local swaps, in ${where}.`;
  if (!local) return undefined;
  return `All the shortest routes differ only by local swaps, in ${where}. If that does no harm, add "ties: allowed".`;
}
