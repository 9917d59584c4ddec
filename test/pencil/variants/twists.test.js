// Each twist on numbers in each genre that has some. One more widely: RUNS=10 npx vitest run twists -t 'tapa with cipher'
import { expect, test } from 'vitest';
import { check, format, InputError, parse, render, verify } from '../../../src/index.ts';
import { registryOf } from '../../../src/workshop/built-in.ts';
import { typesOf } from '../../support/examples.js';
import { ruleSetOf, smallBoards, untilUseful } from '../../support/pencil/boards.js';
import { compareWithBruteForce } from '../../support/pencil/brute-force.js';
import { RUNS, randomFor } from '../../support/runs.js';

const TWISTS = ['cipher', 'liars', 'off-by-one'];

const twisted = [];
const refused = [];
const seen = new Set();
for (const genre of typesOf('pencil')) {
  for (const twist of TWISTS) {
    const name = `${genre.name} with ${twist}`;
    try {
      const type = registryOf().require(name);
      const hidden = ruleSetOf(type).rules.filter(({ tokens }) => tokens?.some(({ hides }) => hides));
      const label = [twist, ...hidden.map((rule) => rule.name)].join();
      if (!seen.has(label)) twisted.push([name, type]);
      seen.add(label);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refused.push([genre.name, error.message]);
    }
  }
}

test('a twist is refused only where no number counts anything by itself', () => {
  const withNumbers = refused.filter(([, message]) => !message.includes('no rule here has a clue with a number'));
  const genres = [...new Set(withNumbers.map(([genre]) => genre))];
  expect(genres.sort()).toEqual(['araf', 'hitori', 'liar-slitherlink', 'numberlink']);
});

test.each(twisted)('%s allows what brute force finds', (name, type) => {
  const random = randomFor(name);
  untilUseful(RUNS, smallBoards(type, random, []), (small) => {
    const { answers, refusing } = compareWithBruteForce(ruleSetOf(type), small, random, { checks: 150 * RUNS });
    expect(format(parse(format(small.puzzle)))).toBe(format(small.puzzle));
    return answers.length > 0 && refusing.size > 0;
  });
});

const puzzleOf = (type, rule, rows) => parse(`type: ${type}\nwith: ${rule}\ngrid:\n${rows.replaceAll(' / ', '\n')}`);

test.each([
  // The islands of a row of four are 1 and 2, or 2 and 1.
  ['nurikabe', 'cipher', 'A . . B', 2],
  ['nurikabe', 'cipher', 'A . . A', 1],
  ['nurikabe', 'cipher', 'A . B', 0],
  ['nurikabe', 'cipher', 'a . 1', 1],
  ['nurikabe', 'off-by-one', '0 . . 3', 1],
  ['nurikabe', 'off-by-one', '2 . . 2', 1],
  ['nurikabe', 'off-by-one', '1 . . 1', 0],
  ['slitherlink', 'off-by-one', '5', 1],
  ['slitherlink', 'off-by-one', '4', 0],
  ['nurikabe', 'liars', '2', 1],
  ['nurikabe', 'liars', '1', 0],
  // Both are false, and at most one of the two other cells is shaded.
  ['tapa', 'liars', '11 . / . 11', 3],
  ['tapa', 'liars', '0 . / . 0', 2],
  ['tapa', 'liars', '1 . / . 1', 1],
])('%s with %s on %s has %i solutions', (type, rule, rows, count) => {
  expect(check(puzzleOf(type, rule, rows), { maxSolutions: 10 }).count).toBe(count);
});

test('a letter is drawn where its number would be, and named in a mistake', () => {
  const puzzle = puzzleOf('yajilin', 'cipher', 'A> . . / . . . / Av . .');
  expect(render(puzzle)).toMatch(/A→/);
  const wrong = verify(puzzleOf('nurikabe', 'cipher', 'A . . A'), '. . # .');
  expect(wrong.mistakes).toMatchObject([{ problem: 'no one number fits every A' }]);
});

test('two twists on numbers are refused', () => {
  expect(() => puzzleOf('tapa', 'cipher, liars', '.')).toThrow('cipher and liars both change what the numbers mean');
});

test('a hidden number may be larger than the board where the digits are, and the rules give its limit', () => {
  const puzzle = parse(
    'type: skyscrapers\nwithout: latin-square, parks, heights-seen\nwith: digits 40, cipher\ngrid:\nA',
  );
  expect(check(puzzle, { maxSolutions: 99 }).count).toBe(40);
  expect(puzzle.type.rulesFor(puzzle).at(-1)).toMatch('No true number is larger than 99.');
});
