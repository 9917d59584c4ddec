export const refused = [
  ['grid: / .. / .#', { symbols: ['..', '..'] }, 'rectangle', 'r1c1 r1c2 r2c1'],
  ['grid: / .', { symbols: ['◤'] }, 'rectangle', 'r1c1'],
  ['grid: / ..0 / ..#', 'NW NE 0 / SW SE #', 'counts the triangles', 'r1c3'],
];

export const counts = [
  ['grid: / .. / ..', 2],
  // All white, or either of the two rectangles that are one diagonal by two, with their corner cells.
  ['grid: / ... / ... / ...', 3],
];
