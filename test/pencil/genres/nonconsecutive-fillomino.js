export const refused = [['grid: / ...', '122', 'never differ by exactly one', 'r1c1 r1c2']];
