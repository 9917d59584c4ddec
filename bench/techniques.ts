// Holds the techniques against the solutions of the published puzzles that are too large to explain in good time.
import { UNLIMITED } from '../src/base/budget.ts';
import { check, type Puzzle } from '../src/index.ts';
import { ClueSheet } from '../src/pencil/core/clue-sheet.ts';
import { Deducer, REACH } from '../src/pencil/explain/deducer.ts';
import { hasStrayed } from '../src/pencil/explain/wrong-technique.ts';
import { answersOf } from '../src/pencil/solve/trials.ts';
import type { PencilType } from '../src/pencil/type.ts';
import type { Case } from './cases.ts';
import { showProgress } from './measure.ts';
import { MOST_CELLS, publishedOf } from './paths.ts';

/** Where no technique applies, the solution supplies one in so many of the marks that are open. */
const SUPPLIED = 20;

/** Long what-ifs and searches take most of a path's time, and are no techniques, so the solution stands in for them. */
function marksAgainstSolution(puzzle: Puzzle): boolean {
  const { ruleSet } = puzzle.type as PencilType;
  const board = new ClueSheet(ruleSet, puzzle).board();
  const [solution] = answersOf(ruleSet, board, 1, UNLIMITED);
  const deducer = new Deducer(ruleSet, board, solution, UNLIMITED);
  while (deducer.isConsistent && !deducer.isSolved()) {
    if (deducer.sweep(REACH.easy) || deducer.useTechnique()) continue;
    for (const mark of deducer.open().filter((_, index) => index % SUPPLIED === 0))
      deducer.affirm(2 * mark + Number(!deducer.statements.factIn(solution, mark)));
  }
  return hasStrayed(deducer, solution);
}

export function holdTechniques(cases: readonly Case[]): void {
  const large = publishedOf(cases).filter(
    ({ puzzle }) => puzzle.rows * puzzle.columns > MOST_CELLS && check(puzzle).verdict === 'unique',
  );
  const wrong = large.filter(({ puzzle }, index) => {
    showProgress(index + 1, large.length);
    return marksAgainstSolution(puzzle);
  });
  const names = wrong.map(({ id }) => id).join(', ');
  console.log(`On ${large.length} larger boards, techniques mark against the solution in ${wrong.length}. ${names}`);
  if (wrong.length > 0) process.exitCode = 1;
}
