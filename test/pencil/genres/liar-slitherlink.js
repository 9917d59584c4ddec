export const refused = [
  ['grid: / 4', 'r1c1 r1c2 r2c2 r2c1', 'is false', 'r1c1'],
  ['grid: / 22', 'r1c1 r1c2 r1c3 r2c3 r2c2 r2c1', 'is false', 'r1c1 r1c2'],
];
