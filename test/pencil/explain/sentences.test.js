// A solver can follow each sentence of a path from what it names.
import { expect, test } from 'vitest';
import { UNLIMITED } from '../../../src/base/budget.ts';
import { check, parse } from '../../../src/index.ts';
import { Path } from '../../../src/pencil/explain/path.ts';
import { helping } from '../../../src/studio/engine/helping.ts';
import { Workbench } from '../../../src/studio/engine/workbench.ts';
import { exampleText, file } from '../../support/examples.js';
import { answerOf, sheetOf } from '../../support/pencil/boards.js';
import { unfounded } from '../../support/pencil/reasons.js';

const SUDOKU =
  'type: sudoku / grid: / 1 . . . 7 . . . . / . . 6 4 . . . 8 . / 4 . 2 8 . . . . . / . . 9 . 3 5 . . 4 / . 5 . . . . . 1 . / 3 . . 7 1 . 2 . . / . . . . . 7 3 . 1 / . 2 . . . 3 7 . . / . . . . 4 . . . 6';
const KAKURO =
  'type: kakuro / grid: / \\15 . . . . 39\\ 13\\ / 11\\21 . . . . . . / . . . . 22\\14 . . / . . . 21\\20 . . . / . . 3\\14 . . . . / . . . . . . # / # \\26 . . . . # / top: . 38 14 6 5 . . / left: . . 15 21 4 22 .';
const NURIKABE =
  'type: nurikabe / grid: / 1 . . . 3 . . / . . . . . . . / . 2 . . . . 3 / . . . 1 . . . / . . . . . 2 . / 4 . . . . . . / . . . . 2 . 1';
const YAJILIN =
  'type: yajilin / grid: / . . . . . . . . / . . . . 1> . . 1< / . . 0^ . . . . . / . . . . . . 2< . / . . . . . . . . / . . . 1v . . . . / . . . . 1^ . . . / 0^ . . . . . . 2^';
const HEYAWAKE =
  'type: heyawake / regions: / a a b c d d e e / f f f c g g e e / f f f h h h i i / j j k l l l l m / j j k l l l l m / n n n n n o o p / n n n n n o o p / n n n n n o o p / grid: / 0 . . . 1 . 0 . / 1 . . . 1 . . . / . . . 1 . . . . / 2 . . 2 . . . 1 / . . . . . . . . / 3 . . . . 0 . 1 / . . . . . . . . / . . . . . . . .';
const STAR_BATTLE =
  'type: star-battle / stars: 1 / regions: / a a b b c c c c / a b b c c d d c / e b b b f d d c / e e e b f d d c / e e e g d d d d / e g g g g g d h / e g g g g g h h / e g g g g g h h';

const solved = new Map();

function solve(text) {
  if (!solved.has(text)) {
    const puzzle = parse(file(text));
    const sheet = sheetOf(puzzle);
    const answer = answerOf(puzzle, check(puzzle).solutions[0]);
    const path = new Path(sheet, answer, UNLIMITED);
    for (const _ of path.follow());
    solved.set(text, { sheet, answer, path });
  }
  return solved.get(text);
}

const stepsOf = (text, name) => solve(text).path.steps.filter(({ technique }) => !name || technique === name);
const textOf = (text, name) =>
  stepsOf(text, name)
    .map((step) => step.text)
    .join('\n');

test('a digit that has become a single is not told as a case split', () => {
  expect(stepsOf(SUDOKU, 'case split').length).toBeLessThan(8);
  expect(stepsOf(SUDOKU).at(-1).technique).toBe('hidden single');
});

test('a split has no case that an earlier digit has ruled out', () => {
  expect(textOf(SUDOKU)).toMatch(/only r1c3 can be 5.*If r7c3 is 4/s);
  expect(textOf(SUDOKU)).not.toContain('If r7c3 is 5');
});

test('a pair is told once, with its cells and numbers', () => {
  expect(textOf(SUDOKU, 'pair')).toBe(
    'Pair (rules 1 and 2): r6c2 and r7c2 are not 8, and r7c2 is not 9, by column 2 and the candidates 4 and 6 in r6c2 and r7c2.',
  );
});

test('a hint in a hard sudoku has few steps', () => {
  const subject = { text: file(SUDOKU), goal: 0 };
  const { hint } = helping(new Workbench([]));
  let position = {};
  const lengths = Array.from({ length: 16 }, () => {
    const next = hint(subject, position);
    ({ position } = next);
    return next.stages.at(-1).sentences.length;
  });
  expect(Math.max(...lengths)).toBeGreaterThan(1);
  expect(Math.max(...lengths)).toBeLessThan(6);
});

test('a hint in a kakuro points at two runs, and not at all the sums of their blocks', () => {
  const { stages } = helping(new Workbench([])).hint({ text: file(KAKURO), goal: 0 }, {});
  expect(stages[0].sentences).toEqual(['Look at the 21 in r4c1–r4c3 and the 11 in r3c1–r6c1.']);
});

test('the last digit of a run rests on that sum alone', () => {
  expect(textOf(KAKURO)).toContain('r6c4 is 7, by the 22 in r6c1–r6c6.');
  expect(stepsOf(KAKURO).at(-1).clues.length).toBeLessThan(stepsOf(KAKURO)[0].clues.length);
});

test.each([
  ['kakuro', KAKURO],
  ['sudoku', SUDOKU],
])('every step of a %s follows from the few things that it cites', (_name, text) => {
  const { sheet, answer, path } = solve(text);
  expect(path.steps.filter((step) => unfounded(sheet, answer, path, step))).toEqual([]);
});

test('a finished island is called so, and named', () => {
  expect(textOf(NURIKABE, 'finished island')).toContain('r1c2 and r2c1 are shaded, by the 1 at r1c1');
  expect(textOf(NURIKABE, 'finished island')).toContain('r5c1 and r7c1 are shaded, by the 4 at r6c1');
});

test('a group that grows names the clue that it is counted by', () => {
  const { path } = check(parse(exampleText('kurotto')), { explain: true }).analysis;
  // The 0 at r6c6 bears only on its two neighbours.
  const citing = path.filter(({ text }) => text.includes('the 0 at r6c6'));
  expect(path.length).toBeGreaterThan(5);
  expect(citing).toHaveLength(1);
});

test('a cell that the loop passes is not also called unshaded', () => {
  expect(stepsOf(YAJILIN)[0].text).toMatch(/r1c8 is shaded. Then r1c6-r1c7-r2c7 is on the loop \(/);
  expect(textOf(YAJILIN)).toContain('r8c2 is shaded');
});

test('a pattern names where it is', () => {
  expect(textOf(YAJILIN, 'two exits')).toContain('r8c3 is unshaded, by the exits of r8c2');
  expect(textOf(HEYAWAKE, 'no three rooms in a line')).toContain('r3c7 is shaded, by the line r2c7–r4c7');
  expect(textOf(STAR_BATTLE, 'regions against lines')).toMatch(
    /row 1, row 2, row 3, row 4(,? (and )?the region at \w+){4}/,
  );
});

test.each([
  ['nurikabe', NURIKABE],
  ['yajilin', YAJILIN],
  ['heyawake', HEYAWAKE],
])('what is supposed in a %s fails at a place, or in a way, that is told', (_name, text) => {
  const texts = [...stepsOf(text, 'what-if'), ...stepsOf(text, 'case analysis')].map((step) => step.text);
  expect(texts.length).toBeGreaterThan(2);
  expect(texts.filter((own) => !/fails( at | near |, as )/.test(own))).toEqual([]);
});
