import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { check, format, parse } from '../../src/index.ts';
import { COMMAND, jsonLines, mazewright, scratch } from '../support/command.js';
import { exampleText, TYPE_NAMES } from '../support/examples.js';

const { save } = scratch();
const HOOKS = save(
  'hooks.mjs',
  `import { appendFileSync } from 'node:fs';
  export function load(url, context, next) {
    appendFileSync(process.env.LOADED, url + '\\n');
    return next(url, context);
  }`,
);
const SPY = save('spy.mjs', `import { register } from 'node:module'; register('${pathToFileURL(HOOKS)}');`);

/** Words that stand only in the code of some types, rules and abilities. */
const TRACES = {
  masyu: 'Puzzle({name:"masyu"',
  hashi: 'Puzzle({name:"hashi"',
  alice: 'Maze({name:"alice"',
  bridges: 'bridgeCounts',
  'pencil search': 'PencilSearch',
  'walk search': 'WalkSpace',
  'jigsaw search': 'searchJigsaw',
  explaining: 'explainPencil',
  generating: 'makePencilPuzzle',
};

/** Those of `TRACES` that any thread of a check has loaded. */
function loadedBy(...words) {
  const env = { ...process.env, LOADED: save('loaded.txt', ''), NODE_OPTIONS: `--import=${pathToFileURL(SPY)}` };
  expect(spawnSync(process.execPath, [COMMAND, 'check', ...words], { env }).status).toBe(0);
  const files = readFileSync(env.LOADED, 'utf8').match(/^file:.*$/gm);
  const code = files.map((url) => readFileSync(new URL(url), 'utf8').replaceAll('\n', '')).join();
  return Object.keys(TRACES).filter((name) => code.includes(TRACES[name]));
}

const MASYU = parse(exampleText('masyu'));

test.each([
  ['its name', exampleText('masyu')],
  ['an alias', exampleText('masyu').replace('type: masyu', 'type: Pearl')],
  ['a puzz.link genre', format(MASYU, { to: 'puzzlink' })],
  ['a pzprv3 file', format(MASYU, { to: 'pzprv3' })],
  ['a Penpa+ link', format(MASYU, { to: 'penpa' })],
])('check loads only the type that it finds by %s', (_, text) => {
  expect(loadedBy(save('one.puzzle', text))).toEqual(['masyu', 'pencil search']);
});

test("check loads a type's rules, and of its family's abilities those that it uses", () => {
  expect(loadedBy('examples/hashi.puzzle', '--explain')).toEqual(['hashi', 'bridges', 'pencil search', 'explaining']);
  expect(loadedBy('examples/jigsaw.puzzle')).toEqual(['jigsaw search']);
});

test('its threads load no more', () => {
  const loaded = loadedBy('examples/masyu.puzzle', 'examples/alice.puzzle', '--jobs', '2');
  expect(loaded).toEqual(['masyu', 'alice', 'pencil search', 'walk search']);
});

test('every type that is loaded on demand gives what the library gives', () => {
  const texts = TYPE_NAMES.map(exampleText);
  const results = jsonLines(mazewright(['check', '-', '--json', '--jobs', '1'], texts.join('\n---\n')));
  expect(results).toMatchObject(texts.map((text) => check(parse(text))));
});
