// Random boards as plain data, each with the text of its puzzle file. `random` gives numbers from 0 up to 1.

export const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
export const ARROWS = '^>v<';

export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((again ^ (again >>> 16)) >>> 0) / 2 ** 32;
  };
}

const below = (random, count) => Math.floor(random() * count);
export const pick = (random, items) => items[below(random, items.length)];
export const filled = (rows, columns, valueAt) =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => valueAt(row, column)));
const pointsOf = (rows, columns) => filled(rows, columns, (row, column) => [row, column]).flat();
const shuffled = (random, items) =>
  items
    .map((item) => [random(), item])
    .sort(([one], [other]) => one - other)
    .map(([, item]) => item);
const rowsOf = (grid) => grid.map((row) => `${row.join(' ')}${row.length > 1 ? '' : ','}\n`).join('');
const named = ([row, column]) => `r${row + 1}c${column + 1}`;
const arrowsFrom = (random, count, ways = [0, 1, 2, 3]) =>
  shuffled(random, ways)
    .slice(0, count)
    .sort()
    .map((way) => ARROWS[way])
    .join('');

/** A path of so many cells that does not meet itself, found by trying again and again. */
function wander(random, rows, columns, length) {
  for (;;) {
    const path = [[below(random, rows), below(random, columns)]];
    const isFree = ([row, column]) =>
      row >= 0 &&
      column >= 0 &&
      row < rows &&
      column < columns &&
      !path.some((at) => at[0] === row && at[1] === column);
    const around = ([row, column]) => STEPS.map(([down, across]) => [row + down, column + across]).filter(isFree);
    while (path.length < length && around(path.at(-1)).length > 0) {
      const ways = shuffled(random, around(path.at(-1)));
      // Keeping to tight places leaves the rest in one piece.
      if (random() < 0.5) ways.sort((one, other) => around(one).length - around(other).length);
      path.push(ways[0]);
    }
    if (path.length === length) return path;
  }
}

/** The pieces are cut from a real path. If `isSpoilt`, a letter is then chosen anew. */
export function randomJigsaw(random, { rows, columns, sizes, walls, isSpoilt }) {
  const path = wander(random, rows, columns, sizes.reduce((sum, size) => sum + size) + 2);
  const ways = path
    .slice(1)
    .map((at, index) => STEPS.findIndex((step) => `${[at[0] - step[0], at[1] - step[1]]}` === `${path[index]}`));
  const letters = ways.slice(1).map((way, index) => 'AR.L'[(way - ways[index]) & 3]);
  if (isSpoilt) letters[below(random, letters.length)] = pick(random, ['L', 'A', 'R']);
  const pieces = shuffled(
    random,
    sizes.map((size) => letters.splice(0, size).join('')),
  );
  const grid = filled(rows, columns, () => (random() < walls ? '#' : '.'));
  for (const [index, [row, column]] of path.entries())
    grid[row][column] = index === 0 ? 'S' : index === path.length - 1 ? 'F' : '.';
  return { grid, pieces, text: `type: jigsaw\npieces: ${pieces.join(' ')}\ngrid:\n${rowsOf(grid)}` };
}

/** For each square the number of its area of four, made of 2x2 areas by trading squares between neighbours. */
function randomAreas(random, rows, columns, trades) {
  const areas = filled(rows, columns, (row, column) => `${row >> 1} ${column >> 1}`);
  const squares = pointsOf(rows, columns);
  const isWhole = (name) => {
    const own = squares.filter(([row, column]) => areas[row][column] === name);
    const touching = own.flatMap((one) =>
      own.filter((other) => Math.hypot(one[0] - other[0], one[1] - other[1]) === 1),
    );
    return touching.length >= 6;
  };
  for (let trade = 0; trade < trades; trade++) {
    const [row, column] = pick(random, squares);
    const [toRow, toColumn] = [row + below(random, 5) - 2, column + below(random, 5) - 2];
    const [own, other] = [areas[row][column], areas[toRow]?.[toColumn]];
    if (other === undefined) continue;
    [areas[row][column], areas[toRow][toColumn]] = [other, own];
    if (!isWhole(own) || !isWhole(other)) [areas[row][column], areas[toRow][toColumn]] = [own, other];
  }
  return areas;
}

