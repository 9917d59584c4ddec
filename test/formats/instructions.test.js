// `instructions:` in files and links, and the rules that a Penpa+ link carries.
import { readFileSync } from 'node:fs';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readShareLink, shareFragment } from '../../src/formats/play-link/play-link.ts';
import { format, parse, parseAll } from '../../src/index.ts';
import { publicText, rulesOf } from '../../src/workshop/presentation.ts';
import { exampleText, file } from '../support/examples.js';

const BOARD = 'grid:\n* . .\n. . .\n. . .\n';
const LINES = ['Zeichne einen Rundweg, 100% <b>allein</b>.', 'Tipp: 黒丸で曲がる。', 'https://example.org/regeln'];
const TEXT = `type: masyu\ninstructions:\n${LINES.join('\n')}\n${BOARD}`;

function read(text) {
  const warnings = [];
  return { puzzle: parse(text, { onWarning: (message) => warnings.push(message) }), warnings };
}

test.each([
  ['a block', TEXT],
  ['a block with blank lines and CRLF', TEXT.replaceAll('\n', '\r\n\r\n')],
  ['a block before the type', `Instructions:\n${LINES.join('\n')}\ntype: masyu\n${BOARD}`],
  ['a block after notes', TEXT.replace('instructions:', 'notes:\nFor Monday.\ninstructions:')],
  ["a spreadsheet's field", `type:,masyu\ninstructions:,"${LINES.join('\n')}"\n${BOARD}`],
])('%s replaces the rules', (_name, text) => {
  expect(parseAll(text).map(rulesOf)).toEqual([LINES]);
});

test('one line will do, and an empty key leaves the rules', () => {
  expect(rulesOf(parse(`type: masyu\ninstructions: Draw a loop.\n${BOARD}`))).toEqual(['Draw a loop.']);
  expect(rulesOf(parse(`type: masyu\ninstructions:\n${BOARD}`))).toEqual(rulesOf(parse(`type: masyu\n${BOARD}`)));
});

test('a sentence of the notes that begins with the word stays a note', () => {
  const notes = 'For Monday.\nInstructions: see last week.\nHave fun.';
  const puzzle = parse(`type: masyu\nnotes:\n${notes}\n${BOARD}`);
  expect([puzzle.keys, parse(format(puzzle)).keys]).toEqual([{ notes }, { notes }]);
});

test('the key within notes loses none of the lines after it', () => {
  const { keys } = parse(`type: masyu\nnotes:\nFor Monday.\ninstructions: Draw.\nHave fun.\n${BOARD}`);
  expect(keys).toEqual({ notes: 'For Monday.', instructions: 'Draw.\nHave fun.' });
});

test('a mistyped key among them is an error', () => {
  expect(() => parse(TEXT.replace('grid:', 'full = yes\ngrid:'))).toThrow('looks like a key');
});

test('lines that would end the block are written so that they do not', () => {
  const instructions = 'Draw a loop.\ntitle: none\n---\n// and no more';
  const puzzle = parse(TEXT);
  expect(parse(format({ ...puzzle, keys: { instructions } })).keys).toEqual({ instructions });
});

test.each([
  ['a puzzle file', (puzzle) => format(puzzle)],
  ['a play link', (puzzle) => readShareLink(shareFragment(publicText(puzzle)))],
  ['a Penpa+ link', (puzzle) => format(puzzle, { to: 'penpa', answerCheck: false, onWarning: expect.unreachable })],
])('%s carries them', (_name, write) => {
  const { puzzle, warnings } = read(write(parse(TEXT)));
  expect([rulesOf(puzzle), warnings]).toEqual([LINES, []]);
});

test.each(['puzzlink', 'pzprv3'])('%s has no place for them, and says so', (to) => {
  const warnings = [];
  format(parse(TEXT), { to, onWarning: (message) => warnings.push(message) });
  expect(warnings).toEqual([expect.stringContaining('instructions:')]);
});

test('they stand for every goal of a maze', () => {
  const { goals } = parse(file('type: one-way-turn / instructions: Go. / also: forbid=right / grid: / S . F'));
  expect(goals.map(rulesOf)).toEqual([['Go.']]);
});

describe('a Penpa+ link of ours', () => {
  test('that 0.1.0 wrote is still known, although its rules are worded otherwise', () => {
    const links = readFileSync('test/formats/first-penpa-links.txt', 'utf8').trim().split('\n').map(read);
    expect(links.map(({ puzzle, warnings }) => [puzzle.type.name, puzzle.keys, warnings])).toEqual([
      ['line-nurikabe', { marked: 'r1' }, []],
      ['fillomino', { 'max-size': '9' }, []],
    ]);
  });

  test('whose rules someone has edited is not taken for its type', () => {
    const link = format(parse(exampleText('line-nurikabe')), { to: 'penpa', answerCheck: false }).trim();
    const [, head, data] = /^(.*p=)(.*)$/.exec(link);
    const edited = String(inflateRawSync(Buffer.from(data, 'base64'))).replace('5 consecutive', '4 consecutive');
    expect(() => parse(head + deflateRawSync(edited).toString('base64'))).toThrow('words its rules differently');
  });
});
