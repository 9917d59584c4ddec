export const counts = [
  ['symbols: A-B / size: 3x3', 12],
  ['symbols: 2 / grid: / ? . . / . . . / . . .', 8],
];
