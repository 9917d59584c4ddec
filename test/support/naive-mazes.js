// Random tiny walk mazes, each with its rules written again from the manual. These share nothing with the product: they
// keep no state, and look at the whole route so far. A route is a list of moves, and a move is the points that it covers.
const ORTHOGONAL = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
const DIAGONAL = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
];
const COMPASS = { N: [-1, 0], NE: [-1, 1], E: [0, 1], SE: [1, 1], S: [1, 0], SW: [1, -1], W: [0, -1], NW: [-1, -1] };
const WAYS = Object.values(COMPASS);

const same = (one, other) => one[0] === other[0] && one[1] === other[1];
const plus = ([row, column], [down, across], times = 1) => [row + times * down, column + times * across];
const way = (from, to) => [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
const back = ([down, across]) => [-down, -across];
const name = ([row, column]) => `r${row + 1}c${column + 1}`;
const lastWay = (points, ago = 0) =>
  points.length > ago + 1 ? way(points.at(-ago - 2), points.at(-ago - 1)) : undefined;
const isBack = (points, step) => points.length > 1 && same(step, back(lastWay(points)));
const turnOf = (from, to) =>
  same(from, to) ? 'A' : same(from, back(to)) ? 'B' : from[1] * to[0] - from[0] * to[1] > 0 ? 'R' : 'L';

export function chance(seed) {
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x9e3779b9) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  below(1);
  return { below, pick: (items) => items[below(items.length)] };
}

/** A grid with its ends as tokens where `ends` has their letter, and else as keys. */
function board(random, [rows, columns], token, ends, keys = {}) {
  const cells = Array.from({ length: rows }, () => Array.from({ length: columns }, token));
  const start = [random.below(2), random.below(2)];
  const finish = [rows - 1, columns - 1 - random.below(2)];
  if (ends.includes('S')) cells[start[0]][start[1]] = 'S';
  if (ends.includes('F')) cells[finish[0]][finish[1]] = 'F';
  const placed = { start: !ends.includes('S') && name(start), finish: !ends.includes('F') && name(finish), ...keys };
  const lines = Object.entries(placed).flatMap(([key, value]) => (value ? [`${key}: ${value}\n`] : []));
  const text = () => `${lines.join('')}grid:\n${cells.map((row) => row.join(' ')).join('\n')}\n`;
  const [from, to] = keys.reverse === 'yes' ? [finish, start] : [start, finish];
  return { cells, text, start: from, finish: to, at: ([row, column]) => cells[row]?.[column] };
}

function lattice(random, [rows, columns], edge, keys) {
  const places = Array.from({ length: 2 * rows - 1 }, (_, row) =>
    Array.from({ length: 2 * columns - 1 }, (_, column) =>
      (row + column) % 2 ? edge(row % 2 === 0) : row % 2 ? '.' : 'o',
    ),
  );
  const ends = [
    [0, 0],
    [rows - 1, columns - 1 - random.below(2)],
  ];
  for (const [index, [row, column]] of ends.entries()) places[2 * row][2 * column] = 'SF'[index];
  if (keys.reverse === 'yes') ends.reverse();
  const along = ([row, column], step) => {
    const text = places[2 * row + step[0]]?.[2 * column + step[1]] ?? '.';
    return text === '.' || ('^>v<'.includes(text) && !same(ORTHOGONAL['^>v<'.indexOf(text)], step)) ? undefined : text;
  };
  const lines = Object.entries(keys).map(([key, value]) => `${key}: ${value}\n`);
  const text = () => `${lines.join('')}lattice:\n${places.map((row) => row.join(' ')).join('\n')}\n`;
  const steps = (points) => ORTHOGONAL.filter((step) => along(points.at(-1), step) && !isBack(points, step));
  return { text, start: ends[0], finish: ends[1], along, steps };
}

const plainEdge = (random) => (isAcross) => random.pick(isAcross ? '-------.><' : '|||||||.^v');
const yesOrNo = (random) => random.pick(['yes', 'no']);
/** For a rule that gives the points that one move may end on. */
const walk = (maze, next) => ({ ...maze, moves: (points) => next(points, points.at(-1)).map((point) => [point]) });

