// The verdict on a draft, drawn on its board.

import { formatStop } from '../../base/grid.ts';
import type { Highlights } from '../../core/abilities.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { capitalised } from '../../core/says.ts';
import { tiesInWords } from '../../core/ties.ts';
import { cellPlace, differences, type Mark, type Picture } from '../../picture/picture.ts';
import { drawingOf } from '../../workshop/abilities/drawing.ts';
import { explainingOf } from '../../workshop/abilities/explaining.ts';
import { Budget } from '../../workshop/budget.ts';
import { check } from '../../workshop/check.ts';
import { goalNames } from '../../workshop/sheets.ts';
import { type CheckResult, hasAllowedTies } from '../../workshop/verdict.ts';
import { type Scene, sceneOf } from './scene.ts';
import { BUDGET, type Workbench } from './workbench.ts';

export interface Judgement {
  readonly tone: 'sound' | 'flawed' | 'undecided';
  readonly verdict: string;
  readonly details: readonly string[];
  /** The board with what was found drawn on it. */
  readonly scene: Scene;
  /** What cannot be drawn on the board itself. */
  readonly aside?: { readonly caption: string; readonly scene: Scene };
  /** The whole of `check --explain`. */
  readonly analysis?: readonly string[];
}

export interface Overlays {
  readonly solution: boolean;
  readonly traps: boolean;
}

function verdictOf({ verdict, length, shortCut, intended, flaws }: CheckResult): string {
  if (verdict === 'none') return 'no solution';
  if (shortCut) return `a short cut: ${length ?? 'fewer'} in place of ${intended?.length}`;
  if (verdict === 'undecided') return `undecided after ${BUDGET.timeout} seconds`;
  if (intended?.mistake) return 'the intended route breaks a rule';
  if (flaws.includes('multiple'))
    return length === undefined ? 'several solutions' : `several solutions, the shortest of length ${length}`;
  if (flaws.includes('intended-too-short'))
    return `nothing is as short as the intended ${intended?.length}: the length is ${length}`;
  if (verdict === 'multiple') return `several solutions of length ${length}, and ties are allowed`;
  return verdict === 'solvable'
    ? 'solvable, by descending for ever'
    : `one solution${length === undefined ? '' : `, of length ${length}`}`;
}

const highlightsOf = ({ type }: Puzzle, { analysis = {} }: CheckResult): Highlights =>
  explainingOf(type).highlights?.(analysis) ?? {};

function detailsOf(puzzle: Puzzle, result: CheckResult): string[] {
  const { intended = {}, key, depth, ties, solutions, also = [] } = result;
  const { mistake, parting } = intended;
  const { difficulty, score, open, clash, weakKey } = highlightsOf(puzzle, result);
  return [
    mistake &&
      `${mistake.move ? `Move ${mistake.move}: ` : ''}${mistake.rule}${mistake.problem ? ` (${mistake.problem})` : ''}`,
    parting && `It leaves the intended route at move ${parting.move}, from ${formatStop(parting.from)}.`,
    ties && tiesInWords(ties, hasAllowedTies(result), solutions[0]?.equations && 'equation'),
    open && `The ${open.length} marked cells can go more than one way.`,
    clash?.length && 'The marked clues clash.',
    difficulty && `Difficulty: ${difficulty}, with a score of ${score}`,
    depth !== undefined && `Least depth: ${depth}`,
    key && `Answer key: ${key}${weakKey ? ' (weak)' : ''}`,
    ...also.map((goalResult, goal) => `${goalNames(puzzle)[goal]}: ${verdictOf(goalResult)}`),
  ].filter((detail) => typeof detail === 'string');
}

/** Whether a solution leaves every clue where it is. */
function isOverlay(bare: Picture, solved: Picture): boolean {
  const marks = new Set(solved.marks.map((mark) => JSON.stringify(mark)));
  return bare.marks.every(
    (mark) => (mark.shape !== 'arrows' && mark.shape !== 'end') || marks.has(JSON.stringify(mark)),
  );
}

function drawn(
  bench: Workbench,
  text: string,
  result: CheckResult,
  overlays: Overlays,
): Pick<Judgement, 'scene' | 'aside'> {
  const puzzle = bench.puzzle(text);
  const drawing = drawingOf(puzzle.type);
  const {
    solutions: [first, second],
    intended = {},
    shortCut,
  } = result;
  const { open, clash } = highlightsOf(puzzle, result);
  const stops = intended.mistake?.cells ?? (intended.parting ? [intended.parting.from] : []);
  const isShown = first && (overlays.solution || shortCut);
  const [bare, solved] = [undefined, first].map((solution) => drawing.picture(puzzle, solution, stops));
  const fits = isShown && isOverlay(bare, solved);
  const rival = second && !shortCut ? drawing.picture(puzzle, second) : undefined;
  const places = open?.map(cellPlace) ?? clash ?? (rival && drawing.fillsGrid ? differences(solved, rival) : []);
  const traps = overlays.traps
    ? new Budget(BUDGET).within((allow) => explainingOf(puzzle.type).traps?.(puzzle, allow))
    : [];
  const { table, marks } = bench.editor(text).picture;
  const further: Mark[] = [
    ...places.map((at): Mark => ({ shape: 'highlight', at })),
    ...(traps ?? []),
    ...marks.filter(({ shape }) => shape === 'dot'),
  ];
  const scene = sceneOf({ ...(fits ? solved : bare), table }, further);
  const aside = (caption: string, picture: Picture): Pick<Judgement, 'scene' | 'aside'> => ({
    scene,
    aside: { caption, scene: sceneOf(picture) },
  });
  if (isShown && !fits) return aside(shortCut ? 'The short cut' : 'A solution', solved);
  if (intended.solution && (shortCut || intended.mistake))
    return aside('The intended route', drawing.picture(puzzle, intended.solution, stops));
  return rival && isShown ? aside('Another solution', rival) : { scene };
}

export const judging = (bench: Workbench) => ({
  judge(text: string, overlays: Overlays, explain = false): Judgement {
    const puzzle = bench.puzzle(text);
    const result = check(puzzle, { ...BUDGET, explain });
    const decidedTone = result.sound ? 'sound' : 'flawed';
    return {
      tone: result.sound === undefined ? 'undecided' : decidedTone,
      verdict: String(result.flaws) === 'also' ? 'A further goal is flawed' : capitalised(verdictOf(result)),
      details: detailsOf(puzzle, result),
      ...drawn(bench, text, result, overlays),
      analysis: result.analysis && explainingOf(puzzle.type).narrate(result.analysis, puzzle),
    };
  },
});
