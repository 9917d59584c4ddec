import { describe, expect, test } from 'vitest';
import * as library from '../src/index.ts';
import { CATALOGUE } from '../src/pencil/rules/catalogue.ts';
import { exampleText, file, TYPE_NAMES } from './support/examples.js';

const { check, format, generate, InputError, parse, parseAll, render, repair, verify } = library;
const { defineRule, defineToken, definePencilPuzzle, defineWalkMaze, floor, grid, ORTHOGONAL } = library;

const OPEN = file('type: one-way-turn / forbid: left / grid: / S . / . F');
const puzzle = parse(OPEN);

test.each([
  [
    () => generate('masyu', { dificulty: 'hard' }),
    'generate: "dificulty" is unknown in options; the nearest is difficulty',
  ],
  [() => parse(OPEN, { typs: [] }), 'the nearest is types'],
  [() => parseAll(OPEN, { onwarning() {} }), 'the nearest is onWarning'],
  [() => format(puzzle, { too: 'json' }), 'the nearest is to'],
  [() => check(puzzle, { maxSolution: 5 }), 'the nearest is maxSolutions'],
  [() => verify(puzzle, 'r1c1', { timout: 5 }), 'the nearest is timeout'],
  [() => repair(OPEN, { kep: '' }), 'the nearest is keep'],
  [() => render(puzzle, { fromat: 'svg' }), 'the nearest is format'],
  [() => check(OPEN), 'check: puzzle should be what parse(text) or generate(type) gives, not the text "type:'],
  [() => check(parseAll(OPEN)), 'not a list'],
  [() => check(JSON.parse(JSON.stringify(puzzle))), 'not an object'],
  [() => check(puzzle, 10), 'options should be an object, not 10'],
  [() => check(puzzle, { explain: 'no' }), 'options.explain should be true or false'],
  [() => format(puzzle, 'json'), 'options should be an object'],
  [() => parse(), 'input should be a text or bytes, not undefined'],
  [() => parse(Promise.resolve(OPEN)), 'not a Promise object'],
  [() => parse(OPEN, { types: ['lar'] }), 'options.types[0] should be a type'],
  [() => verify(puzzle), 'answer should be a solution, a text or bytes'],
  [() => generate(puzzle.type), 'type should be the name of a type'],
  [() => generate('lar', { size: [5, 5] }), 'options.size should be a text'],
  [() => generate('lar', { also: 'reverse=yes' }), 'options.also should be a list'],
  [() => generate('lar', { set: new Map([['title', 'A']]) }), 'options.set should be an object, not a Map object'],
  [() => render(puzzle, { solution: check(puzzle) }), '"type" is unknown in options.solution'],
  [() => render(puzzle, { solution: { route: [[7, 7]] } }), 'no place on this board'],
])('%s is refused', (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});

test('a size may be a number, as on the command line', () => {
  expect(format(generate('lar', { size: 5, seed: 1 }))).toBe(format(generate('lar', { size: '5', seed: 1 })));
});

test('a puzzle is repaired as its text is', () => {
  const text = file('type: masyu / grid: / . . . . / . . . o / * . . .');
  expect(repair(parse(text))).toEqual({ ...repair(text), outcome: 'repaired' });
});

const RULE = { says: 'Anything goes.', uses: ['shaded'], constrain() {}, check() {} };
const TOKEN = { looks: 'x', means: 'a cross', read: (text) => text === 'x' };
const WALK = {
  name: 'stroll',
  board: grid({ '.': floor, '#': library.wall }),
  says: 'Walk.',
  moves: ({ cell }, maze) => ORTHOGONAL.map((heading) => ({ cell: maze.step(cell, heading) })),
  conditions: [library.avoidWalls],
};

test.each([
  [() => definePencilPuzzle({ name: 'a', rules: [RULE], tiling: 'hex' }), '"tiling" is unknown in definition'],
  [() => definePencilPuzzle(), 'definition should be an object'],
  [
    () => definePencilPuzzle({ name: 'a', rules: [{ ...RULE, token: [] }] }),
    'definition.rules[0]; the nearest is tokens',
  ],
  [() => defineRule({ ...RULE, tokens: TOKEN }), 'rule.tokens should be a list'],
  [() => defineToken({ ...TOKEN, soild: true }), 'the nearest is solid'],
  [() => defineToken({ ...TOKEN, read: /x/ }), 'token.read should be a function'],
  [() => defineWalkMaze({ ...WALK, reversable: true }), 'the nearest is reversible'],
  [() => defineWalkMaze({ ...WALK, conditions: library.avoidWalls }), 'conditions should be a list'],
  [() => grid({ '#': { means: 'a wall', solld: true } }), 'the nearest is solid'],
  [() => library.network({}, { finnish: false }), 'the nearest is finish'],
  [() => library.regionsKey({ hole: true }), 'the nearest is holes'],
  [() => library.lighting({ mirrors: 'no' }), 'options.mirrors should be true or false'],
  [() => library.pearls({ grey: true }), 'pearls: "grey" is unknown in options'],
  [() => library.noPools(2), 'noPools: argument 1 should be left out'],
  [() => library.markedLines('shade'), "layer should be 'shaded' or 'numbers'"],
  [() => library.nineAroundLetters('outside'), "counting should be 'on' or 'inside'"],
  [() => library.numberToken(1, 4), 'means should be a text, not 1'],
  [() => library.choice('a side', ['left', 'right']), 'argument 2 should be a text, not a list'],
  [() => library.oneOf('left', 'right'), 'list should be a list'],
])('%s is refused', (call, message) => {
  expect(call).toThrow(message);
});

