export const refused = [['grid: / .. / ..', { shaded: ['..', '..'] }, 'no group of unshaded', 'r1c1 r1c2 r2c1 r2c2']];

export const counts = [
  ['grid: / ?. / ..', 5],
  ['grid: / 3. / ..', 3],
];
