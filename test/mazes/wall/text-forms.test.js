import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, format, generate, parse, parseAll, render, verify } from '../../../src/index.ts';
import { mazewright } from '../../support/command.js';
import { file } from '../../support/examples.js';
import { runs } from '../../support/runs.js';
import { plainSearch } from '../../support/wall-graphs.js';

/** Small mazes as squares of `#`, space, `S` and `F`, with cells at odd places. Any wall may be there or not. */
const mazes = fc
  .tuple(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 2, max: 5 }))
  .chain(([rows, columns]) =>
    fc.tuple(
      fc.constant([rows, columns]),
      fc.array(fc.integer({ min: 0, max: 2 }), { minLength: 99, maxLength: 99 }),
      fc.uniqueArray(fc.integer({ min: 0, max: rows * columns - 1 }), { minLength: 2, maxLength: 4 }),
    ),
  )
  .map(([[rows, columns], draws, ends]) =>
    Array.from({ length: 2 * rows + 1 }, (_, row) =>
      Array.from({ length: 2 * columns + 1 }, (_, column) => {
        if (row % (2 * rows) === 0 || column % (2 * columns) === 0 || (row % 2) + (column % 2) === 0) return '#';
        if ((row + column) % 2 === 1) return draws[row * 11 + column] ? ' ' : '#';
        return ' SFFF'[1 + ends.indexOf((row >> 1) * columns + (column >> 1))];
      }),
    ),
  );

function searchSquares(squares) {
  const open = squares.flatMap((row, r) => row.flatMap((text, c) => (text === '#' ? [] : [[r, c]])));
  const beside = ([r, c]) => open.filter((other) => Math.abs(other[0] - r) + Math.abs(other[1] - c) === 1).map(String);
  const marked = (letter) => open.filter(([r, c]) => squares[r][c] === letter).map(String);
  return plainSearch(new Map(open.map((cell) => [String(cell), beside(cell)])), marked('S')[0], marked('F'));
}

const withPosts = (post, width, finish) => (text, row, column) => {
  if (column % 2 === 0) return row % 2 === 0 ? post : text.replace('#', '|');
  return text === '#' ? '-'.repeat(width) : text.replace('F', finish).padStart(Math.min(2, width)).padEnd(width);
};
const inDigits = (wall, open) => (text) => ({ '#': wall, ' ': open, F: 'E' })[text] ?? text;
const written = (squares, spell, between = '') =>
  squares.map((row, r) => row.map((text, c) => spell(text, r, c)).join(between)).join('\n');

test.each([
  ['+--+', withPosts('+', 2, 'G'), '', 2],
  ['+---+', withPosts('+', 3, 'E'), '', 2],
  ['+-+', withPosts('+', 1, 'F'), '', 2],
  ['o---o', withPosts('o', 3, 'G'), '', 2],
  ['# with spaces', (text) => text.replace('F', 'E'), '', 1],
  ['# spaced out', (text) => text, ' ', 1],
  ['blocks', (text) => text.replace('#', '█'), '', 1],
  ['# with dots', (text) => text.replace(' ', '.'), '', 1],
  ['1 for a wall', inDigits('1', '0'), '', 1],
  ['1 for a wall, with commas', inDigits('1', '0'), ',', 1],
  ['0 for a wall', inDigits('0', '1'), ' ', 1],
])('mazes in %s with several finishes agree with a plain search', (_, spell, between, squaresPerMove) => {
  const counts = new Set();
  const property = fc.property(mazes, fc.constantFrom('', 'My maze\n\n', 'type: wall\ngrid:\n'), (squares, head) => {
    const { length, count } = searchSquares(squares);
    const puzzle = parse(head + written(squares, spell, between));
    const copies = [
      format(puzzle),
      format(puzzle, { to: 'ascii' }),
      format(puzzle, { to: 'micromouse' }),
      render(puzzle),
    ];
    for (const copy of [puzzle, ...copies.map((text) => parse(text))]) {
      const result = check(copy, { maxSolutions: 1000 });
      expect([result.count, result.length]).toEqual([count, length && length / squaresPerMove]);
    }
    counts.add(Math.min(count, 2));
  });
  fc.assert(property, runs(25));
  expect(counts.size).toBeGreaterThan(1);
});

