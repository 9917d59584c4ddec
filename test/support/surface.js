// All that a program may have been written against, as lines of text.
import { readFileSync } from 'node:fs';
import { KEYS as SETTINGS } from '../../src/contest/settings.ts';
import * as library from '../../src/index.ts';
import { helpPages, jsonLines, mazewright } from './command.js';
import { routesFor } from './contest-routes.js';
import { exampleText, file, TYPE_NAMES } from './examples.js';

const FLAWED = [
  'type: masyu / grid: / . . . . / . . . o / * . . .',
  'type: country-road / regions: / a b / a b / grid: / 1 . / . .',
  'type: one-way-turn / forbid: left / intended: r1c1 r1c2 r1c3 r2c3 r2c2 r2c1 / grid: / S . . / F . .',
  'type: one-way-turn / forbid: right / intended: r1c1 r1c2 r2c2 / grid: / S . / . F',
  'type: masyu / grid: / x',
].map(file);

function pathsOf(value, path) {
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => pathsOf(item, `${path}[]`));
  return Object.entries(value).flatMap(([name, field]) => [`${path}.${name}`, ...pathsOf(field, `${path}.${name}`)]);
}

function fields() {
  const all = [...TYPE_NAMES.map(exampleText), ...FLAWED].join('---\n');
  const printed = (words, input) =>
    jsonLines(mazewright(words, input)).flatMap((line) => pathsOf(line, `json ${words[0]} `));
  return [
    ...printed(['check', '-', '--json', '--explain', '--jobs', '1'], all),
    ...printed(['convert', '-', '--to', 'json'], all),
    ...printed(['generate', 'wall', '--size', '2x2', '--format', 'json']),
    ...[[], ['akari-ex'], ['jigsaw']].flatMap((name) => printed(['types', ...name, '--json'])),
    ...['r1c1 r1c2 r2c2', JSON.stringify(library.check(library.parse(exampleText('lar'))).solutions[0])].flatMap(
      (answer) => printed(['verify', 'examples/lar.puzzle', '-', '--json'], answer),
    ),
    ...pathsOf(library.repair(FLAWED[0], { all: true }), 'result repair '),
  ];
}

/** `contest` is one that is being served, and `state` what it says to a solver who is solving. */
function contestSurface(contest, state) {
  const [heads] = contest.run('standings', '--format', 'csv').stdout.trim().split('\r\n');
  return [
    ...['GET', 'POST'].flatMap((method) => routesFor(method).map((path) => `route ${method} ${path}`)),
    ...SETTINGS.map((key) => `setting ${key}`),
    ...heads.split(',').map((head, index) => `csv standings ${index + 1} ${head}`),
    ...pathsOf(contest.standings(), 'json standings '),
    ...pathsOf(state, 'json state '),
  ];
}

export function surface(contest, state) {
  const declared = readFileSync('src/index.ts', 'utf8').match(/(?<=export type \{)[^}]*|(?<=type )\w+(?=[, ])/g);
  const types = jsonLines(mazewright(['types', '--json']))[0];
  const lines = [
    ...Object.keys(library).map((name) => `export ${name}`),
    ...declared.flatMap((names) => names.match(/\w+/g) ?? []).map((name) => `export type ${name}`),
    ...Object.entries(helpPages()).flatMap(([command, text]) =>
      text.match(/(?<=^ {2}(-\w, )?)--?[\w-]+/gm).map((flag) => `flag ${command} ${flag}`),
    ),
    ...types.flatMap(({ name, aliases }) => [name, ...aliases].map((own) => `type ${own}`)),
    ...TYPE_NAMES.flatMap((name) =>
      Object.keys(library.parse(exampleText(name)).type.keys).map((key) => `key ${name} ${key}`),
    ),
    ...fields(),
    ...contestSurface(contest, state),
  ];
  return [...new Set(lines)].sort();
}
