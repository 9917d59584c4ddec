export const refused = [
  ['grid: / . . . / . . 0^', 'o-o.* / |.|.. / o-o.#', 'every white cell is lit|counts the bulbs', 'r2c1 r2c2'],
  [
    'grid: / .. / ..',
    {
      loop: [
        [0, 0],
        [0, 1],
        [1, 1],
        [1, 0],
      ],
      bulbs: ['*.', '.*'],
    },
    'Put a bulb',
    'r1c1',
  ],
];
