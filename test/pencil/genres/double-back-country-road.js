export const refused = [['regions: / ab / ab', 'r1c1 r1c2 r2c2 r2c1', 'exactly twice', 'r1c1 r2c1']];
