// The forest's deductions one by one, on graphs too large to list. Its models are compared in the builder's tests.
import { expect, test } from 'vitest';
import { IntegerStack } from '../../src/base/integer-stack.ts';
import { Forest } from '../../src/sat/forest.ts';
import { not } from '../../src/sat/literal.ts';
import { Solver } from '../../src/sat/solver.ts';
import { RUNS, randomFor, range } from '../support/runs.js';

const NODES = 12;
const VARIABLES = 22;

/** A cycle whose rises cancel does not count. */
function hasCycle(edges, holds) {
  let trees = range(0, NODES - 1);
  let heights = trees.map(() => 0);
  return edges.some(({ from, to, literal, rise }) => {
    if (!holds(literal)) return false;
    const [one, other] = [trees[from], trees[to]];
    const excess = heights[to] - heights[from] - rise;
    heights = heights.map((height, node) => (trees[node] === one ? height + excess : height));
    trees = trees.map((tree) => (tree === one ? other : tree));
    return one === other && excess !== 0;
  });
}

const itemsOf = (stack) => [...stack.items.subarray(0, stack.size)];

test.each(['without', 'with'])(
  '%s rises, it rules out each edge that would close a cycle, and explains that by earlier edges',
  (rises) => {
    const random = randomFor('forest');
    let explained = 0;
    let conflicts = 0;
    for (let run = 0; run < 60 * RUNS; run++) {
      const solver = new Solver();
      const { trail } = solver;
      const variables = range(1, VARIABLES).map(() => solver.addVariables(1));
      // Some literals stand for two edges, and some for another edge when they are false, as in Slant.
      const literals = [...variables, ...range(1, 8).map(() => random.pick(variables) ^ random.below(2))];
      const edges = literals.map((literal) => {
        const [from, to] = random.shuffled(range(0, NODES - 1));
        return { from, to, literal, rise: rises === 'with' ? random.below(2) : undefined };
      });
      new Forest(trail, NODES, edges);
      const holds = (literal) => trail.value[literal] > 0;

      for (let turn = 0; turn < 25; turn++) {
        const open = literals.filter((literal) => trail.value[literal] === 0);
        if (open.length === 0 || (trail.depth > 0 && random.chance(20))) {
          solver.retract();
          continue;
        }
        const start = trail.size;
        if (!solver.suppose(random.pick(open))) {
          const conflict = itemsOf(trail.conflict);
          expect([conflict.every(holds), hasCycle(edges, (literal) => conflict.includes(literal))]).toEqual([
            true,
            true,
          ]);
          conflicts++;
          solver.retract();
          continue;
        }
        const present = edges.filter(({ literal }) => holds(literal));
        const wouldClose = (edge) => trail.value[edge.literal] === 0 && hasCycle([...present, edge], () => true);
        expect([hasCycle(edges, holds), edges.filter(wouldClose)]).toEqual([false, []]);
        for (let position = start + 1; position < trail.size; position++) {
          const stack = new IntegerStack();
          solver.addCauses(trail.literals[position], stack);
          const causes = itemsOf(stack);
          const supposed = [...causes, not(trail.literals[position])];
          expect(causes.every((cause) => trail.heldBefore(cause, position))).toBe(true);
          expect(hasCycle(edges, (literal) => supposed.includes(literal))).toBe(true);
          explained++;
        }
      }
    }
    expect(explained).toBeGreaterThan(300 * RUNS);
    expect(conflicts).toBeGreaterThan(10 * RUNS);
  },
);
