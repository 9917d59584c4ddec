// Wall mazes as plain graphs, from the manual's words and with none of the program's code.

const inRing = (ring) => (ring === 0 ? 1 : 6 * 2 ** Math.floor(Math.log2((4 * ring) / 3)));

/** For each value of a cell's number, where that passage leads. */
const LEADS = {
  square: (row, column) => [
    [row, column + 1],
    [row + 1, column],
  ],
  hex: (row, column) => [
    [row, column + 1],
    [row + 1, column + (row % 2)],
    [row + 1, column + (row % 2) - 1],
  ],
  triangle: (row, column) => [[row, column + 1], (row + column) % 2 === 0 ? [row + 1, column] : 'nowhere'],
  polar: (ring, place) => [
    ring > 0 ? [ring, (place + 1) % inRing(ring)] : 'nowhere',
    [ring - 1, Math.floor((place * inRing(ring - 1)) / inRing(ring))],
  ],
  weave: (row, column) => [...LEADS.square(row, column), [row, column + 2], [row + 2, column]],
};

/** The neighbours of each cell, by names such as `0,1`. Throws if the numbers make no maze of their tiling. */
export function graphOf({ keys: { tiling = 'square' }, blocks: { passages } }) {
  const cells = passages.flatMap((words, row) => words.flatMap((word, at) => (word === '#' ? [] : [[row, at]])));
  const graph = new Map(cells.map((cell) => [String(cell), []]));
  const tunnels = [];
  for (const [row, column] of cells) {
    if (tiling === 'polar' && passages[row].length !== inRing(row)) throw new Error(`ring ${row} has the wrong length`);
    for (const [bit, next] of LEADS[tiling](row, column).entries()) {
      if (((passages[row][column] >> bit) & 1) === 0) continue;
      graph.get(`${row},${column}`).push(String(next));
      graph.get(String(next)).push(`${row},${column}`);
      if (tiling === 'weave' && bit > 1) tunnels.push([(row + next[0]) / 2, (column + next[1]) / 2, bit - 2, 3 - bit]);
    }
  }
  for (const [row, column, down, across] of tunnels) {
    const ends = [-1, 1].map((sign) => `${row + sign * across},${column + sign * down}`);
    if (String(graph.get(`${row},${column}`).toSorted()) !== String(ends.sort())) throw new Error('no bridge');
  }
  return Object.assign(graph, { tunnels: tunnels.length });
}

export function isPerfect(graph) {
  const reached = new Set([graph.keys().next().value]);
  for (const cell of reached) for (const next of graph.get(cell)) reached.add(next);
  return reached.size === graph.size && [...graph.values()].flat().length === 2 * (graph.size - 1);
}

/** The length of the shortest routes to any finish, and how many there are. */
export function plainSearch(graph, start, finishes) {
  const seen = new Set([start]);
  for (let ways = new Map([[start, 1]]), length = 0; ways.size > 0; length++) {
    const count = finishes.reduce((sum, cell) => sum + (ways.get(cell) ?? 0), 0);
    if (count > 0) return { length, count };
    const further = new Map();
    for (const [cell, own] of ways)
      for (const next of graph.get(cell)) if (!seen.has(next)) further.set(next, (further.get(next) ?? 0) + own);
    for (const cell of further.keys()) seen.add(cell);
    ways = further;
  }
  return { length: undefined, count: 0 };
}

export function searchPuzzle(puzzle, graph = graphOf(puzzle)) {
  const cellsOf = (key) => key?.split(', ').map((cell) => String(cell.split(' ').map((place) => place - 1)));
  const all = [...graph.keys()];
  return plainSearch(graph, cellsOf(puzzle.keys.start)?.[0] ?? all[0], cellsOf(puzzle.keys.finish) ?? all.slice(-1));
}
