export const refused = [
  ['grid: / ...', '*.*', 'Place bulbs', 'r1c1 r1c3'],
  ['grid: / .#.', '*#.', 'Place bulbs', 'r1c3'],
  ['grid: / .1.', '*1*', 'counts the bulbs that share', 'r1c2'],
  ['grid: / .#.', '***', 'Black cells hold no bulb', 'r1c2'],
];
