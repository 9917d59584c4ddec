// Margins whose clues are lists, and the fleet that follows a board in a link.
import { describe, expect, test } from 'vitest';
import { format, parse } from '../../src/index.ts';

const CLEAN = 'type: nonogram\ntop:\n2\n1\n1\n1\nleft:\n1 2\n2\n';

describe('a margin of lists', () => {
  test.each([
    ['on one line', 'top: 2 1 1 1\nleft: 1+2 2'],
    ['with commas', 'top:\n2\n1\n1\n1\nleft:\n1,2\n2'],
    ['flush right in a spreadsheet', 'top:,2,1,1,1\nleft:\n1,2\n,2'],
  ])('is read %s', (_, text) => {
    expect(format(parse(`type: nonogram\n${text}`))).toBe(CLEAN);
  });

  test('is refused if its numbers are stacked above their columns', () => {
    expect(() => parse('type: nonogram\ntop:\n,1\n2,1\nleft: 2 1 1')).toThrow('each column on one line');
  });

  test('is refused at a blank line, which may or may not be a row', () => {
    expect(() => parse('type: nonogram\ntop: 1 1\nleft:\n1\n\n1')).toThrow('write 0 for an empty line');
  });

  test('keeps a long run of a single column whole', () => {
    const puzzle = parse(`type: nonogram\ntop: 12\nleft: ${'1 '.repeat(12)}`);
    expect(parse(format(puzzle)).blocks.top).toEqual([['12']]);
  });

  test('comes back from Penpa+', () => {
    expect(format(parse(format(parse(CLEAN), { to: 'penpa' })))).toBe(CLEAN);
  });

  test('makes no link if a line has no clue, which a link would show as an empty line', () => {
    expect(() => format(parse('type: nonogram\ntop: 1 .\nleft: 1 1'), { to: 'puzzlink' })).toThrow('without a clue');
  });
});

describe('a fleet in a link', () => {
  const BOARD = 'https://puzz.link/p?battleship/3/3/lo';

  test.each([
    ['//c', '3 2 2 1 1 1'],
    ['/2/11g/31s', '3 1'],
  ])('is read and written as %s', (bank, fleet) => {
    const puzzle = parse(BOARD + bank);
    expect(puzzle.keys.fleet).toBe(fleet);
    expect(format(puzzle, { to: 'puzzlink' }).trim()).toBe(BOARD + bank);
  });

  test.each([
    ['', 'missing or cut short'],
    ['/2/11g', 'missing or cut short'],
    ['//p', 'only straight ships'],
    ['/1/22u', 'no straight line'],
  ])('is refused as "%s"', (bank, words) => {
    expect(() => parse(BOARD + bank)).toThrow(words);
  });
});