function turns(maze, sequence, fits) {
  const extend = (points, move, length) =>
    move.length === length
      ? [move]
      : maze
          .steps([...points, ...move])
          .flatMap((step) => extend(points, [...move, plus([...points, ...move].at(-1), step)], length));
  return {
    ...maze,
    moves: (points, count) =>
      extend(points, [], sequence[count % sequence.length]).filter((move) => fits(points, move)),
  };
}

/** Turns a vector about an axis of length 1. */
function rotated(vector, axis, angle) {
  const along = vector.reduce((sum, part, index) => sum + part * axis[index], 0) * (1 - Math.cos(angle));
  const cross = (index) =>
    axis[(index + 1) % 3] * vector[(index + 2) % 3] - axis[(index + 2) % 3] * vector[(index + 1) % 3];
  return vector.map((part, index) => part * Math.cos(angle) + cross(index) * Math.sin(angle) + axis[index] * along);
}

/** A solid on the plane, as a vector in space for each colour: x to the east, y to the north and z upward. */
const rolling = (isOctahedron) => (random, size) => {
  const keys = { surface: 'plane', hand: random.pick(['clockwise', 'anticlockwise']), blue: 1 + random.below(3) };
  const maze = board(
    random,
    size,
    () => random.pick(['.', '.', '.', '.', 'r', 'b', 'y', 'g', '>', '<', 'b>']),
    'SF',
    keys,
  );
  const isUpward = ([row, column]) => (row + column) % 2 === 0;
  const tilt = Math.acos((isOctahedron ? 1 : -1) / 3);
  const vectorAt = (corner) => {
    const bearing = (isUpward(maze.start) ? 0 : Math.PI) + (corner * 2 * Math.PI) / 3;
    return [Math.sin(bearing) * Math.sin(tilt), Math.cos(bearing) * Math.sin(tilt), Math.cos(tilt)];
  };
  const order = keys.hand === 'clockwise' ? 'byg' : 'bgy';
  const first = [['r', [0, 0, 1]], ...[...order].map((colour, index) => [colour, vectorAt(keys.blue - 1 + index)])];
  const topAfter = (points) => {
    let pose = first;
    for (const [index, point] of points.slice(1).entries()) {
      const [down, across] = way(points[index], point);
      const [x, y] = down ? [0, -down] : [(across * Math.sqrt(3)) / 2, isUpward(points[index]) ? 0.5 : -0.5];
      const spin = { '>': -1, '<': 1 }[maze.at(point).at(-1)] ?? 0;
      pose = pose.map(([colour, vector]) => [
        colour,
        rotated(rotated(vector, [-y, x, 0], tilt), [0, 0, 1], (spin * 2 * Math.PI) / 3),
      ]);
    }
    return pose.find(([, vector]) => Math.abs(vector[2]) > 0.99)[0];
  };
  return walk(maze, (points, here) =>
    [
      [0, 1],
      [0, -1],
      [isUpward(here) ? 1 : -1, 0],
    ]
      .map((step) => plus(here, step))
      .filter((point) => maze.at(point) && (!/^[rbyg]/.test(maze.at(point)) || maze.at(point)[0] === topAfter(points))),
  );
};

/** With thin walls at random, on the rim too. `crossesWall` is for two points in a straight line. */
export function withThinWalls(maze, random, oneIn = 5) {
  const [rows, columns] = [maze.cells.length, maze.cells[0].length];
  const places = Array.from({ length: 2 * rows + 1 }, (_, row) =>
    Array.from({ length: 2 * columns + 1 }, (_, column) => {
      if (row % 2 === column % 2) return row % 2 ? '.' : '+';
      return random.below(oneIn) ? '.' : '-|'[row % 2];
    }),
  );
  const isParted = (one, other) => places[one[0] + other[0] + 1][one[1] + other[1] + 1] !== '.';
  const isBlocked = (from, to) => {
    const corners = [
      [from[0], to[1]],
      [to[0], from[1]],
    ];
    if (from[0] === to[0] || from[1] === to[1]) return isParted(from, to);
    return corners.every((corner) => isParted(from, corner) || isParted(corner, to));
  };
  const crossesWall = (from, to) => {
    const next = plus(from, way(from, to));
    return !same(from, to) && (isBlocked(from, next) || crossesWall(next, to));
  };
  return {
    ...maze,
    crossesWall,
    text: () => `${maze.text()}walls:\n${places.map((row) => row.join(' ')).join('\n')}\n`,
  };
}

