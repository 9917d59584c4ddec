// What the rules share that allow no number twice among some cells.
import type { Answer, Report } from '../../core/answer.ts';

/** Reports each number that these cells hold more than once. */
export function checkDifferent(
  { numbers }: Answer,
  cells: readonly number[],
  report: Report,
  spell: (number: number) => string = String,
): void {
  const firstWith = new Map<number, number>();
  for (const cell of cells) {
    const number = numbers[cell];
    if (!number) continue;
    const earlier = firstWith.get(number);
    if (earlier === undefined) firstWith.set(number, cell);
    else report([earlier, cell], `both are ${spell(number)}`);
  }
}

/** Reports each of these cells that is filled in with anything but a number from `least` to `most`. */
export function checkRange(
  { numbers }: Answer,
  cells: readonly number[],
  [least, most]: readonly [number, number],
  report: Report,
): void {
  for (const cell of cells) {
    const number = numbers[cell] ?? least;
    if (number >= least && number <= most) continue;
    report([cell], number === 0 ? 'this cell needs a number' : `${number} is not from 1 to ${most}`);
  }
}
