// What the toolkit's functions for pencil types and for mazes both ask of their arguments.
import {
  ANY,
  arrayOf,
  BOOLEAN,
  FUNCTION,
  isRecord,
  type Kind,
  kind,
  type Members,
  problemOfCall,
  recordOf,
  shape,
  TEXT,
} from '../base/arguments.ts';
import { RuleError } from '../base/errors.ts';
import { isSays } from '../core/says.ts';
import type { GroupForm, Token } from '../core/token.ts';

/** `rest` is the kind of each argument beyond the parameters. */
export function checked<Maker extends (...values: never[]) => unknown>(
  name: string,
  make: Maker,
  parameters: Record<string, Kind>,
  rest = ANY,
): Maker {
  return ((...values: never[]) => {
    const named = Object.entries(parameters).map(([parameter, its], at) => [parameter, [values[at], its]]);
    const further = values.map((value, at) => [`argument ${at + 1}`, [value, rest]]).slice(named.length);
    const problem = problemOfCall(name, Object.fromEntries([...named, ...further]));
    if (problem) throw new RuleError(problem);
    return make(...values);
  }) as Maker;
}

export const word = (...words: string[]): Kind =>
  kind(words.map((word) => `'${word}'`).join(' or '), (value) => words.includes(value as string));

/** The members that only the built-in types use. */
export const unchecked = <Name extends string>(...names: Name[]): Record<Name, Kind> =>
  Object.fromEntries(names.map((name) => [name, ANY])) as Record<Name, Kind>;

/** Any other value is left to a definer that has better advice for it. */
export const ifRecord =
  (expected: Kind): Kind =>
  (value, name) =>
    isRecord(value) ? expected(value, name) : undefined;

export const FIGURE = kind(
  "a figure, such as { shape: 'ring' }",
  (value) => isRecord(value) && typeof value.shape === 'string',
);
export const SAYS = kind('a text, or a function that gives one', isSays);
export const KEYS = recordOf(
  kind('made by choice, wholeNumber or yesOrNo', (value) => isRecord(value) && typeof value.layout === 'string'),
);
const isCount = (value: unknown): boolean => Number.isInteger(value) && Number(value) > 0;
export const GROUP_LOOKS = {
  called: TEXT,
  sizes: kind(
    'the fewest and the most cells, such as [2, 4]',
    (value) => Array.isArray(value) && value.length === 2 && value.every(isCount) && value[0] <= value[1],
  ),
  style: word('thermometer', 'arrow', 'grey', 'green', 'purple', 'orange'),
};
const GROUP = shape({ shape: word('cage', 'line', 'pair'), ...GROUP_LOOKS } satisfies Members<GroupForm>, 'shape');
export const TOKEN = shape(
  {
    looks: TEXT,
    means: TEXT,
    site: word('cell', 'side', 'corner', 'dot', 'margin', 'region', 'cells'),
    blocks: arrayOf(TEXT),
    group: GROUP,
    read: FUNCTION,
    values: FUNCTION,
    write: FUNCTION,
    say: FUNCTION,
    draw: FUNCTION,
    solid: BOOLEAN,
    called: TEXT,
    given: FUNCTION,
    offers: FUNCTION,
    weaker: FUNCTION,
    ...unchecked(
      'verbatim',
      'isSwitchable',
      'mostZeros',
      'isLastResort',
      'fillsBoard',
      'scatter',
      'ground',
      'silent',
      'legend',
      'denial',
    ),
    ...unchecked('isAlwaysGiven', 'isGivenInHybrid', 'isHole', 'isList', 'numerals', 'hides', 'turned'),
  } satisfies Members<Token>,
  'looks',
  'means',
  'read',
);
export const NAMES = { name: TEXT, title: TEXT, aliases: arrayOf(TEXT), example: TEXT };
