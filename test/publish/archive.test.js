// An archive over many runs.
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { format, generate } from '../../src/index.ts';
import { mazewright, scratch } from '../support/command.js';

const { folder, save } = scratch();
const at = (...names) => join(folder, ...names);
const read = (...names) => readFileSync(at(...names), 'utf8');
const textOf = (seed, set = {}) => format(generate('masyu', { size: '5x5', seed, set }));
const gridOf = (text) => text.slice(text.indexOf('grid:'));

function source(path, text) {
  mkdirSync(dirname(at(path)), { recursive: true });
  return save(path, text);
}

function book(site, ...words) {
  const { status, stderr } = mazewright(['book', ...words, '-o', at(site)]);
  expect(status, stderr).toBe(0);
  return stderr;
}

function snapshot(site) {
  const paths = readdirSync(at(site), { recursive: true }).filter((path) => statSync(at(site, path)).isFile());
  return Object.fromEntries(paths.map((path) => [path.replaceAll('\\', '/'), read(site, path)]));
}

/** The board at each address, once the index, the feed and the chain of links are seen to agree. */
function pagesOf(site) {
  const slugsIn = (path) => read(site, path).match(/(?<=puzzles\/)[\w-]+(?=\.html)/g);
  const slugs = slugsIn('index.html');
  expect(slugsIn('feed.xml')).toEqual(slugs);
  const previous = (slug) => /"([\w-]+)\.html">Previous/.exec(read(site, 'puzzles', `${slug}.html`))?.[1];
  expect(slugs.map(previous)).toEqual([...slugs.slice(1), undefined]);
  for (const [path, text] of Object.entries(snapshot(site)).filter(([name]) => name.endsWith('.html')))
    for (const [, link] of text.matchAll(/(?:href|src)="(?!data:)([^"]*)"/g))
      expect(existsSync(at(site, dirname(path), link)), `${path}: ${link}`).toBe(true);
  return Object.fromEntries(slugs.map((slug) => [slug, gridOf(read(site, 'puzzles', `${slug}.puzzle`))]));
}

const [A, B, C, D] = [1, 2, 3, 4].map((seed) => textOf(seed));
const [a, b, c, d] = [A, B, C, D].map(gridOf);

test('one puzzle at a time makes the same archive as all at once', () => {
  const paths = [1, 2, 3].map((day) => source(`days/${day}.puzzle`, textOf(day, { date: `2026-01-0${day}` })));
  const flags = ['--title', 'Daily', '--url', 'https://example.org/daily/'];
  book('whole', ...paths, ...flags);
  book('grown', paths[1], ...flags);
  book('grown', paths[2]);
  expect(book('grown', paths[0])).toContain('keeps 2 other puzzles');
  const [grown, whole] = ['grown', 'whole'].map((site) => ({ ...snapshot(site), '.mazewright-files': '' }));
  expect(grown).toEqual(whole);
});

test('--prune removes the others, whose addresses wait for them', () => {
  const [january, february, march] = [A, B, C].map((text, month) => source(`month${month}/1.puzzle`, text));
  book('months', january);
  book('months', february);
  expect(pagesOf('months')).toEqual({ 'masyu-1': a, 'masyu-1-2': b });
  expect(book('months', march, february, '--prune')).toMatch(/removed 1 other puzzle .*: masyu-1\n/);
  expect(pagesOf('months')).toEqual({ 'masyu-1-2': b, 'masyu-1-3': c });
  expect(readdirSync(at('months', 'puzzles'))).toHaveLength(8);
  book('months', january);
  expect(pagesOf('months')).toEqual({ 'masyu-1': a, 'masyu-1-2': b, 'masyu-1-3': c });
});

test('a name in another script has the same address among any others', () => {
  source('names/迷宮.puzzle', A);
  book('japanese', at('names'));
  const before = pagesOf('japanese');
  source('names/あ.puzzle', B);
  for (const site of ['japanese', 'afresh']) book(site, at('names'));
  expect(pagesOf('japanese')).toMatchObject(before);
  expect(pagesOf('afresh')).toEqual(pagesOf('japanese'));
});

test('the puzzles of one file keep their pages when it is reordered, edited and added to', () => {
  const edited = B.replace(/(?<=grid:\n[^o]*)o/, '.');
  book('weeks', save('week.puzzle', [A, B, C].join('---\n')));
  book('weeks', save('week.puzzle', [D, edited, A].join('---\n')), '--force');
  expect(edited).not.toBe(B);
  expect(pagesOf('weeks')).toEqual({
    'masyu-week-1': a,
    'masyu-week-2': gridOf(edited),
    'masyu-week-3': c,
    'masyu-week-1-2': d,
  });
});

test('a page follows its file through a new board, title or name, but not to another puzzle', () => {
  book('edits', save('today.puzzle', A));
  book('edits', save('today.puzzle', B));
  book('edits', save('today.puzzle', `title: Monday\n${B}`));
  expect(pagesOf('edits')).toEqual({ 'masyu-today': b });
  book('edits', save('today.puzzle', `title: Tuesday\n${C}`));
  renameSync(at('today.puzzle'), at('tuesday.puzzle'));
  book('edits', at('tuesday.puzzle'));
  expect(pagesOf('edits')).toEqual({ 'masyu-today': b, 'masyu-today-2': c });
});

