import { BoardError } from '../../base/errors.ts';
import { quote } from '../../base/words.ts';
import type { ValueKey } from '../../core/keys.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY, readClue } from '../../core/token.ts';
import type { Figure } from '../../picture/picture.ts';
import type { BoardKind, Laid } from './board/boards.ts';
import type { Layout } from './board/layout.ts';
import { type Kind, Maze, type Overlay } from './board/maze.ts';
import { findCell, noSuchCell, wordsOfRoute } from './stops.ts';

const ENDS = { start: 'S', finish: 'F' } as const;
type End = keyof typeof ENDS;

export interface MazePlan<Clue> {
  readonly board: BoardKind<Clue>;
  readonly keys: Readonly<Record<string, ValueKey>>;
  /** An `S` is one of the board's own tokens, and still marks the start if no key does. */
  readonly startIsSymbol?: boolean;
  readonly overlays?: readonly Overlay[];
}

export function kindOf<Clue>(text: string, board: BoardKind<Clue>): Kind<Clue> {
  const symbol = board.symbols.find(({ looks }) => looks === text);
  const token = symbol ?? board.tokens.find((candidate) => readClue(candidate, text) !== undefined);
  const clue = token && readClue(token, text);
  const isSolid = token?.solid === true;
  const isBare = text === EMPTY || text === board.blank || (text.length === 1 && board.ends.includes(text));
  const plain: Figure = isSolid ? { shape: 'block', tone: 'black' } : { shape: 'text', text };
  const figures = isBare ? [] : (token?.draw?.(clue) ?? [plain]);
  return { text, clue: symbol ? undefined : (clue as Clue | undefined), isSolid, figures };
}

/** The cells of a board, sorted into kinds by their text. */
class Cells<Clue> {
  readonly kinds: Kind<Clue>[] = [];
  readonly kindOf: Int32Array;
  private readonly byText = new Map<string, number>();
  private readonly board: BoardKind<Clue>;

  constructor({ layout, texts }: Laid, board: BoardKind<Clue>) {
    this.board = board;
    this.kindOf = new Int32Array(layout.size);
    let cell = 0;
    for (const row of texts) for (const text of row) this.write(cell++, text);
  }

  write(cell: number, text: string): void {
    let index = this.byText.get(text);
    if (index === undefined) {
      index = this.kinds.push(kindOf(text, this.board)) - 1;
      this.byText.set(text, index);
    }
    this.kindOf[cell] = index;
  }

  kind(cell: number): Kind<Clue> {
    return this.kinds[this.kindOf[cell]];
  }

  /** The cells with this text. */
  find(text: string): number[] {
    const kind = this.byText.get(text) ?? -1;
    const found: number[] = [];
    for (let cell = this.kindOf.indexOf(kind); cell >= 0; cell = this.kindOf.indexOf(kind, cell + 1)) found.push(cell);
    return found;
  }
}

function cellsOfKey(puzzle: Puzzle, key: string, layout: Layout): number[] {
  return Array.from(wordsOfRoute(layout, puzzle.keys[key] ?? ''), ([word]) => {
    const cell = findCell(layout, word);
    if (cell === undefined) throw new BoardError(`${key}: ${noSuchCell(layout, word)}`, key);
    return cell;
  });
}

