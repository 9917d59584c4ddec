// No rule may lean on another that `without:` can take away. Wider: RUNS=10 npx vitest run variants/without
import { expect, test } from 'vitest';
import { InputError } from '../../../src/index.ts';
import { registryOf } from '../../../src/workshop/built-in.ts';
import { typesOf } from '../../support/examples.js';
import { ruleSetOf, smallBoards, untilUseful } from '../../support/pencil/boards.js';
import { compareWithBruteForce } from '../../support/pencil/brute-force.js';
import { RUNS, randomFor } from '../../support/runs.js';

/** Each genre with each of its rules gone, unless that is refused. */
const lessened = typesOf('pencil').flatMap((genre) =>
  genre.listedRules.flatMap(({ name, switchedBy, tokens, keys }) => {
    // The boards are those of the whole genre, so their clues and regions have to stay readable.
    if (!name || switchedBy || tokens || keys) return [];
    try {
      return [[`${genre.name} without ${name}`, genre, registryOf().require(`${genre.name} without ${name}`)]];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  }),
);

test('many rules can be taken away', () => expect(lessened.length).toBeGreaterThan(50));

test.each(lessened)('%s allows what brute force finds', (name, genre, type) => {
  const random = randomFor(name);
  untilUseful(RUNS, smallBoards(genre, random, []), (small) => {
    const puzzle = { ...small.puzzle, type };
    const { answers } = compareWithBruteForce(ruleSetOf(type), { ...small, puzzle }, random, { checks: 300 * RUNS });
    return answers.length > 0;
  });
});
