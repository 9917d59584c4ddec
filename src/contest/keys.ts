// What an answer key looks like, and when an entry is that key.
import { plain, plural } from '../base/words.ts';
import type { KeyShape } from '../rules/key-shape.ts';

/** `looks` completes "This key is …". */
export type Shape = { readonly looks: string } & (
  | { readonly kind: 'run'; readonly pattern: string }
  | { readonly kind: 'counts'; readonly count: number; readonly most: number }
  | { readonly kind: 'list'; readonly pattern: string }
);

const ANYTHING: Shape = { kind: 'list', pattern: '.+', looks: 'letters or digits' };

const run = (pattern: string, looks: string): Shape => ({ kind: 'run', pattern, looks });

/** Keyboards of other scripts have commas of their own, and a paste may bring characters that cannot be seen. */
const fieldsOf = (text: string): string[] =>
  plain(text.normalize('NFKC'))
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toUpperCase()
    .split(/[\s,;、،؛‚]+/)
    .filter(Boolean);

function digits(count: number | undefined, most = 9): Shape {
  const each = most === 9 ? '' : most === 1 ? ', each 0 or 1' : `, each from 0 to ${most}`;
  return run(`[0-${most}]{${count ?? '1,'}}`, `${count === undefined ? 'digits' : plural(count, 'digit')}${each}`);
}

function letters(among: string): Shape {
  const all = [...fieldsOf(among).join('')];
  const any = `[${all.map((letter) => letter.replace(/[\\\]^-]/, '\\$&')).join('')}]+`;
  return new Set(all).size < all.length ? run(any, 'letters') : run(`(?!.*(.).*\\1)${any}`, 'letters, none twice');
}

/** Nothing of the solution goes into this, so a warning can give nothing away. */
export function shapeOf(given: KeyShape | undefined): Shape {
  switch (given?.kind) {
    case 'digits':
      return digits(given.count, Math.min(9, given.most ?? 9));
    case 'letters':
      return letters(given.among);
    case 'numbers': {
      const { count, most } = given;
      return count === undefined || most === undefined
        ? { kind: 'list', pattern: '-?\\d+', looks: 'numbers, with commas' }
        : { kind: 'counts', count, most, looks: `${plural(count, 'number')}, with commas` };
    }
    case 'number': {
      const { digitsAfter: after = 0 } = given;
      return run(`\\d{${after + 1},}`, after > 0 ? `a number, a comma and ${plural(after, 'digit')}` : 'a number');
    }
    default:
      return ANYTHING;
  }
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
        next.set(end, [...(next.get(end) ?? []), ...begun.map((own) => `${own},${field}`)].slice(0, 2));
      }
    ways = next;
  }
  return (ways.get(text.length) ?? []).map((own) => own.slice(1));
}

/** An entry without what does not matter in it. Undefined if it has the wrong shape, or could mean two keys. */
export function normalised(text: string, shape: Shape): string | undefined {
  const fields = fieldsOf(text);
  if (shape.kind === 'counts') {
    const isApart = fields.length === shape.count && fields.every((own) => /^\d+$/.test(own) && +own <= shape.most);
    const ways = isApart ? [fields.map(Number).join()] : cuts(fields.join(''), shape.count, shape.most);
    return ways.length === 1 ? ways[0] : undefined;
  }
  const parts = shape.kind === 'run' ? [fields.join('')] : fields;
  const pattern = new RegExp(`^(?:${shape.pattern})$`, 'u');
  return parts.length > 0 && parts.every((part) => pattern.test(part)) ? parts.join() : undefined;
}

/** Whether a normalised entry is the normalised key. A list needs its commas only if its items differ in length. */
export function matches(entry: string, key: string): boolean {
  const items = key.split(',');
  const areCommasIdle =
    items.length === 1 || (items.every((item) => item.length === items[0].length) && !entry.includes(','));
  return entry === key || (areCommasIdle && entry.replaceAll(',', '') === items.join(''));
}

/** Whether a few tries might hit it. */
export const isGuessable = (key: string): boolean => {
  const characters = [...fieldsOf(key).join('')];
  return characters.length < 4 || new Set(characters).size < 2;
};
