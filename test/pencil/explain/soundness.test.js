// No technique loses a solution, whatever the rules beside it. Wider: RUNS=10 npx vitest run soundness
import { expect, test } from 'vitest';
import { UNLIMITED } from '../../../src/base/budget.ts';
import { format } from '../../../src/index.ts';
import { DEAREST } from '../../../src/pencil/core/technique.ts';
import { Deducer } from '../../../src/pencil/explain/deducer.ts';
import { Formula } from '../../../src/pencil/solve/formula.ts';
import { Statements } from '../../../src/pencil/solve/statements.ts';
import { obeys } from '../../../src/pencil/solve/trials.ts';
import { registryOf } from '../../../src/workshop/built-in.ts';
import { typeNames } from '../../support/examples.js';
import { boardOf, plantedSquare, thinned } from '../../support/pencil/boards.js';
import { RUNS, randomFor } from '../../support/runs.js';

const VARIANTS = [
  'nurikabe with holes',
  'nurikabe with liars',
  'nurikabe without no-pools',
  'heyawake with holes',
  'heyawake with off-by-one',
  'lits with holes',
  'lits without no-pools',
  'shimaguni without no-shaded-crossing',
  'kurodoko with holes',
  'tapa with liars',
  'akari with cipher',
  'fillomino with holes',
  'hitori without shaded-apart',
  'star-battle without stars-apart',
  'sudoku with killer-cages',
];
const MOST_STEPS = 20_000;

/** Whether some answer of the rules alone has all the given statements, and lacks one of the deduced. */
function losesSolution(ruleSet, board, answer, given, deduced) {
  const detail = Math.max(...ruleSet.layers.map((layer) => layer.detailOf?.(answer, board) ?? 0));
  const formula = new Formula(ruleSet, board, UNLIMITED, { detail });
  formula.constrain();
  const statements = new Statements(formula);
  for (const statement of given) formula.solver.addClause([statements.literalOf(statement)]);
  formula.solver.addClause(deduced.map((statement) => statements.literalOf(statement ^ 1)));
  return formula.solver.run(MOST_STEPS) === 'satisfiable';
}

/** Gives away one mark of the answer after another, and has techniques of every cost speak in between. */
function solveWithHelp(puzzle, answer, random) {
  const { ruleSet } = puzzle.type;
  const board = boardOf(puzzle);
  const deducer = new Deducer(ruleSet, board, answer, UNLIMITED);
  const { statements, formula } = deducer;
  const given = [];
  for (;;) {
    // The dearest come first, or cheaper ones would leave them nothing to say.
    for (let cost = DEAREST.hard; cost > 0; cost--) deducer.useTechnique(cost - 1, cost);
    const deduced = statements.literals.slice(0, statements.notesFrom).flatMap((literal, mark) => {
      const value = formula.solver.trail.value[literal];
      return value === 0 ? [] : 2 * mark + Number(value < 0);
    });
    const wrong = deduced.filter((statement) => statements.factIn(answer, statement >> 1) === (statement % 2 === 1));
    const isSound = deducer.isConsistent && wrong.length === 0;
    if (!isSound || losesSolution(ruleSet, board, answer, given, deduced))
      expect.fail(
        `${format(puzzle)}\nafter: ${given.map((statement) => JSON.stringify(statements.asData(statement)))}`,
      );
    const open = deducer.open().filter((mark) => statements.factIn(answer, mark) !== undefined);
    if (open.length === 0) return deduced.length;
    for (const mark of random.shuffled(open).slice(0, 1 + (open.length >> 3))) {
      given.push(2 * mark + Number(!statements.factIn(answer, mark)));
      deducer.affirm(given.at(-1));
    }
  }
}

test.each([...typeNames('pencil'), ...VARIANTS])('the techniques of %s lose no solution', (name) => {
  const random = randomFor(name);
  for (let count = 0; count < RUNS; count++) {
    const found = plantedSquare(registryOf().require(name), [6, 7, 8], random);
    const fewer = thinned(found, random.pick([30, 60]), random);
    // A row may have lost its liar.
    const puzzle = obeys(fewer.type.ruleSet, boardOf(fewer), found.answer) ? fewer : found.puzzle;
    expect(solveWithHelp(puzzle, found.answer, random)).toBeGreaterThan(0);
  }
});
