export const refused = [['grid: / ?> . ?<', 'o - o - o', 'beam', 'r1c1 r1c3']];

export const counts = [
  // A beam may come back to its own firefly.
  ['grid: / 3> . / . .', 1],
  ['grid: / 2> . / . .', 0],
  ['grid: / ?> . o', 1],
  ['grid: / ?> . ?<', 0],
  // Each pair could send its beams to the other, but then the two would not be joined.
  ['grid: / 0> 2v 0> 2v / . . . .', 0],
];
