export const refused = [
  ['regions: / ab / ab', 'r1c1 r1c2 r2c2 r2c1', 'exactly twice', 'r1c1 r2c1'],
  ['regions: / aba / aaa / aba', 'r1c1 r1c2 r1c3 r2c3 r3c3 r3c2 r3c1 r2c1', 'visits every|exactly twice', 'r2c2'],
];
