import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, format, InputError, parse, parseAll } from '../../src/index.ts';
import { exampleText, file, TYPE_NAMES } from '../support/examples.js';
import { runs } from '../support/runs.js';

const CLEAN = file('type: yajilin / grid: / . . . / . 1v . / # . .');
const WALLED = 'type: country-road / regions: / aab / aab / walls: / ';
const LINK = 'https://puzz.link/p?mashu/3/3/b0i';
const gridOf = (text) => parse(text).blocks.grid.map((row) => row.join(' '));
const utf16 = (text) => Buffer.from(text, 'utf16le');

function errorOf(input) {
  const [error] = parseAll(input);
  expect(error).toBeInstanceOf(InputError);
  return `${error.line}:${error.column} ${error.message}`;
}

describe('reads like the clean file', () => {
  test.each([
    ['UTF-16 with a mark', utf16(`\ufeff${CLEAN}`)],
    ['UTF-16 without', utf16(CLEAN)],
    ['big-endian UTF-16', utf16(`\ufeff${CLEAN}`).swap16()],
    ['a mark and no final newline', Buffer.from(`\ufeff${CLEAN.trim()}`)],
    ['Windows-1252 spaces', Buffer.from(CLEAN.replaceAll(' ', '\u00a0'), 'latin1')],
    ['tab indentation', CLEAN.replace(/^/gm, '\t')],
    ['only the rows indented', file('type: yajilin / grid: / \t. . . / \t. 1v . / \t# . .')],
    ['commas lined up with tabs', file('type: yajilin / grid: / .,\t.,\t. / .,\t1v,\t. / #,\t.,\t.')],
    ['a stray tab between tabbed rows', file('type: yajilin / grid: / .\t.\t. / \t / .\t1v\t. / #\t.\t.')],
    ['blank lines of tabs', CLEAN.replaceAll('\n', '\t\n\t\n')],
    ['twins and capitals', file('TYPE ： Yajilin / Grid: / ． . . / . １V . / ■ . .')],
    ['empty fields, with a size', file('type:,yajilin,, / size:,3×3,, / grid:,,, / ,,, / ,1v,, / #,,, / ,,,')],
    ['a sheet that begins in its second column', file(',type:,yajilin, / ,grid:,, / ,.,.,. / ,,1v, / ,#,,')],
    ['key and value in one field', file('"type: yajilin";; / grid:;; / .;.;. / ;1v; / #;;')],
    [
      'every field quoted',
      file('"type:","yajilin","" / "","","" / "grid:","","" / ".","","." / "","1v","" / "#","",""'),
    ],
    ['every line quoted', CLEAN.replace(/^.+$/gm, '"$&"')],
    ["Excel's separator line", `sep=;\n${CLEAN}`],
    ['dividers round it', `---\n${CLEAN}---\n\n`],
  ])('%s', (_name, input) => {
    expect(parse(input)).toEqual(parse(CLEAN));
  });

  test.each([
    ['Light Up', 'akari'],
    ['Castle Wall / Masyu', 'castle-wall-masyu'],
    ['OUT_OF_SIGHT', 'out-of-sight'],
    ['Non-consecutive Fillomino', 'nonconsecutive-fillomino'],
  ])('the type %s', (written, name) => {
    expect(parse(`type: ${written}\ngrid:\n..\n`).type.name).toBe(name);
  });

  test.each([
    ['a picture with dots', '. . . . /   | / . . . . /  / . . . .'],
    ['sparse fields', ',,,,,, / ,,|,,,,'],
  ])('walls as %s', (_name, walls) => {
    expect(
      parse(file(WALLED + walls))
        .blocks.walls.flat()
        .join(''),
    ).toBe(`${'.'.repeat(9)}|${'.'.repeat(25)}`);
  });

  test.each([
    ['tokens', 'o . o . o . o / . . | . . . . / o . o . o . o / . . . . . . . / o . o . o . o'],
    ['a picture', '  o o o o /     | /   o o o o /  /   o o o o'],
    ['fields', 'o,,o,,o,,o, / ,,|,,,,, / o,,o,,o,,o, / ,,,,,,, / o,,o,,o,,o, / ,,,,,,,'],
  ])('walls as %s', (_name, walls) => {
    const rows = parse(file(WALLED + walls)).blocks.walls.map((row) => row.join(''));
    expect(rows).toEqual(['o.o.o.o', '..|....', 'o.o.o.o', '.......', 'o.o.o.o']);
  });
});

