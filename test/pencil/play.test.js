// What each layer's pencil does, beyond entering a solution.
import { expect, test } from 'vitest';
import { format, parse } from '../../src/index.ts';
import { helping } from '../../src/studio/engine/helping.ts';
import { playing } from '../../src/studio/engine/playing.ts';
import { Workbench } from '../../src/studio/engine/workbench.ts';
import { middleOf } from '../support/browser.js';
import { exampleText, file } from '../support/examples.js';

const bench = new Workbench([]);
const { play, resume, hint, astray } = { ...playing(bench), ...helping(bench) };

const subjectOf = (text) => ({ text: file(text), goal: 0 });
const drag = (tool, ...cells) => ({
  kind: 'stroke',
  tool,
  spots: cells.map(middleOf),
  isSecondary: false,
  isEnded: true,
});
const keys = (tool, cell, digits) =>
  [...digits].map((_, index) => ({ kind: 'type', tool, at: middleOf(cell), text: digits.slice(0, index + 1) }));
const after = (text, ...acts) =>
  acts.flat().reduce(({ state }, act) => play(subjectOf(text), state, act, { marksMistakes: true }), { state: {} });

const BRIDGES = 'type: hashi / grid: / 3.2 / ... / 1..';
const across = drag('Line', [0, 0], [0, 2]);

test('a bridge is drawn whole, by a drag or a click, and again for two', () => {
  expect(after(BRIDGES, drag('Line', [0, 0], [0, 1])).state).toEqual({ '1,2': 'line', '1,4': 'line' });
  expect(after(BRIDGES, across, drag('Line', [0, 1])).state).toEqual({ '1,2': 'double', '1,4': 'double' });
  expect(after(BRIDGES, across, across, across).state).toEqual({});
});

test('a single bridge is no mistake where it may yet be doubled, and a hint doubles it', () => {
  const { state, screen } = after(BRIDGES, across, drag('Line', [0, 0], [2, 0]));
  expect([screen.mistakes, screen.finished]).toEqual([[], undefined]);
  expect(astray(subjectOf(BRIDGES), [state]).places).toEqual([]);
  expect(hint(subjectOf(BRIDGES), state).position['1,2']).toBe('double');
});

test('single bridges that cross, or are too many, are mistakes', () => {
  const crossing = after(
    'type: hashi / grid: / .2. / 2.2 / .2.',
    drag('Line', [0, 1], [2, 1]),
    drag('Line', [1, 0], [1, 2]),
  );
  expect(crossing.screen.mistakes[0]).toMatchObject({ problem: 'bridges cross here', places: [[3, 3]] });
  const crowded = after('type: hashi / grid: / 2.1.2', drag('Line', [0, 0], [0, 4]));
  expect(crowded.screen.mistakes).toMatchObject([{ problem: 'the clue is 1, but the count is 2' }]);
});

test('a bridge goes whole when an edit takes one of its islands', () => {
  const { state } = after(BRIDGES, across);
  const edited = subjectOf(BRIDGES.replace('3.2', '3..'));
  expect(resume(edited, { text: file(BRIDGES), position: state })).toEqual({ position: {} });
});

test('a drag from corner to corner draws those diagonals, and a mistake is at its corner', () => {
  const text = 'type: slant / corners: / ... / .0. / ...';
  const falling = drag('Slant', [-0.5, -0.5], [1.5, 1.5]);
  const { state, screen } = after(text, falling);
  expect([state, screen.mistakes[0].places]).toEqual([{ '1,1': '\\', '3,3': '\\' }, [[2, 2]]]);
  expect(after(text, falling, falling).state).toEqual({});
});

test('a triangle goes in the corner that is clicked, or to the left of a drag', () => {
  const text = 'type: shakashaka / grid: / .. / ..';
  const click = drag('Triangle', [0.3, -0.3]);
  expect(after(text, click).state).toEqual({ '1,1': '◣' });
  expect(after(text, click, drag('Triangle', [-0.3, 0.3])).state).toEqual({ '1,1': '◥' });
  expect(after(text, click, click).state).toEqual({});
  const round = drag('Triangle', [-0.5, 0.5], [0.5, 1.5], [1.5, 0.5], [0.5, -0.5], [-0.5, 0.5]);
  expect(after(text, round).state).toEqual({ '1,1': '◤', '1,3': '◥', '3,1': '◣', '3,3': '◢' });
});

test('a click fills a whole tile', () => {
  const text = 'type: nurimaze / regions: / abc / dee / grid: / S.G / ...';
  expect(after(text, drag('Shade', [1, 2])).state).toEqual({ '3,3': 'shaded', '3,5': 'shaded' });
});

test('dots that are dragged along a row leave its star', () => {
  const text = 'type: star-battle / regions: / aab / ccb / ccb';
  const { state } = after(text, drag('Star', [0, 1]), drag('Note', [0, 0], [0, 2]));
  expect(state).toEqual({ '1,1': 'dot', '1,3': 'stars', '1,5': 'dot' });
});

test.each([
  [4, 'Number', '34', 4],
  [12, 'Number', '12', 12],
  [4, 'Candidates', '4129', 'maybe 1 2 4'],
  [4, 'Candidates', '121', 'maybe 2'],
  [12, 'Candidates', '123', 'maybe 3 12'],
])('on a board of %i, the tool %s makes %s into %s', (size, tool, digits, mark) => {
  expect(after(`type: skyscrapers / size: ${size}x${size}`, keys(tool, [0, 0], digits)).state).toEqual({ '1,1': mark });
});

test('the tallest building hides the open cells behind it, and the mistake is in the margin', () => {
  const { screen } = after('type: skyscrapers / top: 2 . . / left: . . .', keys('Number', [0, 0], '3'));
  expect(screen.mistakes).toMatchObject([{ places: [[-1, 1]] }]);
});

test('candidates are never wrong, and a hint writes over them and shows its clue in the margin', () => {
  const text = 'type: skyscrapers / top: 1 . / left: . .';
  const { state, screen } = after(text, keys('Candidates', [0, 0], '1'));
  expect(screen.mistakes).toEqual([]);
  const { position, stages } = hint(subjectOf(text), state);
  expect(position['1,1']).toBe(2);
  expect(stages[2].reasons).toContainEqual([-1, 1]);
});

test.each(['skyscrapers', 'hashi'])('every hint for %s is a deduction, though not all leave a mark', (name) => {
  const subject = { text: format(parse(exampleText(name))), goal: 0 };
  for (let position = {}; !play(subject, position, undefined, {}).screen.finished; ) {
    const next = hint(subject, position);
    expect(next.stages.at(-1).sentences.join()).not.toMatch(/No short deduction|Nothing is left/);
    ({ position } = next);
  }
});
