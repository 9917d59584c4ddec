import { not } from '../../src/sat/literal.ts';

export function finish(solver, steps = 1000) {
  let outcome = 'paused';
  while (outcome === 'paused') outcome = solver.run(steps);
  return outcome;
}

/** Every assignment to these literals that the solver allows, each as bits, in rising order. */
export function allModels(solver, literals, steps) {
  const models = [];
  while (finish(solver, steps) === 'satisfiable') {
    models.push(literals.reduce((bits, literal, index) => bits + (solver.holds(literal) ? 2 ** index : 0), 0));
    solver.addClause(literals.map((literal) => (solver.holds(literal) ? not(literal) : literal)));
  }
  return models.sort((first, second) => first - second);
}
