import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UNLIMITED } from '../../../src/base/budget.ts';
import { check, format, InputError, parse, verify } from '../../../src/index.ts';
import { drawInTerminal } from '../../../src/picture/terminal.ts';
import { solvingOf } from '../../../src/workshop/abilities/solving.ts';
import { BUILT_IN_TYPES } from '../../../src/workshop/built-in.ts';
import { expectResultOrError, reportOf, spoilt } from '../../support/damage.js';
import { exampleText, file } from '../../support/examples.js';
import { runs } from '../../support/runs.js';

const ASSEMBLY_MAZES = BUILT_IN_TYPES.filter(({ family }) => family === 'assembly');
const drawingOf = (puzzle, answer) =>
  drawInTerminal(solvingOf(puzzle.type).verify(puzzle, answer, UNLIMITED).picture()).join('\n');

describe.each(ASSEMBLY_MAZES.map(({ name }) => name))('%s', (name) => {
  const puzzle = parse(exampleText(name));
  const result = check(puzzle, { explain: true });

  test('has a sound example in clean form', () => {
    expect(result).toMatchObject({ verdict: 'unique', sound: true, shortCut: false });
    expect(format(puzzle)).toBe(exampleText(name));
  });

  test('accepts what check prints, as JSON and as text', () => {
    const cases = readFileSync('test/cases/assembly.jsonl', 'utf8').trim().split('\n').map(JSON.parse);
    const others = cases.filter(({ type, expect }) => type === name && expect.count > 0).map(({ text }) => parse(text));
    for (const own of [puzzle, ...others]) {
      const found = check(own, { explain: true });
      for (const answer of [JSON.stringify(found), reportOf(own, found)])
        expect(verify(own, answer)).toMatchObject({ correct: true, length: found.length, shortest: true });
    }
  });

  test('judges and draws any spoilt answer, or says why it is none', () => {
    const [solution] = result.solutions;
    const cell = fc.tuple(fc.nat(6), fc.nat(6));
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.array(cell), fc.constantFrom('#', 'F', '^>', 'LA'));
    const roll = fc.noBias(fc.nat(999));
    const paths = fc.array(roll, { minLength: 1, maxLength: 4 });
    const anyhow = fc.tuple(paths, junk).map((change) => spoilt(solution, ...change));
    // Most junk cannot be read, so half of the answers only have a stop of their way somewhere else.
    const way = solution.beams ? 'beams' : 'route';
    const place = fc.tuple(fc.nat(puzzle.rows - 1), fc.nat(puzzle.columns - 1));
    const astray = fc.tuple(roll, roll, place).map(([beam, stop, to]) => ({
      ...solution,
      [way]: spoilt(solution[way], solution.beams ? [beam, stop] : [stop], to),
    }));
    const counts = { unread: 0, wrong: 0 };
    const property = fc.property(fc.oneof(anyhow, astray), (answer) => {
      const text = JSON.stringify(answer);
      if (!expectResultOrError(text, () => verify(puzzle, text))) {
        counts.unread++;
        return;
      }
      const { correct, mistakes, shortest } = verify(puzzle, text);
      expect(drawingOf(puzzle, text)).toMatch(correct ? /^┌[^!]*$/ : /^[┌!]/);
      if (mistakes.some(({ cells }) => cells.length > 0)) expect(drawingOf(puzzle, text)).toContain('!');
      expect(mistakes.length > 0).toBe(!correct);
      // The example has one shortest solution.
      if (correct && shortest) expect(answer[way]).toEqual(solution[way]);
      if (!correct) counts.wrong++;
    });
    const { numRuns } = runs(100);
    fc.assert(property, { numRuns });
    expect(Math.min(counts.unread, counts.wrong)).toBeGreaterThan(numRuns / 5);
    for (const answer of ['', '{}', '[]', 'route:', 'r99c1', '{"route": 5}'])
      expect(() => verify(puzzle, answer)).toThrow(InputError);
  });
});

