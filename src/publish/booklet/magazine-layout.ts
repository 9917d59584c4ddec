// Several puzzles to a page, each with its rules and a small example beside it.
import { plural } from '../../base/words.ts';
import type { Puzzle } from '../../families/puzzle-type.ts';
import type { Drawing } from '../../picture/vector/drawing.ts';
import { goalNameOf, rulesOf } from '../../workshop/presentation.ts';
import { answerBox, puzzleHeading, remarksOn, sectionHeading, solvedExample } from './blocks.ts';
import { centred, fitBoard } from './boards.ts';
import type { Body } from './body.ts';
import { heightOf } from './pages.ts';
import { nameOf, type Printed, wordingOf } from './round.ts';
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

function wordsOf(printed: Printed, hasExample: boolean, width: number, density: Density, { round }: Body): Drawing[] {
  const { theme } = round.design;
  const { puzzle, entry } = printed;
  const text = { size: density.text, fill: theme.ink };
  const paragraphs = [
    ...paragraphsOf(puzzle),
    ...remarksOn(printed),
    ...goalsWithOwnRules(puzzle).map((goal) => `${goalNameOf(goal)}: ${rulesOf(goal).join(' ')}`),
    entry && `Answer entry: ${entry.says}`,
  ];
  const example = hasExample && round.exampleOf(puzzle);
  const room = { width, height: density.exampleHeight, cell: density.exampleCell };
  return [
    puzzleHeading(printed, width, density.text + 2.5, theme),
    ...paragraphs.flatMap((paragraph) => (paragraph ? [space(3), ...linesOf([paragraph], width, text)] : [])),
    ...(example ? [space(5), solvedExample(example, entry?.says, room, density.text - 1, theme)] : []),
  ];
}

/** In parts, after any of which a page may end. */
function puzzleOf(printed: Printed, hasExample: boolean, density: Density, body: Body): Drawing[] {
  const { width, height } = body.pages;
  const { theme, hasAnswerBoxes, cellSize = density.cell } = body.round.design;
  const boxOf = (across: number): Drawing[] =>
    printed.entry && hasAnswerBoxes ? [space(6), answerBox(across, density.text, theme)] : [];
  const room = { width, height: 0.85 * height, cell: cellSize };
  const textWidth = width - GUTTER - fitBoard(printed.bare, room, theme).width;
  const words = textWidth >= LEAST_TEXT_WIDTH && wordsOf(printed, hasExample, textWidth, density, body);
  const board = body.board(printed, room);
  if (!words || heightOf(words) > room.height) {
    const above = wordsOf(printed, hasExample, width, density, body);
    return [...above, space(8), column([centred(board, width), ...boxOf(width)])];
  }
  // The box goes in the shorter column, if that is wide enough to write in.
  const sides =
    board.height < heightOf(words) && board.width >= LEAST_BOX_WIDTH
      ? [[board, ...boxOf(board.width)], words]
      : [[board], [...words, ...boxOf(textWidth)]];
  return [
    row(
      sides.map((parts) => column(parts)),
      GUTTER,
    ),
  ];
}

function addPuzzles(body: Body, density: Density): void {
  const { pages, round } = body;
  const { theme, perPage = Infinity } = round.design;
  const explained = new Set<string>();
  const pageIndexes: number[] = [];
  for (const { name, puzzles } of round.sections) {
    for (const [index, printed] of puzzles.entries()) {
      const parts = puzzleOf(printed, !explained.has(wordingOf(printed.puzzle)), density, body);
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