describe('blocks', () => {
  test('pearls have twins, and names keep their case', () => {
    expect(gridOf(file('type: masyu / grid: / ○●O'))).toEqual(['o * o']);
    expect(gridOf(file('type: out-of-sight / grid: / R→ rV'))).toEqual(['R> rv']);
  });

  test('a single column of longer tokens has trailing commas', () => {
    const text = file('type: nurikabe / grid: / 12, / .,');
    expect([gridOf(text), format(parse(text))]).toEqual([['12', '.'], text]);
  });

  test.each([
    ['size: 3x3 / grid: / \t\t / \to\t / \t\t', ['. . .', '. o .', '. . .']],
    ['size: 2x3 / grid: / \to\to / \to\to', ['. o o', '. o o']],
    ['size: 2x3 / grid: / \t.\t. / \t.\t*', ['. . .', '. . *']],
    ['size: 2x2 / grid: / \to / \t.', ['. o', '. .']],
    ['grid: / \to. / \t.*', ['o .', '. *']],
  ])('leading tabs are empty fields, unless they indent compact rows: %j', (text, rows) => {
    expect(gridOf(file(`type: masyu / ${text}`))).toEqual(rows);
  });

  test('a typed block is padded to a stated size, with a warning', () => {
    const warnings = [];
    const { blocks } = parse(file('type: masyu / size: 2x3 / grid: / o*'), {
      onWarning: (message) => warnings.push(message),
    });
    expect([blocks.grid.join(' '), warnings]).toEqual([
      'o,*,. .,.,.',
      ['grid: is 1x2, and is padded with empty cells to size: 2x3'],
    ]);
  });

  test('a key may have a typographic hyphen', () => {
    expect(parse(file('max–size: 3 / type: fillomino / grid: / ..')).keys).toEqual({ 'max-size': '3' });
  });

  test("a sheet's sparse block takes the size of the others", () => {
    expect(gridOf(file('type:,country-road, / regions:,, / a,a,b / a,b,b / a,b,b / grid:,, / ,, / 2,,'))).toEqual([
      '. . .',
      '2 . .',
      '. . .',
    ]);
  });

  test('a quoted name may have spaces', () => {
    const puzzle = parse(file('type: double-back / regions: / "the west",east / "the west",east'));
    expect(puzzle.blocks.regions[0]).toEqual(['the west', 'east']);
    expect(parse(format(puzzle))).toEqual(puzzle);
  });
});

describe('free text is kept as it is', () => {
  const keysOf = (text) => {
    const puzzle = parse(text);
    expect(parse(format(puzzle))).toEqual(puzzle);
    return puzzle.keys;
  };

  test('in values', () => {
    expect(keysOf(`title: "One", two; 3×4 →,\nLicense: CC0\nx-Level: 2\nsource: ${LINK}\n${CLEAN}`)).toEqual({
      title: '"One", two; 3×4 →,',
      licence: 'CC0',
      'x-level': '2',
      source: LINK,
    });
  });

  test('in Windows-1252', () => {
    expect(keysOf(Buffer.from(`title: \x93Zo\xeb\x94 \x80\n${CLEAN}`, 'latin1'))).toEqual({ title: '“Zoë” €' });
  });

  test('in notes, which only a known key ends', () => {
    const notes = `Hint: start low.\n\n\n  Compare\n${LINK}`;
    expect(keysOf(`notes:\n${notes}\n\n${CLEAN}`)).toEqual({ notes });
  });

  test('above the first key', () => {
    expect(keysOf(`A title\nfirst note\n${CLEAN}notes: second note\n`)).toEqual({
      title: 'A title',
      notes: 'first note\nsecond note',
    });
    expect(keysOf(`A line\ntitle: The title\n${CLEAN}`)).toEqual({ title: 'The title', notes: 'A line' });
  });

  test("in a sheet's fields", () => {
    const sheet = file(
      'type:,masyu, / title:,"Say ""hi"", then", / notes:,"one / grid: two / --- / three", / grid:,, / .,o,.',
    );
    expect(keysOf(sheet)).toEqual({ title: 'Say "hi", then', notes: 'one\ngrid: two\n---\nthree' });
    expect(keysOf(file('"My / puzzle",, / type:,masyu, / "notes: a / b",, / grid:,, / .,o,.'))).toEqual({
      title: 'My puzzle',
      notes: 'a\nb',
    });
    expect(keysOf(`title:\t"Big\n${CLEAN}notes: say "hi"`)).toEqual({ title: '"Big', notes: 'say "hi"' });
  });

  test('and so are comments', () => {
    expect(format(parse(CLEAN.replace('grid:\n', 'grid:\n// check this\n//\n')))).toMatch(
      /^\/\/ check this\n\/\/\ntype:/,
    );
  });
});

