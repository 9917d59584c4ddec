import type { Allowance } from '../../base/budget.ts';
import type { Point } from '../../base/grid.ts';
import type { Difficulty } from '../../core/making.ts';
import type { Analysis, Work } from '../../core/puzzle-type.ts';
import type { Place } from '../../picture/picture.ts';
import type { Answer } from '../core/answer.ts';
import { ClueForms } from '../core/clue-forms.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import type { AnswerKey } from '../keys/answer-keys.ts';
import { Survey } from '../solve/survey.ts';
import { differing, isOnlyAnswer, obeys } from '../solve/trials.ts';
import { Demands } from './clash.ts';
import { type Deduction, Path } from './path.ts';

const STEPS_PER_CLOCK = 256;

/** A clue by its text and its cell. One that is in no cell has the nearest, and its place in words. */
export interface NamedClue {
  readonly cell: Point;
  readonly clue: string;
  /** For a clue that is in no cell: where it is in words, and on the lattice of half cells. */
  readonly place?: string;
  readonly at?: Place;
  /** In a solver's words: `the white circle at r1c2`. */
  readonly name: string;
}

function namedClue(sheet: ClueSheet, slot: number): NamedClue {
  const { slots, texts, size } = sheet;
  return {
    cell: sheet.point(slots.cellOf(slot)),
    clue: texts.clues[slot],
    ...(slot >= size && { place: slots.name(slot), at: slots.get(slot).place }),
    name: slots.nameClue(slot, texts.clues[slot]),
  };
}

export interface PencilAnalysis extends Analysis {
  /** Of an ambiguous puzzle: the cells in which its solutions differ. */
  open?: Point[];
  /** Of an impossible one: clues, and regions by their first cells, that cannot all hold. */
  clash?: NamedClue[];
  clashingRegions?: Point[];
  difficulty?: Difficulty;
  /** How much looking and thinking its path takes. */
  score?: number;
  path?: Deduction[];
  /** Those that the path uses, the easiest first. */
  techniques?: { name: string; says: string }[];
  /** Each clue that could by itself give way to a weaker one, or to none. */
  spare?: (NamedClue & { weaker: string })[];
  weakKey?: boolean;
}

/** A key is weak if it is known before the first step that is not easy, or halfway through a path that has none. */
function isKeyWeak(sheet: ClueSheet, key: AnswerKey, solution: Answer, path: Path): boolean | undefined {
  const board = sheet.board();
  if (!key.isKnown || key.of(solution, board) === undefined) return undefined;
  const { steps } = path;
  const first = steps.findIndex(({ grade }) => grade !== 'easy');
  return key.isKnown(path.answerAfter(steps.slice(0, first < 0 ? steps.length >> 1 : first)), board);
}

function* explainUnique(
  sheet: ClueSheet,
  key: AnswerKey | undefined,
  solution: Answer,
  analysis: PencilAnalysis,
  allow: Allowance,
): Generator<void> {
  const { ruleSet, texts } = sheet;
  const path = new Path(sheet, solution, allow);
  yield* path.follow();
  analysis.difficulty = path.difficulty;
  analysis.score = path.score;
  analysis.path = path.steps;
  analysis.techniques = path.techniques.map(({ name, says }) => ({ name, says }));
  const isWeak = key && isKeyWeak(sheet, key, solution, path);
  if (isWeak !== undefined) analysis.weakKey = isWeak;
  const forms = new ClueForms(sheet);
  analysis.spare = [];
  for (const [slot, clue] of texts.clues.entries()) {
    const weaker = forms.weaker(slot, clue).find((text) => {
      const board = sheet.board({ ...texts, clues: texts.clues.with(slot, text) });
      return obeys(ruleSet, board, solution) && isOnlyAnswer(ruleSet, board, solution, allow);
    });
    if (weaker !== undefined) analysis.spare.push({ ...namedClue(sheet, slot), weaker });
  }
}

function* explainAny(
  sheet: ClueSheet,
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
  for (const clash of new Demands(sheet, new ClueForms(sheet), allow).clashes()) {
    const { count } = sheet.slots;
    analysis.clash = clash.filter((demand) => demand < count).map((slot) => namedClue(sheet, slot));
    const regions = clash.filter((demand) => demand >= count).map((demand) => board.regions[demand - count]);
    if (sheet.texts.regions) analysis.clashingRegions = regions.map(([first]) => board.point(first));
    yield;
  }
}

/** Fills in `analysis` as it goes. */
export function explainPencil(
  sheet: ClueSheet,
  key: AnswerKey | undefined,
  analysis: Analysis,
  allow: Allowance,
): Work {
  const work = explainAny(sheet, key, analysis, allow);
  return { run: () => (work.next().done ? 'done' : 'paused') };
}
