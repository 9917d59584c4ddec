// Texts and JSON as a slip of the hand might leave them.
import fc from 'fast-check';
import { expect } from 'vitest';
import { describeResult } from '../../src/cli/check-words.ts';
import { InputError } from '../../src/index.ts';
import { drawInTerminal } from '../../src/picture/terminal.ts';
import { drawingOf } from '../../src/workshop/abilities/drawing.ts';
import { explainingOf } from '../../src/workshop/abilities/explaining.ts';
import { judge } from '../../src/workshop/verify.ts';
import { runs } from './runs.js';

const WORDING = {
  display: { hasColour: false, width: 60, drawingOf },
  explainingOf,
  maxSolutions: 2,
  timeout: 60,
  memory: 1024,
};
const PIECES = [
  ...'\n\t ,;":.#*?_-|+/019>()[]{}┌─│●',
  ...['', '', '', 'r1c1', 'r99c1', 'r0c0', '-1', '1e9', '0.5', 'null', 'A.', 'route:', '// ', '\n\n', '__proto__'],
];
const roll = fc.noBias(fc.nat(99_999));
export const edits = fc.array(fc.tuple(roll, fc.constantFrom(0, 1, 1, 2, 5, 40), fc.constantFrom(...PIECES)), {
  minLength: 1,
  maxLength: 3,
});

export function damaged(text, changes) {
  return changes.reduce((own, [place, length, piece]) => {
    const start = place % (own.length + 1);
    return own.slice(0, start) + piece + own.slice(start + length);
  }, text);
}

/** The value with one part of it replaced, which is found by a path of rolls. */
export function spoilt(value, [index, ...deeper], junk) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (index === undefined || keys.length === 0) return junk;
  const key = keys[index % keys.length];
  return Object.assign(structuredClone(value), { [key]: spoilt(value[key], deeper, junk) });
}

/** Returns whether there was a result. */
export function expectResultOrError(text, read) {
  try {
    read();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.column).toBeGreaterThan(0);
    expect(error.column).toBeLessThanOrEqual(text.split('\n')[error.line - 1].length + 1);
    return false;
  }
}

/** What `check` prints. */
export const reportOf = (puzzle, result) => describeResult('puzzle', puzzle, result, WORDING).join('\n');

/** Asserts that a right answer, damaged in any of its forms, is judged and drawn or else refused at a place. */
export function fuzzAnswers(puzzle, result, typed, count) {
  const [solution] = result.solutions;
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -1, max: 9 }), fc.array(fc.nat(6)));
  const texts = fc.constantFrom(JSON.stringify(solution), reportOf(puzzle, result), typed);
  const answers = fc.oneof(
    fc.tuple(texts, edits).map((own) => damaged(...own)),
    fc
      .tuple(fc.array(roll, { minLength: 1, maxLength: 3 }), junk)
      .map((own) => JSON.stringify(spoilt(solution, ...own))),
  );
  const outcomes = new Set();
  const judgeAndDraw = (answer) => {
    const { picture } = judge(puzzle, answer, {});
    if (picture) expect(drawInTerminal(picture()).join('')).not.toMatch(/undefined|NaN/);
  };
  const property = fc.property(answers, (answer) => {
    outcomes.add(expectResultOrError(answer, () => judgeAndDraw(answer)) ? 'judged' : 'refused');
  });
  fc.assert(property, runs(count));
  expect([...outcomes].sort()).toEqual(['judged', 'refused']);
}
