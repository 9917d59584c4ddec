import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { matches, readEntry } from '../../src/contest/keys.ts';
import { fulfil } from '../../src/contest/making.ts';
import { questionsOf } from '../../src/contest/material.ts';
import { shapeOf } from '../../src/contest/shapes.ts';
import { weaknessOf } from '../../src/contest/weak-keys.ts';
import { zooCommissions } from '../../src/contest/zoo.ts';
import { bulbsPerRow, check, definePencilPuzzle, fullLoop, generate, parse, singleLoop } from '../../src/index.ts';
import { registryOf } from '../../src/workshop/built-in.ts';
import { entryOf } from '../../src/workshop/entries.ts';
import { exampleText, file } from '../support/examples.js';

const exampleOf = (name) => parse(readFileSync(`examples/${name}`));
const questionOf = (puzzle) => questionsOf([{ puzzle, result: check(puzzle) }])[0];

function markOf(text, { shape, normalKey }) {
  const { normal } = readEntry(text, shape);
  return normal === undefined ? 'misshapen' : matches(normal, normalKey) ? 'right' : 'wrong';
}

test.each(readdirSync('examples').filter((name) => name.endsWith('.puzzle')))(
  '%s has a key that needs solving, with a shape that is checked',
  (name) => {
    const puzzle = exampleOf(name);
    expect(weaknessOf(puzzle, check(puzzle), {})).toBeUndefined();
    const question = questionOf(puzzle);
    const { key } = question;
    const wide = key.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));
    const withCommas = [' ', '， ', '、', '､', '،', ';'].map((comma) => key.replaceAll(',', comma));
    for (const typed of [key, ` ${key.toLowerCase()} `, wide, `\u200e${key}\u200b`, ...withCommas])
      expect(markOf(typed, question), typed).toBe('right');
    expect(markOf(`${key}1`, question)).not.toBe('right');
    expect(markOf(`${key}?`, question)).toBe('misshapen');
    const bare = key.replaceAll(',', '');
    for (let place = 1; place < bare.length; place++) {
      const typed = `${bare.slice(0, place)},${bare.slice(place)}`;
      // A fractal maze's terminals need no commas between them, once its length has one after it.
      const isInPlace = typed === key || (name === 'fractal.puzzle' && place === key.indexOf(','));
      expect(markOf(typed, question), typed).toBe(isInPlace ? 'right' : 'misshapen');
    }
  },
);

test.each([
  ['10,1,1', 'right'],
  ['1011', 'right'],
  ['10 1 1', 'right'],
  ['10,11', 'misshapen'],
  ['1,0,10', 'wrong'],
  ['1010', 'misshapen'],
  ['11,1,1', 'misshapen'],
  ['10,1', 'misshapen'],
  ['10', 'misshapen'],
])('for three rows of ten cells and the key 10,1,1, %s is %s', (text, mark) => {
  const shape = shapeOf({ kind: 'numbers', count: 3, most: 10 });
  expect(markOf(text, { shape, normalKey: '10,1,1' })).toBe(mark);
});

test('a list keeps its commas where its items differ in length', () => {
  expect(matches('123', '1,23')).toBe(false);
  expect(matches('12,3', '1,2,3')).toBe(false);
  expect(matches('123', '1,2,3')).toBe(true);
});

test.each([
  ['double-back-country-road', 'AB', 'ABCD'],
  ['lar', '5,111111', '123,222222'],
  ['fractal', '3,1,2', '1000,1,1,1,1,1,1,1,1,1,1,1,1'],
  ['equation', '1,2', '10,20,30,40,50,60,70,80'],
  ['two-turn', 'a,F', 'a,b,a,b,a,b,a,b,a,b,a,b,a,b,a,b,F'],
])('the shape of a %s key does not tell how long the solution is', (name, ...keys) => {
  const question = questionOf(exampleOf(`${name}.puzzle`));
  expect(keys.map((key) => markOf(key, question))).toEqual(['wrong', 'wrong']);
});