/** The cells of an end, in reading order. Only the finish may have several. */
function findEnd<Clue>(end: End, puzzle: Puzzle, plan: MazePlan<Clue>, laid: Laid, cells: Cells<Clue>): number[] {
  const letter = ENDS[end];
  const keyed = new Set(cellsOfKey(puzzle, end, laid.layout));
  if (end === 'start' && keyed.size > 1) throw new BoardError('start: should name one place', end);
  const isMarked = plan.board.ends.includes(letter) || (plan.startIsSymbol && end === 'start' && keyed.size === 0);
  const marked = isMarked ? cells.find(letter) : [];
  if (end === 'start' && marked.length > 1)
    throw new BoardError('this is a second S; a maze has one start', ...laid.locate(marked[1]));
  if (keyed.size === 0) {
    if (marked.length > 0) return marked;
    const example = laid.layout.rows > 0 ? 'r1c1' : 'NAME';
    const advice = `${plan.board.ends.includes(letter) ? `mark it with ${letter}, or ` : ''}add a line "${end}: ${example}"`;
    throw new BoardError(`this maze has no ${end}; ${advice}`, laid.locate(0)[0]);
  }
  // A node may be named S for reasons of its own, and a goal is there to move an end.
  const mayDiffer = laid.layout.rows === 0 || puzzle.changed?.includes(end);
  const stray = mayDiffer ? undefined : marked.find((cell) => !keyed.has(cell));
  if (stray !== undefined) {
    const advice = end === 'start' ? 'a maze has one start' : 'for several finishes, list them all there';
    throw new BoardError(`this ${letter} is not where ${end}: says; ${advice}`, ...laid.locate(stray));
  }
  for (const cell of keyed) {
    const { isSolid, text } = cells.kind(cell);
    if (isSolid && text !== EMPTY) throw new BoardError(`the ${end} cannot be on ${quote(text)}`, end);
  }
  return [...keyed].sort((one, other) => one - other);
}

/** Throws a `BoardError` if a maze has too many or too few of a token that has a count. */
export function requireCounts(maze: Maze, { board }: MazePlan<unknown>, { blocks }: Puzzle): void {
  for (const [token, count] of board.counts ?? []) {
    const cells = maze.cells(token);
    if (cells.length === count) continue;
    const { means } = board.symbols.find(({ looks }) => looks === token) ?? {};
    const problem = `this maze needs exactly ${count === 1 ? 'one' : count} ${token} (${means}), and has ${cells.length || 'none'}`;
    const [block, at] = board.lay(blocks, maze.keys as Record<string, unknown>, () => {}).locate(cells[count] ?? 0);
    throw new BoardError(problem, block, cells.length > count ? at : undefined);
  }
}

/** Lays out a puzzle's board, and finds its ends. Throws a `BoardError` if they make no maze. */
export function buildMaze<Clue, Keys>(
  puzzle: Puzzle,
  plan: MazePlan<Clue>,
  warn: (message: string) => void,
): Maze<Clue, Keys> {
  const { board } = plan;
  const keys: Record<string, unknown> = {};
  for (const [name, key] of Object.entries(plan.keys)) {
    keys[name] = Object.hasOwn(puzzle.keys, name) ? key.read(puzzle.keys[name], puzzle) : key.fallback;
  }
  const laid = board.lay(puzzle.blocks, keys, warn);
  const cells = new Cells(laid, board);
  const firsts = findEnd('start', puzzle, plan, laid, cells);
  const lasts = board.hasFinish ? findEnd('finish', puzzle, plan, laid, cells) : [];
  const isReversed = board.hasFinish && puzzle.keys.reverse === 'yes';
  if (isReversed && lasts.length > 1)
    throw new BoardError(`reverse: needs one finish to start from, and this maze has ${lasts.length}`, 'reverse');
  const [[start], finishes] = isReversed ? [lasts, firsts] : [firsts, lasts];
  // Rules see S and F where this goal has its ends, wherever the file has them.
  for (const letter of board.ends) for (const cell of cells.find(letter)) cells.write(cell, board.blank);
  const mark = (cell: number, letter: string): void => {
    if (board.ends.includes(letter) && cells.kind(cell).text === board.blank) cells.write(cell, letter);
  };
  for (const cell of finishes) mark(cell, 'F');
  mark(start, 'S');
  cellsOfKey(puzzle, 'locked', laid.layout);
  if (!/^\d*$/.test(puzzle.keys.intended ?? '')) cellsOfKey(puzzle, 'intended', laid.layout);
  return new Maze({
    layout: laid.layout,
    kinds: cells.kinds,
    kindOf: cells.kindOf,
    start,
    finishes,
    keys: keys as Keys,
    overlays: plan.overlays,
    written: plan.overlays && puzzle,
  });
}
