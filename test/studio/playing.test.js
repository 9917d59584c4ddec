import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, format, generate, parse, verify } from '../../src/index.ts';
import { helping } from '../../src/studio/engine/helping.ts';
import { playing } from '../../src/studio/engine/playing.ts';
import { Workbench } from '../../src/studio/engine/workbench.ts';
import { entryOf } from '../../src/workshop/entries.ts';
import { rulesOf } from '../../src/workshop/presentation.ts';
import { middleOf } from '../support/browser.js';
import { exampleText, file, TYPE_NAMES, typeNames } from '../support/examples.js';
import { RUNS, runs } from '../support/runs.js';
import { strokesFor } from '../support/strokes.js';

const bench = new Workbench([]);
const services = { ...playing(bench), ...helping(bench) };

/** Positions go through JSON, as they do when they are stored. */
function table(text) {
  const subject = { text, goal: 0 };
  const own = { subject, position: services.brief(subject).start };
  own.act = (act) => {
    const { state, screen } = services.play(subject, own.position, act, { marksMistakes: true });
    return Object.assign(own, { position: JSON.parse(JSON.stringify(state)), screen }).screen;
  };
  own.stroke = (tool, spots, isSecondary = false) =>
    own.act({ kind: 'stroke', tool, spots, isSecondary, isEnded: true });
  own.cells = (tool, ...cells) => own.stroke(tool, cells.map(middleOf));
  own.choose = (label) =>
    own.act({ kind: 'choose', action: own.screen.offers.find((offer) => offer.label === label).action });
  own.act();
  return own;
}

describe.each(TYPE_NAMES)('%s', (name) => {
  const text = exampleText(name);
  const puzzle = parse(text);

  test('is solved by the strokes of its solution, and not before', () => {
    const own = table(text);
    for (const { tool, spots, at, text: typed, button, waits, isPassing } of strokesFor(puzzle)) {
      // The last numbers of a Fillomino follow from its borders.
      if (at === undefined) expect(own.screen.finished).toBeUndefined();
      if (button) own.choose(button);
      else if (spots) own.stroke(tool, spots);
      else own.act(waits ? { kind: 'choose', action: own.screen.next } : { kind: 'type', at, text: typed });
      expect(own.screen.refusal).toBeUndefined();
      if (puzzle.type.family === 'pencil' && !isPassing) expect(own.screen.mistakes).toEqual([]);
    }
    const result = check(puzzle);
    expect(own.screen.finished).toMatchObject({ length: result.length, key: entryOf(puzzle, result).key });
  });

  test('takes any scribble, and calls only a right answer finished', () => {
    const { tools } = services.brief({ text, goal: 0 });
    const [left, top, width, height] = table(text).screen.scene.box;
    const spot = fc.tuple(
      fc.integer({ min: -30, max: Math.ceil(width) + 30 }),
      fc.integer({ min: -30, max: Math.ceil(height) + 30 }),
    );
    const stroke = fc.tuple(
      fc.constantFrom(...tools),
      fc.array(spot, { minLength: 1, maxLength: 3 }),
      fc.boolean(),
      fc.nat(),
    );
    fc.assert(
      fc.property(fc.array(stroke, { minLength: 8, maxLength: 12 }), (strokes) => {
        const own = table(text);
        for (const [tool, spots, isSecondary, choice] of strokes) {
          const { offers, next } = own.stroke(
            tool.name,
            spots.map(([x, y]) => [x + left, y + top]),
            isSecondary,
          );
          if (next || offers.length > 0)
            own.act({ kind: 'choose', action: next ?? offers[choice % offers.length].action });
          expect(JSON.stringify(own.screen.scene)).not.toMatch(/NaN|undefined/);
          const { finished } = bench.game(own.subject).game.view(own.position);
          if (finished) expect(verify(puzzle, finished.solution).correct).toBe(true);
        }
      }),
      runs(1),
    );
  });
});

/** Each hint begins its reasoning anew, and these examples take so many that only a wide run uses them. */
const LONG_EXAMPLES = RUNS > 1 ? [] : ['fillomino', 'liar-slitherlink', 'nurikabe-fillomino', 'slitherlink'];

test.each(typeNames('pencil'))('hints alone solve %s, and never go wrong', (name) => {
  const own = table(
    LONG_EXAMPLES.includes(name) ? format(generate(name, { size: '5x5', seed: 1 })) : exampleText(name),
  );
  for (let hints = 0; !own.act().finished; hints++) {
    const { stages, position } = services.hint(own.subject, own.position);
    const { sentences, results: places } = stages[2];
    const changed = Object.keys(position).filter((key) => position[key] !== own.position[key]);
    expect(new Set(places.map(String))).toEqual(new Set(changed.map((key) => key.split(' ')[0])));
    expect(sentences.join(' ')).toMatch(/r\d+c\d+/);
    expect([places.length > 0, hints < 150, services.astray(own.subject, [position]).places]).toEqual([true, true, []]);
    own.position = position;
  }
  expect(own.screen.mistakes).toEqual([]);
});

test('borders alone finish a Fillomino', () => {
  const own = table(file('type: fillomino / grid: / 3 . 1 / . 2 .'));
  expect(
    own.stroke('Number', [
      [80, 0],
      [80, 40],
      [40, 40],
      [40, 80],
    ]).finished,
  ).toBeUndefined();
  expect(
    own.stroke('Border', [
      [80, 40],
      [120, 40],
    ]).finished,
  ).toBeDefined();
});

