// The verdict on a draft, drawn on its board.

import type { Explaining, Forced, Highlights } from '../../core/abilities.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { capitalised } from '../../core/says.ts';
import { cellPlace, differences, highlightsFor, type Mark, type Picture } from '../../picture/picture.ts';
import { drawingOf } from '../../workshop/abilities/drawing.ts';
import { editingOf } from '../../workshop/abilities/editing.ts';
import { explainingOf } from '../../workshop/abilities/explaining.ts';
import { Budget } from '../../workshop/budget.ts';
import { check } from '../../workshop/check.ts';
import type { CheckResult } from '../../workshop/verdict.ts';
import { type Scene, sceneOf } from './scene.ts';
import { detailsOf, type Marked, verdictOf } from './verdict-words.ts';
import { BUDGET, type Workbench } from './workbench.ts';

const DEDUCING = { ...BUDGET, timeout: 5 };
/** Where more of the board than this is open, marking it would only hide what is forced. */
const MOST_OPEN_SHARE = 1 / 3;

export interface Judgement {
  readonly tone: 'sound' | 'flawed' | 'undecided';
  readonly verdict: string;
  readonly details: readonly string[];
  /** The board with what was found drawn on it. */
  readonly scene: Scene;
  /** What cannot be drawn on the board itself. */
  readonly aside?: { readonly caption: string; readonly scene: Scene };
  /** Whether `deduce` has more to show. */
  readonly isDeducible: boolean;
  /** The whole of `check --explain`. */
  readonly analysis?: readonly string[];
}

export interface Overlays {
  readonly solution: boolean;
  readonly traps: boolean;
  /** Where there are several solutions, what the clues force takes the place of one of them. */
  readonly forced?: boolean;
  readonly spare?: boolean;
}

interface Found {
  readonly result: CheckResult;
  readonly highlights: Highlights;
  readonly isDeducible: boolean;
  readonly forced: Forced | undefined;
}

function markedOf({ rows, columns }: Puzzle, { highlights, isDeducible, forced }: Found, overlays: Overlays): Marked {
  const { open = [], difficulty } = highlights;
  const grade = forced ? forced.difficulty : overlays.solution && difficulty;
  return {
    solution: overlays.solution,
    open: !isDeducible || open.length <= MOST_OPEN_SHARE * rows * columns,
    spare: overlays.spare === true,
    hardest: Boolean(grade) && grade !== 'easy',
  };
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
  { result, highlights, isDeducible, forced }: Found,
  overlays: Overlays,
  marked: Marked,
): Pick<Judgement, 'scene' | 'aside'> {
  const puzzle = bench.puzzle(text);
  const drawing = drawingOf(puzzle.type);
  const {
    solutions: [first, second],
    intended = {},
    shortCut,
  } = result;
  const { open, clash, spare = [] } = highlights;
  const stops = intended.mistake?.cells ?? (intended.parting ? [intended.parting.from] : []);
  const isShown = first && (overlays.solution || shortCut);
  const [bare, solved] = [undefined, first].map((solution) => drawing.picture(puzzle, solution, stops));
  const fits = isShown && !isDeducible && isOverlay(bare, solved);
  const rival = second && !shortCut ? drawing.picture(puzzle, second) : undefined;
  const differing = rival && drawing.fillsGrid && !isDeducible ? differences(solved, rival) : [];
  const places = (marked.open ? open?.map(cellPlace) : []) ?? clash ?? differing;
  const emphasis = {
    reasons: marked.spare ? spare.map(({ at }) => at) : [],
    results: (marked.hardest && (forced ?? highlights).hardest?.cells.map(cellPlace)) || [],
  };
  const traps = overlays.traps
    ? new Budget(BUDGET).within((allow) => explainingOf(puzzle.type).traps?.(puzzle, allow))
    : [];
  const { table, marks } = bench.editor(text).picture;
  const further: Mark[] = [
    ...places.map((at): Mark => ({ shape: 'highlight', at })),
    ...highlightsFor(emphasis),
    ...(traps ?? []),
    ...marks.filter(({ shape }) => shape === 'dot'),
  ];
  const scene = sceneOf({ ...(fits ? solved : (forced?.picture ?? bare)), table }, further);
  const aside = (caption: string, picture: Picture): Pick<Judgement, 'scene' | 'aside'> => ({
    scene,
    aside: { caption, scene: sceneOf(picture) },
  });
  if (isShown && !fits) return aside(shortCut ? 'The short cut' : 'A solution', solved);
  if (intended.solution && (shortCut || intended.mistake))
    return aside('The intended route', drawing.picture(puzzle, intended.solution, stops));
  return rival && isShown ? aside('Another solution', rival) : { scene };
}

function judged(bench: Workbench, text: string, overlays: Overlays, depth: 'verdict' | 'forced' | 'all'): Judgement {
  const puzzle = bench.puzzle(text);
  const result = check(puzzle, { ...BUDGET, explain: depth === 'all' });
  const { analysis } = result;
  // What explains is not needed for a first verdict.
  const explaining = (): Explaining => explainingOf(puzzle.type);
  const isDeducible =
    overlays.forced === true && result.verdict === 'multiple' && editingOf(puzzle.type).showsForced === true;
  const found = {
    result,
    highlights: (analysis && explaining().highlights?.(analysis)) ?? {},
    isDeducible,
    forced:
      isDeducible && depth !== 'verdict'
        ? new Budget(DEDUCING).within((allow) => explaining().forced?.(puzzle, allow))
        : undefined,
  };
  const marked = markedOf(puzzle, found, overlays);
  const decidedTone = result.sound ? 'sound' : 'flawed';
  return {
    tone: result.sound === undefined ? 'undecided' : decidedTone,
    verdict: String(result.flaws) === 'also' ? 'A further goal is flawed' : capitalised(verdictOf(result)),
    details: detailsOf(puzzle, result, found.highlights, found.forced, marked),
    ...drawn(bench, text, found, overlays, marked),
    isDeducible,
    analysis: analysis && explaining().narrate(analysis, puzzle),
  };
}

export const judging = (bench: Workbench) => ({
  judge: (text: string, overlays: Overlays, explain = false): Judgement =>
    judged(bench, text, overlays, explain ? 'all' : 'verdict'),

  /** The verdict with what the clues force, which is much quicker than the whole analysis. */
  deduce: (text: string, overlays: Overlays): Judgement => judged(bench, text, overlays, 'forced'),
});
