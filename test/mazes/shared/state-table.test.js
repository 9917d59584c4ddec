import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UNLIMITED } from '../../../src/base/budget.ts';
import { StateTable } from '../../../src/mazes/shared/search/state-table.ts';
import { chance } from '../../support/naive-mazes.js';
import { runs } from '../../support/runs.js';

// The ranges make it page from the first state, begin to page later, and give up paging for hashing.
test.each([
  [1, 5000, 5000],
  [1, 2 ** 24, 30_000],
  [1, 2 ** 24, 2 ** 24],
  [3, Number.POSITIVE_INFINITY, 30],
])('states of %i words below %d, drawn from %i values, are numbered as by a Map', (width, range, values) => {
  const property = fc.property(fc.nat(), (seed) => {
    const random = chance(seed);
    const table = new StateTable(width, range, UNLIMITED);
    const known = new Map();
    const numberOf = (words) => known.get(`${words}`) ?? known.set(`${words}`, known.size).size - 1;
    const draw = () => Array.from({ length: width }, () => random.below(values));
    for (let round = 0; round < 150; round++) {
      const batch = Array.from({ length: random.below(200) }, draw);
      const keys = Int32Array.from(batch.flat());
      table.addAll(keys, batch.length);
      expect([...keys.subarray(0, batch.length)]).toEqual(batch.map(numberOf));
      table.key.set(draw());
      expect(table.find()).toBe(known.get(`${table.key}`) ?? -1);
      expect(table.add()).toBe(numberOf(table.key));
    }
    expect(table.words.subarray(0, width * table.size).join()).toBe([...known.keys()].join());
  });
  fc.assert(property, runs(3));
});
