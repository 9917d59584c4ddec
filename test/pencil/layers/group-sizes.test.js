import { describe, expect, test } from 'vitest';
import { check, parse } from '../../../src/index.ts';
import { file } from '../../support/examples.js';

describe('a Fillomino group without a given may have any size', () => {
  test('a strip that is fenced off splits in every way that it can', () => {
    // The ways to write 16 as a sum whose neighbouring terms differ.
    const ways = (left, last) =>
      left === 0
        ? 1
        : Array.from({ length: left }, (_, size) => (size + 1 === last ? 0 : ways(left - size - 1, size + 1))).reduce(
            (sum, more) => sum + more,
          );
    expect(check(parse(file(`type: fillomino / grid: / ${'.'.repeat(16)}`)), { maxSolutions: 10_000 }).count).toBe(
      ways(16, 0),
    );
  });

  test('one far larger than any given is found', () => {
    const puzzle = parse(file(`type: nonconsecutive-fillomino / grid: / 1${'.'.repeat(19)}1`));
    expect(check(puzzle, { maxSolutions: 10_000 }).solutions).toContainEqual({
      numbers: [[1, ...Array(19).fill(19), 1]],
    });
  });
});
