import { describe, expect, test } from 'vitest';
import { formatSize, Grid } from '../../src/base/grid.ts';
import { Random } from '../../src/base/random.ts';
import { check, format, generate, parse, repair } from '../../src/index.ts';
import { PencilContext } from '../../src/pencil/generate/context.ts';
import { refuseUnfillable } from '../../src/pencil/generate/unfillable.ts';
import { editing } from '../../src/studio/engine/editing.ts';
import { making } from '../../src/studio/engine/making.ts';
import { Workbench } from '../../src/studio/engine/workbench.ts';
import { generatorOf } from '../../src/workshop/abilities/generating.ts';
import { BUILT_IN_TYPES } from '../../src/workshop/built-in.ts';
import { revised } from '../../src/workshop/drafts.ts';
import { exampleText, file, typeNames } from '../support/examples.js';
import { ruleSetOf, singleChanges } from '../support/pencil/boards.js';
import { RUNS } from '../support/runs.js';

const REGION_TYPES = ['country-road', 'double-back', 'double-back-country-road'];
const SIZES = { walk: '4x4', assembly: '4x4', tetrahedron: '3x10', octahedron: '3x10' };
const bench = new Workbench([]);
const { edit, fill, repairs } = { ...editing(bench), ...making(bench, () => {}) };

/** Each region as the list of its cells, without holes and open places. */
function regionsOf(rows) {
  const names = rows.flat();
  return new Grid(rows.length, rows[0].length).areas(
    (cell) => !'#_'.includes(names[cell]),
    (from, to) => names[from] === names[to],
  );
}

/** Opens some places of a sound puzzle, so that the template is known to have a filling. */
function opened({ type, blocks }, random) {
  // Most places are opened, since a tight template takes long to fill.
  const percent = type.family === 'fractal' ? 25 : 75;
  const open = (name, rows) => {
    if (name === 'walls') return rows;
    if (name !== 'regions') {
      const isPlace = (text, row, column) =>
        name === 'lattice' ? (row + column) % 2 === 1 : name !== 'wires' || !/^[-+<>]$/.test(text);
      return rows.map((texts, row) =>
        texts.map((text, column) => (isPlace(text, row, column) && random.below(100) < percent ? '_' : text)),
      );
    }
    const cells = regionsOf(rows).flatMap((region) => (random.below(3) === 0 ? region : []));
    return rows.map((texts, row) =>
      texts.map((text, column) => (cells.includes(row * texts.length + column) ? '_' : text)),
    );
  };
  return Object.fromEntries(Object.entries(blocks).map(([name, rows]) => [name, open(name, rows)]));
}

/** Has a comment above each line of a text, and one at its end. */
const commented = (text) => `${text.replace(/^(?=.)/gm, (_, offset) => `// at ${offset}\n`)}// the end\n`;

/** The key or the row that follows each comment. */
function placesOfComments(text) {
  const places = [];
  let [key, row] = ['', 0];
  for (const line of text.trimEnd().split('\n')) {
    const isComment = line.startsWith('//');
    const name = /^[a-z-]+:/.exec(line)?.[0];
    if (isComment) places.push([line]);
    else [key, row] = name ? [name, 0] : [key, row + 1];
    if (!isComment && places.at(-1)?.length === 1) places.at(-1).push(key, row);
  }
  return places.filter(([comment]) => comment !== '// the end');
}

const blocksOf = ({ family, keys }) =>
  [family, ...Object.keys(keys).filter((name) => keys[name].layout !== 'value')].join();
// Types with the same blocks are filled by the same code, so only a wide run tries them all.
const isFirstOfItsKind = (type, index, all) => all.findIndex((other) => blocksOf(other) === blocksOf(type)) === index;
const fillable = BUILT_IN_TYPES.filter((type) => generatorOf(type).takes.includes('from'));
const templateTypes = RUNS > 1 ? fillable : fillable.filter(isFirstOfItsKind);
const seeds = Array.from({ length: RUNS }, (_, run) => run + 1);

