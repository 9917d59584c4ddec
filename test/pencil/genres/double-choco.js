export const counts = [
  ['grid: / g . / . g', 2],
  // One area that has no number, and is far larger than any that is planted.
  [`grid: / ${'g '.repeat(20)}${'. '.repeat(20).trim()}`, 1],
  ['grid: / g4 g . . / g g . .', 1],
  // The parts are mirror images, and no turn makes one the other.
  ['grid: / g4 g g . . . / g . . g g .', 1],
  ['grid: / g2 g . 1', 0],
];
