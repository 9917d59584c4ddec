import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { valuesIn } from '../../src/pencil/core/layer.ts';
import { RuleSet } from '../../src/pencil/core/rule-set.ts';
import { fromSolution } from '../../src/pencil/core/solution.ts';
import { LAYERS } from '../../src/pencil/layers/index.ts';
import { rulesOf } from '../../src/workshop/presentation.ts';
import { exampleText, file, typeNames } from '../support/examples.js';
import { runs } from '../support/random-puzzles.js';
import { exampleWith, VARIANTS } from '../support/variants.js';

const { check, parse, verify } = library;
const SQUARE = 'r1c1 r1c2 r2c2 r2c1';
const RING = 'r1c1 r1c2 r1c3 r2c3 r3c3 r3c2 r3c1 r2c1';
const WIDE = 'r1c1 r1c2 r1c3 r2c3 r2c2 r2c1';

// A type, its keys and blocks, an answer, words from the one rule that it breaks, and the cells pointed at.
const REJECTED = [
  ['masyu', 'grid: / ..... / .....', 'o-o.o-o.o / |.|.|.|.. / o-o.o-o.o', 'the centres of', 'r1c1 r1c2 r2c1 r2c2'],
  ['masyu', 'grid: / ... / ...', 'o-o-o / |.|.| / o-o-o', 'the centres of', 'r1c2'],
  ['masyu', 'grid: / .. / ..', 'o-o / |.. / o-o', 'the centres of', 'r1c2'],
  ['masyu', 'grid: / .. / ..', 'o.o / ... / o.o', 'the centres of', ''],
  ['masyu', 'grid: / ... / ...', 'r1c1 r1c3 r2c3 r2c2 r2c1', 'the centres of', 'r1c1 r1c3'],
  ['masyu', 'grid: / ... / ...', `${SQUARE} ${SQUARE}`, 'the centres of', 'r1c1'],
  ['masyu', 'grid: / o. / ..', SQUARE, 'every circle', 'r1c1'],
  ['masyu', 'grid: / ..o.. / .....', 'o-o-o-o-o / |.......| / o-o-o-o-o', 'every circle', 'r1c3'],
  ['masyu', 'grid: / *.. / ...', WIDE, 'every circle', 'r1c1'],
  ['masyu', 'grid: / ..* / ...', SQUARE, 'every circle', 'r1c3'],
  ['masyu', 'grid: / ..? / ...', SQUARE, 'every circle', 'r1c3'],
  ['masyu', 'full: yes / grid: / ... / ...', SQUARE, 'visits every cell', 'r1c3 r2c3'],
  ['slitherlink', 'grid: / ..', 'o-o-o / |.|.| / o-o-o', 'neighbouring dots', 'r1c2'],
  ['slitherlink', 'grid: / 3.', SQUARE, 'four sides', 'r1c1'],
  ['liar-slitherlink', 'grid: / 4', SQUARE, 'is false', 'r1c1'],
  ['liar-slitherlink', 'grid: / 22', WIDE, 'is false', 'r1c1 r1c2'],
  ['yajilin', 'grid: / ... / ...', SQUARE, 'No two shaded', 'r1c3 r2c3'],
  [
    'yajilin',
    'grid: / ... / ..#',
    {
      loop: [
        [0, 0],
        [0, 1],
        [1, 1],
        [1, 0],
      ],
      shaded: ['...', '...'],
    },
    'Shade every white cell',
    'r1c3',
  ],
  ['yajilin', 'grid: / . . . / . . 0^', SQUARE, 'counts the shaded', 'r2c3'],
  ['yajilin', 'grid: / ..# / ...', WIDE, 'Grey cells are not on the loop', 'r1c3'],
  ['yajilin', 'shaded-outside: yes / grid: / ... / ... / ...', RING, 'outside the loop', 'r2c2'],
  [
    'yajilin-akari',
    'grid: / . . . / . . 0^',
    'o-o.* / |.|.. / o-o.#',
    'every white cell is lit|counts the bulbs',
    'r2c1 r2c2',
  ],
  [
    'yajilin-akari',
    'grid: / .. / ..',
    {
      loop: [
        [0, 0],
        [0, 1],
        [1, 1],
        [1, 0],
      ],
      bulbs: ['*.', '.*'],
    },
    'Put a bulb',
    'r1c1',
  ],
  ['akari', 'grid: / ...', '*.*', 'Place bulbs', 'r1c1 r1c3'],
  ['akari', 'grid: / .#.', '*#.', 'Place bulbs', 'r1c3'],
  ['akari', 'grid: / .1.', '*1*', 'counts the bulbs that share', 'r1c2'],
  ['akari', 'grid: / .#.', '***', 'Black cells hold no bulb', 'r1c2'],
  ['akari-ex', 'grid: / . #NE / # .', { bulbs: ['*.', '.*'] }, 'mirror', 'r1c1 r2c2'],
  ['akari-ex', 'grid: / .1.', '*1*', 'with no circle', 'r1c2'],
  ['akari-ex', 'grid: / . . (0)', { bulbs: ['*..'] }, 'circled', 'r1c3'],
  ['nurikabe', 'grid: / 2..', '2##', 'exactly one number', 'r1c1'],
  ['nurikabe', 'grid: / 1..', '1#.', 'exactly one number', 'r1c3'],
  ['nurikabe', 'grid: / 3.3', '3.3', 'exactly one number', 'r1c1 r1c3'],
  ['nurikabe', 'grid: / 1.', '##', 'exactly one number', 'r1c1'],
  ['nurikabe', 'grid: / .1.', '#1#', 'the shaded cells form', 'r1c3'],
  ['nurikabe', 'grid: / 2.. / ...', '.## / .##', '2 × 2', 'r1c2 r1c3 r2c2 r2c3'],
  ['line-nurikabe', 'grid: / 1.....', '1#####', '5 consecutive', 'r1c2 r1c3 r1c4 r1c5 r1c6'],
  ['fillomino', 'grid: / ...', '222', 'equal numbers', 'r1c1 r1c2 r1c3'],
  ['fillomino', 'grid: / 1..', '221', 'equal numbers', 'r1c1'],
  ['fillomino', 'grid: / ...', '22.', 'equal numbers', 'r1c3'],
  ['fillomino', 'grid: / .. / walls: / o.o.o / ..|.. / o.o.o', '22', 'equal numbers', 'r1c1 r1c2'],
  ['fillomino', 'max-size: 2 / grid: / ...', '333', 'larger than 2', 'r1c1 r1c2 r1c3'],
  ['nonconsecutive-fillomino', 'grid: / ...', '122', 'at least two', 'r1c1 r1c2'],
  ['nurikabe-fillomino', 'grid: / () ()', '2 2', 'more than one circle', 'r1c1 r1c2'],
  ['nurikabe-fillomino', 'grid: / () () .', '1 2 2', 'more than one circle', 'r1c1 r1c2'],
  ['nurikabe-fillomino', 'grid: / .. / ..', '13 / 33', '2 × 2', 'r1c1 r1c2 r2c1 r2c2'],
  ['country-road', 'regions: / aab / aab', SQUARE, 'exactly once|at least one', 'r1c1 r1c2 r2c1 r2c2'],
  ['country-road', 'skip-regions: yes / regions: / aba / aba', WIDE, 'exactly once', 'r1c2 r2c2'],
  ['country-road', 'regions: / ab / ab / grid: / 1. / ..', SQUARE, 'cells of its region', 'r1c1'],
  ['country-road', 'regions: / aaa / bbb', SQUARE, 'at least one', 'r1c3 r2c3'],
  ['double-back', 'regions: / ab / ab', SQUARE, 'exactly twice', 'r1c1 r2c1'],
  ['double-back', 'regions: / aba / aaa / aba', RING, 'visits every|exactly twice', 'r2c2'],
  ['double-back-country-road', 'regions: / ab / ab', SQUARE, 'exactly twice', 'r1c1 r2c1'],
  ['castle-wall', 'grid: / ... / .b. / ...', RING, 'white clue', 'r2c2'],
  ['castle-wall', 'grid: / ..w / ...', SQUARE, 'white clue', 'r1c3'],
  ['castle-wall', 'grid: / . . g2< / . . .', SQUARE, 'white clue', 'r1c3'],
  ['out-of-sight', 'grid: / r> . r', '...', 'own colour', 'r1c1 r1c3'],
  ['out-of-sight', 'grid: / ...', '.#.', 'the unshaded cells form', 'r1c3'],
  ['international-borders', 'grid: / a.b', '...', 'country', 'r1c1 r1c3'],
  ['international-borders', 'grid: / a..b', '.##.', 'country', 'r1c2'],
  ['international-borders', 'grid: / a.b.a', '.#.#.', 'country', 'r1c5'],
  ['international-borders', 'grid: / a.b..', '.#.#.', 'country', 'r1c5'],
  ['international-borders', 'grid: / a0 . b', '. # .', 'country', 'r1c1'],
];

