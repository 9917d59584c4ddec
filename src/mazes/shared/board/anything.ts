import { OutOfBudget } from '../../../base/budget.ts';
import { Heading } from '../../../base/heading.ts';
import { type Field, LARGEST_RADIX } from './fields.ts';

/** Values live on the heap, which has limits of its own whatever the budget is. */
const MOST_HEAP_BYTES = 2 ** 29;
const BYTES_PER_VALUE = 160;
const BYTES_PER_CHARACTER = 10;
const CHARACTERS_PER_CLOCK = 2 ** 16;
const DEEPEST = 200;

const isPlainObject = (value: object): boolean => [Object.prototype, null].includes(Object.getPrototypeOf(value));

/** A text that equal data has in common, or undefined if this is not plain data. */
function keyOf(value: unknown, depth = 0): string | undefined {
  if (typeof value === 'function' || typeof value === 'symbol') return undefined;
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return typeof value === 'bigint' ? `${value}n` : String(value);
  if (value instanceof Heading) return `@${value.index}`;
  if (depth > DEEPEST) throw new OutOfBudget('memory');
  const isList = Array.isArray(value);
  if (!isList && !isPlainObject(value)) return undefined;
  const items = isList ? value : Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1));
  const keys = Array.from(items, (item) => keyOf(item, depth + 1));
  return keys.includes(undefined) ? undefined : `${isList ? '[' : '{'}${keys.join()}]`;
}

/** Many states share one value, so a rule that changed it would change them all. */
function frozenCopy(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || value instanceof Heading) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopy));
  return Object.freeze(Object.fromEntries(Object.entries(value).map(([name, item]) => [name, frozenCopy(item)])));
}

/** Any plain data, without bound. It begins undefined, and is slower than the other fields. */
// biome-ignore lint/suspicious/noExplicitAny: only the setter knows what it holds
export const anything: Field<any> = {
  codec(_maze, allow) {
    const values: unknown[] = [];
    const index = new Map<string, number>();
    let bytes = 0;
    let untilClock = CHARACTERS_PER_CLOCK;
    return {
      radices: [LARGEST_RADIX],
      initial: undefined,
      looks: 'numbers, text, headings, and lists and plain objects of these',
      write(value, digits, at) {
        const key = keyOf(value);
        if (key === undefined) return false;
        untilClock -= key.length;
        if (untilClock < 0) {
          untilClock = CHARACTERS_PER_CLOCK;
          allow(0);
        }
        let digit = index.get(key);
        if (digit === undefined) {
          const size = BYTES_PER_VALUE + BYTES_PER_CHARACTER * key.length;
          bytes += size;
          if (bytes > MOST_HEAP_BYTES) throw new OutOfBudget('memory');
          allow(size);
          digit = values.push(frozenCopy(value)) - 1;
          index.set(key, digit);
        }
        digits[at] = digit;
        return true;
      },
      read: (digits, at) => values[digits[at]],
    };
  },
};
