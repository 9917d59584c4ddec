// Large boards with room to work: a page for each puzzle, or a grid of them after their rules.
import type { Drawing } from '../../picture/vector/drawing.ts';
import { variantOf } from '../../workshop/presentation.ts';
import { answerBox, puzzleHeading, remarksOn, sectionHeading } from './blocks.ts';
import { centred, fitBoard } from './boards.ts';
import type { Body } from './body.ts';
import { GAP, heightOf } from './pages.ts';
import { nameOf, type Printed, wordingOf } from './round.ts';
import { explanation, goalsWithOwnRules, headingOfGoal } from './rules.ts';
import { column, prose, rule } from './text.ts';

/** In millimetres. */
const CELLS = { largest: 15, comfortable: 8.5 };
/** A slot below this width has smaller type. */
const NARROW = 300;
const PADDING = 8;

class ContestLayout {
  private readonly body: Body;
  /** The page on which each set of rules is first given. */
  private readonly explained = new Map<string, number>();

  constructor(body: Body) {
    this.body = body;
  }

  /** The heading, the rules and the board share a page if the board can then be solved in comfort. */
  addPage(printed: Printed): void {
    const { body } = this;
    const { pages, round } = body;
    const { theme, cellSize = CELLS.comfortable } = round.design;
    const { width } = pages;
    const { puzzle, entry } = printed;
    const hasExample = !this.explained.has(wordingOf(puzzle));
    const heading = (): Drawing => puzzleHeading(printed, width, 14, theme);
    const rules = explanation({ goal: puzzle, says: entry?.says, hasExample }, width, round);
    pages.reserve(pages.height / 4);
    const page = pages.add(heading(), PADDING);
    const bookmark = body.mark(nameOf(printed), page, [printed]);
    if (hasExample) this.explained.set(wordingOf(puzzle), bookmark.page);
    for (const part of rules) pages.add(part, 0);
    pages.skip(12);
    this.explainGoals(printed);
    const foot = this.foot(printed, width, pages.height, 9, false);
    const wanted = fitBoard(printed.bare, { width, height: pages.height, cell: cellSize }, theme).height;
    const boardPage = pages.reserve(Math.min(pages.height, GAP + 1 + wanted + PADDING + foot.height));
    if (boardPage !== page) pages.add(heading(), PADDING);
    else if (hasExample) pages.add(rule(width, { stroke: theme.grid, width: 0.5 }), GAP);
    const board = body.board(printed, { width, height: pages.left - PADDING - foot.height, cell: CELLS.largest });
    pages.add(column([centred(board, width), foot], PADDING));
    pages.turn();
  }

  addGrid(puzzles: readonly Printed[], perPage: number): void {
    const { body } = this;
    const { pages, round } = body;
    for (const printed of puzzles) {
      const { puzzle: goal, entry } = printed;
      if (!this.explained.has(wordingOf(goal))) {
        const heading = variantOf(goal);
        const parts = explanation({ goal, heading, says: entry?.says, hasExample: true }, pages.width, round);
        this.explained.set(wordingOf(goal), body.mark(`${heading}: rules`, pages.addAll(parts, GAP + 4)).page);
      }
      this.explainGoals(printed);
    }
    let across = 3;
    if (perPage < 4) across = 1;
    else if (perPage < 7) across = 2;
    body.addGrid(puzzles, { across, perPage, isListed: true }, (printed, width, height) =>
      this.slot(printed, width, height),
    );
  }

  private explainGoals(printed: Printed): void {
    const { pages, round } = this.body;
    for (const goal of goalsWithOwnRules(printed.puzzle)) {
      // An example is worth its room only for another type.
      const hasExample = goal.type !== printed.puzzle.type;
      pages.addAll(explanation({ goal, heading: headingOfGoal(goal, printed), hasExample }, pages.width, round));
    }
  }

  private slot(printed: Printed, width: number, height: number): Drawing {
    const { theme } = this.body.round.design;
    const partsAt = (size: number): Drawing[] => [
      puzzleHeading(printed, width, 1.42 * size, theme, this.explained.get(wordingOf(printed.puzzle))),
      this.foot(printed, width, height, size, true),
    ];
    const usual = partsAt(width < NARROW ? 7.5 : 9);
    // In a low slot the words are set smaller, or they would crowd out the board.
    const [head, foot] = width < NARROW && heightOf(usual) > 0.45 * height ? partsAt(6) : usual;
    const room = { width, height: height - head.height - foot.height - 2 * PADDING, cell: CELLS.largest };
    return column([head, centred(this.body.board(printed, room), width), foot], PADDING);
  }

  /** With `isApart`, the rules and the way to make the key are on another page. */
  private foot(printed: Printed, width: number, height: number, size: number, isApart: boolean): Drawing {
    const { theme, hasAnswerBoxes } = this.body.round.design;
    const { entry, number } = printed;
    const mostLines = Math.max(6, Math.min(24, Math.floor(height / 30)));
    const onCut = (): void => this.body.warn(`the notes of puzzle ${number} are too long to print whole`);
    return column(
      [
        prose(remarksOn(printed), width, { size, fill: theme.ink }, mostLines, onCut),
        entry && hasAnswerBoxes && answerBox(width, size + 1, theme),
        isApart && prose([entry?.says], width, { size, fill: theme.quiet }),
      ],
      4,
    );
  }
}

export function addContestPuzzles(body: Body): void {
  const { pages, round } = body;
  const { theme, perPage = 1 } = round.design;
  const layout = new ContestLayout(body);
  for (const [index, { name, puzzles }] of round.sections.entries()) {
    if (index > 0) pages.turn();
    if (name !== undefined)
      body.markSection(name, pages.add(sectionHeading(name, puzzles, pages.width, 19, theme), 12), puzzles);
    if (perPage > 1) layout.addGrid(puzzles, perPage);
    else for (const printed of puzzles) layout.addPage(printed);
  }
}