describe('several puzzles', () => {
  test('are cut at dividers and links, and a bad one stands alone', () => {
    const found = parseAll(`${CLEAN}---\ntype: akari\ngrid:\n7\n${LINK}\nSecond link\n${LINK}\n// the end\n`);
    expect(found.map((puzzle) => puzzle.type?.name ?? puzzle.line)).toEqual(['yajilin', 9, 'masyu', 'masyu']);
    expect(found[3].keys).toEqual({ title: 'Second link' });
  });

  test.each([`${LINK} hard`, `- ${LINK}`, `Name,${LINK}`, 'https://puzz.link/p'])(
    '%s is not taken for the next title',
    (line) => {
      expect(parseAll(`${line}\n${LINK}`)).toMatchObject([
        { line: 1, message: expect.stringContaining('line of its own') },
        { keys: {} },
      ]);
      expect(parse(`${line}\n${CLEAN}`).keys.title).toBe(line);
    },
  );

  test('a link that is broken over two lines is reported', () => {
    expect(parseAll(`${LINK.slice(0, -2)}\n0i\n${LINK}`)[1].message).toContain('join the two lines');
  });

  test('a type above a link says what it is', () => {
    expect(parse('type: liar-slitherlink\nhttps://puzz.link/p?slither/v:/2/1/3d').type.name).toBe('liar-slitherlink');
  });

  test('are refused where one is expected', () => {
    expect(() => parse(`${LINK}\n${LINK}`)).toThrow('a second puzzle');
  });
});

describe('an error names its place and its cure', () => {
  test.each([
    ['', '1:1 there is no puzzle here'],
    ['grid: / ..', '1:1 this puzzle has no type'],
    ['tpye: masyu / grid: / ..', '1:1 a puzzle has no key "tpye"; did you mean type:?'],
    ['type: maysu / grid: / ..', '1:7 there is no type "maysu"; did you mean masyu?'],
    ['type: masyu', '1:1 masyu needs a line "grid:"'],
    ['type: masyu / grid:', '2:1 grid: has no rows'],
    ['type: masyu / grid: o.', '2:7 the rows of grid: begin on the next line'],
    ['type: masyu /   ful: yes', '2:3 masyu has no key "ful"; did you mean full:?'],
    ['type: masyu / constructor: 1', '2:1 masyu has no key "constructor"'],
    ['type: masyu / full: maybe / grid: / ..', '2:7 full: "maybe" should be yes or no'],
    ['max size: 3 / type: fillomino / grid: / ..', '1:1 "max size: 3" looks like a key; write max-size: 3'],
    ['type: masyu / o . o / grid: / ..', '2:1 "o . o" is outside any block'],
    ['type: masyu / grid: / .. / grid: / ..', '4:1 grid: is already set on line 2'],
    ['type: masyu / grid: / . . . / . o / . . .', '4:4 the row ". o" has 2 cells, but other rows of grid: have 3'],
    ['type: masyu / grid: / . . / . o * / . .', '4:5 the row ". o *" has 3 cells, but other rows of grid: have 2'],
    [
      'type: masyu / grid: / .. / .q',
      '4:2 "q" cannot stand in the grid: of masyu; write o, *, ? or . for an empty place',
    ],
    ['type: masyu / grid: / ._', '3:2 "_" marks an open place of a template'],
    ['type: masyu / grid: / .\u001b', '3:2 "\\u001b" cannot stand'],
    ['type: masyu / size: 3x3 / grid: / ... / ..', '5:3 the row ". ." has 2 cells'],
    ['type: masyu / grid: / .,.,* / , / .,.,.', '4:2 the row ". ." has 2 cells'],
    ['type:,masyu, / grid:,, / .,., / letters:,, / .,., / .,A,', '4:1 letters: is 2x2, but grid: is 1x2'],
    ['type:,country-road,, / regions:,,, / a,a,b, / grid:,,, / 2,.,,', '4:1 grid: is 1x2, but regions: is 1x3'],
    ['type: masyu / points: 1,000 / grid: / ..', '2:9 points: "1,000" should be a plain number'],
    [`type: akari / ${LINK}`, '2:1 this link is masyu, and cannot be read as akari'],
    ['type: masyu / size: 1x2 / grid: / .,. / .,.', '3:1 grid: is 2x2, but size: is 1x2'],
    ['type: masyu / points: many / grid: / ..', '2:9 points: "many" should be a plain number'],
    ['type: masyu / locked: r1c3 / grid: / ..', '2:9 locked: "r1c3" is off the board'],
    ['type: masyu / grid: / .. / letters: / A', '4:1 letters: is 1x1, but grid: is 1x2'],
    ['type: nurikabe / grid: / 0.', '3:1 "0" cannot stand'],
    ['type: yajilin / grid: / 2 .', '3:1 "2" cannot stand'],
    ['type: country-road / regions: / a#', '3:2 "#" cannot stand'],
    ['type: double-back / regions: / a.', '3:2 an empty cell cannot stand'],
    [`${WALLED}o.o / ... / o.o`, '6:1 walls: should be 5 rows of 7 places'],
    ['https://swaroopg92.github.io/penpa-edit/#m=solve&p=tVRR', '1:52 this Penpa+ link is cut short'],
    ['PK\u0003\u0004\u0000', '1:1 this is not a text file'],
  ])('%j', (text, message) => {
    expect(errorOf(text && file(text))).toContain(message);
  });
});

