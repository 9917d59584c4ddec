// Files that could be taken for another puzzle than the setter meant.
import { describe, expect, test } from 'vitest';
import { check, format, InputError, parse, parseAll } from '../../src/index.ts';
import { publicText } from '../../src/workshop/presentation.ts';
import { exampleText, file } from '../support/examples.js';

const LINK = 'https://puzz.link/p?mashu/3/3/b0i';
const BOARDS = {
  lar: 'grid:\nS R .\n. A L\n. . F\n',
  masyu: 'grid:\n. o .\n. . .\n',
  fillomino: 'grid:\n. 2 .\n. . .\n',
  'country-road': 'regions:\na a b\na a b\n',
};
const rowsOf = (text, block = 'grid') => parse(file(text)).blocks[block].map((row) => row.join(''));

function errorOf(text) {
  const [error] = parseAll(text);
  expect(error).toBeInstanceOf(InputError);
  return `${error.line}:${error.column} ${error.message}`;
}

function warningsOf(text) {
  const warnings = [];
  parse(file(text), { onWarning: (message) => warnings.push(message) });
  return warnings;
}

describe("a spreadsheet's empty rim", () => {
  const SHEET = 'type:,slitherlink, / grid:,, / ,, / 2,,2 / 2,1,2';

  test.each([
    ['above', SHEET, '2x3 or 3x3'],
    ['below', 'type:,masyu, / grid:,, / o,,o / ,,', '1x3 or 2x3'],
    ['on the right', 'type:,masyu,, / grid:,,, / o,,o,', '1x3 or 1x4'],
    ['on the left', 'type:,masyu, / grid:,, / ,o,o', '1x2 or 1x3'],
    ['with tabs', 'type:\tmasyu\t / grid:\t\t / \t\t / o\t\to', '1x3 or 2x3'],
    ['in quotes', '"type:";"masyu";"" / "grid:";"";"" / "";"";"" / "o";"";"o"', '1x3 or 2x3'],
    ['beside sparse letters', 'type:,masyu, / grid:,, / o,,o / ,, / letters:,, / ,A, / ,,', '1x3 or 2x3'],
    ['of a wall maze', 'type:,wall, / grid:,, / S,#,F / ,#, / ,,', '2x3 or 3x3'],
    ['of a lattice', 'type:,two-turn, / lattice:,, / ,, / ,, / S,-,o / ,,| / ,,F', '2x2 or 3x2'],
    ['of a large wall maze', `type:,wall, / grid:,, / S,,F / ${'#,,# / '.repeat(2100)},,`, '2101x3 or 2102x3'],
  ])('%s is an error that names both sizes', (_name, text, sizes) => {
    expect(errorOf(file(text))).toMatch(new RegExp(`^2:\\d .* could be ${sizes}; add a line such as "size: `));
    for (const size of sizes.split(' or ')) {
      const { rows, columns } = parse(file(`size: ${size} / ${text}`));
      expect(`${rows}x${columns}`).toBe(size);
    }
  });

  test('decides the verdict', () => {
    const verdicts = ['2x3', '3x3'].map((size) => check(parse(file(`size: ${size} / ${SHEET}`))).verdict);
    expect(verdicts).toEqual(['unique', 'multiple']);
  });

  test.each([
    ['dotted letters', 'type:,masyu, / grid:,, / ,, / o,, / letters:,, / .,.,. / .,A,.', ['...', 'o..']],
    ['sparse letters', 'type:,masyu, / grid:,, / ,, / ,o, / letters:,, / A,,B / ,,', ['...', '.o.']],
    ['walls', 'type: fillomino / grid: / ,, / ,2, / walls: / o o o o /  / o o o o /  / o o o o', ['...', '.2.']],
    ['regions, from the second column', 'type: country-road / regions: / ,a,a,b / grid: / ,,2,', ['.2.']],
    ['dots', 'type:,masyu,, / grid:,,, / ,,, / .,o,, / .,.,, / ,,,', ['.o', '..']],
  ])('is settled by %s', (_name, text, rows) => {
    expect(rowsOf(text)).toEqual(rows);
  });

  test('is cut from all blocks alike', () => {
    const text = 'type: masyu / size: 2x2 / grid: / ,, / ,o, / ,, / letters: / ,, / ,, / ,,A';
    expect([rowsOf(text), rowsOf(text, 'letters')]).toEqual([
      ['o.', '..'],
      ['..', '.A'],
    ]);
  });

  test('is not cut to bring a stray clue onto the board', () => {
    expect(errorOf(file('type: country-road / regions: / a,a,b / grid: / ,,,2'))).toContain('is 1x4, but regions:');
  });

  test('of a net is kept where the surface needs it', () => {
    const widths = [5, 10, 5];
    const rows = widths.map((width, row) => (row === 1 ? 'S,,F' : '').padEnd(row === 1 ? width + 1 : 9, ','));
    const text = `type: tetrahedron / surface: icosahedron / grid: / ${rows.join(' / ')}`;
    expect(rowsOf(text)).toEqual(['.....', 'S.F.......', '.....']);
    expect(errorOf(file(text + ' / ,,,,,,,,,'.repeat(3)))).toContain('could be 3x10 or 6x20');
  });

  test('may not have been saved at all, which gets a warning', () => {
    expect(warningsOf('type:,masyu, / grid:,, / o,,o')).toEqual([expect.stringContaining('is read as 1x3')]);
    expect(warningsOf('type:,masyu, / grid:,, / o,o, / ,,')).toEqual([expect.stringContaining('is read as 1x2')]);
    expect(warningsOf('type:,masyu, / size:,1x3, / grid:,, / o,,o')).toEqual([]);
    expect(warningsOf('type: nurikabe / grid: / 12, / 13,')).toEqual([]);
  });

  test('an empty row among dotted ones may be a gap', () => {
    expect(errorOf(file('type: masyu / grid: / .,o / , / .,.'))).toMatch(/^4:1 .* could be 2x2 or 3x2/);
  });
});

