// Sums stand only above and to the left of their runs.
export const turns = false;

export const counts = [
  ['top: 4 3 / left: 3 4 / grid: / . . / . .', 1],
  ['top: ? . / left: 3 4 / grid: / . . / . .', 2],
  // Two 2s would make the sum, and so would 1 and 3 twice over.
  ['grid: / \\4 . .', 2],
  ['grid: / \\7 . . .', 6],
  ['grid: / \\5 . . .', 0],
];
