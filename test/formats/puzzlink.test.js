import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { format, InputError, parse, parseAll } from '../../src/index.ts';
import { file } from '../support/examples.js';
import { runs } from '../support/random-puzzles.js';

const HOST = 'https://puzz.link/p?';
const linkOf = (puzzle, onWarning) => format(puzzle, { to: 'puzzlink', onWarning }).trim();

const PAIRS = [
  ['slither/3/3/1d.cg', 'type: slitherlink / grid: / 13. / .?2 / ...'],
  ['slither/f/2/2/j', 'type: slitherlink / full: yes / grid: / .. / ..'],
  ['akari/3/3/g.6ch', 'type: akari / grid: / .#1 / .2. / ...'],
  ['nurikabe/4/3/2h.j-10i', 'type: nurikabe / grid: / 2 . . ? / . . . . / 16 . . .'],
  ['nurikabe/7/1/f-ff+100=000@000*0030$00000', 'type: nurikabe / grid: / 15 255 256 4096 8192 12288 77776'],
  ['nurikabe/2/1/g./', 'type: nurikabe / grid: / .?'],
  ['fillomino/t/3/2/1g2g3g', 'type: fillomino / max-size: 3 / grid: / 1.2 / .3.'],
  ['fillomino/2/1/hg', 'type: fillomino / grid: / .. / walls: / o.o.o / ..|.. / o.o.o'],
  ['mashu/f/3/3/b0i', 'type: masyu / full: yes / grid: / o.* / ... / *..'],
  ['yajilin/o/4/3/41b0.c7120.c', 'type: yajilin / shaded-outside: yes / grid: / 1> . . # / . . . 18v / # . . .'],
  ['yajilin/2/1/-31001./', 'type: yajilin / grid: / 256< ?^'],
  ['castle/5/2/c230021a10.c', 'type: castle-wall / grid: / . . . b0< g1v / . w . . .'],
  ['outofsight/3/2/a22011.b', 'type: out-of-sight / grid: / . bv a / ?^ . .'],
  ['interbd/3/2/0-21g1a-16', 'type: international-borders / grid: / ? c2 . / ?0 a b1'],
  [
    'country/e/3/3/ag0g3g2',
    'type: country-road / skip-regions: yes / regions: / aab / aab / aac / grid: / 3.. / ... / ..2',
  ],
  ['country/2/2/g0g', 'type: country-road / regions: / aa / aa / walls: / o.o.o / ..|.. / o.o.o / ..... / o.o.o'],
  ['doubleback/3/2/usg0', 'type: double-back / regions: / #ab / cde'],
];

describe('each genre and flag', () => {
  test.each(PAIRS)('%s is read and written', (link, text) => {
    expect(parse(HOST + link)).toEqual(parse(file(text)));
    expect(linkOf(parse(file(text)))).toBe(HOST + link);
  });

  test.each([
    ['http://pzv.jp/p.html?slitherlink/3/3/1d.cg', 'slither/3/3/1d.cg'],
    ['pzplus.tck.mn/p?type=editor&slither_edit/3/3/1d.c/', 'slither/3/3/1d.cg'],
    [`${HOST}slither%2F3%2F3%2F1d.cz&fbclid=x`, 'slither/3/3/1d.cg'],
    [`"${HOST}pearl_play/3/3/b",,`, 'mashu/3/3/b00'],
    [`${HOST}lightup/1/1`, 'akari/1/1/g'],
    [`${HOST}yajirin/ob/2/1/+a`, 'yajilin/o/2/1/0.a'],
    [`${HOST}nurikabe/1/1/%001`, 'nurikabe/1/1/@001'],
  ])('%s is read', (link, clean) => {
    expect(linkOf(parse(link))).toBe(HOST + clean);
  });

  test('holes split rooms where no wall is drawn', () => {
    expect(parse(`${HOST}doubleback/3/1/08`).blocks.regions).toEqual([['a', '#', 'b']]);
  });
});

