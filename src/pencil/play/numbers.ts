// Typing numbers, and pencilling the candidates for a cell.
import type { Layer, PencilMark } from '../core/layer.ts';
import type { Page } from './position.ts';

/** Begins the mark of a cell with candidates, as in `maybe 2 5`. Stored drafts hold these. */
const CANDIDATES = 'maybe ';
const LARGEST_DIGIT = 9;

export const candidatesIn = (mark: PencilMark | undefined): number[] =>
  typeof mark === 'string' && mark.startsWith(CANDIDATES) ? mark.slice(CANDIDATES.length).split(' ').map(Number) : [];

/** Digits join into one number for as long as it fits. A letter is a number by itself. */
function numbersIn(text: string, fits: (number: number) => boolean, alphabet = ''): number[] {
  if (alphabet) return [...text.toUpperCase()].map((key) => alphabet.indexOf(key) + 1 || Number(key)).filter(fits);
  const numbers: number[] = [];
  for (const digit of text.match(/\d/g) ?? []) {
    const joined = Number(`${numbers.at(-1) ?? ''}${digit}`);
    if (numbers.at(-1) !== 0 && fits(joined)) numbers.splice(-1, 1, joined);
    else if (fits(Number(digit))) numbers.push(Number(digit));
  }
  return numbers;
}

/** A digit that would make too large a number corrects the one before it. */
export const typedNumber = ({ board }: Page, { pencil }: Layer, text: string): number | undefined =>
  numbersIn(text, (number) => pencil.valueOf(number, board) !== undefined, pencil.alphabet).at(-1);

/** The mark of a cell once the last key of `text` has added its candidate, or taken it out. */
export function withCandidate(
  { board }: Page,
  { pencil }: Layer,
  mark: PencilMark | undefined,
  text: string,
): string | undefined {
  // Where a number may be as large as the board, 1 and 2 are far likelier to be meant than 12.
  const largest = pencil.fillFromBorders ? LARGEST_DIGIT : Number.POSITIVE_INFINITY;
  const fits = (number: number): boolean => number <= largest && pencil.valueOf(number, board) !== undefined;
  const candidates = new Set(candidatesIn(mark));
  // The earlier keys are taken back first, since the last may have joined one of them.
  for (const number of [text.slice(0, -1), text].flatMap((keys) => numbersIn(keys, fits, pencil.alphabet))) {
    if (!candidates.delete(number)) candidates.add(number);
  }
  const sorted = [...candidates].sort((one, other) => one - other);
  return sorted.length > 0 ? CANDIDATES + sorted.join(' ') : undefined;
}

/** Undefined if a number may need any digit. */
export function digitsOf({ board }: Page, layer: Layer): string | undefined {
  const values = layer.values(board).filter((value) => value !== 0 || layer.hasZero);
  if (layer.pencil.alphabet) return layer.pencil.alphabet.slice(0, values.length);
  return values.every((value) => Number(value) <= LARGEST_DIGIT) ? values.join('') : undefined;
}
