// A puzzle that is turned or mirrored is the same puzzle, with the same grade and the same path.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { UNLIMITED } from '../../../src/base/budget.ts';
import { formatPoint } from '../../../src/base/grid.ts';
import { TURNS } from '../../../src/base/turn.ts';
import { check, parse } from '../../../src/index.ts';
import { Turning } from '../../../src/pencil/core/turning.ts';
import { Path } from '../../../src/pencil/explain/path.ts';
import { obeys } from '../../../src/pencil/solve/trials.ts';
import { exampleText, typeNames } from '../../support/examples.js';
import { answerOf, sheetOf } from '../../support/pencil/boards.js';
import { turned } from '../../support/pencil/turn.js';
import { randomFor } from '../../support/runs.js';

const PUZZLES = [
  ...typeNames('pencil').map((name) => [name, exampleText(name)]),
  ...readdirSync('examples/variants').map((name) => [name, readFileSync(`examples/variants/${name}`, 'utf8')]),
]
  .map(([name, text]) => [name, parse(text)])
  .filter(([, { type }]) => type.family === 'pencil');

function pathOf(sheet, answer) {
  const path = new Path(sheet, answer, UNLIMITED);
  for (const _ of path.follow());
  return path;
}

const cellsNamed = ({ text }) => new Set(text.match(/r\d+c\d+/g));

test.each(PUZZLES)('%s keeps its solution, its score and its steps when it is turned', (name, puzzle) => {
  const sheet = sheetOf(puzzle);
  const answer = answerOf(puzzle, check(puzzle).solutions[0]);
  const images = TURNS.slice(1).flatMap((turn) => {
    const turning = new Turning(sheet, turn);
    const { texts } = turning.textsOf(sheet.texts) ?? {};
    if (!texts) return [];
    const image = turning.sheet.withTexts(texts);
    return { turn, image, solution: turning.answer(answer, sheet.board(), image.board()) };
  });
  expect(images).toHaveLength(name === 'kakuro' ? 1 : 7);
  for (const { image, solution } of images) expect(obeys(sheet.ruleSet, image.board(), solution)).toBe(true);

  const [{ turn, image, solution }] = randomFor(name).shuffled(images);
  const [before, after] = [pathOf(sheet, answer), pathOf(image, solution)];
  expect(after.score).toBe(before.score);
  expect(after.steps.map(({ technique }) => technique)).toEqual(before.steps.map(({ technique }) => technique));

  // Sides, corners and areas are named after one of their cells, which a turn may change.
  const isOnCells =
    sheet.ruleSet.layers.every(({ places }) => places.site === 'cell') && sheet.slots.count === sheet.size;
  if (!isOnCells || sheet.texts.regions || sheet.ruleSet.usualRegions(sheet)) return;
  const names = sheet.map((cell) => formatPoint(sheet.point(cell)));
  const turnedName = (own) => formatPoint(image.point(turn.cell(names.indexOf(own), sheet)));
  const whole = (step) => !/\d+ more/.test(step.text);
  expect(after.steps.filter(whole).map(cellsNamed)).toEqual(
    before.steps.filter(whole).map((step) => new Set([...cellsNamed(step)].map(turnedName))),
  );
});

test.each(['yajilin', 'heyawake', 'skyscrapers'])('a %s file that is turned has the same analysis', (name) => {
  const puzzle = parse(exampleText(name));
  const [before, after] = [puzzle, turned(puzzle)].map((own) => check(own, { explain: true }).analysis);
  expect([after.difficulty, after.score, after.path.length]).toEqual([
    before.difficulty,
    before.score,
    before.path.length,
  ]);
});
