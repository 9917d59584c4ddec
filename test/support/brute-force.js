// Lists every filling of a tiny board and keeps those that pass the rules' direct checks. No constraint is involved.
import { Grid } from '../../src/base/grid.ts';
import { verify } from '../../src/index.ts';
import { range } from './random-puzzles.js';

function remembered(list) {
  const known = new Map();
  return (rows, columns, ...rest) => {
    const key = [rows, columns, ...rest].join();
    if (!known.has(key)) known.set(key, list(new Grid(rows, columns), ...rest));
    return known.get(key);
  };
}

/** Each loop once: from its first point, clockwise. */
const loops = remembered((grid) => {
  const found = [];
  const extend = (path) => {
    for (const next of grid.around(path.at(-1))) {
      if (next === path[0] && path.length > 2) found.push(path.map((point) => grid.point(point)));
      else if (next > path[0] && !path.includes(next)) extend([...path, next]);
    }
  };
  for (const first of grid.cells((cell) => grid.column(cell) + 1 < grid.columns)) extend([first, first + 1]);
  return found;
});

const markings = remembered((grid, mark) =>
  range(0, 2 ** grid.size - 1).map((bits) =>
    grid.toRows(grid.map((cell) => ((bits >> cell) & 1 ? mark : '.'))).map((row) => row.join('')),
  ),
);

/** The sizes that each set of borders gives to the cells. */
const divisions = remembered((grid) => {
  const pairs = [];
  grid.eachPair((first, second) => pairs.push([first, second].join()));
  const found = new Map();
  for (const bits of range(0, 2 ** pairs.length - 1)) {
    const joins = (from, to) => (bits >> pairs.indexOf([Math.min(from, to), Math.max(from, to)].join())) & 1;
    const sizes = [];
    for (const area of grid.areas(() => true, joins)) for (const cell of area) sizes[cell] = area.length;
    found.set(sizes.join(), grid.toRows(sizes));
  }
  return [...found.values()];
});

/** The cells that a loop leaves and that hold no clue. */
function leftOver({ blocks }, loop, mark) {
  const visited = new Set(loop.map(String));
  return blocks.grid.map((tokens, row) =>
    tokens.map((token, column) => (token === '.' && !visited.has(`${row},${column}`) ? mark : '.')).join(''),
  );
}

function candidates(puzzle) {
  const { rows, columns } = puzzle;
  const { name } = puzzle.type;
  if (name.includes('fillomino')) return divisions(rows, columns).map((numbers) => ({ numbers }));
  if (name.includes('slitherlink')) return loops(rows + 1, columns + 1).map((loop) => ({ loop }));
  if (name === 'yajilin') return loops(rows, columns).map((loop) => ({ loop, shaded: leftOver(puzzle, loop, '#') }));
  if (name === 'yajilin-akari')
    return loops(rows, columns).map((loop) => ({ loop, bulbs: leftOver(puzzle, loop, '*') }));
  if (name.includes('akari')) return markings(rows, columns, '*').map((bulbs) => ({ bulbs }));
  if (/nurikabe|sight|borders/.test(name)) return markings(rows, columns, '#').map((shaded) => ({ shaded }));
  return loops(rows, columns).map((loop) => ({ loop }));
}

export const bruteForce = (puzzle) => candidates(puzzle).filter((solution) => verify(puzzle, solution).correct);
