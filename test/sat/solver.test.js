import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { OutOfBudget, UNLIMITED } from '../../src/base/budget.ts';
import { IntegerStack } from '../../src/base/integer-stack.ts';
import { Counts } from '../../src/sat/counts.ts';
import { Hunches } from '../../src/sat/hunches.ts';
import { not, TRUE } from '../../src/sat/literal.ts';
import { Solver } from '../../src/sat/solver.ts';
import { truthTable } from '../../src/sat/truth-table.ts';
import { allModels, finish } from '../support/models.js';
import { beforeEachRun } from '../support/postponed.js';
import { range, runs } from '../support/runs.js';

const VARIABLES = 10;
// The constants are among the literals, and a clause may repeat a literal or hold both signs.
const literal = fc.noBias(fc.nat(2 * VARIABLES + 1));
const clauses = fc.array(fc.array(literal, { minLength: 2, maxLength: 4 }), { maxLength: 45, size: 'max' });
const holdsIn = (bits) => (own) => (((bits << 1) | 1) >> (own >> 1)) % 2 !== own % 2;
const assignmentsWhere = (test) => range(0, 2 ** VARIABLES - 1).filter((bits) => test(holdsIn(bits)));

function solverFor(own) {
  const solver = new Solver(1);
  const first = solver.addVariables(VARIABLES);
  for (const clause of own) solver.addClause(clause);
  return { solver, literals: range(0, VARIABLES - 1).map((index) => first + 2 * index) };
}

/** More pigeons than holes: small, and hard enough for restarts and for clauses to be dropped. */
function pigeons(count, holes, allow) {
  const solver = new Solver(1, allow);
  const sits = range(1, count).map(() => range(1, holes).map(() => solver.addVariables(1)));
  for (const [index, own] of sits.entries()) {
    solver.addClause(own);
    for (const other of sits.slice(0, index))
      for (const hole of own.keys()) solver.addClause([not(own[hole]), not(other[hole])]);
  }
  return solver;
}

describe('the solver agrees with brute force', () => {
  test('on the models of random clauses, however short its runs are', () => {
    const property = fc.property(clauses, fc.constantFrom(1, 3, 1000), (own, steps) => {
      const { solver, literals } = solverFor(own);
      expect(allModels(solver, literals, steps)).toEqual(
        assignmentsWhere((holds) => own.every((clause) => clause.some(holds))),
      );
    });
    fc.assert(property, runs(300));
  });

  test('whatever its hunches are, and tries the first of them first', () => {
    const hunch = fc.array(literal, { minLength: 1, maxLength: 3 });
    const property = fc.property(clauses, fc.array(hunch, { minLength: 1, maxLength: 3 }), (own, guesses) => {
      beforeEachRun();
      const { solver, literals } = solverFor(own);
      const hunches = new Hunches(solver);
      for (const guess of guesses) hunches.add(guess);
      const isModel = (holds) => own.every((clause) => clause.some(holds));
      const isRight = assignmentsWhere((holds) => isModel(holds) && guesses[0].every(holds)).length > 0;
      if (finish(solver) === 'satisfiable') expect(guesses[0].every((one) => solver.holds(one))).toBe(isRight);
      expect(allModels(solver, literals)).toEqual(assignmentsWhere(isModel));
    });
    fc.assert(
      property.afterEach(() => void vi.restoreAllMocks()),
      runs(100),
    );
  });

  test('under assumptions, of which it names a subset that fails', () => {
    const property = fc.property(
      clauses,
      fc.array(fc.array(literal, { maxLength: 6 }), { maxLength: 6 }),
      (own, rounds) => {
        const { solver } = solverFor(own);
        const isPossible = (assumed) =>
          assignmentsWhere((holds) => assumed.every(holds) && own.every((clause) => clause.some(holds))).length > 0;
        for (const assumed of rounds) {
          solver.assume(assumed);
          const outcome = finish(solver, 2);
          expect(outcome).toBe(isPossible(assumed) ? 'satisfiable' : 'unsatisfiable');
          if (outcome === 'satisfiable') expect(assumed.every((one) => solver.holds(one))).toBe(true);
          else {
            expect(assumed).toEqual(expect.arrayContaining(solver.failedAssumptions));
            expect(isPossible(solver.failedAssumptions)).toBe(false);
          }
        }
      },
    );
    fc.assert(property, runs(200));
  });

  test('on a table that may force one of its places both ways at once', () => {
    const [one, other, third, forced] = [0, 2, 4, 8];
    const table = truthTable([
      [not(one), not(forced)],
      [not(other), not(third), forced],
    ]);
    const uses = fc.array(fc.array(literal, { minLength: 5, maxLength: 5 }), { maxLength: 20, size: 'max' });
    const property = fc.property(uses, (own) => {
      const { solver, literals } = solverFor([]);
      for (const places of own) solver.addTable(table, places);
      const stated = own.flatMap((places) =>
        table.clauses.map((clause) => clause.map((place) => places[place >> 1] ^ (place & 1))),
      );
      expect(allModels(solver, literals)).toEqual(
        assignmentsWhere((holds) => stated.every((clause) => clause.some(holds))),
      );
    });
    fc.assert(property, runs(200));
  });

  test('on guarded limits to how many literals hold', () => {
    const limit = fc.record({
      most: fc.integer({ min: -1, max: 6 }),
      literals: fc.array(literal, { maxLength: 11, size: 'max' }),
      guard: fc.oneof(fc.constant(TRUE), literal),
    });
    const property = fc.property(fc.array(limit, { maxLength: 6 }), (limits) => {
      const { solver, literals } = solverFor([]);
      const counts = new Counts(solver);
      for (const own of limits) counts.atMost(own.most, own.literals, own.guard);
      const obeys = (holds) =>
        limits.every((own) => !holds(own.guard) || own.literals.filter(holds).length <= own.most);
      expect(allModels(solver, literals)).toEqual(assignmentsWhere(obeys));
    });
    fc.assert(property, runs(300));
  });

  test('on guarded counts of a few literals, which are looked up in tables', () => {
    const count = fc.record({
      count: fc.nat(4),
      literals: fc.array(literal, { minLength: 3, maxLength: 6 }),
      guard: fc.oneof(literal, fc.constant(TRUE)),
    });
    const property = fc.property(fc.array(count, { maxLength: 6 }), (stated) => {
      const { solver, literals } = solverFor([]);
      const counts = new Counts(solver);
      for (const own of stated) counts.exactly(own.count, own.literals, own.guard);
      const obeys = (holds) =>
        stated.every((own) => !holds(own.guard) || own.literals.filter(holds).length === own.count);
      expect(allModels(solver, literals)).toEqual(assignmentsWhere(obeys));
    });
    fc.assert(property, runs(300));
  });
});

