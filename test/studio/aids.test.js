// What the player gives a solver beside the pencil: trials, colours, dimmed clues, broken rules and a fresh start.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { agreeingMarks } from '../../src/pencil/play/game.ts';
import { isNote, Page } from '../../src/pencil/play/position.ts';
import { SatisfiedClues } from '../../src/pencil/play/satisfied.ts';
import { afterNewStep, afterUndo } from '../../src/studio/app/restarts.ts';
import { helping } from '../../src/studio/engine/helping.ts';
import { playing } from '../../src/studio/engine/playing.ts';
import { Workbench } from '../../src/studio/engine/workbench.ts';
import { middleOf } from '../support/browser.js';
import { exampleText, file, typeNames } from '../support/examples.js';
import { answerOf, boardOf, ruleSetOf } from '../support/pencil/boards.js';
import { strokesFor } from '../support/strokes.js';

const OWN = ['kenken', 'minesweeper'];
const ownFile = (name) => readFileSync(`examples/rules/${name}`, 'utf8');
const bench = await Workbench.open(OWN.map((name) => ownFile(`${name}.mjs`)));
const services = { ...playing(bench), ...helping(bench) };

/** Positions go through JSON, as they do when they are stored. */
function table(text) {
  const subject = { text: text.includes('\n') ? text : file(text), goal: 0 };
  const own = { subject, position: {} };
  own.act = (act) => {
    const { state, screen } = services.play(subject, own.position, act, { marksMistakes: true, dimsClues: true });
    return Object.assign(own, { position: JSON.parse(JSON.stringify(state)), screen });
  };
  own.stroke = (tool, spots, more) =>
    own.act({ kind: 'stroke', tool, spots, isSecondary: false, isEnded: true, ...more });
  own.cells = (tool, places, more) => own.stroke(tool, middles(places), more);
  own.enter = ({ tool, spots, at, text }) => (spots ? own.stroke(tool, spots) : own.act({ kind: 'type', at, text }));
  own.trial = (verb) => own.act({ kind: 'choose', action: `${verb} trial` });
  own.marks = () => bench.game(subject).game.view(own.position, { dimsClues: true }).picture.marks;
  own.dimmed = () => [...new Set(own.marks().flatMap(({ isDimmed, at }) => (isDimmed ? String(at) : [])))];
  own.problems = () => own.screen.mistakes.map(({ problem }) => problem);
  return own.act();
}

/** Spots from a text of rows and columns, such as `00 01 11`. */
const points = (text) => text.split(' ').map((point) => [...point].map(Number));
const middles = (text) => points(text).map(middleOf);
const corners = (text) => points(text).map(([row, column]) => [40 * column, 40 * row]);

function rightMarks(puzzle) {
  const page = new Page(boardOf(puzzle), ruleSetOf(puzzle.type));
  const allowed = agreeingMarks(page, answerOf(puzzle, check(puzzle).solutions[0]));
  return [...allowed].map(([key, [mark]]) => [key, mark]);
}

const LAYERS =
  'nurikabe akari star-battle tents yin-yang sudoku masyu slitherlink hashi shikaku fillomino slant shakashaka';

describe.each(LAYERS.split(' '))('in %s', (name) => {
  const text = exampleText(name);

  test('a trial looks different until it is accepted, and is gone when it is rejected', () => {
    const [stroke] = strokesFor(bench.playable(text));
    const plain = table(text).enter(stroke);
    const tried = () => table(text).trial('begin').enter(stroke);
    expect(tried().screen.trials).toBe(1);
    expect(tried().screen.scene).not.toEqual(plain.screen.scene);
    const accepted = tried().trial('accept');
    expect([accepted.position, accepted.marks()]).toEqual([plain.position, plain.marks()]);
    expect(tried().trial('reject').position).toEqual({});
  });

  test('colours are drawn, and no rule reads them', () => {
    const own = table(text);
    for (const { name: tool, cursor } of services.brief(own.subject).colouring.tools) {
      const before = own.screen.scene;
      own.stroke(tool, (cursor === 'cells' ? middles : corners)('11 13'), { hue: 'g' });
      expect(own.screen.scene).not.toEqual(before);
    }
    expect([own.screen.mistakes, own.dimmed(), services.astray(own.subject, [own.position]).places]).toEqual([
      [],
      [],
      [],
    ]);
    const solved = Object.fromEntries(rightMarks(bench.playable(text)));
    expect(bench.game(own.subject).game.view({ ...solved, ...own.position }).finished).toBeDefined();
  });
});

