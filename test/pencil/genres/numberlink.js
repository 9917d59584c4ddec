export const refused = [['grid: / 1 . 2 / 2 . 1', 'o - o - o / . . . . . / o - o - o', 'equal numbers', 'r1c1 r1c3']];

export const counts = [
  // Cells may stay empty: these are the walks between opposite corners.
  ['grid: / 1 . . / . . . / . . 1', 12],
  ['grid: / 1 . . . / . . . . / . . . . / . . . 1', 184],
  ['grid: / 1 . 2 / . . . / 2 . 1', 0],
  // A number that stands four times may be paired in any way.
  ['grid: / 1 1 / 1 1', 2],
  ['grid: / 1 ? / 2 ?', 1],
  ['grid: / 1 1 / ? ?', 1],
];
