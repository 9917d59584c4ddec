import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readShareLink, shareFragment } from '../../src/formats/play-link/play-link.ts';
import * as vocabulary from '../../src/index.ts';
import { check, generate, InputError, parse } from '../../src/index.ts';
import { editing } from '../../src/studio/engine/editing.ts';
import { judging } from '../../src/studio/engine/judging.ts';
import { making } from '../../src/studio/engine/making.ts';
import { opening } from '../../src/studio/engine/opening.ts';
import { Workbench } from '../../src/studio/engine/workbench.ts';
import { middleOf } from '../support/browser.js';
import { exampleText, file, TYPE_NAMES } from '../support/examples.js';

const bench = new Workbench([]);
const { edit, blank, judge, fill, repairs, open, share } = {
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
  const { editorView } = edit(text).screen;

  test('is judged sound, and can be cleared and resized', () => {
    expect(judge(text, OVERLAYS).tone).toBe('sound');
    const cleared = edit(text, { kind: 'clear' });
    expect([cleared.screen.refusal, cleared.state === text]).toEqual([undefined, false]);
    for (const size of editorView.size ? ['3x10', '9x30'] : [])
      expect(edit(text, { kind: 'resize', size }).screen.editorView.size).toBe(size);
  });

  test('keeps a board and its comment under any scribble', () => {
    const [left, top, width, height] = editorView.scene.box.map(Math.round);
    const spot = fc.tuple(
      fc.integer({ min: left - 9, max: left + width + 9 }),
      fc.integer({ min: top - 9, max: top + height + 9 }),
    );
    const any = fc.tuple(
      fc.constantFrom(...editorView.brushes.map((brush) => brush.name)),
      fc.array(spot, { minLength: 1, maxLength: 3 }),
      fc.boolean(),
    );
    fc.assert(
      fc.property(fc.array(any, { minLength: 6, maxLength: 8 }), (strokes) => {
        const state = strokes.reduce((own, parts) => edit(own, stroke(...parts)).state, `// Mine\n${text}`);
        expect(state).toContain('// Mine');
        expect(JSON.stringify(edit(state).screen.editorView.scene)).not.toMatch(/NaN|undefined/);
      }),
      { numRuns: 3 },
    );
  });
});

