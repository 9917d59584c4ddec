// Boards here are larger than brute force could take whole: all but a dozen cells are fixed, some only by assumption,
// so that the explanations have real work to do. An explanation that claims too much loses a model.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Grid } from '../../src/base/grid.ts';
import { Connectivity } from '../../src/sat/connectivity.ts';
import { GroupCounts } from '../../src/sat/group-counts.ts';
import { GroupSizes } from '../../src/sat/group-sizes.ts';
import { Islands } from '../../src/sat/islands.ts';
import { not, TRUE } from '../../src/sat/literal.ts';
import { NoRectangles } from '../../src/sat/no-rectangles.ts';
import { SizedArea } from '../../src/sat/sized-area.ts';
import { Solver } from '../../src/sat/solver.ts';
import { allModels } from '../support/models.js';
import { range, runs } from '../support/runs.js';

const boards = fc
  .noBias(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 3, max: 6 }), fc.integer({ min: 30, max: 80 })))
  .chain(([rows, columns, density]) => {
    const grid = new Grid(rows, columns);
    const exactly = { minLength: grid.size, maxLength: grid.size };
    return fc.noBias(
      fc.record({
        grid: fc.constant(grid),
        filling: fc.array(
          fc.nat(99).map((roll) => roll < density),
          exactly,
        ),
        order: fc.shuffledSubarray(grid.cells(), exactly),
        roll: fc.nat(99),
      }),
    );
  });

/** `constrain` sets up the propagator, and `obeys` says the same of the areas of true cells. */
function compare({ grid, filling, order }, constrain, obeys) {
  const open = order.slice(0, 11);
  const solver = new Solver();
  const literals = grid.map(() => solver.addVariables(1));
  constrain(solver, literals);
  const fixed = order.slice(11).map((cell) => (filling[cell] ? literals[cell] : not(literals[cell])));
  for (const literal of fixed.slice(8)) solver.addClause([literal]);
  solver.assume(fixed.slice(0, 8));
  const expected = range(0, 2 ** open.length - 1).filter((bits) =>
    obeys(grid.areas((cell) => (open.includes(cell) ? (bits >> open.indexOf(cell)) & 1 : filling[cell]))),
  );
  expect(
    allModels(
      solver,
      open.map((cell) => literals[cell]),
    ),
  ).toEqual(expected);
}

const areasOf = ({ grid, filling }) => grid.areas((cell) => filling[cell]);

test('Connectivity allows exactly the connected fillings', () => {
  const property = fc.property(boards, (board) =>
    compare(
      board,
      (solver, literals) => new Connectivity(solver.trail, board.grid, literals),
      (areas) => areas.length <= 1,
    ),
  );
  fc.assert(property, runs(200));
});

test('GroupCounts allows exactly the fillings that have its counts', () => {
  const property = fc.property(boards, (board) => {
    const { grid, order, roll } = board;
    const countAt = (areas, root) => {
      const joined = areas.filter((area) => grid.around(root).some((next) => area.includes(next)));
      return joined.flat().filter((cell) => cell !== root).length;
    };
    // Half apply only if their own cell is true. The last may be one off.
    const counts = [order[0], order[1], order.at(-1)].map((root, index) => ({
      root,
      count: countAt(areasOf(board), root) + Number(index === 2 && roll < 30),
      isConditional: (roll + index) % 2 === 0,
    }));
    compare(
      board,
      (solver, literals) => {
        const propagator = new GroupCounts(solver.trail, grid);
        for (const { root, count, isConditional } of counts)
          propagator.add({ literals, root, count, when: isConditional ? literals[root] : TRUE });
      },
      (areas) =>
        counts.every(
          ({ root, count, isConditional }) =>
            (isConditional && !areas.flat().includes(root)) || countAt(areas, root) === count,
        ),
    );
  });
  fc.assert(property, runs(80));
});

test('NoRectangles allows exactly the fillings in which no area is a rectangle', () => {
  const property = fc.property(boards, (board) => {
    const { grid } = board;
    const isRectangle = (area) =>
      area.length ===
      new Set(area.map((cell) => grid.row(cell))).size * new Set(area.map((cell) => grid.column(cell))).size;
    const kept = areasOf(board)
      .filter((area) => !isRectangle(area))
      .flat();
    compare(
      { ...board, filling: grid.map((cell) => kept.includes(cell)) },
      (solver, literals) => new NoRectangles(solver.trail, grid, literals),
      (areas) => !areas.some(isRectangle),
    );
  });
  fc.assert(property, runs(80));
});

test('SizedArea allows exactly one area of its size, or none', () => {
  const property = fc.property(boards, (board) => {
    const [area = [0]] = areasOf(board).sort((first, second) => second.length - first.length);
    compare(
      { ...board, filling: board.grid.map((cell) => area.includes(cell)) },
      (solver, literals) => new SizedArea(solver, board.grid, literals, area.length),
      (areas) => areas.length <= 1 && areas.every(({ length }) => length === area.length),
    );
  });
  fc.assert(property, runs(200));
});

test('GroupSizes allows exactly the fillings whose groups are within bounds', () => {
  const property = fc.property(boards, (board) => {
    const least = areasOf(board)[0]?.length ?? 1;
    const most = board.roll < 60 ? least : least + (board.roll % 30);
    const fits = ({ length }) => length >= least && length <= most;
    const kept = areasOf(board).filter(fits).flat();
    compare(
      { ...board, filling: board.grid.map((cell) => kept.includes(cell)) },
      (solver, literals) =>
        new GroupSizes(solver.trail, board.grid, [{ literals: Int32Array.from(literals), least, most }]),
      (areas) => areas.every(fits),
    );
  });
  fc.assert(property, runs(200));
});

test('Islands allows exactly the fillings with one fitting seed in each area', () => {
  const property = fc.property(boards, (board) => {
    const seeds = areasOf(board).map((area, index) => ({
      cell: area[board.roll % area.length],
      size: (board.roll + index) % 4 === 0 ? undefined : area.length,
    }));
    const isIsland = (area) => {
      const own = seeds.filter(({ cell }) => area.includes(cell));
      return own.length === 1 && (own[0].size ?? area.length) === area.length;
    };
    compare(
      board,
      (solver, literals) => new Islands(solver, board.grid, literals, seeds),
      (areas) => areas.length === seeds.length && areas.every(isIsland),
    );
  });
  fc.assert(property, runs(200));
});
