// A park hides nothing, and is not seen.
export const counts = [
  ['parks: yes / size: 3x3', 12],
  ['parks: yes / top: . . . / left: 2 . .', 6],
  ['parks: yes / top: . . . / left: 3 . .', 0],
];
