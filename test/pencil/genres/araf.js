export const counts = [
  ['grid: / 2 . 4', 1],
  ['grid: / 3 . 5', 0],
  ['grid: / 3 . ?', 0],
  ['grid: / 2 . ?', 1],
  ['grid: / 4 . ?', 1],
  ['grid: / ? . ? . ? ?', 2],
];
