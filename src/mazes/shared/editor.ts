import { BoardError } from '../../base/errors.ts';
import { formatPoint, formatSize, type Point, type Size } from '../../base/grid.ts';
import {
  type Brush,
  brush,
  type Editor,
  ERASER,
  filled,
  LOCK_BRUSH,
  mapped,
  OPEN_BRUSH,
  openMark,
  painted,
  type Revision,
  readSize,
  spelt,
  TOKEN_BRUSH,
  tokenBrushes,
  withWordToggled,
} from '../../core/play/editor.ts';
import type { Gesture } from '../../core/play/game.ts';
import { apart, midway, nearest } from '../../core/play/strokes.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY, OPEN_PLACE, spell } from '../../core/token.ts';
import type { Figure, Mark, Picture, Place } from '../../picture/picture.ts';
import { type Alphabet, isCounted, type Starters, tokensFor } from './alphabet.ts';
import type { Maze } from './board/maze.ts';
import { buildMaze, kindOf, type MazePlan } from './build.ts';
import { hasJustEnough, keepCounts, takeNearest } from './counted-tokens.ts';
import { mazeTypeOf } from './define.ts';
import { edgeBrushes, isEdgeBrush, NODE, strokeOnLattice, strokeOnNetwork } from './network-editor.ts';
import { drawMaze } from './picture.ts';
import { findCell } from './stops.ts';
import { cellsAlong } from './strokes.ts';

const ENDS = { start: 'S', finish: 'F' } as const;
const MOST_ROWS_ADDED = 12;
const FURTHER_FINISH = 'Further finish';
type End = keyof typeof ENDS;

class MazeEditor<Clue> implements Editor {
  readonly picture: Picture;
  readonly brushes: readonly Brush[];
  readonly looks: string | undefined;
  readonly size: string | undefined;
  readonly maze: Maze;
  private readonly draft: Puzzle;
  private readonly plan: MazePlan<Clue>;
  private readonly starters: Starters | undefined;
  /** The block that has the cells. A free network has none. */
  private readonly block: 'grid' | 'lattice' | undefined;
  private readonly isOnCorners: boolean;

  constructor(
    draft: Puzzle,
    plan: MazePlan<Clue>,
    { alphabet, starters }: { alphabet?: Alphabet; starters?: Starters },
    draw: (puzzle: Puzzle) => Picture,
  ) {
    const { board } = plan;
    const { blocks, keys } = draft;
    this.draft = draft;
    this.plan = plan;
    this.starters = starters;
    if (blocks.grid) this.block = 'grid';
    else if (blocks.lattice) this.block = 'lattice';
    this.isOnCorners = board.keys.lattice?.layout === 'lattice' && board.keys.lattice.spans === 'cells';
    const closed = this.closed();
    this.maze = buildMaze(closed, plan, () => {});
    const { layout } = this.maze;
    let picture: Picture;
    try {
      picture = draw(closed);
    } catch (error) {
      // A draft is drawn even while its rules can make no sense of it.
      if (!(error instanceof BoardError)) throw error;
      picture = drawMaze(this.maze);
    }
    const open = this.maze
      .cells()
      .flatMap((cell) => (this.textAt(cell) === OPEN_PLACE ? openMark(layout.place(cell)) : []));
    const locked = (keys.locked?.split(' ') ?? []).map(
      (word): Mark => ({ shape: 'dot', at: layout.place(findCell(layout, word) ?? 0) }),
    );
    const table = this.block ? undefined : { rows: picture.rows + 1, columns: picture.columns + 1 };
    this.picture = { ...picture, marks: [...open, ...picture.marks, ...locked], table };
    const clues = this.block && !this.isOnCorners ? this.clueBrushes(alphabet) : [];
    const cursor = this.isOnCorners ? 'corners' : 'cells';
    this.brushes = [
      ...(this.block === 'grid' ? [] : edgeBrushes(draft, this.isOnCorners)),
      ...(this.block ? clues : [NODE]),
      brush('Start', 'Click where the route begins.', cursor),
      ...(board.hasFinish
        ? [brush('Finish', 'Click where the route ends. The nearest finish moves there.', cursor)]
        : []),
      ...(board.hasFinish && keys.reverse !== 'yes'
        ? [brush(FURTHER_FINISH, 'Click to add a finish, or to take one of several away.', cursor)]
        : []),
      ...(clues.length > 0 ? [ERASER] : []),
      ...(this.block === 'grid' ? [OPEN_BRUSH] : []),
      LOCK_BRUSH,
    ];
    this.looks = clues.length > 0 ? this.tokens.map(({ looks }) => looks).join(', ') : undefined;
    this.size = this.block && formatSize(draft);
  }