test.each([
  ['lar', '24,23935', 'it has 5 digits after the comma'],
  ['lar', '2,4239335', 'it has 7 digits after the comma'],
  ['lar', '24 23935', 'it has 5 digits after the comma'],
  ['lar', '24', 'it has 2 digits'],
  ['masyu', '4', 'it has 1 digit'],
  ['masyu', '400,6424', 'it has 1 comma'],
  ['line-nurikabe', '011110,01011011', 'it has 6 digits before the comma'],
  ['line-nurikabe', '0111100,1011012', '"2" does not belong in it'],
  ['international-borders', '7,6,3,2,1,26', 'it has 6 numbers'],
  ['international-borders', '7,6,3,2,1,2,8', '8 is above 7'],
  ['double-back', 'ABCFHGE', 'it lacks D'],
  ['double-back', 'BCFHGEDA', 'it does not begin with A'],
  ['double-back', 'ABCFHGEDA', 'it has A twice'],
  ['wall', '14', 'it has 2 digits'],
  ['wall', '3255,44222,159', 'it has 5 digits in part 2'],
  ['fractal', '12', 'it is only a number'],
  ['fractal', '12,5,4,3', 'it has 3 terminals where a length of 12 needs 11'],
  ['fractal', 'yes', 'it does not begin with a number and a comma'],
  ['fractal', '12,5,4,7', 'there is no terminal "7"'],
  ['two-turn', 'a,b,z', 'there is no node "Z"'],
  ['equation', '9,3,1', 'it has 3 numbers'],
])('a solver who enters a %s key as %s is told that %s', (name, text, fault) => {
  expect(readEntry(text, questionOf(exampleOf(`${name}.puzzle`)).shape)).toEqual({ fault });
});

test.each([
  ['lar', '24239335', '24 239335', '24, 239 335', '024,239335', '24,2,3,9,3,3,5'],
  ['masyu', '4,0,0,6,4,2,4', '400 6424'],
  ['line-nurikabe', '01111001011011', '0111100 1011011'],
  ['double-back', 'a, b, c, f, h, g, e, d'],
  ['fractal', '12, 54313612326', '12 5 4 3 1 3 6 1 2 3 2 6'],
  ['two-turn', 'abejnkjimnolf'],
])('a %s key may be typed in any way that leaves no doubt', (name, ...texts) => {
  const question = questionOf(exampleOf(`${name}.puzzle`));
  expect(texts.filter((text) => markOf(text, question) !== 'right')).toEqual([]);
});

test.each([
  ['a loop that leaves rows out', 'type: masyu / grid: / * . . / . . . / . . * / . . . / . . .', '20200'],
  ['a low board, by columns', 'type: nurikabe / grid: / 2 . . . 2 / . . . . .', '11211'],
  ['a flat wall maze', 'type: wall / grid: / S . . / # # . / F . .', '313,223'],
  ['a wall maze with floors', exampleText('wall'), '3255,442221,159'],
  ['a move of several steps', exampleText('one-two-three'), '12,44023'],
])('the key of %s', (_, text, key) => {
  expect(questionOf(parse(file(text))).key).toBe(key);
});

test("a large wall maze's key is short, and says which lines it counts", () => {
  const { key, says } = questionOf(generate('wall', { size: '50x30', seed: 1 }));
  expect(key).toMatch(/^\d{10},\d{10}$/);
  expect(says).toContain('for rows 5, 10 and so on from the top, then for columns 3, 6 and so on from the left');
});

test('a fractal route that is too long to list has the key that the listed route would have', () => {
  const passages = [
    { name: 'route', route: ['+', 'A.1', 'A.2', '-'], through: [null, '1>2', null] },
    { name: '1>2', route: ['1', 'B.3', 'B.4', '2'], through: [null, '3>4', null] },
    { name: '3>4', route: ['3', '4'], through: [null] },
  ];
  const route = ['+', 'A.1', 'A.B.3', 'A.B.4', 'A.2', '-'];
  const keyOf = (solution) => entryOf(exampleOf('fractal.puzzle'), { solutions: [solution], length: 5 }).key;
  expect([keyOf({ passages }), keyOf({ route })]).toEqual(['5,1,3,4,2', '5,1,3,4,2']);
});

test('a grid that may be turned as a whole has one key, whichever way up it was finished', () => {
  const puzzle = { ...exampleOf('some-assembly.puzzle'), rows: 2, columns: 2, keys: { fixed: 'none' } };
  const keyOf = (rows, start, finish) =>
    entryOf(puzzle, { solutions: [{ grid: rows.map((row) => row.split(' ')), route: [start, finish] }] }).key;
  expect([
    keyOf(['F <', '^> ^'], [1, 1], [0, 0]),
    keyOf(['>v F', '> ^'], [1, 0], [0, 1]),
    keyOf(['v v<', '> F'], [0, 0], [1, 1]),
    keyOf(['v <', 'F ^<'], [0, 1], [1, 0]),
  ]).toEqual(['02', '02', '02', '02']);
});

