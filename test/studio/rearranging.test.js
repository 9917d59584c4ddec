import { describe, expect, test } from 'vitest';
import { check, format, parse } from '../../src/index.ts';
import { editing } from '../../src/studio/engine/editing.ts';
import { making } from '../../src/studio/engine/making.ts';
import { Workbench } from '../../src/studio/engine/workbench.ts';
import { middleOf } from '../support/browser.js';
import { exampleText, file, TYPE_NAMES } from '../support/examples.js';

const bench = new Workbench([]);
const { edit, fill } = { ...editing(bench), ...making(bench, () => {}) };
const stroke = (tool, ...spots) => ({ kind: 'stroke', tool, spots, isSecondary: false, isEnded: true });
const cells = (tool, ...own) => stroke(tool, ...own.map(middleOf));
const typed = (cell, text, tool) => ({ kind: 'type', at: middleOf(cell), text, tool });
const by = (way, more) => ({ kind: 'rearrange', by: way, ...more });
const drag = (...own) => by('drag', { spots: own.map(middleOf), isEnded: true });
const turn = (name) => by('turn', { turn: name });
const RIGHT = by('shift', { step: [0, 1] });

const outcome = (text, alterations, symmetry) =>
  alterations.reduce(({ state, selection }, alteration) => edit(state, alteration, { selection, symmetry }), {
    state: text,
  });
const clean = (text) => format(parse(text));
const rowsOf = (text, block) =>
  bench
    .draft(text)
    .puzzle.blocks[block]?.map((row) => row.join(' '))
    .join(' / ');

