export const turns = false;

export const refused = [
  ['grid: / ... / ... / ...', '### / #.# / ###', 'one snake', 'r1c1 r1c2 r1c3 r2c1 r2c3 r3c1 r3c2 r3c3'],
  ['grid: / ... / ... / ...', '.## / #.# / ###', 'one snake', 'r1c2 r2c1'],
];
