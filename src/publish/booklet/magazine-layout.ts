// Several puzzles to a page, each with its rules and a small example beside it.
import { plural } from '../../base/words.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import type { Drawing } from '../../picture/vector/drawing.ts';
import { goalNameOf, rulesOf } from '../../workshop/presentation.ts';
import {
  answerBox,
  exampleCellIn,
  LEGIBLE_SHARE,
  puzzleHeading,
  remarksOn,
  sectionHeading,
  solvedExample,
} from './blocks.ts';
import { centred, type Room } from './boards.ts';
import type { Body } from './body.ts';
import type { Design } from './design.ts';
import { heightOf } from './pages.ts';
import { type Example, nameOf, type Printed, wordingOf } from './round.ts';
import { goalsWithOwnRules } from './rules.ts';
import { column, linesOf, row, rule, space } from './text.ts';

const USUAL_PER_PAGE = 3;
const GUTTER = 16;
/** A board that would leave less of the page's width has its rules above it. */
const LEAST_TEXT_WIDTH = 170;
const LEAST_BOX_WIDTH = 150;

/** Cells are in millimetres, and the rest in points. */
interface Density {
  readonly cell: number;
  readonly text: number;
  readonly exampleCell: number;
  readonly exampleHeight: number;
  readonly gap: number;
}

/** From the roomiest to the tightest that can still be read and solved. */
const DENSITIES: readonly Density[] = [
  { cell: 10, text: 9, exampleCell: 5, exampleHeight: 110, gap: 11 },
  { cell: 9, text: 9, exampleCell: 4.6, exampleHeight: 102, gap: 10 },
  { cell: 8.5, text: 8.5, exampleCell: 4.3, exampleHeight: 96, gap: 9 },
  { cell: 8, text: 8.5, exampleCell: 4, exampleHeight: 92, gap: 8 },
  { cell: 7.5, text: 8, exampleCell: 3.7, exampleHeight: 86, gap: 7 },
  { cell: 7, text: 8, exampleCell: 3.4, exampleHeight: 80, gap: 6 },
  { cell: 6.5, text: 7.5, exampleCell: 3.2, exampleHeight: 74, gap: 5 },
  { cell: 6, text: 7, exampleCell: 3, exampleHeight: 68, gap: 4 },
];

/** Our sentences run on as one paragraph, while a setter's keep their own. */
const paragraphsOf = (goal: Puzzle): string[] => (goal.keys.instructions ? rulesOf(goal) : [rulesOf(goal).join(' ')]);

/** A further goal under the same type needs only the sentences that change. */
function rulesOfGoal(goal: Puzzle, puzzle: Puzzle): string {
  const usual = rulesOf(puzzle);
  const changed = rulesOf(goal);
  const added = changed.filter((sentence) => !usual.includes(sentence)).join(' ');
  const dropped = usual.filter((sentence) => !changed.includes(sentence)).join(' ');
  const label = `For the goal “${goalNameOf(goal)}”`;
  if (goal.type !== puzzle.type) return `${label}, these rules hold instead. ${changed.join(' ')}`;
  const changes = [dropped && `leave out “${dropped}”`, added && `add “${added}”`].filter(Boolean);
  return changes.length > 0 ? `${label}, ${changes.join(' and ')}` : '';
}

function wordsOf(printed: Printed, width: number, density: Density, { theme }: Design): Drawing[] {
  const { puzzle, entry } = printed;
  const text = { size: density.text, fill: theme.ink };
  const paragraphs = [
    ...paragraphsOf(puzzle),
    ...remarksOn(printed),
    ...goalsWithOwnRules(puzzle).map((goal) => rulesOfGoal(goal, puzzle)),
    entry && `Answer entry: ${entry.says}`,
  ];
  return [
    puzzleHeading(printed, width, density.text + 2.5, theme),
    ...paragraphs.flatMap((paragraph) => (paragraph ? [space(3), ...linesOf([paragraph], width, text)] : [])),
  ];
}

