// The Sudoku variants, and the groups of cells that their clues stand on.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { check, format, generate, parse, render, repair, verify } from '../../../src/index.ts';
import { RuleSet } from '../../../src/pencil/core/rule-set.ts';
import { LAYERS } from '../../../src/pencil/layers/index.ts';
import { editing } from '../../../src/studio/engine/editing.ts';
import { Workbench } from '../../../src/studio/engine/workbench.ts';
import { drawingOf } from '../../../src/workshop/abilities/drawing.ts';
import { middleOf } from '../../support/browser.js';
import { block as asBlock, file } from '../../support/examples.js';
import { smallBoards, untilUseful } from '../../support/pencil/boards.js';
import { compareWithBruteForce } from '../../support/pencil/brute-force.js';
import { RUNS, randomFor } from '../../support/runs.js';

const TEXT = file(
  'type: sudoku / with: diagonals, killer-cages, thermometers, sum-arrows, kropki / size: 4x4 / ' +
    'cages: / 4 r1c1 r2c1 / 9 r3c1 r3c2 r4c1 / thermometers: / r1c1 r1c2 r1c3 r1c4 / sum-arrows: / r4c4 r3c4 r3c3 / ' +
    'dots: / white r2c3 r2c4 / black r3c3 r4c3',
);
const puzzle = parse(TEXT);
const rowsOf = (text) => text.split(' ').map((row) => [...row].map(Number));
const SOLUTION = { numbers: rowsOf('1234 3412 4321 2143') };
const small = (rules, rest) => file(`type: sudoku / with: ${rules} / size: 4x4 / ${rest}`);
const typeOf = (base, rules) => new Workbench([]).registry.require(`${base} with ${rules}`);

function warningsOf(text, options) {
  const warnings = [];
  parse(text, { ...options, onWarning: (words) => warnings.push(words) });
  return warnings;
}

describe('reading', () => {
  test('a puzzle has its one solution, and is written as it was read', () => {
    expect(check(puzzle)).toMatchObject({ verdict: 'unique', solutions: [SOLUTION] });
    expect(puzzle.blocks.thermometers).toEqual([['r1c1', 'r1c2', 'r1c3', 'r1c4']]);
    expect(parse(format(puzzle)).blocks).toEqual(puzzle.blocks);
  });

  test('a cage stands where its sum is drawn, whichever cell is listed first', () => {
    const cages = parse(small('killer-cages', 'cages: / 3 r2c1 r1c1'));
    expect(cages.type.ruleSet.board(cages).slots.cellOf(16)).toBe(0);
  });

  test('the example is sound', () => {
    expect(check(parse(readFileSync('examples/variants/anti-knight-thermometers.puzzle'))).sound).toBe(true);
  });

  test.each([
    ['thermometers', 'thermometers: / r1c1 r1c3', 5, 6, 'r1c3 does not touch r1c1'],
    ['thermometers', 'thermometers: / r1c1', 5, 5, 'this thermometer has only one cell'],
    ['thermometers', 'thermometers: / 3 r1c1 r1c2', 5, 1, '"3" should be a cell'],
    ['sum-arrows', 'sum-arrows: / r1c1 r1c2 r1c1', 5, 11, 'r1c1 is in this row twice'],
    ['kropki', 'dots: / white r1c1 r2c2', 5, 12, 'r1c1 and r2c2 share no side'],
    ['kropki', 'dots: / white r1c1 r1c2 r1c3', 5, 17, 'each dot lies between just two cells'],
    ['kropki', 'dots: / white r1c1 r1c2 / black r1c2 r1c1', 6, 7, 'r1c1 and r1c2 already have the dot on line 5'],
    ['kropki', 'dots: / grey r1c1 r1c2', 5, 1, 'write white, black'],
    ['killer-cages', 'cages: / 3 r1c1 r1c2 / 4 r2c2 r1c2', 6, 8, 'r1c2 is already in the cage on line 5'],
    ['killer-cages', 'cages: / 6 r2c2 r2c3 r1c1', 5, 13, 'r1c1 is cut off from r2c2'],
    ['anti-king', 'thermometers: / r1c1 r1c2', 4, 1, 'it belongs to the rule thermometers'],
  ])('with %s, "%s" is refused at its place', (rules, rest, line, column, words) => {
    expect(() => parse(small(rules, rest))).toThrow(
      expect.objectContaining({ line, column, message: expect.stringContaining(words) }),
    );
  });

  test.each([
    [small('kropki', 'dots: / white r1c1 r1c2 / white r1c2 r1c1'), 'the dot on line 6 repeats the one on line 5'],
    [file('type: kakuro / with: thermometers / grid: / # . / . . / thermometers: / r1c1 r1c2'), 'needs a number where'],
    [file('type: kakuro / with: diagonals / grid: / . . . / . . .'), 'a board of 2x3 has no long diagonals'],
  ])('a doubtful board gets a warning: %#', (text, words) => {
    expect(warningsOf(text)).toEqual([expect.stringContaining(words)]);
  });

  test.each([
    ['fillomino', 'killer-cages'],
    ['fillomino', 'sum-arrows'],
    ['easy-as-abc', 'thermometers'],
    ['kakuro', 'disjoint-groups'],
  ])('%s refuses %s', (base, rule) => {
    expect(() => typeOf(base, rule)).toThrow(new RegExp(`${rule} makes (no sense|sense only) with`));
  });
});

