export const refused = [
  ['grid: / ?..', '...', 'every dead end has a circle', 'r1c3'],
  ['grid: / 2.?', '...', 'straight line', 'r1c1'],
  ['grid: / ???', '...', 'Every circle is a dead end', 'r1c2'],
];

export const counts = [
  ['grid: / 3.3', 1],
  ['grid: / o.o', 1],
  ['grid: / 1?', 0],
];
