import { readFileSync } from 'node:fs';
import { BUILT_IN_TYPES } from '../../src/workshop/built-in.ts';

export const TYPE_NAMES = BUILT_IN_TYPES.map(({ name }) => name);

export const typesOf = (family) => BUILT_IN_TYPES.filter((type) => type.family === family);

export const typeNames = (family) => typesOf(family).map(({ name }) => name);

export const exampleText = (name) => readFileSync(`examples/${name}.puzzle`, 'utf8');

/** A puzzle file on one line: `/` ends a line. */
export const file = (text) => `${text.replaceAll(' / ', '\n')}\n`;

export const block = (name, rows) =>
  `${name}:\n${rows.map((row) => `${row.join(' ')}${row.length === 1 ? ',' : ''}\n`).join('')}`;
