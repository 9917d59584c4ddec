// The conditions that `with:` adds to a walk maze, written again from the manual. They keep no state, and look at the
// whole route: a list of moves, each the points that it covers, after a first one that is just the start.
import { NAIVE_MAZES } from './naive-mazes.js';

const name = ([row, column]) => `r${row + 1}c${column + 1}`;
const visited = (route) => route.flat().map(name);
const differs = (items) => items.every((item, index) => item !== items[index - 1]);

/** Where the middle of a cell is on paper, as x and y. */
function paperOf(text) {
  if (text.includes('tiling: hex')) return ([row, column]) => [column + (row % 2) / 2, (row * Math.sqrt(3)) / 2];
  if (!text.includes('surface: plane')) return ([row, column]) => [column, row];
  return ([row, column]) => [column / 2, ((row + ((row + column) % 2 ? 1 : 2) / 3) * Math.sqrt(3)) / 2];
}

/** For each move, the turn before each of its steps. */
function turnsIn(route, { paper }) {
  const points = route.flat().map(paper);
  const turns = points.slice(1).map(([x, y], index) => {
    const isElsewhere = (point) => `${point}` !== `${points[index]}`;
    const before = points.slice(0, index).findLast(isElsewhere);
    if (!isElsewhere([x, y])) return 'wait';
    if (!before) return 'none';
    const [[firstX, firstY], [midX, midY]] = [before, points[index]];
    const cross = (midX - firstX) * (y - midY) - (midY - firstY) * (x - midX);
    if (Math.abs(cross) > 1e-9) return cross > 0 ? 'right' : 'left';
    return (midX - firstX) * (x - midX) + (midY - firstY) * (y - midY) > 0 ? 'ahead' : 'back';
  });
  return route.slice(1).map(({ length }) => turns.splice(0, length));
}

const never = (turn) => (board) => ({ allows: (route) => !turnsIn(route, board).flat().includes(turn) });

const noRun = (length) => (board) => ({
  allows(route) {
    const turns = turnsIn(route, board).slice(-length);
    return (
      turns.length < length ||
      turns[0][0] === 'wait' ||
      turns
        .flat()
        .slice(1)
        .some((turn) => turn !== 'ahead')
    );
  },
});

function edgeColours(board) {
  const [keys, lattice] = board.text.split('lattice:\n');
  const coloured = lattice.replace(/[-|]/g, (edge) => board.random.pick(['r', 'b', 'g', edge]));
  board.text = `${keys}lattice:\n${coloured}`;
  const rows = coloured.split('\n').map((row) => row.split(' '));
  const colour = (from, to) => rows[from[0] + to[0]][from[1] + to[1]].match(/[rbg]/) ?? [];
  return {
    allows(route) {
      const moves = route
        .slice(1)
        .map((move, number) => move.flatMap((point, index) => colour(move[index - 1] ?? route[number].at(-1), point)));
      return moves.at(-1).length === 0 || moves.at(-1)[0] !== moves.slice(0, -1).flat().at(-1);
    },
  };
}

function cellColours(board) {
  const colours = board.cells.map((row) => row.map(() => board.random.pick('rrbbg..')));
  board.text += `colours:\n${colours.map((row) => row.join(' ')).join('\n')}\n`;
  const colourOf = ([row, column]) => (colours[row][column] === '.' ? [] : colours[row][column]);
  return { allows: (route) => differs(route.flat().flatMap(colourOf)) };
}

/** Each takes a board, writes what it needs into its text, and gives its tests of a route. */
export const NAIVE_CONDITIONS = {
  'no-reversing': never('back'),
  'no-left-turn': never('left'),
  'no-right-turn': never('right'),
  'must-turn': (board) => ({ allows: (route) => turnsIn(route, board).every(([first]) => first !== 'ahead') }),
  'no-straight-run 2': noRun(2),
  'no-straight-run 3': noRun(3),
  'alternate-colours': (board) => (board.cells ? cellColours(board) : edgeColours(board)),
  'collect-all'(board) {
    const stars = board.list('items', 2);
    return { mayEnd: (route) => stars.every((star) => visited(route).includes(star)) };
  },
  'in-order'(board) {
    const flags = board.list('order', 2);
    const firstVisits = (route) => [...new Set(visited(route))].filter((cell) => flags.includes(cell));
    return {
      allows: (route) => firstVisits(route).every((cell, index) => cell === flags[index]),
      mayEnd: (route) => firstVisits(route).length === flags.length,
    };
  },
  'keys-and-doors'(board) {
    const keys = board.list('keys', 2, true);
    const doors = board.list('doors', 2);
    const isOpen = (cell, index, cells) =>
      index === 0 || !doors.includes(cell) || cells.slice(0, index).includes(keys[doors.indexOf(cell)]);
    return { allows: (route) => visited(route).every(isOpen) };
  },
};

/** On these the finish has no token that would say how to go on. */
const DEAD_FINISH = ['alice', 'arrow', 'cumulative'];

/** Every route by its length, as far as the routes under way stay few. Each is all the points that it covers. */
function listRoutes(type, maze, conditions) {
  const byLength = [[]];
  const isOnFinish = (route) => name(route.at(-1).at(-1)) === name(maze.finish);
  const isOver = (route) =>
    isOnFinish(route) &&
    (maze.mayEnd?.(route.flat()) ?? true) &&
    conditions.every(({ mayEnd }) => mayEnd?.(route) ?? true);
  for (let routes = [[[maze.start]]]; byLength.length < 14 && routes.length < 150; ) {
    const longer = routes
      .flatMap((route) => maze.moves(route.flat(), route.length - 1).map((move) => [...route, move]))
      .filter((route) => conditions.every(({ allows }) => allows?.(route) ?? true));
    byLength.push(longer.filter(isOver).map((route) => route.flat()));
    routes = longer.filter((route) => !isOver(route) && !(isOnFinish(route) && DEAD_FINISH.includes(type)));
  }
  return byLength;
}

/** A random maze of a type with some conditions: its file, and its routes by length with and without them. */
export function naiveVariant(type, entries, random) {
  const maze = NAIVE_MAZES[type](random, [3, 4]);
  // With no-reversing, the key that says the same is refused.
  const text = entries.includes('no-reversing') ? maze.text().replace(/reversing: .*\n/, '') : maze.text();
  if (type === 'lar') maze.cells[maze.finish[0]][maze.finish[1]] = '.';
  const plain = listRoutes(type, maze, []);
  // Places that some route passes, so that the conditions seldom shut all routes out.
  const passed = [...new Set(plain.flat(2).map(name))].filter((cell) => cell !== name(maze.start));
  const places = passed.length > 1 ? passed : ['r3c1', 'r1c4'];
  const board = {
    text,
    random,
    cells: maze.cells,
    paper: paperOf(text),
    list(key, count, mayRepeat) {
      const cells = [];
      while (cells.length < count) {
        const cell = random.pick(places);
        if (mayRepeat || !cells.includes(cell)) cells.push(cell);
      }
      board.text = `${key}: ${cells.join(' ')}\n${board.text}`;
      return cells;
    },
  };
  const conditions = entries.map((entry) => NAIVE_CONDITIONS[entry](board));
  return {
    file: `type: ${type}\nwith: ${entries.join(', ')}\n${board.text}`,
    plain,
    routes: listRoutes(type, maze, conditions),
  };
}
