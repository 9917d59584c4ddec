import { expect, test } from 'vitest';
import { check, format, parse, parseAll } from '../../src/index.ts';

const linkTo = (game, id) => `https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/${game}.html#${id}`;

/** The games made these, each with one solution. */
const IDS = [
  ['loopy', 'slitherlink', '4x3t0:b2a301c3a'],
  ['pearl', 'masyu', '6x5:cWaBgBaWbBbWh'],
  ['lightup', 'akari', '5x4:0g0bBg2'],
  ['filling', 'fillomino', '5x4:f2a4c32a45c'],
  ['bridges', 'hashi', '6x5m2:3d4a1b3g3c4b2c4'],
  ['singles', 'hitori', '5x4:44451134254533142324'],
  ['range', 'kurodoko', '5x4:3a3n3a2'],
  ['pattern', 'nonogram', '5x4:2/2/3/1.1/1/3/4/1/2'],
  ['tents', 'tents', '6x5:aadfbia,2,0,1,0,2,1,2,0,2,0,2'],
  ['slant', 'slant', '4x3:b21b3a2a1a13a0d'],
  ['towers', 'skyscrapers', '4:2//////2//////3///2'],
  ['solo', 'sudoku', '2x3:a5d4_6a5g4_2g5a3_6d2a'],
  ['solo', 'sudoku', '3x2:c3a5b4d6a1_4b4_1a5d5b2a3c'],
  ['rect', 'shikaku', '5x4:3b4g2_2_2_2_2c3'],
  ['galaxies', 'spiral-galaxies', '5x4:gdxffo'],
  ['palisade', 'five-cells', '5x4n5:c2e1c2a332'],
];

test.each(IDS)('a link to %s is a sound %s, and so is its ID %s', (game, type, id) => {
  const puzzle = parse(linkTo(game, id));
  expect(puzzle.type.name).toBe(type);
  expect(check(puzzle).verdict).toBe('unique');
  for (const same of [parse(id, { type }), parse(`type: ${type}\n${id}`), parse(linkTo(game, encodeURIComponent(id)))])
    expect(format(same)).toBe(format(puzzle));
});

test('the width comes first, and Filling has no group above nine', () => {
  expect(format(parse('3x2:a2_3b1', { type: 'fillomino' }))).toBe(
    'type: fillomino\nmax-size: 9\ngrid:\n. 2 3\n. . 1\n',
  );
});

test('a file has an ID on each line, and a title may stand above one', () => {
  const puzzles = parseAll('title: First\n2x1t0:33\n3x1t0de:323\n', { type: 'slitherlink' });
  expect(puzzles.map(({ columns, keys }) => [columns, keys.title])).toEqual([
    [2, 'First'],
    [3, undefined],
  ]);
});

test.each(IDS.filter(([game]) => !['galaxies', 'palisade'].includes(game)))(
  'a cut ID of %s is refused',
  (game, _, id) => {
    for (let length = id.indexOf(':') + 1; length < id.length - 1; length++)
      expect(() => parse(linkTo(game, id.slice(0, length))), id.slice(0, length)).toThrow(
        'this game ID ends too early',
      );
  },
);

test.each([
  ['7x7t0#123', 'slitherlink', 6, 'this is a random seed'],
  ['2x1t0:33', undefined, 1, 'does not name its game; say what it is with --type'],
  ['2x1t0:33', 'yajilin', 1, 'a game ID cannot be read as yajilin'],
  ['2x1t1:33', 'slitherlink', 4, 'the parameter "t1" asks for a grid of other shapes than squares'],
  ['2x1t0q:33', 'slitherlink', 6, 'the parameter "q" is unknown'],
  ['3x1m2L:1a1', 'hashi', 6, 'the parameter "L" asks for bridges that close no loop'],
  ['3x1m3:3a3', 'hashi', 4, 'the parameter "m3" asks for another limit'],
  ['2x2x:p', 'sudoku', 4, 'the parameter "x" asks for different numbers along the diagonals'],
  ['2x2k:p,a', 'sudoku', 4, 'killer cages'],
  ['5j:y,a', 'sudoku', 2, 'jigsaw regions'],
  ['2x1t0:333', 'slitherlink', 9, 'goes on after the end of its board'],
  ['2x1t0:3W', 'slitherlink', 8, '"W" cannot stand here'],
  ['2x1t0:37', 'slitherlink', 1, 'in this game ID, "7" cannot stand in'],
  ['99999x99999:a', 'masyu', 1, 'at most 200 x 200'],
  ['3x1:1//1/1', 'nonogram', 11, 'its rows have fewer shaded cells than its columns'],
  ['99x99:a', 'sudoku', 1, 'at most 200 x 200'],
  [linkTo('keen', '3:_a'), undefined, 57, 'the game "keen" cannot be read'],
  [linkTo('loopy', '7x7t0de%23123'), undefined, 75, 'this is a random seed'],
])('%s as %s is refused at column %i', (text, type, column, words) => {
  const [error] = parseAll(`\n${text}`, { type });
  expect(error).toMatchObject({ line: 2, column, message: expect.stringContaining(words) });
});

test('a long ID of digits is not taken for a Sudoku on one line', () => {
  const id = `8x8:${'12345678'.repeat(8)}`;
  expect(parseAll(`${id}\n${id}\n`, { type: 'hitori' }).map(({ rows }) => rows)).toEqual([8, 8]);
});

test('a time of day or a numbered title is no game ID', () => {
  expect(parse('7x7#2\ntype: masyu\nnotes:\n12:30\ngrid:\n. .\n. .').keys).toEqual({ title: '7x7#2', notes: '12:30' });
});

test("an ID in a spreadsheet's export keeps its commas", () => {
  const id = '6x5:aadfbia,2,0,1,0,2,1,2,0,2,0,2';
  expect(format(parse(`\ufeff"${id}",,\r\n`, { type: 'tents' }))).toBe(format(parse(id, { type: 'tents' })));
});
