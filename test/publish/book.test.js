import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check, format, generate, parse } from '../../src/index.ts';
import { readDate } from '../../src/publish/site/dates.ts';
import { mazewright, scratch } from '../support/command.js';
import { file } from '../support/examples.js';
import { AWKWARD, textOfPdf } from '../support/published.js';

const { folder, save } = scratch();
const at = (...names) => join(folder, ...names);
const read = (...names) => readFileSync(at(...names), 'utf8');
const made = (name, type, set) => save(`${name}.puzzle`, format(generate(type, { size: '5x5', seed: 1, set })));
const first = made('first', 'line-nurikabe', { title: AWKWARD, section: 'Shading', points: 30, date: '2026-03-02' });
const second = made('second', 'lar', { title: 'Turns', section: 'Mazes', points: 12, date: '9 April 2026' });
const third = made('third', 'akari', { title: 'Lamps', section: 'Shading', points: 8 });
const flawed = save('flawed.puzzle', file('type: masyu / grid: / . . . . / . . . o / * . . .'));
const { key } = check(parse(readFileSync(first)));

function book(output, ...words) {
  const { status, stderr } = mazewright(['book', ...words, '-o', at(output)]);
  expect([status, stderr]).toEqual([0, '']);
}

describe('a booklet', () => {
  book('all.pdf', first, second, third, '--title', AWKWARD);
  const pages = textOfPdf(at('all.pdf')).split('\f');

  test('lists each puzzle by section, with its points and its true page', () => {
    expect(pages[0]).toContain(AWKWARD);
    expect(pages[0]).toContain('3 puzzles · 50 points');
    const lines = [...pages[0].matchAll(/(\d\. .*?) {2,}(\d+ points) +(\d+)/g)];
    expect(lines.map(([, name]) => name)).toEqual([`1. ${AWKWARD}`, '2. Lamps', '3. Turns']);
    for (const [, name, points, page] of lines)
      for (const text of [name, points]) expect(pages[page - 1]).toContain(text);
    expect(read('all.pdf')).toContain('/Outlines');
  });

  test('has rules before the puzzle, and the key only at the back', () => {
    expect(pages[1]).toMatch(/No row or column has 5.*Answer entry.*An example/s);
    expect(pages.map((page) => page.includes(key)).indexOf(true)).toBe(pages.length - 2);
  });

  test('is the same every time', () => {
    book('again.pdf', first, second, third, '--title', AWKWARD);
    expect(readFileSync(at('again.pdf')).equals(readFileSync(at('all.pdf')))).toBe(true);
  });

  test('can keep its solutions in another file, on other paper', () => {
    book('apart.pdf', first, third, '--solutions', 'separate', '--paper', 'Letter', '--per-page', '2');
    expect(textOfPdf(at('apart.pdf'))).not.toContain(key);
    expect(textOfPdf(at('apart.pdf'))).toMatch(/1\. Łódź[^\f]*2\. Lamps[^\f]*Answer/);
    expect(textOfPdf(at('apart-solutions.pdf'))).toContain(key);
    expect(read('apart.pdf')).toContain('/MediaBox [0 0 612 792]');
  });

  test('of instructions has no puzzle', () => {
    book('rules.pdf', first, second, '--instructions');
    expect(textOfPdf(at('rules.pdf'))).toContain('Line Nurikabe');
    expect(textOfPdf(at('rules.pdf'))).not.toMatch(new RegExp(`Turns|${key}`));
  });

  test("explains a setter's own type", () => {
    mazewright(['book', 'examples/rules/tilt.puzzle', '--rules', 'examples/rules/tilt.mjs', '-o', at('tilt.pdf')]);
    expect(textOfPdf(at('tilt.pdf'))).toMatch(/Tilt.*An example/s);
  });

  test('is not written if its solutions cannot be', () => {
    const run = mazewright(['book', first, '-o', at('half.pdf'), '--solutions', at('missing', 'keys.pdf')]);
    expect([run.status, existsSync(at('half.pdf'))]).toEqual([2, false]);
  });

  test('warns of notes that are cut short, and of cells too small to read', () => {
    const notes = 'A long story. '.repeat(400);
    const wide = save('wide.puzzle', format(generate('wall', { size: '2x90', seed: 1, set: { notes } })));
    expect(mazewright(['book', wide, '-o', at('wide.pdf')]).stderr).toMatch(
      /notes of puzzle 1 are too long.*\n.*puzzle 1 has cells of less than 3 mm/,
    );
  });

  test('refuses a flawed puzzle unless forced', () => {
    const words = ['book', first, flawed, '-o', at('flawed.pdf')];
    expect(mazewright(words)).toMatchObject({ status: 1, stderr: expect.stringContaining('several solutions') });
    expect(existsSync(at('flawed.pdf'))).toBe(false);
    expect(mazewright([...words, '--force']).status).toBe(0);
    expect(textOfPdf(at('flawed.pdf'))).toContain('One of several solutions');
  });
});

describe('an archive', () => {
  book('site', first, second, third, '--title', AWKWARD);
  const paths = readdirSync(at('site'), { recursive: true }).filter((path) => /\.(html|xml)$/.test(path));

  test('links only to its own files, and keeps text as text', () => {
    for (const path of paths) {
      expect(read('site', path)).not.toContain('<b>');
      expect(read('site', path)).toContain('Łódź &lt;b&gt;&amp;');
      for (const [, link] of read('site', path).matchAll(/(?:href|src)="(?!data:)([^"]*)"/g))
        expect(existsSync(at('site', dirname(path), link)), `${path}: ${link}`).toBe(true);
    }
  });

  test('has the newest first, and no clock', () => {
    expect(read('site', 'index.html')).toMatch(/April 2026.*March 2026.*Without a date/s);
    const dates = read('site', 'feed.xml').match(/(?<=<updated>).{10}/g);
    expect(dates).toEqual(['2026-04-09', '2026-04-09', '2026-03-02', '1970-01-01']);
  });

  test('hides the solution', () => {
    expect(read('site', 'puzzles', 'lar-second.html')).toMatch(/<details>.*solution\.svg/s);
    expect(read('site', 'puzzles', 'lar-second.puzzle')).not.toMatch(/intended|generated/);
  });

  test('removes only what it wrote and nobody changed', () => {
    book('kept', first, second);
    const others = ['notes.txt', 'puzzles/mine.html', 'puzzles/lar-second.html'];
    for (const path of others) writeFileSync(at('kept', path), 'mine');
    expect(mazewright(['book', first, '-o', at('kept'), '--prune']).stderr).toMatch(/removed 1 other.*is not removed/s);
    expect(others.map((path) => read('kept', path))).toEqual(['mine', 'mine', 'mine']);
    expect(existsSync(at('kept', 'puzzles', 'lar-second.svg'))).toBe(false);
    expect(mazewright(['book', second, '-o', at('kept')])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('lar-second.html'),
    });
    expect(read('kept', others[2])).toBe('mine');
  });
});

test.each([
  ['2026-3-2', '2026-03-02'],
  ['Monday, March 2nd, 2026', '2026-03-02'],
  ['2.3.2026', '2026-03-02'],
  ['25/12/2026', '2026-12-25'],
  ['2/3/2026', undefined],
  ['2026-02-30', undefined],
  ['soon', undefined],
])('the date %s is %s', (text, date) => expect(readDate(text)).toBe(date));
