// What solvers read: the rules of one puzzle, its heading, the names of its goals, and its example.

import { describe, expect, test } from 'vitest';
import {
  check,
  defineWalkMaze,
  floor,
  format,
  grid,
  ORTHOGONAL,
  parse,
  render,
  verify,
  wholeNumber,
} from '../../src/index.ts';
import { drawingOf } from '../../src/workshop/abilities/drawing.ts';
import { BUILT_IN_TYPES } from '../../src/workshop/built-in.ts';
import { exampleFor } from '../../src/workshop/example.ts';
import { goalNameOf, goalsOf, rulesOf, variantOf } from '../../src/workshop/presentation.ts';
import { exampleText, file, TYPE_NAMES } from '../support/examples.js';
import { exampleWith, VARIANTS } from '../support/variants.js';

const said = (text) => rulesOf(parse(text)).join('\n');
const printed = (puzzle) => [
  variantOf(puzzle),
  ...rulesOf(puzzle),
  ...(drawingOf(puzzle.type).picture(puzzle).notes ?? []),
];
/** A sentence that tells the solver to do something, and so begins with a verb and not with its subject. */
const ORDER = /^(?!(An?|The|No|Each|Every|All|Some|Two|Numbers?|There|It|In|If|Variant:) )[A-Z][a-z]*([^s ]|ss) /;
const EVERY_PUZZLE = [
  ...TYPE_NAMES.map((name) => [name, '', exampleText(name)]),
  ...VARIANTS.map(([name, line]) => [name, line, exampleWith(name, line)]),
];

describe.each(EVERY_PUZZLE)('%s %s', (_name, _line, text) => {
  const puzzle = parse(text);
  const { family, keys } = puzzle.type;

  test('is told without the words of its file', () => {
    const names = Object.keys(keys);
    const hyphenated = names.filter((name) => name.includes('-'));
    const syntax = new RegExp(
      [
        `(^|["(] ?|With )(${names.join('|')})[:=)]`,
        ...hyphenated,
        ': (yes|no)$',
        'undefined',
        '\\br\\d+c\\d',
        'ariant',
      ].join('|'),
    );
    for (const goal of goalsOf(puzzle))
      for (const line of [goalNameOf(goal), ...printed(goal)]) expect(line).not.toMatch(syntax);
  });

  test('states its aim first', () => {
    const aims = { pencil: ORDER, assembly: /^(Lay|Draw|Make|Steer|Rearrange) .* from S to F/ };
    for (const rules of [rulesOf(puzzle), puzzle.type.rules])
      expect(rules[0]).toMatch(aims[family] ?? /^Find the shortest route/);
  });
});

test.each(VARIANTS)('%s with %s has its own heading and words', (name, line, heading, words) => {
  const [variant, plain] = [line, line.split(':')[0]].map((setting) => parse(exampleWith(name, setting)));
  expect(variantOf(variant)).toBe(`${variant.type.title} (${heading})`);
  expect(variantOf(plain)).not.toBe(variantOf(variant));
  expect(rulesOf(variant).join(' ')).toContain(words);
  expect(rulesOf(plain).join(' ')).not.toContain(words);
});

test('every key of a built-in type says how solvers hear of it', () => {
  const silent = BUILT_IN_TYPES.flatMap(({ name, keys }) =>
    Object.entries(keys).flatMap(([key, { layout, phrase, isVariant }]) =>
      layout === 'value' && !phrase && isVariant !== false ? `${name} ${key}` : [],
    ),
  );
  expect(silent).toEqual([]);
});

test('a key that is set to what it would be anyway makes no variant', () => {
  expect(variantOf(parse(exampleWith('slitherlink', 'full: no')))).toBe('Slitherlink');
  expect(variantOf(parse(exampleWith('number-jump', 'moves: orthogonal')))).toBe('Number Jump');
});

test.each([
  ['type: akari / grid: / . . / . .', 'type: akari / grid: / . # / . .', 'Black cells hold no bulb'],
  ['type: nurikabe / grid: / 1 . / . .', 'type: nurikabe / grid: / ? . / . .', 'question mark'],
  ['type: masyu / grid: / o . / . .', 'type: masyu / grid: / ? . / . .', 'neither white nor black'],
  ['type: double-back / regions: / a a / b b', 'type: double-back / regions: / a # / b b', 'Black cells'],
  ['type: one-way-turn / grid: / S . F', 'type: one-way-turn / grid: / S # F', 'black cell'],
  ['type: two-turn / lattice: / S-o-F', 'type: two-turn / lattice: / S>o-F', 'with an arrow'],
])('a sentence comes only with what it is about: %s', (without, having, words) => {
  expect(said(file(without))).not.toContain(words);
  expect(said(file(having))).toContain(words);
});

test('Akari is told of no holes, and Nurikabe to shade', () => {
  expect(said(exampleText('akari'))).not.toMatch(/hole|mirror|circle/);
  expect(rulesOf(parse(exampleText('nurikabe')))[0]).toBe('Shade some cells.');
});

test('a solving path cites the rules by their printed numbers', () => {
  const puzzle = parse(exampleText('nurikabe'));
  for (const { text, rules } of check(puzzle, { explain: true }).analysis.path) {
    const cited = /rules? ([\d, and]+)/.exec(text)?.[1].match(/\d+/g) ?? [];
    for (const number of cited) expect(rules).toContain(rulesOf(puzzle)[number - 1]);
  }
  expect.hasAssertions();
});

