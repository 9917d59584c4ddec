import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { format, InputError, parse, parseAll } from '../../src/index.ts';
import { file } from '../support/examples.js';
import { runs } from '../support/runs.js';

const HOST = 'https://puzz.link/p?';
const linkOf = (puzzle, onWarning) => format(puzzle, { to: 'puzzlink', onWarning }).trim();

function warningsOf(link) {
  const warnings = [];
  parse(HOST + link, { onWarning: (message) => warnings.push(message) });
  return warnings;
}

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
    ['pzplus.tck.mn/p?type=editor&slither_edit/3/3/1d.cg/', 'slither/3/3/1d.cg'],
    [`${HOST}slither%2F3%2F3%2F1d.cz&fbclid=x`, 'slither/3/3/1d.cg'],
    [`"${HOST}pearl_play/3/3/b00",,`, 'mashu/3/3/b00'],
    [`${HOST}lightup/1/1`, 'akari/1/1/g'],
    [`${HOST}bijutsukan/1/1/g`, 'akari/1/1/g'],
    [`${HOST}type=player&lang=ja&utm_source=a.b%2Fc&slither/3/3/1d.cg`, 'slither/3/3/1d.cg'],
    ['https://example.org/play?from=a-b/c&empty=&slither/3/3/1d.cg', 'slither/3/3/1d.cg'],
    [`${HOST}lang=ja&pzprv3/mashu/1/2/1_2`, 'mashu/2/1/f'],
    [`${HOST}nurikabe/2/1/=000g&fbclid=x`, 'nurikabe/2/1/=000g'],
    [`${HOST}yajirin/ob/2/1/+a`, 'yajilin/o/2/1/0.a'],
    [`${HOST}nurikabe/1/1/%001`, 'nurikabe/1/1/@001'],
  ])('%s is read', (link, clean) => {
    expect(linkOf(parse(link))).toBe(HOST + clean);
  });

  test('holes split rooms where no wall is drawn', () => {
    expect(parse(`${HOST}doubleback/3/1/08`).blocks.regions).toEqual([['a', '#', 'b']]);
  });
});

describe('a link that has lost its end', () => {
  test.each([
    ['nurikabe/4/4/j5l1', 'nurikabe/4/4/j5l1j'],
    ['nurikabe/4/3/2h.j-1', 'nurikabe/4/3/2h.jj'],
    ['slither/f/3/3/1d.c/', 'slither/f/3/3/1d.cg'],
    ['mashu/3/3/b', 'mashu/3/3/b00'],
    ['castle/5/2/c23', 'castle/5/2/cg'],
    ['country/3/3/a', 'country/3/3/a000g'],
    ['country/3/3/ag', 'country/3/3/ag00h'],
    ['country/3/3/ag0g', 'country/3/3/ag0gi'],
    ['country/3/3/ag0g3', 'country/3/3/ag0g3h'],
    ['fillomino/3/2/1g2g3gg', 'fillomino/3/2/1g2g3gg0'],
    ['doubleback/3/2/0', 'doubleback/3/2/00'],
    ['doubleback/3/2/usg', 'doubleback/3/2/usg0'],
  ])('%s is refused, and %s is offered', (cut, padded) => {
    const [{ message }] = parseAll(HOST + cut);
    expect(message).toContain('the link ends early');
    expect(message.split(' ').at(-1)).toBe(HOST + padded);
    expect(warningsOf(padded)).toEqual([]);
  });

  test.each([
    ['akari/3/1/g1', 'akari/3/1/g1./'],
    ['akari/3/1/g', 'akari/3/1/g../'],
    ['yajilin/3/2/e0', 'yajilin/3/2/e0./'],
  ])('%s may have been %s', (cut, whole) => {
    expect(() => parse(HOST + cut)).toThrow(`it is ${HOST}${whole} instead`);
  });

  test('is never read in silence, unless it has lost exactly a section that it may go without', () => {
    const silent = PAIRS.flatMap(([link]) => {
      const whole = link.replace(/\/$/, '');
      const cuts = Array.from(whole, (_, length) => whole.slice(0, length));
      return cuts.filter((cut) => !(parseAll(HOST + cut)[0] instanceof InputError) && warningsOf(cut).length === 0);
    });
    expect(silent).toEqual(['fillomino/2/1/h']);
  });

  test.each(['doubleback/3/3/0000', 'doubleback/3/2/gg'])(
    '%s needs holes, and is warned that it may have lost them',
    (link) => {
      expect(warningsOf(link)).toEqual([expect.stringContaining('may have lost its holes')]);
    },
  );

  test('is a blank board, with a warning, if nothing follows its size', () => {
    expect(warningsOf('mashu/3/3/')).toEqual([expect.stringContaining('the board is blank')]);
  });
});

test.each([
  ['mashu/4/4/j000ii', '.5'],
  ['slither/2/1/3d', '3'],
  ['slither/2/1/3d/', 'a/b'],
  ['fillomino/3/2/1g2g3g', '.'],
  ['fillomino/2/1/hg', '0'],
  ['doubleback/3/2/00', ').'],
  ['country/3/3/ag0g3g2', '!'],
])('after %s, %s gets a warning and changes nothing', (link, stray) => {
  expect(parse(HOST + link + stray)).toEqual(parse(HOST + link));
  expect(warningsOf(link + stray)).toEqual([expect.stringContaining(`"${stray}" is left over`)]);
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
  ['type: masyu / grid: / o?', 'the clue "?"'],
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
  ['slither/2/1//3d', 12, 'one slash'],
  ['nurikabe/5/4/g-1', 16, 'in the middle of a clue'],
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
  fc.assert(property, runs(700));
});