describe('the whole board', () => {
  const PENCIL = TYPE_NAMES.filter((name) => name !== 'kakuro' && parse(exampleText(name)).type.family === 'pencil');

  test.each(PENCIL)('of %s keeps its one solution when it is turned', (name) => {
    const { state, screen } = edit(exampleText(name), turn('right'));
    expect([screen.refusal, state === exampleText(name), check(parse(state)).verdict]).toEqual([
      undefined,
      false,
      'unique',
    ]);
  });

  test.each(['yajilin', 'nonogram', 'skyscrapers', 'double-back', 'slant'])(
    'of %s is mirrored, and comes back',
    (name) => {
      const text = exampleText(name);
      expect(check(parse(outcome(text, [turn('leftToRight')]).state)).verdict).toBe('unique');
      const round = ['leftToRight', 'right', 'topToBottom', 'left'].map(turn);
      expect(clean(outcome(text, round).state)).toBe(clean(text));
    },
  );

  test('takes the boxes of a Sudoku along', () => {
    const text = file(`type: sudoku / grid: / 1 . . . . . ${'/ . . . . . . '.repeat(5)}`);
    expect(rowsOf(outcome(text, [turn('right')]).state, 'regions')).toMatch(/^(\w+) \1 (\w+) \2 (\w+) \3 \//);
    expect(rowsOf(outcome(text, [turn('right'), turn('right')]).state, 'regions')).toBeUndefined();
  });

  test('of a Kakuro says which sum cannot be mirrored', () =>
    expect(edit(exampleText('kakuro'), turn('leftToRight')).screen.refusal).toMatch(/^the \S+ at .* cannot be turned/));
});

const KILLER = 'type: sudoku / with: killer-cages, thermometers / size: 4x4';
const CAGED = `${KILLER} / cages: / 3 r1c1 r1c2 / thermometers: / r2c1 r2c2`;
const ROOMS = 'type: double-back / regions: / a a a a / a b a a / a # a a';

test.each([
  [
    'is dragged',
    'type: masyu / grid: / o * . / . . o',
    [drag([0, 0], [0, 1]), drag([0, 0], [1, 1])],
    'grid',
    '. . . / . o *',
  ],
  [
    'gives back what it has passed over',
    'type: masyu / grid: / o * .',
    [drag([0, 0]), RIGHT, RIGHT, RIGHT],
    'grid',
    '. * o',
  ],
  [
    'is stretched and copied',
    'type: masyu / grid: / o * . .',
    [drag([0, 0]), by('stretch', { step: [0, 1] }), by('copy'), RIGHT, RIGHT],
    'grid',
    'o * o *',
  ],
  ['is deleted', 'type: masyu / grid: / o * o', [drag([0, 1], [0, 2]), by('delete')], 'grid', 'o . .'],
  [
    'turns its arrows',
    'type: yajilin / grid: / 1> . 2v / . . .',
    [drag([0, 0], [1, 1]), turn('right')],
    'grid',
    '. 1v 2v / . . .',
  ],
  ['takes its corners', 'type: slant / corners: / 1 . . / . 2 .', [drag([0, 0]), RIGHT], 'corners', '. 1 . / . . 2'],
  [
    'takes the margins of whole lines',
    'type: nonogram / top: 1 2 . / left: 1 2',
    [drag([0, 0], [1, 1]), RIGHT],
    'top',
    '. 1 2',
  ],
  ['takes its cages', CAGED, [drag([0, 0], [1, 1]), turn('right')], 'cages', '3 r1c2 r2c2'],
  ['takes its lines', CAGED, [drag([0, 0], [1, 1]), turn('leftToRight'), RIGHT], 'thermometers', 'r2c3 r2c2'],
  ['takes its regions and holes', ROOMS, [drag([1, 1], [2, 1]), RIGHT], 'regions', 'a a a a / a a b a / a a # a'],
  ['copies a region as another', ROOMS, [drag([1, 1]), by('copy'), RIGHT], 'regions', 'a a a a / a b c a / a # a a'],
])('a selection %s', (_, text, alterations, block, rows) =>
  expect(rowsOf(outcome(file(text), alterations).state, block)).toBe(rows),
);

test('a selection turns its walls, and does not tear a cage', () => {
  const walled = [stroke('Border', [40, 0], [40, 40]), drag([0, 0], [1, 1]), turn('right')];
  const { state } = outcome(file('type: country-road / regions: / a a a / a a a'), walled);
  expect(rowsOf(state, 'walls').split(' / ')[2]).toMatch(/^\S \. \S - \S \. \S$/);
  expect(outcome(file(CAGED), [drag([0, 0]), RIGHT]).screen.refusal).toBe(
    'the selection cuts through the cage at r1c1',
  );
});

test('a cage cannot be drawn in pieces', () => {
  const { state, screen } = outcome(file(CAGED), [cells('Cages', [2, 2], [3, 3])]);
  expect(screen.refusal).toContain('r4c4 is cut off from r3c3');
  expect(rowsOf(state, 'cages')).toBe('3 r1c1 r1c2');
});

const blank = (type) => `type: ${type} / grid: / . . . / . . . / . . .`;

test.each([
  ['half turn', blank('masyu'), [cells('=o', [0, 1]), cells('=*', [1, 1])], 'grid', '. o . / . * . / . o .'],
  [
    'half turn',
    blank('nurikabe'),
    [typed([0, 0], '1'), typed([0, 0], '12'), typed([2, 2], '3')],
    'grid',
    '12 . . / . . . / . . 3',
  ],
  [
    'both mirrors',
    blank('akari'),
    [cells('=#', [0, 0], [0, 1]), cells('Erase', [2, 1])],
    'grid',
    '# . # / . . . / # . #',
  ],
  ['quarter turn', blank('yajilin'), [typed([0, 0], '1>')], 'grid', '1> . 1v / . . . / 1^ . 1<'],
  ['diagonal /', blank('masyu'), [cells('=o', [0, 1])], 'grid', '. o . / . . o / . . .'],
  ['half turn', blank('kakuro'), [typed([0, 0], '3\\')], 'grid', '3\\ . . / . . . / . . #'],
  ['left and right', ROOMS, [cells('Hole', [0, 0])], 'regions', '# a a # / a b a a / a # a a'],
  ['half turn', 'type: double-back / regions: / a a a a', [stroke('Border', [40, 0], [40, 40])], 'regions', 'b a a c'],
  ['half turn', KILLER, [cells('Thermometers', [0, 0], [0, 1])], 'thermometers', 'r1c1 r1c2 / r4c4 r4c3'],
  [
    'half turn',
    KILLER,
    [cells('Cages', [0, 0]), typed([3, 3], '7', 'Cages'), typed([0, 0], '3', 'Cages'), cells('Cages', [0, 0], [0, 1])],
    'cages',
    '3 r1c1 r1c2 / 7 r4c4 r4c3',
  ],
])('a symmetry of %s draws twins in %s', (symmetry, text, alterations, block, rows) =>
  expect(rowsOf(outcome(file(text), alterations, symmetry).state, block)).toBe(rows),
);

test('a board that grows gets no further holes or walls', () => {
  const grown = (text, block) => rowsOf(edit(file(text), { kind: 'resize', size: '3x3' }).state, block);
  expect(grown('type: double-back / regions: / a a / b #', 'regions')).toBe('a a a / b # a / b b a');
  expect(grown('type: country-road / regions: / a a / walls: / +-+-+ / |.|.| / +-+-+', 'walls').match(/[-|]/g)).toEqual(
    ['|'],
  );
});

test('a Double Back whose regions are all drawn has a brush to leave some open, and those are filled in', () => {
  const text = exampleText('double-back');
  expect(() => fill(text, {})).toThrow('"Leave open"');
  const { state, screen } = edit(text, cells('Leave open', [4, 2], [4, 6], [5, 6], [5, 2], [6, 2], [6, 6]));
  expect(screen.editorView.isTemplate).toBe(true);
  const filled = parse(fill(state, { seed: 1 }));
  expect([check(filled).verdict, filled.blocks.regions[3][3]]).toEqual(['unique', '#']);
});
