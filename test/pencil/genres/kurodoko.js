export const refused = [
  ['grid: / 2..', '...', 'cells that it sees', 'r1c1'],
  ['grid: / ?..', '#..', 'stay unshaded', 'r1c1'],
];

export const counts = [
  ['grid: / .2.', 2],
  ['grid: / 3. / ..', 2],
  ['grid: / 4. / ..', 0],
];
