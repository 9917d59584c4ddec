import { describe, expect, test } from 'vitest';
import { check, parse } from '../../src/index.ts';
import { marksOf } from '../../src/picture/picture.ts';
import { Frame } from '../../src/picture/vector/frame.ts';
import { editing } from '../../src/studio/engine/editing.ts';
import { making } from '../../src/studio/engine/making.ts';
import { Workbench } from '../../src/studio/engine/workbench.ts';
import { revised } from '../../src/workshop/drafts.ts';
import { middleOf } from '../support/browser.js';
import { exampleText, file, typeNames } from '../support/examples.js';

const bench = new Workbench([]);
const { edit, blank, fill } = { ...editing(bench), ...making(bench, () => {}) };
const MAZES = ['walk', 'assembly', 'fractal', 'wall'].flatMap(typeNames);

const stroke = (tool, spots, isSecondary = false) => ({ kind: 'stroke', tool, spots, isSecondary, isEnded: true });
const cells = (tool, ...points) => stroke(tool, points.map(middleOf));
const resize = (size) => ({ kind: 'resize', size });
const after = (text, ...alterations) =>
  alterations.reduce((state, alteration) => edit(state, alteration).state, file(text));

/** The text after the first of a few presses and drags that changes it. No other reason than these may refuse one. */
function changedBy({ name: tool, cursor }, text) {
  const editor = bench.editor(text);
  const draft = bench.draft(text);
  const { marks } = editor.picture;
  const stops = [...marksOf(marks, 'spot'), ...marksOf(marks, 'terminal')].map(({ at }) => at);
  const shift = Number(cursor !== 'corners');
  const places = stops.length > 0 ? stops.slice(2, 6) : [2, 4, 6].map((column) => [4 + shift, column + shift]);
  const wires = marksOf(marks, 'wire').map(({ at, bends }) => bends[0] ?? at);
  const drags = [[-1, 1], ...places.slice(1), ...wires.slice(-3)].map((to) => [places[0], to]);
  for (const path of [...places.map((place) => [place]), ...drags]) {
    try {
      const revision = editor.apply({ kind: 'stroke', tool, places: path, isEnded: true });
      // Reading a file back takes long, and one token is like another in that.
      const isToken = tool.startsWith('=') && tool !== editor.brushes.find(({ name }) => name.startsWith('=')).name;
      if (isToken && String(revision.blocks?.grid) !== String(draft.puzzle.blocks.grid)) return text;
      const changed = revised(text, draft, revision, bench.registry);
      if (changed !== text && bench.editor(changed)) return changed;
    } catch (error) {
      expect(error.message, tool).toMatch(/on a wall|only finish|a node there/);
    }
  }
  return undefined;
}

test.each(MAZES)('%s opens empty without an error, and each of its tools works', (name) => {
  const example = exampleText(name);
  const empty = blank(name, example);
  const { problem, editorView } = edit(empty).screen;
  expect([problem, editorView.brushes.length > 0]).toEqual([undefined, true]);
  const idle = (text) => {
    const { brushes } = bench.editor(text);
    const clue = brushes.findLast((brush) => brush.name.startsWith('=') && brush.name !== '=M') ?? brushes[0];
    const needsClue = ({ name: tool }) => tool === 'Erase' && name !== 'fractal';
    const withClue = () => edit(text, stroke(clue.name, [new Frame(bench.editor(text).picture).locate([5, 7])])).state;
    return brushes.filter((brush) => !changedBy(brush, text) && !(needsClue(brush) && changedBy(brush, withClue())));
  };
  expect(idle(example)).toEqual([]);
  expect(idle(empty).filter((brush) => !/^(=[+-]|Erase|Leave open)$/.test(brush.name))).toEqual([]);
});

test.each([
  ['type: number-jump / start: r1c1 / grid: / 1 2 / 3 F', 'type: number-jump / start: r1c1 / grid: / 1 F / 3 2'],
  [
    'type: some-assembly / block: 1x2 / start: r1c1 / grid: / > v / # F',
    'type: some-assembly / block: 1x2 / start: r1c1 / grid: / > F / # v',
  ],
])('where no cell may be empty, the finish changes places with a clue: %s', (before, expected) =>
  expect(after(before, cells('Finish', [0, 1]))).toBe(file(expected)),
);

test('a further finish that is taken away leaves its cell open, where it cannot be empty', () =>
  expect(after('type: number-jump / start: r1c1 / grid: / 1 F F', cells('Further finish', [0, 1]))).toContain('1 _ F'));

