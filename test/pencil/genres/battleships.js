export const turns = false;

export const counts = [
  ['fleet: 3 / grid: / ... / .+. / ...', 2],
  ['fleet: 2 1 / grid: / <.. / ... / ...', 3],
  ['fleet: 1 1 / grid: / .. / ..', 0],
];
