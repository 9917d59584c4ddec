// `with:`, `without:` and `type: a + b`, from the file to the command line.
import { expect, test } from 'vitest';
import { fullNameOf } from '../../src/core/variants.ts';
import { variantOf } from '../../src/core/wording.ts';
import * as vocabulary from '../../src/index.ts';
import { check, definePencilPuzzle, defineRule, format, generate, parse, parseAll } from '../../src/index.ts';
import { mazewright, scratch } from '../support/command.js';

const { save } = scratch();
const lines = (text) => `${text.replaceAll(' / ', '\n')}\n`;
const ISLAND = 'grid: / 1 . . / . . . / . . .';
const LINE_NURIKABE = `type: nurikabe / without: no-pools / with: no-shaded-run 5 / ${ISLAND}`;

function errorOf(text) {
  const [error] = parseAll(lines(text));
  return `${error.line}:${error.column}: ${error.message}`;
}

test('a rule that is taken away no longer holds, and one that is added does', () => {
  expect(check(parse(lines(`type: nurikabe / ${ISLAND}`))).verdict).toBe('none');
  expect(check(parse(lines(LINE_NURIKABE)))).toMatchObject({ type: 'nurikabe', verdict: 'unique' });
  expect(check(parse(lines(LINE_NURIKABE.replace('run 5', 'run 3')))).verdict).toBe('none');
});

test.each([
  `type: nurikabe / ${ISLAND} / with: no-shaded-run 5 / without: no-pools`,
  `With: No Shaded Run 5 / WITHOUT: No_Pools, / type: Nurikabe / ${ISLAND}`,
  `type: nurikabe without no-pools with no-shaded-run 5 / ${ISLAND}`,
  'type:,nurikabe, / without:,no-pools, / with:,no-shaded-run 5, / grid:,, / 1,.,. / .,.,. / .,.,.',
  `type: nurikabe / without: no-pools / with：no－shaded－run ５ / ${ISLAND}`,
])('%s reads as the clean file does', (text) => {
  const puzzle = parse(lines(text));
  expect(format(puzzle)).toBe(lines(LINE_NURIKABE));
  expect(puzzle.type).toBe(parse(lines(LINE_NURIKABE)).type);
});

test('among notes, a line counts only if it lists rules', () => {
  const noted = (note) => parse(lines(`type: nurikabe / notes: / Made at night / ${note} / ${ISLAND}`));
  expect(noted('with: thanks to my testers').keys).toEqual({ notes: 'Made at night\nwith: thanks to my testers' });
  expect(noted('without: no-pools').keys).toEqual({ notes: 'Made at night', without: 'no-pools' });
  const puzzle = noted('x');
  puzzle.keys.notes = 'An idea:\nwithout: no-pools';
  expect(parse(format(puzzle)).keys).toEqual(puzzle.keys);
  expect(parse(lines('With pearls / type: masyu / grid: / . . / . .')).keys.title).toBe('With pearls');
});

test.each([
  'with: pearls of wisdom',
  'without: pearls it is dull',
  'With: full-loop it would be easy',
  'with islands like these',
  'without full-loop it has two solutions',
  'with: hopes',
])('the note "%s" stays a note', (note) => {
  expect(parse(lines(`type: masyu / notes: / ${note} / grid: / . . / . .`)).keys).toEqual({ notes: note });
});

test('the rules and clues under a Sudoku on one line are its own', () => {
  const line = `12${'.'.repeat(79)}`;
  const [first, second] = parseAll(
    lines(`type: sudoku / ${line} / with: killer-cages / cages: / 4 r1c1 r1c2 / --- / type: sudoku / ${line}`),
  );
  expect([first, second].map((puzzle) => check(puzzle).verdict)).toEqual(['none', 'multiple']);
  const titled = parseAll(lines(`${line} / title: Second / ${line}`), { type: 'sudoku' });
  expect(titled.map(({ keys }) => keys.title)).toEqual([undefined, 'Second']);
  expect(() => parse(lines(`with anti-knight / ${line}`), { type: 'sudoku' })).toThrow('looks like a key');
  expect(errorOf(`type: sudoku / ${line} / grid: / ${line}`)).toMatch('3:1: the grid is already given on line 2');
});