describe('a wrong answer is refused', () => {
  const broken = new Set();

  test.each(REJECTED)('%s: %s', (type, blocks, answer, words, cells) => {
    const { correct, mistakes } = verify(
      parse(file(`type: ${type} / ${blocks}`)),
      typeof answer === 'string' ? file(answer) : answer,
    );
    expect(correct).toBe(false);
    for (const { rule } of mistakes) expect(broken.add(rule) && rule).toMatch(new RegExp(words, 'i'));
    expect(
      mistakes[0].cells
        .map(([row, column]) => `r${row + 1}c${column + 1}`)
        .sort()
        .join(' '),
    ).toBe(cells);
  });

  test('by every rule of every pencil type', () => {
    const texts = [
      ...typeNames('pencil').map(exampleText),
      ...VARIANTS.filter(([name]) => typeNames('pencil').includes(name)).map(([name, line]) => exampleWith(name, line)),
    ];
    // One rule may be worded for its board. The aim and the meanings of clues cannot be broken.
    const shapeOf = (rule) =>
      rule
        .replace(/larger than \d|every (dot|cell)|^[\w ]+ (are not on the loop|hold no bulb).*/, '')
        .replace(/, or not at all.*/, '.');
    const quoted = [...broken].map(shapeOf);
    const rules = new Set(texts.flatMap((text) => rulesOf(parse(text))));
    const breakable = [...rules].filter((rule) => !/^Shade some|dashed frame/.test(rule));
    expect(breakable.filter((rule) => !quoted.includes(shapeOf(rule)))).toEqual([]);
  });
});

