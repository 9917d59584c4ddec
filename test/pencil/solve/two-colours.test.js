// The reasoning that is added when both colours are connected must rule out no answer.
import { expect, test } from 'vitest';
import { Grid } from '../../../src/base/grid.ts';
import { check, definePencilPuzzle, shadedConnected, shadedReachEdge, unshadedConnected } from '../../../src/index.ts';

const isOneArea = (grid, isIn) => grid.areas(isIn).length < 2;
const reachesEdge = (grid, isIn) => grid.areas(isIn).every((area) => area.some((cell) => grid.around(cell).length < 4));

const SIZES = [
  [1, 5],
  [2, 4],
  [3, 3],
  [3, 4],
];

test.each([
  ['connected', shadedConnected, isOneArea],
  ['joined to the edge', shadedReachEdge, reachesEdge],
])('every filling is found whose unshaded cells are connected and whose shaded ones are %s', (_, rule, holds) => {
  const type = definePencilPuzzle({ name: 'two-colours', rules: [rule(), unshadedConnected()] });
  for (const [rows, columns] of SIZES) {
    const grid = new Grid(rows, columns);
    let expected = 0;
    for (let mask = 0; mask < 2 ** grid.size; mask++) {
      const isShaded = (cell) => ((mask >> cell) & 1) === 1;
      if (holds(grid, isShaded) && isOneArea(grid, (cell) => !isShaded(cell))) expected++;
    }
    const puzzle = { type, rows, columns, keys: {}, blocks: { grid: grid.toRows(grid.map(() => '.')) } };
    expect(check(puzzle, { maxSolutions: expected + 1 }).count, `${rows}x${columns}`).toBe(expected);
  }
});
