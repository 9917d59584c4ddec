export const refused = [
  ['grid: / ..... / .....', 'o-o.o-o.o / |.|.|.|.. / o-o.o-o.o', 'the centres of', 'r1c1 r1c2 r2c1 r2c2'],
  ['grid: / ... / ...', 'o-o-o / |.|.| / o-o-o', 'the centres of', 'r1c2'],
  ['grid: / .. / ..', 'o-o / |.. / o-o', 'the centres of', 'r1c2'],
  ['grid: / .. / ..', 'o.o / ... / o.o', 'the centres of', ''],
  ['grid: / ... / ...', 'r1c1 r1c3 r2c3 r2c2 r2c1', 'the centres of', 'r1c1 r1c3'],
  ['grid: / ... / ...', 'r1c1 r1c2 r2c2 r2c1 r1c1 r1c2 r2c2 r2c1', 'the centres of', 'r1c1'],
  ['grid: / o. / ..', 'r1c1 r1c2 r2c2 r2c1', 'every circle', 'r1c1'],
  ['grid: / ..o.. / .....', 'o-o-o-o-o / |.......| / o-o-o-o-o', 'every circle', 'r1c3'],
  ['grid: / *.. / ...', 'r1c1 r1c2 r1c3 r2c3 r2c2 r2c1', 'every circle', 'r1c1'],
  ['grid: / ..* / ...', 'r1c1 r1c2 r2c2 r2c1', 'every circle', 'r1c3'],
  ['grid: / ..? / ...', 'r1c1 r1c2 r2c2 r2c1', 'every circle', 'r1c3'],
  ['full: yes / grid: / ... / ...', 'r1c1 r1c2 r2c2 r2c1', 'visits every cell', 'r1c3 r2c3'],
];

export const counts = [
  ['grid: / .... / .... / ....', 40],
  ['full: yes / grid: / .... / .... / ....', 2],
];
