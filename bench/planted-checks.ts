// What the benchmark's assembly and fractal mazes have to be, judged from their text and `check` and not by their generators.
import { type CheckResult, check, format, type Point, type Puzzle, parse } from 'mazewright';

type Rows = readonly (readonly string[])[];
type Claims = Record<string, boolean>;

const count = (rows: Rows, test: (token: string) => boolean): number => rows.flat().filter(test).length;

/** The least steps between the ends of a route, over the places that are open. */
function plainWalk(route: readonly Point[], isOpen: (place: Point) => boolean): number {
  const steps = new Map([[String(route[0]), 0]]);
  const queue = [route[0]];
  for (const [row, column] of queue) {
    const around: Point[] = [
      [row - 1, column],
      [row + 1, column],
      [row, column - 1],
      [row, column + 1],
    ];
    for (const next of around.filter((place) => isOpen(place) && !steps.has(String(place)))) {
      steps.set(String(next), Number(steps.get(String([row, column]))) + 1);
      queue.push(next);
    }
  }
  return Number(steps.get(String(route.at(-1))));
}

const walkRound = (grid: Rows, route: readonly Point[]): number =>
  plainWalk(route, ([row, column]) => (grid[row]?.[column] ?? '#') !== '#');

/** The check of a puzzle with its tokens rewritten. */
function rewritten(puzzle: Puzzle, rewrite: (token: string) => string): CheckResult {
  const grid = puzzle.blocks.grid.map((row) => row.map(rewrite));
  return check(parse(format({ ...puzzle, blocks: { grid } })));
}

function faultsOf(
  claimsOf: (puzzle: Puzzle, result: CheckResult, route: Point[]) => Claims,
): (puzzle: Puzzle) => string[] {
  return (puzzle) => {
    const result = check(puzzle);
    if (result.verdict !== 'unique' || !result.sound) return ['it is flawed'];
    const claims = claimsOf(puzzle, result, result.solutions[0].route as Point[]);
    return Object.keys(claims).flatMap((claim) => (claims[claim] ? [] : `it does not have ${claim}`));
  };
}

const HALF = 'twice the length of a plain walk';

export const FAULTS: Readonly<Record<string, (puzzle: Puzzle) => string[]>> = {
  jigsaw: faultsOf(({ keys, blocks: { grid } }, { length }, route) => ({
    '14 pieces of 3 to 5 cells': /^([ALR]{3,5} ){14}$/.test(`${keys.pieces} `),
    'at most a fifth blocked': 5 * count(grid, (token) => token === '#') <= grid.flat().length,
    [HALF]: 2 * walkRound(grid, route) <= Number(length),
  })),

  foursquare: faultsOf(({ rows, columns, blocks: { lattice } }, { length }, route) => {
    const inner = lattice.slice(1, -1).map((row) => row.slice(1, -1));
    const isSolid = (token: string): boolean => token === '-' || token === '|';
    const isOpen = ([row, column]: Point): boolean =>
      (row * column) % 2 === 0 && !isSolid(lattice[row]?.[column] ?? '-');
    const corners = route.map(([row, column]): Point => [2 * row, 2 * column]);
    return {
      '10x10 squares': rows === 10 && columns === 10,
      // Each border is either given or on the path.
      'at most half of its borders given': count(inner, isSolid) <= Number(length),
      [HALF]: plainWalk(corners, isOpen) <= Number(length),
    };
  }),

  epr: faultsOf((puzzle, { length }) => {
    const numbers = [...new Set(puzzle.blocks.grid.flat().filter((token) => /^\d/.test(token)))];
    const crossed = (some: readonly string[]): number =>
      Number(rewritten(puzzle, (token) => (some.includes(token) ? 'X' : token)).length);
    return {
      '8 pairs': numbers.length === 8,
      'a short cut blocked by each pair': numbers.every((number) => crossed([number]) < Number(length)),
      [HALF]: 2 * crossed(numbers) <= Number(length),
    };
  }),

  phase: faultsOf((puzzle, { length, solutions: [{ beams = [] }] }) => {
    const passed = new Set(beams.flat().map(String));
    const used = puzzle.blocks.grid.map((tokens, row) =>
      tokens.filter((_, column) => passed.has(String([row, column]))),
    );
    return {
      '4 splitters in use': count(used, (token) => /^\*../.test(token)) === 4,
      'a free choice of splitters': puzzle.keys.splitters !== 'all',
      [HALF]: 2 * Number(rewritten(puzzle, (token) => token.replace('*', '')).length) <= Number(length),
    };
  }),

  'some-assembly': faultsOf((puzzle, { length, solutions: [{ blocks = [], grid = [] }] }, route) => ({
    'nine blocks': blocks.length === 9,
    'something to assemble': String(grid) !== String(puzzle.blocks.grid),
    [HALF]: 2 * walkRound(grid, route) <= Number(length),
  })),

  fractal: faultsOf(({ keys }, { depth }) => ({
    '8 ports': keys.ports.split(' ').length === 8,
    '2 modules': keys.modules.split(' ').length === 2,
    'depth 5': depth === 5,
  })),
};