test("a setter's changed copy of a rule is not merged with the original, and joins the catalogue under a new name", () => {
  const { islands, noPools, noShadedRun } = vocabulary;
  const lax = definePencilPuzzle({ name: 'lax', rules: [islands(), { ...noPools(), constrain() {}, check() {} }] });
  expect(() => parse(lines(`type: lax + nurikabe / ${ISLAND}`), { types: [lax] })).toThrow(
    'two different rules are named no-pools',
  );
  const types = [defineRule({ ...noShadedRun(3), name: 'no-triples' })];
  const puzzle = parse(lines(`type: nurikabe / without: no-pools / with: no-triples / ${ISLAND}`), { types });
  expect([puzzle.keys.with, check(puzzle).verdict]).toEqual(['no-triples', 'none']);
});

test.each(['yajilin + masyu', 'masyu with full-loop'])('the notes of %s end where those of a genre do', (type) => {
  const link = 'https://puzz.link/p?masyu/3/3/000';
  const namesIn = (text) =>
    parseAll(lines(`type: ${type} / notes: / Idea: mine / ${text}`)).map(
      (puzzle) => puzzle.type && fullNameOf(puzzle.type),
    );
  expect(namesIn(`title: Link / ${link}`)).toEqual([type]);
  expect(namesIn(`grid: / . . / . . / ${link}`)).toEqual([type, 'masyu']);
});

test('a hybrid has each rule once, and is named as its line names it', () => {
  const puzzle = parse(lines('type: Yajilin+mashu / grid: / * . . / . . . / . . .'));
  expect(check(puzzle).type).toBe('yajilin + masyu');
  expect(variantOf(puzzle)).toBe('Yajilin + Masyu');
  expect(puzzle.type.listedRules.filter(({ name }) => name === 'single-loop')).toHaveLength(1);
});

test('a rule that a key switches on holds at once when it is named', () => {
  const count = (more) =>
    check(parse(lines(`type: masyu / ${more} / grid: / . . . / . . .`)), { maxSolutions: 9 }).count;
  expect([count('full: no'), count('with: full-loop')]).toEqual([3, 1]);
  const parks = parse(lines('type: skyscrapers / with: parks / size: 2x2'));
  expect(check(parks).solutions[0].numbers.flat().sort()).toEqual([0, 0, 1, 1]);
});

test.each([
  ['type: nurikabe / with: no-pools, no-pols', '2:17: there is no rule "no-pols" for nurikabe; did you mean no-pools?'],
  ['type: nurikabe / without: pearls', '2:10: nurikabe has no rule "pearls" to take away; its rules are islands'],
  ['type: nurikabe / without: no-pools islands', '2:10: "islands" does not belong to no-pools'],
  ['type: nurikabe / with: no-shaded-run', '2:7: no-shaded-run needs the shortest run'],
  ['type: nurikabe / with: no-pools shaded-apart', 'no-pools takes no "shaded-apart"'],
  [
    'type: nurikabe / with: no-pools / with: shaded-apart',
    '3:1: with: is already set on line 2; list all its rules there',
  ],
  ['type: nurikabe + masyou', '1:18: there is no type "masyou"; did you mean masyu?'],
  ['type: nurikabe + lar', 'nurikabe and lar are too unlike to be joined'],
  ['type: fractal / with: no-pools', 'the rules of fractal cannot be changed'],
  [
    'type: international-borders + masyu',
    /"o" in grid: would be a clue of countries .* and also of pearls .*"without: pearls"/,
  ],
  ['type: sudoku + fillomino', 'latin-square and sized-groups each have their own kind of numbers'],
  ['type: slitherlink + masyu', 'pearls needs the loop on cells, and side-counts has it on corners'],
  ['type: fillomino / with: killer-cages', 'take killer-cages out of with:, or write "without: sized-groups"'],
  ['type: sudoku / with: german-whispers, german-whispers 3', 'two forms of one rule; keep just one of them'],
  [
    'type: sudoku / with: skyscrapers',
    'skyscrapers is a type, and no rule; to join the two, write "sudoku + skyscrapers"',
  ],
  ['type: sudoku + anti-knight', 'a rule is added as in "sudoku with anti-knight"'],
  ['type: sudoku +', 'a type should follow the +'],
  ['type: Killer Sudoku', 'for a variant of sudoku, name that and add rules under with:'],
  ['type: sudoku / dots: / white r1c1 r1c2', 'it belongs to the rule kropki'],
  ['type: sudoku / notes: / Easy / with: anti-night', '4:7: there is no rule "anti-night"'],
  ['type: sudoku / notes: / Easy / with: anti-knight, killer', 'there is no rule "killer"'],
  ['type: sudoku / notes: / Easy / with: renban diagonals', 'renban takes no "diagonals"'],
  ['type: nurikabe / with: pearls', '2:7: pearls needs a loop, which no rule here brings; add one that does'],
  ['type: sudoku / with: size-limit', 'size-limit makes sense only with sized-groups'],
  ['type: star-battle + tents', 'a solution can hold only one of these'],
  ['type: country-road / with: region-crossings 4', 'write "without: region-crossings" and "with: region-crossings 4"'],
  ['type: nurikabe + masyu / grid: / . ? / . .', /^3:3: "\?" in grid: would be a clue of islands/],
  [
    'type: sudoku / cages: / 3 r1c1 r1c2',
    '2:1: sudoku has no cages:; it belongs to the rule killer-cages, so add the line "with: killer-cages"',
  ],
  [`type: sudoku / notes: / Easy / cages: / 3 r1c1 r1c2 / ${ISLAND}`, '4:1: "cages:" looks like a block'],
  [`with no-unshaded-pools / type: nurikabe / ${ISLAND}`, '1:1: "with no-unshaded-pools" looks like a key'],
  ['with: full-loop / https://puzz.link/p?mashu/3/3/i02', 'with: needs a line above it such as "type: sudoku"'],
])('%s is refused', (text, message) => {
  expect(errorOf(text)).toMatch(message);
});

