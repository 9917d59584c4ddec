// Whether an answer key can be had without solving its puzzle.

import { OutOfBudget } from '../base/budget.ts';
import { plural } from '../base/words.ts';
import type { Entry } from '../core/key-shape.ts';
import type { Puzzle } from '../core/puzzle-type.ts';
import type { PencilAnalysis } from '../pencil/explain/explain.ts';
import { keyingOf } from '../workshop/abilities/keying.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { check } from '../workshop/check.ts';
import { entryOf } from '../workshop/entries.ts';
import type { CheckResult } from '../workshop/verdict.ts';
import { fieldsOf } from './shapes.ts';

/** With so many, a key that is taken at a few chosen places is one of over a thousand likely ones. */
const FEWEST = { bits: 10, digits: 5, letters: 8 };
/** A key of the whole board is short only where the board is tiny. */
const FEWEST_ITEMS = 4;

const isConstant = (items: readonly string[]): boolean => new Set(items).size === 1;

/** Which way round does not matter. */
const isSameCycle = (one: readonly string[], other: readonly string[]): boolean =>
  one.length === other.length &&
  [other, other.toReversed()].some((ring) => `,${[...ring, ...ring]},`.includes(`,${one},`));

/** The letters of a key as they stand round their own middle, which is how a plain loop would meet them. */
function roundTheBoard({ blocks }: Puzzle, letters: readonly string[]): string[] {
  const places = blocks.letters
    .flatMap((texts, row) => texts.map((text, column) => ({ letter: text.toUpperCase(), row, column })))
    .filter(({ letter }) => letters.includes(letter));
  const mean = (axis: 'row' | 'column'): number => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  const angleOf = ({ row, column }: (typeof places)[number]): number =>
    Math.atan2(row - mean('row'), column - mean('column'));
  return places.sort((one, other) => angleOf(one) - angleOf(other)).map(({ letter }) => letter);
}

/** The digits, letters or names of a key, in its groups. A length at its head is a group of one. */
function itemsOf({ key, shape }: Entry): string[][] {
  const fields = fieldsOf(key);
  if (shape?.kind === 'number') return [[fields[0]], [...fields.slice(1).join('')]];
  if (shape?.kind === 'names' && shape.stopsAfterLength) return [[fields[0]], fields.slice(1)];
  if (shape?.kind === 'names' || shape?.kind === 'numbers' || shape?.kind === 'pairs') return [fields];
  return shape?.kind === 'groups' ? fields.map((field) => [...field]) : [[...fields.join('')]];
}

const fewestDigits = ({ shape }: Entry, otherwise: number): number =>
  shape && 'most' in shape && shape.most === 1 ? FEWEST.bits : otherwise;

/** How many strings of 0 and 1 are as lopsided as this one or more so, and would be tried before it. */
function asLopsided(bits: readonly string[]): number {
  const rarer = Math.min(...['0', '1'].map((bit) => bits.filter((digit) => digit === bit).length));
  let ways = 1;
  let all = 1;
  for (let taken = 1; taken <= rarer; taken++) {
    ways = (ways * (bits.length - taken + 1)) / taken;
    all += ways;
  }
  return all;
}

function whyGuessable(puzzle: Puzzle, entry: Entry, isPlaced: boolean): string | undefined {
  const groups = itemsOf(entry);
  const items = groups.flat();
  const isCycle = entry.shape?.kind === 'cycle';
  const isSorted = items.every((item) => /^\p{L}$/u.test(item)) && isSameCycle(items, items.toSorted());
  if (isSorted && items.length > 2) return 'is its letters in alphabetical order';
  const fewest = isCycle ? FEWEST.letters : fewestDigits(entry, isPlaced ? FEWEST.digits : FEWEST_ITEMS);
  if (items.length < fewest) return 'is so short that it could be guessed';
  if (groups.every(isConstant)) return 'only repeats itself';
  if (isPlaced && fewest === FEWEST.bits && asLopsided(items) < 2 ** FEWEST.bits)
    return 'has so few of one digit that it could be guessed';
  if (isCycle && isSameCycle(items, roundTheBoard(puzzle, items)))
    return 'is its letters as they stand round the board';
  return undefined;
}

/** How many cells of the marked lines the solver has to work out. */
function openMarkedCells({ keys }: Puzzle, { path = [] }: PencilAnalysis): number {
  const lines = keys.marked.split(' ');
  const cells = path.flatMap(({ marks }) => marks.filter(({ kind, to }) => kind !== 'note' && !to)).map(({ at }) => at);
  const marked = cells.filter(([row, column]) => lines.includes(`r${row + 1}`) || lines.includes(`c${column + 1}`));
  return new Set(marked.map(String)).size;
}

export function withoutPlaces(puzzle: Puzzle): Puzzle {
  const { marked: _, ...keys } = puzzle.keys;
  const { letters: __, ...blocks } = puzzle.blocks;
  return { ...puzzle, keys, blocks };
}

/** Whether the key is taken at letters or marked lines, which the setter could move. */
export function isPlaced(puzzle: Puzzle, { key }: CheckResult): boolean {
  const shapeOf = (other: Puzzle): string => JSON.stringify(keyingOf(puzzle.type).shape?.(other));
  return key !== undefined && shapeOf(puzzle) !== shapeOf(withoutPlaces(puzzle));
}

/** Completes "its answer key …", or is undefined for a key that needs solving. Throws `OutOfBudget` if that is not known. */
export function weaknessOf(puzzle: Puzzle, result: CheckResult, budget: BudgetOptions): string | undefined {
  const entry = entryOf(puzzle, result);
  if (!entry) return 'cannot be made of such a solution';
  const hasPlaces = isPlaced(puzzle, result);
  const guessable = whyGuessable(puzzle, entry, hasPlaces);
  if (guessable || !hasPlaces) return guessable;
  const explained = check(puzzle, { timeout: budget.timeout, memory: budget.memory, explain: true });
  const analysis: PencilAnalysis = explained.analysis ?? {};
  if (analysis.path === undefined) throw new OutOfBudget(analysis.exhausted ?? explained.exhausted ?? 'time');
  if (entry.shape?.kind === 'groups' && entry.shape.areMarkedLines) {
    const open = openMarkedCells(puzzle, analysis);
    if (open === 0) return 'is printed on the board';
    if (open < fewestDigits(entry, FEWEST.digits)) return `leaves only ${plural(open, 'cell')} to work out`;
  }
  return analysis.weakKey ? 'follows from the first direct deductions' : undefined;
}
