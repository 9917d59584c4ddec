// Penpa+ knows no rules. It checks an answer by comparing the solver's marks with a list in the link.
import type { Solution } from '../../core/solution.ts';
import { endsOf, type Mark, marksOf, type Picture, type Place, segmentsOf } from '../../picture/picture.ts';
import { MIRRORS } from './drawing/cell.ts';
import type { Page } from './drawing/page.ts';
import { shifted } from './drawing/points.ts';
import { piecesOf } from './drawing/sketch.ts';

/** Penpa+'s names for the kinds of mark that it compares, each with the place of its list among the six. */
const LISTS = {
  surface: 0,
  loopline: 1,
  loopedge: 2,
  number: 4,
  akari: 5,
  star: 5,
  tent: 5,
  mine: 5,
  tri: 5,
  circle: 5,
} as const;
const LIST_COUNT = 6;
type Kind = keyof typeof LISTS;

/** A mode of Penpa+, and its setting. */
export type Tool = readonly [mode: string, setting: readonly [variant: string, style: number]];

const composite = (name: string): Tool => ['combi', [name, 3]];
const LINE_TOOL = composite('linex');

export interface AnswerCheck {
  /** The marks of each kind that the answer has. */
  readonly marks: Partial<Record<Kind, string[]>>;
  /** Any one kind will do. */
  readonly isEither: boolean;
  /** What a solver begins with. */
  readonly tool: Tool;
}

/** The marks of one picture that another lacks. */
function added({ marks }: Picture, base: Picture): Mark[] {
  const known = new Set(base.marks.map((mark) => JSON.stringify(mark)));
  return marks.filter((mark) => !known.has(JSON.stringify(mark)));
}

const lineEntry = ([from, to]: readonly Place[], page: Page, count = 1): string => `${page.pair(from, to)},${count}`;

/** How Penpa+ lists a mark of an answer, if it has such a mark. */
function entryOf(mark: Mark, page: Page): [Kind, string] | undefined {
  const { at } = mark;
  switch (mark.shape) {
    case 'shade':
      return ['surface', String(page.id(at))];
    case 'step':
      return ['loopline', lineEntry(endsOf(at, true), page, mark.isDouble ? 2 : 1)];
    case 'edge':
    case 'border':
      return ['loopedge', lineEntry(endsOf(at, false), page)];
    case 'slant': {
      const down = mark.rises ? -1 : 1;
      return ['loopedge', lineEntry([shifted(at, [-down, -1]), shifted(at, [down, 1])], page)];
    }
    case 'entry':
      return ['number', `${page.id(at)},${mark.text}`];
    case 'bulb':
      return ['akari', `${page.id(at)},3H`];
    case 'half-shade':
      return ['tri', `${page.id(at)},${MIRRORS.indexOf(mark.corner) + 1}B`];
    case 'pearl':
      return ['circle', `${page.id(at)},${mark.tone === 'white' ? 1 : 2}A`];
    case 'tent':
      return ['tent', `${page.id(at)},2F`];
    case 'mine':
      return ['mine', `${page.id(at)},4I`];
    case 'star':
      return ['star', `${page.id(at)},1E`];
    default:
      return undefined;
  }
}

/** The tool for the first of these kinds of mark that an answer has. */
function toolFor(marks: readonly Mark[], { ground, isOpen }: Picture): Tool {
  const has = (shape: Mark['shape']): boolean => marks.some((mark) => mark.shape === shape);
  // The mode for Sudoku has candidates, and takes only single digits.
  const areDigits = !has('border') && marksOf(marks, 'entry').every(({ text }) => text.length === 1);
  if (has('entry')) return areDigits ? ['sudoku', ['1', 9]] : ['number', ['1', 2]];
  if (has('slant')) return ['lineE', ['2', 3]];
  if (has('edge') || has('border')) return composite(ground === 'dots' ? 'edgex' : 'edgesub');
  if (isOpen || marksOf(marks, 'step').some(({ isDouble }) => isDouble)) return composite('hashi');
  if (has('step')) return has('shade') ? composite('yajilin') : LINE_TOOL;
  if (has('half-shade')) return composite('shaka');
  if (has('pearl')) return composite('blwh');
  if (has('tent')) return composite('tents');
  if (has('mine')) return composite('mines');
  if (has('star')) return composite('star');
  return composite(has('bulb') ? 'akari' : 'blpo');
}