test('two rules may read one clue if the file says so', () => {
  const puzzle = parse(
    lines(
      'type: kurodoko + cave / without: cells-seen, shaded-reach-edge / with: islands, runs-around, shared-clues / grid: / 2 . / . .',
    ),
  );
  expect(puzzle.type.rulesFor(puzzle).at(-1)).toMatch('belongs to them all');
  const { pearls, countries, singleLoop, sharedClues } = vocabulary;
  const define = (...more) => definePencilPuzzle({ name: 'x', rules: [singleLoop(), pearls(), countries(), ...more] });
  expect(() => define()).toThrow(/pearls\(\).*countries\(\).*add sharedClues\(\)/);
  expect(define(sharedClues()).name).toBe('x');
});

test('a program may change the rules of a puzzle that it has', () => {
  const puzzle = parse(lines(LINE_NURIKABE));
  delete puzzle.keys.without;
  expect(check(puzzle).verdict).toBe('none');
});

test("a setter's named rule joins the catalogue", () => {
  const bareCorner = defineRule({
    name: 'bare-corner',
    says: 'The last cell is not shaded.',
    uses: ['shaded'],
    constrain: (model, board) => model.clause([model.not(model.shaded[board.size - 1])]),
    check: ({ shaded }, board, report) => shaded[board.size - 1] && report([board.size - 1]),
  });
  const text = lines('type: nurikabe / with: bare-corner / grid: / . 2 .');
  const puzzle = parse(text, { types: [bareCorner] });
  expect(check(puzzle).solutions).toEqual([{ shaded: ['#..'] }]);
  puzzle.keys.title = 'Edited';
  expect(check(puzzle).verdict).toBe('unique');
});

test('generate takes the same lists, and a template brings its own', () => {
  const options = { size: '6x6', seed: 1 };
  const made = generate('nurikabe', { ...options, without: 'no-pools', with: ['no-shaded-run 5'] });
  expect(made.keys.generated).toMatch("generate nurikabe --without no-pools --with 'no-shaded-run 5' --size 6x6");
  expect(check(made).sound).toBe(true);
  const from = lines(
    `type: nurikabe / without: no-pools / with: no-shaded-run 5 / grid: / ${Array(6).fill('_ _ _ _ _ _').join(' / ')}`,
  );
  expect(generate('nurikabe', { seed: 1, from }).type).toBe(made.type);
});

test("rules lists the catalogue, and types the names of a type's rules", () => {
  const [entry] = JSON.parse(mazewright(['rules', 'region crossings', '--json']).stdout);
  expect(entry).toMatchObject({
    name: 'region-crossings',
    needs: ['a loop on cells'],
    keys: expect.arrayContaining(['regions']),
  });
  expect(entry.arguments[0].optional).toBe(false);
  expect(mazewright(['rules', 'pearl']).stdout).toMatch(/pearls \[unknown\]\n +The loop visits every circle/);
  expect(mazewright(['rules', 'qqqq']).status).toBe(2);
  expect(mazewright(['types', 'nurikabe']).stdout).toMatch('islands, shaded-connected, no-pools');
  const module = save(
    'own.mjs',
    "export default ({ defineRule }) => defineRule({ name: 'idle', says: 'Nothing.', uses: ['shaded'], constrain() {}, check() {} });",
  );
  expect(mazewright(['rules', 'idle', '--rules', module]).stdout).toMatch('idle\n    Nothing.');
});
