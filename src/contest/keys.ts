// Reads an entry by the shape of its key, and says when it is that key.
import { listed, plural, quote } from '../base/words.ts';
import { type Counts, type Cycle, cleaned, fieldsOf, type Groups, type Names, type Shape } from './shapes.ts';

/** An entry without what does not matter in it, or else what is wrong with its shape. */
export type Reading =
  { readonly normal: string; readonly fault?: never } | { readonly normal?: never; readonly fault: string };

const NO_FIT: Reading = { fault: 'it has another shape' };
const MISPLACED_COMMA: Reading = { fault: 'a comma is out of place' };

const stray = (text: string): Reading => ({ fault: `${quote(text)} does not belong in it` });
const withoutZeros = (number: string): string => number.replace(/^0+(?=\d)/, '');
const isSingle = (text: string): boolean => [...text].length === 1;

/** What commas divide, without its spaces. Where there is no comma, spaces do that if they make as many parts as are wanted. */
function partsOf(text: string, wanted = 1): string[] {
  const parts = cleaned(text).replace(/\s/g, '').split(',').filter(Boolean);
  return parts.length === 1 && fieldsOf(text).length === wanted ? fieldsOf(text) : parts;
}

/** Some people put a comma after every digit of a group. Undefined if the parts make too many groups, or too few. */
function gathered(parts: readonly string[], sizes: readonly number[]): string[] | undefined {
  if (parts.length === sizes.length) return [...parts];
  const left = [...parts];
  const groups = sizes.map((size) => left.splice(0, left.slice(0, size).every(isSingle) ? size : 1).join(''));
  return left.length === 0 && !groups.includes('') ? groups : undefined;
}

/** `sizes` begins with the length of the number, if there is one. */
function readUndivided(digits: string, sizes: readonly number[]): Reading {
  if (sizes.reduce((sum, size) => sum + size) !== digits.length)
    return { fault: `it has ${plural(digits.length, 'digit')}` };
  const left = [...digits];
  return { normal: sizes.map((size) => left.splice(0, size).join('')).join() };
}

function readGroups(text: string, { sizes, most, isAfterNumber }: Groups): Reading {
  const parts = partsOf(text, sizes.length + Number(isAfterNumber));
  const digits = parts.join('');
  const unfit = new RegExp(`[^0-${most}]`, 'u').exec(digits);
  if (unfit) return stray(unfit[0]);
  if (parts.length <= 1) {
    const ofNumber = Math.max(1, digits.length - sizes.reduce((sum, size) => sum + size, 0));
    const reading = readUndivided(digits, isAfterNumber ? [ofNumber, ...sizes] : sizes);
    return isAfterNumber && reading.normal ? { normal: withoutZeros(reading.normal) } : reading;
  }
  const number = isAfterNumber ? [withoutZeros(parts[0])] : [];
  const groups = gathered(parts.slice(number.length), sizes);
  if (!groups) return { fault: `it has ${plural(parts.length - 1, 'comma')}` };
  const wrong = groups.findIndex((group, index) => group.length !== sizes[index]);
  if (wrong < 0) return { normal: [...number, ...groups].join() };
  const count = number.length + sizes.length;
  let where = '';
  if (count > 2) where = ` in part ${wrong + 1}`;
  else if (count !== 1) where = ` ${number.length + wrong > 0 ? 'after' : 'before'} the comma`;
  return { fault: `it has ${plural(groups[wrong].length, 'digit')}${where}` };
}

/** Up to two ways to cut a run of digits into so many numbers. */
function cuts(text: string, count: number, most: number): string[] {
  // For each place in the text, the ways to reach it with the numbers so far.
  let ways = new Map([[0, ['']]]);
  for (let made = 0; made < count; made++) {
    const next = new Map<number, string[]>();
    for (const [start, begun] of ways)
      for (let end = start + 1; end <= text.length; end++) {
        const field = text.slice(start, end);
        if (!/^(0|[1-9]\d*)$/.test(field) || Number(field) > most) break;
        next.set(end, [...(next.get(end) ?? []), ...begun.map((prefix) => `${prefix},${field}`)].slice(0, 2));
      }
    ways = next;
  }
  return (ways.get(text.length) ?? []).map((way) => way.slice(1));
}

