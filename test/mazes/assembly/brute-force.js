// The rules once more, as naively as can be. Each function gives the length of every solution of a tiny board.
import { ARROWS, filled, STEPS } from './random-mazes.js';

const find = (grid, token) => grid.flatMap((row, y) => row.flatMap((own, x) => (own === token ? [[y, x]] : [])));
const at = (grid, [row, column]) => grid[row]?.[column];
const moved = ([row, column], way, distance = 1) => [row + distance * STEPS[way][0], column + distance * STEPS[way][1]];
const WAYS = [0, 1, 2, 3];
const waysOf = (token) => WAYS.filter((way) => token.includes(ARROWS[way]));
const product = (lists) =>
  lists.reduce((tuples, list) => tuples.flatMap((tuple) => list.map((item) => [...tuple, item])), [[]]);
const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, index) => orders(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));

/** The least number of moves to a goal, as a list of one length or none. */
function shortest(first, movesFrom, isGoal) {
  const seen = new Set();
  for (let length = 0, states = [first]; states.length > 0; length++) {
    if (states.some(isGoal)) return [length];
    states = states.flatMap(movesFrom).filter((state) => !seen.has(`${state}`) && seen.add(`${state}`));
  }
  return [];
}

export function bruteJigsaw({ grid, pieces }) {
  const backwards = (word) =>
    [...word]
      .reverse()
      .map((letter) => ({ L: 'R', R: 'L', A: 'A' })[letter])
      .join('');
  const solutions = new Map();
  const extend = (path, way, hand, cuts) => {
    const next = moved(path.at(-1), way);
    if (hand.length === 0 && at(grid, next) === 'F') solutions.set(`${path} ${next} ${cuts}`, path.length);
    for (const [index, piece] of hand.entries()) {
      for (const word of new Set([piece, backwards(piece)])) {
        const longer = [...path];
        let last = way;
        for (const letter of word) {
          longer.push(moved(longer.at(-1), last));
          last = (last + { L: 3, A: 0, R: 1 }[letter]) % 4;
        }
        if (
          longer.slice(1).every((cell) => at(grid, cell) === '.') &&
          new Set(longer.map(String)).size === longer.length
        )
          extend(longer, last, hand.toSpliced(index, 1), [...cuts, longer.length]);
      }
    }
  };
  for (const way of WAYS) extend(find(grid, 'S'), way, pieces, []);
  return [...solutions.values()];
}

export function bruteFoursquare({ lattice }) {
  const isDotted = ([row, column]) =>
    at(lattice, [row, column]) === '.' && row % (lattice.length - 1) > 0 && column % (lattice[0].length - 1) > 0;
  const squares = find(lattice, '.').filter(([row, column]) => row % 2 === 1 && column % 2 === 1);
  const areaOf = (square, lines) => {
    const area = new Map([[`${square}`, square]]);
    for (const own of area.values()) {
      for (const way of WAYS.filter((way) => isDotted(moved(own, way)) && !lines.includes(`${moved(own, way)}`)))
        area.set(`${moved(own, way, 2)}`, moved(own, way, 2));
    }
    return area.size;
  };
  const solutions = new Map();
  const walk = (corner, lines) => {
    if (at(lattice, corner) === 'F' && squares.every((square) => areaOf(square, lines) === 4))
      solutions.set(lines.toSorted().join(' '), lines.length);
    for (const way of WAYS) {
      const line = moved(corner, way);
      if (isDotted(line) && !lines.includes(`${line}`)) walk(moved(corner, way, 2), [...lines, `${line}`]);
    }
  };
  walk(find(lattice, 'S')[0], []);
  return [...solutions.values()];
}

export function bruteEpr({ grid, pairs }) {
  return product(Array.from({ length: pairs }, () => [0, 1])).flatMap((choices) => {
    const set = grid.map((row) => row.map((token) => (/[SFX]/.test(token) ? ARROWS : token)));
    for (const [index, choice] of choices.entries()) {
      for (const [member, [row, column]] of find(grid, `${index + 1}`).entries())
        set[row][column] = member === choice ? '><' : '^v';
    }
    const movesFrom = ([cell, last]) =>
      waysOf(at(set, cell))
        .filter(
          (way) => (at(grid, cell) !== 'X' || way === last) && at(set, moved(cell, way))?.includes(ARROWS[way ^ 2]),
        )
        .map((way) => [moved(cell, way), way]);
    return shortest([find(grid, 'S')[0]], movesFrom, ([cell]) => at(grid, cell) === 'F');
  });
}