describe('dormant clauses', () => {
  const valuesOf = ({ solver, literals }) => literals.map((own) => solver.trail.value[own]);

  test('force nothing until they are woken, then all that others would, and nothing after that', () => {
    const long = fc.array(
      fc.uniqueArray(fc.integer({ min: 2, max: 2 * VARIABLES + 1 }), { minLength: 2, maxLength: 3 }),
    );
    const property = fc.property(long, fc.array(literal, { maxLength: 5 }), (own, supposed) => {
      const [sleeping, waking] = [solverFor([]), solverFor(own)];
      sleeping.solver.dormantly(() => own.map((clause) => sleeping.solver.addClause(clause)));
      const given = new Set();
      for (const { solver } of [sleeping, waking]) solver.deduce();
      for (const next of supposed) {
        if (waking.solver.trail.value[next] !== 0) continue;
        const holds = waking.solver.suppose(next);
        sleeping.solver.wake();
        expect(sleeping.solver.suppose(next)).toBe(holds);
        if (!holds) return;
        expect(valuesOf(sleeping)).toEqual(valuesOf(waking));
        sleeping.solver.retract();
        sleeping.solver.suppose(next);
        expect(sleeping.solver.trail.size).toBe(1 + given.add(next).size);
      }
    });
    fc.assert(property, runs(300));
  });
});

test('a long search stays right', () => {
  expect(finish(pigeons(9, 8))).toBe('unsatisfiable');
  expect(finish(pigeons(9, 9))).toBe('satisfiable');
});

test('a run pauses when its steps are spent', () => {
  expect(pigeons(9, 8).run(500)).toBe('paused');
});

test('an allowance can refuse memory', () => {
  let left = 100_000;
  const allow = (bytes) => {
    left -= bytes;
    if (left < 0) throw new OutOfBudget('memory');
  };
  expect(() => finish(pigeons(12, 11, allow))).toThrow(OutOfBudget);
});

test('a list that reasons point into runs out of memory before their bits do', () => {
  const stack = new IntegerStack(UNLIMITED, 300);
  for (const item of range(0, 299)) stack.push(item);
  expect(() => stack.push(300)).toThrow(OutOfBudget);
  expect([...stack.items]).toEqual(range(0, 299));
});
