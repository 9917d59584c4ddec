import type { Drawing } from '../../picture/vector/drawing.ts';
import { drawingOf } from '../../workshop/abilities/drawing.ts';
import { solution, worthOf } from './blocks.ts';
import { type Board, EqualCells, fitBoard, objectionTo, type Room } from './boards.ts';
import { GAP, Pages } from './pages.ts';
import { nameOf, type Printed, type Round } from './round.ts';
import { row } from './text.ts';

export const MARGINS = { contest: 48, magazine: 36 };

/** In millimetres. */
const LARGEST_SOLVED_CELL = 12;
const READABLE_SOLVED_CELL = 4;
/** In points, about what a solution's heading and answer take. */
const ROOM_FOR_WORDS = 60;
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

interface SlotGrid {
  readonly across: number;
  readonly perPage: number;
  readonly isListed: boolean;
  /** Each of these has a row to itself. */
  readonly wide?: ReadonlySet<Printed>;
}

/** The rows of each page. */
function paginate(puzzles: readonly Printed[], { across, perPage, wide }: SlotGrid): Printed[][][] {
  const pages: Printed[][][] = [];
  for (const printed of puzzles) {
    const rows = pages.at(-1);
    const last = rows?.at(-1) ?? [];
    const joinsRow = last.length < across && !wide?.has(printed) && !wide?.has(last[0]);
    const isFull = !rows || rows.flat().length === perPage || (!joinsRow && rows.length * across >= perPage);
    if (isFull) pages.push([[printed]]);
    else if (joinsRow) last.push(printed);
    else rows.push([printed]);
  }
  return pages;
}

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
    grid: SlotGrid,
    draw: (printed: Printed, width: number, height: number) => Drawing,
  ): void {
    const { pages } = this;
    const { across, perPage, isListed, wide } = grid;
    for (const [index, rows] of paginate(puzzles, grid).entries()) {
      if (index > 0) pages.turn();
      pages.reserve(0.75 * pages.height);
      const height = (pages.left + GAP) / Math.ceil(perPage / across) - GAP;
      for (const inRow of rows) {
        const width = wide?.has(inRow[0]) ? pages.width : this.slotWidth(across);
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
    const wide = new Set(puzzles.filter((printed) => this.needsRow(printed, across, grid.down)));
    const perPage = across * (wide.size > 0 ? grid.down : down);
    this.addGrid(puzzles, { across, perPage, isListed: false, wide }, (printed, width, height) => {
      // A maze's route has small numbers and lines side by side, so it gets all the room that there is.
      const cell = drawingOf(printed.puzzle.type).fillsGrid ? grid.cell : LARGEST_SOLVED_CELL;
      const fit = (left: number): Drawing =>
        this.pass.solutionCells.fit(printed, printed.solved, { width, height: left, cell }, design.theme);
      return solution(printed, { width, height, size, fit, warn: this.warn }, design.theme);
    });
  }

  private slotWidth(across: number): number {
    return (this.pages.width + GAP) / across - GAP;
  }

  /** Whether a solution is hard to read in a slot, and much larger with the page's width. */
  private needsRow({ solved }: Printed, across: number, down: number): boolean {
    const { pages, round } = this;
    const cellIn = (width: number): number =>
      fitBoard(
        solved,
        { width, height: pages.height / down - ROOM_FOR_WORDS, cell: LARGEST_SOLVED_CELL },
        round.design.theme,
      ).cell;
    const cell = cellIn(this.slotWidth(across));
    return cell < READABLE_SOLVED_CELL && cellIn(pages.width) > 1.5 * cell;
  }
}