test.each(templateTypes.flatMap(({ name }) => seeds.map((seed) => [name, seed])))(
  'all that a template of %s gives is in the result (seed %i)',
  (name, seed) => {
    const { family } = BUILT_IN_TYPES.find((type) => type.name === name);
    const order = { seed, ...(family === 'pencil' && { difficulty: 'easy' }) };
    const size = family === 'pencil' ? formatSize(parse(exampleText(name))) : (SIZES[name] ?? SIZES[family]);
    const whole = generate(name, { ...order, size });
    const { generated, notes, intended, also, ...keys } = { ...whole.keys, title: 'Mine', 'x-mood': 'calm' };
    const blocks = opened(whole, new Random(seed));
    const from = commented(format({ ...whole, comments: [], keys, blocks }));
    const text = format(generate(name, { ...order, from }));
    const made = parse(text);
    expect(check(made).sound).toBe(true);
    expect(made.keys).toMatchObject(keys);
    for (const [block, rows] of Object.entries(blocks)) {
      const masked = made.blocks[block].map((texts, row) =>
        texts.map((token, column) => (rows[row][column] === '_' ? '_' : token)),
      );
      expect(masked).toEqual(rows);
    }
    if (blocks.regions)
      expect(regionsOf(made.blocks.regions)).toEqual(expect.arrayContaining(regionsOf(blocks.regions)));
    expect(placesOfComments(text)).toEqual(placesOfComments(from));
    expect(text).toContain('// the end\n');
  },
);

const OPEN_ROW = ' / _ _ _ _ _ _';
const TWO_REGIONS = `regions: / hall hall _ _ _ _ / hall hall _ _ _ _ / _ _ _ a a _ / _ _ _ a a _${OPEN_ROW.repeat(2)}`;

describe.each(REGION_TYPES)('a region of %s that is drawn', (name) => {
  test.each([1, 2, 3])('keeps its shape and its name (seed %i)', (seed) => {
    const { regions } = generate(name, { from: file(`type: ${name} / ${TWO_REGIONS}`), seed }).blocks;
    const cellsOf = (region) => regions.flat().flatMap((text, cell) => (text === region ? cell : []));
    expect([cellsOf('hall'), cellsOf('a')]).toEqual([
      [0, 1, 6, 7],
      [15, 16, 21, 22],
    ]);
  });

  test('has its image drawn too under a symmetry', () => {
    const from = file(`type: ${name} / regions: / x x x _ _ _ / x x _ _ _ _${OPEN_ROW.repeat(4)}`);
    const regions = regionsOf(generate(name, { from, symmetry: 'rotational', seed: 1 }).blocks.regions);
    const sorted = (cells) => String(cells.toSorted((one, other) => one - other));
    expect(regions.map(sorted)).toContain('0,1,2,6,7');
    expect(regions.map((cells) => sorted(cells.map((cell) => 35 - cell))).sort()).toEqual(regions.map(sorted).sort());
  });
});

test('regions with one solution in 1746 that numbers can single out get those numbers', () => {
  const rows = '0 0 0 4 4 4 / 0 0 0 1 1 3 / 0 0 0 5 3 3 / 0 0 5 5 5 3 / 0 0 5 5 5 3 / 5 5 5 5 5 5';
  const from = file(`type: double-back-country-road / regions: / ${rows}`);
  const made = (difficulty) => generate('double-back-country-road', { from, difficulty, seed: 1 });
  // The generator tries long before it gives up.
  if (RUNS > 1) expect(() => made('hard')).toThrow(/ask for --difficulty extreme/);
  expect(check(made('extreme')).verdict).toBe('unique');
});

test('a region gets its number in the place that the template leaves for it', () => {
  const { regions } = generate('country-road', { size: '6x6', difficulty: 'easy', seed: 1 }).blocks;
  const places = regionsOf(regions).map((cells) => cells.at(-1));
  const grid = regions.map((names, row) => names.map((_, column) => (places.includes(6 * row + column) ? '_' : '.')));
  const rows = (block) => block.map((texts) => texts.join(' ')).join(' / ');
  const from = file(`type: country-road / regions: / ${rows(regions)} / grid: / ${rows(grid)}`);
  expect(rows(generate('country-road', { from, seed: 1 }).blocks.grid).replace(/\d+/g, '_')).toBe(rows(grid));
});

test.each([
  [
    'country-road',
    'regions: / a b a / b a b / c c c / a b a / b a b / grid: / 0 _ _ / _ _ _ / 0 _ _ / _ _ _ / _ _ _',
    /allows? no solution/,
  ],
  [
    'country-road',
    'regions: / 4 4 6 2 2 2 / 4 4 7 2 2 2 / 7 4 7 2 2 1 / 7 7 7 5 5 1 / 8 7 3 5 1 1 / 8 3 3 5 5 1',
    /allow 10 solutions, and no clues can single one out/,
  ],
  ['double-back', 'regions: / a a / b b', /no clue or region to choose, and it has no solution/],
  ['slitherlink', 'grid: / . . / . .', /several solutions, which differ at r\dc\d/],
])('a template of %s that nothing can fill says so', (name, rows, why) => {
  expect(() => generate(name, { from: file(`type: ${name} / ${rows}`), seed: 1 })).toThrow(why);
});

