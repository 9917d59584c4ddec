// A rule as named data: what it is called, what it takes, and how one is made.
import { BOOLEAN, type Kind, kind, optional, problemOfCall, shape } from '../base/arguments.ts';
import { InputError, RuleError } from '../base/errors.ts';
import { listed, quote } from '../base/words.ts';
import type { Says } from './says.ts';

type Argument = number | string | boolean;

/** What the rules of all families have. Only one with a name can stand under `with:` or `without:`. */
export interface NamedRule {
  readonly says: Says<never>;
  /** Its name in the catalogue. */
  readonly name?: string;
  /** @internal The arguments that it was made with, as they follow that name. A setter's own rule has none. */
  readonly parameters?: readonly string[];
  /** @internal A setter has copied it from the catalogue, and has given it other constraints or another check. */
  readonly isAltered?: boolean;
  /** How a heading names it, if not by the words of its name: `killer cages`. */
  readonly phrase?: string;
  /** @internal How a heading says that it has been taken away. */
  readonly lifted?: string;
  /** @internal The key that has to be `yes` for it to hold. */
  readonly switchedBy?: string;
}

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

export interface RuleKind<Rule, Arguments extends unknown[] = never[]> extends Required<Signature> {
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

export const camelCase = (id: string): string => id.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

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
export function kindOfRule<Rule extends NamedRule, Arguments extends unknown[]>(
  id: string,
  { takes = [], options = [] }: Signature,
  make: (...values: Arguments) => Rule,
): RuleKind<Rule, Arguments> {
  const signature = { takes, options };
  const call = (...values: Arguments): Rule => {
    requireFit(id, signature, values);
    return { ...make(...values), name: id, parameters: wordsOf(signature, values) };
  };
  const example = (): Rule => call(...(takes.map((parameter) => parameter.example) as Arguments));
  return Object.assign(call, signature, { id, example });
}

/** How a list of rules calls a kind: `region-crossings COUNT [holes]`. */
export function usageOf({ id, takes, options }: RuleKind<unknown>): string {
  const needed = takes.map(({ name, words }) => words?.join('|') ?? name.toUpperCase());
  const optional = options.map(({ name, words, kind }) => {
    if (words) return `[${words.slice(1).join('|')}]`;
    return `[${kind === BOOLEAN ? name : name.toUpperCase()}]`;
  });
  return [id, ...needed, ...optional].join(' ');
}

/** What a word means as this parameter, if it can be that. */
function readWord({ name, kind }: Parameter, word: string): Argument | undefined {
  if (kind === BOOLEAN) return word === name || undefined;
  const value = /^\d{1,6}$/.test(word) ? Number(word) : word;
  return kind(value, name) === undefined ? value : undefined;
}

/** The rule that these words after its name ask for. Throws an `InputError` that says what they should be. */
export function ruleFromWords<Rule>(kind: RuleKind<Rule>, words: readonly string[]): Rule {
  const { id, takes, options } = kind;
  const values: unknown[] = takes.map((parameter, index) => {
    const value = readWord(parameter, words[index] ?? '');
    if (value !== undefined) return value;
    const example = [id, ...takes.map(({ example }) => example)].join(' ');
    const found = words[index] === undefined ? '' : `, and not ${quote(words[index])}`;
    throw new InputError(`${id} needs ${parameter.means} (${parameter.looks})${found}; write it as in "${example}"`);
  });
  const chosen: Record<string, Argument | undefined> = {};
  for (const word of words.slice(takes.length)) {
    const option = options.find((parameter) => !(parameter.name in chosen) && readWord(parameter, word) !== undefined);
    if (!option)
      throw new InputError(
        `${id} takes no ${quote(word)}; write "${usageOf(kind)}", with a comma before the next rule`,
      );
    chosen[option.name] = readWord(option, word);
  }
  return kind(...([...values, ...(options.length > 0 ? [chosen] : [])] as never[]));
}

/** A setter's own rule, as a kind that takes nothing. */
export const kindOfOwn = <Rule extends NamedRule>(rule: Rule): RuleKind<Rule> =>
  Object.assign(() => rule, { id: rule.name as string, takes: [], options: [], example: () => rule });

/** @internal A rule as it stands in a list: `no-shaded-run 5`. */
export const entryOf = ({ name, parameters = [] }: NamedRule): string => [name, ...parameters].join(' ');
