import { describe, expect, test } from 'vitest';
import { check, parse } from '../../src/index.ts';
import { playing } from '../../src/studio/engine/playing.ts';
import { Workbench } from '../../src/studio/engine/workbench.ts';
import { middleOf } from '../support/browser.js';
import { exampleText, file, typeNames } from '../support/examples.js';

const services = playing(new Workbench([]));

function table(text) {
  const subject = { text: text.includes('\n') ? text : file(text), goal: 0 };
  const own = { subject, position: services.brief(subject).start };
  own.act = (act) => {
    const { state, screen } = services.play(subject, own.position, act, { marksMistakes: true });
    return Object.assign(own, { position: JSON.parse(JSON.stringify(state)), screen }).screen;
  };
  own.stroke = (spots, tool = 'Walk', isSecondary = false) =>
    own.act({ kind: 'stroke', tool, spots, isSecondary, isEnded: true });
  own.cells = (...cells) => own.stroke(cells.map(middleOf));
  own.offer = (label) => own.screen.offers.find((offer) => offer.label === label);
  own.choose = (...labels) =>
    labels.map((label) => own.act({ kind: 'choose', action: own.offer(label).action })).at(-1);
  own.labels = () => own.screen.offers.map(({ label }) => label);
  own.act();
  return own;
}

const DEAD_END = [{ rule: expect.stringContaining('dead end') }];

describe('a dead end', () => {
  test.each([
    ['type: number-jump / start: r1c1 / grid: / 1 0 / 1 F', [0, 1]],
    ['type: one-way-turn / forbid: left / grid: / S . / . # / F #', [0, 1]],
    ['type: wall / shape: 2 2 / passages: / 3 0 / 1 0', [0, 1]],
    ['type: epr / grid: / S < / ^> F', [0, 1]],
    ['type: equation / max-number: 9 / start: r1c1 / finish: r1c1 / grid: / 1 +', [0, 1]],
    ['type: some-assembly / block: 1x2 / start: r1c1 / grid: / >v ^ / > F', [0, 1]],
  ])('is told in %s', (text, cell) => {
    const own = table(text);
    expect(own.screen.mistakes).toEqual([]);
    expect(own.cells(cell).mistakes).toEqual(DEAD_END);
  });

  test('is not told of a trap in which moves are left, nor of the finish', () => {
    const text = 'type: number-jump / start: r1c1 / grid: / 1 2 # 1 0 / F # # # #';
    expect(table(text).cells([0, 1]).mistakes).toEqual([]);
    expect(table(text).cells([1, 0])).toMatchObject({ mistakes: [], finished: { length: 1 } });
  });
});

describe('going back', () => {
  const ALICE = 'type: alice / start: r1c1 / grid: / E/S E/W E/W / F . .';
  const LAGGING = 'type: cumulative / start: r1c1 / grid: / a b c / . . F';

  test.each([
    [ALICE, [0, 1]],
    ['type: number-jump / start: r1c1 / grid: / 2 1 2 / 1 1 F', [0, 2]],
    ['type: rolling-cube / grid: / S . . / . . F', [0, 1]],
    ['type: ice / grid: / S . . / . # F', [0, 2]],
    ['type: theseus / grid: / S . . F / # # # # / M # # #', [0, 1]],
  ])('takes the move away in %s, by a click or by the offer', (text, cell) => {
    const own = table(text);
    own.cells(cell);
    expect(own.labels()).not.toContain('r1c1');
    expect(own.cells([0, 0]).facts[0]).toBe('Moves: 0');
    own.cells(cell);
    expect(own.choose('Back').facts[0]).toBe('Moves: 0');
  });

  test('is a move where it changes what the walker remembers', () => {
    const own = table(LAGGING);
    own.cells([0, 1]);
    expect(own.labels()).toContain('r1c1');
    expect(own.cells([0, 0]).facts).toEqual(['Moves: 2', 'The next move has length 2']);
  });

  test('is a move out of a block that has just been entered, and not within one', () => {
    const text = 'type: some-assembly / block: 1x2 / start: r1c1 / grid: / >v >< < < / F # # #';
    const own = table(text);
    own.cells([0, 1]);
    expect(own.labels()).toEqual(['r1c3', 'Back']);
    own.cells([0, 2]);
    expect(own.cells([0, 1]).facts[0]).toBe('Moves: 3');
  });

  test('within a stroke leaves no branch, even where a step back would count', () => {
    const moves = (text, ...cells) => table(text).cells(...cells).facts[0];
    expect(moves(LAGGING, [0, 0], [0, 2], [0, 1])).toBe('Moves: 1');
    expect(moves(LAGGING, [0, 1], [0, 0])).toBe('Moves: 0');
    const sliding = table('type: ice / grid: / S . . . / F # # #');
    expect(sliding.cells([0, 0], [0, 2], [0, 0], [1, 0])).toMatchObject({
      refusal: undefined,
      finished: { length: 1 },
    });
    const drawing = table(exampleText('foursquare'));
    const corners = [
      [40, 160],
      [120, 160],
      [80, 160],
      [80, 200],
    ];
    drawing.stroke(corners, 'Line');
    expect(Object.keys(drawing.position)).toEqual(['8,3', '9,4']);
  });

  test('is not what a drag means that jumps over the place before', () => {
    const own = table('type: number-jump / start: r1c2 / grid: / F 1 2');
    own.cells([0, 2]);
    expect(own.cells([0, 2], [0, 0]).finished.length).toBe(2);
  });

  test('goes to any cell of the route in a wall maze', () => {
    const own = table('type: wall / shape: 1 5 / passages: / 1 1 1 1 0');
    own.cells([0, 0], [0, 3]);
    expect(own.cells([0, 1]).facts).toEqual(['Moves: 1', 'You are at r1c2']);
  });

  test('a stored route that has a needless step back still opens', () => {
    const own = table(ALICE);
    own.position = [{ cell: 0 }, { cell: 1 }, { cell: 0 }];
    expect(own.cells([1, 0]).finished.length).toBe(3);
  });
});

