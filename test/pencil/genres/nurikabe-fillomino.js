export const refused = [
  ['grid: / () ()', '2 2', 'more than one circle', 'r1c1 r1c2'],
  ['grid: / () () .', '1 2 2', 'more than one circle', 'r1c1 r1c2'],
  ['grid: / .. / ..', '13 / 33', '2 × 2', 'r1c1 r1c2 r2c1 r2c2'],
];
