import { readFileSync } from 'node:fs';
import { BUILT_IN_TYPES } from '../../src/workshop/built-in.ts';

export const TYPE_NAMES = BUILT_IN_TYPES.map(({ name }) => name);

export const typeNames = (family) => BUILT_IN_TYPES.filter((type) => type.family === family).map(({ name }) => name);

export const exampleText = (name) => readFileSync(`examples/${name}.puzzle`, 'utf8');

/** A puzzle file on one line: `/` ends a line. */
export const file = (text) => `${text.replaceAll(' / ', '\n')}\n`;
