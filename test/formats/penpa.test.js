import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import pearlYajilin from '../../examples/rules/pearl-yajilin.mjs';
import tilt from '../../examples/rules/tilt.mjs';
import * as library from '../../src/index.ts';
import { exampleText, file, TYPE_NAMES, typeNames } from '../support/examples.js';
import { drawn, linkOfText, opened, PENPA } from '../support/penpa.js';
import { runs } from '../support/runs.js';

const { format, InputError, parse, parseAll } = library;

function written(puzzle, options) {
  const warnings = [];
  const link = format(puzzle, { to: 'penpa', onWarning: (message) => warnings.push(message), ...options }).trim();
  return { link, warnings, ...opened(link) };
}

function read(link, type, types) {
  const warnings = [];
  return { puzzle: parse(link, { type, types, onWarning: (message) => warnings.push(message) }), warnings };
}

const write = (text, options) => written(parse(file(text)), options);
const rowsOf = ({ blocks }, name = 'grid') => blocks[name].map((row) => row.join(' ')).join(' / ');

describe('writing', () => {
  test.each(TYPE_NAMES)('%s is drawn with its rules, on points that Penpa+ has', (name) => {
    const puzzle = parse(exampleText(name));
    const { header, layer } = written(puzzle);
    expect(header).toHaveLength(21);
    expect(header[18]).toMatch(/%2D\w+ /);
    const points = ['surface', 'number', 'numberS', 'symbol', 'line', 'lineE']
      .flatMap((kind) => Object.keys(layer[kind]))
      .flatMap((key) => key.split(',').map(Number));
    const count = 12 * (Number(header[1]) + 4) * (Number(header[2]) + 4);
    expect(points.length).toBeGreaterThan(2);
    expect(points.filter((id) => !(Number.isInteger(id) && id >= 0 && id < count))).toEqual([]);
  });

  test('a maze keeps its pieces', () => {
    const { layer } = written(parse(exampleText('theseus')));
    expect(Object.values(layer.number).map(([text]) => text)).toContain('M');
  });

  test.each([
    ['type: nurikabe / grid: / 1.1 / ...', '[["17","23","24","25"],[],[],[],[],[]]', '{"sol_surface":true}'],
    ['type: akari / grid: / .2. / ###', '[[],[],[],[],[],["16,3H","18,3H"]]', '{"sol_akari":true}'],
    [
      'type: masyu / grid: / .o. / ...',
      '[[],["16,17,1","16,23,1","17,18,1","18,25,1","23,24,1","24,25,1"],[],[],[],[]]',
      '{"sol_loopline":true}',
    ],
    [
      'type: slitherlink / grid: / 41. / 1.0',
      '[[],[],["50,51,1","50,57,1","51,58,1","57,58,1"],[],[],[]]',
      '{"sol_loopedge":true}',
    ],
    ['type: fillomino / grid: / 3.3 / 12.', '[["17,3","25,2"],["57,58,1","58,59,1","58,65,1","59,60,1"]]', '{}'],
    [
      'type: number-jump / start: r1c1 / grid: / 2#1 / ##F',
      '[[],["16,17,1","17,18,1","18,25,1"],[],[],[],[]]',
      '{"sol_loopline":true}',
    ],
  ])('%s has the answer that Penpa+ would list', (text, answer, ticks) => {
    const link = write(text);
    expect([link.answer, link.lines[7], link.warnings]).toEqual([answer, ticks, []]);
  });

  test('a Slitherlink has no frame, on which its edges would not count', () => {
    expect(write('type: slitherlink / grid: / 4').lines[2]).toBe('["3","1","2"]~"combi"~["edgex",3]');
  });

  test.each([
    ['type: masyu / grid: / ... / ...', 'the puzzle has several solutions'],
    ['type: masyu / grid: / *. / ..', 'the puzzle has no solution'],
    ['type: number-jump / start: r1c1 / grid: / 3#F1', 'no marks that would tell its answer'],
    [exampleText('octahedron'), 'its board is not made of squares'],
  ])('%s has no answer check, and says why', (text, reason) => {
    const { answer, warnings } = write(text);
    expect([answer, warnings.at(-1)]).toEqual([undefined, expect.stringContaining(reason)]);
  });

  test('a budget that runs out leaves a link without a check', () => {
    const { warnings } = write(exampleText('slitherlink'), { memory: 0.001 });
    expect(warnings).toEqual(['this Penpa+ link has no answer check, since solving it ran out of memory']);
  });

  test('what is left out is named, and gives nothing away', () => {
    const { text, warnings } = write(
      'type: number-jump / source: javascript:alert(1) / notes: secret / start: r1c1 / intended: r1c1 r1c2 / grid: / 1F',
    );
    expect(warnings).toEqual(['a Penpa+ link leaves out source:, notes: and intended:']);
    expect(text).not.toMatch(/javascript|secret|r1c2/);
  });

  test('a board that would look like another, or is too large, is refused', () => {
    expect(() => write('type: country-road / regions: / aa / walls: / o.o.o / ..|.. / o.o.o')).toThrow(
      'would lose walls that cut a region in two',
    );
    const wide = (columns, keys = '') => `type: nurikabe${keys} / grid: / ${'.'.repeat(columns - 1)}1`;
    expect(write(wide(100)).header[1]).toBe('100');
    expect(() => write(wide(101))).toThrow('at most 100x100 cells, and this drawing needs 1x101');
    expect(() => write(wide(100, ' / marked: r1'))).toThrow('this drawing needs 1x101');
  });

  test.each([
    ['masyu', 'masyu'],
    ['country-road', 'country road'],
    ['castle-wall', 'castlewall'],
    ['double-back', 'double back'],
    ['nonconsecutive-fillomino', 'noconflict'],
    ['out-of-sight', 'noconflict'],
    ['alice', 'noconflict'],
  ])('%s is tagged %s, so that Penpa+ guesses nothing from its title', (name, tag) => {
    expect(JSON.parse(written(parse(exampleText(name)), { answerCheck: false }).lines[17])).toEqual([tag]);
  });

  test('the answer can be left out, without a warning', () => {
    const { answer, lines, warnings } = write('type: fillomino / grid: / 3.3 / 12.', { answerCheck: false });
    expect([answer, lines[7], lines[16], warnings]).toEqual([undefined, '{}', '{}', []]);
  });
});

