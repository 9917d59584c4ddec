// Areas that may lie anywhere and be of any size, as clauses.
import type { Grid } from '../../base/grid.ts';
import { FALSE, type Literal, not, TRUE } from '../../sat/literal.ts';
import type { SizedAreas } from '../core/builder.ts';
import { groupRound } from './areas.ts';
import { type Bits, requireBetween, sumOf, widthOf } from './binary.ts';
import type { Cnf } from './cnf.ts';
import type { Counting } from './counting.ts';
import { Components, linksOfGrid } from './elimination.ts';

/** Solvers are slow to see through binary sums. Areas up to these sizes are also counted round each cell, or each given. */
const COUNTED_ANYWHERE = 3;
const COUNTED_ROUND_GIVENS = 25;

/** Each node hands its count on to one later node of its component, so that the last has the size of the whole. */
function gatherCounts(cnf: Cnf, { steps }: Components): Bits[] {
  const counts = steps.map((): Bits => [TRUE]);
  const most = steps.map(() => 1);
  const turns = new Map(steps.map(({ node }, turn) => [node, turn]));
  const turnOf = (node: number): number => turns.get(node) as number;
  // Whichever node takes a count, the first that could have taken it comes to have all that node's later neighbours.
  for (const { node, later } of steps) {
    if (later.length > 0) most[steps[Math.min(...later.map(turnOf))].node] += most[node];
  }
  for (const { node, later, ways } of steps) {
    let isHandedOn = FALSE;
    later.forEach((next, index) => {
      const takes = cnf.and([ways[index], not(isHandedOn)]);
      const share = counts[node].map((bit) => cnf.and([bit, takes]));
      const width = Math.min(widthOf(most[next]), Math.max(counts[next].length, share.length) + 1);
      counts[next] = sumOf(cnf, counts[next], share, width);
      isHandedOn = cnf.or([isHandedOn, ways[index]]);
    });
  }
  return counts;
}

function areOfOneKind(cnf: Cnf, kinds: readonly SizedAreas[], one: number, other: number): Literal {
  const alike = cnf.fresh();
  cnf.clause([not(alike), ...kinds.map(({ literals }) => literals[one])]);
  for (const { literals } of kinds) {
    cnf.equal(literals[one], literals[other], [alike]);
    cnf.clause([not(literals[one]), not(literals[other]), alike]);
  }
  return alike;
}

export function sizeAreas(cnf: Cnf, counting: Counting, grid: Grid, kinds: readonly SizedAreas[]): void {
  const links = linksOfGrid(grid, (from, to) => areOfOneKind(cnf, kinds, from, to));
  const components = new Components(cnf, grid.size, links);
  const counts = gatherCounts(cnf, components);
  const sizes = grid.map(() => Array.from({ length: widthOf(grid.size) }, () => cnf.fresh()));
  for (const { from, to, literal } of links)
    for (const [place, bit] of sizes[from].entries()) cnf.equal(bit, sizes[to][place], [literal]);
  for (const cell of grid.cells()) {
    for (const [place, bit] of sizes[cell].entries())
      cnf.equal(bit, counts[cell][place] ?? FALSE, [components.isLast[cell]]);
    for (const { literals, least, most } of kinds) {
      const literal = cnf.known(literals[cell]);
      if (literal === FALSE) continue;
      requireBetween(cnf, sizes[cell], least, most, literal);
      if (least === most && most <= (literal === TRUE ? COUNTED_ROUND_GIVENS : COUNTED_ANYWHERE))
        counting.exactly(most, [...groupRound(cnf, grid, cell, most, literals, literal).values()], literal);
    }
  }
}
