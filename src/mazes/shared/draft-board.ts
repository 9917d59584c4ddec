// The board of a maze that is being edited: where each cell stands in the file, and what it holds there.
import type { Point } from '../../base/grid.ts';
import { mapped } from '../../core/play/editor.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY, OPEN_PLACE, type Token } from '../../core/token.ts';
import type { BoardKind } from './board/boards.ts';
import type { Maze } from './board/maze.ts';
import { Hexagons, Squares } from './board/squares.ts';
import { buildMaze } from './build.ts';
import { mazeTypeOf } from './define.ts';

export const ENDS = { start: 'S', finish: 'F' } as const;
export type End = keyof typeof ENDS;

export class DraftBoard {
  readonly draft: Puzzle;
  readonly kind: BoardKind;
  /** The block that has the cells. A free network has none. */
  readonly block: 'grid' | 'lattice' | undefined;
  /** The walker goes from corner to corner of the squares. */
  readonly isOnCorners: boolean;
  /** The draft without its open places, and with any end that it lacks in its first cell. */
  readonly closed: Puzzle;
  readonly maze: Maze;

  constructor(draft: Puzzle) {
    const { plan } = mazeTypeOf(draft);
    const { lattice } = plan.board.keys;
    this.draft = draft;
    this.kind = plan.board;
    this.block = (['grid', 'lattice'] as const).find((name) => draft.blocks[name]);
    this.isOnCorners = lattice?.layout === 'lattice' && lattice.spans === 'cells';
    this.closed = this.close();
    this.maze = buildMaze(this.closed, plan, () => {});
  }

  get tokens(): Token[] {
    return [...this.kind.symbols, ...this.kind.tokens];
  }

  /** What a new cell holds. Where no cell may be empty, it is left open. */
  get filler(): string {
    const { keys, blank } = this.kind;
    return keys.grid?.layout === 'grid' && keys.grid.full ? OPEN_PLACE : blank;
  }

  /** Whether it lies in rows and columns of squares, as a board must to be turned or mirrored. */
  get isSquare(): boolean {
    const { layout } = this.maze;
    return layout instanceof Squares && !(layout instanceof Hexagons);
  }

  get ends(): End[] {
    return this.kind.hasFinish ? ['start', 'finish'] : ['start'];
  }

  /** Whether a place of the block is a cell or a node, and not an edge or what lies between edges. */
  isCell(row: number, column: number): boolean {
    return this.block === 'grid' || (row % 2 === 0 && column % 2 === 0);
  }

  /** Where the file has an end, whether or not the maze is reversed. */
  cellsOf(end: End): readonly number[] {
    return this.asPlayed(end) === 'start' ? [this.maze.start] : this.maze.finishes;
  }

  /** In a reversed maze, each end of the file is the other one on the board. */
  asPlayed(end: End): End {
    return (end === 'start') === (this.draft.keys.reverse !== 'yes') ? 'start' : 'finish';
  }

  indexOf(cell: number): Point {
    return (this.maze.stop(cell) as Point).map((index) => (this.block === 'lattice' ? 2 * index : index)) as Point;
  }

  textAt(cell: number): string {
    if (!this.block) return this.kind.blank;
    const [row, column] = this.indexOf(cell);
    return this.draft.blocks[this.block][row][column];
  }

  namesOf(cells: readonly number[]): string {
    return cells.map((cell) => this.maze.name(cell)).join(' ');
  }

  private close(): Puzzle {
    const { draft, block, kind } = this;
    if (!block) {
      const edges = draft.blocks.edges?.map((words) =>
        words.flatMap((word, at) => {
          if (word !== OPEN_PLACE || at % 2 === 0) return word;
          return at === 1 ? '-' : [];
        }),
      );
      return edges ? { ...draft, blocks: { ...draft.blocks, edges } } : draft;
    }
    const rows = mapped(draft.blocks[block], (text, row, column) => {
      if (text !== OPEN_PLACE) return text;
      return this.isCell(row, column) ? kind.blank : EMPTY;
    });
    const missing = this.ends.filter((end) => !draft.keys[end] && !rows.some((texts) => texts.includes(ENDS[end])));
    return {
      ...draft,
      blocks: { ...draft.blocks, [block]: rows },
      keys: { ...draft.keys, ...Object.fromEntries(missing.map((end) => [end, 'r1c1'])) },
    };
  }
}
