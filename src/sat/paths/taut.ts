// Clauses that no rule implies. Each forbids only layouts in which one path could be made shorter, or moved up.
import { type Direction, DOWN, LEFT, RIGHT, UP } from '../../base/grid.ts';
import { FALSE, type Literal, not } from '../literal.ts';
import type { PathEncoding } from './encoding.ts';

/** Visits each 2 x 2 block that a line could go round, with its cells clockwise from the top left, and the step after each. */
function eachBlock(encoding: PathEncoding, visit: (cells: number[], steps: Literal[]) => void): void {
  const { grid } = encoding.problem;
  for (let cell = 0; cell < grid.size; cell++) {
    if (encoding.step(cell, RIGHT) === FALSE || encoding.step(cell, DOWN) === FALSE) continue;
    const cells = [cell, cell + 1, cell + 1 + grid.columns, cell + grid.columns];
    const steps = cells.map((member, index) => encoding.step(member, ((RIGHT + index) & 3) as Direction));
    if (!steps.includes(FALSE)) visit(cells, steps);
  }
}

/** No path runs beside itself. */
export function forbidTouching(encoding: PathEncoding): void {
  const { solver, named, ownNames } = encoding;
  encoding.problem.grid.eachPair((from, to, direction) => {
    const step = encoding.step(from, direction);
    if (step === FALSE) return;
    for (const name of ownNames) solver.addClause([not(named[from][name]), not(named[to][name]), step]);
  });
  eachBlock(encoding, (_cells, steps) => {
    for (const open of steps.keys()) solver.addClause(steps.toSpliced(open, 1).map(not));
  });
}

/**
 * No corner could move up into an empty cell. As no path turns back, a line in the cell across a corner has a like
 * corner there, so corners stand in diagonal chains, and those that open upwards hang from an end.
 */
function chainCorners(encoding: PathEncoding): void {
  const { solver, visits, problem } = encoding;
  const isEnd = new Set(problem.ends.map(({ cell }) => cell));
  const corners = new Map<number, Literal>();
  /** A cell is the corner of this rank in a block, with both of its steps in that block. */
  const cornerAt = (cell: number, rank: number): Literal => {
    let corner = corners.get(4 * cell + rank);
    if (corner !== undefined) return corner;
    corner = solver.addVariables(1);
    corners.set(4 * cell + rank, corner);
    const steps = [RIGHT, DOWN].map((way) => encoding.step(cell, ((way + rank) & 3) as Direction));
    for (const step of steps) solver.addClause([not(corner), step]);
    solver.addClause([corner, ...steps.map(not)]);
    return corner;
  };
  eachBlock(encoding, (cells) => {
    cells.forEach((cell, rank) => {
      const across = cells[rank ^ 2];
      if (isEnd.has(cell) || isEnd.has(across)) return;
      const isEmpty = across < cell ? FALSE : not(visits[across]);
      solver.addClause([not(cornerAt(cell, rank)), cornerAt(across, rank), isEmpty]);
    });
  });
}

/** No path sees itself along a row or a column, over empty cells. */
function forbidStraightGaps(encoding: PathEncoding, name: number): void {
  const { solver, visits, named } = encoding;
  const { grid } = encoding.problem;
  for (const way of [LEFT, UP] as const) {
    /** By cell: it is empty, and the first line that it sees this way is the path's. */
    const sees = grid.map(() => FALSE);
    for (let cell = 0; cell < grid.size; cell++) {
      if (encoding.step(cell, way) === FALSE) continue;
      const back = grid.sides[4 * cell + way];
      sees[cell] = solver.addVariables(1);
      solver.addClause([not(sees[back]), not(named[cell][name])]);
      for (const seen of [sees[back], named[back][name]]) solver.addClause([sees[cell], visits[cell], not(seen)]);
    }
  }
}

/** A path that touches itself at a corner goes straight round that, unless both ways round are taken. */
function forbidDiagonalGaps(encoding: PathEncoding): void {
  const { solver, visits, named, ownNames } = encoding;
  eachBlock(encoding, (cells) => {
    cells.forEach((gap, rank) => {
      const [one, across, other] = [1, 2, 3].map((turn) => named[cells[(rank + turn) & 3]]);
      for (const name of ownNames) solver.addClause([visits[gap], not(one[name]), not(other[name]), across[name]]);
    });
  });
}

/** Short cuts over empty cells are looked for only after so many conflicts. */
export function keepTaut(encoding: PathEncoding, patience: number): void {
  const { solver, problem, ownNames } = encoding;
  const forbidGaps = (): void => {
    forbidDiagonalGaps(encoding);
    for (const name of ownNames) {
      solver.trail.spend(problem.grid.size);
      forbidStraightGaps(encoding, name);
    }
  };
  forbidTouching(encoding);
  chainCorners(encoding);
  if (patience === 0) forbidGaps();
  else solver.afterConflicts(patience, forbidGaps);
}