  apply(gesture: Gesture): Revision {
    const { draft, maze, plan, block } = this;
    if (gesture.kind === 'choose') return {};
    const cells = cellsAlong(gesture.kind === 'type' ? [gesture.at] : gesture.places, maze.layout);
    const [cell] = cells;
    if (gesture.kind === 'type') {
      const text = block && cell !== undefined && spelt(this.tokens, gesture.text || this.filler);
      const end = (['start', 'finish'] as const).find((name) => text === ENDS[name] && plan.board.ends.includes(text));
      if (end) return this.withEndMoved(end, cell);
      return text ? this.written([[cell, text]]) : {};
    }
    const { tool } = gesture;
    if (tool === NODE.name || (isEdgeBrush(tool) && !block)) return strokeOnNetwork(draft, maze, gesture);
    if (isEdgeBrush(tool)) return strokeOnLattice(draft.blocks.lattice, gesture, this.isOnCorners, plan.board.blank);
    if (cell === undefined) return {};
    if (tool === LOCK_BRUSH.name) return { keys: { locked: withWordToggled(draft.keys.locked, maze.name(cell)) } };
    if (tool === 'Start' || tool === 'Finish')
      return this.withEndMoved(
        (tool === 'Start') === (draft.keys.reverse !== 'yes') ? 'start' : 'finish',
        cells[cells.length - 1],
      );
    if (tool === FURTHER_FINISH) {
      const others = maze.finishes.filter((finish) => finish !== cell);
      return others.length > 0 ? this.withEnd('finish', maze.isFinish(cell) ? others : [...others, cell]) : {};
    }
    const part = tool.slice(TOKEN_BRUSH.length);
    const { texts, toggled } = this.starters ?? {};
    if (toggled && texts?.includes(part) && !gesture.isSecondary)
      return this.written(
        [...new Set(cells)].map((target) => [target, toggled(this.clueAt(target), part) || this.filler]),
      );
    // A token with a count goes where the drag ends, and leaves no trail.
    const targets = plan.board.counts?.has(part) ? cells.slice(-1) : cells;
    return this.written(
      painted(gesture, targets, { tokens: this.tokens, blank: this.filler, textAt: (target) => this.textAt(target) }),
    );
  }

  resized(text: string, shaping: Required<Revision>['keys'] = this.draft.keys): Revision {
    const { draft, plan, maze, block = 'grid' } = this;
    const size = readSize(text);
    const old = draft.blocks[block];
    const key = plan.board.keys[block];
    const isLattice = block === 'lattice';
    const side = (count: number): number => (isLattice ? 2 * count + (this.isOnCorners ? 1 : -1) : count);
    const lattice: Size = { rows: side(size.rows), columns: side(size.columns) };
    const widths = key.layout === 'grid' ? key.widths?.(size.rows, (name) => shaping[name] ?? '') : undefined;
    const rows = filled(
      { ...lattice, columns: widths ? Math.max(...widths) : lattice.columns },
      (row, column) => old[row]?.[column] ?? (isLattice && (row % 2 === 1 || column % 2 === 1) ? EMPTY : this.filler),
    ).map((texts, row) => texts.slice(0, widths?.[row]));
    const pitch = isLattice ? 2 : 1;
    const fits = (word: string): boolean => {
      const [row, column] = maze.stop(findCell(maze.layout, word) ?? 0) as Point;
      return rows[pitch * row]?.[pitch * column] !== undefined;
    };
    const keys: Record<string, string | undefined> = {
      locked: draft.keys.locked?.split(' ').filter(fits).join(' ') || undefined,
      intended:
        /^\d+$/.test(draft.keys.intended ?? '') || draft.keys.intended?.split(' ').every(fits)
          ? draft.keys.intended
          : undefined,
    };
    // An end that is cut off moves to a corner, unless another finish is left.
    for (const end of this.ends) {
      if (this.cellsOf(end).some((cell) => fits(maze.name(cell)))) {
        keys[end] = draft.keys[end]?.split(' ').filter(fits).join(' ');
        continue;
      }
      const [row, column] = end === 'start' ? [0, 0] : [rows.length - 1, rows[rows.length - 1].length - 1];
      const isMarked = plan.board.ends.includes(ENDS[end]) && !plan.board.ends.includes(rows[row][column]);
      if (isMarked) rows[row][column] = ENDS[end];
      keys[end] = isMarked ? undefined : formatPoint([row / pitch, column / pitch]);
    }
    keepCounts(old, rows, plan.board);
    return { keys, blocks: { [block]: rows } };
  }

