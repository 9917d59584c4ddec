export const refused = [
  ['grid: / ... / .b. / ...', 'r1c1 r1c2 r1c3 r2c3 r3c3 r3c2 r3c1 r2c1', 'white clue', 'r2c2'],
  ['grid: / ..w / ...', 'r1c1 r1c2 r2c2 r2c1', 'white clue', 'r1c3'],
  ['grid: / . . g2< / . . .', 'r1c1 r1c2 r2c2 r2c1', 'white clue', 'r1c3'],
];