test('each rule and answer key of the vocabulary may stand in a definition', () => {
  const given = { markedLines: ['shaded'] };
  const made = Object.entries(library).flatMap(([name, make]) => {
    try {
      return make.example?.() ?? make(...(given[name] ?? []));
    } catch {
      return [];
    }
  });
  const [rules, keys] = ['constrain', 'of'].map((member) => made.filter((own) => own?.[member]));
  expect(rules.length).toBeGreaterThanOrEqual(CATALOGUE.size);
  expect(keys.length).toBeGreaterThanOrEqual(5);
  for (const rule of rules) expect(defineRule(rule)).toBe(rule);
  for (const key of keys) expect(() => definePencilPuzzle({ name: 'a', rules: [], key })).not.toThrow('is unknown');
});

describe('an edited puzzle', () => {
  const outcome = (work) => {
    try {
      return work();
    } catch (error) {
      if (error instanceof InputError) return 'refused';
      throw error;
    }
  };
  const report = (own) => [format(own), render(own), check(own)];

  test.each(TYPE_NAMES)('of %s is the puzzle that its text is', (name) => {
    const edited = parse(exampleText(name));
    const before = report(edited);
    expect(render(edited, { solution: before[2].solutions[0] })).not.toBe(before[1]);
    expect(report({ ...edited })).toEqual(before);
    const [block, rows] = Object.entries(edited.blocks).at(-1);
    // A margin is one row, on the line of its key.
    const isMargin = edited.type.keys[block].layout === 'margin';
    const reverse = () => (isMargin ? rows[0] : rows).reverse();
    reverse();
    const head = before[0].slice(0, before[0].indexOf(`\n${block}:`));
    const text = `${head}\n${block}:${isMargin ? ' ' : '\n'}${rows.map((row) => row.join(' ')).join('\n')}\n`;
    expect(outcome(() => report(edited))).toEqual(outcome(() => report(parse(text))));
    reverse();
    expect(report(edited)).toEqual(before);
  });

  test.each(['type: stroll', 'type: wall'])('with %s gets a new verdict from each edit', (head) => {
    const maze = parse(file(`${head} / grid: / S . / . F`), { types: [defineWalkMaze(WALK)] });
    expect(check(maze).verdict).toBe('multiple');
    maze.blocks.grid[0][1] = '#';
    expect(check(maze).verdict).toBe('unique');
    expect(verify(maze, 'r1c1 r1c2 r2c2').correct).toBe(false);
    maze.blocks.grid = [['S', '#', 'F']];
    expect(check(maze).verdict).toBe('none');
  });

  test('is written as it stands, even as a template', () => {
    const maze = parse(file('type: lar / grid: / S . / . F'));
    maze.blocks.grid[0][1] = '_';
    expect(format(maze)).toBe(file('type: lar / grid: / S _ / . F'));
  });

  test('heeds its keys, in its further goals too', () => {
    const maze = parse(file('type: one-way-turn / forbid: left / also: reverse=yes / grid: / S . / # F'));
    const verdicts = (own) => [check(own).verdict, check(own).also[0].verdict];
    expect(verdicts(maze)).toEqual(['unique', 'none']);
    expect(verdicts({ ...maze, keys: { ...maze.keys, forbid: 'right' } })).toEqual(['none', 'unique']);
    maze.keys.forbid = 'right';
    expect(verdicts(maze)).toEqual(['none', 'unique']);
  });

  test.each([
    [({ blocks }) => blocks.grid[0].fill('%'), 'in the edited puzzle, "%" cannot stand in'],
    [({ blocks }) => blocks.grid[0].fill(1), 'blocks.grid[0][0] should be a token'],
    [({ blocks }) => blocks.grid.splice(0), 'blocks.grid has no rows'],
    [({ blocks }) => Object.assign(blocks, { gird: [] }), 'the nearest is grid'],
    [({ keys }) => Object.assign(keys, { intented: '2' }), 'the nearest is intended'],
  ])('is refused after %s', (edit, message) => {
    const maze = parse(OPEN);
    edit(maze);
    expect(() => check(maze)).toThrow(message);
  });
});