  /** A key may shape the grid, as a surface does, which then takes the nearest number of rows that the shape can have. */
  rekeyed(keys: Revision['keys']): Revision {
    const { draft } = this;
    const { grid } = this.plan.board.keys;
    if (grid?.layout !== 'grid' || !grid.widths) return { keys };
    const all = { ...draft.keys, ...keys };
    const widthsFor = (rows: number, sizeKeys: typeof all): string | undefined => {
      try {
        return String(grid.widths?.(rows, (name) => sizeKeys[name] ?? ''));
      } catch {
        return undefined;
      }
    };
    if (widthsFor(draft.rows, all) === widthsFor(draft.rows, draft.keys)) return { keys };
    const counts = Array.from({ length: draft.rows + MOST_ROWS_ADDED }, (_, index) => index + 1);
    const rows = nearest(counts, (count) => (widthsFor(count, all) ? Math.abs(count - draft.rows) : Infinity));
    const resized = this.resized(`${rows ?? draft.rows}x${draft.columns}`, all);
    return { ...resized, keys: { ...resized.keys, intended: undefined, ...keys } };
  }

  cleared(): Revision {
    const { block, draft, plan } = this;
    if (!block) return { keys: { intended: undefined }, blocks: { edges: draft.blocks.edges.slice(0, 1) } };
    const isCell = (row: number, column: number): boolean => block === 'grid' || (row % 2 === 0 && column % 2 === 0);
    const rows = mapped(draft.blocks[block], (text, row, column) => {
      if (isCell(row, column) && isCounted(plan.board, text)) return text;
      return isCell(row, column) ? this.filler : EMPTY;
    });
    return { keys: { intended: undefined, locked: undefined, also: undefined }, blocks: { [block]: rows } };
  }

  opened(): Revision {
    const { block, draft } = this;
    const isOpen = (text: string, row: number, column: number): boolean =>
      text === EMPTY && (block === 'grid' || (row + column) % 2 === 1);
    return block
      ? {
          blocks: {
            [block]: mapped(draft.blocks[block], (text, row, column) =>
              isOpen(text, row, column) ? OPEN_PLACE : text,
            ),
          },
        }
      : {};
  }

  placeOf({ block, row, column, name, to }: Parameters<Required<Editor>['placeOf']>[0]): Place | undefined {
    const shift = Number(!this.isOnCorners);
    if (block === 'lattice') return [row + shift, column + shift];
    const { layout } = this.maze;
    if (block === 'grid') return layout.place(layout.find([row, column]) ?? 0);
    // A new edge has no name yet.
    const words = to.split(' ');
    const ends = (words.length > 2 ? [words[0], words[2]] : name.split('-')).flatMap((node) => layout.find(node) ?? []);
    return ends.length === 2 ? midway(layout.place(ends[0]), layout.place(ends[1])) : undefined;
  }

  private clueBrushes(alphabet: Alphabet | undefined): Brush[] {
    const { draft, maze, tokens } = this;
    const { board } = this.plan;
    const { texts: starters = [], toggled } = this.starters ?? {};
    const figuresOf = (text: string): readonly Figure[] => (spell(tokens, text) ? kindOf(text, board).figures : []);
    const present = [...starters, ...maze.kinds.map(({ text }) => text).sort()];
    const texts = toggled ? tokensFor(board, draft, [], () => []) : tokensFor(board, draft, present, alphabet);
    const parts = (toggled ? starters : []).map((text) => ({
      ...brush(TOKEN_BRUSH + text, `Click a cell to add ${text} to what it has, or to take it out.`),
      figures: figuresOf(text),
    }));
    const whole = texts.filter((text) => text !== board.blank && text !== EMPTY);
    const counted = [...(board.counts?.keys() ?? [])].map((text) => {
      const { means } = board.symbols.find(({ looks }) => looks === text) ?? {};
      return { ...brush(TOKEN_BRUSH + text, `${text}: ${means}. Click where it is to go.`), figures: figuresOf(text) };
    });
    return [...counted, ...parts, ...tokenBrushes(tokens, whole, figuresOf)];
  }

  /** Empty where a cell has one of the board's fixed tokens, or none. */
  private clueAt(cell: number): string {
    const text = this.textAt(cell);
    return text === OPEN_PLACE || spell(this.plan.board.symbols, text) ? '' : text;
  }

  private get tokens(): MazePlan<Clue>['board']['symbols'] {
    return [...this.plan.board.symbols, ...this.plan.board.tokens];
  }

  /** What a new cell holds. */
  private get filler(): string {
    const { keys, blank } = this.plan.board;
    return keys.grid?.layout === 'grid' && keys.grid.full ? OPEN_PLACE : blank;
  }

