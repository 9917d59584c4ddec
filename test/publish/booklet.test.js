import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check, format, generate, parse } from '../../src/index.ts';
import { wrap } from '../../src/picture/vector/lettering.ts';
import { readBookletSettings, readCellSize } from '../../src/publish/booklet/settings.ts';
import { entryOf } from '../../src/workshop/entries.ts';
import { mazewright, scratch } from '../support/command.js';
import { AWKWARD, textOfPdf } from '../support/published.js';

const { folder, save } = scratch();
const at = (...names) => join(folder, ...names);
const made = (name, type, set, size = '6x6', seed = 5) =>
  save(`${name}.puzzle`, format(generate(type, { size, seed, set, difficulty: type === 'lar' ? undefined : 'easy' })));
const keyOf = (path) => {
  const puzzle = parse(readFileSync(path));
  return entryOf(puzzle, check(puzzle)).key;
};

const round = [
  ['masyu', 'Warm-up', 10],
  ['slitherlink', 'Warm-up', 15],
  ['akari', 'Warm-up', 5],
  ['akari', 'Warm-up', 20],
  ['masyu', 'Main', 30],
  ['slitherlink', 'Main', 35, { full: 'yes' }],
  ['lar', 'Main', 40],
  ['nurikabe', 'Main', 45],
].map(([type, section, points, keys], index) =>
  made(`round-${index + 1}`, type, { title: `Title${index + 1}`, section, points, ...keys }, '7x7', 20 + index),
);
const [masyu] = round;

const LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10"><rect width="9" height="9"/></svg>';
const run = (name, words) => mazewright(['book', ...words, '-o', at(`${name}.pdf`)]);

/** The text of each page. */
function book(name, ...words) {
  expect(run(name, words)).toMatchObject({ status: 0, stderr: '' });
  return textOfPdf(at(`${name}.pdf`))
    .split('\f')
    .slice(0, -1);
}

/** The width and height in pixels of each picture. */
const picturesIn = (path) =>
  [...execFileSync('pdfimages', ['-list', path], { encoding: 'utf8' }).matchAll(/^ +1 +\d+ image +(\d+) +(\d+)/gm)].map(
    ([, width, height]) => [Number(width), Number(height)],
  );

function wordsIn(name) {
  const html = execFileSync('pdftotext', ['-bbox', at(`${name}.pdf`), '-'], { encoding: 'utf8' });
  return html.split('<page ').flatMap((content, page) =>
    [...content.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g)].map(([, ...fields]) => {
      const [left, top, right, bottom] = fields.map(Number);
      return { page, left, top, right, bottom, text: fields[4] };
    }),
  );
}

describe('an instruction booklet', () => {
  const pages = book('instructions', ...round, '--instructions');

  test('lists every puzzle, so that its points add up though a type is in two sections', () => {
    const lines = [...pages[0].matchAll(/^ *(\S.*?) {2,}(\d+) points +(\d+)$/gm)];
    expect(lines.map(([, name, points]) => `${name.replace(/\. .*/, '')} ${points}`).join(', ')).toBe(
      'Warm-up 50, 1 10, 2 15, 3–4 25, Main 150, 5 30, 6 35, 7 40, 8 45',
    );
    expect(pages[0]).toContain('8 puzzles · 200 points');
    for (const [, name, , page] of lines) expect(pages[page - 1]).toContain(name);
    expect(pages.join('')).toMatch(/3–4\. Akari +5 \+ 20 points/);
  });

  test('repeats the rules of such a type, and points to its example', () => {
    const page = pages.findIndex((text) => text.includes('An example')) + 1;
    expect(pages.slice(1).join('')).toMatch(
      new RegExp(`5\\. Masyu +30 points\\s+•[^\\f]*?circle.*?Its example is on page ${page}\\.`, 's'),
    );
  });

  test('gives a variant an example of its own', () => {
    expect(pages.join('').match(/An example, and its solution/g)).toHaveLength(6);
  });
});