describe('limits', () => {
  const board = (rows, columns) => `type: akari\ngrid:\n${`${'#'.repeat(columns)}\n`.repeat(rows)}`;

  test('the largest board is read and checked', () => {
    expect(check(parse(board(200, 200))).verdict).toBe('unique');
  });

  test.each([
    ['rows', board(201, 2), '203:1'],
    ['columns', board(2, 201), '3:201'],
    ['separated columns', `type: akari\ngrid:\n${'. '.repeat(5000)}`, '3:401'],
    ['a size', 'type: akari\nsize: 1x201\ngrid:\n.,', '2:7'],
  ])('too many %s are refused', (_name, text, place) => {
    expect(errorOf(text)).toBe(`${place} akari boards have at most 200 x 200 cells`);
  });

  test('a very long quoted line is only a title', () => {
    expect(parse(`"${'""'.repeat(8_000_000)}\n${CLEAN}`).keys.title).toHaveLength(16_000_001);
  });

  test('too many bytes are refused', () => {
    expect(errorOf(new Uint8Array(64 * 2 ** 20 + 1))).toContain('64 MiB');
  });
});

test('a damaged file gives a puzzle that can be written and read again, or an error with a place in the file', () => {
  const pieces = [
    ...'\n\t ,;":.#?_-/019>ov()',
    '---\n',
    'notes:\n',
    'size: 7x7\n',
    'walls:\n',
    '// ',
    '\n#',
    '\n//',
    'ful = yes\n',
    `\n${LINK}\n`,
  ];
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(9999)), fc.nat(3), fc.constantFrom('', ...pieces)), {
    maxLength: 5,
  });
  const property = fc.property(fc.constantFrom(...TYPE_NAMES), edits, (name, changes) => {
    let text = exampleText(name);
    for (const [roll, length, piece] of changes)
      text = text.slice(0, roll % text.length) + piece + text.slice((roll % text.length) + length);
    for (const found of parseAll(text)) {
      if (found instanceof InputError)
        expect(found.column).toBeLessThanOrEqual(text.split('\n')[found.line - 1].length + 1);
      else expect(parse(format(found))).toEqual(found);
    }
  });
  fc.assert(property, runs(500));
});

test('size: is ignored, with a warning, on a board without rows and columns', () => {
  const warnings = [];
  const text = 'type: two-turn\nsize: 7x7\nnodes:\nS 0 0\nF 1 0\nedges:\nS - F\n';
  expect(parse(text, { onWarning: (message) => warnings.push(message) })).toMatchObject({ rows: 0, columns: 0 });
  expect(warnings).toEqual([expect.stringMatching(/size: is ignored/)]);
});
