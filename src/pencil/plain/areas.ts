// The area round one cell, as clauses.
import type { Grid } from '../../base/grid.ts';
import { FALSE, type Literal, not, TRUE } from '../../sat/literal.ts';
import type { Cnf } from './cnf.ts';

/** By cell: it is in the area. A cell that is not listed cannot be. */
export type Members = ReadonlyMap<number, Literal>;

/** The literal that an area goes on across a side, numbered as in `Grid.sides`, into the next cell. */
export type Crossing = (side: number, next: number) => Literal;

/** A walk among the members leads from the root to each of them, over no more than `most` cells. */
export function requireWalks(cnf: Cnf, grid: Grid, members: Members, root: number, most: number): void {
  const arrivals = new Map([...members.keys()].map((cell): [number, Literal[]] => [cell, []]));
  // By cell: a walk of the present length ends there.
  let ends = new Map([[root, members.get(root) as Literal]]);
  for (let length = 2; length <= Math.min(most, members.size); length++) {
    const before = ends;
    ends = new Map();
    for (const cell of new Set([...before.keys()].flatMap((end) => grid.around(end)))) {
      const member = members.get(cell);
      if (member === undefined || cell === root) continue;
      const arrives = cnf.fresh();
      cnf.define([not(arrives), member]);
      cnf.define([not(arrives), ...grid.around(cell).map((from) => before.get(from) ?? FALSE)]);
      arrivals.get(cell)?.push(arrives);
      ends.set(cell, arrives);
    }
  }
  for (const [cell, member] of members) if (cell !== root) cnf.clause([not(member), ...(arrivals.get(cell) ?? [])]);
}

function cellsInReach(cnf: Cnf, grid: Grid, root: number, most: number, crossing: Crossing): number[] {
  const lengths = new Map([[root, 1]]);
  for (const [cell, length] of lengths) {
    for (let side = 4 * cell; side < 4 * cell + 4 && length < most; side++) {
      const next = grid.sides[side];
      if (next >= 0 && !lengths.has(next) && cnf.known(crossing(side, next)) !== FALSE) lengths.set(next, length + 1);
    }
  }
  return [...lengths.keys()];
}

/**
 * All the cells that are joined to the root, or none unless `when` holds. An area that reaches further than one of `most`
 * cells can is forbidden. So is a side that cannot be crossed between two of its cells.
 */
export function areaRound(cnf: Cnf, grid: Grid, root: number, most: number, crossing: Crossing, when = TRUE): Members {
  const cells = cellsInReach(cnf, grid, root, most, crossing);
  const members = new Map(cells.map((cell) => [cell, cell === root ? when : cnf.fresh()]));
  for (const [cell, member] of members) {
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      const next = grid.sides[side];
      if (next >= 0 && next !== root) cnf.equal(crossing(side, next), members.get(next) ?? FALSE, [member]);
    }
  }
  requireWalks(cnf, grid, members, root, most);
  return members;
}

/** The same for the cells whose literals hold. The root's own literal plays no part. */
export function groupRound(
  cnf: Cnf,
  grid: Grid,
  root: number,
  most: number,
  literals: ArrayLike<Literal>,
  when = TRUE,
): Members {
  const members = areaRound(cnf, grid, root, most, (_side, next) => literals[next], when);
  for (const [cell, member] of members) if (cell !== root) cnf.clause([not(member), literals[cell]]);
  return members;
}