test('nothing private is stored, and a hidden solution stays hidden when another puzzle is added', () => {
  const maze = format(generate('lar', { size: '5x5', seed: 1 }));
  book(
    'private',
    source('confidential/maze.puzzle', `// confidential\nx-plan: confidential\n${maze}`),
    '--solutions',
    'none',
  );
  book('private', save('open.puzzle', A));
  const files = snapshot('private');
  for (const [path, text] of Object.entries(files).filter(([name]) => !name.startsWith('player/')))
    expect(text, path).not.toMatch(new RegExp(`confidential|intended|--seed|${basename(folder)}`));
  expect(files['puzzles/lar-maze.html']).not.toMatch(/data-help|solution/);
  expect(Object.keys(files).filter((path) => path.includes('solution'))).toEqual(['puzzles/masyu-open.solution.svg']);
});

test('a module is published without its comments, and still works', () => {
  const module = save(
    'commented.mjs',
    `// confidential
    const parts = ['// kept', \`/* kept \${1 /* confidential */} */\`, /[//]kept/.source] /* confidential
    */ export default ({ defineRule }) =>
      defineRule({ name: 'own', says: parts.join(' '), uses: ['loop'], constrain() {} }); // confidential`,
  );
  book('commented', save('own.puzzle', A.replace('grid:', 'with: own\ngrid:')), '--rules', module);
  for (const [path, text] of Object.entries(snapshot('commented'))) expect(text, path).not.toContain('confidential');
  const { stdout } = mazewright(['rules', 'kept', '--json', '--rules', at('commented/rules/1-commented.mjs')]);
  expect(stdout).toContain('// kept /* kept 1 */ [//]kept');
});

test('an edited or read-only page is not written over, and a refusal changes nothing', () => {
  const [one, two, three] = [A, B, C].map((text, index) => save(`guarded-${index}.puzzle`, text));
  book('guarded', one);
  save('guarded/puzzles/masyu-guarded-0.html', 'mine');
  expect(book('guarded', two)).toContain('its links are not brought up to date');
  chmodSync(at('guarded/puzzles/masyu-guarded-1.html'), 0o444);
  const before = snapshot('guarded');
  expect(before['puzzles/masyu-guarded-0.html']).toBe('mine');
  for (const [input, reason] of [
    [one, 'changed by someone else'],
    [three, 'is read-only'],
  ])
    expect(mazewright(['book', input, '-o', at('guarded')])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(reason),
    });
  expect(snapshot('guarded')).toEqual(before);
  book('guarded', one, three, '--force');
  expect(Object.keys(pagesOf('guarded'))).toHaveLength(3);
});

test('a damaged catalogue is refused, and a missing one is made again', () => {
  book('damaged', save('x.puzzle', A));
  const path = save(
    'damaged/mazewright-archive.json',
    read('damaged/mazewright-archive.json').replace('"masyu-x"', '"../x"'),
  );
  const run = mazewright(['book', save('y.puzzle', B), '-o', at('damaged')]);
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('is damaged') });
  rmSync(path);
  book('damaged', at('y.puzzle'));
  expect(pagesOf('damaged')).toEqual({ 'masyu-x': a, 'masyu-y': b });
});

// It was made of 迷宮.puzzle, 迷路.puzzle, lamps.puzzle and the example of own rules, and is stored without its player.
describe('an archive of 0.1.0', () => {
  const stored = (name) => readFileSync(`test/stored/archive-sources/${name}.puzzle`, 'utf8');
  const copy = (site) => cpSync('test/stored/archive', at(site), { recursive: true });
  const withoutLinks = (text) => text.replace(/<nav class="turn".*/, '');

  test('keeps every puzzle whole, with its title and feed, when one is added', () => {
    copy('old');
    const before = snapshot('old');
    book('old', source('new/あ.puzzle', A));
    const after = snapshot('old');
    for (const path of Object.keys(before).filter((name) => /^(puzzles|rules)\/|^types\/(?!masyu)/.test(name)))
      expect(withoutLinks(after[path]), path).toBe(withoutLinks(before[path]));
    for (const entry of before['feed.xml'].match(/<entry>.*?<\/entry>/gs)) expect(after['feed.xml']).toContain(entry);
    for (const card of before['index.html'].match(/<li><a href="puzzles.*/g))
      expect(after['index.html']).toContain(card);
    expect(Object.keys(pagesOf('old'))).toHaveLength(5);
  });

  test('keeps its addresses when its files are given again, after a new one', () => {
    copy('rebuilt');
    const texts = { あ: A, 迷宮: stored('maze'), 迷路: `title: Named\n${stored('path')}`, lamps: stored('lamps') };
    for (const [name, text] of Object.entries(texts)) source(`again/${name}.puzzle`, text);
    book('rebuilt', at('again'), '--prune');
    const { masyu, 'masyu-2': second, 'akari-lamps': lamps, ...rest } = pagesOf('rebuilt');
    expect([masyu, second, lamps]).toEqual(['maze', 'path', 'lamps'].map((name) => gridOf(stored(name))));
    expect([Object.values(rest), readdirSync(at('rebuilt', 'rules'))]).toEqual([[a], []]);
  });
});

test("a page has its own puzzle's rules, and names its goals", () => {
  const turns = source('worded/turns.puzzle', readFileSync('examples/one-way-turn.puzzle', 'utf8'));
  book('worded', turns, source('worded/own.puzzle', `instructions: Draw <one> loop.\n${A}`));
  const pages = snapshot('worded');
  const maze = pages['puzzles/one-way-turn-turns.html'].replace(/data-puzzle="[^"]*"/, '');
  expect(maze).toMatch(/Rules of One-Way Turn \(no left turns\).*shortest route.*Never turn left/s);
  expect(maze).toMatch(/further goal: No right turns.*Never turn right/s);
  expect(maze).not.toContain('forbid');
  for (const path of ['puzzles/masyu-own.html', 'types/masyu.html', 'feed.xml']) {
    expect(pages[path]).toContain('Draw &lt;one&gt; loop.');
    expect(pages[path]).not.toContain('white circle');
  }
});