describe('a line that is nearly a key', () => {
  test.each([
    ['lar', 'intented: 30', 'intended: 30'],
    ['lar', 'Intended length: 30', 'intended: 30'],
    ['lar', 'Intended length = 30 moves', 'intended: 30 moves'],
    ['lar', 'The intended route: r1c1 r1c2', 'intended: r1c1 r1c2'],
    ['lar', 'intended 30', 'intended: 30'],
    ['lar', '- **Intended:** 30', 'intended: 30'],
    ['lar', 'intented: thirty', 'intended: thirty'],
    ['lar', 'reversed: yes', 'reverse: yes'],
    ['lar', 'als: reverse=yes', 'also: reverse=yes'],
    ['lar', 'strat: r2c1', 'start: r2c1'],
    ['masyu', 'ful: yes', 'full: yes'],
    ['masyu', 'ful: yes (every cell)', 'full: yes (every cell)'],
    ['masyu', 'full = yes', 'full: yes'],
    ['masyu', 'FULL＝y', 'full: y'],
    ['masyu', 'ful = 1', 'full: 1'],
    ['masyu', 'full yes', 'full: yes'],
    ['masyu', 'full - yes', 'full: yes'],
    ['masyu', 'full,yes,,', 'full: yes'],
    ['masyu', 'sise: 5x5', 'size: 5x5'],
    ['fillomino', 'max size: 3', 'max-size: 3'],
    ['fillomino', 'max_size: 3', 'max-size: 3'],
    ['fillomino', 'maxsize=3', 'max-size: 3'],
    ['fillomino', 'Maximum region size: 3', 'max-size: 3'],
    ['country-road', 'gird:\n2 . .\n. . .', 'grid:'],
    ['country-road', 'Grid\n2 . .\n. . .', 'grid:'],
  ])('is an error in %s: %j', (type, line, right) => {
    const board = BOARDS[type];
    expect(errorOf(`type: ${type}\nnotes:\nFor Monday.\n${line}\n${board}`)).toMatch(/^4:1 .* looks like a key/);
    expect(errorOf(`type: ${type}\nnotes:\n${line}\n${board}`)).toContain(`write ${right}`);
    for (const text of [`${line}\ntype: ${type}\n${board}`, `type: ${type}\n${board}x-mine:\n${line}`])
      expect(errorOf(text)).toContain(right.split(' ')[0]);
  });

  test.each([
    [`full = yes\n${LINK}`, 'write full: yes'],
    [`notes:\nfull = yes\ntitle: Pearls\n${LINK}`, 'write full: yes'],
    ['type = liar-slitherlink\nhttps://puzz.link/p?slither/2/1/3d', 'write type: liar-slitherlink'],
    ['type:,masyu,\nnotes:,,\n"ful:","yes",\ngrid:,,\n.,o,.', 'write full: yes'],
  ])('is an error above a link, and in a sheet: %j', (text, right) => {
    expect(errorOf(text)).toContain(right);
  });

  test.each([
    ['lar', 'Stars: 3'],
    ['lar', 'Start at the top, and finish at the bottom.'],
    ['lar', 'Finished: 2024'],
    ['lar', 'Intended time: 5'],
    ['lar', 'Intended for 8 year olds'],
    ['lar', 'Intended solver: me'],
    ['masyu', 'Fill: no cell twice'],
    ['masyu', 'Full, no doubt'],
    ['masyu', 'Fun: yes'],
    ['masyu', 'Fall 1'],
    ['masyu', 'Grid size: 2x3'],
    ['masyu', 'Autor: Ann'],
    ['fillomino', 'Walls'],
  ])('is text in %s if it could not be that key: %j', (type, line) => {
    const text = `type: ${type}\nnotes:\n${line}\nFor Monday.\n${BOARDS[type]}`;
    expect(format(parse(text))).toBe(text);
  });

  const notes = 'For Monday.\nIntended length: 4';

  test('is text if the key is set, and stays so once that is left out for solvers', () => {
    const puzzle = parse(`type: lar\nintended: 4\nnotes:\n${notes}\n${BOARDS.lar}`);
    expect(parse(publicText(puzzle)).keys).toEqual({ notes });
  });
});

