// Damaged routes and play links give only results, or errors with a place in the text. Pencil answers are tried by layer.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readShareLink, shareFragment } from '../../src/formats/play-link/play-link.ts';
import { check, parse } from '../../src/index.ts';
import { damaged, edits, expectResultOrError, fuzzAnswers } from '../support/damage.js';
import { exampleText, TYPE_NAMES, typeNames } from '../support/examples.js';
import { runs } from '../support/runs.js';

const MAZES = TYPE_NAMES.filter((name) => !typeNames('pencil').includes(name));

function typedStop(stop) {
  if (!Array.isArray(stop)) return stop;
  return stop.length === 2 ? `r${stop[0] + 1}c${stop[1] + 1}` : `(${stop.map((place) => place + 1)})`;
}

test.each(MAZES)('a damaged answer to %s is judged and drawn, or refused', (name) => {
  const puzzle = parse(exampleText(name));
  const result = check(puzzle);
  fuzzAnswers(puzzle, result, result.solutions[0].route.map(typedStop).join(' '), 40);
});

test('a damaged play link gives its own puzzle or an error', () => {
  const property = fc.property(fc.constantFrom(...TYPE_NAMES), edits, (name, changes) => {
    const link = damaged(`https://example.org/#${shareFragment(exampleText(name))}`, changes);
    expectResultOrError(link, () => expect(readShareLink(link)).toBe(exampleText(name)));
  });
  fc.assert(property, runs(300));
});
