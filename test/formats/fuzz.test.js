// Damaged answers and play links give only results, or errors with a place in the text.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeResult } from '../../src/cli/check-words.ts';
import { readShareLink, shareFragment } from '../../src/formats/play-link/play-link.ts';
import { check, InputError, parse } from '../../src/index.ts';
import { drawInTerminal } from '../../src/picture/terminal.ts';
import { judge } from '../../src/workshop/verify.ts';
import { exampleText, TYPE_NAMES } from '../support/examples.js';
import { runs } from '../support/random-puzzles.js';

const WORDING = { display: { hasColour: false, width: 60 }, maxSolutions: 2, timeout: 60, memory: 1024 };
const PIECES = [
  ...'\n\t ,;":.#*?_-|+/019>()[]{}┌─│●',
  ...['', '', '', 'r1c1', 'r99c1', 'r0c0', '-1', '1e9', '0.5', 'null', 'A.', 'route:', '// ', '\n\n', '__proto__'],
];
const roll = fc.noBias(fc.nat(99_999));
const edits = fc.array(fc.tuple(roll, fc.constantFrom(0, 1, 1, 2, 5, 40), fc.constantFrom(...PIECES)), {
  minLength: 1,
  maxLength: 3,
});

function damaged(text, changes) {
  return changes.reduce((own, [place, length, piece]) => {
    const start = place % (own.length + 1);
    return own.slice(0, start) + piece + own.slice(start + length);
  }, text);
}

/** The value with one part of it replaced, which is found by a path of rolls. */
function spoilt(value, [index, ...deeper], junk) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (index === undefined || keys.length === 0) return junk;
  const key = keys[index % keys.length];
  return Object.assign(structuredClone(value), { [key]: spoilt(value[key], deeper, junk) });
}

function expectResultOrError(text, read) {
  try {
    read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.column).toBeGreaterThan(0);
    expect(error.column).toBeLessThanOrEqual(text.split('\n')[error.line - 1].length + 1);
  }
}

/** An answer as a person would type it. */
function typed({ route, loop, shaded, bulbs, numbers }) {
  const stop = (own) =>
    !Array.isArray(own)
      ? own
      : own.length === 2
        ? `r${own[0] + 1}c${own[1] + 1}`
        : `(${own.map((place) => place + 1)})`;
  return (shaded ?? bulbs ?? numbers?.map((row) => row.join(' ')))?.join('\n') ?? (route ?? loop).map(stop).join(' ');
}

test.each(TYPE_NAMES)('a damaged answer to %s is judged and drawn, or refused', (name) => {
  const puzzle = parse(exampleText(name));
  const result = check(puzzle);
  const [solution] = result.solutions;
  const report = describeResult(name, puzzle, result, WORDING).join('\n');
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -1, max: 9 }), fc.array(fc.nat(6)));
  const answers = fc.oneof(
    fc.tuple(fc.constantFrom(JSON.stringify(solution), report, typed(solution)), edits).map((own) => damaged(...own)),
    fc
      .tuple(fc.array(roll, { minLength: 1, maxLength: 3 }), junk)
      .map((own) => JSON.stringify(spoilt(solution, ...own))),
  );
  const property = fc.property(answers, (answer) =>
    expectResultOrError(answer, () => {
      const { picture } = judge(puzzle, answer, {});
      if (picture) drawInTerminal(picture());
    }),
  );
  fc.assert(property, runs(40));
});

test('a damaged play link gives its own puzzle or an error', () => {
  const property = fc.property(fc.constantFrom(...TYPE_NAMES), edits, (name, changes) => {
    const link = damaged(`https://example.org/#${shareFragment(exampleText(name))}`, changes);
    expectResultOrError(link, () => expect(readShareLink(link)).toBe(exampleText(name)));
  });
  fc.assert(property, runs(300));
});