describe('a magazine', () => {
  test('has 8 puzzles on at most 3 pages, with the rules beside each', () => {
    const pages = book('magazine', ...round, '--layout', 'magazine', '--solutions', 'none');
    expect(pages.length).toBeLessThanOrEqual(3);
    expect(pages.join('').match(/Title\d/g)).toEqual(round.map((_, index) => `Title${index + 1}`));
    expect(pages.join('')).toMatch(/Title5.*circle.*Title6/s);
    expect(pages.join('')).not.toContain('Answer');
    const words = wordsIn('magazine');
    for (const { left } of words.filter(({ text }) => /Title\d|circle/.test(text))) expect(left).toBeGreaterThan(150);
  });

  test('has them on 2 pages when asked, and their solutions on a third', () => {
    const pages = book('tight', ...round, '--layout', 'magazine', '--per-page', '4');
    expect(pages.map((page) => page.match(/Title\d/g).length)).toEqual([4, 4, 8]);
  });

  test('says so if they do not fit', () => {
    expect(run('crowded', [...round, '--layout', 'magazine', '--per-page', '8']).stderr).toMatch(
      /8 puzzles do not fit.* 2 pages/,
    );
  });

  test('gives a further goal only the sentences that change', () => {
    const [page] = book('goals', 'examples/one-way-turn.puzzle', '--layout', 'magazine', '--example', 'none');
    expect(page.match(/U-turn/g)).toHaveLength(1);
    expect(page).toMatch(/leave\s+out\s+“[^”]*left[^”]*”\s+and\s+add\s+“[^”]*right/);
  });

  test('runs a long text on, and loses none of it', () => {
    const notes = Array.from({ length: 1500 }, (_, index) => `word${index}`).join(' ');
    book('long', made('long', 'masyu', { notes }), '--layout', 'magazine');
    const words = wordsIn('long').filter(({ text }) => text.startsWith('word'));
    expect(words).toHaveLength(1500);
    expect(Math.max(...words.map(({ bottom }) => bottom))).toBeLessThan(800);
  });
});

describe('cells', () => {
  const maze = (name, notes) => made(name, 'lar', { notes }, '5x5');
  const mazes = [maze('brief', 'Short.'), maze('wordy', 'A long story. '.repeat(35))];

  /** In millimetres, from the start in each maze's top row to the finish in its bottom row. */
  function cellsIn(name) {
    const marks = wordsIn(name).filter(({ text, top, bottom }) => /^[SF]$/.test(text) && bottom - top > 12.5);
    const [starts, finishes] = ['S', 'F'].map((letter) => marks.filter(({ text }) => text === letter));
    return starts.map(({ top }, index) => Number((((finishes[index].top - top) / 4 / 72) * 25.4).toFixed(1)));
  }
  const bare = ['--example', 'none', '--solutions', 'none'];

  test.each(['contest', 'magazine'])('have the size that is asked for in the %s layout', (layout) => {
    book(layout, ...mazes, ...bare, '--layout', layout, '--cell-size', '1.2cm');
    expect(cellsIn(layout)).toEqual([12, 12]);
  });

  test('are equal in equal boards, though one has less room', () => {
    book('equal', ...mazes, ...bare, '--per-page', '2', '--no-answer-boxes');
    const cells = cellsIn('equal');
    expect(cells).toEqual([cells[0], cells[0]]);
    expect(cells[0]).toBeLessThan(15);
  });

  test('that cannot be as large as is asked get a warning', () => {
    expect(run('large', [masyu, '--cell-size', '30']).stderr).toMatch(/puzzle 1 has room only for cells of 2\d\.\d mm/);
  });

  test.each([
    ['9', 9],
    ['9,5 MM', 9.5],
    ['0.5in', 12.7],
    ['36 pt', 12.7],
  ])('%s is %d mm', (text, size) => expect(readCellSize(text)).toBeCloseTo(size));
});

