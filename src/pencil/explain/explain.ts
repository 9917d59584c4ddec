import type { Allowance } from '../../base/budget.ts';
import type { Point } from '../../base/grid.ts';
import type { Analysis, Work } from '../../core/puzzle-type.ts';
import type { Answer } from '../core/answer.ts';
import { Vocabulary } from '../core/clue-forms.ts';
import type { Sheet } from '../core/sheet.ts';
import { answerAfter } from '../core/solution.ts';
import type { AnswerKey } from '../keys/answer-keys.ts';
import { Survey } from '../solve/survey.ts';
import { answersOf, differing, obeys } from '../solve/trials.ts';
import { Demands } from './clash.ts';
import { GRADES, type Grade } from './grade.ts';
import { Path, type Step } from './path.ts';

const STEPS_PER_CLOCK = 256;

export interface PencilAnalysis extends Analysis {
  /** Of an ambiguous puzzle: the cells in which its solutions differ. */
  open?: Point[];
  /** Of an impossible one: clues, and regions by their first cells, that cannot all hold. */
  clash?: { cell: Point; clue: string }[];
  clashingRegions?: Point[];
  difficulty?: Grade;
  path?: Step[];
  /** Each clue that could by itself give way to a weaker one, or to none. */
  spare?: { cell: Point; clue: string; weaker: string }[];
  weakKey?: boolean;
}

/** A key is weak if it is known before the first what-if, or halfway through a path that has none. */
function isKeyWeak(sheet: Sheet, key: AnswerKey, solution: Answer, { steps, given }: Path): boolean | undefined {
  const board = sheet.board();
  if (!key.isKnown || key.of(solution, board) === undefined) return undefined;
  const first = steps.findIndex(({ grade }) => grade !== 'easy');
  const marks = steps.slice(0, first < 0 ? steps.length >> 1 : first).flatMap((step) => step.marks);
  return key.isKnown(answerAfter([...given, ...marks], board, sheet.ruleSet), board);
}

function* explainUnique(
  sheet: Sheet,
  key: AnswerKey | undefined,
  solution: Answer,
  analysis: PencilAnalysis,
  allow: Allowance,
): Generator<void> {
  const { ruleSet, texts } = sheet;
  const path = new Path(sheet, solution, allow);
  yield* path.follow(solution);
  analysis.difficulty = GRADES.findLast((grade) => path.steps.some((step) => step.grade === grade)) ?? 'easy';
  analysis.path = path.steps;
  const isWeak = key && isKeyWeak(sheet, key, solution, path);
  if (isWeak !== undefined) analysis.weakKey = isWeak;
  const vocabulary = new Vocabulary(sheet);
  analysis.spare = [];
  for (const [cell, clue] of texts.grid.entries()) {
    const weaker = vocabulary.weaker(clue).find((text) => {
      const board = sheet.board({ ...texts, grid: texts.grid.with(cell, text) });
      return obeys(ruleSet, board, solution) && answersOf(ruleSet, board, 2, allow).length === 1;
    });
    if (weaker !== undefined) analysis.spare.push({ cell: sheet.point(cell), clue, weaker });
  }
}

function* explainAny(
  sheet: Sheet,
  key: AnswerKey | undefined,
  analysis: PencilAnalysis,
  allow: Allowance,
): Generator<void> {
  const { ruleSet } = sheet;
  const board = sheet.board();
  const survey = new Survey(ruleSet, undefined, board, Number.POSITIVE_INFINITY, allow);
  const { answers } = survey;
  const open = new Set<number>();
  for (let seen = 1; open.size < board.size && survey.run(STEPS_PER_CLOCK) === 'paused'; yield) {
    if (answers.length <= seen) continue;
    for (const cell of differing(ruleSet, board, answers[0], answers[seen++])) open.add(cell);
    analysis.open = board.cells((cell) => open.has(cell)).map((cell) => board.point(cell));
  }
  if (answers.length === 1) yield* explainUnique(sheet, key, answers[0], analysis, allow);
  if (answers.length > 0) return;
  for (const clash of new Demands(sheet, new Vocabulary(sheet), allow).clashes()) {
    const { grid, regions } = sheet.texts;
    analysis.clash = clash.flatMap((cell) => (cell < board.size ? { cell: board.point(cell), clue: grid[cell] } : []));
    const firstCells = clash.flatMap((demand) => (demand < board.size ? [] : board.regions[demand - board.size][0]));
    if (regions) analysis.clashingRegions = firstCells.map((cell) => board.point(cell));
    yield;
  }
}

/** Fills in `analysis` as it goes. */
export function explainPencil(sheet: Sheet, key: AnswerKey | undefined, analysis: Analysis, allow: Allowance): Work {
  const work = explainAny(sheet, key, analysis, allow);
  return { run: () => (work.next().done ? 'done' : 'paused') };
}
