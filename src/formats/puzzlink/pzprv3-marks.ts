// Between the marks of a pzprv3 file and our own forms of an answer.
import { DOWN, Grid, LEFT, type Point, RIGHT } from '../../base/grid.ts';
import type { Puzzle, Solution } from '../../core/puzzle-type.ts';
import { MARKS } from '../../pencil/core/solution.ts';
import { cellsOf, type Marks } from './codecs/genre.ts';

function stepsOf(loop: readonly Point[]): Marks['loop'] {
  const steps = new Set<string>();
  loop.forEach((from, index) => {
    const to = loop[(index + 1) % loop.length];
    const first = [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
    steps.add(`${first} ${from[0] === to[0] ? RIGHT : DOWN}`);
  });
  return (from, direction) => steps.has(`${from} ${direction}`);
}

export function marksOf({ loop, shaded, bulbs, numbers: rows }: Solution, grid: Grid): Marks {
  const numbers = rows?.flat();
  return {
    loop: loop && stepsOf(loop),
    filled: (shaded ?? bulbs)?.flatMap((row) => [...row].map((mark) => mark !== '.')),
    numbers,
    borders: numbers && ((cell, direction) => numbers[cell] !== numbers[grid.sides[4 * cell + direction]]),
  };
}

/** On puzz.link borders will do: the blank cells of a closed group have its size, unless a number in it says otherwise. */
function numbersOf({ numbers: entries = [], borders }: Marks, clues: readonly string[], grid: Grid): string[] {
  const written = clues.map((clue, cell) => Number(clue) || entries[cell]);
  const groups = grid.areas(
    () => true,
    (from, to, direction) => {
      if (written[from] && written[to] && written[from] !== written[to]) return false;
      return !borders?.(Math.min(from, to), direction === LEFT || direction === RIGHT ? RIGHT : DOWN);
    },
  );
  const texts = written.map((number) => `${number ?? '.'}`);
  for (const group of groups) {
    if (group.some((cell) => written[cell] && written[cell] !== group.length)) continue;
    for (const cell of group) texts[cell] = `${group.length}`;
  }
  return texts;
}

/** The marks as a solver would type them: a lattice if there is a loop, or else a grid. They need not be a solution. */
export function typedAnswer(marks: Marks, puzzle: Puzzle, filling: keyof typeof MARKS | undefined): string {
  const { loop, isOnCorners, filled } = marks;
  const grid = new Grid(puzzle.rows, puzzle.columns);
  const cells = marks.numbers
    ? numbersOf(marks, cellsOf(puzzle.blocks, 'grid', grid), grid)
    : grid.map((cell) => (filling && filled?.[cell] ? MARKS[filling] : '.'));
  if (!loop)
    return grid
      .toRows(cells)
      .map((row) => row.join(' '))
      .join('\n');
  const points = isOnCorners ? new Grid(grid.rows + 1, grid.columns + 1) : grid;
  const lattice = new Grid(2 * points.rows - 1, 2 * points.columns - 1);
  const places = lattice.map(() => '.');
  const placeOf = (point: number): number => 2 * points.row(point) * lattice.columns + 2 * points.column(point);
  for (const point of points.cells()) places[placeOf(point)] = isOnCorners || cells[point] === '.' ? 'o' : cells[point];
  points.eachPair((point, next, direction) => {
    if (!loop(points.point(point), direction)) return;
    places[(placeOf(point) + placeOf(next)) / 2] = direction === RIGHT ? '-' : '|';
  });
  return lattice
    .toRows(places)
    .map((row) => row.join(''))
    .join('\n');
}