function readCounts(text: string, { count, most, heedsCommas }: Counts): Reading {
  const fields = fieldsOf(text);
  const unfit = /\D/u.exec(fields.join(''));
  if (unfit) return stray(unfit[0]);
  const high = fields.find((field) => Number(field) > most);
  if (fields.length === count && high === undefined) return { normal: fields.map(Number).join() };
  if (heedsCommas && partsOf(text).length > 1)
    return {
      fault: fields.length === count ? `${high} is above ${most}` : `it has ${plural(fields.length, 'number')}`,
    };
  const ways = cuts(fields.join(''), count, most);
  if (ways.length === 1) return { normal: ways[0] };
  return {
    fault:
      ways.length > 1
        ? 'without commas it can be read in two ways'
        : `its digits do not make ${plural(count, 'number')}`,
  };
}

/** Single characters, with commas between all of them or between none. */
function charactersOf(parts: readonly string[]): string[] | undefined {
  return parts.length === 1 || parts.every(isSingle) ? [...parts.join('')] : undefined;
}

function readCycle(text: string, { among, hasAll }: Cycle): Reading {
  const letters = charactersOf(partsOf(text));
  if (!letters) return MISPLACED_COMMA;
  if (letters.length === 0) return NO_FIT;
  const unknown = letters.find((letter) => !among.includes(letter));
  if (unknown) return stray(unknown);
  const twice = letters.find((letter, index) => letters.indexOf(letter) < index);
  if (twice) return { fault: `it has ${twice} twice` };
  const missing = [...among].filter((letter) => !letters.includes(letter));
  if (hasAll && missing.length > 0) return { fault: `it lacks ${listed(missing)}` };
  const [first] = letters.toSorted();
  return letters[0] === first ? { normal: letters.join('') } : { fault: `it does not begin with ${first}` };
}

function readNames(text: string, { noun, among }: Names): Reading {
  const items = among.every(isSingle) ? charactersOf(partsOf(text)) : fieldsOf(text);
  if (!items) return MISPLACED_COMMA;
  if (items.length === 0) return { fault: `it has no ${noun}s` };
  const unknown = items.find((item) => !among.includes(item));
  return unknown ? { fault: `there is no ${noun} ${quote(unknown)}` } : { normal: items.join() };
}

function readLengthAndStops(text: string, shape: Names, mostStops: number): Reading {
  const [, length, rest] = /^[\s,]*0*([1-9]\d*)(?![^\s,])(.*)$/s.exec(cleaned(text)) ?? [];
  if (length === undefined) return { fault: 'it does not begin with a number and a comma' };
  const wanted = Math.min(mostStops, Number(length) - 1);
  if (fieldsOf(rest).length === 0) return wanted === 0 ? { normal: length } : { fault: 'it is only a number' };
  const stops = readNames(rest, shape);
  if (stops.normal === undefined) return stops;
  const count = stops.normal.split(',').length;
  return count === wanted
    ? { normal: `${length},${stops.normal}` }
    : { fault: `it has ${plural(count, shape.noun)} where a length of ${length} needs ${wanted}` };
}

/** What is found wrong follows from the entry and the shape alone, and never from the key. */
export function readEntry(text: string, shape: Shape): Reading {
  if (shape.kind === 'groups') return readGroups(text, shape);
  if (shape.kind === 'counts') return readCounts(text, shape);
  if (shape.kind === 'cycle') return readCycle(text, shape);
  if (shape.kind === 'names')
    return shape.stopsAfterLength ? readLengthAndStops(text, shape, shape.stopsAfterLength) : readNames(text, shape);
  const fields = fieldsOf(text);
  const pattern = new RegExp(`^(?:${shape.pattern})$`, 'u');
  if (fields.length === 0) return NO_FIT;
  if (shape.kind === 'run') return pattern.test(fields.join('')) ? { normal: fields.join('') } : NO_FIT;
  const unfit = fields.find((field) => !pattern.test(field));
  if (unfit) return stray(unfit);
  if (shape.isInPairs && fields.length % 2 === 1) return { fault: `it has ${plural(fields.length, 'number')}` };
  return { normal: fields.join() };
}

/** Whether a normal entry is the normal key. A list needs its commas only if its items differ in length. */
export function matches(entry: string, key: string): boolean {
  const items = key.split(',');
  const areCommasIdle =
    items.length === 1 || (items.every((item) => item.length === items[0].length) && !entry.includes(','));
  return entry === key || (areCommasIdle && entry.replaceAll(',', '') === items.join(''));
}
