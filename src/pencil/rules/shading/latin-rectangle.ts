import { DIRECTIONS } from '../../../base/grid.ts';
import { EMPTY, numbersFrom } from '../../../core/token.ts';
import type { Plot } from '../../core/plot.ts';

/** Gives as many cells as can have one a text of their own from their choices. Returns the cell of each text. */
function matching(choices: ReadonlyMap<number, readonly string[]>): Map<string, number> {
  const holders = new Map<string, number>();
  const place = (cell: number, tried: Set<string>): boolean => {
    const own = choices.get(cell) ?? [];
    const isFreed = (text: string): boolean => !tried.has(text) && place(holders.get(text) as number, tried.add(text));
    const text = own.find((choice) => !holders.has(choice)) ?? own.find(isFreed);
    if (text !== undefined) holders.set(text, cell);
    return text !== undefined;
  };
  for (const cell of choices.keys()) place(cell, new Set());
  return holders;
}

/**
 * Writes a number in each open cell, up to the length of the longer side, so that no line has one twice. Lines of that
 * length can always be added one at a time. Only a template's own numbers can force a repeat.
 */
export function layLatinRectangle({ grid, ground, open, random, allow }: Plot): void {
  const numbers = numbersFrom(1, Math.max(grid.rows, grid.columns));
  const lines = grid.columns >= grid.rows ? grid.lines().slice(0, grid.rows) : grid.lines().slice(grid.rows);
  const isOpen = new Set(open);
  const freeAt = (cell: number): string[] => {
    const used = new Set(DIRECTIONS.flatMap((direction) => grid.ray(cell, direction)).map((other) => ground[other]));
    return random.shuffled(numbers.filter((text) => !used.has(text)));
  };
  for (const line of random.shuffled(lines)) {
    allow(0);
    const cells = random.shuffled(line.filter((cell) => isOpen.has(cell) && ground[cell] === EMPTY));
    for (const [text, cell] of matching(new Map(cells.map((cell) => [cell, freeAt(cell)])))) ground[cell] = text;
    for (const cell of cells) if (ground[cell] === EMPTY) ground[cell] = random.pick(numbers);
  }
}
