export const refused = [
  ['grid: / *..', '*o*', 'black circles form', 'r1c3'],
  ['grid: / *..', 'oo*', 'every empty cell', 'r1c1'],
  ['grid: / o. / ..', 'oo / oo', 'all white', 'r1c1 r1c2 r2c1 r2c2'],
];

// Any filling but the two plain and the two chequered ones.
export const counts = [['grid: / .. / ..', 12]];
