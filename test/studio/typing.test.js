import { expect, test } from 'vitest';
import { parse } from '../../src/index.ts';
import { editing } from '../../src/studio/engine/editing.ts';
import { playing } from '../../src/studio/engine/playing.ts';
import { Workbench } from '../../src/studio/engine/workbench.ts';
import { middleOf } from '../support/browser.js';
import { exampleText, file, TYPE_NAMES } from '../support/examples.js';

const bench = new Workbench([]);
const { edit, brief, play } = { ...editing(bench), ...playing(bench) };

/** The page sends all the keys so far with each. */
const actsOf = (keys, at) => [...keys].map((_, index) => ({ kind: 'type', at, text: keys.slice(0, index + 1) }));
const typed = (text, keys, at) => actsOf(keys, at).reduce(({ state }, act) => edit(state, act), { state: text });
const empty = (type, side) => `type: ${type}\ngrid:\n${`${'. '.repeat(side)}\n`.repeat(side)}`;

test.each([
  ['slitherlink', 4, '23', '3'],
  ['masyu', 4, 'o*', '*'],
  ['akari', 4, '2#', '#'],
  ['nurikabe', 6, '12', '12'],
  ['nurikabe', 6, '3?', '?'],
  ['nurikabe', 6, '?12', '12'],
  ['sudoku', 9, '12', '2'],
  ['sudoku', 16, '12', '12'],
  ['sudoku', 16, '112', '2'],
  ['yajilin', 4, '1v', '1v'],
  ['yajilin', 4, '1v2>', '2>'],
])('in the editor of %s with %i rows, the keys %s leave %s', (type, side, keys, token) => {
  const { state, screen } = typed(empty(type, side), keys, middleOf([0, 1]));
  expect([parse(state).blocks.grid[0][1], screen.refusal]).toEqual([token, undefined]);
});

test('a number is joined though its digits are still waiting for their partners', () => {
  const { state } = typed(
    file('type: numberlink / grid: / 1 . 2 . / . . . . / . . . . / . . . .'),
    '12',
    middleOf([2, 1]),
  );
  expect(parse(state).blocks.grid[2][1]).toBe('12');
});

test('a key that makes no token is refused by itself', () => {
  const { state, screen } = typed(empty('slitherlink', 4), '2x', middleOf([0, 1]));
  expect([parse(state).blocks.grid[0][1], screen.refusal]).toEqual(['2', expect.stringMatching(/^"x" cannot/)]);
});

test('in every type, a token of one key is never refused for following another', () => {
  let tried = 0;
  for (const name of TYPE_NAMES) {
    const text = exampleText(name);
    const { brushes, looks, scene } = edit(text).screen.editorView;
    const keys = brushes.flatMap((brush) => (looks && /^=(.)$/.exec(brush.name)?.[1]) || []);
    const at = Array.isArray(scene.stops) ? scene.stops[1] : middleOf([0, 1]);
    if (keys.length === 0 || typed(text, keys.at(-1), at).screen.refusal) continue;
    expect([name, typed(text, keys[0] + keys.at(-1), at).screen.refusal]).toEqual([name, undefined]);
    tried++;
  }
  expect(tried).toBeGreaterThan(50);
});

test.each([
  ['sudoku', 9, '12', 2],
  ['sudoku', 16, '12', 12],
  ['sudoku', 16, '112', 2],
  ['sudoku', 16, '18', 8],
  ['fillomino', 4, '12', 12],
  ['fillomino', 4, '23', 3],
])('in play of %s with %i rows, the keys %s leave %i', (type, side, keys, number) => {
  const subject = { text: empty(type, side), goal: 0 };
  const enter = (position, act) => play(subject, position, act, { marksMistakes: false }).state;
  expect(actsOf(keys, middleOf([0, 1])).reduce(enter, brief(subject).start)).toEqual({ '1,3': number });
});
