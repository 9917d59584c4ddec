import { expect, test } from 'vitest';
import { UNLIMITED } from '../../src/base/budget.ts';
import { DIRECTIONS, Grid } from '../../src/base/grid.ts';
import { FALSE, TRUE } from '../../src/sat/literal.ts';
import { PathEnumerator } from '../../src/sat/paths/enumerator.ts';
import { RUNS, randomFor } from '../support/runs.js';

const MOST_LAYOUTS = 150;

/** Every way to join each pair of ends, by walking. It gives up once there are too many. */
function walked(grid, steps, pairs) {
  const layouts = [];
  const taken = new Set(pairs.flat());
  const walk = (pair, cell, sides) => {
    for (const way of DIRECTIONS) {
      if (steps[4 * cell + way] === FALSE || layouts.length > MOST_LAYOUTS) continue;
      const next = grid.step(cell, way);
      const longer = [...sides, 4 * cell + way, 4 * next + (way ^ 2)];
      if (next === pairs[pair][1]) {
        if (pair + 1 === pairs.length) layouts.push(longer);
        else walk(pair + 1, pairs[pair + 1][0], longer);
      } else if (!taken.has(next)) {
        taken.add(next);
        walk(pair, next, longer);
        taken.delete(next);
      }
    }
  };
  walk(0, pairs[0][0], []);
  return layouts;
}

const sorted = (layouts) => layouts.map((sides) => [...sides].sort().join()).sort();

test.each([
  ['with its first clauses', Number.POSITIVE_INFINITY],
  ['with those that it keeps for hard boards', 0],
])('the enumerator lists the layouts that walking finds, %s', (title, patience) => {
  const random = randomFor(title);
  for (let solvable = 0; solvable < 60 * RUNS; ) {
    const grid = new Grid(3 + random.below(3), 4 + random.below(2));
    const cells = random.shuffled(grid.cells());
    const pairs = Array.from({ length: 2 + random.below(3) }, () => cells.splice(0, 2));
    const steps = Array.from(grid.sides, (next) => (next < 0 ? FALSE : TRUE));
    const walls = random.pick([0, 0, 10]);
    grid.eachPair((from, to, way) => {
      if (random.chance(walls)) steps[4 * from + way] = steps[4 * to + (way ^ 2)] = FALSE;
    });
    const expected = walked(grid, steps, pairs);
    if (expected.length > MOST_LAYOUTS) continue;
    const ends = pairs.flatMap((pair, name) => pair.map((cell) => ({ cell, names: [name] })));
    const enumerator = new PathEnumerator({ grid, steps, ends }, UNLIMITED, patience);
    enumerator.run(MOST_LAYOUTS + 1, Number.POSITIVE_INFINITY);
    expect(sorted(enumerator.layouts), `${grid.rows}x${grid.columns} ${pairs.join(' ')}`).toEqual(sorted(expected));
    if (expected.length > 0) solvable++;
  }
});
