export const refused = [
  ['grid: / ..', 'o-o-o / |.|.| / o-o-o', 'neighbouring dots', 'r1c2'],
  ['grid: / 3.', 'r1c1 r1c2 r2c2 r2c1', 'four sides', 'r1c1'],
];

export const counts = [
  ['grid: / ... / ... / ...', 213],
  ['full: yes / grid: / ... / ... / ...', 6],
];