describe('a comment', () => {
  test.each(['#intended: r1c1 r1c2', '# secret', '//solution: hug the wall', '  #secret', '########'])(
    '%j is kept for the setter, and never published',
    (line) => {
      for (const text of [
        `${line}\ntype: lar\n${BOARDS.lar}`,
        `type: lar\n${line}\n${BOARDS.lar}`,
        `${line}\n${LINK}`,
      ]) {
        const puzzle = parse(text);
        expect([puzzle.keys, puzzle.comments]).toEqual([{}, [line.trim()]]);
        expect(parse(format(puzzle))).toEqual(puzzle);
        expect(publicText(puzzle)).toMatch(/^type: \w+\ngrid:/);
      }
    },
  );

  test.each(['#intended: 30', '# Reverse: yes', '//x'])('%j is one in notes and under a grid too', (line) => {
    const { keys, comments, rows } = parse(`type: lar\nnotes:\nHello\n${line}\n${BOARDS.lar}${line}\n`);
    expect([keys, comments, rows]).toEqual([{ notes: 'Hello' }, [line, line], 3]);
  });

  test('may be a field of a sheet, of several lines', () => {
    const puzzle = parse(file('"#one, / two",, / type:,masyu, / "#full:","yes", / grid:,, / .,o,.'));
    expect(publicText(parse(format(puzzle)))).toBe('type: masyu\ngrid:\n. o .\n');
  });

  test('is no puzzle, between links or dividers', () => {
    expect(parseAll(`# one\n${LINK}\n#${LINK}\n${LINK}\n//end\n---\n# more`).map(({ keys }) => keys)).toEqual([{}, {}]);
  });

  test('is not a row, a note or a title that begins with its mark', () => {
    expect(rowsOf('type: akari / grid: / #.# / ###')).toEqual(['#.#', '###']);
    expect(parse('type: wall\ngrid:\n####\n#SF#\n####').rows).toBe(3);
    expect(rowsOf('type: equation / start: r1c3 / finish: r2c3 / grid: / //3 / 1=1')).toEqual(['//3', '1=1']);
    const text = `type: masyu\ntitle: #1\nnotes:\n# Rules\n#2 of 7\n${BOARDS.masyu}`;
    expect(format(parse(text))).toBe(text);
  });

  test('is not a row that a key has cut off', () => {
    expect(errorOf(file('type: akari / grid: / . . . / title: A / # . 1'))).toContain('5:1 "# . 1" is outside any');
  });

  test('is not made of names or notes when they are written', () => {
    const puzzle = parse(file('type: double-back / notes:,"a / //b / #regions: c" / regions: / "//a" b / "//a" b'));
    expect([puzzle.rows, puzzle.comments, parse(format(puzzle))]).toEqual([2, [], puzzle]);
  });

  test('may stand above a drawing without a key', () => {
    const drawing = '┌───┬───┐\n│       │\n└───┴───┘\n';
    expect(parse(`# draft\n${drawing}`)).toMatchObject({ keys: parse(drawing).keys, comments: ['# draft'] });
  });
});

describe('a shortcut', () => {
  const link = 'https://puzz.link/p?type=editor&mashu/3/3/b0i';

  test.each([
    ['.url', `[InternetShortcut]\r\nURL=${link}\r\nIconIndex=0\r\n`],
    ['.url with frames', `[DEFAULT]\nBASEURL=x\n[DOC#4]\nURL=x\n[InternetShortcut]\nIDList=\nURL=${link}`],
    ['.desktop', `[Desktop Entry]\nType=Link\nURL[$e]=${link}\nIcon=text-html\n`],
    [
      '.webloc',
      `<?xml version="1.0"?>\n<plist>\n<dict>\n\t<key>URL</key>\n\t<string>${link.replace('&', '&amp;')}</string>\n</dict>\n</plist>`,
    ],
  ])('reads like its link: %s', (_name, text) => {
    expect(parse(text)).toEqual(parse(link));
  });

  test('to anything else says so', () => {
    expect(errorOf('[InternetShortcut]\nURL=https://example.org/')).toContain('2:5 this shortcut leads to');
  });

  test('is not a title in brackets', () => {
    expect(parse(`[Draft]\n${exampleText('masyu').replace(/^title:.*\n/m, '')}`).keys.title).toBe('[Draft]');
  });
});