  private get ends(): End[] {
    return this.plan.board.hasFinish ? ['start', 'finish'] : ['start'];
  }

  /** The draft without its open places, and with any end that it lacks in its first cell. */
  private closed(): Puzzle {
    const { draft, block, plan } = this;
    if (!block) {
      const edges = draft.blocks.edges?.map((words) =>
        words.map((word, at) => (at === 1 && word === OPEN_PLACE ? '-' : word)),
      );
      return edges ? { ...draft, blocks: { ...draft.blocks, edges } } : draft;
    }
    const isNode = (row: number, column: number): boolean => block === 'grid' || (row % 2 === 0 && column % 2 === 0);
    const rows = mapped(draft.blocks[block], (text, row, column) => {
      if (text !== OPEN_PLACE) return text;
      return isNode(row, column) ? plan.board.blank : EMPTY;
    });
    const missing = this.ends.filter((end) => !draft.keys[end] && !rows.some((texts) => texts.includes(ENDS[end])));
    return {
      ...draft,
      blocks: { ...draft.blocks, [block]: rows },
      keys: { ...draft.keys, ...Object.fromEntries(missing.map((end) => [end, 'r1c1'])) },
    };
  }

  /** Where the file has an end, whether or not the maze is reversed. */
  private cellsOf(end: End): readonly number[] {
    return (end === 'start') === (this.draft.keys.reverse !== 'yes') ? [this.maze.start] : this.maze.finishes;
  }

  private indexOf(cell: number): Point {
    return (this.maze.stop(cell) as Point).map((index) => (this.block === 'lattice' ? 2 * index : index)) as Point;
  }

  private textAt(cell: number): string {
    if (!this.block) return this.plan.board.blank;
    const [row, column] = this.indexOf(cell);
    return this.draft.blocks[this.block][row][column];
  }

  /** An end stays where it is: a key takes the place of its letter, and nothing solid goes there. A token with a count only moves. */
  private written(texts: readonly [number, string][]): Revision {
    const { block = 'grid', draft, plan } = this;
    const rows = mapped(draft.blocks[block], (text) => text);
    const keys: Record<string, string> = {};
    for (const [cell, text] of texts) {
      const ends = this.ends.filter((end) => this.cellsOf(end).includes(cell));
      const [row, column] = this.indexOf(cell);
      if (hasJustEnough(rows, rows[row][column], plan.board)) continue;
      const isMarked = ends.some((end) => rows[row][column] === ENDS[end]);
      if (ends.length > 0 && (kindOf(text, plan.board).isSolid || (isMarked && text === plan.board.blank))) continue;
      for (const end of isMarked ? ends : []) keys[end] = this.namesOf(this.cellsOf(end));
      if (hasJustEnough(rows, text, plan.board)) takeNearest(rows, text, [row, column], this.filler);
      rows[row][column] = text;
    }
    return { keys, blocks: { [block]: rows } };
  }

  private namesOf(cells: readonly number[]): string {
    return cells.map((cell) => this.maze.name(cell)).join(' ');
  }

  private withEndMoved(end: End, cell: number): Revision {
    const { layout } = this.maze;
    const cells = this.cellsOf(end);
    const moved = nearest(cells, (other) => apart(layout.place(other), layout.place(cell)));
    return this.withEnd(end, [...cells.filter((other) => other !== moved), cell]);
  }

  /** A cell gets the letter of its end if it can. Unless all do, the key lists them. */
  private withEnd(end: End, cells: readonly number[]): Revision {
    const { block, draft, plan } = this;
    const { board } = plan;
    const names = this.namesOf(cells.toSorted((one, other) => one - other));
    if (!block) return { keys: { [end]: names } };
    const takesLetter = board.ends.includes(ENDS[end]);
    const rows = mapped(draft.blocks[block], (text) => (takesLetter && text === ENDS[end] ? board.blank : text));
    let areAllMarked = true;
    for (const [row, column] of cells.map((cell) => this.indexOf(cell))) {
      const text = rows[row][column];
      const isMarked = takesLetter && ([board.blank, EMPTY, OPEN_PLACE].includes(text) || kindOf(text, board).isSolid);
      if (isMarked) rows[row][column] = ENDS[end];
      else if (text !== EMPTY && kindOf(text, board).isSolid) return {};
      areAllMarked &&= isMarked;
    }
    return { keys: { [end]: areAllMarked ? undefined : names }, blocks: { [block]: rows } };
  }
}

export type BoardEditor = MazeEditor<unknown>;

export function editMaze(draft: Puzzle, draw: (puzzle: Puzzle) => Picture): BoardEditor {
  const type = mazeTypeOf(draft);
  return new MazeEditor(draft, type.plan, type, draw);
}
