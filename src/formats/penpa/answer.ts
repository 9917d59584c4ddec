// Penpa+ knows no rules. It checks an answer by comparing the solver's marks with a list in the link.
import type { Solution } from '../../core/puzzle-type.ts';
import { endsOf, type Mark, marksOf, type Picture, segmentsOf } from '../../picture/picture.ts';
import type { Page } from './drawing/page.ts';
import { piecesOf } from './drawing/sketch.ts';

/** Penpa+'s names for the kinds of mark that it compares, in the order of its list. */
const KINDS = ['surface', 'loopline', 'loopedge', 'wall', 'number', 'akari'] as const;
type Kind = (typeof KINDS)[number];

export interface AnswerCheck {
  /** The marks of each kind that the answer has. */
  readonly marks: Partial<Record<Kind, string[]>>;
  /** Any one kind will do. */
  readonly isEither: boolean;
}

/** Keeps the kinds that have marks. Without any, a blank board would pass. */
function checkOf(all: AnswerCheck['marks'], isEither = false): AnswerCheck | undefined {
  const kinds = Object.entries(all).filter(([, marks]) => marks.length > 0);
  if (kinds.length === 0) return undefined;
  return { marks: Object.fromEntries(kinds.map(([kind, marks]) => [kind, marks.sort()])), isEither };
}

/** The marks of one picture that another lacks. */
function added({ marks }: Picture, base: Picture): Mark[] {
  const known = new Set(base.marks.map((mark) => JSON.stringify(mark)));
  return marks.filter((mark) => !known.has(JSON.stringify(mark)));
}

const linesOf = (marks: readonly Mark[], shape: 'step' | 'edge' | 'border', page: Page): string[] =>
  marksOf(marks, shape).map(({ at }) => `${page.pair(...endsOf(at, shape === 'step'))},1`);

function pencilCheck(blank: Picture, solved: Picture, solution: Solution, page: Page): AnswerCheck | undefined {
  const marks = added(solved, blank);
  // Penpa+ takes no entry where there is a clue, even a question mark, and sees no shading over grey.
  const taken = (shape: 'text' | 'block'): Set<string> =>
    new Set(
      blank.marks.flatMap((mark) =>
        mark.shape === shape && !('tone' in mark && mark.tone === 'white') ? mark.at.join() : [],
      ),
    );
  const written = taken('text');
  const dark = taken('block');
  const number = marksOf(marks, 'entry').flatMap(({ at, text }) =>
    written.has(at.join()) ? [] : `${page.id(at)},${text}`,
  );
  const shaded = solution.shaded ? marksOf(marks, 'shade').filter(({ at }) => !dark.has(at.join())) : [];
  // Numbers and the borders between their groups tell the same, and any shading follows from them.
  if (solution.numbers && !solution.loop && !solution.bulbs)
    return checkOf({ number, loopedge: linesOf(marks, 'border', page) }, true);
  return checkOf({
    surface: shaded.map(({ at }) => String(page.id(at))),
    loopline: linesOf(marks, 'step', page),
    loopedge: linesOf(marks, 'edge', page),
    number,
    akari: solution.bulbs ? marksOf(marks, 'bulb').map(({ at }) => `${page.id(at)},3H`) : [],
  });
}

/** A set of lines stands for a route only if the board stays as it is, and the route never runs over itself. */
function routeCheck(blank: Picture, solved: Picture, page: Page): AnswerCheck | undefined {
  const moves = segmentsOf(solved).map((segment) => piecesOf(...segment));
  const loopline = [...linesOf(solved.marks, 'step', page), ...moves.flat().map((piece) => `${page.pair(...piece)},1`)];
  const isPlain =
    moves.every(({ length }) => length > 0) &&
    new Set(loopline).size === loopline.length &&
    marksOf(solved.marks, 'move').every(({ at }) => at[0] % 2 === 1 && at[1] % 2 === 1) &&
    added(blank, solved).length === 0;
  return isPlain ? checkOf({ loopline }) : undefined;
}

/** For two pictures on square cells: the puzzle, and the same with its solution. */
export function answerCheck(blank: Picture, solved: Picture, solution: Solution, page: Page): AnswerCheck | undefined {
  return solution.route ? routeCheck(blank, solved, page) : pencilCheck(blank, solved, solution, page);
}

/** Penpa+ compares this very text with its own. */
export const answerText = ({ marks, isEither }: AnswerCheck): string =>
  JSON.stringify(isEither ? Object.values(marks) : KINDS.map((kind) => marks[kind] ?? []));

/** The boxes to tick among those of which all must hold, or among those of which any may. */
export function ticks(check: AnswerCheck | undefined, isEither: boolean): Record<string, boolean> {
  const kinds = check?.isEither === isEither ? Object.keys(check.marks) : [];
  return Object.fromEntries(kinds.map((kind) => [`sol_${isEither ? 'or_' : ''}${kind}`, true]));
}

/** The tool that a solver begins with, and its setting. */
export function toolFor({ marks }: AnswerCheck): [tool: string, setting: [string, number]] {
  if (marks.number) return ['number', ['1', 2]];
  if (marks.loopedge) return ['combi', ['edgex', 3]];
  if (marks.loopline) return ['combi', [marks.surface ? 'yajilin' : 'linex', 3]];
  return ['combi', [marks.akari ? 'akari' : 'blpo', 3]];
}
