// Each technique of the loop and line genres on a small board. Most of these have several solutions, so a path goes as far as it can.
import { expect, test } from 'vitest';
import { UNLIMITED } from '../../../src/base/budget.ts';
import { check, parse } from '../../../src/index.ts';
import { Path } from '../../../src/pencil/explain/path.ts';
import { answerOf, sheetOf } from '../../support/pencil/boards.js';
import { unfounded } from '../../support/pencil/reasons.js';

const BOARDS = [
  ['shapes at a circle', 'balance-loop', { grid: 'b . . . . / b3 . b . . / . . . b w / b . . . b3' }],
  ['room for an arm', 'balance-loop', { grid: 'b7 b4 . . b / . . w b b3 / b w w2 . b3 / . w . . .' }],
  [
    'between inside and outside',
    'castle-wall',
    { grid: '. . . . . / . w1> . . . / . . . . b1^ / . . . . b0v / . . . . b3<' },
  ],
  [
    'inside and outside',
    'country-road',
    { regions: 'a a a b b / a a a a c / a d d c c / d d d c c', grid: '. . . . . / . . . . . / . 4 . . . / . . . . .' },
  ],
  [
    'routes of the right length',
    'country-road',
    { regions: 'a a a b b / a a a a c / a d d c c / d d d c c', grid: '5 . . . . / . . . . . / . . . . . / . . . . .' },
  ],
  [
    'routes through a region',
    'country-road',
    { regions: 'a a b b b / a c b b b / a c c c b / a c c c c', grid: '. . 7 . . / . . . . . / . . . . . / . . . . .' },
  ],
  [
    'chessboard in a region',
    'double-back',
    { regions: 'a b b b c c / a a c c c c / a a d d c c / e e d f f c / e d d f f f / e e e e e f' },
  ],
  ['different numbers in line', 'geradeweg', { grid: '. . . . . / 3 . . . . / . 1 1 2 . / . 1 . . .' }],
  ['room for an arm', 'geradeweg', { grid: '. . . . . / 4 . . . . / . . . 3 . / . . . . 2 / . 1 . 1 .' }],
  ['shapes at a circle', 'geradeweg', { grid: '. 4 . . . . / . . . . . . / . . . 3 . . / . . . . . 3 / . . . ? . .' }],
  [
    'at least one',
    'hashi',
    { grid: '4 . . 3 . . 1 / . . . . . . . / . . . 1 . . . / 5 . . . 2 . 4 / . . . . . . . / 3 . 1 . 1 . 3' },
  ],
  [
    'isolated pair',
    'hashi',
    { grid: '3 . . . . 2 . / . 4 . 2 . . . / . . . . . . 1 / . 3 . . . 2 . / . . . . . . . / 3 . 3 . 3 . 2' },
  ],
  [
    'isolated group',
    'hashi',
    { grid: '. . ? . ? . . ? / . . . . . . . . / 1 . 2 . 2 . 1 . / . . . . . . . . / . . ? . ? . . ?' },
  ],
  ['sides at white circles', 'masyu', { grid: '. o . . . . / . . * o . . / . . . . . o / . . . . . . / . . . . . .' }],
  ['blocked arm', 'masyu', { grid: '. . . . . . / . . * * . . / . . . . . . / . . . . . .' }],
  [
    'three whites in a row',
    'masyu',
    { grid: '. . . * o * / o . . o . . / . . . . . . / . . o o o . / o . . . . . / * . . . o .' },
  ],
  ['connected sides', 'masyu', { grid: '. . . . . . / * . . . . o / . . . . . . / . . . o o . / . . . * . .' }],
  ['dead pocket', 'masyu', { grid: '. . . . . . . / . . * . o o . / . . . . . . . / . . . . . . .' }],
  ['line towards two whites', 'masyu', { grid: '. . . . . . / o . . . o . / o . o o . . / . . o o . . / . . . . . .' }],
  ['black facing two whites', 'masyu', { grid: '. . . . . . . / . . * . o o . / . . . . . . . / . . . . . . .' }],
  ['black with two diagonal whites', 'masyu', { grid: '. . . . . / . o . o . / . . * . . / . . . . . / . . . . .' }],
  ['neighbouring blacks', 'masyu', { grid: '. . . . . . / . . . . . . / . . * * . . / . . . . . . / . . . . . .' }],
  [
    'moon beside sun',
    'moon-or-sun',
    {
      regions: 'a b b b c c / a b d b c e / a a d d c e / a f e e e e / f f e e e e',
      grid: 'm . . . . . / s m . . . . / s . . s m . / . m . s . . / . . . . s m',
    },
  ],
  [
    'alike across a border',
    'moon-or-sun',
    {
      regions: 'a b b b c d / a a b b c d / a a b c c d / a a a e f f / a a a e f f',
      grid: 'm s . m . . / . . . m . . / . m . m . s / . . . . . m / m . . s . .',
    },
  ],
  [
    'routes by moons or suns',
    'moon-or-sun',
    {
      regions:
        'a a a a a b b / a c c c b b d / e c c f f f d / e e e f f f d / e e g f f f h / e e g h h h h / e e g h h h h',
      grid: '. . . . . m . / m m . s . s m / . . . . m m . / . . . . s . . / . s . s . . . / s . m . . . s / s . . m . . s',
    },
  ],
  [
    'two exits',
    'regional-yajilin',
    { regions: 'a a a b b / a a a c c / d d a c c / d d d c c', grid: '. . . . . / . . . . . / . . . . . / . . . . .' },
  ],
  [
    'ways to shade a region',
    'regional-yajilin',
    { regions: 'a a b b b / a a b b b / c a a b b / c c a b b', grid: '. . 2 . . / . . . . . / . . . . . / . . . . .' },
  ],
  [
    'chessboard',
    'simple-loop',
    {
      grid: '. . . . . . . / . . . # # # . / . . . . . . . / . . . . # . . / . . . . . . . / . . . . . . . / # . . . . . .',
    },
  ],
  ['two ways in', 'slitherlink', { grid: '3 . . 1 0 / . 2 . . 1 / . 3 . 2 2 / 3 . . 2 3' }],
  ['3 in a corner', 'slitherlink', { grid: '0 . . . 3 / . . . . . / . . 1 . . / . 2 . . .' }],
  ['diagonal 3s', 'slitherlink', { grid: '. . . . . / . . . 3 . / 2 3 . . 3 / . 2 . 2 2' }],
  ['1 in a corner', 'slitherlink', { grid: '. 2 . . . / . . 3 . 2 / . . . 1 . / . . . . 1' }],
  ['line into a 1', 'slitherlink', { grid: '. 3 2 . 1 / . 3 2 . 3 / . . . . 1 / . . . . 3' }],
  ['corner counting', 'slitherlink', { grid: '. 2 . . . / . . 3 . 2 / . . . 1 . / . . . . 1' }],
  ['2 in a corner', 'slitherlink', { grid: '2 . . . . / . . . . 2 / . 3 . . . / . . . . 2' }],
  ['neighbouring 3s', 'slitherlink', { grid: '. 3 2 . 1 / . 3 2 . 3 / . . . . 1 / . . . . 3' }],
  ['line into a 2', 'slitherlink', { grid: '. 3 2 . 1 / . 3 2 . 3 / . . . . 1 / . . . . 3' }],
  ['two 1s on an edge', 'slitherlink', { grid: '. . 1 1 . / . 1 . . . / . . . 2 . / . . 2 . 3' }],
  ['1 and 3 on an edge', 'slitherlink', { grid: '. 3 . 1 . / 1 . 2 . 3 / 2 . 1 2 1 / 3 . 1 2 .' }],
  ['line into a 3', 'slitherlink', { grid: '. . 2 2 . / 3 . 2 . . / 1 . 3 1 2 / 1 . 2 . 2' }],
  ['colouring', 'slitherlink', { grid: '. 1 2 2 . / . 1 2 . 2 / 3 . . . . / 2 2 . . 1' }],
  [
    'at most one, at least one',
    'slitherlink',
    { grid: '. . . . . . / . 3 . . . . / . . 2 . . . / . . . 2 0 . / . . . . . . / . . . . . .' },
  ],
  [
    'every third cell',
    'yajilin',
    { grid: '2> . . . . . / . . . . . . / . . . . . . / . . . . . . / . . . . . . / . # . . . .' },
  ],
  ['every other cell', 'yajilin', { grid: '. . . . . . / . . . . . . / 1> . . . . . / 2> . . . . . / . # . . . .' }],
  [
    'two lines together',
    'yajilin',
    { grid: '. . . . . . . / 1> . . . . . . / 2> . . . . . . / . . . . . . . / . . . . . # .' },
  ],
];

function solved(type, blocks) {
  const written = Object.entries(blocks).map(([key, rows]) => `${key}:\n${rows.replaceAll(' / ', '\n')}\n`);
  const puzzle = parse(`type: ${type}\n${written.join('')}`);
  const sheet = sheetOf(puzzle);
  const path = new Path(sheet, undefined, UNLIMITED);
  for (const _ of path.follow());
  return { sheet, path, answer: answerOf(puzzle, check(puzzle).solutions[0]) };
}

test.each(BOARDS)('"%s" is used in a %s, and follows from what it cites', (technique, type, blocks) => {
  const { sheet, path, answer } = solved(type, blocks);
  expect(path.steps.map((step) => step.technique)).toContain(technique);
  const steps = path.steps.filter((step) => step.technique === technique);
  expect(steps.filter((step) => unfounded(sheet, answer, path, step)).map(({ text }) => text)).toEqual([]);
});