/** Penpa+ takes no entry where there is a clue, and sees no shading over grey, nor an edge on a border or the frame. */
function visibleOn({ marks, rows, columns, ground }: Picture): (mark: Mark) => boolean {
  const placesOf = (own: readonly Mark[]): Set<string> => new Set(own.map(({ at }) => String(at)));
  const written = placesOf(marksOf(marks, 'text'));
  const dark = placesOf(marksOf(marks, 'block').filter(({ tone }) => tone !== 'white'));
  const borders = placesOf(marksOf(marks, 'border'));
  const isOnFrame = ([row, column]: Place): boolean =>
    ground === 'squares' && (row % (2 * rows) === 0 || column % (2 * columns) === 0);
  return ({ shape, at }) => {
    if (shape === 'entry') return !written.has(String(at));
    if (shape === 'shade') return !dark.has(String(at));
    return shape !== 'edge' || !(borders.has(String(at)) || isOnFrame(at));
  };
}

function pencilCheck(blank: Picture, solved: Picture, solution: Solution, page: Page): AnswerCheck | undefined {
  // Shading that is no part of the solution only shows what follows from the rest.
  const drawn = added(solved, blank).filter(({ shape }) => shape !== 'shade' || 'shaded' in solution);
  // Numbers and the borders between their groups tell the same, so either will do where they are all that is drawn.
  const isOutline = ({ shape }: Mark): boolean => shape === 'border';
  const isEither = drawn.some(isOutline) && drawn.every((mark) => isOutline(mark) || mark.shape === 'entry');
  const wanted = drawn.filter(visibleOn(blank)).filter((mark) => isEither || !isOutline(mark));
  const entries = wanted.map((mark) => entryOf(mark, page));
  // A blank board would pass, or one that lacks what Penpa+ has no mark for.
  if (entries.length === 0 || entries.includes(undefined)) return undefined;
  const marks: AnswerCheck['marks'] = {};
  for (const [kind, entry] of entries as [Kind, string][]) if (!marks[kind]?.push(entry)) marks[kind] = [entry];
  for (const list of Object.values(marks)) list.sort();
  return { marks, isEither, tool: toolFor(wanted, blank) };
}

/** A set of lines stands for a route only if the board stays as it is, and the route never runs over itself. */
function routeCheck(blank: Picture, solved: Picture, page: Page): AnswerCheck | undefined {
  const moves = segmentsOf(solved).map((segment) => piecesOf(...segment));
  const steps = marksOf(solved.marks, 'step').map(({ at }) => endsOf(at, true));
  const loopline = [...steps, ...moves.flat()].map((ends) => lineEntry(ends, page));
  const isPlain =
    loopline.length > 0 &&
    moves.every(({ length }) => length > 0) &&
    new Set(loopline).size === loopline.length &&
    marksOf(solved.marks, 'move').every(({ at }) => at[0] % 2 === 1 && at[1] % 2 === 1) &&
    added(blank, solved).length === 0;
  return isPlain ? { marks: { loopline: loopline.sort() }, isEither: false, tool: LINE_TOOL } : undefined;
}

/** For two pictures on square cells: the puzzle, and the same with its solution. */
export function answerCheck(blank: Picture, solved: Picture, solution: Solution, page: Page): AnswerCheck | undefined {
  return 'route' in solution ? routeCheck(blank, solved, page) : pencilCheck(blank, solved, solution, page);
}

/** Penpa+ compares this very text with its own. */
export function answerText({ marks, isEither }: AnswerCheck): string {
  if (isEither) return JSON.stringify(Object.values(marks));
  const lists = Array.from({ length: LIST_COUNT }, (_, list) =>
    Object.entries(marks).flatMap(([kind, entries]) => (LISTS[kind as Kind] === list ? entries : [])),
  );
  return JSON.stringify(lists.map((entries) => entries.sort()));
}

/** The boxes to tick among those of which all must hold, or among those of which any may. */
export function ticks(check: AnswerCheck | undefined, isEither: boolean): Record<string, boolean> {
  const kinds = check?.isEither === isEither ? Object.keys(check.marks) : [];
  return Object.fromEntries(kinds.map((kind) => [`sol_${isEither ? 'or_' : ''}${kind}`, true]));
}