const GAPS = '+--+--+--+\n   |     |\n+  +  +  +\n|     |\n+--+--+--+\n';
const MOUSE = 'o---o---o---o\n| G   G |   |\no   o---o   o\n| S         |\no---o---o---o\n';
const HASHES = '#######\n    # #\n### # #\n#\n#######\n';

test.each([
  ['as it is', (text) => text],
  ['indented, with blank lines', (text) => text.replace(/^/gm, '   ').replaceAll('\n', '  \r\n\r\n')],
  ['from a spreadsheet', (text) => text.replace(/^.+$/gm, '"$&",,')],
  ['with no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ['under a comment', (text) => `// From the club\n${text}`],
])('takes the gaps in the outer wall for the ends, in a drawing %s', (_, saved) => {
  expect(check(parse(saved(GAPS)))).toMatchObject({ verdict: 'unique', length: 5, perfect: true });
  const hashes = parse(saved(HASHES));
  expect([check(hashes).length, check(parse(format(hashes))).length]).toEqual([8, 8]);
});

const endsOf = (text) => {
  const [{ route }] = check(parse(text)).solutions;
  return [route[0], route.at(-1)].map(([row, column]) => `r${row + 1}c${column + 1}`).join(' ');
};

test.each(['#', '█'])('reads cells that are printed as two of %s', (wall) => {
  const doubled = (text) => text.replace(/[# ]/g, '$&$&').replaceAll('#', wall);
  const marked = '#######\n#S  #E#\n### # #\n#     #\n#######\n';
  expect(parse(doubled(HASHES)).blocks).toEqual(parse(HASHES).blocks);
  expect(parse(doubled(marked).replace('S', 'S ').replace('E', ' E')).blocks).toEqual(parse(marked).blocks);
  expect(check(parse('############\nS          F\n############')).length).toBe(11);
});

test('a micromouse runs from the bottom left to the centre, unless its file says otherwise', () => {
  const [side, row] = ['o---o---o---o---o\n', '|               |\n'];
  const open = side + Array(4).fill(row).join('o   o   o   o   o\n') + side;
  expect(parse(open).keys).toMatchObject({ start: '4 1', finish: '2 2, 2 3, 3 2, 3 3' });
  expect(endsOf(open.replace('|  ', '| G'))).toBe('r4c1 r1c1');
  expect(endsOf(open.replaceAll('o', '+'))).toBe('r1c1 r4c4');
});

test('rows with dots end at their gaps, unless they stand under grid:', () => {
  const rows = '#####.#\n#...#.#\n#.#.#.#\n......#\n#######\n';
  expect([rows, format(parse(rows)), `type: wall\ngrid:\n${rows}`].map(endsOf)).toEqual([
    'r1c6 r4c1',
    'r1c6 r4c1',
    'r1c6 r4c6',
  ]);
});

const swapped = (rows) => rows.replace(/[01]/g, (digit) => 1 - digit);
const CORNERS = '1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1\n';

test('takes the digit in both corners as open, in a maze with no outer wall and no given end', () => {
  expect([CORNERS, swapped(CORNERS)].map(endsOf)).toEqual(['r1c1 r4c4', 'r1c1 r4c4']);
});

test('takes 1 for the wall where it runs round the maze, and 0 where it stands at the posts too', () => {
  expect(endsOf('1 0 1\n0 0 1\n1 1 1')).toBe('r1c2 r2c1');
  const rows = '0000000\n1111010\n0001010\n0111111\n0000000';
  expect([rows, swapped(rows)].map(endsOf)).toEqual(['r2c1 r4c7', 'r2c1 r4c7']);
});

test.each([
  ['an outer wall of 0 and no posts', '000000\n111010\n001110\n001011\n000000', '0', 'the 0s round the edge', 7],
  ['the same, as a list', '[[0,0,0,0],[1,1,1,0],[0,0,1,1],[0,0,0,0]]', '0', 'the 0s round the edge', 4],
  ['the same, with marked ends', '0000\n0S10\n0010\n0F10\n0000', '0', 'the 0s round the edge', 4],
  ['a few obstacles on open floor', '0 0 0 0\n0 1 1 0\n0 0 0 1\n0 1 0 0', '1', 'the 0s round the edge'],
  ['rooms where posts would be', '00010\n01010\n01000\n01110\n00010', '1', 'the 0s round the edge'],
  ['a wide gap in a rim of 1', '11111\n11011\n11111\n10011', '0', 'the 1s round the edge', 7],
  ['marked ends and no outer wall', 'S 1 0\n0 1 0\n0 1 F', '0', 'no outer wall', 4],
  ['a keyed end and no outer wall', `type: wall\nstart: r2c2\ngrid:\n${CORNERS}`, '0', 'no outer wall', 4],
  ['unlike corners', '0 0 1\n1 0 1\n1 0 1', '1', 'no outer wall'],
])('asks which digit is the wall, with %s, and reads the file once that is #', (_, text, wall, doubt, length) => {
  expect(() => parse(text)).toThrow(new RegExp(`either 0 or 1 could be the wall.*${doubt}.*with #`));
  const mended = text.replaceAll(wall, '#');
  const cells = mended.replace(/^.*grid:/s, '').match(/[01#SF]/g);
  const puzzle = parse(mended);
  expect(puzzle.blocks.grid.flat().map((cell) => cell === '#')).toEqual(cells.map((cell) => cell === '#'));
  if (length) expect(check(puzzle).length).toBe(length);
});

test.each([HASHES, GAPS, CORNERS, 'type: number-jump\nstart: r1c1\ngrid:\n1 1\n# F\n'])(
  'reads %j from a Markdown fence, and names a fence among other text',
  (text) => {
    const clean = format(parse(text));
    const fenced = `\`\`\`text\n${text}\`\`\`\n`;
    expect(format(parse(fenced))).toBe(clean);
    expect(parseAll(`\n${fenced}\n${fenced}`.replaceAll('\n', '\r\n')).map((own) => format(own))).toEqual([
      clean,
      clean,
    ]);
    expect(() => parse(`Here it is.\n${fenced}Have fun!`)).toThrow(
      expect.objectContaining({ line: 2, message: expect.stringContaining('Markdown fence') }),
    );
  },
);

test('keeps a fence that is part of the notes', () => {
  const notes = '```\nA sketch\n```';
  expect(parse(`${GAPS}notes:\n${notes}`).keys.notes).toBe(notes);
});

test.each([
  '[[1,1,1,1,1],[0,0,1,0,1],[1,0,0,0,0],[1,1,1,1,1]]',
  'maze = [\n  [1, 1, 1, 1, 1],\n  [0, 0, 1, 0, 1],\n  [1, 0, 0, 0, 0],\n  [1, 1, 1, 1, 1],\n]',
  'int maze[4][5] = {\n  {1,1,1,1,1},\n  {0,0,1,0,1},\n  {1,0,0,0,0},\n  {1,1,1,1,1}\n};',
])('reads the list %s', (text) => {
  expect(format(parse(text))).toBe(format(parse('11111\n00101\n10000\n11111')));
});

test('takes gaps for only the ends that nothing else gives', () => {
  expect(parse(GAPS.replace('\n|     |', '\n|   S |')).keys).toMatchObject({ start: '2 2', finish: '1 1, 2 3' });
  expect(parse(`finish: r1c1\n${GAPS}`).keys).toMatchObject({ start: '2 3', finish: '1 1' });
  expect(parse('  +--+--+\nE       S\n  +--+--+').keys).toMatchObject({ start: '1 2', finish: '1 1' });
  expect(check(parse('[[1, 1, 1, 1],\n [1, 0, 0, 0],\n [1, 0, 1, 1]]')).length).toBe(3);
});

test('reads several drawings from one file, and leaves a banner of # a comment', () => {
  expect(parseAll(['# ##\n#  #\n## #\n', GAPS, MOUSE].join('---\n')).map(({ rows }) => rows)).toEqual([3, 2, 2]);
  expect(check(parse('# ###\n#   #\n### #')).length).toBe(4);
  expect(parse('#####\n#   #\n#####\ntype: wall\ngrid:\nSF').rows).toBe(1);
  expect(() => parse('#####\n#####\n#####')).toThrow('no puzzle here');
  expect(() => parse('walls:\n+-+-+\n| | |\n+-+-+')).toThrow('has no type');
});

test('writes drawings with posts', () => {
  expect(mazewright(['convert', '-', '--to', 'micromouse'], MOUSE).stdout).toBe(MOUSE);
  expect(format(parse(GAPS), { to: 'ascii' })).toBe('+--+--+--+\n|S |     |\n+  +  +  +\n|     |G |\n+--+--+--+\n');
  const { stdout } = mazewright('generate wall --size 3x4 --seed 1 --count 2 --format ascii'.split(' '));
  expect(parseAll(stdout)[1].blocks).toEqual(generate('wall', { size: '3x4', seed: 2 }).blocks);
  expect(() => format(parse(file('type: lar / grid: / S F')), { to: 'ascii' })).toThrow('only wall mazes');
});

test('a route ends at the first finish that it comes to', () => {
  const puzzle = parse(MOUSE);
  expect(verify(puzzle, 'r2c1 r1c1').correct).toBe(true);
  expect(verify(puzzle, 'r2c1 r1c1 r1c2').mistakes).toMatchObject([{ move: 2 }]);
  const drawn = GAPS.replace('   |     |', ' * | *  *|').replace('|     |', '| *  *|');
  expect(verify(parse(GAPS), drawn)).toMatchObject({ correct: true, length: 5 });
});

test('a maze is not perfect for having a finish in each of its parts', () => {
  expect(check(parse(file('type: wall / grid: / S.#F / F.##'))).perfect).toBe(false);
});

test.each(['r1c1 r1c3', '1 1, 1 3', '(1,1) (1,3)', '1,1 1,3', 'R1C1;R1C3'])('reads finish: %s', (finish) => {
  const puzzle = parse(file(`type: wall / finish: ${finish} / grid: / . S .`));
  expect([puzzle.keys.finish, check(puzzle).verdict]).toEqual(['1 1, 1 3', 'multiple']);
});

test.each([
  [MOUSE.replace('| G   G |   |', '| G G | |'), 2, 7, 'not under a post'],
  [GAPS.replace('\n|     |', '\n| |'), 4, 3, 'all the spaces have to be kept'],
  [MOUSE.replace('o   o---o', 'o   o- -o'), 3, 7, 'write --- for a wall'],
  [MOUSE.replace('o   o---o   o', 'o   o---o'), 3, 10, 'should be a post'],
  [MOUSE.replace('G', 'S'), 4, 3, 'second start'],
  [MOUSE.replace('G', '?'), 2, 3, 'cannot stand in a cell'],
  [MOUSE.split('\n').slice(0, 4).join('\n'), 4, 1, 'end with a line of posts'],
  [GAPS.replace('+--+--+', '+--+  +'), 1, 1, 'has 3 gaps'],
  [`shape: 3 3\n${MOUSE}`, 2, 1, 'is 2x3'],
  [`finish: r1c1\n${MOUSE}`, 1, 9, 'list every finish'],
  ['NaN,1,1,1\n0,0,1,1\n1,0,0,0\n1,1,1,1', 1, 1, 'one character'],
  ['#####\n# ? #\n# # #\n#   #\n#####', 2, 3, '"?" cannot stand here'],
  [`${HASHES}\nSolved in 8 steps`, 7, 1, 'no row of a wall maze'],
  ['#####B#\n##### #\n####  #\n     ##\nA######', 5, 1, 'mark the ends with S and F'],
  ['type: wall\ngrid:\n[[1,1,1],[0,2,0],[1,1,1]]', 3, 13, '"2" cannot stand here'],
  ['type: wall\nstart: r1c2\ngrid:\n.#F', 2, 8, 'is a wall'],
  ['1,1,1\n0,,0\n1,1,1', 2, 3, 'write 0 or 1'],
  ['type: wall\ngrid:\n1 0\n2 0', 4, 1, '"2" cannot stand here'],
  ['type: wall\ngrid:\n###\nSF\n###', 4, expect.any(Number), 'row'],
])('%s is refused at its place', (text, line, column, message) => {
  expect(() => parse(text)).toThrow(
    expect.objectContaining({ line, column, message: expect.stringContaining(message) }),
  );
});
