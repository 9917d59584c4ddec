import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readShareLink, shareFragment } from '../../src/formats/share-link.ts';
import { check, InputError, parse } from '../../src/index.ts';
import { editing } from '../../src/studio/engine/editing.ts';
import { judging } from '../../src/studio/engine/judging.ts';
import { making } from '../../src/studio/engine/making.ts';
import { opening } from '../../src/studio/engine/opening.ts';
import { Workbench } from '../../src/studio/engine/workbench.ts';
import { middleOf } from '../support/browser.js';
import { exampleText, file, TYPE_NAMES } from '../support/examples.js';

const bench = new Workbench([]);
const { edit, judge, fill, repairs, open, share } = {
  ...editing(bench),
  ...judging(bench),
  ...opening(bench),
  ...making(bench, () => {}),
};
const stroke = (tool, spots, isSecondary = false) => ({ kind: 'stroke', tool, spots, isSecondary, isEnded: true });
const cells = (tool, ...own) => stroke(tool, own.map(middleOf));
const after = (text, ...alterations) =>
  alterations.reduce((own, alteration) => edit(own, alteration).state, file(text));
const OVERLAYS = { solution: true, traps: true };

describe.each(TYPE_NAMES)('%s', (name) => {
  const text = exampleText(name);
  const { desk } = edit(text).screen;

  test('is judged sound, and can be cleared and resized', () => {
    expect(judge(text, OVERLAYS).tone).toBe('sound');
    const cleared = edit(text, { kind: 'clear' });
    expect([cleared.screen.refusal, cleared.state === text]).toEqual([undefined, false]);
    for (const size of desk.size ? ['3x10', '9x30'] : [])
      expect(edit(text, { kind: 'resize', size }).screen.desk.size).toBe(size);
  });

  test('keeps a board and its comment under any scribble', () => {
    const [left, top, width, height] = desk.scene.box.map(Math.round);
    const spot = fc.tuple(
      fc.integer({ min: left - 9, max: left + width + 9 }),
      fc.integer({ min: top - 9, max: top + height + 9 }),
    );
    const any = fc.tuple(
      fc.constantFrom(...desk.brushes.map((brush) => brush.name)),
      fc.array(spot, { minLength: 1, maxLength: 3 }),
      fc.boolean(),
    );
    fc.assert(
      fc.property(fc.array(any, { minLength: 6, maxLength: 8 }), (strokes) => {
        const state = strokes.reduce((own, parts) => edit(own, stroke(...parts)).state, `// Mine\n${text}`);
        expect(state).toContain('// Mine');
        expect(JSON.stringify(edit(state).screen.desk.scene)).not.toMatch(/NaN|undefined/);
      }),
      { numRuns: 3 },
    );
  });
});

test.each([
  [
    'a token, where it stands',
    'type: masyu / // Note / grid: /   .,. /   .,o',
    [cells('=*', [0, 1]), cells('=o', [1, 1])],
    'type: masyu / // Note / grid: /   .,* /   .,.',
  ],
  [
    'an arrow by dragging',
    'type: yajilin / grid: / . . / . .',
    [cells('=1>', [0, 0], [1, 0])],
    'type: yajilin / grid: / 1v . / . .',
  ],
  [
    'typing',
    'type: nurikabe / grid: / . . / . .',
    [{ kind: 'type', at: [60, 20], text: '3' }],
    'type: nurikabe / grid: / . 3 / . .',
  ],
  [
    'a region by its border',
    'type: double-back / regions: / a a / a a',
    [
      stroke('Border', [
        [40, 0],
        [40, 80],
      ]),
    ],
    'type: double-back / regions: / a b / a b',
  ],
  [
    'a region by spreading',
    'type: double-back / regions: / a b / a b',
    [cells('Region', [0, 0], [0, 1])],
    'type: double-back / regions: / a a / a b',
  ],
  ['the start', 'type: lar / grid: / S . / L F', [cells('Start', [0, 1])], 'type: lar / grid: / . S / L F'],
  [
    'the start on a clue',
    'type: lar / grid: / S . / L F',
    [cells('Start', [1, 0])],
    'type: lar / start: r2c1 / grid: / . . / L F',
  ],
  [
    'a one-way edge',
    'type: two-turn / lattice: / S - o . F',
    [
      stroke('One-way edge', [
        [130, 26],
        [78, 26],
      ]),
    ],
    'type: two-turn / lattice: / S - o < F',
  ],
  [
    'a wall',
    'type: wall / shape: 1 3 / passages: / 1 1 0',
    [stroke('Wall', [[40, 20]])],
    'type: wall / shape: 1 3 / passages: / 0 1 0',
  ],
  [
    'a key',
    'type: masyu / title: Old / grid: / o . / . .',
    [{ kind: 'set', keys: { title: undefined, full: 'yes' } }],
    'type: masyu / full: yes / grid: / o . / . .',
  ],
  [
    'the size, with the finish',
    'type: lar / grid: / S . . / L . F',
    [{ kind: 'resize', size: '2x2' }],
    'type: lar / grid: / S . / L F',
  ],
])('%s is written into the file', (_, before, alterations, expected) =>
  expect(after(before, ...alterations)).toBe(file(expected)),
);

test('a border that closes nothing is a wall until it does', () => {
  const open = after(
    'type: country-road / regions: / a a / a a',
    stroke('Border', [
      [40, 0],
      [40, 40],
    ]),
  );
  expect(parse(open).blocks.walls[1][2]).toBe('|');
  expect(
    parse(
      edit(
        open,
        stroke('Border', [
          [40, 40],
          [40, 80],
        ]),
      ).state,
    ).blocks,
  ).toEqual({
    regions: [
      ['a', 'b'],
      ['a', 'b'],
    ],
  });
});

test('a draft that is no puzzle yet keeps its board, and says what it lacks', () => {
  const { desk, problem } = edit(file('type: epr / grid: / S 1 F')).screen;
  expect([desk.size, problem]).toEqual(['1x3', { message: expect.stringContaining('the only 1'), line: 3, column: 3 }]);
  expect(edit(exampleText('masyu'), cells('=7', [0, 0])).screen.refusal).toContain('"7" cannot stand here');
});

test('filling in keeps what is drawn', () => {
  const filled = parse(
    fill(file('type: masyu / title: Kept / grid: / * . . . . / . . . . . / . . . . . / . . . . . / . . . . .'), {
      difficulty: 'easy',
      seed: 1,
    }),
  );
  expect([filled.keys.title, filled.blocks.grid[0][0], check(filled).sound]).toEqual(['Kept', '*', true]);
});

test('every repair that is offered is sound', () => {
  const offered = repairs(
    file('type: one-way-turn / forbid: left / intended: 4 / grid: / S . F / . . . / . . .').replace('left', 'right'),
  );
  expect(offered.length).toBeGreaterThan(0);
  for (const { text } of offered) expect(check(parse(text)).sound).toBe(true);
});

test('a play link holds the puzzle without its secrets, and any damage is noticed', () => {
  const link = `https://example.org/studio/#${share(exampleText('lar'))}`;
  expect(parse(open(link).texts[0]).keys).toEqual({ title: parse(exampleText('lar')).keys.title });
  const fragment = shareFragment(exampleText('lar'));
  for (let index = 0; index < fragment.length; index++) {
    for (const damaged of [
      fragment.slice(0, index),
      fragment.slice(0, index) + (fragment[index] === 'x' ? 'y' : 'x') + fragment.slice(index + 1),
    ])
      expect(() => readShareLink(damaged)).toThrow(InputError);
  }
});
