export const refused = [
  ['grid: / 2..', '2##', 'exactly one number', 'r1c1'],
  ['grid: / 1..', '1#.', 'exactly one number', 'r1c3'],
  ['grid: / 3.3', '3.3', 'exactly one number', 'r1c1 r1c3'],
  ['grid: / 1.', '##', 'exactly one number', 'r1c1'],
  ['grid: / .1.', '#1#', 'the shaded cells form', 'r1c3'],
  ['grid: / 2.. / ...', '.## / .##', '2 × 2', 'r1c2 r1c3 r2c2 r2c3'],
];
