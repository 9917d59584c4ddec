// What a setter's own module receives, and the part of the library that defines types. A function that would pass over
// a wrong argument is given here in a form that refuses it.
import { arrayOf, BOOLEAN, FUNCTION, kind, LIST, type Members, optional, shape, TEXT } from '../base/arguments.ts';
import { RuleError } from '../base/errors.ts';
import type { PuzzleType } from '../core/puzzle-type.ts';
import type { Rule } from '../pencil/core/rule.ts';
import type { PencilDefinition } from '../pencil/define.ts';
import type { AnswerKey } from '../pencil/keys/answer-keys.ts';
import { defineOwnRule, type RuleDefinition } from '../pencil/solve/derived-check.ts';
import { defineOwnType } from '../pencil/variants/joining.ts';
import * as rules from '../pencil/vocabulary.ts';
import { checked, ifRecord, KEYS, NAMES, SAYS, TOKEN, unchecked, word } from './toolkit-checks.ts';

export * from '../pencil/vocabulary.ts';
export * from './maze-toolkit.ts';
// The pencil vocabulary has these too, unchecked.
export { choice, defineToken, numberToken, symbolToken, wholeNumber, yesOrNo } from './maze-toolkit.ts';

const bare = <Maker extends () => unknown>(name: string, make: Maker): Maker =>
  checked(name, make, {}, optional(kind('left out', () => false)));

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
    implied: FUNCTION,
    matters: FUNCTION,
    checkBoard: FUNCTION,
    penalty: FUNCTION,
    wantsRectangles: BOOLEAN,
    ...unchecked('lifted', 'switchedBy', 'needs', 'excludes', 'presets', 'rewrite', 'usualSize'),
    ...unchecked('parameters', 'owns', 'isMinimal', 'isCheckDerived', 'on', 'derives', 'showInPlay', 'filledTogether'),
    ...unchecked('usualSymmetry', 'usualDifficulty', 'usualRegions', 'sideOfOneLine'),
    ...unchecked('plant', 'replant', 'leeway', 'constrainForPlanting', 'regionPenalty', 'regionSizes', 'usualKeys'),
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
  ...unchecked('credit', 'genre', 'penpaTag', 'variantOf'),
} satisfies Members<PencilDefinition>);
const HOLES = { holes: BOOLEAN };

function ownType(
  definition: Omit<PencilDefinition, 'rules'> & { readonly rules: readonly RuleDefinition[] },
): PuzzleType {
  if (!Array.isArray(definition.rules)) throw new RuleError(`${definition.name} needs rules: a list of rules`);
  return defineOwnType({ ...definition, rules: definition.rules.map(defineOwnRule) });
}

const ownVariant = (key: string, rule: RuleDefinition, name?: string): Rule =>
  rules.variant(key, defineOwnRule(rule), name);

export const definePencilPuzzle = checked('definePencilPuzzle', ownType, { definition: PENCIL });
export const defineRule = checked('defineRule', defineOwnRule, { rule: RULE });
export const variant = checked('variant', ownVariant, { key: TEXT, rule: RULE, name: optional(TEXT) });

export const regionsKey = checked('regionsKey', rules.regionsKey, { options: optional(shape(HOLES)) });

export const markedLines = checked('markedLines', rules.markedLines, { layer: word('shaded', 'numbers') });
export const nineAroundLetters = checked('nineAroundLetters', rules.nineAroundLetters, {
  counting: optional(word('on', 'inside')),
});

export const bulbsPerRow = bare('bulbsPerRow', rules.bulbsPerRow);
export const countryPerRow = bare('countryPerRow', rules.countryPerRow);
export const lettersOnLoop = bare('lettersOnLoop', rules.lettersOnLoop);