test('in EPR a ringed number takes the move, and any other flips', () => {
  const own = table(exampleText('epr'));
  expect(own.cells([1, 1]).facts).toEqual(['Steps: 1']);
  expect(own.cells([1, 2]).facts).toEqual(['Steps: 2']);
  expect(own.cells([1, 1]).facts).toEqual(['Steps: 1']);
  expect(own.position.horizontal).toEqual([]);
  own.cells([5, 6]);
  own.stroke([middleOf([1, 2])], 'Walk', true);
  expect([own.position.horizontal, own.screen.facts]).toEqual([[41, 9], ['Steps: 1']]);
});

describe('a choice of starts', () => {
  const text = exampleText('tetrahedron');

  test('is asked for before any move, and gives nothing away', () => {
    const own = table(text);
    expect(own.screen.facts).toEqual([expect.stringContaining('3 ways to start')]);
    expect(own.screen.solid.colours).toEqual(['r', '?', '?', '?']);
    expect(own.labels()).toEqual(
      ['top', 'bottom right', 'bottom left'].map((at) => `Start with blue at the ${at} corner`),
    );
    expect(own.stroke([own.screen.solid.spots[11]]).refusal.rule).toMatch(/^Choose how to start/);
  });

  test('goes round with each press on the start, and is told all along', () => {
    const own = table(text);
    const blues = [1, 2, 3, 4].map(() => own.stroke([own.screen.walker]).solid.colours.indexOf('b'));
    expect(blues).toEqual([1, 2, 3, 1]);
    expect(own.labels()[0]).toMatch(/^(Up|Down)/);
    expect(own.choose(own.labels()[0]).facts).toContain('You chose to start with blue at the top corner');
  });

  test('is not asked for where the puzzle gives the start, and survives an edit', () => {
    expect(table(`blue: ${check(parse(text)).solutions[0].blue}\n${text}`).screen.facts[0]).toBe('Moves: 0');
    const edited = { text: text.replace('g y F . g', 'g y F . .'), goal: 0 };
    for (const position of [[], [{ cell: 0, label: 2 }]])
      expect(services.resume(edited, { text, position }).position).toEqual(position);
  });
});

describe('in a fractal maze', () => {
  const SMALL = 'type: fractal / ports: 1 2 / modules: A / wires: / + A.1 / 1 - / A.1 A.2 / 2 A.2';

  test('the moves on both sides of a port are offered', () => {
    const own = table(exampleText('fractal'));
    own.position = { route: ['A.A.4', 'A.A.A.3'], copies: ['A.A.'], shown: 'A.A.A.' };
    expect(own.act().facts[2]).toMatch(/^1 move lies outside this copy/);
    expect(own.labels()).toEqual(['A.A.A.6', 'A.A.A.A.2', 'A.A.B.1 (in copy A.A)', 'Back', 'Look at copy A.A']);
    expect(own.choose('A.A.B.1 (in copy A.A)').facts).toContain('You are at A.A.B.1');
  });

  test('an inner minus says why it is no finish, and a click on the terminal before goes back', () => {
    const own = table(SMALL);
    const { mistakes } = own.choose('A.1', 'A.−');
    expect(mistakes[0].problem).toBe('you are on the − of copy A, and only that of the outermost copy is the finish');
    expect(mistakes.slice(1)).toEqual(DEAD_END);
    expect(own.stroke([own.offer('Back').at]).facts[0]).toBe('Moves: 1');
  });

  test('a refusal speaks of what was clicked', () => {
    const own = table(SMALL);
    const problems = own.screen.scene.stops.map((spot) => table(SMALL).stroke([spot]).refusal?.problem);
    expect(new Set(problems)).toEqual(new Set([undefined, 'no wire leads there from where you stand']));
  });
});

describe('things are named as they are drawn', () => {
  test.each([
    ['type: cumulative / start: r1c1 / grid: / a b c / . . F', [], [1, 0], 'this is visit 1 to the blue circle'],
    [
      'type: equation / max-number: 9 / start: r1c1 / finish: r1c1 / grid: / 1 * ÷',
      [[0, 1]],
      [0, 2],
      '1×÷ begins no equation',
    ],
    ['type: lar / with: alternate-colours / grid: / S . F / colours: / x x .', [], [0, 1], 'the last colour was red'],
  ])('in %s', (text, route, cell, problem) => {
    const own = table(text);
    for (const step of route) own.cells(step);
    expect(own.cells(cell).refusal.problem).toBe(problem);
  });

  test.each([...typeNames('walk'), 'epr', 'some-assembly', 'wall'])('and %s uses no code of its file', (name) => {
    const own = table(exampleText(name));
    const said = [];
    for (let move = 0; move < 3 && own.screen.offers.length > 0; move++) {
      const { facts, counters, offers, scene } = own.act({ kind: 'choose', action: own.screen.offers[0].action });
      const { position } = own;
      for (const spot of Array.isArray(scene.stops) ? scene.stops.slice(-2) : [middleOf([2, 3]), middleOf([3, 0])]) {
        said.push(own.stroke([spot]).refusal?.problem);
        own.position = position;
      }
      said.push(...facts, ...counters.map((counter) => counter.name), ...offers.map((offer) => offer.label));
      own.act();
    }
    expect(said.join('\n')).not.toMatch(
      /\b(face|went|heading) [NESW]{1,2}\b|\d°|(symbol|colour|was|Visits to) [a-z]\b|\bhere\b.*\bhere\b|[*/]/,
    );
  });
});
