export const refused = [['grid: / 1.....', '1#####', '5 consecutive', 'r1c2 r1c3 r1c4 r1c5 r1c6']];
