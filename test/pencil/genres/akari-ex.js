export const refused = [
  ['grid: / . #NE / # .', { bulbs: ['*.', '.*'] }, 'mirror', 'r1c1 r2c2'],
  ['grid: / .1.', '*1*', 'with no circle', 'r1c2'],
  ['grid: / . . (0)', { bulbs: ['*..'] }, 'circled', 'r1c3'],
];
