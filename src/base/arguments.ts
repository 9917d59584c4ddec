// What the arguments of the library have to be. A program in JavaScript has no compiler to tell it.
import { nearest, quote } from './words.ts';

/** Says what is wrong with a value of this name, if anything is. */
export type Kind = (value: unknown, name: string) => string | undefined;

/** @internal */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === '[object Object]';

function shown(value: unknown): string {
  if (typeof value === 'string') return `the text ${quote(value)}`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'a list';
  if (typeof value !== 'object' || value === null) return String(value);
  return isRecord(value) ? 'an object' : `a ${value.constructor.name} object`;
}

function firstProblem<Item>(items: Iterable<Item>, problemOf: (item: Item) => string | undefined): string | undefined {
  for (const item of items) {
    const problem = problemOf(item);
    if (problem) return problem;
  }
  return undefined;
}

/** @internal */
export const kind =
  (looks: string, fits: (value: unknown) => boolean): Kind =>
  (value, name) =>
    fits(value) ? undefined : `${name} should be ${looks}, not ${shown(value)}`;

/** @internal For what is looked over where it is used. */
export const ANY: Kind = () => undefined;
/** @internal */
export const TEXT = kind('a text', (value) => typeof value === 'string');
/** @internal */
export const NUMBER = kind('a number', (value) => typeof value === 'number');
/** @internal */
export const BOOLEAN = kind('true or false', (value) => typeof value === 'boolean');
/** @internal */
export const FUNCTION = kind('a function', (value) => typeof value === 'function');
/** @internal */
export const LIST = kind('a list', Array.isArray);
const RECORD = kind('an object', isRecord);

/** @internal */
export const optional =
  (expected: Kind): Kind =>
  (value, name) =>
    value === undefined ? undefined : expected(value, name);

/** @internal */
export const arrayOf =
  (item: Kind): Kind =>
  (value, name) =>
    LIST(value, name) ??
    firstProblem((value as unknown[]).entries(), ([at, element]) => item(element, `${name}[${at}]`));

/** @internal An object with members of any name. */
export const recordOf =
  (member: Kind): Kind =>
  (value, name) =>
    RECORD(value, name) ??
    firstProblem(Object.entries(value as object), ([key, held]) => member(held, `${name}.${key}`));

/** @internal A kind for each member, so that the compiler tells of one that is forgotten. */
export type Members<Value> = Record<keyof Value, Kind>;

/** @internal An object with no other members than these. Each may be left out unless it is `needed`. */
export function shape(members: Readonly<Record<string, Kind>>, ...needed: string[]): Kind {
  const known = Object.keys(members);
  return (value, name) => {
    if (!isRecord(value)) return RECORD(value, name);
    const stray = Object.keys(value).find((key) => !known.includes(key));
    if (stray !== undefined)
      return `${quote(stray)} is unknown in ${name}; the nearest is ${nearest(stray, known).word}`;
    const present = known.filter((key) => value[key] !== undefined || needed.includes(key));
    return firstProblem(present, (key) => members[key](value[key], `${name}.${key}`));
  };
}

/** @internal Says what is wrong with a call, given each argument under its name and with its kind. */
export function problemOfCall(caller: string, given: Record<string, [value: unknown, kind: Kind]>): string | undefined {
  const problem = firstProblem(Object.entries(given), ([name, [value, expected]]) => expected(value, name));
  return problem && `${caller}: ${problem}`;
}
