import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { check, format, parse } from '../../src/index.ts';
import { COMMAND, jsonLines, mazewright, scratch } from '../support/command.js';
import { exampleText, TYPE_NAMES } from '../support/examples.js';

const { folder, save } = scratch();
const HOOKS = save(
  'hooks.mjs',
  `import { appendFileSync } from 'node:fs';
  export function load(url, context, next) {
    appendFileSync(process.env.IMPORTED, url + '\\n');
    return next(url, context);
  }`,
);
const MODULE_SPY = save('spy.mjs', `import { register } from 'node:module'; register('${pathToFileURL(HOOKS)}');`);
const CHUNK_SPY = save(
  'spy.cjs',
  `const { appendFileSync } = require('node:fs');
  const vm = require('node:vm');
  vm.Script = class extends vm.Script {
    constructor(source, options) {
      super(source, options);
      const chunk = { source, usesBytecode: this.cachedDataRejected === false };
      appendFileSync(process.env.LOADED, JSON.stringify(chunk) + '\\n');
    }
  };`,
);

/** Texts and members that stand only in the code of some types, rules and abilities. */
const TRACES = {
  masyu: '({name:"masyu"',
  hashi: '({name:"hashi"',
  alice: '({name:"alice"',
  bridges: '("bridge-counts"',
  'pencil search': 'tryExactFirst',
  'walk search': 'packer.table',
  'jigsaw search': 'outlooks',
  explaining: 'clashingRegions',
  generating: 'no solution to build on',
};

/** Runs a check, and adds the chunks and the modules that any of its threads has loaded. */
function spiedOn(words, command = COMMAND) {
  const NODE_OPTIONS = `--require=${JSON.stringify(CHUNK_SPY)} --import=${pathToFileURL(MODULE_SPY)}`;
  const env = { ...process.env, LOADED: save('loaded.txt', ''), IMPORTED: save('imported.txt', ''), NODE_OPTIONS };
  const { status, stdout } = spawnSync(process.execPath, [command, 'check', ...words], { env, encoding: 'utf8' });
  expect(status).toBe(0);
  const files = readFileSync(env.IMPORTED, 'utf8').match(/^file:.*$/gm);
  const modules = files.map((url) => ({ source: readFileSync(new URL(url), 'utf8') }));
  return { stdout, modules, chunks: jsonLines({ stdout: readFileSync(env.LOADED, 'utf8') }) };
}

function loadedBy(...words) {
  const { chunks, modules } = spiedOn(words);
  const code = [...chunks, ...modules].map(({ source }) => source.replaceAll('\n', ''));
  return Object.keys(TRACES).filter((name) => code.some((source) => source.includes(TRACES[name])));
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

test('check runs from saved bytecode, and says the same under a Node that cannot use that', () => {
  for (const name of ['mazewright.cjs', 'load-command.cjs']) copyFileSync(join('dist', name), join(folder, name));
  const pack = readFileSync('dist/command.pack', 'latin1');
  save('command.pack', Buffer.from(pack.replace(process.version, process.version.replace('v', 'w')), 'latin1'));
  const own = spiedOn(['examples/masyu.puzzle']);
  const other = spiedOn(['examples/masyu.puzzle'], join(folder, 'mazewright.cjs'));
  expect(own.chunks.every(({ usesBytecode }) => usesBytecode)).toBe(true);
  expect(other.chunks.some(({ usesBytecode }) => usesBytecode)).toBe(false);
  expect(other.stdout).toBe(own.stdout);
});

test('every type that is loaded on demand gives what the library gives', () => {
  const texts = TYPE_NAMES.map(exampleText);
  const results = jsonLines(mazewright(['check', '-', '--json', '--jobs', '1'], texts.join('\n---\n')));
  expect(results).toMatchObject(texts.map((text) => check(parse(text))));
});