/** A long path is taken from the lines of a real cover. The rest are solid, and then `slips` lines are changed. */
export function randomFoursquare(random, { rows, columns, trades, slips }) {
  const areas = randomAreas(random, rows, columns, trades);
  const places = pointsOf(2 * rows + 1, 2 * columns + 1);
  const isInner = ([row, column]) => row % (2 * rows) > 0 && column % (2 * columns) > 0;
  const solidAt = (row) => (row % 2 === 0 ? '-' : '|');
  const lattice = filled(2 * rows + 1, 2 * columns + 1, (row, column) => {
    if ((row + column) % 2 === 0) return row % 2 === 0 ? 'o' : '.';
    const isJoined =
      isInner([row, column]) && areas[(row - 1) >> 1][(column - 1) >> 1] === areas[row >> 1][column >> 1];
    return isJoined ? '.' : solidAt(row);
  });
  const corners = places.filter(([row, column]) => lattice[row][column] === 'o');
  const tryPath = () => {
    const path = [pick(random, corners)];
    const lines = new Set();
    for (;;) {
      const [row, column] = path.at(-1);
      const line = shuffled(random, STEPS)
        .map(([down, across]) => [row + down, column + across])
        .find((at) => isInner(at) && /[-|]/.test(lattice[at[0]]?.[at[1]] ?? '') && !lines.has(`${at}`));
      if (!line) return path;
      lines.add(`${line}`);
      path.push(line, [2 * line[0] - row, 2 * line[1] - column]);
    }
  };
  const paths = Array.from({ length: rows * columns }, tryPath).filter((path) => `${path[0]}` !== `${path.at(-1)}`);
  const [path = [corners[0], corners[1]]] = paths.sort((one, other) => other.length - one.length);
  // One more step may leave a line that ends inside an area.
  const [down, across] = pick(random, STEPS);
  const [stub, beyond] = [1, 2].map((steps) => [path.at(-1)[0] + steps * down, path.at(-1)[1] + steps * across]);
  if (lattice[stub[0]]?.[stub[1]] === '.' && `${beyond}` !== `${path[0]}`) path.push(stub, beyond);
  for (const [row, column] of path) if ((row + column) % 2 === 1) lattice[row][column] = '.';
  lattice[path[0][0]][path[0][1]] = 'S';
  lattice[path.at(-1)[0]][path.at(-1)[1]] = 'F';
  const lines = places.filter((at) => isInner(at) && (at[0] + at[1]) % 2 === 1);
  for (const [row, column] of shuffled(random, lines).slice(0, slips))
    lattice[row][column] = lattice[row][column] === '.' ? solidAt(row) : '.';
  return { lattice, text: `type: foursquare\nlattice:\n${rowsOf(lattice)}` };
}

/** `tokens` are the counts of open sides to choose from, or tokens that stand as they are. */
export function randomEpr(random, { rows, columns, pairs, tokens }) {
  const grid = filled(rows, columns, () => {
    const token = pick(random, tokens);
    return typeof token === 'number' ? arrowsFrom(random, token) : token;
  });
  const special = ['S', 'F', ...Array.from({ length: 2 * pairs }, (_, index) => `${(index >> 1) + 1}`)];
  const places = shuffled(random, pointsOf(rows, columns));
  for (const [index, token] of special.entries()) grid[places[index][0]][places[index][1]] = token;
  return { grid, pairs, text: `type: epr\ngrid:\n${rowsOf(grid)}` };
}

/** `counts` are the numbers of arrows to choose from, 0 for a blank. */
export function randomPhase(random, { rows, columns, counts, splitters, needsAll }) {
  const waysAt = (row, column) =>
    [0, 1, 2, 3].filter((way) => {
      const [toRow, toColumn] = [row + STEPS[way][0], column + STEPS[way][1]];
      return (toRow >= 0 && toColumn >= 0 && toRow < rows && toColumn < columns) || random() < 0.05;
    });
  const grid = filled(
    rows,
    columns,
    (row, column) => arrowsFrom(random, pick(random, counts), waysAt(row, column)) || '.',
  );
  const [start, finish, ...others] = shuffled(random, pointsOf(rows, columns));
  grid[start[0]][start[1]] = arrowsFrom(random, 2, waysAt(...start));
  for (const [row, column] of (random() < 0.5 ? [start, ...others] : others).slice(0, splitters))
    grid[row][column] = `*${arrowsFrom(random, 2, waysAt(row, column))}`;
  grid[finish[0]][finish[1]] = 'F';
  const keys = `start: ${named(start)}\nsplitters: ${needsAll ? 'all' : 'any'}`;
  return { grid, start, needsAll, text: `type: phase\n${keys}\ngrid:\n${rowsOf(grid)}` };
}

/** `counts` are the numbers of arrows to choose from, 0 for a wall. */
export function randomSomeAssembly(random, { rows, columns, block, counts, fixed, visit }) {
  const grid = filled(rows, columns, () => arrowsFrom(random, pick(random, counts)) || '#');
  const [start, finish] = shuffled(random, pointsOf(rows, columns));
  grid[start[0]][start[1]] = arrowsFrom(random, pick(random, [1, 2, 4]));
  grid[finish[0]][finish[1]] = 'F';
  const keys = `start: ${named(start)}\nblock: ${block.join('x')}\nfixed: ${fixed}\nvisit: ${visit}`;
  return { grid, start, block, fixed, visit, text: `type: some-assembly\n${keys}\ngrid:\n${rowsOf(grid)}` };
}
