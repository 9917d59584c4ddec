export const refused = [
  ['grid: / r> . r', '...', 'own colour', 'r1c1 r1c3'],
  ['grid: / ...', '.#.', 'the unshaded cells form', 'r1c3'],
];