describe("a setter's own example", () => {
  const example = made('example', 'masyu', { notes: 'Begin in the corner' }, '5x5');

  test('takes the place of ours', () => {
    const text = book('own', masyu, '--example', example).join('').replace(/\s+/g, ' ');
    expect(text).toContain(`An example, and its solution. Begin in the corner. Answer: ${keyOf(example)}`);
  });

  test('may not be one of the puzzles', () => {
    expect(run('spoilt', [masyu, '--example', masyu])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is also one of the puzzles'),
    });
  });

  test('must be sound', () => {
    const flawed = save('flawed.puzzle', 'type: masyu\ngrid:\n. . . .\n. . . o\n* . . .\n');
    expect(run('unsound', [masyu, '--example', flawed])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('flawed.puzzle: this puzzle has several'),
    });
    expect(existsSync(at('unsound.pdf'))).toBe(false);
  });

  test('gets a warning if it explains no puzzle', () => {
    expect(run('idle', [round[2], '--example', example]).stderr).toMatch(/example\.puzzle is not printed/);
  });
});

test('without answer boxes there are no keys, and no letters for them', () => {
  const lettered = made('lettered', 'double-back', {});
  const lettersIn = (name) => wordsIn(name).filter(({ text }) => /^[B-E]$/.test(text)).length;
  expect(book('boxed', lettered).join('')).toContain(`Answer: ${keyOf(lettered)}`);
  expect(book('unboxed', lettered, '--no-answer-boxes').join('')).not.toContain('Answer');
  expect([lettersIn('boxed') > 0, lettersIn('unboxed')]).toEqual([true, 0]);
});

test('a puzzle in a grid says where its rules are', () => {
  const pages = book('grid', ...round, '--per-page', '4', '--solutions', 'none');
  const [, page] = /rules\s+on\s+page\s+(\d+)/.exec(
    execFileSync('pdftotext', ['-raw', at('grid.pdf'), '-'], { encoding: 'utf8' })
      .split('Title5')
      .at(-1),
  );
  expect(pages[page - 1]).toContain('circle');
});

test('a size is not broken across lines', () => {
  expect(wrap('No block of 2 × 2 cells', 75, 10)).toEqual(['No block of', '2 × 2 cells']);
});

describe('a settings file', () => {
  mkdirSync(at('issue', 'art work'), { recursive: true });
  writeFileSync(at('issue', 'art work', 'logo #2.svg'), LOGO);
  const lines = [
    '// March',
    `Title: ${AWKWARD}`,
    'notes: Welcome.',
    'notes: Good luck.',
    'credits: Edited by the club',
    'logo: "art work\\logo #2.svg" // the new one',
    'paper = Letter',
    'answer boxes: no',
    'solutions: none',
  ];
  const settings = at('issue', 'booklet.txt');
  writeFileSync(settings, lines.join('\r\n'));

  test('gives a cover its text, its credits and its logo', () => {
    const pages = book('covered', masyu, '--settings', settings);
    expect(pages[0]).toContain(AWKWARD);
    expect(pages[0]).toMatch(/Welcome\.\s+Good luck\..*Title1.*Edited by the club/s);
    expect(pages).toHaveLength(2);
    expect(pages[1]).not.toContain('Answer');
    const [[width, height]] = picturesIn(at('covered.pdf'));
    expect(width / height).toBeCloseTo(3, 1);
    expect(readFileSync(at('covered.pdf'), 'latin1')).toContain('/MediaBox [0 0 612 792]');
  });

  test('gives way to flags', () => {
    const pages = book(
      'flagged',
      masyu,
      '--settings',
      settings,
      '--title',
      'April',
      '--notes',
      'Hello.',
      '--answer-boxes',
      '--no-cover',
    );
    expect(pages).toHaveLength(1);
    expect(pages[0]).toMatch(/April.*Edited by the club.*Hello\..*Answer/s);
    expect(pages[0]).not.toContain('Welcome');
  });

  test.each([
    ['cell-size: huge', 12, 'cell-size: "huge" should be a length from 3 to 30 mm'],
    ['layuot: magazine', 1, 'did you mean "layout"?'],
    ['layout: poster', 9, '"poster" should be contest or magazine'],
    ['cover: maybe', 8, '"maybe" should be yes or no'],
    ['per-page: 13', 11, 'from 1 to 12'],
    ['logo: lost.png', 7, 'there is no "lost.png"'],
    ['title: Again', 1, 'set on line 1 already'],
  ])('refuses "%s" with its place', (line, column, words) => {
    expect(() => readBookletSettings(`title: A\n${line}`, folder)).toThrow(
      expect.objectContaining({ line: 2, column, message: expect.stringContaining(words) }),
    );
  });

  test('that is empty, as a failed copy leaves it, is refused', () => {
    expect(() => readBookletSettings('', folder)).toThrow('this has no settings');
  });

  test('is named in an error, and is refused for a site', () => {
    const bad = save('bad.txt', '\npaper: a3');
    expect(run('bad', [masyu, '--settings', bad])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('bad.txt:2:8: paper: "a3"'),
    });
    expect(mazewright(['book', masyu, '--settings', settings, '-o', at('site')]).stderr).toContain(
      '--settings is for a booklet',
    );
  });
});

