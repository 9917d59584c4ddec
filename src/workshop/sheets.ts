// What a figure of a puzzle shows: the board, a solution, or a flaw.

import { formatStop, type Stop } from '../base/grid.ts';
import type { Puzzle } from '../core/puzzle-type.ts';
import type { Solution } from '../core/solution.ts';
import { goalNameOf, variantKeys, variantOf } from '../core/wording.ts';
import { differences, highlighted, type Picture } from '../picture/picture.ts';
import type { Panel, Sheet } from '../picture/vector/sheet.ts';
import { drawingOf } from './abilities/drawing.ts';
import type { CheckResult } from './verdict.ts';

/** @internal A panel, with what a type that has a text drawing of its own needs to make that. */
export interface View extends Panel {
  readonly puzzle: Puzzle;
  readonly solution?: Solution;
}

/** @internal */
export interface Figure extends Sheet {
  readonly panels: readonly View[];
}

/** The picture is made when it is first wanted, since a huge maze may be drawn only as text. */
function viewOf(puzzle: Puzzle, solution?: Solution, caption?: string, draw?: () => Picture): View {
  let picture: Picture | undefined;
  return {
    puzzle,
    solution,
    caption,
    get picture() {
      picture ??= draw?.() ?? drawingOf(puzzle.type).picture(puzzle, solution);
      return picture;
    },
  };
}

/** @internal */
export const goalNames = ({ goals = [] }: Puzzle): string[] => goals.map(goalNameOf);

/** @internal The heading of a puzzle that is no plain one of its type, for a figure that goes without the rules. */
export const variantNote = (puzzle: Puzzle): string | undefined =>
  variantKeys(puzzle).length > 0 || puzzle.type.variant?.phrases.length ? variantOf(puzzle) : undefined;

function headed(puzzle: Puzzle, panels: readonly View[], notes: readonly string[] = []): Figure {
  const { title, author } = puzzle.keys;
  const byline = [variantNote(puzzle), author && `by ${author}`].filter(Boolean).join(' · ');
  return { title, byline: byline || undefined, panels, notes };
}

/** @internal The board, with a solution if one is given. */
export const plainFigure = (puzzle: Puzzle, solution?: Solution): Figure =>
  headed(puzzle, [viewOf(puzzle, solution)], solution ? [] : goalNames(puzzle).map((name) => `Further goal: ${name}`));

const lengthOf = ({ length }: { length?: unknown }): string => (length === undefined ? '' : `, length ${length}`);

/** @internal A solution of each goal. */
export function solvedFigure(puzzle: Puzzle, result: CheckResult): Figure {
  const names = ['Main goal', ...goalNames(puzzle)];
  const results = [result, ...(result.also ?? [])];
  if (results.length === 1)
    return headed(
      puzzle,
      [viewOf(puzzle, result.solutions[0])],
      [result.length !== undefined && `Length: ${result.length}`, result.key && `Answer key: ${result.key}`].filter(
        (note) => typeof note === 'string',
      ),
    );
  const goals = [puzzle, ...(puzzle.goals ?? [])];
  return headed(
    puzzle,
    results.map((goalResult, goal) => viewOf(goals[goal], goalResult.solutions[0], names[goal] + lengthOf(goalResult))),
  );
}

function flawOf(puzzle: Puzzle, result: CheckResult): [panels: View[], note?: string] {
  const {
    solutions: [first, second],
    intended = {},
    shortCut,
    verdict,
  } = result;
  const { parting, mistake } = intended;
  const marking = (solution: Solution | undefined, caption: string, stops: readonly Stop[]): View =>
    viewOf(puzzle, solution, caption, () => drawingOf(puzzle.type).picture(puzzle, solution, stops));
  const found = (shortCut ? 'Short cut' : 'Solution') + lengthOf(result);
  if (intended.solution && (shortCut || mistake)) {
    const stops = parting ? [parting.from] : [];
    const meant = marking(
      intended.solution,
      mistake ? 'Intended, while it is legal' : `Intended${lengthOf(intended)}`,
      mistake?.cells ?? stops,
    );
    const note = mistake
      ? `The intended route breaks this rule: ${mistake.rule}`
      : parting && `They part at move ${parting.move}, from ${formatStop(parting.from)}.`;
    return [first ? [marking(first, found, stops), meant] : [meant], note];
  }
  if (second) {
    const [one, other] = [first, second].map((solution) => viewOf(puzzle, solution));
    const rival = (view: View, caption: string): View =>
      viewOf(puzzle, view.solution, caption, () => highlighted(view.picture, differences(one.picture, other.picture)));
    return [[rival(one, 'One solution'), rival(other, 'Another')], 'Where they differ is marked.'];
  }
  if (!first) {
    const clashing = ((result.analysis?.clash ?? []) as { cell: Stop }[]).map(({ cell }) => cell);
    return [
      [marking(undefined, verdict === 'none' ? 'No solution' : 'Undecided', clashing)],
      clashing.length > 0 ? 'The marked clues clash.' : undefined,
    ];
  }
  const isOff = result.flaws.some((flaw) => flaw === 'short-cut' || flaw === 'intended-too-short');
  return [[viewOf(puzzle, first, found)], isOff ? `A length of ${intended.length} is intended.` : undefined];
}

/** @internal What is wrong with each goal that has a flaw, or else the solution. */
export function explainedFigure(puzzle: Puzzle, result: CheckResult): Figure {
  const goals = [puzzle, ...(puzzle.goals ?? [])];
  const names = ['', ...goalNames(puzzle).map((name) => `${name}. `)];
  const shown = [result, ...(result.also ?? [])].flatMap((goalResult, goal) => {
    const [panels, note] = flawOf(goals[goal], goalResult);
    const isSound = goalResult.flaws.every((flaw) => flaw === 'also') && goalResult.verdict !== 'undecided';
    return isSound ? [] : { panels, note: names[goal] + (note ?? '') };
  });
  if (shown.length === 0) return solvedFigure(puzzle, result);
  return headed(
    puzzle,
    shown.flatMap(({ panels }) => panels),
    shown.map(({ note }) => note),
  );
}