/** In parts, after any of which a page may end. */
function puzzleOf(printed: Printed, example: Example | undefined, density: Density, body: Body): Drawing[] {
  const { width, height } = body.pages;
  const { design } = body.round;
  const { theme, hasAnswerBoxes, cellSize = density.cell } = design;
  const { entry } = printed;
  const boxOf = (across: number): Drawing[] =>
    entry && hasAnswerBoxes ? [space(6), answerBox(across, density.text, theme)] : [];
  const exampleRoom = (across: number): Room => ({
    width: across,
    height: density.exampleHeight,
    cell: density.exampleCell,
  });
  const exampleIn = (across: number): Drawing[] =>
    example ? [space(5), solvedExample(example, entry?.says, exampleRoom(across), density.text - 1, theme)] : [];

  const tallest = 0.85 * height;
  const board = body.board(printed, { width, height: tallest, cell: cellSize });
  const stacked = (): Drawing[] => [
    ...wordsOf(printed, width, density, design),
    ...exampleIn(width),
    space(8),
    column([centred(board, width), ...boxOf(width)]),
  ];
  const textWidth = width - GUTTER - board.width;
  if (textWidth < LEAST_TEXT_WIDTH) return stacked();
  // An example that is too wide to be read beside the board goes under both columns.
  const cellBeside = example && exampleCellIn(example, { ...exampleRoom(textWidth), height: Infinity }, theme);
  const isUnder = cellBeside !== undefined && cellBeside < LEGIBLE_SHARE * density.exampleCell;
  const words = [...wordsOf(printed, textWidth, density, design), ...(isUnder ? [] : exampleIn(textWidth))];
  if (heightOf(words) > tallest) return stacked();
  // The box goes in the shorter column, if that is wide enough to write in.
  const isBoxLeft = board.height < heightOf(words) && board.width >= LEAST_BOX_WIDTH;
  const left = column([board, ...(isBoxLeft ? boxOf(board.width) : [])]);
  const right = column([...words, ...(isBoxLeft ? [] : boxOf(textWidth))]);
  return [row([left, right], GUTTER), ...(isUnder ? exampleIn(width) : [])];
}

function addPuzzles(body: Body, density: Density): void {
  const { pages, round } = body;
  const { theme, perPage = Infinity } = round.design;
  const explained = new Set<string>();
  const pageIndexes: number[] = [];
  for (const { name, puzzles } of round.sections) {
    for (const [index, printed] of puzzles.entries()) {
      const example = explained.has(wordingOf(printed.puzzle)) ? undefined : round.exampleOf(printed.puzzle);
      const parts = puzzleOf(printed, example, density, body);
      explained.add(wordingOf(printed.puzzle));
      const heading = index === 0 && name !== undefined && sectionHeading(name, puzzles, pages.width, 13, theme);
      const divider = heading || rule(pages.width, { stroke: theme.grid, width: 0.5 });
      const lastPage = pageIndexes.at(-1);
      if (pageIndexes.filter((page) => page === lastPage).length >= perPage) pages.turn();
      const page = pages.reserve(Math.min(pages.height, divider.height + density.gap + heightOf(parts)));
      if (heading || page === lastPage) pages.add(divider, density.gap);
      if (heading && name) body.markSection(name, page, puzzles);
      body.mark(nameOf(printed), page, [printed]);
      for (const part of parts) pages.add(part, 0);
      pageIndexes.push(pages.skip(density.gap));
    }
  }
}

/** Sets the puzzles as roomily as their share of pages allows. `begin` gives a fresh body for each trial. */
export function magazinePuzzles(begin: () => Body): Body {
  let best: Body | undefined;
  for (const density of DENSITIES) {
    const body = begin();
    addPuzzles(body, density);
    const { puzzles, design } = body.round;
    if (body.pages.pages.length <= Math.ceil(puzzles.length / (design.perPage ?? USUAL_PER_PAGE))) return body;
    if (!best || body.pages.pages.length < best.pages.pages.length) best = body;
  }
  const body = best as Body;
  const { perPage } = body.round.design;
  if (perPage !== undefined)
    body.warn(
      `${perPage} puzzles do not fit on every page, so they take ${plural(body.pages.pages.length, 'page')}; smaller cells, or no examples, would save room`,
    );
  return body;
}