test.each([
  ['masyu', 'rotational', 'grid: / * _ _ / _ _ _ / _ _ .', '"*" at r1c1 breaks the symmetry, since r3c3 is empty'],
  ['slitherlink', 'mirror', 'grid: / _ . . / . _ . / . . .', '"_" at r1c1 breaks the symmetry, since r1c3 is empty'],
  ['country-road', 'mirror', 'regions: / a a _ / _ _ _ / _ _ _', 'region "a" at r1c1 breaks the symmetry'],
  ['country-road', 'mirror', 'regions: / a _ b / a _ c / _ _ _', 'region "a" at r1c1 breaks the symmetry'],
  ['double-back', 'mirror', 'regions: / # _ a / _ _ a / _ _ _', 'hole at r1c1 breaks the symmetry'],
  ['lar', 'mirror', 'grid: / _ _ _ / . _ L / _ _ _', '"." at r2c1 breaks the symmetry, since r2c3 has "L"'],
  [
    'one-way-turn',
    'rotational',
    'grid: / # _ _ / S _ _ / _ _ F',
    '"#" at r1c1 breaks the symmetry, since r3c3 is an end',
  ],
  ['two-turn', 'mirror', 'lattice: / S . _ - _ / _ . _ . _ / _ _ _ _ F', '"." at r1c1-r1c2 breaks the symmetry'],
  ['some-assembly', 'mirror', `grid: / # _ _ >${' / _ _ _ _'.repeat(3)}`, '"#" at r1c1 breaks the symmetry'],
])('a template of %s that cannot have a %s symmetry is refused: %s', (name, symmetry, rows, why) => {
  expect(() => generate(name, { from: file(`type: ${name} / ${rows}`), symmetry, seed: 1 })).toThrow(why);
});

test("a wall of a maze's template gets its twin", () => {
  const from = file('type: one-way-turn / grid: / _ _ _ _ / _ # _ _ / _ _ _ _ / _ _ _ _');
  expect(generate('one-way-turn', { from, symmetry: 'mirror', seed: 1 }).blocks.grid[1][2]).toBe('#');
});

test('a template from a spreadsheet is written as a plain file, with its comments in their places', () => {
  const from = '\ufefftype:,slitherlink,\r\n"# one, two",,\r\ngrid:,,\r\n_,_,_\r\n// mid,,\r\n_,_,_\r\n_,_,3';
  expect(format(generate('slitherlink', { from, difficulty: 'easy', seed: 1 }))).toMatch(
    /^type: slitherlink\ngenerated: .*\n# one, two\ngrid:\n. . .\n\/\/ mid\n. . .\n. . 3\n$/,
  );
});

test('a filled template keeps the order of its keys, and a new block comes last', () => {
  const from = file(`# top / title: T /  / #kind / type: double-back / generated: old / ${TWO_REGIONS} / // end`);
  const lines = format(generate('double-back', { from, seed: 1 })).split('\n');
  expect(lines.slice(0, 5)).toEqual(['# top', 'title: T', '', '#kind', 'type: double-back']);
  expect([lines[5].slice(0, 21), lines[6], lines[13], lines[14]]).toEqual([
    'generated: mazewright',
    'regions:',
    '// end',
    'letters:',
  ]);
});

describe('a repair', () => {
  const FLAWED = file(
    'type: slitherlink / # made / generated: mazewright generate / grid: / 4 . . / // two / . . . / . . 3',
  );

  test('drops the command that made the puzzle, and keeps the comments', () => {
    expect(repair(FLAWED).text).toBe(file('type: slitherlink / # made / grid: / 4 . . / // two / . . . / . . .'));
    const offered = repairs(FLAWED);
    expect(offered.length).toBeGreaterThan(1);
    expect(offered.filter(({ text }) => text.includes('generated'))).toEqual([]);
  });

  test('that adds a block leaves comments and names where they were', () => {
    const text = file('type: country-road / // rooms / regions: / up up up / // cellar / lo lo lo / lo lo lo');
    const numbered = [repair(text), ...repairs(text)]
      .map(({ text }) => text)
      .filter((mended) => mended.includes('grid:'));
    expect(numbered.length).toBeGreaterThan(0);
    for (const mended of numbered) expect(mended.slice(0, text.length)).toBe(text);
  });

  test('does not grow a region that is locked all over', () => {
    const mayGrow = (locked) => {
      const puzzle = parse(file(`type: country-road / locked: ${locked} / regions: / a a b / a a b / c c b`));
      return singleChanges(puzzle).some(({ change }) => change.to === 'c');
    };
    expect([mayGrow('r3c1'), mayGrow('r3c1 r3c2')]).toEqual([true, false]);
  });
});

