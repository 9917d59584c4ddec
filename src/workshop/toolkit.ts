// What a setter's own module receives, and the part of the library that defines types. A function that would pass over
// a wrong argument is given here in a form that refuses it.
import {
  arrayOf,
  BOOLEAN,
  FUNCTION,
  isRecord,
  kind,
  LIST,
  type Members,
  optional,
  recordOf,
  shape,
  TEXT,
} from '../base/arguments.ts';
import type { Board } from '../pencil/core/board.ts';
import type { Rule } from '../pencil/core/rule.ts';
import type { Technique } from '../pencil/core/technique.ts';
import type { AnswerKey } from '../pencil/keys/answer-keys.ts';
import { digitRange, type RangeOptions } from '../pencil/rules/numbers/digits.ts';
import type { SymbolDefinition, SymbolOptions } from '../pencil/rules/objects/own-symbols.ts';
import type { RuleDefinition } from '../pencil/solve/derived-check.ts';
import * as rules from '../pencil/vocabulary.ts';
import { ownPencilType, ownRule, type PencilDefinition } from './own-type.ts';
import { checked, GROUP_LOOKS, ifRecord, KEYS, NAMES, SAYS, TOKEN, unchecked, word } from './toolkit-checks.ts';

export * from '../pencil/vocabulary.ts';
export * from './maze-toolkit.ts';
// The pencil vocabulary has these too, unchecked.
export { choice, defineToken, numberToken, symbolToken, wholeNumber, yesOrNo } from './maze-toolkit.ts';

const bare = <Maker extends () => unknown>(name: string, make: Maker): Maker =>
  checked(name, make, {}, optional(kind('left out', () => false)));

const TECHNIQUE = shape(
  {
    name: TEXT,
    cost: kind(
      'a whole number from 1 to 9',
      (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= 9,
    ),
    says: TEXT,
    needs: arrayOf(TEXT),
    constrain: FUNCTION,
    ...unchecked('finder', 'nameUse', 'cluesOfUse'),
  } satisfies Members<Technique>,
  'name',
  'cost',
  'says',
);
const RULE = ifRecord(
  shape({
    name: TEXT,
    phrase: TEXT,
    says: SAYS,
    uses: LIST,
    tokens: arrayOf(TOKEN),
    keys: KEYS,
    constrain: FUNCTION,
    check: FUNCTION,
    techniques: arrayOf(TECHNIQUE),
    implied: FUNCTION,
    matters: FUNCTION,
    checkBoard: FUNCTION,
    penalty: FUNCTION,
    wantsRectangles: BOOLEAN,
    regionSizes: FUNCTION,
    ...unchecked('lifted', 'switchedBy', 'needs', 'excludes', 'presets', 'rewrite', 'cluesLacking', 'usualSize'),
    ...unchecked('parameters', 'saysLater', 'owns', 'isMinimal', 'on', 'derives', 'showInPlay', 'filledTogether'),
    ...unchecked(
      'plant',
      'replant',
      'leeway',
      'tellsDirections',
      'constrainForPlanting',
      'constrainUnfinished',
      'regionPenalty',
      'usualKeys',
    ),
    ...unchecked(
      'usualSymmetry',
      'usualDifficulty',
      'usualRegions',
      'sideOfOneLine',
      'saysOfEmpty',
      'marks',
      'isAltered',
      'satisfies',
    ),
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
const PENCIL = shape({
  ...NAMES,
  rules: arrayOf(RULE),
  key: ifRecord(ANSWER_KEY),
  size: TEXT,
  variantOf: kind('the name of a type, or a list of those', (value) =>
    [value].flat().every((name) => typeof name === 'string'),
  ),
  ...unchecked('credit', 'genre', 'penpaTag'),
} satisfies Members<PencilDefinition>);
const HOLES = { holes: BOOLEAN };
const SYMBOL = shape({ glyph: TEXT, typed: TEXT, plural: TEXT } satisfies Members<SymbolDefinition>, 'glyph');
const SYMBOL_OPTIONS = shape({ full: BOOLEAN, givens: BOOLEAN } satisfies Members<SymbolOptions>);

const ownVariant = (key: string, rule: RuleDefinition, name?: string): Rule => rules.variant(key, ownRule(rule), name);

export const definePencilPuzzle = checked('definePencilPuzzle', ownPencilType, { definition: PENCIL });
export const defineRule = checked('defineRule', ownRule, { rule: RULE });
export const variant = checked('variant', ownVariant, { key: TEXT, rule: RULE, name: optional(TEXT) });

export const defineSymbols = checked('defineSymbols', rules.defineSymbols, {
  symbols: recordOf(SYMBOL),
  options: optional(SYMBOL_OPTIONS),
});

function ownDigits(most: number | ((board: Board) => number), options?: RangeOptions): Rule {
  if (typeof most !== 'function') return rules.digits(most, options);
  // The rule of the catalogue looks the options over.
  const { name, parameters = [] } = rules.digits(Math.max(1, Number(options?.least) || 1), options);
  return { ...digitRange(most, options), name, parameters: parameters.slice(1) };
}

/** Numbers up to `most`, which may depend on the board. */
export const digits = Object.assign(ownDigits, { ...rules.digits });

export const lineToken = checked('lineToken', rules.lineToken, {
  block: TEXT,
  means: TEXT,
  form: optional(shape(GROUP_LOOKS)),
});

export const regionsKey = checked('regionsKey', rules.regionsKey, { options: optional(shape(HOLES)) });

export const markedLines = checked('markedLines', rules.markedLines, { layer: word('shaded', 'numbers') });
export const markedSymbols = checked('markedSymbols', rules.markedSymbols, { symbols: kind('a rule', isRecord) });
export const nineAroundLetters = checked('nineAroundLetters', rules.nineAroundLetters, {
  counting: optional(word('on', 'inside')),
});

export const bulbsPerRow = bare('bulbsPerRow', rules.bulbsPerRow);
export const countryPerRow = bare('countryPerRow', rules.countryPerRow);
export const lettersOnLoop = bare('lettersOnLoop', rules.lettersOnLoop);