const BOARDS = {
  jigsaw: 'type: jigsaw / pieces: RL A / grid: / S . . # / . . . F',
  foursquare: 'type: foursquare / lattice: / o-o-S-o-o / |.......| / o-o.o.o.o / |.......| / o-o-F-o-o',
  narrow: 'type: foursquare / lattice: / o-S-o-o-o / |.......| / o.o.o.o.o / |.......| / o-F-o-o-o',
  shut: 'type: epr / grid: / S ^v F',
  epr: 'type: epr / grid: / S 1 v< / X ^>v< 1 / ^> ^>< F',
  phase: 'type: phase / start: r1c1 / splitters: all / grid: / *>v >v . v< / > >v >< ^v / v . *^< < / > > . F',
  fork: 'type: phase / start: r1c1 / splitters: all / grid: / >v >v . / >v >v F / *^> ^ .',
  merge: 'type: phase / start: r1c1 / grid: / *>v v . / > >v< F / . > ^',
  loop: 'type: phase / start: r1c1 / grid: / > >< F',
  twins: 'type: phase / start: r1c1 / grid: / *>v v / > F',
  blocks: 'type: some-assembly / start: r1c1 / block: 1x2 / grid: / >v v / < ^ / > F',
  wide: 'type: some-assembly / start: r1c1 / block: 1x2 / grid: / >v > F # / # # ^ ^',
  loose: 'type: some-assembly / start: r1c1 / block: 1x1 / fixed: none / grid: / > > F',
};

// The board, the answer, some words of the rule, some of the problem, and the move.
const WRONG = [
  ['jigsaw', 'r1c2 r1c3', 'cells that share a side', 'begin on the start'],
  ['jigsaw', 'r1c1 r2c2', 'cells that share a side', 'not next to', 1],
  ['jigsaw', 'r1c1 r1c2', 'cells that share a side', 'stops short'],
  ['jigsaw', 'r1c1 r1c2 r1c3 r1c4 r2c4', 'no black cell', 'r1c4 is black', 3],
  ['jigsaw', 'r1c1 r1c2 r1c1', 'no cell twice', 'already', 2],
  ['jigsaw', 'r1c1 r2c1 r2c2 r1c2 r1c3 r2c3 r2c4', 'Each piece is used', 'cover 3 cells, and this path 5'],
  ['jigsaw', 'r1c1 r2c1 r2c2 r2c3 r2c4', 'Each piece is used', 'no cutting'],
  ['jigsaw', 'pieces: RL A / route: r1c1 r1c2 r1c3 r2c3 r2c4', 'Each piece is used', 'reads AR here'],
  ['jigsaw', 'pieces: AR L / route: r1c1 r1c2 r1c3 r2c3 r2c4', 'Each piece is used', 'no piece AR'],
  ['jigsaw', 'pieces: A / route: r1c1 r1c2 r1c3 r2c3 r2c4', 'Each piece is used', 'no piece covers'],
  ['foursquare', 'r1c3 r2c3', 'corner to corner', 'stops short'],
  ['foursquare', 'r1c3 r1c2', 'only dotted', 'solid', 1],
  ['foursquare', 'r1c3 r2c3 r1c3', 'only dotted', 'already', 2],
  ['foursquare', 'r1c3 r2c3 r2c4 r3c4 r3c3', 'only dotted', 'solid', 4],
  ['epr', 'r1c1 r1c2 r1c3 r2c3 r3c3 r3c2', 'moves one cell', 'after the finish', 5],
  ['epr', 'r1c1 r2c1 r2c2', 'straight over', 'turns on r2c1', 2],
  ['epr', 'r1c1 r1c2 r1c3 r1c2 r2c2', 'Each number', 'r1c2 is horizontal', 4],
  ['epr', 'horizontal: r2c3 / route: r1c1 r1c2', 'Each number', 'r1c2 is vertical', 1],
  ['epr', 'horizontal: r1c2 r2c3 / route: r1c1', 'Each number', 'both cells'],
  ['epr', '{"horizontal": [], "route": [[0, 0]]}', 'Each number', 'neither cell'],
  ['epr', 'horizontal: r1c1 / route: r1c1', 'Each number', 'no number'],
  ['phase', 'r1c1 r1c2 r1c3 r2c3', 'straight through an empty', 'turns on a blank', 3],
  ['phase', 'r1c1 r2c1 r3c1', 'follows one of them', 'no arrow points down', 2],
  ['phase', 'r1c1 r1c2', 'At each tick', 'stops short'],
  ['merge', 'r1c1 r1c2 r2c2 r2c3', 'all the arrows', 'no beam goes down', 1],
  ['merge', 'route: r1c1 r3c3 / beams: r1c1 r1c2 r2c2 r2c3 r1c1 r2c1 r2c2 r2c3', 'At each tick', 'not next to', 1],
  ['loop', '{"route": [[0, 0]], "beams": [[[0, 0], [0, 1], [0, 2]]]}', 'At each tick', 'stops short'],
  ['fork', 'r1c1 r1c2 r2c2 r2c3 / r1c1 r2c1 r2c2 r2c3', 'follows one of them', 'no splitter', 1],
  ['fork', 'r1c1 r1c2 r2c2 r2c3', 'Every splitter', 'no beam comes'],
  ['loop', 'r1c1 r1c2 r1c1 r1c2 r1c3', 'same tick join', 'at tick 1', 3],
  ['twins', 'r1c1 r1c2 r2c2 / r1c1 r2c1 r2c2', 'Only one beam', 'is 1 other', 2],
  ['merge', 'r1c1 r1c2 r2c2 r2c3 / r1c1 r2c1 r2c2 r3c2 r3c3 r2c3', 'Only one beam', 'is 1 other', 3],
  ['blocks', 'grid: / >v v / v v / > F / route: r1c1 r2c1 r3c1 r3c2', 'may change places', 'no block is left'],
  ['blocks', 'grid: / v v / v > / > F / route: r1c1 r2c1 r3c1 r3c2', 'stay as they are', 'has changed'],
  ['blocks', 'grid: / >v v / < ^ / > F / route: r1c1 r2c1 r3c1 r3c2', 'along an arrow', 'no arrow points down', 2],
  ['blocks', 'grid: / >v v / v > / > F / route: r2c1 r3c1 r3c2', 'along an arrow', 'begin on the start'],
  ['blocks', 'r1c1 r1c2 r2c2 r3c2', 'may change places', 'no block is left whose arrows'],
  ['wide', 'grid: / >v > F # / # # ^ ^ / route: r1c1 r2c1', 'never onto a black', 'r2c1 is black', 1],
  ['wide', 'r1c1 r1c2 r1c3', 'every block', 'never enters'],
  ['loose', 'grid: / F < > / route: r1c1 r1c2', 'may change places', 'with the start where'],
  ['narrow', 'r1c2 r2c2 r3c2', 'four squares', 'has 2 squares'],
  ['shut', 'r1c1 r1c2 r1c3', 'never crosses', 'r1c2 that faces left', 1],
];