test.each([
  ['type: number-jump / start: r1c1 / grid: / 1 # F', cells('Start', [0, 1]), 'the start cannot be on a wall'],
  ['type: ice / grid: / S . F', cells('=#', [0, 2]), 'the finish cannot be on a wall'],
  ['type: ice / grid: / S . F', cells('Further finish', [0, 2]), 'the only finish'],
  ['type: wall / grid: / S # F / . . .', cells('Start', [0, 1]), 'on an open cell'],
])('a tool that cannot work in %s says why', (text, alteration, reason) =>
  expect(edit(file(text), alteration).screen.refusal).toContain(reason),
);

describe('another size', () => {
  const notices = (text, size) => bench.editor(file(text)).resized(size).notices;

  test.each([
    [
      'type: lar / intended: r1c1 r1c2 r1c3 r2c3 / locked: r1c3 / grid: / S A R / . L F',
      '2x2',
      'The recorded route no longer fits the board, and was dropped. The finish has moved to r2c2, in place of its clue. 1 clue was cut off. 1 lock was cut off.',
    ],
    [
      'type: theseus / grid: / S F M / . . F / walls: / +-+-+-+ / |...|.| / +.+.+.+ / |.....| / +-+-+-+',
      '2x2',
      '1 further F was cut off. The M has moved to r2c2. 1 thin wall was cut off.',
    ],
    ['type: ice / with: collect-all / items: r1c3 r2c1 / grid: / S F . / . . .', '2x2', '1 star was cut off.'],
    ['type: two-turn / lattice: / S - F - o', '1x2', '1 line was cut off.'],
    [
      'type: wall / shape: 1 3 / locked: r1c1 r1c3 / passages: / 1 1 0',
      '1x2',
      '1 cell was cut off. The finish has moved to r1c2. 1 lock was cut off.',
    ],
  ])('tells all that it drops or moves in %s', (text, size, told) => expect(notices(text, size).join(' ')).toBe(told));

  test('is told on the screen, with the way back', () => {
    const { screen } = edit(file('type: ice / intended: r1c1 r1c3 r1c2 / grid: / S F .'), resize('1x2'));
    expect(screen.notice).toBe('The recorded route no longer fits the board, and was dropped. Undo takes this back.');
  });

  test('keeps, and is silent about, what still fits', () => {
    const text = 'type: lar / intended: r1c1 r1c2 / locked: r1c1 / grid: / S F .';
    expect([notices(text, '1x2'), after(text, resize('1x2'))]).toEqual([[], file(text.slice(0, -2))]);
    const floors = parse(
      after('type: wall / shape: 1 3 / finish: 1 2 / locked: r1c2 / passages: / 1 1 0', resize('2x1x3')),
    );
    expect(floors.keys).toMatchObject({ finish: '1 1 2', locked: '(1 1 2)' });
  });

  test('never puts one end on the other', () => {
    const { keys, blocks } = parse(after('type: ice / grid: / F . . / . . . / . . S', resize('2x2')));
    expect([keys.start, String(blocks.grid)]).toEqual([undefined, 'F,S,.,.']);
  });
});

describe('named nodes', () => {
  const SQUARE = 'type: directional-lag / nodes: / S 0 0 / a 1 0 / b 1 1 / F 0 1 / edges: / S - a / a - b / b - F';
  const spotOf = (text, node) => edit(file(text)).screen.editorView.scene.stops[node];

  test('get an open edge by a drag, which makes a template', () => {
    const { state, screen } = edit(file(SQUARE), stroke('Open edge', [spotOf(SQUARE, 0), spotOf(SQUARE, 3)]));
    expect([state.endsWith('S _ F\n'), screen.editorView.isTemplate]).toEqual([true, true]);
  });

  test('are joined by filling in, with edges that cross nothing', () => {
    const empty = blank('two-turn', exampleText('two-turn'));
    expect(bench.editor(file(SQUARE)).opened().blocks.edges.slice(3).join(' ')).toBe('S,_,F S,_,b');
    expect(edit(empty).screen.editorView.canFill).toBe(true);
    const filled = parse(fill(empty, { seed: 1, length: 6 }));
    expect([filled.blocks.nodes, check(filled).sound]).toEqual([parse(empty).blocks.nodes, true]);
  });

  test('take the recorded route with them, but never an end', () => {
    const text = `intended: S a b F / ${SQUARE}`;
    const remove = (node) => edit(file(text), stroke('Erase', [spotOf(text, node)]));
    expect(parse(remove(1).state).keys.intended).toBeUndefined();
    expect(remove(0).screen.refusal).toContain('this node is the start');
  });
});
