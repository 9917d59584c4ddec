// The propagators for areas against an exact cover by every connected set of cells, on boards with random clues.
import { expect, test } from 'vitest';
import { Grid } from '../../../src/base/grid.ts';
import { check, parse } from '../../../src/index.ts';
import { RUNS, randomFor } from '../../support/runs.js';

const GRID = new Grid(4, 4);
const FULL = 2 ** GRID.size - 1;
const BOARDS = 40 * RUNS;
const MOST = 150;

const CONNECTED = Array.from({ length: FULL }, (_, index) => index + 1)
  .filter((mask) => GRID.areas((cell) => mask & (1 << cell)).length === 1)
  .map((mask) => ({ mask, cells: GRID.cells((cell) => mask & (1 << cell)) }));

/** The same text for all turns and reflections of a shape. */
function shapeOf(cells) {
  let points = cells.map((cell) => GRID.point(cell));
  const texts = Array.from({ length: 8 }, (_, step) => {
    points = points.map(([row, column]) => (step === 4 ? [column, row] : [column, -row]));
    const [top, left] = [0, 1].map((axis) => Math.min(...points.map((point) => point[axis])));
    return String(points.map(([row, column]) => `${row - top}${column - left}`).sort());
  });
  return texts.sort()[0];
}

const SHAPES = new Map(
  CONNECTED.filter(({ cells }) => cells.length <= 8).map(({ mask, cells }) => [mask, shapeOf(cells)]),
);

function countCovers(areas) {
  const counts = new Map([[FULL, 1]]);
  const countFrom = (covered) => {
    if (counts.has(covered)) return counts.get(covered);
    const firstFree = ~covered & (covered + 1);
    const fitting = areas.filter(({ mask }) => mask & firstFree && !(mask & covered));
    const count = fitting.reduce((sum, { mask }) => sum + countFrom(covered | mask), 0);
    counts.set(covered, count);
    return count;
  };
  return countFrom(0);
}

const GENRES = {
  araf: {
    clues(random) {
      const cells = random.shuffled(GRID.cells()).slice(0, 2 * (2 + random.below(3)));
      const numberAt = (rank) => (random.chance(10) ? '?' : String(rank % 2 ? 4 + random.below(5) : random.below(5)));
      return GRID.map((cell) => (cells.includes(cell) ? numberAt(cells.indexOf(cell)) : '.'));
    },
    isArea({ cells }, clues) {
      const numbers = cells.map((cell) => clues[cell]).filter((text) => text !== '.');
      const signs = numbers.map((text) => Math.sign(text - cells.length));
      return numbers.length === 2 && !signs.includes(0) && signs[0] !== signs[1];
    },
  },
  'double-choco': {
    clues(random) {
      const greys = random.shuffled(GRID.cells()).slice(0, GRID.size / 2);
      const number = () => (random.chance(8) ? String(1 + random.below(4)) : '');
      return GRID.map((cell) => (greys.includes(cell) ? 'g' : '') + number() || '.');
    },
    isArea({ mask, cells }, clues) {
      const grey = cells.reduce((sum, cell) => sum + (clues[cell][0] === 'g' ? 1 << cell : 0), 0);
      const fits = (cell) => !/\d/.test(clues[cell]) || 2 * clues[cell].at(-1) === cells.length;
      return SHAPES.has(grey) && SHAPES.get(grey) === SHAPES.get(mask - grey) && cells.every(fits);
    },
  },
};

test.each(Object.entries(GENRES))('%s has as many solutions as there are covers', (type, { clues, isArea }) => {
  const random = randomFor(type);
  let solvable = 0;
  for (let count = 0; count < BOARDS; count++) {
    const texts = clues(random);
    const rows = GRID.toRows(texts).map((row) => row.join(' '));
    const text = [`type: ${type}`, 'grid:', ...rows].join('\n');
    const covers = countCovers(CONNECTED.filter((area) => isArea(area, texts)));
    expect(check(parse(text), { maxSolutions: MOST }).count, text).toBe(Math.min(covers, MOST));
    if (covers > 0) solvable++;
  }
  expect(solvable).toBeGreaterThan(BOARDS / 10);
});