const withLetters = (name, rows) => exampleText(name).replace(/letters:.*/s, file(`letters: / ${rows}`));
const EMPTY_ROW = '. . . . . . .';

test.each([
  [
    'is its letters in alphabetical order',
    exampleText('double-back').replace(/[D-H]/g, (own) => 'HGDFE'['DEFGH'.indexOf(own)]),
  ],
  [
    'is its letters as they stand round the board',
    withLetters(
      'double-back',
      `C . . H . . B / ${EMPTY_ROW} / ${EMPTY_ROW} / F . . . . . E / ${EMPTY_ROW} / ${EMPTY_ROW} / A . . D . . G`,
    ),
  ],
  ['is so short that it could be guessed', exampleText('castle-wall').replace(/[D-F]/g, '.')],
  ['has so few of one digit that it could be guessed', exampleText('out-of-sight').replace('r3 r6 c5', 'r3 c5')],
  ['leaves only 6 cells to work out', exampleText('line-nurikabe').replace(/marked:.*/, 'marked: r3 r3')],
  ['only repeats itself', 'type: wall\ngrid:\nS . . . F\n'],
])('a key is weak if it %s', (weakness, text) => {
  const puzzle = parse(text);
  expect(weaknessOf(puzzle, check(puzzle), {})).toBe(weakness);
});

test("a setter's own key has the shape that it states, whatever its words", () => {
  const questionWith = (shape) => {
    const key = { says: bulbsPerRow().says, uses: ['loop'], of: () => '120', shape };
    const type = definePencilPuzzle({ name: 'own', rules: [singleLoop(), fullLoop()], key });
    return questionOf(parse('type: own\ngrid:\n. .\n. .\n', { types: [type] }));
  };
  const marksWith = (shape) => ['1 2,0', '121', '123', 'AB'].map((text) => markOf(text, questionWith(shape)));
  expect(marksWith(undefined)).toEqual(['right', 'wrong', 'wrong', 'wrong']);
  const ternary = ({ rows }) => ({ kind: 'digits', count: rows + 1, most: 2 });
  expect(marksWith(ternary)).toEqual(['right', 'wrong', 'misshapen', 'misshapen']);
  expect(() => questionWith(() => ({ kind: 'digits', count: 4 }))).toThrow(
    '"120", but its type says that it is 4 digits',
  );
});

test('solvers are told the order of marked lines', () => {
  const text = readFileSync('examples/line-nurikabe.puzzle', 'utf8').replace(/^marked:.*/m, 'marked: C2 r1');
  expect(questionOf(parse(text)).says).toMatch(/ Here: column 2, then row 1\.$/);
});

const ZOO = zooCommissions(registryOf());

test('the Zoo has 8 babies worth 250, 12 adults worth 750, and 12 practice puzzles', () => {
  const sumOf = (own) => [own.length, own.reduce((sum, { keys }) => sum + Number(keys.points), 0)];
  expect(sumOf(ZOO.filter(({ path, order }) => /baby/.test(path) && order.difficulty === 'easy'))).toEqual([8, 250]);
  expect(sumOf(ZOO.filter(({ order }) => order.size === '10x10' && order.difficulty === 'hard'))).toEqual([12, 750]);
  expect(new Set(ZOO.filter(({ path }) => /^practice\//.test(path)).map(({ typeName }) => typeName)).size).toBe(12);
});

test("a Zoo's puzzle follows from the seed, which it does not show, and has a strong key", () => {
  const text = fulfil(ZOO[0], 123456789, {});
  expect(fulfil(ZOO[0], 123456789, {})).toBe(text);
  expect(fulfil(ZOO[0], 123456790, {})).not.toBe(text);
  expect(text).not.toContain('123456789');
  expect(text).toContain('section: Aliens\npoints: 30');
  expect(check(parse(text), { explain: true })).toMatchObject({
    sound: true,
    analysis: { weakKey: false, difficulty: 'easy' },
  });
});
