// What a setter's own type may have the solver draw: digits, symbols, lines and areas.
import { describe, expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { file } from '../support/examples.js';
import { playedThrough, playerOf } from '../support/pencil/player.js';

const { check, definePencilPuzzle, defineSymbols, digits, format, generate, parse, render, verify } = library;

const typeOf = (rules, more) => definePencilPuzzle({ name: 'mine', rules, ...more });
const textOf = (rows) => file(`type: mine / grid: / ${rows}`);
const puzzleOf = (type, rows) => parse(textOf(rows), { types: [type] });
const countOf = (rules, rows) => check(puzzleOf(typeOf(rules), rows), { maxSolutions: 5000 }).count;
const problemsOf = (puzzle, answer) => verify(puzzle, answer).mistakes.map(({ problem }) => problem);

/** Generates a puzzle, reads its solution back in each form, and plays it. */
function expectWhole(type, size) {
  const types = [type];
  const text = format(generate('mine', { types, size, difficulty: 'easy', seed: 1 }));
  const puzzle = parse(text, { types });
  const { verdict, solutions } = check(puzzle);
  expect(verdict).toBe('unique');
  for (const answer of [JSON.stringify(solutions[0]), render(puzzle, { solution: solutions[0] })])
    expect(problemsOf(puzzle, answer)).toEqual([]);
  expect(playedThrough(text, types).finished).toBeDefined();
}

describe('digits', () => {
  const differentInLines = {
    says: 'No line has a number twice.',
    uses: ['numbers'],
    constrain: (model) => model.eachLine((line) => model.numbers.different(line)),
  };

  test.each([
    [[3], 9],
    [[3, { empty: true }], 16],
    [[9, { least: 7 }], 9],
    [[9, { least: 7, empty: true }], 16],
    [[3, { least: 0 }], 16],
    [[(board) => board.size + 3], 25],
  ])('%j fill two cells in %i ways', (values, count) => {
    expect(countOf([digits(...values)], '. .')).toBe(count);
  });

  test('0 is a number like any other, in a range that has it', () => {
    const type = typeOf([digits(3, { least: 0 }), differentInLines]);
    expect(check(puzzleOf(type, '. . . .'), { maxSolutions: 100 }).count).toBe(24);
    const puzzle = puzzleOf(type, '1 . 2 3');
    expect(render(puzzle, { solution: check(puzzle).solutions[0] })).toContain('1   0   2   3');
    expect(verify(puzzleOf(type, '. . 2 3'), '0 0 2 3').correct).toBe(false);
    expect(verify(puzzle, '1 . 2 3').correct).toBe(false);
    const { brief, subject } = playerOf(textOf('1 . 2 3'), [type]);
    expect(brief(subject).tools[0].digits).toBe('0123');
    expectWhole(type, '4x4');
  });

  test('a range that begins above 1 refuses what is below', () => {
    const type = typeOf([digits(6, { least: 3 }), differentInLines]);
    expect(problemsOf(puzzleOf(type, '. 4'), '2 4')).toEqual(['2 is not from 3 to 6']);
    expect(() => puzzleOf(type, '2 .')).toThrow('3-6');
    expectWhole(type, '4x4');
  });

  test('are a rule of the catalogue', () => {
    const text = file('type: sudoku / without: latin-square / with: digits 5 / grid: / 1212 / 343. / 1212 / 3434');
    expect(check(parse(text)).count).toBe(2);
  });
});

describe('symbols', () => {
  const SKY = { sun: { glyph: '☼', typed: 's' }, moon: { glyph: '☾', typed: 'm' }, comet: { glyph: '☄', typed: 'c' } };
  const unlikeNeighbours = {
    says: 'Like symbols are not adjacent.',
    uses: ['symbols'],
    constrain(model, board) {
      for (const name of Object.keys(SKY))
        board.eachPair((one, other) => model.atMost(1, [model.symbols[name][one], model.symbols[name][other]]));
    },
  };
  const sky = defineSymbols(SKY, { full: true, givens: true });
  const type = typeOf([sky, unlikeNeighbours], { key: library.markedSymbols(sky) });
  const { sun, moon } = SKY;

  test.each([
    [{ sun }, {}, 4],
    [{ sun, moon }, {}, 9],
    [{ sun, moon }, { full: true }, 4],
    [SKY, {}, 16],
    [SKY, { full: true }, 9],
  ])('%j with %j fill two cells in %i ways', (symbols, options, count) => {
    expect(countOf([defineSymbols(symbols, options)], '. .')).toBe(count);
  });

  test('have their own names, glyphs and characters everywhere', () => {
    const puzzle = parse(`${textOf('s . m')}marked: r1\n`, { types: [type] });
    const result = check(puzzle, { explain: true });
    const [solution] = result.solutions;
    expect([result.solutions, result.key]).toEqual([[{ symbols: ['scm'] }], '132']);
    expect(JSON.stringify(result)).toContain('r1c2 has a comet');
    expect(type.rules[0]).toBe('Place a sun (☼), a moon (☾) or a comet (☄) in every cell.');
    expect(type.answerKey).toContain('1 for a sun, 2 for a moon, 3 for a comet and 0 for any other cell');
    expect(render(puzzle, { solution })).toContain('│ ☼   ☄   ☾ │');
    expect(render(puzzle, { solution, format: 'svg' }).match(/[☄☾]/g)).toHaveLength(2);
    expect(['s c m', '☼☄☾', '. c .'].map((answer) => verify(puzzle, answer).correct)).toEqual([true, true, true]);
    expect(problemsOf(puzzle, 's . m')).toEqual(['no symbol is written here']);
    expect(problemsOf(puzzle, '{"symbols":["s.m"]}')).toEqual(['no symbol is written here']);
    expect(problemsOf(puzzle, 'm c m')).toEqual(['a sun is given here']);
  });

  test('are generated and played', () => expectWhole(type, '4x4'));

  test('leave a solid cell empty, even where all others are full', () => {
    const wall = { ...library.symbolToken('#', 'a wall'), solid: true };
    const walled = typeOf([sky, { ...unlikeNeighbours, tokens: [wall] }]);
    expect(check(puzzleOf(walled, 's . m # s')).solutions).toEqual([{ symbols: ['scm.s'] }]);
  });
});

describe('lines and areas', () => {
  test.each([
    ['single lines', library.freeLines(), '. . / . .', 16],
    ['double lines', library.freeLines({ double: true }), '. . .', 9],
    // The 13 loops that do not cross, and a figure of eight on each diagonal.
    ['a loop that may cross', library.crossingLoop(), '. . . / . . . / . . .', 15],
    ['areas', library.freeAreas(), '. . . / . . . / . . .', 1434],
  ])('%s', (_, rule, rows, count) => {
    expect(countOf([rule], rows)).toBe(count);
  });

  test('two loops that cross each other are not one', () => {
    const puzzle = puzzleOf(typeOf([library.crossingLoop()]), '.... / .... / .... / ....');
    const answer = { across: ['110', '011', '110', '011'], down: ['1010', '1111', '0101'] };
    expect(problemsOf(puzzle, JSON.stringify(answer))).toEqual(['this loop closes apart from the rest']);
  });

  const size = library.numberToken('the size of its area', 1);
  const sizes = {
    says: 'A number is the size of its area.',
    uses: ['borders'],
    tokens: [size],
    constrain: (model, board) => model.borders.measure(board.map((cell) => board.clueAt(size, cell)?.count)),
  };

  test('areas are measured, generated and played', () => {
    expect(countOf([library.freeAreas(), sizes], '3 . / . .')).toBe(3);
    expectWhole(typeOf([library.freeAreas(), sizes]), '4x4');
  });
});

test('what a token offers is spelt cleanly, and what it cannot read is passed over', () => {
  const token = library.defineToken({
    looks: '1×',
    means: 'a given',
    read: (text) => /^\d\*$/.test(text) && Number(text[0]),
    write: (number) => `${number}×`,
    given: (number) => number,
    offers: (cell, { numbers }) => [`${numbers[cell]}*`, '1.5*'],
  });
  const type = typeOf([{ ...library.latinSquare(), tokens: [token] }]);
  const made = generate('mine', { types: [type], size: '3x3', difficulty: 'easy', seed: 1 });
  expect(made.blocks.grid.flat().join('').replaceAll('.', '')).toMatch(/^(\d×)+$/);
  expect(check(parse(format(made), { types: [type] })).verdict).toBe('unique');
});

const withSizes = (sizes) => {
  const rule = { ...library.starsPerRegion(), regionSizes: () => sizes };
  return generate('mine', { types: [typeOf([library.starsPerLine(), rule])], size: '4x4' });
};

test.each([
  [() => digits('6'), 'digits: most should be a whole number from 1'],
  [() => digits(() => 3, { emty: true }), 'the nearest is empty'],
  [() => digits(3, { least: 5 }), 'should be from 5 to 999, not 3'],
  [() => digits(3, { least: 0, empty: true }), 'digits from 0 leave no cell empty'],
  [() => typeOf([digits(3, { least: 0 }), library.nonconsecutive()]), 'has 0 among its numbers'],
  [() => defineSymbols({ mine: '*' }), 'symbols.mine should be an object'],
  [() => defineSymbols({}), 'name at least one symbol'],
  [() => defineSymbols({ mine: { glyph: '💣' } }), 'cannot stand for a mine'],
  [() => defineSymbols({ mine: { glyph: '1' } }), 'cannot stand for a mine'],
  [() => defineSymbols({ none: { glyph: 'x' } }), 'should be a noun in lower case'],
  [() => defineSymbols({ one: { glyph: '*' }, two: { glyph: '●' } }), 'stands for both one and two'],
  [() => defineSymbols({ mine: { glyph: '*' } }, { full: true }), 'name a second'],
  [() => library.markedSymbols(library.pearls()), 'takes the rule that defineSymbols gives'],
  [() => typeOf([{ says: 'Mine.', uses: ['symbols'], constrain() {} }]), 'such as defineSymbols()'],
  [() => typeOf([library.starsApart()], { variantOf: 'starbattle' }), 'the nearest is star-battle'],
  [() => withSizes({ cuont: 4 }), 'the nearest is count'],
])('%s is refused', (call, message) => {
  expect(call).toThrow(message);
});