export function brutePhase({ grid, start, needsAll }) {
  const splitters = grid.flatMap((row, y) => row.flatMap((token, x) => (token[0] === '*' ? [`${[y, x]}`] : [])));
  const lengths = [];
  const play = (beams, history) => {
    if (beams.some(([cell]) => at(grid, cell) === undefined)) return;
    if (beams.some(([cell]) => at(grid, cell) === 'F')) {
      const isUsed = (splitter) => history.flat().some((side) => side.startsWith(`${splitter},`));
      if (beams.length === 1 && (!needsAll || splitters.every(isUsed))) lengths.push(history.length);
      return;
    }
    const options = beams.map(([cell, last]) => {
      const token = at(grid, cell);
      const sides = (token === '.' ? [last] : waysOf(token)).map((way) => [cell, way]);
      return token[0] === '*' ? [sides] : sides.map((side) => [side]);
    });
    const tried = new Set();
    for (const picks of product(options)) {
      const sides = new Map(picks.flat().map((side) => [`${side}`, side]));
      const names = [...sides.keys()].sort();
      if (tried.has(`${names}`) || history.flat().some((name) => sides.has(name))) continue;
      tried.add(`${names}`);
      play(
        [...sides.values()].map(([cell, way]) => [moved(cell, way), way]),
        [...history, names],
      );
    }
  };
  play([[start]], []);
  return lengths;
}

const turnedToken = (token) =>
  token.replace(/[\^>v<]+/, (arrows) =>
    [...ARROWS].filter((_, way) => arrows.includes(ARROWS[(way + 3) % 4])).join(''),
  );

const turned = (grid, quarters) =>
  quarters === 0
    ? grid
    : turned(
        grid[0].map((_, x) => grid.map((row) => turnedToken(row[x])).reverse()),
        quarters - 1,
      );

export function bruteSomeAssembly({ grid, start, block: [height, width], fixed, visit }) {
  const [rows, columns] = [grid.length, grid[0].length];
  const marked = filled(rows, columns, (y, x) => (`${[y, x]}` === `${start}` ? 'S' : '') + grid[y][x]);
  const slotOf = ([row, column]) => Math.floor(row / height) * (columns / width) + Math.floor(column / width);
  const blocks = filled(rows / height, columns / width, (y, x) =>
    filled(height, width, (row, column) => marked[y * height + row][x * width + column]),
  ).flat();
  const loose = blocks.filter((block) => fixed === 'none' || !/[SF]/.test(`${block}`));
  const turns = height === width ? WAYS : [0, 2];
  const boardTurns = fixed === 'ends' ? [0] : rows === columns ? turns : [0, 2];
  const solutions = new Map();
  for (const order of orders(loose)) {
    for (const placed of product(order.map((block) => turns.map((quarters) => turned(block, quarters))))) {
      const slots = blocks.map((block) => (loose.includes(block) ? placed[loose.indexOf(block)] : block));
      const board = filled(rows, columns, (y, x) => slots[slotOf([y, x])][y % height][x % width]);
      const [first] = find(
        board,
        board.flat().find((token) => token[0] === 'S'),
      );
      const movesFrom = ([cell, entered]) =>
        waysOf(at(board, cell))
          .map((way) => moved(cell, way))
          .filter((next) => (at(board, next) ?? '#') !== '#')
          .map((next) => [next, entered | (1 << slotOf(next))]);
      const isGoal = ([cell, entered]) =>
        at(board, cell) === 'F' && (visit === 'any' || entered === 2 ** blocks.length - 1);
      for (const length of shortest([first, 1 << slotOf(first)], movesFrom, isGoal))
        solutions.set(boardTurns.map((quarters) => `${turned(board, quarters)}`).sort()[0], length);
    }
  }
  return [...solutions.values()];
}
