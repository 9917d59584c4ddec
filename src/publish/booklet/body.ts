import type { Drawing } from '../../picture/vector/drawing.ts';
import { drawingOf } from '../../workshop/abilities/drawing.ts';
import { solution, worthOf } from './blocks.ts';
import { type Board, EqualCells, objectionTo, type Room } from './boards.ts';
import { GAP, Pages } from './pages.ts';
import { nameOf, type Printed, type Round } from './round.ts';
import { row } from './text.ts';

export const MARGINS = { contest: 48, magazine: 36 };

/** In millimetres. */
const LARGEST_SOLVED_CELL = 12;
const SOLUTION_GRIDS = {
  contest: { across: 2, down: 3, size: 11, cell: 11 },
  magazine: { across: 3, down: 4, size: 9, cell: 7 },
};

export interface Bookmark {
  readonly title: string;
  /** As it is printed. */
  readonly page: number;
  readonly worth: string;
  /** Whether the contents have it. */
  readonly isListed: boolean;
  readonly within: Bookmark[];
}

/** What one pass over a booklet's layout learns for the next. */
export interface Pass {
  /** The number of the first page after the cover. */
  readonly firstPage: number;
  readonly puzzleCells: EqualCells;
  readonly solutionCells: EqualCells;
}

export const firstPass = (): Pass => ({ firstPage: 1, puzzleCells: new EqualCells(), solutionCells: new EqualCells() });

/** The pages that follow the cover, with their bookmarks. */
export class Body {
  readonly round: Round;
  readonly pages: Pages;
  readonly bookmarks: Bookmark[] = [];
  /** Kept until this layout is known to be the final one. */
  readonly warnings = new Set<string>();
  private readonly pass: Pass;
  private section: Bookmark | undefined;

  constructor(round: Round, pass: Pass) {
    this.round = round;
    this.pass = pass;
    this.pages = new Pages(round.design.paper, MARGINS[round.design.layout]);
  }

  readonly warn = (message: string): void => void this.warnings.add(message);

  /** Later bookmarks go within this one. */
  markSection(title: string, pageIndex: number, puzzles: readonly Printed[]): void {
    this.section = undefined;
    this.section = this.mark(title, pageIndex, puzzles);
  }

  /** The contents list it if it stands for puzzles, whose points it then has. */
  mark(title: string, pageIndex: number, puzzles?: readonly Printed[]): Bookmark {
    const page = pageIndex + this.pass.firstPage;
    const bookmark = { title, page, worth: worthOf(puzzles ?? []), isListed: puzzles !== undefined, within: [] };
    (this.section?.within ?? this.bookmarks).push(bookmark);
    return bookmark;
  }

  /** `room.cell` holds unless the setter has chosen a cell size. */
  board(printed: Printed, room: Room): Board {
    const { theme, cellSize } = this.round.design;
    const board = this.pass.puzzleCells.fit(printed, printed.bare, { ...room, cell: cellSize ?? room.cell }, theme);
    const objection = objectionTo(board.cell, printed, cellSize);
    if (objection) this.warn(objection);
    return board;
  }

  /** Fills the rest of the page, and as many more as are needed, with slots of one size. */
  addGrid(
    puzzles: readonly Printed[],
    { across, perPage, isListed }: { across: number; perPage: number; isListed: boolean },
    draw: (printed: Printed, width: number, height: number) => Drawing,
  ): void {
    const { pages } = this;
    const width = (pages.width + GAP) / across - GAP;
    for (let first = 0; first < puzzles.length; first += perPage) {
      if (first > 0) pages.turn();
      pages.reserve(0.75 * pages.height);
      const height = (pages.left + GAP) / Math.ceil(perPage / across) - GAP;
      const onPage = puzzles.slice(first, first + perPage);
      for (let start = 0; start < onPage.length; start += across) {
        const inRow = onPage.slice(start, start + across);
        const slots = inRow.map((printed) => ({ ...draw(printed, width, height), width }));
        const page = pages.add(row(slots, GAP));
        for (const printed of inRow) this.mark(nameOf(printed), page, isListed ? [printed] : undefined);
      }
    }
  }

  addSolutions(): void {
    const { puzzles, design } = this.round;
    const { size, ...grid } = SOLUTION_GRIDS[design.layout];
    // One or two solutions may as well have the page's width, which those of several goals need.
    const across = puzzles.length > 2 ? grid.across : 1;
    const down = Math.min(grid.down, Math.ceil(puzzles.length / across));
    this.addGrid(puzzles, { across, perPage: across * down, isListed: false }, (printed, width, height) => {
      // A maze's route has small numbers and lines side by side, so it gets all the room that there is.
      const cell = drawingOf(printed.puzzle.type).fillsGrid ? grid.cell : LARGEST_SOLVED_CELL;
      const fit = (left: number): Drawing =>
        this.pass.solutionCells.fit(printed, printed.solved, { width, height: left, cell }, design.theme);
      return solution(printed, { width, height, size, fit, warn: this.warn }, design.theme);
    });
  }
}
