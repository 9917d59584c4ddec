export const refused = [
  ['grid: / a.b', '...', 'country', 'r1c1 r1c3'],
  ['grid: / a..b', '.##.', 'country', 'r1c2'],
  ['grid: / a.b.a', '.#.#.', 'country', 'r1c5'],
  ['grid: / a.b..', '.#.#.', 'country', 'r1c5'],
  ['grid: / a0 . b', '. # .', 'country', 'r1c1'],
];
