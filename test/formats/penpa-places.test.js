// Penpa+ links with clues beside the cells, and with the marks of the newer layers.
import { expect, test } from 'vitest';
import { format, parse } from '../../src/index.ts';
import { file } from '../support/examples.js';
import { drawn, opened } from '../support/penpa.js';

const write = (text) => opened(format(parse(file(text)), { to: 'penpa' }));

test.each([
  [
    'type: hashi / grid: / 3.2 / 1..',
    '[[],["16,17,2","16,23,1","17,18,2"],[],[],[],[]]',
    'loopline',
    '"combi"~["hashi",3]',
  ],
  [
    'type: shikaku / grid: / 3.. / ..3',
    '[[],[],["57,58,1","58,59,1","59,60,1"],[],[],[]]',
    'loopedge',
    '"combi"~["edgesub",3]',
  ],
  ['type: slant / corners: / 1.0 / ...', '[[],[],["37,44,1","38,45,1"],[],[],[]]', 'loopedge', '"lineE"~["2",3]'],
  ['type: star-battle / regions: / a', '[[],[],[],[],[],["12,1E"]]', 'star', '"combi"~["star",3]'],
  [
    'type: skyscrapers / top: 1 . / left: . .',
    '[[],[],[],[],["27,2","28,1","35,1","36,2"],[]]',
    'number',
    '"sudoku"~["1",9]',
  ],
])('%s has the answer that Penpa+ would list, and its tool', (text, answer, kind, tool) => {
  const { answer: written, lines } = write(text);
  expect([written, lines[7]]).toEqual([answer, `{"sol_${kind}":true}`]);
  expect(lines[2].endsWith(tool)).toBe(true);
});

test('margins are all there, with the pointers of the key beyond them', () => {
  const { lines, layer } = write('type: skyscrapers / marked: r1 / top: 1 . / left: . .');
  expect([lines[1], Object.values(layer.symbol)]).toEqual(['[1,1,2,1]', [[2, 'triright_M', 1]]]);
});

function read(layer, tag, rules = '') {
  const warnings = [];
  const puzzle = parse(drawn(layer, { tags: [tag], rest: `,,,,${rules}` }), {
    onWarning: (words) => warnings.push(words),
  });
  return [format(puzzle), warnings];
}

test.each([
  [
    'skyscrapers',
    { number: { 10: ['2', 1, '1'], 26: ['3', 1, '1'], 16: ['1', 1, '1'] } },
    'type: skyscrapers / grid: / 1 . . / . . . / top: . 2 . / bottom: . . . / left: . . / right: . 3',
  ],
  [
    'slant (gokigen)',
    { number: { 50: ['1', 6, '1'], 58: [' ', 6, '1'] } },
    'type: slant / corners: / 1 . . . / . ? . . / . . . .',
  ],
  [
    'hashiwokakero (hashi/bridges)',
    { number: { 16: ['2', 6, '1'], 18: [' ', 6, '1'] } },
    'type: hashi / grid: / 2 . ? / . . .',
  ],
])('a drawing tagged %s is read', (tag, layer, text) => {
  expect(read(layer, tag)).toEqual([format(parse(file(text))), []]);
});

test('what is no clue of a margin is named by its place', () => {
  expect(() => read({ number: { 10: ['x', 1, '1'] } }, 'skyscrapers')).toThrow('the text "x" at the top of column 2');
});

test('the number of stars is read from beside the board or from the rules, and never guessed', () => {
  const beside = { number: { 10: ['2', 1, '1'] }, symbol: { 11: [2, 'star', 2] } };
  expect(read(beside, 'starbattle')[0]).toContain('stars: 2');
  expect(read({}, 'starbattle', 'type: star-battle%2Dstars: 3')[0]).toContain('stars: 3');
  expect(() => read({}, 'starbattle')).toThrow('does not show its number of stars');
});
