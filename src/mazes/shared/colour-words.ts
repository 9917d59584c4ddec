import type { Mark } from '../../picture/picture.ts';
import { Cast } from '../../picture/vector/cast.ts';
import { COLOURED } from '../../picture/vector/theme.ts';

/** What a colour of a file looks like on a board that has those others: `blue` for `b`. */
export function colourInWords(colour: string, others: readonly string[]): string {
  const marks = [colour, ...new Set(others)].map((name): Mark => ({ shape: 'tint', at: [1, 1], name }));
  return new Cast(marks, COLOURED).colourInWords(colour);
}
