// What an answer key looks like, and when an entry is that key.
import { plain, plural } from '../base/words.ts';
import type { Puzzle } from '../families/puzzle-type.ts';

/** `looks` completes "This key is …". */
export type Shape = { readonly looks: string } & (
  | { readonly kind: 'run'; readonly pattern: string }
  | { readonly kind: 'counts'; readonly count: number; readonly most: number }
  | { readonly kind: 'list'; readonly pattern: string }
);

const ANYTHING: Shape = { kind: 'list', pattern: '.+', looks: 'letters or digits' };

const run = (pattern: string, looks: string): Shape => ({ kind: 'run', pattern, looks });
const digits = (count: number): Shape => run(`\\d{${count}}`, plural(count, 'digit'));

const fieldsOf = (text: string): string[] =>
  plain(text)
    .toUpperCase()
    .split(/[\s,;]+/)
    .filter(Boolean);

/** Only the board and the sentence that a solver is told go into this, so a warning can give nothing away. */
function shapeFrom(says: string, { rows, columns, keys, blocks }: Puzzle): Shape {
  const letters = fieldsOf((blocks.letters ?? []).flat().join(' ')).filter((letter) => /^\p{L}$/u.test(letter));
  if (says.startsWith('For each letter')) return digits(letters.length);
  if (says.startsWith('Each marked line')) {
    const count = fieldsOf(keys.marked ?? '').reduce((sum, line) => sum + (line[0] === 'R' ? columns : rows), 0);
    return says.includes('shaded') ? run(`[01]{${count}}`, `${count} digits, each 0 or 1`) : digits(count);
  }
  if (says.startsWith('The letters on the loop'))
    return run(`(?!.*(.).*\\1)[${letters.join('')}]+`, 'letters, none twice');
  if (says.startsWith('For each row, the number of cells'))
    return { kind: 'counts', count: rows, most: columns, looks: `${rows} numbers, with commas` };
  if (says.startsWith('For each row, ')) return digits(rows);
  if (says.startsWith('For each row ')) return run('\\d+', 'a digit for each row');
  if (says.startsWith('The length, and'))
    return run(`\\d{${rows + 1},}`, `a number, a comma and ${plural(rows, 'digit')}`);
  if (says.startsWith('The number of')) return run('\\d+', 'a number');
  if (says.startsWith('The result of')) return { kind: 'list', pattern: '-?\\d+', looks: 'numbers, with commas' };
  return ANYTHING;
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

export function shapeOf(puzzle: Puzzle, says: string, key: string): Shape {
  const shape = shapeFrom(says, puzzle);
  // A setter's own key may begin with the same words and mean something else.
  return normalised(key, shape) === undefined ? ANYTHING : shape;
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