test('a mistake quotes the rule as this puzzle has it', () => {
  const puzzle = parse(file('type: one-way-turn / forbid: right / grid: / S . / . F'));
  expect(verify(puzzle, 'r1c1 r1c2 r2c2').mistakes[0].rule).toMatch(/^Never turn right/);
});

test.each([
  ['blue: 1', 'top'],
  ['blue: 2', 'bottom right'],
  ['blue: 3', 'bottom left'],
])('a solid with %s has blue at the %s corner', (line, corner) => {
  const puzzle = parse(file(`type: tetrahedron / surface: plane / ${line} / grid: / S . F`));
  expect(printed(puzzle).at(-1)).toContain(`Blue is at the ${corner} corner`);
});

test('a drawing without the rules names its variant', () => {
  const puzzle = parse(exampleWith('masyu', 'full: yes'));
  for (const format of ['text', 'svg']) expect(render(puzzle, { format })).toContain('Masyu (every cell visited)');
});

test.each([
  ['directional-123', 'reverse=yes intended=9', 'Start and finish swapped'],
  ['directional-123', 'type=directional-lag', 'Directional Lag rules'],
  ['directional-123', 'type=two-turn reverse=yes', 'Two-Turn rules and start and finish swapped'],
  ['directional-123', 'reverse=yes title="The way home"', 'The way home'],
  ['one-way-turn', 'forbid=right', 'No right turns'],
  ['number-jump', 'start=r2c3', 'Start at row 2, column 3'],
  ['wall', 'finish="2 1 3"', 'Finish at floor 2, row 1, column 3'],
])('the goal of %s with %s is called %s', (name, line, expected) => {
  expect(goalsOf(parse(exampleWith(name, `also: ${line}`))).map(goalNameOf)).toEqual(['Main goal', expected]);
});

describe("a setter's own type", () => {
  const strider = (says) =>
    defineWalkMaze({
      name: 'strider',
      board: grid({ '.': floor }),
      keys: { stride: wholeNumber('the length of a move', 1) },
      says,
      moves: ({ cell }, maze) => ORTHOGONAL.map((way) => ({ cell: maze.step(cell, way, maze.keys.stride ?? 1) })),
    });
  const read = (says) => parse(file('type: strider / stride: 2 / grid: / S . F'), { types: [strider(says)] });

  test('with a plain sentence has its aim, and its setting under the board', () => {
    expect(printed(read('Move by the stride.'))).toEqual([
      'Strider (stride 2)',
      'Find the shortest route from S to F: the one with the fewest moves.',
      'Move by the stride.',
      'The route is over as soon as a move ends on F.',
      'The length of a move: 2',
    ]);
  });

  test('may word a rule for each puzzle', () => {
    const puzzle = read((maze) => `Move ${maze?.keys.stride ?? 'some'} cells.`);
    expect([rulesOf(puzzle)[1], puzzle.type.rules[1]]).toEqual(['Move 2 cells.', 'Move some cells.']);
  });

  test('is told if that needs a board', () => {
    expect(() => strider((maze) => `Move ${maze.keys.stride} cells.`)).toThrow('also called with no board');
  });
});

describe('an example', () => {
  const optionsFor = (name) => ({ candidates: [parse(exampleText(name))], warn: expect.unreachable });

  test("is the type's own where that fits", () => {
    const puzzle = parse(file('type: masyu / grid: / * . . / . . . / . . .'));
    expect(format(exampleFor(puzzle, optionsFor('masyu')).puzzle)).toBe(format(parse(exampleText('masyu'))));
  });

  test.each([
    ['slitherlink', 'full: yes'],
    ['fillomino', 'max-size: 3'],
    ['one-way-turn', 'forbid: right'],
    ['some-assembly', 'fixed: none'],
  ])('of %s with %s obeys that variant, and is the same every time', (name, line) => {
    const puzzle = parse(exampleWith(name, line));
    const [first, second] = [1, 2].map(() => exampleFor(puzzle, optionsFor(name)));
    expect(format(first.puzzle)).toContain(line);
    expect(format(second.puzzle)).toBe(format(first.puzzle));
    expect(first.result).toMatchObject({ verdict: 'unique', sound: true });
    expect(rulesOf(puzzle)).toEqual(expect.arrayContaining(rulesOf(first.puzzle)));
  });

  test('of endless descent has no finite route', () => {
    const { result } = exampleFor(parse(exampleWith('fractal', 'allow: infinite')), optionsFor('fractal'));
    expect(result.verdict).toBe('solvable');
  });

  test('gives no puzzle away', () => {
    const own = parse(exampleText('akari'));
    const made = exampleFor(own, { candidates: [own], secrets: [own] }).puzzle;
    const next = exampleFor(own, { candidates: [own], secrets: [own, made] }).puzzle;
    expect(new Set([own, made, next].map(({ blocks }) => JSON.stringify(blocks))).size).toBe(3);
  });

  test('of a flat wall maze is flat', () => {
    const flat = parse(file('type: wall / grid: / S . F'));
    expect(rulesOf(exampleFor(flat, optionsFor('wall')).puzzle)).toEqual(rulesOf(flat));
  });
});
