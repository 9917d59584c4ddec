export const refused = [['grid: / 2. / ..', { shaded: ['.#', '##'] }, 'total size', 'r1c1 r1c2 r2c1 r2c2']];

export const counts = [
  // A group that touches the circle twice counts once.
  ['grid: / 3. / ..', 1],
  ['grid: / o. / ..', 8],
];
