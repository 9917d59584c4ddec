import { describe, expect, test } from 'vitest';
import { UNLIMITED } from '../../src/base/budget.ts';
import { check, format, parse, pearls, singleLoop } from '../../src/index.ts';
import { ClueSheet } from '../../src/pencil/core/clue-sheet.ts';
import { RuleSet } from '../../src/pencil/core/rule-set.ts';
import { Path } from '../../src/pencil/explain/path.ts';
import { LAYERS } from '../../src/pencil/layers/index.ts';
import { exampleText, file } from '../support/examples.js';
import { answerOf } from '../support/pencil/boards.js';
import { isTrueOf } from '../support/pencil/path.js';

const explain = (text) => check(parse(text), { explain: true });
const withGrid = (puzzle, textAt) =>
  parse(
    format({
      ...puzzle,
      blocks: {
        ...puzzle.blocks,
        grid: puzzle.blocks.grid.map((texts, row) => texts.map((text, column) => textAt(text, `${row},${column}`))),
      },
    }),
  );

describe('a unique puzzle', () => {
  test('has steps that name their clues', () => {
    const { path, difficulty } = explain(file('type: akari / grid: / . . . / . 4 . / . . .')).analysis;
    expect(difficulty).toBe('easy');
    expect(path[0]).toMatchObject({
      technique: 'just enough room',
      text: 'Just enough room (rule 2): r1c2, r2c1, r2c3 and r3c2 have bulbs, by the 4 at r2c2. Then r1c1, r1c3, r3c1 and r3c3 have no bulb (rule 1).',
      clues: [[1, 1]],
      rules: [
        'A number counts the bulbs that share a side with its cell.',
        expect.stringContaining('No bulb lights another.'),
      ],
    });
  });

  test('lists just the clues that it can do without', () => {
    const puzzle = parse(file('type: slitherlink / grid: / 3 2 3 / 1 1 1 / 0 . 0'));
    const isSpare = (place) =>
      check(withGrid(puzzle, (text, own) => (own === place ? '.' : text))).verdict === 'unique';
    const places = ['0,0', '0,1', '0,2', '1,0', '1,1', '1,2', '2,0', '2,2'];
    const spare = check(puzzle, { explain: true }).analysis.spare.map(({ cell }) => String(cell));
    expect(spare.length).toBeGreaterThan(0);
    expect(spare).toEqual(places.filter(isSpare));
  });

  test('is warned of a key that the first steps give away', () => {
    // The 1s settle the second row at once, and the last one hangs on a what-if.
    const grid =
      'grid: / . . . . . . 4 / . . 1 . 1 . . / 4 . . . . . . / . 3 . . . . . / . . . . . 2 . / . . . . . . . / 2 . . 3 . . .';
    const isWeak = (lines) => explain(file(`type: line-nurikabe / marked: ${lines} / ${grid}`)).analysis.weakKey;
    expect(['r2', 'r1 r2', 'r7', 'r2 r7'].map(isWeak)).toEqual([true, true, false, false]);
  });

  test('can be solved by asking for the next step from each position', () => {
    const puzzle = parse(exampleText('masyu'));
    const sheet = new ClueSheet(new RuleSet([singleLoop(), pearls()], LAYERS), puzzle);
    const marks = [];
    const loop = [];
    for (let count = 0; count < 500; count++) {
      const path = new Path(sheet, undefined, UNLIMITED);
      const step = path.next(sheet.ruleSet.answer({ loop }, sheet.board()));
      if (!step) break;
      marks.push(...step.marks);
      for (const { layer, index, value } of path.statementsOf(step)) if (layer.name === 'loop') loop[index] = value;
    }
    const [solution] = check(puzzle).solutions;
    expect(marks.filter((mark) => !isTrueOf(puzzle, answerOf(puzzle, solution), mark))).toEqual([]);
    expect(marks.filter(({ kind, holds }) => kind === 'line' && holds)).toHaveLength(solution.loop.length);
  });
});

test.each([
  ['type: akari / grid: / . . # . / . . # #', 'bulbs'],
  ['type: nurikabe / grid: / 1 . . . / . . . 4 / . . . . / 3 . . .', 'shaded'],
  ['type: fillomino / grid: / 1 3 . / . . . / . . 2', 'numbers'],
])('the open cells of %s are those in which its solutions differ', (text, layer) => {
  const puzzle = parse(file(text));
  const { solutions, analysis } = check(puzzle, { maxSolutions: 1000, explain: true });
  const cells = puzzle.blocks.grid.flatMap((texts, row) => texts.map((_, column) => [row, column]));
  const isOpen = ([row, column]) => new Set(solutions.map((solution) => solution[layer][row][column])).size > 1;
  expect(analysis.open).toEqual(cells.filter(isOpen));
  expect(analysis.open.length).toBeLessThan(cells.length);
});

describe('an impossible puzzle', () => {
  test.each([
    ['type: slitherlink / grid: / 2 . . 3 / . 0 3 0 / . . . . / 3 . 1 .', '.'],
    ['type: nurikabe / grid: / 1 . . . / . . . 2 / . . . . / 2 . . 1', '?'],
    ['type: yajilin / grid: / 2> . . . 0< / . . . . . / . . 0^ . . / . . . . .', '#'],
  ])('has a clash in which every clue is needed: %s', (text, blank) => {
    const puzzle = parse(file(text));
    const places = check(puzzle, { explain: true }).analysis.clash.map(({ cell }) => String(cell));
    const verdictWith = (kept) =>
      check(withGrid(puzzle, (own, place) => (own === '.' || kept.includes(place) ? own : blank))).verdict;
    expect(places.length).toBeGreaterThan(0);
    expect(verdictWith(places)).toBe('none');
    for (const place of places) expect(verdictWith(places.filter((own) => own !== place))).not.toBe('none');
  });

  test('blames a region, or says that no clue is to blame', () => {
    const { clashingRegions } = explain(file('type: double-back / regions: / a b b b / b b b b')).analysis;
    expect(clashingRegions).toHaveLength(1);
    expect(explain(file('type: yajilin / grid: / . 0> / . .')).analysis.clash).toEqual([]);
  });
});
