export const counts = [
  ['grid: / 2 . 4', 1],
  ['grid: / 3 . 5', 0],
  ['grid: / 3 . ?', 0],
  ['grid: / 2 . ?', 1],
  ['grid: / 4 . ?', 1],
  ['grid: / ? . ? . ? ?', 2],
  // The top right cell is as near to the 5 without passing a number, but is in its area only by way of the 3.
  ['grid: / 3 6 . / . . . / . 5 3', 6],
];
