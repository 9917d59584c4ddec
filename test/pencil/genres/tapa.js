export const refused = [['grid: / . . . / . 13 . / . . .', '### / ..# / ...', 'runs', 'r2c2']];

export const counts = [
  ['grid: / . . . / . 8 . / . . .', 1],
  ['grid: / . . . / . 7 . / . . .', 8],
  // No run, the whole ring, or one of seven lengths in eight places.
  ['grid: / . . . / . ? . / . . .', 58],
  ['grid: / . . . / . ?? . / . . .', 0],
];
