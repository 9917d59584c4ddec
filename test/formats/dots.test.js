import { expect, test } from 'vitest';
import { parseAll } from '../../src/index.ts';

test.each([
  ['. o . o', 4],
  ['. o . o . .', 6],
])('a lattice of tokens is refused at the uneven row "%s"', (row, count) => {
  const [error] = parseAll(`type: spiral-galaxies\ndots:\n+ . + . +\n${row}\n+ . + . +\n`);
  expect(error).toMatchObject({ line: 4, message: `this row of dots: has ${count} tokens, but the others have 5` });
});
