import { formatStop, type Stop } from './grid.ts';
import { printable } from './words.ts';

const MOST_NAMED = 12;

/** Names cells for a message, and only counts them beyond the first dozen. */
export function nameCells(cells: readonly Stop[]): string {
  const names = [...new Set(cells.map((cell) => printable(formatStop(cell))))];
  const rest = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(' ') + (rest > 0 ? ` and ${rest} more` : '');
}
