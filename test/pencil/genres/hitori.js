export const refused = [['grid: / 1 2 1', '...', 'unshaded twice', 'r1c1 r1c3']];

// A cell may be shaded even if its number is not repeated.
export const counts = [
  ['grid: / 1 2', 3],
  ['grid: / 1 1', 2],
  ['grid: / ? ?', 3],
];
