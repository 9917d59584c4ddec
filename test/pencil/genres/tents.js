export const turns = false;

export const counts = [
  ['grid: / .T / T.', 0],
  ['grid: / .T.T.', 3],
  // The tents and trees stand in a ring, and its two pairings are one solution.
  ['grid: / .T. / T.T / .T. / top: 2 0 2', 1],
];
