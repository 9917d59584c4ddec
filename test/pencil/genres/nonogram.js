export const turns = false;

export const counts = [
  ['top: . . . . / left: ?+1', 4],
  ['top: 1 1 / left: 1 1', 2],
  ['top: 1 1 / left: 1+1 0', 0],
];
