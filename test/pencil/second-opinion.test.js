// `convert --to dimacs`, and what CaDiCaL makes of it. The benchmark asks about thousands of boards.
import { describe, expect, test } from 'vitest';
import { check, format, parse } from '../../src/index.ts';
import { isSatisfiable, secondOpinion } from '../support/cadical.js';
import { mazewright, scratch } from '../support/command.js';
import { exampleText, file, typeNames } from '../support/examples.js';
import { edited, solvedExample, thinned } from '../support/pencil/boards.js';
import { RUNS, randomFor } from '../support/runs.js';

const SECONDS = 60;
const { save } = scratch();

function expectAgreement(puzzle) {
  const { verdict } = check(puzzle);
  const formula = format(puzzle, { to: 'dimacs', excludeSolution: true });
  expect(secondOpinion(formula, verdict !== 'none', SECONDS), format(puzzle)).toBe(verdict);
}

test.each(typeNames('pencil'))('CaDiCaL agrees about %s, as it is or after changes', (name) => {
  const random = randomFor(name);
  const example = solvedExample(name);
  const puzzles = [example.puzzle, thinned(example, 20, random), edited(example.puzzle, 1, random)];
  for (const puzzle of random.shuffled(puzzles).slice(0, RUNS)) expectAgreement(puzzle);
});

test.each([
  ['a group far larger than any given', 'type: fillomino / grid: / 1 . . . / . . . . / . . . . / . . . 1'],
  ['islands of unknown size', 'type: nurikabe / grid: / ? . . . / . . . . / . . ? . / . . . .'],
  ['large numbers in cipher', 'type: kurotto / with: cipher / grid: / A . . . / . . . . / . . B . / . . . .'],
])('CaDiCaL agrees about %s', (_, text) => expectAgreement(parse(file(text))));

describe('the command', () => {
  const convert = (...words) => mazewright(['convert', ...words]);

  test('names the literals of the answer, and counts its variables and clauses rightly', async () => {
    const { stdout } = await convert(save('a.puzzle', file('type: nurikabe / grid: / 1 . / . .')), '--to', 'dimacs');
    const literalOf = (cell) => Number(new RegExp(`^c (-?\\d+): ${cell} is shaded$`, 'm').exec(stdout)[1]);
    const [, variables, count] = /^p cnf (\d+) (\d+)$/m.exec(stdout).map(Number);
    const clauses = stdout.match(/^[-\d].*/gm);
    expect(clauses).toHaveLength(count);
    expect(Math.max(...clauses.join(' ').split(' ').map(Math.abs))).toBeLessThanOrEqual(variables);
    const allows = (literal) =>
      isSatisfiable(`p cnf ${variables} ${count + 1}\n${clauses.join('\n')}\n${literal} 0\n`, SECONDS);
    expect(['r1c2', 'r2c2'].map((cell) => allows(literalOf(cell)))).toEqual([true, true]);
    expect(allows(-literalOf('r2c2'))).toBe(false);
  });

  test.each(['kenken', 'minesweeper', 'pipelink'])("confirms a setter's own %s", async (name) => {
    const path = `examples/rules/${name}`;
    const { stdout } = await convert(
      `${path}.puzzle`,
      '--rules',
      `${path}.mjs`,
      '--to',
      'dimacs',
      '--exclude-solution',
    );
    expect(secondOpinion(stdout, true, SECONDS)).toBe('unique');
  });

  test.each([
    [exampleText('lar'), ['--to', 'dimacs'], 'dimacs holds only pencil puzzles, and this is lar'],
    [`${exampleText('akari')}---\n${exampleText('akari')}`, ['--to', 'dimacs'], 'a DIMACS file holds one puzzle'],
    [exampleText('akari'), ['--to', 'json', '--exclude-solution'], '--exclude-solution applies only to --to dimacs'],
    [
      `type: akari\ngrid:\n${`${'. '.repeat(100)}\n`.repeat(101)}`,
      ['--to', 'dimacs'],
      'boards of at most 10000 cells, and this has 10100',
    ],
  ])('refuses what it cannot write: %#', async (text, flags, message) => {
    const { status, stdout, stderr } = await convert(save('b.puzzle', text), ...flags);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(message);
  });
});
