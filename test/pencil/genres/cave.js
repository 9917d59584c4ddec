export const refused = [['grid: / ... / ... / ...', '... / .#. / ...', 'reaches the edge', 'r2c2']];

// Any filling but the two chequered ones, which cut the cave in two.
export const counts = [['grid: / .. / ..', 14]];