describe('a variant', () => {
  const link = `${HOST}slither/v:/2/1/3d`;

  test('is read as the type that is named for it', () => {
    expect(parse(link, { type: 'liar slitherlink' }).type.name).toBe('liar-slitherlink');
    expect(parse(link.replace('v:/', ''), { type: 'liar-slitherlink' }).type.name).toBe('liar-slitherlink');
    expect(() => parse(link, { type: 'nurikabe' })).toThrow('cannot be read as nurikabe');
    expect(() => parse(link.replace('v:/', 'v:/f/'), { type: 'liar-slitherlink' })).toThrow('sets full:');
  });

  test('does not turn a link of another genre', () => {
    const warnings = [];
    const { type } = parse(`${HOST}akari/1/1/g`, {
      type: 'liar-slitherlink',
      onWarning: (message) => warnings.push(message),
    });
    expect([type.name, warnings.length]).toEqual(['akari', 1]);
  });

  test('is written with its mark, and says what it leaves out', () => {
    const warnings = [];
    const puzzle = parse(file('type: liar-slitherlink / title: Fibs / grid: / 33 / letters: / A.'));
    expect(linkOf(puzzle, (message) => warnings.push(message))).toBe(`${HOST}slither/v:/2/1/3d`);
    expect(warnings).toEqual([
      expect.stringContaining('title: and letters:'),
      expect.stringContaining('--type liar-slitherlink'),
    ]);
  });
});

test.each([
  ['type: akari-ex / grid: / #NE .', 'the clue "#NE"'],
  ['type: fillomino / max-size: 4 / grid: / ..', 'the rule max-size: 4'],
  ['type: out-of-sight / grid: / abcdefg', 'more than 6 different letters'],
  ['type: country-road / regions: / aa / grid: / 12', 'two different numbers in one region'],
  ['type: double-back / regions: / aa / walls: / o.o.o / ..|.. / o.o.o', 'walls that cut a region in two'],
])('no link is written for %s', (text, loss) => {
  expect(() => linkOf(parse(file(text)))).toThrow(`would lose ${loss}`);
});

test.each([
  ['lither/2/1/3d', 0, 'the genre "lither" is unknown'],
  ['slither/v:/2/1/3d', 8, 'say what it is with --type'],
  ['slither/fx/2/1/3d', 9, 'the flag "x" is unknown'],
  ['slither/201/1/', 8, 'at most 200 x 200'],
  ['slither/2/x/', 10, "the board's height"],
  ['slither/2/1/3f', 13, '"f" does not belong here'],
  ['slither/2/1/333', 14, '"3" is left over'],
  ['nurikabe/5/4/g-1', 16, 'ends in the middle of a clue'],
  ['nurikabe/5/4/g0', 14, '"0" cannot stand in nurikabe'],
  ['yajilin/3/2/a01', 13, 'the number 1 has no arrow'],
  ['castle/3/2/102', 12, 'the number 2 has no arrow'],
  ['interbd/1/1/-46', 12, 'there is no colour 7'],
])('%s is refused at its place', (link, offset, message) => {
  expect(parseAll(HOST + link)).toMatchObject([
    { line: 1, column: HOST.length + offset + 1, message: expect.stringContaining(message) },
  ]);
});

test('a damaged link gives a puzzle that survives a round trip, or an error', () => {
  const edit = fc.tuple(fc.noBias(fc.nat(999)), fc.nat(2), fc.constantFrom('', ...'0159afgz.-+=@%*$/:&v'));
  const property = fc.property(
    fc.constantFrom(...PAIRS.map(([link]) => link)),
    fc.array(edit, { maxLength: 3 }),
    (link, edits) => {
      const damaged = edits.reduce(
        (text, [roll, length, piece]) =>
          text.slice(0, roll % text.length) + piece + text.slice((roll % text.length) + length),
        link,
      );
      const [found] = parseAll(HOST + damaged);
      if (found instanceof InputError) expect(found.column).toBeLessThanOrEqual(HOST.length + damaged.length + 1);
      else expect(parse(linkOf(found))).toEqual(found);
    },
  );
  fc.assert(property, runs(1500));
});