describe('variant keys', () => {
  test.each([
    ['slitherlink', 'grid: / ... / ... / ...', 'full: yes', 213, 6],
    ['masyu', 'grid: / .... / .... / ....', 'full: yes', 40, 2],
    ['yajilin', 'grid: / ... / ... / ...', 'shaded-outside: yes', 5, 4],
    ['fillomino', 'grid: / ....', 'max-size: 3', 4, 3],
    ['country-road', 'regions: / abbc / abbb', 'skip-regions: yes', 0, 1],
  ])('%s with %s and %s', (type, blocks, key, without, withKey) => {
    const count = (keys) => check(parse(file(`type: ${type} / ${keys}${blocks}`)), { maxSolutions: 1000 }).count;
    expect([count(''), count(`${key} / `)]).toEqual([without, withKey]);
  });
});

describe('a Fillomino group without a given may have any size', () => {
  test('a strip that is fenced off splits in every way that it can', () => {
    // The ways to write 16 as a sum whose neighbouring terms differ.
    const ways = (left, last) =>
      left === 0
        ? 1
        : Array.from({ length: left }, (_, size) => (size + 1 === last ? 0 : ways(left - size - 1, size + 1))).reduce(
            (sum, more) => sum + more,
          );
    expect(check(parse(file(`type: fillomino / grid: / ${'.'.repeat(16)}`)), { maxSolutions: 10_000 }).count).toBe(
      ways(16, 0),
    );
  });

  test('one far larger than any given is found', () => {
    const puzzle = parse(file(`type: nonconsecutive-fillomino / grid: / 1${'.'.repeat(19)}1`));
    expect(check(puzzle, { maxSolutions: 10_000 }).solutions).toContainEqual({
      numbers: [[1, ...Array(19).fill(19), 1]],
    });
  });
});

describe('no part of a solution is a mistake', () => {
  const {
    singleLoop,
    fullLoop,
    loopOrElse,
    shadedApart,
    shadedConnected,
    noPools,
    sizedGroups,
    lighting,
    regionCrossings,
  } = library;
  const RULES = {
    slitherlink: [singleLoop({ on: 'corners' }), library.sideCounts()],
    'liar-slitherlink': [singleLoop({ on: 'corners' }), library.liarSideCounts()],
    yajilin: [singleLoop(), loopOrElse('shaded'), shadedApart(), library.arrowCounts('shaded')],
    'castle-wall-masyu': [singleLoop(), library.castleClues(), library.pearls()],
    'country-road': [singleLoop(), regionCrossings(2), library.regionCounts(), library.bordersWatched()],
    'double-back': [singleLoop(), fullLoop(), regionCrossings(4, { holes: true })],
    'akari-ex': [lighting({ mirrors: true }), library.adjacentBulbs(), library.struckSides()],
    nurikabe: [library.islands(), shadedConnected(), noPools()],
    'out-of-sight': [shadedApart(), library.unshadedConnected(), library.coloursOutOfSight()],
    'international-borders': [library.countries()],
    'nonconsecutive-fillomino': [sizedGroups(), library.nonconsecutive()],
    'nurikabe-fillomino': [sizedGroups(), library.circledGroups(), shadedConnected(), noPools()],
  };

  test.each(Object.keys(RULES))('%s', (name) => {
    const puzzle = parse(exampleText(name));
    const ruleSet = new RuleSet(RULES[name], LAYERS);
    const board = ruleSet.board(puzzle);
    const answer = fromSolution(ruleSet, check(puzzle).solutions[0], board);
    const property = fc.property(fc.nat(100), fc.noBias(fc.infiniteStream(fc.nat(99))), (share, rolls) => {
      const perhaps = (value) => (rolls.next().value < share ? value : undefined);
      const filling = ruleSet.shown.map((layer) => [layer.name, valuesIn(layer, answer, board).map(perhaps)]);
      expect(ruleSet.mistakes(ruleSet.answer(Object.fromEntries(filling), board), board)).toEqual([]);
    });
    fc.assert(property, runs(60));
  });
});
