// All that a type is written in. The library exports it, and a setter's own module receives it.
export { DIRECTIONS, DOWN, LEFT, opposite, RIGHT, UP } from '../base/grid.ts';
export { choice, wholeNumber, yesOrNo } from '../core/keys.ts';
export { defineToken, lineToken, numberToken, symbolToken } from '../core/token.ts';
export { checkConnected, checkCount } from './core/answer.ts';
export { defineRule, variant } from './core/rule.ts';
export { bulbsPerRow, countryPerRow, lettersOnLoop, markedLines, nineAroundLetters } from './keys/answer-keys.ts';
export { markedSymbols } from './keys/marked-symbols.ts';
export * from './rules/index.ts';
export { defineSymbols } from './rules/objects/own-symbols.ts';
export { regionsKey } from './rules/regions-key.ts';
