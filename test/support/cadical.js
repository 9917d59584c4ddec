// The verdict of an outside solver, from nothing but the text of a DIMACS formula.
import { spawnSync } from 'node:child_process';

const SATISFIABLE = 10;
const UNSATISFIABLE = 20;

/** Undefined if so many seconds of CPU time were too few. */
export function isSatisfiable(input, seconds) {
  const command = `ulimit -t ${Math.ceil(seconds)}; exec cadical -q -n`;
  const { status, signal, stderr } = spawnSync('sh', ['-c', command], { input, encoding: 'utf8' });
  if (signal) return undefined;
  if (status !== SATISFIABLE && status !== UNSATISFIABLE) throw new Error(`cadical failed: ${stderr}`);
  return status === SATISFIABLE;
}

/** The formula with the opposite of its last clause, which therefore demands the solution that it left out. */
function demandingSolution(formula) {
  const last = formula.lastIndexOf('\n', formula.length - 2) + 1;
  const literals = formula.slice(last).trim().split(' ').slice(0, -1);
  const rest = formula
    .slice(0, last)
    .replace(/^(p cnf \d+) (\d+)$/m, (_, start, count) => `${start} ${Number(count) - 1 + literals.length}`);
  return rest + literals.map((literal) => `${-literal} 0\n`).join('');
}

/** `unique`, `multiple` or `none`, or undefined if it ran out of time. It is `wrong` if our solution is none. */
export function secondOpinion(formula, hasSolution, seconds) {
  const isOursRight = hasSolution && isSatisfiable(demandingSolution(formula), seconds);
  if (hasSolution && !isOursRight) return isOursRight === false ? 'wrong' : undefined;
  const hasAnother = isSatisfiable(formula, seconds);
  if (hasAnother === undefined) return undefined;
  if (hasSolution) return hasAnother ? 'multiple' : 'unique';
  return hasAnother ? 'wrong' : 'none';
}
