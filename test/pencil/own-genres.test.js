// The genres of examples/rules/, which are written from the manual alone.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { playedThrough } from '../support/pencil/player.js';
import { opened } from '../support/penpa.js';

const { check, format, generate, parse, render, verify } = library;
const NAMES = ['minesweeper', 'kenken', 'pipelink', 'own-star-battle'];
const types = await Promise.all(
  NAMES.map(async (name) => (await import(`../../examples/rules/${name}.mjs`)).default(library)),
);
const textOf = (name) => readFileSync(`examples/rules/${name}.puzzle`, 'utf8');
const puzzleOf = (name) => parse(textOf(name), { types });

describe.each(NAMES)('%s', (name) => {
  const puzzle = puzzleOf(name);

  test('takes at most 40 lines', () => {
    expect(readFileSync(`examples/rules/${name}.mjs`, 'utf8').trimEnd().split('\n').length).toBeLessThanOrEqual(40);
  });

  test('has one solution, which is right as JSON and as a drawing', () => {
    const { verdict, solutions } = check(puzzle);
    expect(verdict).toBe('unique');
    for (const answer of [JSON.stringify(solutions[0]), render(puzzle, { solution: solutions[0] })])
      expect(verify(puzzle, answer).correct).toBe(true);
  });

  test('is generated', () => {
    const warnings = [];
    const made = format(generate(name, { types, size: '5x5', difficulty: 'easy', seed: 1 }));
    expect(check(parse(made, { types, onWarning: (words) => warnings.push(words) })).verdict).toBe('unique');
    expect(warnings).toEqual([]);
  });

  test('is played', () => {
    expect(playedThrough(textOf(name), types).finished).toBeDefined();
  });

  test('goes to Penpa+ and back', () => {
    expect(parse(format(puzzle, { to: 'penpa' }), { types }).blocks).toEqual(puzzle.blocks);
  });
});

test('a new Minesweeper has numbers, and no blocked cell without one', () => {
  const { blocks } = generate('minesweeper', { types, size: '5x5', difficulty: 'easy', seed: 2 });
  expect(blocks.grid.flat().join('')).toMatch(/^[.0-8]+$/);
});

test('Penpa+ checks the mines with its own symbol for them', () => {
  const puzzle = puzzleOf('minesweeper');
  const mines = check(puzzle).solutions[0].symbols.join('').replaceAll('.', '');
  expect(JSON.stringify(opened(format(puzzle, { to: 'penpa' }))).match(/,4I/g)).toHaveLength(mines.length);
});

describe("a setter's Star Battle", () => {
  const puzzle = puzzleOf('own-star-battle');

  test('prints stars, and has the solution of the built-in one', () => {
    const [solution] = check(puzzle).solutions;
    expect(render(puzzle, { solution }).match(/★/g)).toHaveLength(puzzle.rows);
    expect(check(parse(textOf('own-star-battle').replace('own-', ''))).solutions).toEqual([solution]);
  });

  test.each(['puzzlink', 'pzprv3'])('is written and read as a variant in %s', (to) => {
    const written = format(puzzle, { to });
    expect(written).toContain('v:');
    const back = parse(written, { types, type: 'own-star-battle' });
    expect([back.type, check(back).solutions]).toEqual([puzzle.type, check(puzzle).solutions]);
  });

  test('is not read from a link with two stars', () => {
    const link = format(puzzle, { to: 'puzzlink' }).replace('/6/6/1/', '/6/6/2/');
    expect(() => parse(link, { types, type: 'own-star-battle' })).toThrow('this sets stars:');
  });
});
