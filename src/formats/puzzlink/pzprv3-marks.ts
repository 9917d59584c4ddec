// Between the marks of a pzprv3 file and our own forms of an answer.
import { DOWN, Grid, LEFT, type Point, RIGHT } from '../../base/grid.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import type { Solution } from '../../core/solution.ts';
import { cellsOf } from './codecs/genre.ts';
import { alongBorders, type PzprMarks } from './codecs/marks.ts';

function stepsOf(loops: readonly (readonly Point[])[]): PzprMarks['lines'] {
  const steps = new Set<string>();
  const moves = loops.flatMap((loop) => loop.map((from, index) => [from, loop[(index + 1) % loop.length]]));
  for (const [from, to] of moves) {
    const first = [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
    steps.add(`${first} ${from[0] === to[0] ? RIGHT : DOWN}`);
  }
  return (from, direction) => Number(steps.has(`${from} ${direction}`));
}

function linesOf({ loop, loops, across, down }: Solution): PzprMarks['lines'] {
  if (loop) return stepsOf([loop]);
  if (loops) return stepsOf(loops);
  return across && down && (([row, column], direction) => Number((direction === RIGHT ? across : down)[row][column]));
}

export function marksOf(solution: Solution, grid: Grid): PzprMarks {
  const symbols = (solution.shaded ?? solution.bulbs ?? solution.symbols)?.flatMap((row) => [...row]);
  const numbers = solution.numbers?.flat();
  const areas = numbers ?? solution.areas?.flat();
  return {
    lines: linesOf(solution),
    filled: symbols?.map((symbol) => symbol !== '.'),
    symbols,
    numbers,
    borders: areas && ((cell, direction) => areas[cell] !== areas[grid.sides[4 * cell + direction]]),
  };
}

/** On puzz.link borders will do: the blank cells of a closed group have its size, unless a number in it says otherwise. */
function numbersOf({ numbers: entries = [], borders }: PzprMarks, clues: readonly string[], grid: Grid): string[] {
  const written = clues.map((clue, cell) => Number(clue) || entries[cell]);
  const texts = written.map((number) => `${number ?? '.'}`);
  if (!borders) return texts;
  const groups = grid.areas(
    () => true,
    (from, to, direction) => {
      if (written[from] && written[to] && written[from] !== written[to]) return false;
      return !borders(Math.min(from, to), direction === LEFT || direction === RIGHT ? RIGHT : DOWN);
    },
  );
  for (const group of groups) {
    if (group.some((cell) => written[cell] && written[cell] !== group.length)) continue;
    for (const cell of group) texts[cell] = `${group.length}`;
  }
  return texts;
}

/** By the number of lines: the character between two points, across and then down. */
const STROKES = ['..', '-|', '=H'];

function typedLattice(points: Grid, texts: readonly string[], lines: NonNullable<PzprMarks['lines']>): string[] {
  const lattice = new Grid(2 * points.rows - 1, 2 * points.columns - 1);
  const places = lattice.map(() => '.');
  const placeOf = (point: number): number => 2 * points.row(point) * lattice.columns + 2 * points.column(point);
  for (const point of points.cells()) places[placeOf(point)] = (texts[point] ?? '.') === '.' ? 'o' : texts[point];
  points.eachPair((point, next, direction) => {
    const strokes = STROKES[lines(points.point(point), direction)];
    places[(placeOf(point) + placeOf(next)) / 2] = strokes[direction === RIGHT ? 0 : 1];
  });
  return lattice.toRows(places).map((row) => row.join(''));
}

function typedCells(marks: PzprMarks, puzzle: Puzzle, grid: Grid, filling: string | undefined): readonly string[] {
  if (marks.numbers) return numbersOf(marks, cellsOf(puzzle.blocks, 'grid', grid), grid);
  return marks.symbols ?? grid.map((cell) => (filling && marks.filled?.[cell] ? filling : '.'));
}

/** The marks as a solver would type them: a lattice if there are lines, or else a grid. They need not be a solution. */
export function typedAnswer(marks: PzprMarks, puzzle: Puzzle, filling: string | undefined): string {
  const grid = new Grid(puzzle.rows, puzzle.columns);
  const cells = typedCells(marks, puzzle, grid, filling);
  const lines = marks.lines ?? (marks.borders && !marks.numbers ? alongBorders(marks.borders, grid) : undefined);
  if (!lines)
    return grid
      .toRows(cells)
      .map((row) => row.join(' '))
      .join('\n');
  const isOnCells = marks.lines && !marks.isOnCorners;
  return typedLattice(isOnCells ? grid : grid.corners(), isOnCells ? cells : [], lines).join('\n');
}
