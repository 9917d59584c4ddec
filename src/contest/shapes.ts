// The shapes of answer keys, as a contest's database holds them. A contest grades by the shapes that it began with,
// so what a stored shape means never changes.
import { plain, plural } from '../base/words.ts';
import type { KeyShape } from '../core/key-shape.ts';

/** Characters that match a pattern, wherever commas stand among them. */
interface Run {
  readonly kind: 'run';
  readonly pattern: string;
}

/** Items that each match a pattern. */
interface List {
  readonly kind: 'list';
  readonly pattern: string;
  readonly isInPairs?: boolean;
}

export interface Counts {
  readonly kind: 'counts';
  readonly count: number;
  readonly most: number;
  /** Without it, an entry with the wrong number of commas is read as if it had none. */
  readonly heedsCommas?: boolean;
}

export interface Groups {
  readonly kind: 'groups';
  readonly sizes: readonly number[];
  readonly most: number;
  readonly isAfterNumber: boolean;
}

export type Cycle = Extract<KeyShape, { kind: 'cycle' }>;
export type Names = Extract<KeyShape, { kind: 'names' }>;

/** `looks` completes "This key is …". */
export type Shape = { readonly looks: string } & (Run | List | Counts | Groups | Cycle | Names);

const ANYTHING: Shape = { kind: 'list', pattern: '.+', looks: 'letters or digits' };

/** Keyboards of other scripts have commas of their own, and a paste may bring characters that cannot be seen. */
export const cleaned = (text: string): string =>
  plain(text.normalize('NFKC'))
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[;、،؛‚]/g, ',')
    .toUpperCase();

/** What spaces or commas divide. */
export const fieldsOf = (text: string): string[] =>
  cleaned(text)
    .split(/[\s,]+/)
    .filter(Boolean);

const rangeOf = (most: number): string => {
  if (most === 9) return '';
  return most === 1 ? ', each 0 or 1' : `, each from 0 to ${most}`;
};

function digits(count: number | undefined, most: number): Shape {
  const looks = `${count === undefined ? 'digits' : plural(count, 'digit')}${rangeOf(most)}`;
  return { kind: 'run', pattern: `[0-${most}]{${count ?? '1,'}}`, looks };
}

function groups(sizes: readonly number[], most: number, isAfterNumber: boolean): Shape {
  const parts = [...(isAfterNumber ? ['a number'] : []), ...sizes.map((size) => plural(size, 'digit'))];
  const looks = parts.length > 2 ? `${parts.join(', then ')}, with commas` : parts.join(', a comma and ');
  return { kind: 'groups', sizes, most, isAfterNumber, looks: looks + rangeOf(most) };
}

const lettersOf = (text: string): string[] => [...fieldsOf(text).join('')];
const hasTwice = (all: readonly string[]): boolean => new Set(all).size < all.length;

function letters(among: string): Shape {
  const all = lettersOf(among);
  const any = `[${all.map((letter) => letter.replace(/[\\\]^-]/, '\\$&')).join('')}]+`;
  return hasTwice(all)
    ? { kind: 'run', pattern: any, looks: 'letters' }
    : { kind: 'run', pattern: `(?!.*(.).*\\1)${any}`, looks: 'letters, none twice' };
}

function cycle({ among, hasAll }: Cycle): Shape {
  const all = lettersOf(among);
  if (hasTwice(all)) return letters(among);
  const looks = hasAll ? `all ${plural(all.length, 'letter')}, each once` : 'letters, none twice';
  return { kind: 'cycle', among: all.join(''), hasAll, looks };
}

function names(given: Names): Shape {
  const among = given.among.map(fieldsOf);
  // A name with a comma in it cannot be told from two.
  if (among.some((fields) => fields.length !== 1)) return ANYTHING;
  const looks = `${given.stopsAfterLength ? 'a number and then ' : ''}${given.noun}s, with commas`;
  return { ...given, among: among.flat(), looks };
}

/** Nothing of the solution goes into this, so a warning can give nothing away. */
export function shapeOf(given: KeyShape | undefined): Shape {
  switch (given?.kind) {
    case 'digits':
      return digits(given.count, Math.min(9, given.most ?? 9));
    case 'groups':
      return groups(given.sizes, Math.min(9, given.most ?? 9), false);
    case 'number':
      return groups(given.digitsAfter ? [given.digitsAfter] : [], 9, true);
    case 'letters':
      return letters(given.among);
    case 'cycle':
      return cycle(given);
    case 'names':
      return names(given);
    case 'numbers': {
      const { count, most } = given;
      return count === undefined || most === undefined
        ? { kind: 'list', pattern: '-?\\d+', looks: 'numbers, with commas' }
        : { kind: 'counts', count, most, heedsCommas: true, looks: `${plural(count, 'number')}, with commas` };
    }
    case 'pairs': {
      const pattern = `[1-9]\\d{0,${given.most === undefined ? '' : String(given.most).length - 1}}`;
      return { kind: 'list', pattern, isInPairs: true, looks: 'pairs of numbers, with commas' };
    }
    default:
      return ANYTHING;
  }
}
