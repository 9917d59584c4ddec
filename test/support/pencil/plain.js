// The answers that the plain back end allows, found by a solver that has its clauses and no propagator.
import { UNLIMITED } from '../../../src/base/budget.ts';
import { plainFormula } from '../../../src/pencil/plain/plain-formula.ts';
import { not } from '../../../src/sat/literal.ts';
import { Solver } from '../../../src/sat/solver.ts';
import { finish } from '../models.js';

/** Up to `wanted` of those that have the `pins`, beside the given answers. Each is a bit for each statement. */
export function plainBeside(answers, ruleSet, board, wanted, pins = []) {
  const { cnf, statements } = plainFormula(ruleSet, board, UNLIMITED);
  const solver = new Solver();
  solver.addVariables(cnf.variableCount - 1);
  for (const clause of cnf.clauses()) solver.addClause([...clause]);
  for (const pin of pins) {
    const own = statements.filter(({ layer, index }) => layer === pin.layer && index === pin.index);
    for (const { value, literal } of own) solver.addClause([value === pin.value ? literal : not(literal)]);
    // A layer of two values has a literal for only one of them.
    const isUnstated = !own.some(({ value }) => value === pin.value);
    if (isUnstated && statements.some(({ layer, value }) => layer === pin.layer && value === pin.value))
      solver.addClause([]);
  }
  const found = [];
  while (found.length < wanted && finish(solver) === 'satisfiable') {
    found.push(statements.map(({ literal }) => Number(solver.holds(literal))).join(''));
    solver.addClause(statements.map(({ literal }) => (solver.holds(literal) ? not(literal) : literal)));
  }
  const bitsOf = (answer) =>
    statements.map(({ layer, index, value }) => Number(layer.valueIn(answer, index) === value)).join('');
  return { found: found.sort(), given: answers.map(bitsOf).sort() };
}
