// The suite that every pencil type passes.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, format, InputError, parse, verify } from '../../src/index.ts';
import { drawInTerminal } from '../../src/picture/terminal.ts';
import { bruteForce } from '../support/brute-force.js';
import { exampleText, typeNames } from '../support/examples.js';
import { block, randomPuzzles, runs } from '../support/random-puzzles.js';

const sorted = (solutions) => solutions.map((solution) => JSON.stringify(solution)).sort();
const countOf = (puzzle) => check(puzzle, { maxSolutions: 30 }).count;
const TURNED = { '^': '>', '>': 'v', v: '<', '<': '^', '-': '|', '|': '-', NE: 'SE', SE: 'SW', SW: 'NW', NW: 'NE' };

function turnedClockwise({ type, keys, blocks }) {
  const turnToken = (token) => token.replace(/[NS][EW]|(?<=.)[\^>v<]|[-|]/, (part) => TURNED[part]);
  const turn = (rows) => rows[0].map((_, column) => rows.map((row) => turnToken(row[column])).reverse());
  const values = Object.entries(keys).map(([name, value]) => `${name}: ${value}\n`);
  return parse(
    [`type: ${type.name}\n`, ...values, ...Object.entries(blocks).map(([name, rows]) => block(name, turn(rows)))].join(
      '',
    ),
  );
}

describe.each(typeNames('pencil'))('%s', (name) => {
  test('has a sound example, with its answer key', () => {
    const puzzle = parse(exampleText(name));
    const result = check(puzzle);
    expect(result).toMatchObject({ type: name, verdict: 'unique', sound: true });
    expect(result.key !== undefined).toBe(puzzle.type.answerKey !== undefined);
    expect(format(puzzle)).toBe(exampleText(name));
  });

  test('accepts its solution as JSON and as the drawing that check prints', () => {
    const puzzle = parse(exampleText(name));
    const result = check(puzzle);
    const drawing = ['a heading', ...drawInTerminal(puzzle.type.picture(puzzle, result.solutions[0]))].join('\n');
    for (const answer of [result.solutions[0], JSON.stringify(result), drawing]) {
      expect(verify(puzzle, answer)).toEqual({ type: name, correct: true, mistakes: [], key: result.key });
    }
  });

  test('finds the solutions that brute force finds', () => {
    let solvable = 0;
    const property = fc.property(randomPuzzles(name), (text) => {
      const puzzle = parse(text);
      const { solutions } = check(puzzle, { maxSolutions: 10_000 });
      if (solutions.length > 0) solvable++;
      expect(sorted(solutions)).toEqual(sorted(bruteForce(puzzle)));
    });
    fc.assert(property, runs(40));
    expect(solvable).toBeGreaterThan(4);
  });

  test('has as many solutions after a quarter turn', () => {
    const property = fc.property(randomPuzzles(name, [4, 6]), (text) => {
      expect(countOf(turnedClockwise(parse(text)))).toBe(countOf(parse(text)));
    });
    fc.assert(property, runs(30));
  });

  test('comes back from a file, and from a link unless that is refused', () => {
    const property = fc.property(randomPuzzles(name), (text) => {
      const puzzle = parse(text);
      expect(parse(format(puzzle))).toEqual(puzzle);
      let link;
      try {
        link = format(puzzle, { to: 'puzzlink' });
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toContain('would lose');
        return;
      }
      const [before, after] = [puzzle, parse(link, { type: name })].map((own) =>
        sorted(check(own, { maxSolutions: 10_000 }).solutions),
      );
      expect(after).toEqual(before);
    });
    fc.assert(property, runs(40));
  });
});
