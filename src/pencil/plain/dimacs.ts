// A formula in the DIMACS format, which all SAT solvers read.
import { formatSize } from '../../base/grid.ts';
import { type Literal, TRUE } from '../../sat/literal.ts';
import type { Board } from '../core/board.ts';
import { namePlace } from '../core/places.ts';
import type { PlainFormula, Statement } from './plain-formula.ts';

/** Lines are joined in batches, since millions of short strings take many times the room of their text. */
const LINES_PER_BATCH = 10_000;

const numberOf = (literal: Literal): number => ((literal >> 1) + 1) * (literal & 1 ? -1 : 1);

function meaningOf({ layer, index, value, literal }: Statement, board: Board): string {
  return `${numberOf(literal)}: ${namePlace(layer.places.at(index, board), board)} ${layer.say(value, true).one}`;
}

export function formatDimacs({ cnf, statements }: PlainFormula, board: Board, remark: string): string {
  const open = statements.filter(({ literal }) => literal !== TRUE);
  const shown = new Set(open.map(({ literal }) => Math.abs(numberOf(literal))));
  const comments = [
    `The solutions of a ${formatSize(board)} puzzle, as written by Mazewright.`,
    remark,
    'The literals below are the answer. Models that agree on them are one solution.',
    ...open.map((statement) => meaningOf(statement, board)),
    // This is how model counters are told which variables matter.
    `p show ${[...shown, 0].join(' ')}`,
  ];
  const batches = [
    comments.map((comment) => `c ${comment}\n`).join(''),
    `p cnf ${cnf.variableCount} ${cnf.clauseCount}\n`,
  ];
  const lines: string[] = [];
  const endBatch = (): void => {
    const batch = lines.splice(0).join('');
    cnf.allow(2 * batch.length);
    batches.push(batch);
  };
  for (const clause of cnf.clauses()) {
    let line = '';
    for (const literal of clause) line += `${numberOf(literal)} `;
    if (lines.push(`${line}0\n`) === LINES_PER_BATCH) endBatch();
  }
  endBatch();
  return batches.join('');
}
