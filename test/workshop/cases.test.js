// Puzzles, odd files and bad input whose answers two other programs agree on.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { check, InputError, parse } from '../../src/index.ts';

const MOST_COUNTED = 20;

describe.each(readdirSync('test/cases'))('%s', (name) => {
  const cases = readFileSync(`test/cases/${name}`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

  test.each(cases)('$id', ({ text, type, expect: { error, solution, ...fields } }) => {
    if (error) {
      expect(() => parse(text)).toThrow(InputError);
      return;
    }
    const result = check(parse(text), { maxSolutions: MOST_COUNTED });
    expect(result).toMatchObject({ type, ...fields });
    if (solution) expect(result.solutions).toEqual([solution]);
  });
});