export const NAIVE_MAZES = {
  theseus(random, size) {
    const plain = board(random, size, () => random.pick('#.........'), 'SF');
    // With five moves to choose from, only short routes can be listed.
    const finish = [1 + random.below(2), 2];
    plain.cells[plain.finish[0]][plain.finish[1]] = '.';
    plain.cells[finish[0]][finish[1]] = 'F';
    const maze = withThinWalls({ ...plain, finish }, random, 5);
    const lair = [2, random.below(2)];
    maze.cells[lair[0]][lair[1]] = 'M';
    // Black cells beside his lair give Theseus a chance.
    for (const [row, column] of ORTHOGONAL.map((step) => plus(lair, step)))
      if (maze.at([row, column]) === '.' && random.below(2) > 0) maze.cells[row][column] = '#';
    const isOpen = (from, to) => (maze.at(to) ?? '#') !== '#' && !maze.crossesWall(from, to);
    const minotaurAfter = (points) =>
      points
        .slice(1)
        .flatMap((point) => (maze.at(point) === 'F' ? [] : [point, point]))
        .reduce((minotaur, theseus) => {
          const [down, across] = way(minotaur, theseus);
          const steps = [across && plus(minotaur, [0, across]), down && plus(minotaur, [down, 0])];
          return steps.find((point) => point && isOpen(minotaur, point)) ?? minotaur;
        }, lair);
    return walk(maze, (points, here) =>
      [...ORTHOGONAL, [0, 0]]
        .map((step) => plus(here, step))
        .filter((point) => isOpen(here, point) && !same(point, minotaurAfter([...points, point]))),
    );
  },
  ice(random, size) {
    const maze = withThinWalls(
      board(random, size, () => random.pick('#O.......'), 'SF'),
      random,
      9,
    );
    const slide = (from, step) => {
      const next = plus(from, step);
      if ((maze.at(next) ?? '#') === '#' || maze.crossesWall(from, next)) return [];
      return [next, ...(maze.at(next) === 'O' ? [] : slide(next, step))];
    };
    return {
      ...maze,
      moves: (points) => ORTHOGONAL.map((step) => slide(points.at(-1), step)).filter(({ length }) => length > 0),
    };
  },
  cumulative(random, size) {
    const keys = random.pick([{}, { moves: 'diagonal' }, { moves: 'any' }, { tiling: 'hex' }]);
    const maze = board(random, size, () => random.pick('abcd.'), 'F', keys);
    maze.cells[maze.start[0]][maze.start[1]] = 'a';
    const hexStep = ([row, column], [down, across]) => [
      row + down,
      column + (down === 0 ? across : (row & 1) + Math.min(across, 0)),
    ];
    const ways = keys.tiling
      ? WAYS.filter(([, across]) => across)
      : ({ diagonal: DIAGONAL, any: WAYS }[keys.moves] ?? ORTHOGONAL);
    return walk(maze, (points, here) => {
      const visits = points.filter((point) => maze.at(point) === maze.at(here));
      const ends = ways.map((step) => visits.reduce((point) => (keys.tiling ? hexStep : plus)(point, step), here));
      return ends.filter((point) => (maze.at(point) ?? '.') !== '.');
    });
  },
  'forty-five'(random, size) {
    const heading = random.pick(['E', 'SE', 'S']);
    const maze = board(random, size, () => random.pick('OOO.'), 'SF', { heading });
    return walk(maze, (points, here) => {
      const facing = points.length > 1 && WAYS.findIndex((step) => same(step, lastWay(points)));
      const ways = facing === false ? [COMPASS[heading]] : [WAYS[(facing + 1) % 8], WAYS[(facing + 7) % 8]];
      return ways.flatMap((step) =>
        [1, 2, 3, 4, 5, 6, 7, 8]
          .map((times) => plus(here, step, times))
          .filter((point) => /^[OF]$/.test(maze.at(point)))
          .slice(0, 1),
      );
    });
  },
  lar(random, size) {
    const maze = board(random, size, () => random.pick('LAR..'), 'SF', { reverse: yesOrNo(random) });
    const allows = (points, here, step) =>
      same(here, maze.start) ||
      (maze.at(here) === '.' ? !isBack(points, step) : turnOf(lastWay(points), step) === maze.at(here));
    return walk(maze, (points, here) =>
      ORTHOGONAL.filter((step) => allows(points, here, step))
        .map((step) => plus(here, step))
        .filter(maze.at),
    );
  },
  'one-way-turn'(random, size) {
    const keys = { forbid: random.pick(['left', 'right']), reverse: yesOrNo(random) };
    const maze = board(random, size, () => random.pick('#....'), 'SF', keys);
    return walk(maze, (points, here) =>
      ORTHOGONAL.filter(
        (step) => points.length < 2 || !['B', keys.forbid[0].toUpperCase()].includes(turnOf(lastWay(points), step)),
      )
        .map((step) => plus(here, step))
        .filter((point) => (maze.at(point) ?? '#') !== '#'),
    );
  },
  'common-ground'(random, size) {
    const maze = board(random, size, () => [...'abcde'].filter(() => random.below(3)).join('') || 'a', '', {
      reverse: yesOrNo(random),
    });
    const fits = (points, next) => {
      let picks = [''];
      for (const point of points.slice(-3))
        picks = picks.flatMap((taken) =>
          [...maze.at(next)]
            .filter((own) => maze.at(point).includes(own) && !taken.includes(own))
            .map((own) => taken + own),
        );
      return picks.length > 0;
    };
    return walk(maze, (points, here) =>
      ORTHOGONAL.filter((step) => !isBack(points, step))
        .map((step) => plus(here, step))
        .filter((next) => maze.at(next) && fits(points, next)),
    );
  },
  'inconstant-knight'(random, size) {
    const maze = board(random, size, () => random.pick('#..'), 'SF', { reverse: yesOrNo(random) });
    const leap = (from, to) => [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
    const gap = ([x, y], [u, v]) => Math.min(Math.abs(x - u) + Math.abs(y - v), Math.abs(x - v) + Math.abs(y - u));
    const open = maze.cells.flatMap((row, down) =>
      row.flatMap((token, across) => (token === '#' ? [] : [[down, across]])),
    );
    const follows = (points, next) =>
      points.length < 2 ? gap(next, [2, 1]) === 0 : gap(next, leap(...points.slice(-2))) === 1 && next[0] + next[1] > 0;
    return walk(maze, (points, here) => open.filter((point) => follows(points, leap(here, point))));
  },
  tetrahedron: rolling(false),
  octahedron: rolling(true),
  'directional-lag'(random, size) {
    const maze = lattice(random, size, plainEdge(random), { reverse: yesOrNo(random) });
    return walk(maze, (points, here) =>
      maze
        .steps(points)
        .filter((step) => !same(step, lastWay(points, 1) ?? []))
        .map((step) => plus(here, step)),
    );
  },
  'directional-123'(random, size) {
    const sequence = random.pick([
      [1, 2, 3],
      [1, 2],
      [2, 1, 1],
    ]);
    const maze = lattice(random, size, plainEdge(random), { sequence: sequence.join(' '), reverse: yesOrNo(random) });
    return turns(maze, sequence, (points, move) =>
      same(plus(points.at(-1), way(points.at(-1), move[0]), move.length), move.at(-1)),
    );
  },
  'one-two-three'(random, size) {
    const sequence = random.pick([[1, 2, 3], [1, 2], [2]]);
    const maze = lattice(random, size, () => random.pick('rrbbg'), { sequence: sequence.join(' ') });
    const colour = (from, to) => maze.along(from, way(from, to));
    return turns(maze, sequence, (points, move) => {
      const colours = new Set(move.map((point, index) => colour(move[index - 1] ?? points.at(-1), point)));
      return colours.size === 1 && (points.length < 2 || !colours.has(colour(...points.slice(-2))));
    });
  },
  'two-turn'(random, size) {
    const maze = lattice(random, size, plainEdge(random), { reverse: yesOrNo(random) });
    const isLegal = (points) =>
      [0, 1, 2].some((phase) =>
        points
          .slice(2)
          .every(
            (point, index) =>
              same(way(points[index], points[index + 1]), way(points[index + 1], point)) === (index % 3 === phase),
          ),
      );
    return walk(maze, (points, here) =>
      maze
        .steps(points)
        .map((step) => plus(here, step))
        .filter((point) => isLegal([...points, point])),
    );
  },
  'number-jump'(random, size) {
    const keys = { moves: random.pick(['orthogonal', 'diagonal', 'any', 'alternate']), reversing: yesOrNo(random) };
    const maze = board(random, size, () => random.pick('111223#'), 'F', keys);
    maze.cells[maze.start[0]][maze.start[1]] = '1';
    return walk(maze, (points, here) =>
      ({ orthogonal: ORTHOGONAL, diagonal: DIAGONAL, any: WAYS })[
        keys.moves === 'alternate' ? ['diagonal', 'orthogonal'][points.length % 2] : keys.moves
      ]
        .filter((step) => keys.reversing === 'yes' || !isBack(points, step))
        .map((step) => plus(here, step, Number(maze.at(here))))
        .filter((point) => (maze.at(point) ?? '#') !== '#'),
    );
  },
  alice(random, size) {
    const token = () =>
      (Object.keys(COMPASS)
        .filter(() => random.below(3) === 0)
        .join('/') || 'S') + random.pick(['', '', '', '', '+', '-']);
    const maze = board(random, size, () => (random.below(9) === 0 ? '#' : token()), 'F');
    maze.cells[maze.start[0]][maze.start[1]] = token();
    return walk(maze, (points, here) => {
      const stride = points.slice(1).reduce((sum, point) => sum + ({ '+': 1, '-': -1 }[maze.at(point).at(-1)] ?? 0), 1);
      return stride === 0
        ? []
        : maze
            .at(here)
            .match(/[A-Z]+/g)
            .map((own) => plus(here, COMPASS[own], stride))
            .filter((point) => (maze.at(point) ?? '#') !== '#');
    });
  },
  arrow(random, size) {
    const maze = board(
      random,
      size,
      () => random.pick('rbg') + random.pick(['E', 'S', 'SE', ...Object.keys(COMPASS)]),
      'F',
    );
    return walk(maze, (_, here) =>
      [1, 2, 3, 4, 5, 6, 7, 8]
        .map((times) => plus(here, COMPASS[maze.at(here).slice(1)], times))
        .filter((point) => maze.at(point) && maze.at(point)[0] !== maze.at(here)[0]),
    );
  },
  'rolling-cube'(random, size) {
    const keys = {
      faces: random.pick(['1 2 3', '5 6 3']),
      avoid: random.pick([0, 6]),
      'end-top': random.pick([0, 0, 1, 2]),
    };
    const maze = board(random, size, () => random.pick('........#1234'), 'SF', keys);
    const [top, north, east] = keys.faces.split(' ').map(Number);
    const topAfter = (points) => {
      let faces = [
        [top, [0, 0, 1]],
        [north, [0, 1, 0]],
        [east, [1, 0, 0]],
      ];
      for (const [index, point] of points.slice(1).entries())
        faces = faces.map(([face, vector]) => [face, rotated(vector, [...way(points[index], point), 0], Math.PI / 2)]);
      const [face, vector] = faces.find(([, own]) => Math.abs(own[2]) > 0.9);
      return vector[2] > 0 ? face : 7 - face;
    };
    const allows = (points, point) =>
      ['.', 'S', 'F', String(topAfter(points))].includes(maze.at(point)) && topAfter([...points, point]) !== keys.avoid;
    return {
      ...walk(maze, (points, here) =>
        ORTHOGONAL.map((step) => plus(here, step)).filter((point) => allows(points, point)),
      ),
      mayEnd: (points) => !keys['end-top'] || topAfter(points) === keys['end-top'],
    };
  },
};

/** Every route by its length, as far as the routes under way stay few. Each is all the points that it covers. */
export function listNaively({ start, finish, finishes = [finish], moves, mayEnd = () => true }) {
  const byLength = [[]];
  for (let routes = [[start]]; byLength.length < 14 && routes.length < 500; ) {
    const longer = routes.flatMap((points) => moves(points, byLength.length - 1).map((move) => [...points, ...move]));
    const isOver = (points) => finishes.some((end) => same(points.at(-1), end)) && mayEnd(points);
    byLength.push(longer.filter(isOver));
    routes = longer.filter((points) => !isOver(points));
  }
  return byLength;
}
