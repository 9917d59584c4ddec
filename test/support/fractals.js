// Fractal mazes for tests, and a search of the unfolded maze that shares nothing with the product.
import { chance } from './naive-mazes.js';

const range = (count) => Array.from({ length: count }, (_, index) => index);

export function fractalText({ ports, modules, rows, keys = '' }) {
  return `type: fractal\n${keys}\nports: ${ports.join(' ')}\nmodules: ${modules.join(' ')}\nwires:\n${rows.map((row) => row.join(' ')).join('\n')}\n`;
}

/** Rows of two or three terminals, each terminal in about one. */
export function randomFractal(seed, portCount, moduleCount, keys = '', hasOneWay = true) {
  const random = chance(seed);
  const ports = range(portCount).map((port) => String(port + 1));
  const modules = range(moduleCount).map((module) => String.fromCharCode(65 + module));
  const inner = modules.flatMap((module) => ports.map((port) => `${module}.${port}`));
  const all = [...ports, ...inner, random.pick([...inner, '+', '-'])].map((name) => [random.below(1e6), name]);
  const left = all.sort(([one], [other]) => one - other).map(([, name]) => name);
  const rows = [
    ['+', random.pick(inner)],
    ['-', random.pick(inner)],
  ];
  while (left.length > 1) {
    const row = left.splice(0, random.pick([2, 2, 3]));
    rows.push(hasOneWay && row.length === 2 && random.below(5) === 0 ? [row[0], '>', row[1]] : row);
  }
  return { ports, modules, rows, keys };
}

/** Port 0 reaches port k by reaching k - 1 in two modules, so the route has 2^(levels + 1) - 1 moves between its two ends. */
export function doublingFractal(levels) {
  const steps = range(levels).map((level) => [
    [`in${level + 1}`, `A.in${level}`],
    [`A.out${level}`, `B.in${level}`],
    [`B.out${level}`, `out${level + 1}`],
  ]);
  const rows = [['in0', 'out0'], ...steps.flat(), ['+', `C.in${levels}`], ['-', `C.out${levels}`]];
  return { ports: range(levels + 1).flatMap((level) => [`in${level}`, `out${level}`]), modules: ['A', 'B', 'C'], rows };
}

/** Every shortest route, as addresses and depths, among the copies down to a depth. */
export function searchUnfolded({ modules, rows }, deepest, starts, isFinish) {
  const pairs = rows.flatMap((row) =>
    row[1] === '>' ? [[row[0], row[2]]] : row.flatMap((from) => row.map((to) => [from, to])),
  );
  const wires = [...new Set(pairs.filter(([from, to]) => from !== to).map(String))].map((pair) => pair.split(','));
  const moves = new Map();
  for (
    let depth = 0, copies = [''];
    depth <= deepest;
    depth++, copies = copies.flatMap((copy) => modules.map((module) => `${copy}${module}.`))
  ) {
    for (const copy of copies)
      for (const [from, to] of wires) moves.set(copy + from, [...(moves.get(copy + from) ?? []), [copy + to, depth]]);
  }
  const found = starts.flatMap((start) => {
    const seen = new Set([start]);
    for (let routes = [{ route: [start], depths: [] }]; routes.length > 0; ) {
      routes = routes.flatMap(({ route, depths }) =>
        (moves.get(route.at(-1)) ?? [])
          .filter(([next]) => !seen.has(next))
          .map(([next, depth]) => ({ route: [...route, next], depths: [...depths, depth] })),
      );
      const done = routes.filter(({ route }) => isFinish(route.at(-1), start));
      if (done.length > 0) return done;
      for (const { route } of routes) seen.add(route.at(-1));
    }
    return [];
  });
  const least = Math.min(...found.map(({ depths }) => depths.length));
  return found.filter(({ depths }) => depths.length === least);
}