describe('against brute force', () => {
  const WITH_CLUES = 'killer-cages,thermometers,sum-arrows,kropki all,xv all,german-whispers 2,renban,palindromes';
  // Between them, these have empty cells, numbers that differ already, and limits that vary from cell to cell.
  const HOSTS = ['latin-square', 'numbers-count-themselves'];

  test.each(WITH_CLUES.split(',').flatMap((rule) => HOSTS.map((host) => [rule, host])))(
    '%s beside %s',
    (name, host) => {
      const random = randomFor(name + host);
      const isLatin = host === 'latin-square';
      const type = typeOf(isLatin ? 'skyscrapers' : 'nanro', name);
      const own = type.ruleSet.rules.find((rule) => rule.name === name.split(' ')[0]);
      const others = type.ruleSet.rules.filter((rule) => [host, 'parks'].includes(rule.name));
      const ruleSet = new RuleSet([...others, own], LAYERS);
      untilUseful(3 * RUNS, smallBoards(type, random), (board) => {
        const { answers, refusing } = compareWithBruteForce(ruleSet, board, random);
        return answers.length > 0 && refusing.has(own);
      });
    },
  );
});

describe('words', () => {
  test('a mistake names its clue', () => {
    const { mistakes } = verify(puzzle, '2 1 3 4\n3 4 2 1\n4 3 1 2\n1 2 4 3\n');
    expect(mistakes.map(({ problem }) => problem)).toEqual(
      expect.arrayContaining([
        'the cage at r1c1 should make 4, but makes 5',
        'the thermometer at r1c1 does not rise from 2 to 1',
        '1 and 4 do not go with a black dot',
      ]),
    );
  });

  test('a clash names its clues, and two lines from one cell by their ends', () => {
    const text = small('thermometers', 'thermometers: / r1c1 r1c2 r1c3 r1c4 / r1c1 r2c1 r3c1 r2c2');
    const { clash } = check(parse(text), { explain: true }).analysis;
    expect(clash.map(({ name }) => name)).toEqual([
      'the thermometer from r1c1 to r1c4',
      'the thermometer from r1c1 to r2c2',
    ]);
  });

  test('the rules speak of empty cells only where there can be some', () => {
    const rulesWith = (keys) => {
      const board = parse(file(`type: skyscrapers / with: thermometers / ${keys}size: 4x4`));
      return board.type.rulesFor(board);
    };
    expect(rulesWith('parks: yes / ')).toContain('Every cell of a thermometer has a number.');
    expect(rulesWith('')).not.toContain('Every cell of a thermometer has a number.');
  });
});

describe('pictures and links', () => {
  test('each clue has its mark', () => {
    const { marks } = drawingOf(puzzle.type).picture(puzzle);
    const shown = marks.flatMap(({ shape, style, tone }) => (shape === 'border' ? [] : (style ?? tone ?? shape)));
    expect(shown.sort().join(' ')).toBe('arrow black cage cage diagonal diagonal thermometer white');
  });

  test('a terminal shows them, and its drawing is an answer', () => {
    const drawn = render(puzzle, { format: 'text', solution: SOLUTION });
    for (const part of ['│(1)< 2 < 3 < 4 │', 'arrow: r4c4 r3c4 r3c3', '│ 4 │░░░']) expect(drawn).toContain(part);
    expect(verify(puzzle, drawn).correct).toBe(true);
  });

  test.each([
    TEXT,
    small('palindromes, xv, kropki', 'palindromes: / r1c2 r2c3 r3c3 / xv: / V r1c2 r1c3 / dots: / white r1c1 r2c1'),
  ])('Penpa+ gives back all that it gets: %#', (text) => {
    const link = format(parse(text), { to: 'penpa' });
    expect(warningsOf(link)).toEqual([]);
    expect(parse(link).blocks).toEqual(parse(text).blocks);
  });

  test('Penpa+ gets no line that it cannot tell from another', () => {
    const beaded = parse(small('renban', 'renban: / r1c1 r1c2'));
    expect(() => format(beaded, { to: 'penpa' })).toThrow('would lose the purple lines of renban:');
  });
});