describe('a logo', () => {
  test.each([
    ['-png', 'png'],
    ['-jpeg', 'jpg'],
  ])('may be made with %s', (flag, extension) => {
    mazewright(['render', masyu, '-o', at('board.pdf')]);
    execFileSync('pdftoppm', [flag, '-singlefile', '-W', '80', '-H', '40', at('board.pdf'), at('logo')]);
    book(extension, masyu, '--logo', at(`logo.${extension}`));
    expect(picturesIn(at(`${extension}.pdf`)).map(([width, height]) => width / height)).toEqual([2]);
  });

  test('that is no picture is refused', () => {
    expect(run('pictureless', [masyu, '--logo', masyu])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('round-1.puzzle: a logo should be a PNG, JPEG or SVG'),
    });
  });
});

test("a contest's booklets follow its booklet.txt, and still say how to enter each key", () => {
  const contest = at('contest');
  expect(mazewright(['contest', 'init', contest, masyu, round[2]]).status).toBe(0);
  writeFileSync(join(contest, 'logo.svg'), LOGO);
  writeFileSync(
    join(contest, 'booklet.txt'),
    'layout: magazine\nanswer-boxes: no\nlogo: logo.svg\ncredits: By the club',
  );
  const puzzles = join(contest, 'puzzles.pdf');
  expect(mazewright(['contest', 'booklets', contest]).status).toBe(0);
  const [cover, page] = textOfPdf(puzzles).split('\f');
  expect(cover).toMatch(/120 minutes.*By the club/s);
  expect(page).toMatch(/Title1.*Answer entry.*Title3.*Answer entry/s);
  expect(page).not.toMatch(/Answer *$/m);

  writeFileSync(join(contest, 'logo.svg'), LOGO.replace('30 10', '10 10'));
  mazewright(['contest', 'booklets', contest]);
  expect(picturesIn(puzzles).map(([width, height]) => width / height)).toEqual([1]);
});

test('a solution that would be tiny in its slot gets a row to itself', () => {
  const floors = save(
    'floors.puzzle',
    `section: Warm-up\ntitle: Floors\n${format(generate('wall', { size: '3x4x6', seed: 1 }))}`,
  );
  const words = [...round.slice(0, 2), floors, ...round.slice(2, 4), '--layout', 'magazine'];
  book('wide', ...words, '--solutions', 'separate');
  const text = execFileSync('pdftotext', ['-layout', at('wide-solutions.pdf'), '-'], { encoding: 'utf8' });
  const rows = text.split('\n').map((line) => line.match(/Title\d|Floors/g)?.join(' '));
  expect(rows.filter(Boolean)).toEqual(['Title1 Title2', 'Floors', 'Title3 Title4']);
});

test('an author is not credited with the puzzles that name none', () => {
  const signed = made('signed', 'masyu', { author: 'Setter A' });
  expect(book('signed', signed, round[1], '--example', 'none')[0]).toContain('by Setter A and others');
});
