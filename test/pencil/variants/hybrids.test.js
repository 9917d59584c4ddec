// Hybrids and variants through each ability, above all where two layers share their cells.
import { describe, expect, test } from 'vitest';
import { variantOf } from '../../../src/core/wording.ts';
import { check, format, generate, parse, render, repair, verify } from '../../../src/index.ts';
import { keying } from '../../../src/pencil/abilities/keying.ts';
import { helping } from '../../../src/studio/engine/helping.ts';
import { playing } from '../../../src/studio/engine/playing.ts';
import { Workbench } from '../../../src/studio/engine/workbench.ts';
import { middleOf } from '../../support/browser.js';
import { file } from '../../support/examples.js';
import { answerOf, thinned } from '../../support/pencil/boards.js';
import { randomFor } from '../../support/runs.js';

const bench = new Workbench([]);
const { play, resume, hint, astray } = { ...playing(bench), ...helping(bench) };
const click = (tool, cell, isSecondary = false) => ({
  kind: 'stroke',
  tool,
  spots: [middleOf(cell)],
  isSecondary,
  isEnded: true,
});
const typing = (cell, text) => ({ kind: 'type', tool: 'Number', at: middleOf(cell), text });
const after = (text, state, ...acts) =>
  acts.reduce((last, act) => play({ text, goal: 0 }, last.state, act, { marksMistakes: true }), { state });

test.each([
  'yajilin + masyu',
  'tapa + star-battle',
  'norinori + akari',
  'slitherlink + cave with shared-clues',
  'country-road + masyu',
  'masyu + tapa',
  'masyu + star-battle',
  'masyu + shikaku',
  'skyscrapers + norinori',
  'tapa + star-battle with symbols-unshaded',
  'nurikabe with no-unshaded-pools',
  'heyawake without no-double-crossing',
  'geradeweg with several-loops, holes',
])('a new %s is checked, drawn, verified, hinted to its end and repaired', (name) => {
  // Two rules on one clue seldom need a medium step, and the generator looks long for one.
  const difficulty = name.includes('shared-clues') ? 'easy' : undefined;
  const puzzle = generate(name, { seed: 1, size: /skyscrapers|cave/.test(name) ? '4x4' : '5x5', difficulty });
  const { verdict, solutions } = check(parse(format(puzzle)));
  expect(verdict).toBe('unique');
  const [solution] = solutions;
  expect(verify(puzzle, JSON.stringify(solution)).mistakes).toEqual([]);
  const drawn = () => verify(puzzle, render(puzzle, { solution })).mistakes;
  if (solution.loop && solution.areas) expect(drawn).toThrow('use JSON');
  else expect(drawn()).toEqual([]);

  const subject = { text: format(puzzle), goal: 0 };
  let position = {};
  for (let next = position; next; next = hint(subject, position).position) position = next;
  expect(astray(subject, [position]).places).toEqual([]);
  expect(after(subject.text, position, { kind: 'choose', action: '' }).screen.finished).toBeDefined();

  const loose = thinned({ puzzle, answer: answerOf(puzzle, solution) }, 10, randomFor(name));
  expect(check(parse(repair(loose).text)).verdict).toBe('unique');
});

describe('stars with shading', () => {
  const text = file(
    'type: tapa + star-battle / regions: / aabb / aabb / ccdd / ccdd / grid: / 3... / .... / .... / 0...',
  );
  const puzzle = parse(text);

  test('a cell of a typed answer may have both', () => {
    const { mistakes } = verify(puzzle, '. #* . .\n# # . *\n* . . .\n. . * .');
    expect(mistakes).toEqual([]);
    expect(() => verify(puzzle, '. ## . .\n. . . .\n. . . .\n. . . .')).toThrow('no space between two marks');
  });

  test('each layer has its own mark and its own note', () => {
    const both = after(text, {}, click('Shade', [0, 1]), click('Star', [0, 1]));
    expect(both.state).toEqual({ '1,3': 'shaded', '1,3 stars': 'stars' });
    expect(after(text, both.state, click('Star', [0, 1], true)).state).toEqual({ '1,3': 'shaded', '1,3 stars': 'dot' });
  });

  test('a draft with one mark for each cell keeps its stars', () => {
    const { state } = after(text, { '1,3': 'stars', '3,1': 'shaded' }, click('Shade', [0, 1]));
    expect(state).toEqual({ '1,3': 'shaded', '1,3 stars': 'stars', '3,1': 'shaded' });
    expect(resume({ text: text.replace('0...', '....'), goal: 0 }, { text, position: state }).position).toEqual(state);
  });

  test('the answer key counts both', () => {
    const solution = { shaded: ['.#..', '##..', '....', '....'], symbols: ['.*..', '...*', '*...', '..*.'] };
    expect(keying.entry(puzzle, { solution }).key).toBe('2502');
  });
});

test('a given number may be shaded, and a shaded cell may be written in', () => {
  const text = file('type: skyscrapers + norinori / regions: / aa / aa / grid: / 1. / ..');
  const { state } = after(text, {}, click('Shade', [0, 0]), click('Shade', [0, 1]), typing([0, 1], '2'));
  expect(state).toEqual({ '1,1': 'shaded', '1,3': 'shaded', '1,3 numbers': 2 });
  expect(verify(parse(text), '#1 #2\n2 1').mistakes).toEqual([]);
});

test('the rules bring in the regions once, and say what may share a cell', () => {
  const rulesOf = (lines) => parse(file(`type: lits + star-battle / ${lines}regions: / a`)).type.rules.join(' ');
  expect(rulesOf('').match(/The thick lines divide/g)).toHaveLength(1);
  expect(rulesOf('')).toContain('Shading and stars may share a cell.');
  expect(rulesOf('with: symbols-unshaded / ')).not.toContain('may share');
});

test('a heading says what was changed', () => {
  const puzzle = parse(file('type: nurikabe / without: no-pools / with: no-shaded-run 5, holes / grid: / 1'));
  expect(variantOf(puzzle)).toBe('Nurikabe (no shaded run of 5, holes, shaded 2 × 2 allowed)');
  expect(render(puzzle, { format: 'svg' })).toContain('no shaded run of 5');
});

test('a new Yajilin with pearls has pearls, and an arrow in each grey cell', () => {
  const clues = generate('yajilin + masyu', { seed: 1, size: '7x7' }).blocks.grid.flat();
  expect([/\d/, /[o*]/, /#/].map((kind) => clues.some((text) => kind.test(text)))).toEqual([true, true, false]);
});

test.each(['nurikabe without no-pools with no-shaded-run 5', 'norinori + akari', 'tapa with holes'])(
  'a link of %s reads back as that, or is refused',
  (name) => {
    const puzzle = parse(format(generate(name, { seed: 1, size: '5x5' })).replace(/^generated:.*\n/m, ''));
    expect(format(parse(format(puzzle, { to: 'penpa' })))).toBe(format(puzzle));
    const link = () => format(puzzle, { to: 'puzzlink' });
    if (!name.startsWith('nurikabe')) return void expect(link).toThrow('would lose');
    expect(link()).toContain('/v:/');
    expect(format(parse(link(), { type: name }))).toBe(format(puzzle));
  },
);

test('regions are found that settle both shading and stars', () => {
  expect(check(generate('lits + star-battle', { seed: 2 })).verdict).toBe('unique');
});
