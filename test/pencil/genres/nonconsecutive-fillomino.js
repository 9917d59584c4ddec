export const refused = [['grid: / ...', '122', 'at least two', 'r1c1 r1c2']];