describe('a round trip', () => {
  test.each(typeNames('pencil'))('keeps the example of %s, which has an answer check', (name) => {
    const puzzle = parse(exampleText(name));
    const { link, answer } = written(puzzle);
    const back = read(link);
    expect(answer).toBeDefined();
    expect(back.puzzle.type).toBe(puzzle.type);
    expect([back.puzzle.blocks, back.puzzle.keys.marked, back.warnings]).toEqual([
      puzzle.blocks,
      puzzle.keys.marked,
      [],
    ]);
  });

  test.each([
    'type: slitherlink / full: yes / grid: / ?3',
    'type: fillomino / max-size: 4 / grid: / 12 ? / walls: / o.o.o / ..|.. / o.o.o',
    'type: yajilin / shaded-outside: yes / grid: / ?^ # 12< .',
    'type: castle-wall / grid: / . w . / w . w1v / g w b / g?< b2> .',
    'type: akari-ex / grid: / #NE #SE #SW #NW (?) (0) ? #',
    'type: out-of-sight / marked: c2 r1 / grid: / ? ?> Z z^ v vv',
    'type: international-borders / grid: / ? ?0 A b12 / letters: / A . . b',
    'type: nurikabe-fillomino / grid: / () (3) 3 ?',
    'type: double-back / regions: / a#b / ccc',
  ])('keeps %s', (text) => {
    const puzzle = parse(file(text));
    const { link } = written(puzzle);
    for (const type of [puzzle.type.name, undefined]) expect(read(link, type)).toEqual({ puzzle, warnings: [] });
  });

  test('keeps a title as text', () => {
    const keys = { title: 'Łódź <b>&"=1+1', author: 'zS, 5%2C &amp; <br>', source: 'https://example.org/?a=b&c' };
    const { link, header } = written({ ...parse(exampleText('masyu')), keys });
    expect(header[15]).toBe('Title: Łódź &lt;b&gt;&amp;&quot;=1+1');
    expect(read(link, 'masyu').puzzle.keys).toEqual(keys);
  });

  test("needs no code in a setter's own types", () => {
    const types = [pearlYajilin, tilt].flatMap((module) => module(library));
    const own = (name) => parse(readFileSync(`examples/rules/${name}.puzzle`), { types });
    const puzzle = own('pearl-yajilin');
    expect(read(written(puzzle).link, puzzle.type.name, types).puzzle.blocks).toEqual(puzzle.blocks);
    expect(() => parse(written(puzzle).link)).toThrow('has the rules of "pearl-yajilin", which is no built-in type');
    expect(Object.keys(written(own('tilt')).layer.number).length).toBeGreaterThan(1);
  });

  test("does not take a setter's own type for the built-in one of its name", () => {
    const types = [library.definePencilPuzzle({ name: 'masyu', rules: [library.singleLoop()] })];
    const { link } = written(parse('type: masyu\ngrid:\n..\n..', { types }));
    expect(() => parse(link)).toThrow('says "type: masyu", but words its rules differently');
  });

  test('ends in a puzzle file where repair changes the board', () => {
    const { link } = write('type: masyu / title: Two ways / grid: / .o.. / .... / ....');
    expect(library.repair(link, { type: 'masyu' }).text).toMatch(/^type: masyu\ntitle: Two ways\ngrid:/);
  });

  test('refuses a rule that the named type does not take', () => {
    const { link } = write('type: slitherlink / full: yes / grid: / 3.');
    expect(() => read(link, 'liar-slitherlink')).toThrow('set "full: yes", which liar-slitherlink does not take');
    expect(parse(`type: slitherlink\n${link}`).keys).toEqual({ full: 'yes' });
  });
});

