// A rule as named data: what it is called, what it takes, and how one is made.
import { BOOLEAN, type Kind, kind, optional, problemOfCall, shape } from '../../base/arguments.ts';
import { RuleError } from '../../base/errors.ts';
import { listed } from '../../base/words.ts';
import type { Rule } from './rule.ts';

type Argument = number | string | boolean;

export interface Parameter {
  readonly name: string;
  readonly means: string;
  /** What it may be, in words and as a test. */
  readonly looks: string;
  readonly kind: Kind;
  /** All that it may be, if that is a few words. */
  readonly words?: readonly string[];
  /** What it is in an example. An option has none, since it may be left out. */
  readonly example?: Argument;
}

/** The arguments come in order, and then one object with any of the options. */
export interface Signature {
  readonly takes?: readonly Parameter[];
  readonly options?: readonly Parameter[];
}

export interface RuleKind<Arguments extends unknown[] = never[]> extends Required<Signature> {
  (...values: Arguments): Rule;
  /** What a puzzle file and the catalogue call it, such as `no-shaded-run`. */
  readonly id: string;
  /** One such rule, with the example of each argument. */
  example(): Rule;
}

export function numberParameter(name: string, means: string, least: number, example: number, step = 1): Parameter {
  const looks = `${step === 2 ? 'an even' : 'a whole'} number from ${least}`;
  const fits = (value: unknown): boolean =>
    Number.isInteger(value) && Number(value) >= least && Number(value) % step === 0;
  return { name, means, looks, kind: kind(looks, fits), example };
}

export function wordParameter(name: string, means: string, ...words: string[]): Parameter {
  const quoted = words.map((word) => `'${word}'`);
  const fits = (value: unknown): boolean => words.includes(value as string);
  return { name, means, looks: listed(words, 'or'), kind: kind(listed(quoted, 'or'), fits), words, example: words[0] };
}

export const flagParameter = (name: string, means: string): Parameter => ({ name, means, looks: name, kind: BOOLEAN });

const NOTHING = optional(kind('left out', () => false));

const camelCase = (id: string): string => id.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** A setter's module has no compiler to tell it of a wrong argument. */
function requireFit(id: string, { takes, options }: Required<Signature>, values: readonly unknown[]): void {
  const expected = takes.map(({ name, kind }): [string, Kind] => [name, kind]);
  if (options.length > 0)
    expected.push(['options', optional(shape(Object.fromEntries(options.map(({ name, kind }) => [name, kind]))))]);
  while (expected.length < values.length) expected.push([`argument ${expected.length + 1}`, NOTHING]);
  const given = expected.map(([name, kind], index) => [name, [values[index], kind]]);
  const problem = problemOfCall(camelCase(id), Object.fromEntries(given));
  if (problem) throw new RuleError(problem);
}

/** The arguments as they follow the rule's name in a list of rules: `4 holes`. */
function wordsOf({ takes, options }: Required<Signature>, values: readonly unknown[]): string[] {
  const chosen = (values[takes.length] ?? {}) as Record<string, Argument | undefined>;
  const optionWords = options.flatMap(({ name, words }) => {
    const value = chosen[name];
    if (value === undefined || value === false || value === words?.[0]) return [];
    return value === true ? name : String(value);
  });
  return [...values.slice(0, takes.length).map(String), ...optionWords];
}

/** A function that makes a rule, and that tells the catalogue what it is. */
export function ruleKind<Arguments extends unknown[]>(
  id: string,
  { takes = [], options = [] }: Signature,
  make: (...values: Arguments) => Rule,
): RuleKind<Arguments> {
  const signature = { takes, options };
  const call = (...values: Arguments): Rule => {
    requireFit(id, signature, values);
    return { ...make(...values), name: id, parameters: wordsOf(signature, values) };
  };
  const example = (): Rule => call(...(takes.map((parameter) => parameter.example) as Arguments));
  return Object.assign(call, signature, { id, example });
}