describe('trials', () => {
  const ISLANDS = 'type: nurikabe / grid: / 1 . . / . . . / . . 3';

  test('lie one within another, and a rejected one gives back what it erased', () => {
    const own = table(ISLANDS).cells('Shade', '01');
    own.trial('begin').cells('Shade', '10').trial('begin').cells('Shade', '01').cells('Shade', '11');
    const trials = () => own.marks().flatMap(({ shape, trial = 0 }) => (shape === 'shade' ? trial : []));
    expect(trials()).toEqual([1, 2]);
    own.trial('reject');
    expect(trials()).toEqual([0, 1]);
    expect(own.trial('accept').trial('reject').position).toEqual({ '1,3': 'shaded', '3,1': 'shaded' });
  });

  test('outlast a hint and an edit, and so do colours', () => {
    const own = table(exampleText('akari')).cells('Cells', '11', { hue: 'y' }).trial('begin');
    expect(services.hint(own.subject, own.position).position).toMatchObject(own.position);
    const small = table(ISLANDS).cells('Cells', '21 22', { hue: 'y' }).trial('begin').cells('Shade', '01');
    const narrower = { text: file('type: nurikabe / grid: / 1 . / . . / . .'), goal: 0 };
    const colours = { '5,3 cell': 'y' };
    expect(services.resume(narrower, { text: small.subject.text, position: small.position })).toEqual({
      position: { '1,3': 'shaded', colours, trials: [{ marks: {}, colours }] },
    });
  });
});

test('a line takes a colour and loses it when it is erased, and a colour can be taken off in each way', () => {
  const own = table(exampleText('masyu')).cells('Line', '00 01').cells('Lines', '00 02', { hue: 'r' });
  expect(own.marks().filter(({ hue }) => hue)).toMatchObject([{ shape: 'step' }, { shape: 'note-line' }]);
  expect(own.cells('Line', '00 01').position).toEqual({ colours: { '1,4 step': 'r' } });
  own.cells('Cells', '30 32', { hue: 'g' }).cells('Lines', '01 02', { hue: 'r' });
  own.cells('Cells', '30', { hue: '' }).cells('Cells', '31', { hue: 'y', isSecondary: true });
  expect(own.act({ kind: 'type', at: middleOf([3, 2]), text: '', tool: 'Cells', hue: 'g' }).position).toEqual({});
});

test.each([
  ['masyu', 'Line', middles('00 02 12 02 01 11'), { '1,2': 'line', '2,3': 'line' }],
  ['masyu', 'Line', middles('00 02 00'), {}],
  ['slitherlink', 'Line', corners('00 02 01 11'), { '0,1': 'line', '1,2': 'line' }],
  ['shikaku', 'Border', corners('10 12 11'), { '2,1': 'border' }],
  ['fillomino', 'Border', corners('10 12 11'), { '2,1': 'border' }],
  ['slant', 'Slant', corners('00 22 00'), {}],
])('backing up within a stroke leaves no branch in %s', (name, tool, spots, position) => {
  expect(table(exampleText(name)).stroke(tool, spots).position).toEqual(position);
});

