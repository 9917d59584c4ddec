// Where a puzzle has more clues, or more zeros, than setters print.
import type { Token } from '../../core/token.ts';
import type { Candidate, PencilContext } from './context.ts';

/** Nine in ten published puzzles of most genres keep within these shares: of the numbers, and of the cells. */
const MOST_ZEROS = 0.3;
const MOST_CLUES = 0.5;

export function numberIn(text: string): number | undefined {
  const digits = /\d+/.exec(text);
  return digits ? Number(digits[0]) : undefined;
}

/** The open slots with a 0, of the kinds of clue that have too many, and how many too many that is. */
export function surplusZeros({ sheet, open }: PencilContext, { clues }: Candidate): { slots: number[]; count: number } {
  const byToken = new Map<Token, number[]>();
  for (const slot of open.filter((own) => numberIn(clues[own]) !== undefined)) {
    const [[token] = []] = sheet.slots.readings(slot, clues[slot]);
    if (token && !byToken.get(token)?.push(slot)) byToken.set(token, [slot]);
  }
  const surplus = { slots: [] as number[], count: 0 };
  for (const [{ mostZeros = MOST_ZEROS }, numbered] of byToken) {
    const zeros = numbered.filter((slot) => numberIn(clues[slot]) === 0);
    const count = zeros.length - Math.max(1, Math.floor(mostZeros * numbered.length));
    if (count <= 0) continue;
    surplus.slots.push(...zeros);
    surplus.count += count;
  }
  return surplus;
}

/** How many clues that could be thinned stand in cells beyond the usual share. It is negative where there is room for more. */
export function surplusClues({ sheet, openCells }: PencilContext, { clues }: Candidate): number {
  const isLoose = (cell: number): boolean =>
    sheet.slots.readings(cell, clues[cell]).some(([token]) => token.isSwitchable);
  return openCells.filter(isLoose).length - Math.ceil(MOST_CLUES * sheet.size);
}
