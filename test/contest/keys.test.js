import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { matches, normalised, shapeOf } from '../../src/contest/keys.ts';
import { fulfil } from '../../src/contest/making.ts';
import { questionsOf } from '../../src/contest/material.ts';
import { zooCommissions } from '../../src/contest/zoo.ts';
import { bulbsPerRow, check, definePencilPuzzle, fullLoop, parse, singleLoop } from '../../src/index.ts';
import { registryOf } from '../../src/workshop/documents.ts';

const exampleOf = (name) => parse(readFileSync(`examples/${name}`));
const questionOf = (puzzle) => questionsOf([{ puzzle, result: check(puzzle) }])[0];

function markOf(text, { shape, normalKey }) {
  const normal = normalised(text, shape);
  return normal === undefined ? 'misshapen' : matches(normal, normalKey) ? 'right' : 'wrong';
}

test.each(readdirSync('examples').filter((name) => name.endsWith('.puzzle')))(
  '%s has a key with a known shape',
  (name) => {
    const question = questionOf(exampleOf(name));
    const { key } = question;
    const wide = key.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));
    const withCommas = [' ', '， ', '、', '､', '،', ';'].map((comma) => key.replaceAll(',', comma));
    for (const typed of [key, ` ${key.toLowerCase()} `, wide, `\u200e${key}\u200b`, ...withCommas])
      expect(markOf(typed, question), typed).toBe('right');
    expect(markOf(`${key}1`, question)).not.toBe('right');
    expect(markOf(`${key}?`, question)).toBe(/^The nodes/.test(question.says) ? 'wrong' : 'misshapen');
  },
);

test.each([
  ['10,1,1', 'right'],
  ['1011', 'right'],
  ['10,11', 'right'],
  ['1,0,10', 'wrong'],
  ['1010', 'misshapen'],
  ['11,1,1', 'misshapen'],
  ['10,1', 'wrong'],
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
  ['lar', '5,1111111111', '123,2222222222'],
  ['masyu', '2', '2222222222222'],
])('the shape of a %s key does not tell how long it is', (name, ...keys) => {
  const question = questionOf(exampleOf(`${name}.puzzle`));
  expect(keys.map((key) => markOf(key, question))).toEqual(['wrong', 'wrong']);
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

const ZOO = zooCommissions(registryOf({}));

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
