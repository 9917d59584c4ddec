export const refused = [
  ['grid: / .. / .#', { symbols: ['..', '..'] }, 'rectangle', 'r1c1 r1c2 r2c1'],
  ['grid: / .', { symbols: ['◤'] }, 'rectangle', 'r1c1'],
  ['grid: / ..0 / ..#', 'NW NE 0 / SW SE #', 'counts the triangles', 'r1c3'],
];

export const counts = [
  ['grid: / .. / ..', 2],
  // All white, or a slanted rectangle along either diagonal of the board.
  ['grid: / ... / ... / ...', 3],
];
