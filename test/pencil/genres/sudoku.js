// A quarter turn would stand the boxes of a 6x6 board on end.
export const turns = false;

export const counts = [
  ['grid: / 0000 / 0000 / 0000 / 0000', 288],
  ['grid: / 1234 / .... / .... / .... / regions: / aaaa / bbbb / cccc / dddd', 24],
];