describe('satisfied clues', () => {
  /** Their only clues are givens or walls, or they have none. */
  const WITHOUT = /^(lits|norinori|star-battle|yin-yang|nanro|ripple-effect|sudoku|double-back|simple-loop)$/;
  const texts = [
    ...typeNames('pencil').flatMap((name) => (WITHOUT.test(name) ? [] : [[name, exampleText(name)]])),
    ...OWN.map((name) => [name, ownFile(`${name}.puzzle`)]),
    ['thermometers', readFileSync('examples/variants/anti-knight-thermometers.puzzle', 'utf8')],
  ];

  test.each(texts)('in %s are none at first, fewer on the way, and in the end all with a number', (_, text) => {
    const puzzle = bench.playable(text);
    const page = new Page(boardOf(puzzle), ruleSetOf(puzzle.type));
    const clues = new SatisfiedClues(page);
    const satisfiedBy = (marks) => {
      const position = Object.fromEntries(marks);
      return clues.slotsIn(position, page.filling(position, 'drawn'), page.answer(position, 'certain'));
    };
    const marks = rightMarks(puzzle);
    const written = marks.filter(([, mark]) => !isNote(mark));
    const [third, all] = [written.slice(0, written.length / 3), marks].map(satisfiedBy);
    expect(satisfiedBy([]).size).toBe(0);
    expect(third.size).toBeLessThan(all.size);
    expect([...third].filter((slot) => !all.has(slot))).toEqual([]);
    const numbered = page.board.slots.all().filter((slot) => /\d/.test(page.board.textAt(slot)));
    expect(numbered.filter((slot) => !all.has(slot) && page.board.givenAt(slot) === undefined)).toEqual([]);
    // No dots or crosses are needed, except to mark the way through a Nurimaze.
    expect(satisfiedBy(written).size > 0).toBe(puzzle.type.name !== 'nurimaze');
  });

  test('follow from the marks, right or wrong, and a 0 waits for its crosses', () => {
    const own = table('type: slitherlink / grid: / 1 . . / . . 0');
    expect(own.stroke('Line', corners('00 01')).dimmed()).toEqual(['1,1']);
    expect(own.stroke('Line', corners('00 10')).dimmed()).toEqual([]);
    expect(own.stroke('Note', corners('12 13 23 22')).dimmed()).toEqual([]);
    expect(own.stroke('Note', corners('22 12')).dimmed()).toEqual(['3,5']);
    const { game } = bench.game(own.subject);
    expect(game.view(own.position).picture.marks.some(({ isDimmed }) => isDimmed)).toBe(false);
  });

  test.each([
    ['type: masyu / grid: / * . . . / . . . . / . . . .', '10 00 02', '10 20', '1,1'],
    ['type: masyu / grid: / . o . . / . . . . / . . . .', '00 02', '00 10', '1,3'],
    ['type: geradeweg / grid: / . 2 . . / . . . . / . . . .', '10 00 02', '02 12', '1,3'],
    ['type: numberlink / grid: / 1 . . / 2 . 1 / . . 2', '00 02', '02 12', '1,1'],
  ])('in %s wait for the whole of their line', (text, begun, rest, place) => {
    const own = table(text);
    expect(own.cells('Line', begun).dimmed()).toEqual([]);
    expect(own.cells('Line', rest).dimmed()).toContain(place);
  });

  test('under a twist wait until their number is known', () => {
    const own = table('type: slitherlink / with: cipher / grid: / A . . / . . B');
    expect(own.stroke('Line', corners('10 00 01')).dimmed()).toEqual([]);
    expect(own.stroke('Note', corners('10 11 01')).dimmed()).toEqual(['1,1']);
  });
});

describe('a broken rule shows without dots or crosses', () => {
  test.each([
    ['type: shikaku / grid: / 3 . . / . . 3', 'the number is 3, but the area has 2 cells'],
    ['type: shikaku / grid: / . 3 . / . . 3', 'this area has no number'],
    ['type: araf / grid: / 1 5 1 / . 5 .', 'this area has only one number'],
    ['type: five-cells / grid: / . . . . . / . . . . .', 'this area has 2 cells'],
    ['type: sashigane / grid: / . . . / . . .', 'this area has no bend'],
  ])('in %s', (text, problem) => {
    const own = table(text);
    expect(own.problems()).toEqual([]);
    expect(own.stroke('Border', corners('01 21')).problems()).toContain(problem);
  });

  test('in an island that is closed in', () => {
    const own = table('type: nurikabe / grid: / 3 . . . / . . . .').cells('Shade', '01 11');
    expect(own.problems()).toEqual(['the clue is 3, but there is room for only 2 cells']);
  });
});

test('messages call things what the rules and the board call them', () => {
  const circles = table('type: masyu / grid: / . * . / . . .').cells('Line', '00 02');
  expect(circles.problems()).toEqual(['the loop does not turn on this black circle']);
  const dots = table('type: slitherlink / grid: / . . / . .').stroke('Line', corners('00 02'));
  expect(dots.stroke('Line', corners('01 11')).problems()).toEqual(['the line branches or crosses itself']);
  expect(table('type: slant / corners: / ... / ...').screen.lacks).toEqual({
    rule: 'Draw one diagonal in every cell.',
    problem: '2 cells are still empty',
  });
});

test('each side of a fresh start keeps its own time, however many steps are taken back at once', () => {
  // Fresh starts after 300 and after 20 seconds, each followed by a move.
  const restarts = afterNewStep([...afterNewStep(afterNewStep([{ step: 0, seconds: 300 }])), { step: 0, seconds: 20 }]);
  expect([1, 2, 3, 4].map((steps) => afterUndo(restarts, steps, 5).seconds)).toEqual([5, 20, 20, 300]);
  const undone = afterUndo(restarts, 4, 5);
  expect([-1, -3].map((steps) => afterUndo(undone.restarts, steps, 300).seconds)).toEqual([20, 5]);
  expect(afterNewStep(undone.restarts)).toEqual([]);
});