describe("reading others' drawings", () => {
  const box = { '50,51': 2, '50,57': 2, '57,58': 2, '51,52': 2, '58,59': 2, '52,59': 2 };

  test.each([
    ['masyu', { symbol: { 16: [8, 'circle_M', 2], 25: [2, 'circle_L', 1] } }, 'o . . / . . *'],
    ['masyu', { number: { 16: ['', 6, '1'] } }, 'o . . / . . .'],
    ['nurikabe', '{zN:{"17":["12",1,"1"]},zR:{z_:[]},zT:[]}', '. 12 . / . . .'],
    ['akari', { surface: { 16: 1, 17: 4 }, number: { 17: ['2', 7, '1'] } }, '# 2 . / . . .'],
    ['yajilin', { number: { 16: ['3_2', 1, '2'], 17: ['?', 1, '2'] }, surface: { 18: 8 } }, '3> # # / . . .'],
    [
      'castle-wall',
      { number: { 16: ['', 1, '2'], 17: ['1_3', 1, '2'] }, lineE: box, deletelineE: { '51,58': 1 } },
      'w w1v . / . . .',
    ],
    ['country-road', { lineE: { '51,65': 2 }, numberS: { 236: ['3', 1] } }, '. 3 . / . . .'],
  ])('%s from %j', (type, layer, rows) => {
    const { puzzle, warnings } = read(drawn(layer), type);
    expect([rowsOf(puzzle), warnings]).toEqual([rows, []]);
  });

  test('a cell that the board lacks is a hole', () => {
    const link = drawn({}, { cells: [16, 2, 5, 1, 1] });
    expect(rowsOf(read(link, 'double-back').puzzle, 'regions')).toBe('a # a / a a a');
    expect(() => read(link, 'masyu')).toThrow('no cell at r1c2, and masyu has no holes');
  });

  test('what is ignored is listed, and the rules become notes', () => {
    const layer = {
      number: { 16: ['2', 6, '1'], 17: ['x', 1, '1'], 9: ['4', 1, '1'] },
      surface: { 23: 1, 24: 2 },
      lineE: { '51,58': 2 },
      thermo: [[16, 17]],
    };
    const rest = ',Title: A%2C B,Author: ,,No 2%2C 3%2Dor 4 %2Eamp; 5';
    const { puzzle, warnings } = read(drawn(layer, { rest, mode: 'edit', answer: '{zS:{"18":1}}' }), 'nurikabe');
    expect([rowsOf(puzzle), puzzle.keys]).toEqual(['2 . . / . . .', { title: 'A, B', notes: 'No 2, 3\nor 4 & 5' }]);
    expect(warnings[0].split(': ')[1].split('; ')).toEqual([
      'text outside the board',
      'thermometers',
      'white circles at r1c1',
      'the text "x" at r1c2',
      'shading at r2c1',
      'colour at r2c2',
      'borders at r1c1',
      "the solver's marks",
    ]);
    expect(warnings[1]).toContain('are kept as notes:');
  });

  test('old and escaped spellings of a link are read', () => {
    const { link } = write(exampleText('akari'));
    const other = link
      .replace('#', '?')
      .replace(/=+(?=&|$)/g, '')
      .replaceAll('+', '%2B');
    expect(read(other, 'akari')).toEqual(read(link, 'akari'));
  });

  const PACKED = `${PENPA}#m=solve&p=`.length + 1;

  test.each([
    [`${PENPA}#m=solve`, 'masyu', 1, 'has no puzzle in it'],
    [`${PENPA}#m=solve&p=ab!c`, 'masyu', PACKED + 2, '"!" does not belong'],
    [drawn({}).slice(0, -12), 'masyu', PACKED, 'cut short'],
    [linkOfText('10,10,38'), 'masyu', PACKED, 'first version'],
    [drawn({}, { grid: 'hex,3,2' }), 'masyu', PACKED, 'has a "hex" grid'],
    [drawn({}, { grid: 'square,201,1', cells: [412, 200] }), 'masyu', PACKED, 'at most 200 x 200'],
    [drawn('{'), 'masyu', PACKED, 'damaged in its drawing'],
    [drawn({ number: { 17: ['3', 1, '1'] } }), 'yajilin', PACKED, 'the number at r1c2 has no arrow'],
    [drawn({}), 'alice', 1, 'only pencil puzzles'],
    [drawn({}), undefined, 1, 'say what it is with --type'],
  ])('a bad link is refused at its place (%#)', (link, type, column, message) => {
    expect(parseAll(link, { type })).toMatchObject([{ line: 1, column, message: expect.stringContaining(message) }]);
  });

  test.each([
    ['by deflate', () => Buffer.alloc(65 * 2 ** 20, ' ')],
    ['by its short forms', () => 'z8'.repeat(5 * 2 ** 20)],
  ])('a link that grows beyond the limit %s is refused', (_, text) => {
    expect(() => parse(linkOfText(text()), { type: 'masyu' })).toThrow('more than the limit of 64 MiB');
  });

  test('a damaged link gives a puzzle that can be saved and read again, or an error', () => {
    const names = typeNames('pencil');
    const texts = names.map((name) => written(parse(exampleText(name))).text.replace(/,[^,]*%2Dtype:/, ',type:'));
    const values = [
      'null',
      '[]',
      '{}',
      '-1',
      '1e9',
      '0.5',
      '7',
      '"x"',
      '"_"',
      '"__proto__"',
      '[[1]]',
      '{"toString":1}',
      '',
      '\n',
    ];
    const edits = fc.array(fc.tuple(fc.noBias(fc.nat(9999)), fc.constantFrom(...values)), { maxLength: 3 });
    const pick = fc.nat(names.length - 1);
    const property = fc.property(pick, fc.option(pick), edits, (index, other, damage) => {
      const parts = texts[index].split(/("[^"]*"|\[[^[\]]*\]|\d+)/);
      for (const [roll, value] of damage) parts[(roll % (parts.length - 1)) | 1] = value;
      const link = linkOfText(parts.join(''));
      const [found] = parseAll(link, { type: names[other ?? index] });
      if (found instanceof InputError) expect(found.column).toBeLessThanOrEqual(link.length);
      else expect(parse(format(found))).toEqual(found);
    });
    fc.assert(property, runs(300));
  });
});