describe('the editor', () => {
  const { edit } = editing(new Workbench([]));
  const drag = (tool, ...cells) => ({ kind: 'stroke', tool, spots: cells.map(middleOf), isEnded: true });
  const blocksAfter = (...acts) => parse(acts.reduce((draft, act) => edit(draft, act).state, TEXT)).blocks;

  test('draws a line, also across cells that the pointer skips, and a click removes one', () => {
    const drawn = blocksAfter(drag('Thermometers', [3, 0], [1, 2], [1, 3]));
    expect(drawn.thermometers.at(-1)).toEqual(['r4c1', 'r3c2', 'r2c3', 'r2c4']);
    expect(blocksAfter(drag('Sum arrows', [2, 3]))).toEqual({ ...puzzle.blocks, 'sum-arrows': undefined });
  });

  test('gives a side each dot in turn', () => {
    const across = drag('Dots', [0, 0], [0, 1]);
    expect(blocksAfter(across).dots.at(-1)).toEqual(['white', 'r1c1', 'r1c2']);
    expect(blocksAfter(across, across).dots.at(-1)).toEqual(['black', 'r1c1', 'r1c2']);
    expect(blocksAfter(across, across, across)).toEqual(puzzle.blocks);
  });

  test('keeps the groups through an edit, and those that fit through a change of size', () => {
    const { grid, ...groups } = puzzle.blocks;
    expect(blocksAfter({ kind: 'type', at: middleOf([0, 0]), text: '1' })).toMatchObject(groups);
    expect(blocksAfter({ kind: 'resize', size: '6x6' })).toMatchObject(groups);
    const { cages, dots, thermometers, 'sum-arrows': arrows } = blocksAfter({ kind: 'resize', size: '3x4' });
    expect([cages.length, dots.length, thermometers.length, arrows]).toEqual([1, 1, 1, undefined]);
  });
});

describe('making', () => {
  const isBlank = ({ blocks }) => blocks.grid.flat().every((text) => text === '.');

  test('a Killer Sudoku has no givens, and cages all over', () => {
    const made = generate('sudoku with killer-cages', { seed: 3 });
    const cells = made.blocks.cages.flatMap(([, ...names]) => names);
    expect([check(made).verdict, isBlank(made), cells.length, new Set(cells).size]).toEqual(['unique', true, 81, 81]);
  });

  test.each([
    ['thermometers', 'thermometers'],
    ['sum-arrows', 'sum-arrows'],
    ['kropki', 'dots'],
    ['kropki all', 'dots'],
  ])('a new puzzle with %s needs its %s', (rule, block) => {
    const made = generate(`sudoku with ${rule}`, { size: '6x6', difficulty: 'easy', seed: 1 });
    const plain = parse(`type: sudoku\n${asBlock('grid', made.blocks.grid)}`);
    expect(warningsOf(format(made))).toEqual([]);
    expect([check(made).verdict, made.blocks[block].length > 0]).toEqual(['unique', true]);
    expect(check(plain).verdict).toBe('multiple');
  });

  test('cages are laid under a twist on their numbers', () => {
    const made = generate('sudoku with killer-cages, off-by-one', { size: '4x4', difficulty: 'easy', seed: 1 });
    expect([check(made).verdict, made.blocks.cages.length > 0]).toEqual(['unique', true]);
  });

  test('a template keeps its groups, and gets those that it leaves out', () => {
    const from = small(
      'thermometers, killer-cages',
      'thermometers: / r1c1 r1c2 r2c2 / grid: / ____ / ____ / ____ / ____',
    );
    const { blocks } = generate('sudoku with thermometers, killer-cages', { from, difficulty: 'easy', seed: 1 });
    expect([blocks.thermometers, blocks.cages.length > 0]).toEqual([[['r1c1', 'r1c2', 'r2c2']], true]);
  });

  test.each([
    ['a sum', TEXT.replace('4 r1c1', '6 r1c1'), { name: 'the cage at r1c1', from: '6', to: '4' }],
    ['a line', TEXT.replace('sum-arrows:\n', 'sum-arrows:\nr1c1 r2c1\n'), { from: 'r1c1 r2c1', to: '' }],
  ])('repair mends %s', (_, flawed, change) => {
    expect(repair(flawed)).toMatchObject({ outcome: 'repaired', changes: [change], text: TEXT });
  });

  test('repair adds a dot that is missing', () => {
    const made = generate('sudoku with kropki all', { size: '6x6', difficulty: 'easy', seed: 1 });
    const [gone, ...dots] = made.blocks.dots;
    const { changes, text } = repair(format({ ...made, blocks: { ...made.blocks, dots } }));
    expect(changes).toMatchObject([{ from: '', to: expect.stringContaining(gone.slice(1).join(' ')) }]);
    expect(check(parse(text)).verdict).toBe('unique');
  });
});