describe('a wrong answer', () => {
  test.each(WRONG)('%s: %s', (board, answer, rule, problem, move) => {
    const puzzle = parse(file(BOARDS[board]));
    const { name } = puzzle.type;
    const { correct, mistakes } = verify(puzzle, file(answer));
    expect([correct, mistakes.length, mistakes[0].move]).toEqual([false, 1, move]);
    expect(mistakes[0].rule).toContain(rule);
    expect(mistakes[0].problem).toContain(problem);
    expect(drawingOf(puzzle, file(answer))).toMatch(name === 'foursquare' ? /[!SF]/ : /!/);
  });

  test('is bad input if a token of its grid is no text, however deeply nested', () => {
    const answer = `{"route": [[0, 0]], "grid": [[">", "F", ${'['.repeat(100_000)}${']'.repeat(100_000)}]]}`;
    expect(() => verify(parse(file(BOARDS.loose)), answer)).toThrow(InputError);
  });

  test('is here for every rule', () => {
    const cited = WRONG.map(([board, answer]) => verify(parse(file(BOARDS[board])), file(answer)).mistakes[0].rule);
    // The first states the aim, and the others are cited as they are worded for their boards.
    const opening = (rule) => rule.replace('Variant: ', '').slice(0, 21);
    const rules = ASSEMBLY_MAZES.flatMap((type) => type.rules.slice(1));
    expect(new Set(cited.map(opening))).toEqual(new Set(rules.map(opening)));
  });
});

describe('a right answer', () => {
  test.each([
    ['jigsaw', 'r1c1 r1c2 r2c2 r2c3 r2c4', 4, true],
    ['jigsaw', 'Pieces: a rl / Route: r1c1 r1c2 r1c3 r2c3 r2c4', 4, true],
    ['foursquare', 'r1c3 r2c3 r3c3', 2, true],
    ['epr', 'r1c1 r2c1 r3c1 r3c2 r2c2 r3c2 r3c3', 6, false],
    ['merge', 'r1c1 r1c2 r2c2 r2c3 r1c1 r2c1 r2c2 r2c3', 3, true],
    ['loop', '{"beams": [[[0, 0], [0, 1], [0, 2]]]}', 2, true],
    ['blocks', 'grid: / →↓ V / ↓ > / > f / route: r1c1 r2c1 r3c1 r3c2', 3, true],
    ['loose', 'r1c3 r1c2 r1c1', 2, true],
  ])('%s: %s', (board, answer, length, shortest) => {
    expect(verify(parse(file(BOARDS[board])), file(answer))).toMatchObject({ correct: true, length, shortest });
  });
});