test('a mistake names its rule, and its first step is found', () => {
  const own = table(file('type: akari / grid: / . . . / . 4 . / . . .'));
  const history = [own.position];
  for (const cell of [
    [0, 1],
    [0, 0],
    [2, 1],
  ])
    history.push(own.cells('Bulb', cell) && own.position);
  expect(own.screen.mistakes).toMatchObject([{ problem: 'these bulbs light each other' }]);
  expect(services.astray(own.subject, history)).toEqual({ places: [[1, 1]], stepsBack: 2 });
  expect(services.play(own.subject, own.position, undefined, { marksMistakes: false }).screen.mistakes).toEqual([]);
});

test('a drag erases what its first step finds drawn, and the right button crosses out', () => {
  const own = table(exampleText('masyu'));
  own.cells('Line', [0, 0], [0, 3]);
  own.cells('Line', [0, 1], [0, 2], [1, 2]);
  own.stroke('Line', [[20, 40]], true);
  expect(own.position).toEqual({ '1,2': 'line', '1,6': 'line', '2,1': 'cross' });
});

test('a refused move quotes its condition, and the hidden state is shown', () => {
  const own = table(file('type: one-way-turn / forbid: right / grid: / S . . / . . F'));
  expect(own.cells('Walk', [0, 1]).facts).toContain('You are heading to the right, and may not turn right');
  expect(own.cells('Walk', [1, 1]).refusal.rule).toMatch(/turn/);
  expect(own.screen.offers.map(({ label }) => label)).toEqual(['r1c3']);
  expect(own.cells('Walk', [0, 0]).facts).toEqual(['Moves: 0']);
});

test('changing a clue clears the marks under it, and keeps the others', () => {
  const own = table(file('type: nurikabe / grid: / 2 . . / . . .'));
  own.cells('Shade', [1, 0], [1, 2]);
  const after = { text: file('type: nurikabe / grid: / 2 . . / . . 1'), goal: 0 };
  expect(services.resume(after, { text: own.subject.text, position: own.position })).toEqual({
    position: { '3,1': 'shaded', '3,3': 'shaded' },
  });
  expect(
    services.resume(own.subject, { text: `title: New\n${own.subject.text}`, position: own.position }),
  ).toBeUndefined();
});

test.each(['icosahedron', 'dodecahedron', 'plane'])(
  'the folded %s has unit sides, and each roll is over a shared one',
  (surface) => {
    const own = table(format(generate('tetrahedron', { seed: 1, length: 6, set: { surface } })));
    const { triangles } = own.screen.solid;
    const apart = (one, other) => Math.hypot(...one.map((value, axis) => value - other[axis]));
    for (const { corners } of triangles)
      for (const index of [0, 1, 2]) expect(apart(corners[index], corners[(index + 1) % 3])).toBeCloseTo(1);
    own.choose(own.screen.offers[0].label);
    const [from, to] = own.choose(own.screen.offers[0].label).solid.trail.map((cell) => triangles[cell].corners);
    expect(from.filter((corner) => to.some((other) => apart(corner, other) < 1e-6))).toHaveLength(2);
  },
);

describe('the rules beside the board', () => {
  const brief = (text, goal = 0) => services.brief({ text, goal });

  test('are those of the goal that is played, under its heading', () => {
    const [main, further] = [0, 1].map((goal) => brief(exampleText('one-way-turn'), goal));
    expect([main.variant, further.variant]).toEqual(['One-Way Turn (no left turns)', 'One-Way Turn (no right turns)']);
    expect(further.rules).toEqual(rulesOf(parse(exampleText('one-way-turn')).goals[0]));
    expect(main.goals).toEqual(['No right turns']);
  });

  test('name the symbols of the countries', () => {
    expect(brief(exampleText('international-borders')).legend.map(({ name }) => name)).toEqual(['a', 'b']);
  });

  test('say what letters and pointers are for, on a board that has them', () => {
    expect(brief(exampleText('liar-slitherlink')).answerKey).toMatch(/^For each letter.*are no clues/);
    expect(brief(exampleText('line-nurikabe')).answerKey).toMatch(/row 3, then column 5.*pointers/);
    expect(brief(exampleText('masyu')).answerKey).toBeUndefined();
  });

  test("are the setter's own if there are any, and a hint then spells out the rules that it cites", () => {
    const text = `instructions: Light it up.\n${exampleText('akari')}`;
    const { rules, start } = brief(text);
    expect(rules).toEqual(['Light it up.']);
    expect(services.hint({ text, goal: 0 }, start).stages[2].sentences.at(-1)).toMatch(/^Rule \d here means: /);
  });
});

test('Theseus may wait, and a step back into reach of the Minotaur is refused and not undone', () => {
  const own = table(file('type: theseus / grid: / . S . # F / . # . . . / M # # # #'));
  expect(own.screen.offers.map(({ label }) => label)).toEqual(['r1c3', 'Wait']);
  own.cells('Walk', [0, 2]);
  expect(own.screen.facts).toContain('The Minotaur is on r1c1');
  own.cells('Walk', [0, 1]);
  expect([own.screen.refusal.rule, own.position.length]).toEqual([expect.stringContaining('Minotaur'), 2]);
});

test('where ties are allowed, the key comes from the solver and not from the route that was played', () => {
  const played = table(file('type: number-jump / ties: allowed / start: r1c1 / grid: / 11### / #1111 / ###11 / ####F'));
  played.cells('Walk', [0, 0], [0, 1], [1, 1], [1, 2], [1, 3], [1, 4], [2, 4], [3, 4]);
  expect(played.screen.finished.length).toBe(7);
  expect(played.screen.finished.key).toBeUndefined();
  expect(services.shortest(played.subject)).toMatchObject({ least: 7, entry: { key: '7,2311' } });
});
