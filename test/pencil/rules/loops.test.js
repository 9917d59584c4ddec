// Rules of loop puzzles that follow puzz.link where the usual wording leaves them open.
import { expect, test } from 'vitest';
import { check, definePencilPuzzle, parse, pearls, regionCounts, singleLoop, verify } from '../../../src/index.ts';
import { file } from '../../support/examples.js';

/** Every loop on two rows of three cells. */
const LOOPS = {
  left: 'r1c1 r1c2 r2c2 r2c1',
  right: 'r1c2 r1c3 r2c3 r2c2',
  wide: 'r1c1 r1c2 r1c3 r2c3 r2c2 r2c1',
};

const steps = definePencilPuzzle({ name: 'steps', rules: [singleLoop(), pearls(), regionCounts()] });

test.each([
  ['type: masyu / grid: / ?.. / ...', 'left wide'],
  ['type: masyu / grid: / ?.. / ..?', 'wide'],
  ['type: masyu / grid: / ?o. / ...', 'wide'],
  ['type: castle-wall-masyu / grid: / . . ? / . . .', 'right wide'],
  ['type: steps / regions: / aaa / aaa / grid: / ?.. / ...', 'left right wide'],
  ['type: country-road / skip-regions: yes / regions: / aab / aab / grid: / 4.. / ...', 'left wide'],
  ['type: country-road / regions: / aab / aab / grid: / 4.. / ...', 'wide'],
  ['type: country-road / regions: / aaa / aaa', 'left right wide'],
  ['type: country-road / regions: / aaa / aaa / walls: / o.o.o.o / ....|.. / o.o.o.o / ....|.. / o.o.o.o', 'left'],
  [
    'type: country-road / regions: / aaa / aaa / walls: / o.o.o.o / ....|.. / o.o.o.o / ....... / o.o.o.o',
    'left right wide',
  ],
  ['type: country-road / skip-regions: yes / regions: / aab / aac', 'right wide'],
  ['type: double-back-country-road / skip-regions: yes / regions: / aab / aab', ''],
])('%s has the loops: %s', (text, names) => {
  const puzzle = parse(file(text), { types: [steps] });
  const legal = Object.keys(LOOPS).filter((name) => verify(puzzle, LOOPS[name]).correct);
  expect(legal.join(' ')).toBe(names);
  expect(check(puzzle, { maxSolutions: 9 }).count).toBe(legal.length);
});