describe('a maze with thin walls and a piece', () => {
  const text = 'type: theseus / grid: / S . . / . M F';
  const gridOf = (state) =>
    parse(state)
      .blocks.grid.map((row) => row.join(''))
      .join(' ');
  const wallsOf = (state) =>
    parse(state)
      .blocks.walls.map((row) => row.join(''))
      .join(' ');

  test('gets a wall by a click or a drag, and keeps it when it is resized', () => {
    const walled = [
      stroke('Thin wall', [[41, 20]]),
      stroke('Thin wall', [
        [40, 40],
        [80, 40],
        [120, 40],
      ]),
    ];
    expect(wallsOf(after(text, ...walled))).toBe('+-+-+-+ |.|...| +.+-+-+ |.....| +-+-+-+');
    expect(wallsOf(after(text, ...walled, walled[1], { kind: 'resize', size: '2x4' }))).toBe(
      '+-+-+-+-+ |.|.....| +.+.+.+.+ |.......| +-+-+-+-+',
    );
  });

  test('always has one Minotaur', () => {
    expect(gridOf(after(text, cells('=M', [0, 1], [0, 2])))).toBe('S.M ..F');
    expect(gridOf(after(text, cells('Erase', [1, 1]), cells('=#', [1, 1]), { kind: 'clear' }))).toBe('S.. .MF');
    expect(gridOf(after(text, { kind: 'resize', size: '1x3' }))).toBe('SMF');
  });

  test('gets further finishes, and keeps at least one', () => {
    const two = cells('Further finish', [1, 0]);
    expect(gridOf(after(text, two, cells('Finish', [0, 2])))).toBe('S.F FM.');
    expect(gridOf(after(text, two, two, cells('Further finish', [1, 2])))).toBe('S.. .MF');
    expect(parse(after(text, cells('Further finish', [1, 1]))).keys.finish).toBe('r2c2 r2c3');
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
  [
    'a digit that corrects the one before',
    'type: slitherlink / grid: / . . / . .',
    ['1', '12'].map((text) => ({ kind: 'type', at: [60, 20], text })),
    'type: slitherlink / grid: / . 2 / . .',
  ],
  [
    'one symbol after another',
    'type: common-ground / start: r1c1 / finish: r1c2 / grid: / ab .',
    [cells('=c', [0, 0], [0, 1]), cells('=a', [0, 0])],
    'type: common-ground / start: r1c1 / finish: r1c2 / grid: / bc  c',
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
  const { editorView, problem } = edit(file('type: epr / grid: / S 1 F')).screen;
  expect([editorView.size, problem]).toEqual([
    '1x3',
    { message: expect.stringContaining('the only 1'), line: 3, column: 3 },
  ]);
  expect(edit(exampleText('masyu'), cells('=7', [0, 0])).screen.refusal).toContain('"7" cannot stand here');
});

test.each(['skyscrapers', 'slant', 'star-battle'])('a blank %s is resized and filled in', (name) => {
  const puzzle = parse(fill(edit(blank(name, exampleText(name)), { kind: 'resize', size: '5x5' }).state, { seed: 1 }));
  expect([puzzle.rows, puzzle.columns, check(puzzle).verdict]).toEqual([5, 5, 'unique']);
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

test.each(['country-road', 'double-back'])(
  'filling in a %s keeps the region that is drawn, and cuts up the rest',
  (name) => {
    const empty = edit(blank(name, exampleText(name)), { kind: 'resize', size: '6x6' }).state;
    const drawn = [cells('Region', [0, 0]), cells('Region', [0, 0], [0, 2])].reduce(
      (text, own) => edit(text, own).state,
      empty,
    );
    const filled = parse(fill(drawn, { seed: 1 }));
    const [[first, second, third]] = filled.blocks.regions;
    expect([second, third, check(filled).sound]).toEqual([first, first, true]);
    expect(new Set(filled.blocks.regions.flat()).size).toBeGreaterThan(2);
  },
);

test.each([
  'type: fractal / ports: 1 2 / modules: A / wires: / + A.1 / - A.2',
  'type: two-turn / start: a / finish: c / nodes: / a 0 0 / b 1 0 / c 2 0 / edges: / a - b',
])('a repair of "%s" points at its place', (text) => {
  const offered = repairs(file(text));
  expect(offered.length).toBeGreaterThan(0);
  expect(offered.filter(({ spots }) => spots.length === 0)).toEqual([]);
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

const brushesOf = (screen) => screen.editorView.brushes.map(({ name }) => name);

test.each([
  ['arrow', '=rNE =bS'],
  ['alice', '=W =NW =+'],
  ['common-ground', '=a =f'],
  ['cumulative', '=a =d'],
  ['out-of-sight', '=r =b =g>'],
  ['international-borders', '=a =b2 =c'],
])('an empty %s has the brushes to build one', (name, wanted) =>
  expect(brushesOf(edit(blank(name, exampleText(name))).screen)).toEqual(expect.arrayContaining(wanted.split(' '))),
);

test('the arrows and the sign of an Alice maze go into a cell one at a time', () => {
  const tokenAfter = (...parts) =>
    parse(after('type: alice / start: r1c1 / grid: / E . F', ...parts.map((part) => cells(`=${part}`, [0, 1])))).blocks
      .grid[0][1];
  const built = [['N', '+', 'SE'], ['N', '+', '-'], ['N', '+', '+'], ['N', 'E', 'N'], ['N', '+', 'N'], ['+']];
  expect(built.map((parts) => tokenAfter(...parts))).toEqual(['N/SE+', 'N-', 'N', 'E', '.', '.']);
});

test('another surface reshapes the net', () => {
  let text = exampleText('tetrahedron');
  const sizes = ['dodecahedron', 'plane', 'icosahedron'].map((surface) => {
    text = edit(text, { kind: 'set', keys: { surface } }).state;
    return edit(text).screen.editorView.size;
  });
  expect(sizes).toEqual(['12x5', '12x5', '12x40']);
});

test('the analysis of a jigsaw maze is not taken for that of a pencil puzzle', () => {
  const { state } = edit(exampleText('jigsaw'), { kind: 'resize', size: '2x2' });
  expect(judge(state, OVERLAYS, true)).toMatchObject({ verdict: 'No solution', details: [] });
});

describe("a setter's own type", () => {
  const { defineWalkMaze, definePencilPuzzle, defineRule, defineToken, checkCount, grid, floor } = vocabulary;
  const counter = (letter, more) =>
    defineToken({
      looks: `${letter}1-${letter}3`,
      means: 'a count',
      read: (text) => (text[0] === letter && /^.[1-3]$/.test(text) ? Number(text[1]) : undefined),
      ...more,
    });
  const buoy = counter('b', { solid: true });
  const beside = (board, cell, { loop }) => board.around(cell).map((next) => loop.visits(next));
  const buoys = defineRule({
    says: 'A buoy counts the cells beside it that the loop passes.',
    uses: ['loop'],
    tokens: [buoy],
    constrain(model, board) {
      for (const { cell, clue } of board.clues(buoy)) model.exactly(clue, beside(board, cell, model));
    },
    check(answer, board, report) {
      for (const { cell, clue } of board.clues(buoy)) checkCount(cell, clue, beside(board, cell, answer), report);
    },
  });
  const { singleLoop, pearls, loopOrElse, noPools, regionCrossings } = vocabulary;
  const types = [
    definePencilPuzzle({ name: 'harbour', rules: [singleLoop(), pearls(), loopOrElse('shaded'), noPools(), buoys] }),
    definePencilPuzzle({ name: 'docks', rules: [singleLoop(), regionCrossings(2)] }),
    defineWalkMaze({
      name: 'hills',
      board: grid({ '.': floor }, { tokens: [counter('h')] }),
      state: {},
      says: 'Step east.',
      moves: ({ cell }, maze) => [{ cell: maze.offset(cell, 0, 1) }],
    }),
  ];

  test.each([
    ['harbour', '=b2'],
    ['docks', 'Region'],
    ['hills', '=h2'],
  ])('%s can be begun without an example', (name, brush) => {
    const own = editing(new Workbench(types));
    const { screen } = own.edit(own.blank(name));
    expect([screen.editorView.size, screen.problem]).toEqual(['6x6', undefined]);
    expect(brushesOf(screen)).toContain(brush);
  });

  test('is generated with its solid clue, though no rule brings walls', () => {
    const puzzle = generate('harbour', { types, size: '6x6', seed: 1 });
    expect([check(puzzle).verdict, String(puzzle.blocks.grid)]).toEqual(['unique', expect.stringMatching(/b\d/)]);
  });
});

test('the verdict suggests ties: allowed for local swaps, and heeds it', () => {
  const maze = 'type: number-jump / start: r1c1 / grid: / 11### / #1111 / ###11 / ####F';
  expect(judge(file(maze), OVERLAYS)).toMatchObject({
    tone: 'flawed',
    details: [expect.stringContaining('"ties: allowed"')],
  });
  expect(judge(file(`ties: allowed / ${maze}`), OVERLAYS, true)).toMatchObject({
    tone: 'sound',
    verdict: 'Several solutions of length 7, and ties are allowed',
    details: [expect.stringContaining('in move 5'), expect.stringContaining('Difficulty: easy')],
  });
});