describe('the studio', () => {
  const rest = ' / z z z z z z'.repeat(4);
  const DRAFT = file(
    `type: country-road / // rooms / regions: / hall hall z z z z / // mid / hall hall z z z z${rest}`,
  );

  test('fills in the rest round a drawn region, and keeps the comments', () => {
    const text = fill(DRAFT, { seed: 1 });
    expect(text).toMatch(/\/\/ rooms\nregions:\nhall hall .*\n\/\/ mid\nhall hall /);
    expect([text.match(/hall/g).length, check(parse(text)).sound]).toEqual([4, true]);
  });

  test('does not cut up a large region that is locked', () => {
    const draft = file('type: country-road / locked: r1c1 / regions: / a a a / a a a / b c c');
    expect(parse(fill(draft, { seed: 1 })).blocks.regions).toEqual(parse(draft).blocks.regions);
  });

  test("keeps a maze's intended length", () => {
    const draft = file('type: lar / intended: 10 / grid: / S _ _ _ / _ _ _ _ / _ _ _ _ / _ _ _ F');
    expect(parse(fill(draft, { seed: 1 })).keys.intended).toBe('10');
  });

  test('keeps names and comments through edits', () => {
    const stroke = (tool, ...cells) => ({ kind: 'stroke', tool, cells });
    const after = (text, { tool, cells }) => {
      const editor = bench.editor(text);
      const places = cells.map(([row, column]) => [2 * row + 1, 2 * column + 1]);
      const revision = editor.apply({ kind: 'stroke', tool, places, isSecondary: false, isEnded: true });
      return revised(text, bench.draft(text), revision, bench.registry);
    };
    const drawn = [stroke('Region', [0, 1], [0, 2]), stroke('Region', [5, 5])].reduce(after, DRAFT);
    const { regions } = parse(drawn).blocks;
    expect([regions[0], regions[5]].map((names) => names.join(' '))).toEqual(['hall hall hall z z z', 'z z z z z a']);
    const resized = edit(drawn, { kind: 'resize', size: '4x7' }).state;
    expect(placesOfComments(resized)).toEqual(placesOfComments(DRAFT));
  });
});

describe('a template that no filling can solve', () => {
  const withRows = (type, block, ...rows) =>
    file(`type: ${type} / ${block}: / ${[...rows, ...Array(6 - rows.length).fill('_ _ _ _ _ _')].join(' / ')}`);

  test.each([
    ['shikaku', 'grid', ['4 4 _ _ _ _', '4 _ _ _ _ _'], /the 4 at r1c1 allows no solution/],
    ['shikaku', 'grid', ['5 _ _ _ _ _', '_ _ _ _ _ _', '2 _ _ 7 _ _'], /the 7 at r3c4 allows no solution/],
    ['nurikabe', 'grid', ['_ 4 _ 1 _ _', '_ _ _ _ _ _', '_ 2 _ _ _ _'], /the 4 at r1c2/],
    ['sudoku', 'grid', ['1 _ _ _ 1 _', '_ 2 _ _ _ _'], /the 1 at r1c1 and the 1 at r1c5 together/],
    ['double-back', 'regions', ['_ _ _ _ _ _', '_ a _ _ _ _'], /the region at r2c2 allows no solution/],
  ])('is refused by what clashes: %s', (type, block, rows, message) => {
    expect(() => generate(type, { from: withRows(type, block, ...rows), seed: 1 })).toThrow(message);
  });

  test('is not one whose holes only lack their partners', () => {
    const from = withRows('double-back', 'regions', '_ _ _ _ _ _', '_ _ _ _ _ _', '_ _ _ # _ _', '_ _ # _ _ _');
    expect(check(generate('double-back', { from, seed: 1, difficulty: 'easy' })).verdict).toBe('unique');
  });

  test.each(typeNames('pencil'))('is never a part of a sound %s', (name) => {
    const puzzle = parse(exampleText(name));
    const ruleSet = ruleSetOf(puzzle.type);
    for (const stride of [2, 5]) {
      const thinned = Object.entries(puzzle.blocks).map(([block, rows]) => {
        if (block === 'regions') {
          const kept = [...new Set(rows.flat())].filter((region, index) => region === '#' || index % stride === 0);
          const isOpened = stride > 2 && !puzzle.blocks.grid;
          return [block, rows.map((row) => row.map((region) => (!isOpened || kept.includes(region) ? region : '_')))];
        }
        if (block !== 'grid') return [block, rows];
        return [
          block,
          rows.map((row, y) => row.map((text, x) => ((x + y) % stride === 0 && text !== '.' ? text : '_'))),
        ];
      });
      const request = { ...puzzle, template: Object.fromEntries(thinned), random: new Random(1), allow: () => {} };
      expect(() => refuseUnfillable(new PencilContext(ruleSet, request))).not.toThrow();
    }
  });
});
