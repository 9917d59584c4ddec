export const refused = [
  ['regions: / aab / aab', 'r1c1 r1c2 r2c2 r2c1', 'exactly once|at least one', 'r1c1 r1c2 r2c1 r2c2'],
  ['skip-regions: yes / regions: / aba / aba', 'r1c1 r1c2 r1c3 r2c3 r2c2 r2c1', 'exactly once', 'r1c2 r2c2'],
  ['regions: / ab / ab / grid: / 1. / ..', 'r1c1 r1c2 r2c2 r2c1', 'cells of its region', 'r1c1'],
  ['regions: / aaa / bbb', 'r1c1 r1c2 r2c2 r2c1', 'at least one', 'r1c3 r2c3'],
];

export const counts = [
  ['regions: / abbc / abbb', 0],
  ['skip-regions: yes / regions: / abbc / abbb', 1],
];
