// The parts of a page that every layout has.
import { plural } from '../../base/words.ts';
import { type Drawing, type Item, rectangle } from '../../picture/vector/drawing.ts';
import { widthOf } from '../../picture/vector/lettering.ts';
import { notesOf } from '../../picture/vector/sheet.ts';
import type { Theme } from '../../picture/vector/theme.ts';
import { creditOf, variantOf } from '../../workshop/presentation.ts';
import { fitBoard, type Room } from './boards.ts';
import { type Example, nameOf, type Printed, pointsOf } from './round.ts';
import { column, headline, prose, row, rule } from './text.ts';

const EXAMPLE_GAP = 14;
const TALLEST_EXAMPLE = 360;
/** Of the cell size that an example is meant to have. */
export const LEGIBLE_SHARE = 0.8;

export function sectionHeading(
  name: string,
  puzzles: readonly Printed[],
  width: number,
  size: number,
  { ink }: Theme,
): Drawing {
  const words = headline(name, worthOf(puzzles), width, { size, fill: ink, isBold: true });
  return column([words, rule(width, { stroke: ink, width: 1.2 })], 3);
}

export function worthOf(puzzles: readonly Printed[]): string {
  const points = pointsOf(puzzles);
  return points > 0 ? plural(points, 'point') : '';
}

/** Its number, name and points, over its variant and its author. */
export function puzzleHeading(
  printed: Printed,
  width: number,
  size: number,
  { ink, quiet }: Theme,
  rulesPage?: number,
): Drawing {
  const { puzzle } = printed;
  const small = 0.76 * size;
  const variant = puzzle.keys.title && variantOf(puzzle);
  const credit = [creditOf(puzzle), rulesPage && `rules on page ${rulesPage}`].filter(Boolean).join(' · ');
  // A solver who takes a variant for the plain type loses its points, so it stands out.
  const variantLine = prose([variant], width, { size: small, fill: ink, isBold: true });
  const shareLine = variant && widthOf(`${variant}  ${credit}`, small, true) <= width;
  const atRight: Item = { text: credit, at: [width, variantLine.height / 2], size: small, fill: quiet, anchor: 'end' };
  return column([
    headline(nameOf(printed), worthOf([printed]), width, { size, fill: ink, isBold: true }),
    shareLine ? { ...variantLine, items: [...variantLine.items, atRight] } : variantLine,
    !shareLine && prose([credit], width, { size: small, fill: quiet }, 2),
  ]);
}

/** What this board needs beyond its rules, and what its setter says of it. */
export function remarksOn({ bare, puzzle, entry }: Printed): (string | undefined)[] {
  const whichGoal =
    entry && puzzle.goals?.length ? 'The answer that is asked for is that of the main goal.' : undefined;
  return [...notesOf(bare), whichGoal, puzzle.keys.notes];
}

export function answerBox(width: number, size: number, { ink }: Theme): Drawing {
  const height = 2.5 * size;
  const items = [
    { text: 'Answer', at: [0, height / 2], size, fill: ink, anchor: 'start' },
    { path: rectangle([4.6 * size, 0], [width, height], 3), stroke: ink, width: 0.9 },
  ] as const;
  return { width, height, items };
}

/** A solution may need more room than its puzzle, and the two should match. */
export function exampleCellIn({ bare, solved }: Example, room: Room, theme: Theme): number {
  const half = { ...room, width: (room.width - EXAMPLE_GAP) / 2 };
  return Math.min(...[bare, solved].map((figure) => fitBoard(figure, half, theme).cell));
}

/** An example beside its solution, in a room for both. `says` is what the page has said of the puzzle's key. */
export function solvedExample(
  example: Example,
  says: string | undefined,
  room: Room,
  size: number,
  theme: Theme,
): Drawing {
  const { bare, solved, notes } = example;
  const entry = says === undefined ? undefined : example.entry;
  // A board with its pieces under it, or of many rows, may be taller than the room if it could not be read otherwise.
  const legible = Math.min(
    LEGIBLE_SHARE * room.cell,
    exampleCellIn(example, { ...room, height: TALLEST_EXAMPLE }, theme),
  );
  const cell = Math.max(legible, exampleCellIn(example, room, theme));
  const pair = row(
    [bare, solved].map((figure) => fitBoard(figure, { width: room.width, height: Infinity, cell }, theme)),
    EXAMPLE_GAP,
  );
  const sentences = [
    'An example, and its solution',
    ...notesOf({ ...solved, notes: [] }),
    notes,
    entry && entry.says !== says && `Answer entry for the example: ${entry.says}`,
  ].flatMap((sentence) => (sentence ? sentence.replace(/(?<!\p{Sentence_Terminal})$/u, '.') : []));
  const caption = [...sentences, ...(entry ? [`Answer: ${entry.key}`] : [])].join(' ');
  return column([pair, prose([caption], room.width, { size, fill: theme.quiet })], 3);
}

const DOUBTS = {
  unique: '',
  solvable: '',
  multiple: 'One of several solutions',
  none: 'No solution',
  undecided: 'Not proved',
};

export interface SolutionSlot {
  readonly width: number;
  readonly height: number;
  /** Of its heading. */
  readonly size: number;
  fit(height: number): Drawing;
  warn(message: string): void;
}

export function solution(printed: Printed, { width, height, size, fit, warn }: SolutionSlot, theme: Theme): Drawing {
  const { entry, result, solved, number } = printed;
  const bold = { size, fill: theme.ink, isBold: true };
  const head = prose([nameOf(printed)], width, bold, 2);
  const hasLength = result.length !== undefined && solved.panels.length === 1;
  const facts = [entry && worthOf([printed]), hasLength && `Length: ${result.length}`].filter(Boolean).join(' · ');
  const onCut = (): void => warn(`the answer of puzzle ${number} is too long to print whole`);
  const foot = column(
    [
      prose([entry && `Answer: ${entry.key}`], width, { ...bold, size: 0.86 * size }, 6, onCut),
      prose(
        [DOUBTS[result.verdict], ...notesOf({ ...solved, notes: [facts] })],
        width,
        { size: 7.5, fill: theme.quiet },
        10,
      ),
    ],
    1,
  );
  return column([head, fit(height - head.height - foot.height - 8), foot], 4);
}
