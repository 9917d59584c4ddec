export const refused = [
  ['grid: / ... / ...', 'r1c1 r1c2 r2c2 r2c1', 'No two shaded', 'r1c3 r2c3'],
  [
    'grid: / ... / ..#',
    {
      loop: [
        [0, 0],
        [0, 1],
        [1, 1],
        [1, 0],
      ],
      shaded: ['...', '...'],
    },
    'Shade every white cell',
    'r1c3',
  ],
  ['grid: / . . . / . . 0^', 'r1c1 r1c2 r2c2 r2c1', 'counts the shaded', 'r2c3'],
  ['grid: / ..# / ...', 'r1c1 r1c2 r1c3 r2c3 r2c2 r2c1', 'Grey cells are not on the loop', 'r1c3'],
  [
    'shaded-outside: yes / grid: / ... / ... / ...',
    'r1c1 r1c2 r1c3 r2c3 r3c3 r3c2 r3c1 r2c1',
    'outside the loop',
    'r2c2',
  ],
];

export const counts = [
  ['grid: / ... / ... / ...', 5],
  ['shaded-outside: yes / grid: / ... / ... / ...', 4],
];
