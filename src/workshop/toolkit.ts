// What a setter's own module receives, and the part of the library that defines types. A function that would pass over
// a wrong argument is given here in a form that refuses it.
import {
  ANY,
  arrayOf,
  BOOLEAN,
  FUNCTION,
  isRecord,
  type Kind,
  kind,
  LIST,
  type Members,
  NUMBER,
  optional,
  problemOfCall,
  recordOf,
  shape,
  TEXT,
} from '../base/arguments.ts';
import { RuleError } from '../base/errors.ts';
import { isSays } from '../core/says.ts';
import type { Token } from '../core/token.ts';
import type { BoardOptions } from '../mazes/shared/board/boards.ts';
import type { Condition } from '../mazes/shared/board/conditions.ts';
import * as mazes from '../mazes/shared/board/vocabulary.ts';
import * as walk from '../mazes/walk/define.ts';
import type { Rule } from '../pencil/core/rule.ts';
import * as pencil from '../pencil/define.ts';
import type { AnswerKey } from '../pencil/keys/answer-keys.ts';
import * as rules from '../pencil/vocabulary.ts';

export * from '../mazes/shared/board/vocabulary.ts';
export * from '../pencil/vocabulary.ts';

/** `rest` is the kind of each argument beyond the parameters. */
function checked<Maker extends (...values: never[]) => unknown>(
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

const bare = <Maker extends () => unknown>(name: string, make: Maker): Maker =>
  checked(name, make, {}, optional(kind('left out', () => false)));

const word = (...words: string[]): Kind =>
  kind(words.map((word) => `'${word}'`).join(' or '), (value) => words.includes(value as string));

/** The members that only the built-in types use. */
const unchecked = <Name extends string>(...names: Name[]): Record<Name, Kind> =>
  Object.fromEntries(names.map((name) => [name, ANY])) as Record<Name, Kind>;

/** Any other value is left to a definer that has better advice for it. */
const ifRecord =
  (expected: Kind): Kind =>
  (value, name) =>
    isRecord(value) ? expected(value, name) : undefined;

const FIGURE = kind(
  "a figure, such as { shape: 'ring' }",
  (value) => isRecord(value) && typeof value.shape === 'string',
);
const SAYS = kind('a text, or a function that gives one', isSays);
const KEYS = recordOf(
  kind('made by choice, wholeNumber or yesOrNo', (value) => isRecord(value) && typeof value.layout === 'string'),
);
const TOKEN = shape(
  {
    looks: TEXT,
    means: TEXT,
    site: word('cell', 'side', 'corner', 'margin', 'region', 'cells'),
    blocks: arrayOf(TEXT),
    read: FUNCTION,
    values: FUNCTION,
    write: FUNCTION,
    draw: FUNCTION,
    solid: BOOLEAN,
    given: FUNCTION,
    offers: FUNCTION,
    weaker: FUNCTION,
    ...unchecked('verbatim', 'isSwitchable', 'isLastResort', 'scatter', 'ground', 'silent', 'called', 'legend'),
    ...unchecked('isAlwaysGiven', 'isList'),
  } satisfies Members<Token>,
  'looks',
  'means',
  'read',
);
const RULE = ifRecord(
  shape({
    says: SAYS,
    uses: LIST,
    tokens: arrayOf(TOKEN),
    keys: KEYS,
    constrain: FUNCTION,
    check: FUNCTION,
    implied: FUNCTION,
    matters: FUNCTION,
    checkBoard: FUNCTION,
    penalty: FUNCTION,
    wantsRectangles: BOOLEAN,
    ...unchecked('name', 'parameters', 'owns', 'isMinimal', 'on', 'derives', 'showInPlay', 'filledTogether'),
    ...unchecked('usualSymmetry', 'usualRegions', 'sideOfOneLine'),
    ...unchecked('plant', 'constrainForPlanting', 'regionPenalty', 'regionSizes', 'usualKeys'),
  } satisfies Members<Rule>),
);
const ANSWER_KEY = shape(
  {
    says: TEXT,
    uses: LIST,
    of: FUNCTION,
    shape: FUNCTION,
    isKnown: FUNCTION,
    ...unchecked('fewestLetters', 'suits'),
  } satisfies Members<AnswerKey>,
  'says',
);
const NAMES = { name: TEXT, title: TEXT, aliases: arrayOf(TEXT), example: TEXT };
const PENCIL = shape({
  ...NAMES,
  rules: arrayOf(RULE),
  key: ifRecord(ANSWER_KEY),
  size: TEXT,
  ...unchecked('credit', 'genre', 'penpaTag', 'variantOf'),
} satisfies Members<pencil.PencilDefinition>);
const WALK = shape({
  ...NAMES,
  board: ANY,
  keys: KEYS,
  state: recordOf(ANY),
  says: SAYS,
  start: FUNCTION,
  moves: FUNCTION,
  conditions: arrayOf(
    ifRecord(shape({ says: SAYS, allows: FUNCTION, needs: ANY } satisfies Members<Condition<never>>)),
  ),
  finish: ifRecord(shape({ says: SAYS, reached: FUNCTION })),
  show: FUNCTION,
  reversible: BOOLEAN,
  palette: arrayOf(TEXT),
  ...unchecked('credit', 'startIsSymbol', 'validate', 'listsEveryCell', 'startLabel', 'recipe'),
  ...unchecked('alphabet', 'starters', 'givens', 'legend', 'revisits', 'beside', 'display'),
} satisfies Members<Parameters<typeof walk.defineWalkMaze>[0]>);
const MEANINGS = recordOf(ifRecord(shape({ means: TEXT, solid: BOOLEAN, draw: arrayOf(FIGURE) })));
const BOARD = optional(shape({ tokens: arrayOf(TOKEN), finish: BOOLEAN, ends: ANY } satisfies Members<BoardOptions>));
const BOUNDS = { means: TEXT, least: optional(NUMBER), most: optional(NUMBER) };
const COUNT = kind('a number, or a function of the maze', (value) => ['number', 'function'].includes(typeof value));
const ITEMS = kind('a list, or a function of the maze', (value) => Array.isArray(value) || typeof value === 'function');
const HOLES = { holes: BOOLEAN };

export const definePencilPuzzle = checked('definePencilPuzzle', pencil.definePencilPuzzle, { definition: PENCIL });
export const defineRule = checked('defineRule', rules.defineRule, { rule: RULE });
export const defineToken = checked('defineToken', rules.defineToken, { token: TOKEN });
export const numberToken = checked('numberToken', rules.numberToken, BOUNDS);
export const symbolToken = checked('symbolToken', rules.symbolToken, { symbol: TEXT, means: TEXT }, FIGURE);
export const variant = checked('variant', rules.variant, { key: TEXT, rule: RULE, name: optional(TEXT) });

export const choice = checked('choice', rules.choice, { means: TEXT }, TEXT);
export const wholeNumber = checked('wholeNumber', rules.wholeNumber, BOUNDS);
export const yesOrNo = checked('yesOrNo', rules.yesOrNo, { means: TEXT });
export const regionsKey = checked('regionsKey', rules.regionsKey, { options: optional(shape(HOLES)) });

export const markedLines = checked('markedLines', rules.markedLines, { layer: word('shaded', 'numbers') });
export const nineAroundLetters = checked('nineAroundLetters', rules.nineAroundLetters, {
  counting: optional(word('on', 'inside')),
});

export const bulbsPerRow = bare('bulbsPerRow', rules.bulbsPerRow);
export const countryPerRow = bare('countryPerRow', rules.countryPerRow);
export const lettersOnLoop = bare('lettersOnLoop', rules.lettersOnLoop);

export const defineWalkMaze = checked('defineWalkMaze', walk.defineWalkMaze, { definition: WALK });
export const grid = checked('grid', mazes.grid, { meanings: MEANINGS, options: BOARD });
export const network = checked('network', mazes.network, { meanings: optional(MEANINGS), options: BOARD });
export const upTo = checked('upTo', mazes.upTo, { most: COUNT });
export const oneOf = checked('oneOf', mazes.oneOf, { list: ITEMS });
export const someOf = checked('someOf', mazes.someOf, { list: ITEMS });
export const listOf = checked('listOf', mazes.listOf, { field: ANY, length: COUNT });
