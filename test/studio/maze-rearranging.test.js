import { describe, expect, test } from 'vitest';
import { check, format, generate, parse } from '../../src/index.ts';
import { editing } from '../../src/studio/engine/editing.ts';
import { Workbench } from '../../src/studio/engine/workbench.ts';
import { middleOf } from '../support/browser.js';
import { exampleText, file, typeNames } from '../support/examples.js';

const bench = new Workbench([]);
const { edit } = editing(bench);

const stroke = (tool, spots) => ({ kind: 'stroke', tool, spots, isSecondary: false, isEnded: true });
const cells = (tool, ...points) => stroke(tool, points.map(middleOf));
const by = (how, more) => ({ kind: 'rearrange', by: how, ...more });
const select = (...points) => by('drag', { spots: points.map(middleOf), isEnded: true });

function after(text, alterations, symmetry) {
  let { state, selection } = { state: text };
  for (const alteration of alterations) {
    const edited = edit(state, alteration, { selection, symmetry });
    expect(edited.screen.refusal).toBeUndefined();
    ({ state, selection } = edited);
  }
  return state;
}

describe('a whole maze keeps its verdict and its lengths', () => {
  const SQUARE = ['walk', 'assembly'].flatMap(typeNames).filter((name) => bench.editor(exampleText(name)).moved);
  const made = (type, options) => format(generate(type, { seed: 1, ...options }));
  const TEXTS = [
    ...SQUARE.map((name) => [name, exampleText(name)]),
    ['a wall maze', made('wall', { size: '3x5' })],
    ['a wall maze of blocks', file('type: wall / grid: / S . # . / # . . F')],
    ['stars and colours', made('lar with collect-all, alternate-colours', { size: '3x4', length: 6 })],
    ['a recorded route', file('type: ice / intended: r1c1 r1c3 r2c3 / also: start=r1c2 / grid: / S . . / # . F')],
  ];
  const figures = (text) => {
    const { verdict, length, flaws, also = [] } = check(parse(text));
    return [verdict, length, flaws, also.map((goal) => [goal.verdict, goal.length])];
  };

  test.each(TEXTS)('when %s is turned and mirrored', (name, text) => {
    // The Minotaur goes sideways first, so a quarter turn makes another maze.
    const turns = name === 'theseus' ? ['leftToRight'] : ['right', 'topToBottom'];
    const turned = after(
      text,
      turns.map((turn) => by('turn', { turn })),
    );
    expect(turned).not.toBe(text);
    expect(figures(turned)).toEqual(figures(text));
  });

  test('and only triangles, named nodes, floors and circuits cannot be turned', () => {
    expect(typeNames('walk').filter((name) => !SQUARE.includes(name))).toEqual([
      'octahedron',
      'tetrahedron',
      'two-turn',
    ]);
    expect(['wall', 'fractal'].map((name) => bench.editor(exampleText(name)).moved)).toEqual([undefined, undefined]);
  });
});

test.each([
  [
    'turns with its arrows',
    'type: alice / start: r1c1 / grid: / E/S NE+ . / . . F',
    [select([0, 0], [1, 1]), by('turn', { turn: 'right' })],
    { keys: { start: 'r1c2' }, grid: '. S/W . . SE+ F' },
  ],
  [
    'is copied without its ends and pieces',
    'type: theseus / grid: / S M # / . . . / . . F',
    [select([0, 0], [0, 2]), by('copy'), by('shift', { step: [1, 0] })],
    { grid: 'S M # . . # . . F' },
  ],
  [
    'leaves an end that it covers',
    'type: lar / grid: / L S F',
    [select([0, 0], [0, 0]), by('shift', { step: [0, 1] })],
    { keys: { start: 'r1c2' }, grid: '. L F' },
  ],
  [
    'is deleted but for its ends',
    'type: ice / grid: / S # . F',
    [select([0, 0], [0, 1]), by('delete')],
    { grid: 'S . . F' },
  ],
  [
    'takes its thin walls along',
    'type: ice / grid: / . . S / . . F / walls: / +-+-+-+ / |.|...| / +.+.+.+ / |.....| / +-+-+-+',
    [select([0, 0], [1, 1]), by('turn', { turn: 'right' })],
    { walls: '+ - + - + - + | . . . . . | + . + - + . + | . . . . . | + - + - + - +' },
  ],
])('a part of a maze %s', (_, text, alterations, { keys = {}, ...blocks }) => {
  const puzzle = parse(after(file(text), alterations));
  expect(puzzle.keys).toMatchObject(keys);
  for (const [name, texts] of Object.entries(blocks)) expect(puzzle.blocks[name].flat().join(' ')).toBe(texts);
});

test.each([
  ['type: lar / grid: / S . . . / . . . F', [cells('=L', [0, 1])], 'left and right', 'S L R . . . . F'],
  ['type: ice / grid: / S . . / . . F', [cells('=#', [0, 2]), cells('=#', [1, 2], [1, 1])], 'half turn', 'S # # # # F'],
  [
    'type: alice / start: r1c1 / grid: / E . . / . . F',
    [cells('=N', [0, 1]), cells('=NE', [0, 1])],
    'half turn',
    'E N/NE . . S/SW F',
  ],
  ['type: theseus / grid: / S . . / M . F', [cells('=M', [0, 1])], 'half turn', 'S M . . . F'],
  [
    'type: two-turn / lattice: / S . o . F',
    [
      stroke('One-way edge', [
        [26, 26],
        [78, 26],
      ]),
    ],
    'left and right',
    'S > o < F',
  ],
  ['type: wall / shape: 1 4 / passages: / 0 0 0 0', [cells('Passage', [0, 0], [0, 1])], 'half turn', '1 0 1 0'],
  [
    'type: ice / grid: / S . F',
    [stroke('Thin wall', [[40, 20]])],
    'half turn',
    'S . F + - + - + - + | . | . | . | + - + - + - +',
  ],
])('a symmetry gives twins in %s', (text, alterations, symmetry, expected) =>
  expect(
    Object.values(parse(after(file(text), alterations, symmetry)).blocks)
      .flat(2)
      .join(' '),
  ).toBe(expected),
);
