export const refused = [
  ['grid: / ...', '222', 'equal numbers', 'r1c1 r1c2 r1c3'],
  ['grid: / 1..', '221', 'equal numbers', 'r1c1'],
  ['grid: / ...', '22.', 'equal numbers', 'r1c3'],
  ['grid: / .. / walls: / o.o.o / ..|.. / o.o.o', '22', 'equal numbers', 'r1c1 r1c2'],
  ['max-size: 2 / grid: / ...', '333', 'larger than 2', 'r1c1 r1c2 r1c3'],
];

export const counts = [
  ['grid: / ....', 4],
  ['max-size: 3 / grid: / ....', 3],
];
