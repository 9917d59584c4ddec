// What the generic tests cannot know of the rules about regions: large and nearly full ones, and the custom of rectangles.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Grid } from '../../../src/base/grid.ts';
import { check, definePencilPuzzle, format, generate, parse, repair } from '../../../src/index.ts';
import { isRectangle } from '../../../src/pencil/core/places.ts';
import * as rules from '../../../src/pencil/rules/index.ts';
import { Solver } from '../../../src/sat/solver.ts';
import { exampleText, file } from '../../support/examples.js';
import { solved, textOf } from '../../support/pencil/answers.js';
import { boardOf, ruleSetOf } from '../../support/pencil/boards.js';
import { beforeEachRun } from '../../support/postponed.js';
import { RUNS, randomFor, range } from '../../support/runs.js';

afterEach(() => vi.restoreAllMocks());

const typeOf = (...list) => definePencilPuzzle({ name: 'trial', rules: list });

function puzzleOf(type, grid, regionAt, clueAt) {
  const blocks = { regions: grid.toRows(grid.map(regionAt)), ...(clueAt && { grid: grid.toRows(grid.map(clueAt)) }) };
  return { type, rows: grid.rows, columns: grid.columns, keys: {}, blocks };
}

const answersOf = (puzzle) => solved(ruleSetOf(puzzle.type), boardOf(puzzle), 1e5);
const textsOf = (puzzle, answers) => answers.map((one) => textOf(ruleSetOf(puzzle.type), one, boardOf(puzzle))).sort();

describe('reasoning about how much a region holds', () => {
  test.each([
    ['apart and connected', [rules.shadedApart(), rules.unshadedConnected()], 4],
    ['apart', [rules.shadedApart()], 4],
    ['connected', [rules.unshadedConnected()], 3],
    ['short runs', [rules.noShadedRun(3), rules.noUnshadedRun(3)], 4],
  ])('loses no solution, whatever the number: %s', (name, others, side) => {
    const random = randomFor(name);
    const type = typeOf(...others, rules.shadedCounts());
    for (let run = 0; run < 6 * RUNS; run++) {
      const grid = new Grid(side - random.below(side > 3 ? 4 : 2), side);
      const [top, left] = [random.below(Math.min(2, grid.rows)), random.below(2)];
      const room = grid.rectangle(top, left, 2 + random.below(3), 2 + random.below(3));
      const notch = random.chance(30) && random.pick(room.slice(1));
      const regionAt = (cell) => (room.includes(cell) && cell !== notch ? 'a' : 'b');
      const blank = puzzleOf(type, grid, regionAt);
      const cells = boardOf(blank).regionAt(room[0]);
      const all = answersOf(blank);
      beforeEachRun();
      for (const count of range(0, cells.length)) {
        const puzzle = puzzleOf(type, grid, regionAt, (cell) => (cell === room[0] ? String(count) : '.'));
        const expected = all.filter(({ shaded }) => cells.filter((cell) => shaded[cell]).length === count);
        expect(textsOf(puzzle, answersOf(puzzle)), format(puzzle)).toEqual(textsOf(puzzle, expected));
      }
      vi.restoreAllMocks();
    }
  });

  test.each([
    ['that is the whole board', [5, 6, 0, 0], 10],
    ['in a corner', [6, 7, 0, 0], 11],
    ['at a side', [6, 8, 0, 1], 12],
    ['in the middle', [7, 8, 1, 1], 12],
  ])('loses no solution by counting the trees of a room %s', (_where, [rows, columns, top, left], count) => {
    const type = typeOf(rules.shadedApart(), rules.unshadedConnected(), rules.shadedCounts());
    const grid = new Grid(rows, columns);
    const room = grid.rectangle(top, left, 5, 6);
    const clues = { [room[0]]: String(count), ...(!room.includes(grid.size - 1) && { [grid.size - 1]: '0' }) };
    const puzzle = puzzleOf(
      type,
      grid,
      (cell) => (room.includes(cell) ? 'a' : 'b'),
      (cell) => clues[cell] ?? '.',
    );
    vi.spyOn(Solver.prototype, 'afterConflicts').mockImplementation(() => {});
    const expected = textsOf(puzzle, answersOf(puzzle));
    expect(expected).not.toEqual([]);
    beforeEachRun();
    expect(textsOf(puzzle, answersOf(puzzle))).toEqual(expected);
  });

  test.each([
    ['in the middle', 11, 2, 7, 21],
    ['one cell from the rim', 13, 1, 11, 47],
    ['in a corner', 12, 0, 8, 23],
    ['that is the whole board', 11, 0, 11, 41],
    ['that is a larger board', 15, 0, 15, 75],
  ])('finds the most that a large room holds %s', (_where, side, first, roomSide, most) => {
    const grid = new Grid(side, side);
    const room = grid.rectangle(first, first, roomSide, roomSide);
    const { type } = parse(exampleText('heyawake'));
    const verdictWith = (count) => {
      const clueAt = (cell) => (cell === room[0] ? String(count) : '.');
      return check(puzzleOf(type, grid, (cell) => (room.includes(cell) ? 'a' : 'b'), clueAt)).verdict;
    };
    expect([verdictWith(most), verdictWith(most + 1)]).toEqual(['multiple', 'none']);
  });
});

describe('one region', () => {
  const whole = (rule, rows, columns) => puzzleOf(typeOf(rule), new Grid(rows, columns), () => 'a');

  test('has an island for each connected set of its cells', () => {
    const grid = new Grid(3, 4);
    const sets = range(1, 2 ** grid.size - 1).filter((bits) => grid.areas((cell) => (bits >> cell) & 1).length === 1);
    expect(answersOf(whole(rules.islandPerRegion(), 3, 4))).toHaveLength(sets.length);
  });

  test.each([
    [4, 5],
    [6, 7],
  ])('of %i by %i cells has a tetromino in every place', (rows, columns) => {
    const places = (height, width) => (rows - height + 1) * (columns - width + 1);
    const expected = places(1, 4) + places(4, 1) + places(2, 2) + 8 * (places(2, 3) + places(3, 2));
    expect(answersOf(whole(rules.tetrominoPerRegion(), rows, columns))).toHaveLength(expected);
  });
});

test('a large region of LITS has the solutions that the direct checks accept', () => {
  const grid = new Grid(6, 7);
  const regionAt = (cell) => ({ 16: 'b', 17: 'b', 18: 'b', 23: 'b', 24: 'b' })[cell] ?? 'a';
  const lits = puzzleOf(parse(exampleText('lits')).type, grid, regionAt);
  const loose = answersOf(puzzleOf(typeOf(rules.tetrominoPerRegion()), grid, regionAt));
  const expected = textsOf(
    lits,
    loose.filter((one) => ruleSetOf(lits.type).mistakes(one, boardOf(lits)).length === 0),
  );
  expect(expected).not.toEqual([]);
  expect(textsOf(lits, answersOf(lits))).toEqual(expected);
  beforeEachRun();
  expect(textsOf(lits, answersOf(lits))).toEqual(expected);
});

describe('rectangular rooms', () => {
  const misshapenIn = (puzzle) => boardOf(puzzle).regions.filter((cells) => !isRectangle(boardOf(puzzle), cells));

  test.each(['none', 'rotational', 'mirror'])('are generated, with the symmetry %s', (symmetry) => {
    const puzzle = generate('heyawake', { size: '6x7', difficulty: 'easy', seed: 1, symmetry });
    expect(misshapenIn(puzzle)).toEqual([]);
    const board = boardOf(puzzle);
    const twin = {
      none: (cell) => cell,
      rotational: (cell) => board.size - 1 - cell,
      mirror: (cell) => board.at(board.row(cell), board.columns - 1 - board.column(cell)),
    }[symmetry];
    for (const cells of board.regions)
      expect(new Set(cells.map(twin))).toEqual(new Set(board.regionAt(twin(cells[0]))));
  });

  test("are cut round a template's room of another shape", () => {
    const from = file('type: heyawake / regions: / a a _ _ _ / a _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _');
    expect(misshapenIn(generate('heyawake', { from, difficulty: 'easy', seed: 1 }))).toEqual([[0, 1, 5]]);
  });

  test('are not demanded: another shape is checked, with a warning', () => {
    const warnings = [];
    const text = file('type: heyawake / regions: / a a / a b / grid: / 0 . / . 1');
    expect(check(parse(text, { onWarning: (message) => warnings.push(message) })).verdict).toBe('unique');
    expect(warnings).toEqual([expect.stringMatching(/r1c1: this region is not a rectangle/)]);
  });

  test('are not spoilt by a repair, which leaves the shapes that the setter chose', () => {
    for (const regions of ['a a b b / a a b b / c c c c / c c c c', 'a a b b / a c b b / c c c c / c c c c']) {
      const text = file(`type: heyawake / regions: / ${regions}`);
      const { outcome, text: repaired } = repair(text);
      expect(outcome).toBe('repaired');
      expect(misshapenIn(parse(text))).toEqual(expect.arrayContaining(misshapenIn(parse(repaired))));
    }
  });
});

describe('a link', () => {
  test.each([
    ['aqre/b/2/2/o01g', 'borders-contrast'],
    ['yajilin-regions/o/3/3/00001', 'shaded-outside'],
  ])('%s keeps its flag as a key, in a file too', (body, key) => {
    const puzzle = parse(`https://puzz.link/p?${body}`);
    expect(puzzle.keys).toEqual({ [key]: 'yes' });
    for (const to of ['puzzlink', 'pzprv3']) expect(format(parse(format(puzzle, { to })))).toBe(format(puzzle));
  });

  test.each([
    ['heyawake/2/2/g0g', true],
    ['lits/2/2/g0', true],
    ['norinori/2/2/g0', false],
    ['yajilin-regions/2/2/g0g', false],
  ])('%s keeps a border that parts no rooms only if it matters', (body, matters) => {
    const puzzle = parse(`https://puzz.link/p?${body}`);
    expect('walls' in puzzle.blocks).toBe(matters);
    expect(format(parse(format(puzzle, { to: 'pzprv3' })))).toBe(format(puzzle));
  });

  test('of LITS in the oldest form is refused by its flag', () => {
    expect(() => parse('https://puzz.link/p?lits/d/2/2/0000')).toThrow('the flag "d"');
  });
});
